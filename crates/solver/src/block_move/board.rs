//! The board, the robot and its moves.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::moves::move_enum;
use crate::{BoardError, Cell, Engine, Grid, GridBuilder, Puzzle};

pub const FREE: u8 = b'0';
pub const WALL: u8 = b'1';

/// Five times the original side. The longest trace of such a board is still a reply of 13 MB.
pub(super) const MAX_SIDE: usize = 500;

pub(super) const START: Robot = Robot { a: Cell::new(0, 0), b: Cell::new(0, 1) };

move_enum! {
    /// A slide, or a quarter turn about one of the robot's cells as seen on screen.
    RobotMove {
        /// Slide towards row 0.
        Up = "U",
        /// Slide away from row 0.
        Down = "D",
        /// Slide towards column 0.
        Left = "L",
        /// Slide away from column 0.
        Right = "R",
        /// Turn clockwise about the left or top cell.
        AClockwise = "A-CW",
        /// Turn counter-clockwise about the left or top cell.
        ACounterClockwise = "A-CCW",
        /// Turn clockwise about the right or bottom cell.
        BClockwise = "B-CW",
        /// Turn counter-clockwise about the right or bottom cell.
        BCounterClockwise = "B-CCW",
    }
}

/// The two cells that the robot covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Robot {
    /// The left or top cell.
    pub a: Cell,
    /// The right or bottom cell.
    pub b: Cell,
}

impl Robot {
    /// The robot on these two cells, which must be neighbours with the left or top one first.
    pub const fn new(a: Cell, b: Cell) -> Self {
        Self { a, b }
    }
}

/// A block-move board with room for the robot at its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockMove {
    pub(super) grid: Grid,
}

impl BlockMove {
    /// The board with these rows of 0 (free) and 1 (wall), as the original's `solution` is given it.
    ///
    /// ```
    /// # use gridjudge_solver::{BlockMove, Puzzle};
    /// let board = BlockMove::from_rows([[0, 0, 1], [0, 0, 0]])?;
    /// assert_eq!(board.solve(BlockMove::CAP).answer(), 2);
    /// assert_eq!(BlockMove::from_rows(vec![vec![0, 0], vec![0, 48]]).unwrap_err().col, Some(1));
    /// # Ok::<(), gridjudge_solver::BoardError>(())
    /// ```
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Self, BoardError> {
        let mut grid = GridBuilder::new(Self::FORMAT);
        for row in rows {
            row.as_ref().iter().try_for_each(|&cell| grid.push_number(cell.into()))?;
            grid.end_row()?;
        }
        Self::from_grid(grid.finish()?)
    }
}

/// Reads board text, as [`Puzzle::parse`] does.
///
/// ```
/// # use gridjudge_solver::BlockMove;
/// let board: BlockMove = "000\n010".parse()?;
/// assert_eq!(board.to_string(), "2 3\n0 0 0\n0 1 0\n");
/// # Ok::<(), gridjudge_solver::BoardError>(())
/// ```
impl FromStr for BlockMove {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text)
    }
}

/// Writes the board as an input file.
impl fmt::Display for BlockMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}
