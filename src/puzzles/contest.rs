//! What the service and the commands need to know of a puzzle beyond its rules.

use super::pieces::Pieces;
use crate::cases::Generate;
use crate::judge::Variant;

/// A puzzle as its original judges set it.
pub trait Contest: Generate + Pieces {
    /// Each problem on this puzzle by its number, the usual one first.
    const PROBLEMS: &'static [(&'static str, Variant)];
    const SITE: Site;
    /// Whether solutions have lines that only some boards run. Otherwise the few that stand out are where a lost search ends.
    const LINES_TELL_BOARDS_APART: bool;
    /// The cell that is a wall, and those that are pieces, as a playground link has them.
    const LINKED_CELLS: (u8, &'static [u8]);
    const SCHEMAS: Schemas;
}

/// The judge for which submissions are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// A submission is a program that reads stdin.
    Baekjoon,
    /// A submission is a function `solution(board)`.
    Programmers,
}

/// How a puzzle appears in the `OpenAPI` document.
pub struct Schemas {
    /// Starts the names of the puzzle's schemas.
    pub prefix: &'static str,
    /// A cell's schema. It is no `enum`, which would make generated clients refuse a plain list.
    pub cell: &'static str,
    /// The fields of a position, each with its meaning.
    pub pieces: &'static [(&'static str, &'static str)],
    /// Whether a piece can leave the board.
    pub pieces_fall: bool,
    /// A board as JSON, and some legal moves on it.
    pub example_board: &'static str,
    pub example_moves: &'static str,
}
