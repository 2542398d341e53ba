//! One turn of a hunt over HTTP: runs in, boards or a report out.

use std::marker::PhantomData;
use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{Board, Rows};
use super::body::{self, FromBody};
use super::fields::{List, ProblemNumber};
pub use super::hunt_state::stamp;
use super::hunt_state::{Opening, State, damaged};
use super::json::{Read, object};
use super::problem::{Code, Overtime, RequestFault};
use super::refs;
use super::report::StressReport;
use crate::cases::{MAX_SEED, random_seed};
use crate::hunt::{Batch, Isolation, Journal, Phase, Recording, Run, Story};
use crate::judge::Ending;
use crate::puzzles::Contest;
use crate::solver::{Count, Puzzle, Stop};
use crate::words::Language;

const DEFAULT_CASES: usize = 2000;
const MAX_CASES: usize = 1_000_000;
/// The long work of one turn. It is counted and not timed, so that every replica gives the same reply.
const STEPS_PER_TURN: usize = 1_200_000;

object! {
    /// The first request has any of `seed`, `cases`, `variant` and `board`. Each later one has `state` and `runs`.
    pub struct StressRequest<P> {
        /// Random if absent.
        #[schema(maximum = 9_007_199_254_740_991_u64)]
        pub seed: Option<u64>,
        /// How many boards to seek a failure on, the suite first; 2,000 if absent.
        #[schema(minimum = 1, maximum = 1_000_000)]
        pub cases: Option<usize>,
        #[schema(value_type = Option<refs::Variant>)]
        pub variant: Option<ProblemNumber>,
        #[schema(value_type = Option<refs::Board>)]
        pub board: Option<Board<P>>,
        /// From the last reply.
        pub state: Option<String>,
        /// For the last reply's boards, in order. They may be fewer; the rest are then asked again if still wanted.
        #[schema(value_type = Option<Vec<refs::Run>>, max_items = 1000)]
        pub runs: Option<List<SentRun>>,
        /// Seeks no further. A failure that was found is still shrunk and explained.
        pub finish: Option<bool>,
        /// Learns no more about a failure, for a program that is too slow to be tried on many boards.
        pub cut_short: Option<bool>,
    }
}

object! {
    /// What the program did on one board.
    pub struct SentRun {
        /// What it printed, or for block move what `solution` returned.
        pub output: Option<String>,
        #[schema(value_type = Option<refs::Ending>)]
        pub ending: Option<Ending>,
        /// Needed only when `fresh` or `trace` is asked for.
        pub stderr: Option<String>,
        /// How many milliseconds it took. A slow program is then tried on fewer boards after a failure.
        pub ms: Option<u64>,
    }
}

/// A [`StressRequest`], checked.
pub struct TurnRequest<P> {
    pub start: Start,
    pub runs: Vec<Run>,
    pub finish: bool,
    pub cut_short: bool,
    puzzle: PhantomData<P>,
}

pub enum Start {
    New(Opening),
    /// Unpacking it may take milliseconds, so that waits for a worker.
    Packed(String),
}

impl<P: Contest> FromBody for TurnRequest<P> {
    const OVERTIME: Overtime = Overtime::Stress;

    fn from_body(body: &str) -> Read<Self> {
        let request: StressRequest<P> = body::read_options(body)?;
        let misplaced = |field: &'static str, fault| Err(Code::InvalidRequest.because(fault).within(field));
        let start = if let Some(state) = request.state {
            let given = [
                ("seed", request.seed.is_some()),
                ("cases", request.cases.is_some()),
                ("variant", request.variant.is_some()),
                ("board", request.board.is_some()),
            ];
            if let Some(&(field, _)) = given.iter().find(|(_, is_given)| *is_given) {
                return misplaced(field, RequestFault::Conflict { field, other: "state" });
            }
            Start::Packed(state)
        } else if request.runs.is_some() {
            return misplaced("runs", RequestFault::Needs { field: "runs", other: "state" });
        } else {
            let (seed, cases) = (request.seed.unwrap_or_else(random_seed), request.cases.unwrap_or(DEFAULT_CASES));
            if seed > MAX_SEED {
                return misplaced("seed", RequestFault::Range { field: "`seed`", min: 0, max: MAX_SEED });
            }
            if !(1..=MAX_CASES).contains(&cases) {
                return misplaced("cases", RequestFault::Range { field: "`cases`", min: 1, max: MAX_CASES as u64 });
            }
            let board = request.board.map(|board| board.0);
            if board.as_ref().is_some_and(|board| !board.is_original()) {
                return Err(Code::InvalidBoard.because(RequestFault::NotOriginal).within("board"));
            }
            let (problem, _) = ProblemNumber::of::<P>(request.variant.as_ref())?;
            let opening = Opening { seed, cases, problem: problem.to_owned(), board: board.as_ref().map(P::text) };
            Start::New(opening)
        };
        let run = |SentRun { output, ending, stderr, ms }| Run {
            ending: ending.unwrap_or_default(),
            output: output.unwrap_or_default(),
            stderr: stderr.unwrap_or_default(),
            cause: None,
            took: Duration::from_millis(ms.unwrap_or_default()),
        };
        let runs = request.runs.into_iter().flat_map(|runs| runs.0).map(run).collect();
        Ok(Self {
            start,
            runs,
            finish: request.finish == Some(true),
            cut_short: request.cut_short == Some(true),
            puzzle: PhantomData,
        })
    }
}

impl<P: Contest> TurnRequest<P> {
    /// The hunt after these runs, and the boards that it wants next.
    pub fn play(self, stop: &Stop) -> Read<(Opening, Journal<P>, Option<Batch<P>>)> {
        let State::<P> { opening, story } = match self.start {
            Start::New(opening) => State { opening, story: Story::default() },
            Start::Packed(packed) => State::unpack(&packed)?,
        };
        let mut journal = Journal::replay(opening.hunt()?, story, STEPS_PER_TURN, stop)?.ok_or_else(damaged)?;
        if !self.runs.is_empty() {
            let asked = journal.asked()?;
            let boards = asked.as_ref().map_or(0, |batch| batch.boards.len());
            let Some(asked) = asked.filter(|_| self.runs.len() <= boards) else {
                let fault = RequestFault::TooManyRuns { runs: self.runs.len(), boards: Count::boards(boards) };
                return Err(Code::InvalidRequest.because(fault).within("runs"));
            };
            journal.take(&asked, self.runs);
        }
        if self.finish {
            journal.finish();
        }
        if self.cut_short {
            journal.cut_short();
        }
        let batch = journal.batch()?;
        Ok((opening, journal, batch))
    }
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct StressReply<'a, P: Puzzle> {
    /// Opaque. Send it with the runs, to any replica that was built from the same source.
    state: String,
    #[schema(value_type = refs::Stage)]
    stage: Phase,
    /// The boards sought so far, up to the first failure.
    cases_run: usize,
    /// Each of these boards needs a new process or worker.
    fresh: bool,
    /// The program's `@push`, `@pop`, `@lines` and `@time` lines are wanted in `stderr`, if it can write them.
    trace: bool,
    /// Which of those will be read: the first two, the third or the last.
    #[schema(value_type = Option<refs::Recording>, required)]
    recording: Option<Recording>,
    /// A failure is known, so a run that takes long may be stopped well before the time limit, and sent as `timed_out`.
    brief: bool,
    /// To be run, in order; none once there is a report.
    #[schema(value_type = Vec<refs::StressBoard>)]
    boards: Vec<StressBoard<'a, P>>,
    #[schema(value_type = Option<refs::StressReport>, required)]
    report: Option<StressReport>,
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct StressBoard<'a, P: Puzzle> {
    #[schema(value_type = refs::Rows)]
    board: Rows<'a, P>,
    /// The board as an input file.
    text: String,
}

impl<'a, P: Contest> StressReply<'a, P> {
    pub fn new(opening: Opening, journal: Journal<P>, batch: Option<&'a Batch<P>>, language: Language) -> Self {
        let (hunt, story) = journal.into_parts();
        let boards = batch.iter().flat_map(|batch| &batch.boards);
        Self {
            state: State::<P> { opening, story }.pack(),
            stage: hunt.phase(),
            cases_run: hunt.cases_run(),
            fresh: batch.is_some_and(|batch| batch.isolation == Isolation::Fresh),
            trace: batch.is_some_and(|batch| batch.recording.is_some()),
            recording: batch.and_then(|batch| batch.recording),
            brief: batch.is_some_and(|batch| batch.is_brief),
            boards: boards.map(|board| StressBoard { board: Rows(board), text: board.text() }).collect(),
            report: batch.is_none().then(|| StressReport::new(&hunt.report(), language)),
        }
    }
}
