//! Positions as a learner's program holds them: two points, which may be anywhere, even where no piece can be.

use gridjudge_solver::{Cell, Puzzle};
use gridjudge_words::{Message, Worded};
use serde::Serialize;

/// A row and a column, counted from 0, on the board or off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Point {
    pub row: i64,
    pub col: i64,
}

impl Point {
    pub fn on(self, board: &impl Puzzle) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        board.cell(cell).map(|_| cell)
    }

    #[must_use]
    pub fn moved(self, (down, right): (i64, i64)) -> Self {
        Self { row: self.row + down, col: self.col + right }
    }

    /// The rows down and the columns right to `other`.
    pub fn way_to(self, other: Self) -> (i64, i64) {
        (other.row - self.row, other.col - self.col)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row.into(), col: cell.col.into() }
    }
}

impl Worded for Point {
    fn message(&self) -> Message {
        crate::WORDS.message("point").with("row", &self.row).with("col", &self.col)
    }
}

/// In the order of a position's fields. A piece that has fallen out is at the goal.
pub type Place = [Point; 2];

pub trait Pieces: Puzzle {
    /// The two points are the ends of one piece, which a program may hold in either order, or as one and a direction.
    const IS_ONE_PIECE: bool;
    /// Every position at which the game goes on is the start of some board.
    const STARTS_ANYWHERE: bool;
    /// A piece can leave the board.
    const CAN_FALL: bool;
    /// The fields of a position in JSON.
    const NAMES: [&str; 2];
    /// How a drawing shows each point.
    const MARKS: [char; 2];

    fn place(&self, position: Self::Position) -> Place;

    /// `None` where the pieces cannot be.
    fn position(&self, place: Place) -> Option<Self::Position>;

    /// A copy of the board with its pieces at `position`, if a game can start there.
    fn starting_at(&self, _position: Self::Position) -> Option<Self> {
        None
    }

    /// Whether these are the two ends of one piece, and are not neighbours.
    fn is_torn([a, b]: Place) -> bool {
        let (down, right) = a.way_to(b);
        Self::IS_ONE_PIECE && down.abs() + right.abs() != 1
    }

    /// Whether two pieces stayed on one line, and changed places along it.
    fn have_passed(from: Place, to: Place) -> bool {
        let [before, after] = [from, to].map(|[a, b]| a.way_to(b));
        let is_on_one_row = from[0].row == to[0].row && (before.0, after.0) == (0, 0);
        let is_on_one_col = from[0].col == to[0].col && (before.1, after.1) == (0, 0);
        !Self::IS_ONE_PIECE && (is_on_one_row || is_on_one_col) && before.0 * after.0 + before.1 * after.1 < 0
    }

    /// The move that a step looks like, whatever is in its way.
    fn meant(&self, from: Place, to: Place) -> Option<Self::Move>;

    /// The place, as a noun.
    fn name(&self, place: Place) -> Message;

    /// The move, as a noun.
    fn name_move(chosen: Self::Move) -> Message;

    /// What the names of these moves mean, if any needs explaining.
    fn legend(_moves: &[Self::Move]) -> Option<Message> {
        None
    }
}
