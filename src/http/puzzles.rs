//! What the service says about each puzzle beyond its rules.

use crate::cases::Boards;
use crate::solver::{BlockMove, Candies};

pub trait Served: Boards {
    /// Starts the names of the puzzle's schemas.
    const SCHEMA_PREFIX: &'static str;
    const RULES: &'static str;
    /// The cells as a JSON list.
    const CELLS: &'static str;
    /// The fields of a position, each with its meaning.
    const PIECES: [(&'static str, &'static str); 2];
    /// Whether a piece can leave the board.
    const PIECES_FALL: bool;
    /// A board as JSON, and some legal moves on it.
    const EXAMPLE_BOARD: &'static str;
    const EXAMPLE_MOVES: &'static str;
}

impl Served for Candies {
    const SCHEMA_PREFIX: &'static str = "Candies";
    const RULES: &'static str = "Two candies: tilt the box until red (`R`) falls out through the exit (`O`) while blue \
                                 (`B`) stays in, in at most 10 tilts. `#` is a wall and `.` is free.";
    const CELLS: &'static str = r##"["#", ".", "O", "R", "B"]"##;
    const PIECES: [(&'static str, &'static str); 2] = [("red", "Null once out."), ("blue", "Null once out.")];
    const PIECES_FALL: bool = true;
    const EXAMPLE_BOARD: &'static str = r#######"["######","#..RB#","#.####","#...O#","######"]"#######;
    const EXAMPLE_MOVES: &'static str = "LD";
}

impl Served for BlockMove {
    const SCHEMA_PREFIX: &'static str = "BlockMove";
    const RULES: &'static str = "Block move: slide and turn a two-cell robot from the top left until it covers the \
                                 bottom-right cell. 0 is free and 1 is a wall.";
    const CELLS: &'static str = "[0, 1]";
    const PIECES: [(&'static str, &'static str); 2] =
        [("a", "The left or top cell."), ("b", "The right or bottom cell.")];
    const PIECES_FALL: bool = false;
    const EXAMPLE_BOARD: &'static str = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]";
    const EXAMPLE_MOVES: &'static str = "R B-CCW";
}
