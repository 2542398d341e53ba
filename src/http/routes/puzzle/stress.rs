//! One turn of a hunt over HTTP: runs in, boards or a report out.

use std::marker::PhantomData;
use std::time::Duration;

use gridjudge_api::board::{Board, Rows};
use gridjudge_api::fields::{List, ProblemNumber};
use gridjudge_api::json::Read;
use gridjudge_api::problem::{Code, Overtime, RequestFault};
use gridjudge_api::{FromBody, body, object};
use gridjudge_hunt::cases::{MAX_SEED, random_seed};
use gridjudge_hunt::{Batch, Huntable, Isolation, Journal, Opening, Phase, Recording, Run, StressReport};
use gridjudge_solver::judge::Ending;
use gridjudge_solver::{Count, Puzzle, Stop};
use gridjudge_words::Language;
use serde::Serialize;

use crate::http::extract::Parsed;
use crate::http::job::{Timed, Weight};

const DEFAULT_CASES: usize = 2000;
const MAX_CASES: usize = 1_000_000;

pub async fn turn<P: Huntable>(Parsed(job, turn): Parsed<TurnRequest<P>>) -> Timed {
    job.run(Weight::Heavy, move |call| {
        let (opening, journal, batch) = call.timed(|stop| turn.play(stop))?;
        call.reply(&StressReply::new(opening, journal, batch.as_ref(), call.language))
    })
    .await
}

object! {
    /// The first request has any of `seed`, `cases`, `variant` and `board`. Each later one has `state` and `runs`.
    pub struct StressRequest<P> {
        /// Random if absent.
        pub seed: Option<u64>,
        /// How many boards to seek a failure on, the suite first; 2,000 if absent.
        pub cases: Option<usize>,
        pub variant: Option<ProblemNumber>,
        pub board: Option<Board<P>>,
        /// From the last reply.
        pub state: Option<String>,
        /// For the last reply's boards, in order. They may be fewer; the rest are then asked again if still wanted.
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
        pub ending: Option<Ending>,
        /// Needed only when `fresh` or `trace` is asked for.
        pub stderr: Option<String>,
        /// In processor time, if the caller can tell. A slow program is then tried on fewer boards after a failure.
        pub ms: Option<u64>,
    }
}

/// A [`StressRequest`], checked.
pub struct TurnRequest<P> {
    start: Start,
    runs: Vec<Run>,
    finish: bool,
    cut_short: bool,
    puzzle: PhantomData<P>,
}

enum Start {
    New(Opening),
    /// Unpacking it may take milliseconds, so that waits for a worker.
    Packed(String),
}

impl<P: Huntable> FromBody for TurnRequest<P> {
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

impl<P: Huntable> TurnRequest<P> {
    /// The hunt after these runs, and the boards that it wants next.
    fn play(self, stop: &Stop) -> Read<(Opening, Journal<P>, Option<Batch<P>>)> {
        let resumed = match self.start {
            Start::New(opening) => Journal::open(&opening, stop)?.map(|journal| (opening, journal)),
            Start::Packed(packed) => Journal::unpack(&packed, stop)?,
        };
        let (opening, mut journal) =
            resumed.ok_or_else(|| Code::InvalidRequest.because(RequestFault::BadState).within("state"))?;
        if !self.runs.is_empty() {
            let asked = journal.batch()?;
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

#[derive(Serialize)]
#[serde(bound = "")]
struct StressReply<'a, P: Puzzle> {
    /// Opaque. Send it with the runs, to any replica that was built from the same source.
    state: String,
    stage: Phase,
    /// The boards sought so far, up to the first failure.
    cases_run: usize,
    /// Each of these boards needs a new process or worker.
    fresh: bool,
    /// The program's `@push`, `@pop`, `@lines` and `@time` lines are wanted in `stderr`, if it can write them.
    trace: bool,
    /// Which of those will be read: the first two, the third or the last.
    recording: Option<Recording>,
    /// A failure is known, so a run that takes long may be stopped well before the time limit, and sent as `timed_out`.
    brief: bool,
    /// To be run, in order; none once there is a report, nor while the server works on over several turns.
    boards: Vec<StressBoard<'a, P>>,
    report: Option<StressReport>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct StressBoard<'a, P: Puzzle> {
    board: Rows<'a, P>,
    /// The board as an input file.
    text: String,
}

impl<'a, P: Huntable> StressReply<'a, P> {
    fn new(opening: Opening, journal: Journal<P>, batch: Option<&'a Batch<P>>, language: Language) -> Self {
        let (state, hunt) = journal.pack(opening);
        let boards = batch.iter().flat_map(|batch| &batch.boards);
        Self {
            state,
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
