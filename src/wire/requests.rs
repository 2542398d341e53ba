//! Requests as they are sent, and the checked cases made from them.

use super::board::Board;
use super::body::{self, FromBody};
use super::fields::{Cases, MaxMoves, Moves, cap_of, within_case};
use super::json::{Read, object};
use super::problem::{Code, MAX_MOVES, Problem, RequestFault};
use super::refs;
use crate::cases::{GenerateOptions, random_seed};
use crate::judge::Submission;
use crate::puzzles;
use crate::solver::{BoardFault, Cap, MoveError, Puzzle};

/// Declares a request about one board.
macro_rules! board_request {
    ($(#[$($meta:tt)*])* $name:ident<$puzzle:ident> { $($fields:tt)* }) => {
        object! {
            $(#[$($meta)*])*
            pub struct $name<$puzzle> {
                #[schema(value_type = refs::Board)]
                pub board: Board<$puzzle>,
                #[schema(value_type = Option<refs::MaxMoves>)]
                pub max_moves: Option<MaxMoves<$puzzle>>,
                $($fields)*
            }
        }
    };
}

board_request! {
    SolveCase<P> {}
}

board_request! {
    SolveRequest<P> {
        /// Adds the positions along the moves.
        pub trace: Option<bool>,
        /// Adds the board as it was read.
        pub echo: Option<bool>,
    }
}

board_request! {
    /// At least one of `answer` and `moves` is needed.
    JudgeCase<P> {
        /// The fewest moves, or -1.
        pub answer: Option<i64>,
        #[schema(value_type = Option<refs::Moves>)]
        pub moves: Option<Moves<P::Move>>,
    }
}

board_request! {
    /// At least one of `answer` and `moves` is needed.
    JudgeRequest<P> {
        /// The fewest moves, or -1.
        pub answer: Option<i64>,
        #[schema(value_type = Option<refs::Moves>)]
        pub moves: Option<Moves<P::Move>>,
        /// Adds the positions along the submitted moves, as far as they are legal.
        pub trace: Option<bool>,
        /// Fills `suspects`.
        pub diagnose: Option<bool>,
    }
}

board_request! {
    HintRequest<P> {
        /// The moves played so far.
        #[schema(value_type = Option<refs::Moves>)]
        pub moves: Option<Moves<P::Move>>,
    }
}

object! {
    pub struct SolveBatch<P> {
        #[schema(value_type = Vec<refs::SolveCase>, min_items = 1, max_items = 1000)]
        pub cases: Cases<P, SolveCase<P>>,
    }
}

object! {
    pub struct JudgeBatch<P> {
        #[schema(value_type = Vec<refs::JudgeCase>, min_items = 1, max_items = 1000)]
        pub cases: Cases<P, JudgeCase<P>>,
        /// Fills `suspects`, for each case and for the whole.
        pub diagnose: Option<bool>,
    }
}

object! {
    /// At most 1,000,000 cells in all. Without bounds, the boards are ones that the original judge calls solved.
    pub struct GenerateRequest {
        /// Random if absent.
        #[schema(maximum = 9_007_199_254_740_991_u64)]
        pub seed: Option<u64>,
        /// 1 if absent.
        #[schema(minimum = 1, maximum = 100)]
        pub count: Option<usize>,
        /// As `cols` if absent, or else 10.
        pub rows: Option<usize>,
        /// As `rows` if absent.
        pub cols: Option<usize>,
        /// The least that the shortest win may take.
        pub min_shortest: Option<usize>,
        /// The most that the shortest win may take.
        pub max_shortest: Option<usize>,
    }
}

/// A case that has something to judge.
pub struct Submitted<P: Puzzle> {
    pub board: P,
    pub cap: Cap,
    pub submission: Submission<P::Move>,
}

/// A [`JudgeRequest`], checked.
pub struct JudgeOne<P: Puzzle> {
    pub case: Submitted<P>,
    pub trace: bool,
    pub diagnose: bool,
}

/// A [`JudgeBatch`], checked.
pub struct JudgeMany<P: Puzzle> {
    pub cases: Vec<Read<Submitted<P>>>,
    pub diagnose: bool,
}

impl<P: Puzzle> JudgeCase<P> {
    fn checked(self) -> Read<Submitted<P>> {
        let cap = cap_of(self.max_moves);
        let submission = Submission::new(self.answer, self.moves.map(|moves| moves.0))
            .ok_or_else(|| Code::InvalidRequest.because(RequestFault::NothingToJudge))?;
        Ok(Submitted { board: self.board.0, cap, submission })
    }
}

impl<P: Puzzle> FromBody for SolveRequest<P> {
    fn from_body(body: &str) -> Read<Self> {
        if body::is_object(body) {
            return body::read::<P, _>(body);
        }
        match puzzles::read(body) {
            Ok(board) => Ok(Self { board: Board(board), max_moves: None, trace: None, echo: None }),
            Err(error) if *error.fault == BoardFault::OneLine => Err(error.because(BoardFault::OneLineInBody).into()),
            Err(error) => Err(error.into()),
        }
    }
}

impl<P: Puzzle> FromBody for JudgeOne<P> {
    fn from_body(body: &str) -> Read<Self> {
        let JudgeRequest { board, max_moves, answer, moves, trace, diagnose } = body::read::<P, _>(body)?;
        let case = JudgeCase { board, max_moves, answer, moves }.checked()?;
        Ok(Self { case, trace: trace == Some(true), diagnose: diagnose == Some(true) })
    }
}

impl<P: Puzzle> FromBody for HintRequest<P> {
    fn from_body(body: &str) -> Read<Self> {
        body::read::<P, _>(body)
    }
}

impl<P: Puzzle> FromBody for SolveBatch<P> {
    fn from_body(body: &str) -> Read<Self> {
        body::read::<P, _>(body)
    }
}

impl<P: Puzzle> FromBody for JudgeMany<P> {
    /// A case fails alone, unless it takes the batch past the limit on moves.
    fn from_body(body: &str) -> Read<Self> {
        let batch: JudgeBatch<P> = body::read::<P, _>(body)?;
        let mut moves = 0;
        let check = |(index, case): (usize, Read<JudgeCase<P>>)| {
            let case = case.and_then(|case| case.checked().map_err(|problem| within_case(problem, index)));
            moves += case.as_ref().map_or(0, |case| case.submission.moves().len());
            match case {
                Err(problem) if problem.code() == Code::TooManyMoves => Err(problem),
                _ if moves > MAX_MOVES => Err(within_case(Problem::from(MoveError::TooMany).within("moves"), index)),
                case => Ok(case),
            }
        };
        let cases = batch.cases.0.into_iter().enumerate().map(check).collect::<Read<_>>()?;
        Ok(Self { cases, diagnose: batch.diagnose == Some(true) })
    }
}

impl FromBody for GenerateOptions {
    fn from_body(body: &str) -> Read<Self> {
        let GenerateRequest { seed, count, rows, cols, min_shortest, max_shortest } = body::read_options(body)?;
        Ok(Self { seed: seed.unwrap_or_else(random_seed), count, rows, cols, min_shortest, max_shortest })
    }
}
