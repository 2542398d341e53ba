//! A hunt's report.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::refs;
use crate::hunt::{Departure, Paragraph, RankedLine, Report, Topic, Verdict};
use crate::judge::mistakes::Lead;
use crate::puzzles::{Contest, Place, Point, link};
use crate::solver::Move;
use crate::words::{Language, Worded};

/// The fields about a failure are null if none was found.
#[derive(Serialize, ToSchema)]
pub struct StressReport {
    found: bool,
    seed: u64,
    /// The boards sought, up to the first failure.
    cases_run: usize,
    /// How many of them the program got right.
    passed: usize,
    #[schema(value_type = Option<refs::StressVerdict>, required)]
    verdict: Option<Verdict>,
    /// The failing board, shrunk, as an input file.
    #[schema(required)]
    input: Option<String>,
    #[schema(required)]
    expected: Option<String>,
    #[schema(required)]
    actual: Option<String>,
    /// Why that is wrong, in words, where more is known than the verdict.
    #[schema(required)]
    message: Option<String>,
    #[schema(required)]
    stderr: Option<String>,
    /// Only a mistake that an experiment confirmed.
    #[schema(value_type = Option<Vec<refs::Lead>>, required)]
    suspects: Option<Vec<Lead>>,
    #[schema(value_type = Vec<refs::Observation>)]
    observations: Vec<Fact>,
    #[schema(value_type = Option<refs::Departure>, required)]
    departure: Option<Step>,
    /// Up to three source lines, best first, that ran on every failing board and on far fewer of the passing ones.
    #[schema(value_type = Option<Vec<refs::RankedLine>>, required)]
    lines: Option<Vec<RankedLine>>,
    /// All that is said of the cause, in the order in which to show it.
    #[schema(value_type = Vec<refs::Paragraph>)]
    account: Vec<Told>,
    /// The failing board as a playground fragment.
    #[schema(required)]
    link: Option<String>,
}

/// Something that was seen of the program. Later releases may add codes.
#[derive(Serialize, ToSchema)]
pub struct Fact {
    code: &'static str,
    message: String,
}

/// The step, on the failing board, at which the program's own search leaves the rules.
#[derive(Serialize, ToSchema)]
pub struct Step {
    /// `illegal_step` or `missing_step`.
    kind: &'static str,
    #[schema(value_type = refs::Place)]
    from: Position,
    #[schema(value_type = refs::Place)]
    to: Position,
    /// The move that is missing, or that an illegal step resembles.
    #[serde(rename = "move")]
    #[schema(value_type = Option<refs::Move>, required)]
    chosen: Option<&'static str>,
    /// In the program's source, from 1.
    #[schema(required)]
    line: Option<usize>,
    message: String,
}

/// One paragraph on the cause of a failure.
#[derive(Serialize, ToSchema)]
pub struct Told {
    /// `illegal_step`, `missing_step`, `contradiction`, `lines`, `slow_line`, `mistake`, `fact`, `note` or `recording`. Later releases may add topics.
    #[schema(value_type = String)]
    topic: Topic,
    text: String,
    /// The lines of the program's source that it is about, from 1.
    lines: Vec<usize>,
    /// The first of those.
    #[schema(required)]
    line: Option<usize>,
    /// Two positions to draw on the failing board: before a move, and after it.
    #[schema(value_type = Option<Vec<refs::Place>>, required)]
    positions: Option<[Position; 2]>,
}

/// As in a trace, though a program's point may be on a wall or off the board.
type Position = BTreeMap<&'static str, Option<Point>>;

fn position<P: Contest>(board: &P, place: Place) -> Position {
    let points = place.map(|point| (!P::SCHEMAS.pieces_fall || point != board.goal().into()).then_some(point));
    P::SCHEMAS.pieces.iter().map(|&(name, _)| name).zip(points).collect()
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
        let facts =
            report.observations.iter().map(|seen| Fact { code: seen.code, message: seen.message.say(language) });
        let told = |Paragraph { topic, text, lines, places }| {
            let positions = trial.zip(places).map(|(trial, places)| places.map(|place| position(&trial.board, place)));
            Told { topic, text, line: lines.first().copied(), lines, positions }
        };
        Self {
            found: trial.is_some(),
            seed: report.seed,
            cases_run: report.sought.run,
            passed: report.sought.passed,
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
