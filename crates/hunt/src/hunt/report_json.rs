//! A hunt's report as JSON, for the `stress` route and for `stress --json`.

use std::collections::BTreeMap;

use gridjudge_solver::Move;
use gridjudge_words::{Language, Worded};
use serde::Serialize;

use super::account::Paragraph;
use super::lines::RankedLine;
use super::observation::Topic;
use super::report::Report;
use super::trial::Verdict;
use super::watch::Departure;
use crate::mistakes::Lead;
use crate::puzzles::{Contest, Place, Point, link};

/// The fields about a failure are null if none was found.
#[derive(Serialize)]
pub struct StressReport {
    found: bool,
    seed: u64,
    /// The boards sought, up to the first failure.
    cases_run: usize,
    /// How many of them the program got right.
    passed: usize,
    verdict: Option<Verdict>,
    /// The failing board, shrunk, as an input file.
    input: Option<String>,
    expected: Option<String>,
    actual: Option<String>,
    /// Why that is wrong, in words, where more is known than the verdict.
    message: Option<String>,
    stderr: Option<String>,
    /// Only a mistake that an experiment confirmed.
    suspects: Option<Vec<Lead>>,
    observations: Vec<Fact>,
    departure: Option<Step>,
    /// Up to three source lines, best first, that ran on every failing board and on far fewer of the passing ones.
    lines: Option<Vec<RankedLine>>,
    /// All that is said of the cause, in the order in which to show it.
    account: Vec<AccountEntry>,
    /// The failing board as a playground fragment.
    link: Option<String>,
}

/// Something that was seen of the program. Later releases may add codes.
#[derive(Serialize)]
pub struct Fact {
    code: &'static str,
    message: String,
}

/// The step, on the failing board, at which the program's own search leaves the rules.
#[derive(Serialize)]
pub struct Step {
    /// `illegal_step` or `missing_step`.
    kind: &'static str,
    from: Position,
    to: Position,
    /// The move that is missing, or that an illegal step resembles.
    #[serde(rename = "move")]
    chosen: Option<&'static str>,
    /// In the program's source, from 1.
    line: Option<usize>,
    message: String,
}

/// One paragraph on the cause of a failure.
#[derive(Serialize)]
pub struct AccountEntry {
    /// `illegal_step`, `missing_step`, `contradiction`, `lines`, `slow_line`, `mistake`, `fact`, `note` or `recording`. Later releases may add topics.
    topic: Topic,
    text: String,
    /// The lines of the program's source that it is about, from 1.
    lines: Vec<usize>,
    /// The first of those.
    line: Option<usize>,
    /// Two positions to draw on the failing board: before a move, and after it.
    positions: Option<[Position; 2]>,
}

/// As in a trace, though a program's point may be on a wall or off the board.
type Position = BTreeMap<&'static str, Option<Point>>;

fn position<P: Contest>(board: &P, place: Place) -> Position {
    let points = place.map(|point| (!P::CAN_FALL || point != board.goal().into()).then_some(point));
    P::NAMES.into_iter().zip(points).collect()
}

impl Step {
    fn new<P: Contest>(board: &P, departure: &Departure<P::Move>, language: Language) -> Self {
        Self {
            kind: if departure.is_illegal() { "illegal_step" } else { "missing_step" },
            from: position(board, departure.from),
            to: position(board, departure.to),
            chosen: departure.chosen.map(Move::name),
            line: departure.line(),
            message: departure.words(board).say(language),
        }
    }
}

impl StressReport {
    pub fn new<P: Contest>(report: &Report<P>, language: Language) -> Self {
        let (variant, trial) = (report.variant, report.finding.as_ref().map(|finding| &finding.trial));
        let observations = report.observations.iter().cloned().chain(report.no_step());
        let facts = observations.map(|seen| Fact { code: seen.code, message: seen.message.say(language) });
        let told = |Paragraph { topic, text, lines, places }| {
            let positions = trial.zip(places).map(|(trial, places)| places.map(|place| position(&trial.board, place)));
            AccountEntry { topic, text, line: lines.first().copied(), lines, positions }
        };
        Self {
            found: trial.is_some(),
            seed: report.seed,
            cases_run: report.seek_counts.run,
            passed: report.seek_counts.passed,
            verdict: trial.map(|trial| trial.verdict),
            input: trial.map(|trial| trial.board.text()),
            expected: report.expected().map(|solution| variant.print(&solution)),
            actual: trial.map(|trial| trial.output.clone()),
            message: trial.and_then(|trial| Some(trial.reason.as_ref()?.say(language))),
            stderr: trial.map(|trial| trial.stderr.clone()),
            suspects: trial.map(|_| report.suspect(language).into_iter().collect()),
            observations: facts.collect(),
            departure: trial.zip(report.departure()).map(|(trial, step)| Step::new(&trial.board, step, language)),
            lines: report.finding.as_ref().map(|finding| finding.lines.clone()),
            account: report.account(language).into_iter().map(told).collect(),
            link: trial.map(|trial| link(&trial.board, variant.cap)),
        }
    }
}
