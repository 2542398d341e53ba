//! `stress`

use std::time::Duration;

use gridjudge_hunt::cases::random_seed;
use gridjudge_hunt::{Batch, Huntable, Isolation, Journal, Opening, Phase, Recording, Run, StressReport};
use gridjudge_solver::Puzzle;
use gridjudge_words::Language;
use serde::{Deserialize, Serialize};

use super::checked_seed;
use crate::batch::List;
use crate::board::{Board, GivenBoard};
use crate::json::{self, Flag, FromBody, ProblemNumber, RunEnding, Whole, problem_of};
use crate::problem::{Code, Overtime, Problem, RequestFault};

const DEFAULT_CASES: usize = 2000;
const MAX_CASES: usize = 1_000_000;

/// The first request has any of `seed`, `cases`, `variant` and `board`. Each later one has `state` and `runs`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct StressRequest<P: Puzzle> {
    seed: Option<Whole<u64>>,
    cases: Option<Whole<usize>>,
    variant: Option<ProblemNumber>,
    board: Option<Board<P>>,
    state: Option<String>,
    runs: Option<List<P, SentRun>>,
    pub finish: Option<Flag>,
    pub cut_short: Option<Flag>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SentRun {
    output: Option<String>,
    ending: Option<RunEnding>,
    stderr: Option<String>,
    ms: Option<Whole<u64>>,
}

impl From<SentRun> for Run {
    fn from(run: SentRun) -> Self {
        Self {
            ending: run.ending.map(|ending| ending.0).unwrap_or_default(),
            output: run.output.unwrap_or_default(),
            stderr: run.stderr.unwrap_or_default(),
            cause: None,
            took: Duration::from_millis(run.ms.map_or(0, |ms| ms.0)),
        }
    }
}

impl<P: Puzzle> FromBody for StressRequest<P> {
    const OVERTIME: Overtime = Overtime::Stress;

    fn from_body(body: &str) -> Result<Self, Problem> {
        json::read_options::<P, _>(body)
    }
}

pub enum Turn {
    First(Opening),
    Later { state: String, runs: Vec<Run> },
}

impl<P: Huntable> StressRequest<P> {
    pub fn checked(self) -> Result<Turn, Problem> {
        let runs = self.runs.map(|runs| runs.whole("runs")).transpose()?;
        if let Some(state) = self.state {
            let given = [
                self.seed.map(|_| "seed"),
                self.cases.map(|_| "cases"),
                self.variant.map(|_| "variant"),
                self.board.map(|_| "board"),
            ];
            return match given.into_iter().flatten().next() {
                Some(field) => Err(RequestFault::Conflict { field, other: "state" }.in_field(field)),
                None => Ok(Turn::Later { state, runs: runs.into_iter().flatten().map(Run::from).collect() }),
            };
        }
        if runs.is_some() {
            return Err(RequestFault::Needs { field: "runs", other: "state" }.in_field("runs"));
        }
        let seed = checked_seed(Some(self.seed.map_or_else(random_seed, |seed| seed.0)))?;
        let cases = self.cases.map_or(DEFAULT_CASES, |cases| cases.0);
        if !(1..=MAX_CASES).contains(&cases) {
            return Err(RequestFault::Range { field: "`cases`", min: 1, max: MAX_CASES as u64 }.in_field("cases"));
        }
        let board = self.board.map(Board::checked).transpose()?;
        if board.as_ref().is_some_and(|board| !board.is_original()) {
            return Err(Code::InvalidBoard.because(RequestFault::NotOriginal).within("board"));
        }
        let problem = problem_of::<P>(self.variant.as_ref())?.0.to_owned();
        Ok(Turn::First(Opening { seed, cases, problem, board: board.as_ref().map(P::text) }))
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct StressReply<P: Puzzle> {
    state: String,
    stage: Phase,
    cases_run: usize,
    fresh: bool,
    trace: bool,
    recording: Option<Recording>,
    brief: bool,
    /// There are none once there is a report, nor while the server works on over several turns.
    boards: Vec<GivenBoard<P>>,
    report: Option<StressReport>,
}

impl<P: Huntable> StressReply<P> {
    /// With no `batch`, the hunt is over.
    pub fn new(opening: Opening, journal: Journal<P>, batch: Option<Batch<P>>, language: Language) -> Self {
        let (state, hunt) = journal.pack(opening);
        let recording = batch.as_ref().and_then(|batch| batch.recording);
        Self {
            state,
            stage: hunt.phase(),
            cases_run: hunt.cases_run(),
            fresh: batch.as_ref().is_some_and(|batch| batch.isolation == Isolation::Fresh),
            trace: recording.is_some(),
            recording,
            brief: batch.as_ref().is_some_and(|batch| batch.is_brief),
            report: batch.is_none().then(|| StressReport::new(&hunt.report(), language)),
            boards: batch.into_iter().flat_map(|batch| batch.boards).map(GivenBoard::from).collect(),
        }
    }
}
