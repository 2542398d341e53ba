//! A hunt's report.

use serde::Serialize;

use crate::hunt::{Report, Verdict};
use crate::judge::mistakes::Lead;
use crate::puzzles::{Contest, link};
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
    /// The failing board as a playground fragment.
    link: Option<String>,
}

#[derive(Serialize)]
struct Fact {
    code: &'static str,
    message: String,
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
            link: trial.map(|trial| link(&trial.board, variant.cap)),
        }
    }
}
