//! The box, the candies and the tilts.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::moves::move_enum;
use crate::{BoardError, Cell, Grid, Puzzle};

pub const WALL: u8 = b'#';
pub const FREE: u8 = b'.';
pub const EXIT: u8 = b'O';
pub const RED: u8 = b'R';
pub const BLUE: u8 = b'B';

/// Positions grow with the fourth power of the side: a million here, searched in milliseconds.
pub(super) const MAX_SIDE: usize = 32;

move_enum! {
    /// A tilt of the box.
    Tilt {
        /// Towards row 0.
        Up = "U",
        /// Away from row 0.
        Down = "D",
        /// Towards column 0.
        Left = "L",
        /// Away from column 0.
        Right = "R",
    }
}

/// Where the candies are. One that has fallen out is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct CandyPosition {
    /// The candy that must fall out.
    pub red: Option<Cell>,
    /// The candy that must stay in.
    pub blue: Option<Cell>,
}

impl CandyPosition {
    /// The position with the candies on these cells.
    pub const fn new(red: Option<Cell>, blue: Option<Cell>) -> Self {
        Self { red, blue }
    }
}

/// A two-candies board with exactly one exit, one red candy and one blue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candies {
    pub(super) grid: Grid,
    pub(super) exit: Cell,
    pub(super) red: Cell,
    pub(super) blue: Cell,
}

/// Reads board text, as [`Puzzle::parse`] does.
///
/// ```
/// # use gridjudge_solver::Candies;
/// let board: Candies = "#####\n#BOR#\n#####".parse()?;
/// assert_eq!(board.to_string(), "3 5\n#####\n#BOR#\n#####\n");
/// # Ok::<(), gridjudge_solver::BoardError>(())
/// ```
impl FromStr for Candies {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text)
    }
}

/// Writes the board as an input file.
impl fmt::Display for Candies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}
