//! Moves in a request.

use gridjudge_solver::{Move, MoveError, move_named, read_moves};
use serde::{Deserialize, Deserializer};

use crate::batch::each_item;
use crate::json::{field, string};
use crate::problem::Problem;
use crate::unread::mismatch;

/// Twice the longest shortest win on the largest board.
pub const MAX_MOVES: usize = 500_000;

/// `moves`, as a list or as one string. A fault in them waits until they are asked for, as a board's does.
pub struct Moves<M>(Result<Vec<M>, Problem>);

impl<M> Moves<M> {
    pub fn checked(self) -> Result<Vec<M>, Problem> {
        self.0.map_err(|problem| problem.within("moves"))
    }
}

impl<'de, M: Move> Deserialize<'de> for Moves<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        field(deserializer, "expected-moves", |json| {
            if let Some(text) = string(json) {
                return Some(Self(read_moves(&text, MAX_MOVES).map_err(Problem::from)));
            }
            let (mut moves, mut fault) = (Vec::new(), None);
            each_item(json, |item| {
                fault = listed_move(moves.len(), item).map(|found| moves.push(found)).err();
                fault.is_none()
            })?;
            Some(Self(fault.map_or(Ok(moves), Err)))
        })
    }
}

fn listed_move<M: Move>(index: usize, json: &str) -> Result<M, Problem> {
    if index == MAX_MOVES {
        return Err(MoveError::TooMany.into());
    }
    let name = string(json).ok_or_else(|| mismatch("expected-string").within(index))?;
    Ok(move_named(index, &name)?)
}
