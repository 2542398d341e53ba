//! Block move as Programmers sets it.

use std::time::Duration;

use super::contest::{Contest, Schemas};
use crate::judge::{Printout, Variant};
use crate::solver::{BlockMove, Puzzle};

impl Contest for BlockMove {
    const PROBLEMS: &'static [(&'static str, Variant)] =
        &[("60063", Variant { cap: Self::CAP, printout: Printout::Count })];
    const TAKES_FUNCTION: bool = true;
    const TIME_LIMIT: Duration = Duration::from_secs(10);
    const SCHEMAS: Schemas = Schemas {
        prefix: "BlockMove",
        cells: "[0, 1]",
        pieces: &[("a", "The left or top cell."), ("b", "The right or bottom cell.")],
        pieces_fall: false,
        example_board: "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]",
        example_moves: "R B-CCW",
    };
}
