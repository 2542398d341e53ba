//! `solve` and `solve/batch`. In every reply a field is always present, null when empty, unless it has to be asked for.

use std::time::Duration;

use gridjudge_solver::{BoardErrorExt, BoardFault, Cap, Move, Outcome, Puzzle, Solution, Warning, registry, warning};
use gridjudge_words::Language;
use serde::{Deserialize, Serialize, Serializer};

use crate::batch::{Case, CaseId, CaseResult, List};
use crate::board::{Board, GivenBoard};
use crate::json::{self, Flag, FromBody, MaxMoves, cap_of};
use crate::problem::{Code, Problem};
use crate::unread::{Misencoded, is_multipart, is_object, misencoding};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct SolveRequest<P: Puzzle> {
    pub board: Board<P>,
    pub max_moves: Option<MaxMoves>,
    pub trace: Option<Flag>,
    pub echo: Option<Flag>,
}

/// The body may also be board text alone.
impl<P: Puzzle> FromBody for SolveRequest<P> {
    fn from_body(body: &str) -> Result<Self, Problem> {
        if is_object(body) {
            return json::read::<P, _>(body);
        }
        if is_multipart(body) {
            return Err(Code::InvalidRequest.because(Misencoded::Multipart));
        }
        match registry::read(body) {
            Ok(board) => Ok(Self { board: Board(Ok(board)), max_moves: None, trace: None, echo: None }),
            Err(error) => {
                let is_one_line = *error.fault() == BoardFault::OneLine;
                let error = if is_one_line { error.because(BoardFault::OneLineInBody) } else { error };
                Err(misencoding(body).into_iter().fold(error.into(), Problem::because))
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct SolveBatch<P: Puzzle> {
    cases: List<P, SolveCase<P>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
struct SolveCase<P: Puzzle> {
    board: Board<P>,
    max_moves: Option<MaxMoves>,
    id: Option<CaseId>,
}

impl<P: Puzzle> FromBody for SolveBatch<P> {
    fn from_body(body: &str) -> Result<Self, Problem> {
        json::read::<P, _>(body)
    }
}

impl<P: Puzzle> SolveBatch<P> {
    pub fn checked(self) -> Result<Vec<Case<(P, Cap)>>, Problem> {
        self.cases.cases(|SolveCase { board, max_moves, id }| {
            let checked = cap_of::<P>(max_moves).and_then(|cap| Ok((board.checked()?, cap)));
            Case { id, checked }
        })
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Solved<P: Puzzle> {
    /// What the original judge expects: the fewest moves, or -1.
    pub answer: i64,
    pub outcome: &'static str,
    /// The fewest moves whatever the cap; null if there is no way.
    shortest: Option<usize>,
    /// Sent as a shortest sequence, which is null unless solved.
    #[serde(rename = "moves", serialize_with = "moves_of")]
    pub solution: Solution<P::Move>,
    pub warnings: Vec<Warning>,
    stats: Stats,
}

pub const OUTCOMES: [&str; 3] = ["solved", "over_limit", "impossible"];

#[derive(Serialize)]
struct Stats {
    /// Positions expanded by the search.
    states: usize,
    solve_us: f64,
}

fn moves_of<S: Serializer, M: Move>(solution: &Solution<M>, serializer: S) -> Result<S::Ok, S::Error> {
    solution.moves().serialize(serializer)
}

impl<P: Puzzle> Solved<P> {
    pub fn new(board: &P, solution: Solution<P::Move>, took: Duration, language: Language) -> Self {
        let [solved, over_limit, impossible] = OUTCOMES;
        Self {
            answer: solution.answer(),
            outcome: match solution.outcome {
                Outcome::Solved(_) => solved,
                Outcome::OverLimit(_) => over_limit,
                _ => impossible,
            },
            shortest: solution.shortest(),
            warnings: board.oddities(solution.shortest().is_some()).map(|code| warning::<P>(code, language)).collect(),
            stats: Stats { states: solution.states, solve_us: took.as_nanos() as f64 / 1000.0 },
            solution,
        }
    }
}

/// The start, then the position after each move. They are worked out as they are written, so the longest trace is
/// never held twice.
pub struct Trace<P: Puzzle> {
    pub board: P,
    pub moves: Vec<P::Move>,
}

impl<P: Puzzle> Serialize for Trace<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.board.trace(&self.moves))
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct SolveReply<P: Puzzle> {
    #[serde(flatten)]
    solved: Solved<P>,
    #[expect(clippy::option_option, reason = "it is absent unless asked for, and then null unless solved")]
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Option<Trace<P>>>,
    #[serde(flatten)]
    echo: Option<GivenBoard<P>>,
}

impl<P: Puzzle> SolveReply<P> {
    pub fn new(board: P, solved: Solved<P>, trace: bool, echo: bool) -> Self {
        let replay = |moves: &[P::Move]| Trace { board: board.clone(), moves: moves.to_vec() };
        let trace = trace.then(|| solved.solution.moves().map(replay));
        Self { solved, trace, echo: echo.then(|| board.into()) }
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct SolvedBatch<P: Puzzle> {
    pub results: Vec<CaseResult<Solved<P>>>,
}
