//! Block move as Programmers sets it.

use super::contest::{Contest, Schemas, Site};
use crate::judge::{Printout, Variant};
use crate::solver::block_move::WALL;
use crate::solver::{BlockMove, Puzzle};

impl Contest for BlockMove {
    const PROBLEMS: &'static [(&'static str, Variant)] =
        &[("60063", Variant { cap: Self::CAP, printout: Printout::Count })];
    const SITE: Site = Site::Programmers;
    const LINKED_CELLS: (u8, &'static [u8]) = (WALL, &[]);
    const SCHEMAS: Schemas = Schemas {
        prefix: "BlockMove",
        cells: "[0, 1]",
        pieces: &[("a", "The left or top cell."), ("b", "The right or bottom cell.")],
        pieces_fall: false,
        example_board: "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]",
        example_moves: "R B-CCW",
    };
}
