//! Requests as they are sent, and the checked cases made from them.

use serde::Deserialize;
use utoipa::ToSchema;

use super::board::BoardField;
use super::fields::{Cases, MaxMoves, MovesField, Whole};
use crate::cases::{Order, random_seed};
use crate::http::problem::{Code, Problem};
use crate::http::spec::refs;
use crate::judge::Submission;
use crate::solver::{Cap, Puzzle};

/// Declares a request about one board. serde's `flatten` would buffer the board and lose an error's place.
macro_rules! board_request {
    ($(#[$meta:meta])* $name:ident { $($fields:tt)* }) => {
        $(#[$meta])*
        #[derive(Deserialize, ToSchema)]
        #[serde(deny_unknown_fields, bound = "")]
        #[schema(bound = "")]
        pub struct $name<P: Puzzle> {
            #[schema(value_type = refs::Board)]
            pub board: BoardField<P>,
            #[schema(value_type = Option<refs::MaxMoves>)]
            pub max_moves: Option<MaxMoves<P>>,
            $($fields)*
        }
    };
}

board_request! {
    SolveCase {}
}

board_request! {
    SolveRequest {
        /// Adds the positions along the moves.
        pub trace: Option<bool>,
        /// Adds the board as it was read.
        pub echo: Option<bool>,
    }
}

board_request! {
    /// At least one of `answer` and `moves` is needed.
    JudgeCase {
        /// The fewest moves, or -1.
        #[schema(value_type = Option<i64>)]
        pub answer: Option<Whole<i64>>,
        #[schema(value_type = Option<refs::Moves>)]
        pub moves: Option<MovesField<P::Move>>,
    }
}

board_request! {
    /// At least one of `answer` and `moves` is needed.
    JudgeRequest {
        /// The fewest moves, or -1.
        #[schema(value_type = Option<i64>)]
        pub answer: Option<Whole<i64>>,
        #[schema(value_type = Option<refs::Moves>)]
        pub moves: Option<MovesField<P::Move>>,
        /// Adds the positions along the submitted moves, as far as they are legal.
        pub trace: Option<bool>,
        /// Fills `suspects`.
        pub diagnose: Option<bool>,
    }
}

board_request! {
    HintRequest {
        /// The moves played so far.
        #[schema(value_type = Option<refs::Moves>)]
        pub moves: Option<MovesField<P::Move>>,
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SolveBatch<'a> {
    #[serde(borrow)]
    #[schema(value_type = Vec<refs::SolveCase>, min_items = 1, max_items = 1000)]
    pub cases: Cases<'a>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JudgeBatch<'a> {
    #[serde(borrow)]
    #[schema(value_type = Vec<refs::JudgeCase>, min_items = 1, max_items = 1000)]
    pub cases: Cases<'a>,
    /// Fills `suspects`, for each case and for the whole.
    pub diagnose: Option<bool>,
}

/// At most 1,000,000 cells in all. Without bounds, the boards are ones that the original judge calls solved.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GenerateRequest {
    /// Random if absent.
    #[schema(value_type = Option<u64>, maximum = 9_007_199_254_740_991_u64)]
    seed: Option<Whole<u64>>,
    /// 1 if absent.
    #[schema(value_type = Option<usize>, minimum = 1, maximum = 100)]
    count: Option<Whole<usize>>,
    /// As `cols` if absent, or else 10.
    #[schema(value_type = Option<usize>, minimum = 1)]
    rows: Option<Whole<usize>>,
    /// As `rows` if absent.
    #[schema(value_type = Option<usize>, minimum = 2)]
    cols: Option<Whole<usize>>,
    /// The least that the shortest win may take.
    #[schema(value_type = Option<usize>)]
    min_shortest: Option<Whole<usize>>,
    /// The most that the shortest win may take.
    #[schema(value_type = Option<usize>)]
    max_shortest: Option<Whole<usize>>,
}

impl From<GenerateRequest> for Order {
    fn from(request: GenerateRequest) -> Self {
        let [count, rows, cols, min_shortest, max_shortest] =
            [request.count, request.rows, request.cols, request.min_shortest, request.max_shortest]
                .map(|field| field.map(|whole| whole.0));
        Self {
            seed: request.seed.map_or_else(random_seed, |seed| seed.0),
            count,
            rows,
            cols,
            min_shortest,
            max_shortest,
        }
    }
}

pub struct Solvable<P> {
    pub board: P,
    pub cap: Cap,
}

impl<P: Puzzle> Solvable<P> {
    pub fn new(board: BoardField<P>, max_moves: Option<MaxMoves<P>>) -> Result<Self, Problem> {
        let board = board.0.map_err(|error| Problem::from(error).within("/board"))?;
        Ok(Self { board, cap: max_moves.map_or(P::CAP, |max_moves| max_moves.0) })
    }
}

pub struct Submitted<P: Puzzle> {
    pub board: P,
    pub cap: Cap,
    pub submission: Submission<P::Move>,
}

impl<P: Puzzle> Submitted<P> {
    pub fn new(
        board: BoardField<P>,
        max_moves: Option<MaxMoves<P>>,
        answer: Option<Whole<i64>>,
        moves: Option<MovesField<P::Move>>,
    ) -> Result<Self, Problem> {
        let Solvable { board, cap } = Solvable::new(board, max_moves)?;
        let submission = Submission::new(answer.map(|answer| answer.0), moves.map(|moves| moves.0).transpose()?)
            .ok_or_else(|| Code::InvalidRequest.because("there is nothing to judge; give `answer`, `moves` or both"))?;
        Ok(Self { board, cap, submission })
    }
}
