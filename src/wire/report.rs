//! A hunt's report.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::hunt::{Departure, Report, Verdict};
use crate::judge::mistakes::Lead;
use crate::puzzles::{Contest, Place, Point, link};
use crate::solver::Move;
use crate::words::{Language, Worded};

#[derive(Serialize)]
pub struct StressReport {
    found: bool,
    seed: u64,
    /// The boards sought, up to the first failure.
    cases_run: usize,
    verdict: Option<Verdict>,
    input: Option<String>,
    expected: Option<String>,
    actual: Option<String>,
    stderr: Option<String>,
    /// Only a mistake that an experiment confirmed.
    suspects: Option<Vec<Lead>>,
    observations: Vec<Fact>,
    departure: Option<Step>,
    /// The failing board as a playground fragment.
    link: Option<String>,
}

#[derive(Serialize)]
struct Fact {
    code: &'static str,
    message: String,
}

#[derive(Serialize)]
struct Step {
    kind: &'static str,
    from: Position,
    to: Position,
    #[serde(rename = "move")]
    chosen: Option<&'static str>,
    line: Option<usize>,
    message: String,
}

/// As in a trace, though a program's point may be on a wall or off the board.
type Position = BTreeMap<&'static str, Option<Point>>;

impl Step {
    fn new<P: Contest>(board: &P, departure: &Departure<P::Move>, language: Language) -> Self {
        let position = |place: Place| {
            let points = place.map(|point| (!P::SCHEMAS.pieces_fall || point != board.goal().into()).then_some(point));
            P::SCHEMAS.pieces.iter().map(|&(name, _)| name).zip(points).collect()
        };
        Self {
            kind: if departure.is_illegal() { "illegal_step" } else { "missing_step" },
            from: position(departure.from),
            to: position(departure.to),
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
        Self {
            found: trial.is_some(),
            seed: report.seed,
            cases_run: report.sought.run,
            verdict: trial.map(|trial| trial.verdict),
            input: trial.map(|trial| trial.board.text()),
            expected: report.expected().map(|solution| variant.print(&solution)),
            actual: trial.map(|trial| trial.output.clone()),
            stderr: trial.map(|trial| trial.stderr.clone()),
            suspects: trial.map(|_| report.suspect(language).into_iter().collect()),
            observations: facts.collect(),
            departure: trial.zip(report.departure()).map(|(trial, step)| Step::new(&trial.board, step, language)),
            link: trial.map(|trial| link(&trial.board, variant.cap)),
        }
    }
}
