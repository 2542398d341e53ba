//! What the service and the commands need to know of a puzzle beyond its rules.

use std::time::Duration;

use crate::cases::Generate;
use crate::judge::Variant;

/// A puzzle as its original judges set it.
pub trait Contest: Generate {
    /// Each problem on this puzzle by its number, the usual one first.
    const PROBLEMS: &'static [(&'static str, Variant)];
    /// A submission is a function `solution(board)`, not a program that reads stdin.
    const TAKES_FUNCTION: bool;
    /// For a compiled program on one board.
    const TIME_LIMIT: Duration;
    const SCHEMAS: Schemas;
}

/// How a puzzle appears in the `OpenAPI` document.
pub struct Schemas {
    /// Starts the names of the puzzle's schemas.
    pub prefix: &'static str,
    /// The cells as a JSON list.
    pub cells: &'static str,
    /// The fields of a position, each with its meaning.
    pub pieces: &'static [(&'static str, &'static str)],
    /// Whether a piece can leave the board.
    pub pieces_fall: bool,
    /// A board as JSON, and some legal moves on it.
    pub example_board: &'static str,
    pub example_moves: &'static str,
}
