//! `hint`

use gridjudge_solver::judge::Hint;
use gridjudge_solver::{Puzzle, State};
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::json::{self, FromBody, MaxMoves};
use crate::moves::Moves;
use crate::problem::Problem;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct HintRequest<P: Puzzle> {
    pub board: Board<P>,
    pub max_moves: Option<MaxMoves>,
    /// Those played so far.
    pub moves: Option<Moves<P::Move>>,
}

impl<P: Puzzle> FromBody for HintRequest<P> {
    fn from_body(body: &str) -> Result<Self, Problem> {
        json::read::<P, _>(body)
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct HintReply<P: Puzzle> {
    state: State,
    position: P::Position,
    /// The fewest moves still needed; null if the game cannot be won whatever the cap.
    remaining: Option<usize>,
    /// What the cap still allows, never below 0; null without a cap.
    moves_left: Option<usize>,
    /// Every legal move by `remaining`, null last; none once the game is over.
    options: Vec<OptionReply<P>>,
}

/// Where one move leads.
#[derive(Serialize)]
#[serde(bound = "")]
struct OptionReply<P: Puzzle> {
    r#move: P::Move,
    state: State,
    position: P::Position,
    /// The fewest moves still needed after this one.
    remaining: Option<usize>,
}

impl<P: Puzzle> From<Hint<P>> for HintReply<P> {
    fn from(Hint { state, position, remaining, moves_left, options, .. }: Hint<P>) -> Self {
        let options = options.into_iter().map(|option| OptionReply {
            r#move: option.chosen,
            state: option.state,
            position: option.position,
            remaining: option.remaining,
        });
        Self { state, position, remaining, moves_left, options: options.collect() }
    }
}
