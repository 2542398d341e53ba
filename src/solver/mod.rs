//! The core: boards, their text, each puzzle's rules and its search.

pub mod block_move;
pub(crate) mod candies;
mod error;
mod grid;
mod moves;
mod puzzle;
mod solution;
mod stop;
pub(crate) mod text;

pub use block_move::{BlockMove, Robot, RobotMove};
pub use candies::{Candies, CandyPosition, Tilt};
pub use error::{BoardError, BoardErrorKind};
pub(crate) use grid::GridBuilder;
pub use grid::{Cell, Format, Grid};
pub use moves::read_moves;
pub(crate) use moves::{MoveError, move_named};
pub use puzzle::{Blocked, Move, Puzzle, Search, State, Warning};
pub use solution::{Cap, Outcome, Solution};
pub use stop::{Stop, Stopped};

/// "1 row", "2 rows".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of a user's text, escaped and in quotes, fit to stand in a message.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN_CHARS: usize = 24;
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(SHOWN_CHARS).collect();
    let more = if chars.next().is_some() { "..." } else { "" };
    format!("'{}{more}'", start.escape_debug())
}
