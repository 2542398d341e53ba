//! What every puzzle offers, so that judging, routes and commands are written once.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use serde::Serialize;

use super::{BoardError, Cap, Cell, Format, Grid, Solution, Stop, Stopped, text};

pub(super) mod sealed {
    pub trait Sealed {}
}

/// One of a puzzle's moves. Sealed.
pub trait Move: sealed::Sealed + Copy + Eq + Debug + Display + Serialize + Send + Sync + 'static {
    /// Every move, in the order of the rules.
    const ALL: &'static [Self];

    /// The move as it is written, such as `L` or `A-CW`.
    fn name(self) -> &'static str;
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum State {
    /// More moves may be made.
    Playing,
    /// The goal is reached.
    Won,
    /// The game ended without a win.
    Lost,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Blocked {
    /// Part of the piece would leave the grid.
    #[error("would leave the grid")]
    OffGrid,
    /// The piece would end on this wall.
    #[error("would land on the wall at {0}")]
    Wall(Cell),
    /// A turn would pass through this wall.
    #[error("would sweep through the wall at {0}")]
    SweptWall(Cell),
    /// The game is already won or lost.
    #[error("comes after the end of the game")]
    GameOver,
}

impl Blocked {
    /// The wall in the way, if a wall is the cause.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Wall(cell) | Self::SweptWall(cell) => Some(cell),
            Self::OffGrid | Self::GameOver => None,
        }
    }
}

/// A way in which a board falls outside the original problem's constraints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// A stable name, such as `open_border`.
    pub code: &'static str,
    /// The same in words.
    pub message: &'static str,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Search<M> {
    /// A shortest winning sequence, if there is any.
    pub moves: Option<Vec<M>>,
    /// How many positions were expanded.
    pub states: usize,
}

/// A validated board, with its puzzle's rules. Sealed.
///
/// A position belongs to the board that gave it; another board may panic on it.
pub trait Puzzle: sealed::Sealed + Clone + Debug + Send + Sync + Sized + 'static {
    /// Where the pieces are.
    type Position: Copy + Eq + Hash + Debug + Serialize + Send + Sync;
    /// What a player can do.
    type Move: Move;

    /// The puzzle's name in routes and commands.
    const NAME: &'static str;
    /// The cap of the original problem.
    const CAP: Cap;
    #[doc(hidden)]
    const FORMAT: &'static Format;
    /// The sides that the original problem allows.
    #[doc(hidden)]
    const ORIGINAL_SIDES: std::ops::RangeInclusive<usize>;

    /// Reads board text: an input file, bare rows, or a literal pasted from code.
    fn parse(text: &str) -> Result<Self, BoardError> {
        Self::from_grid(text::read(text, Self::FORMAT)?)
    }

    /// The board as an input file.
    fn text(&self) -> String {
        self.grid().text(Self::FORMAT)
    }

    /// The position before any move.
    fn start(&self) -> Self::Position;

    /// Whether the game goes on at `position`.
    fn state(&self, position: Self::Position) -> State;

    /// The position after one move.
    fn step(&self, position: Self::Position, chosen: Self::Move) -> Result<Self::Position, Blocked>;

    /// Finds a shortest win from `from`, of any length. The same call finds the same moves.
    fn search(&self, from: Self::Position, stop: &Stop) -> Result<Search<Self::Move>, Stopped>;

    /// Solves the board from its start.
    fn solve(&self, cap: Cap) -> Solution<Self::Move> {
        self.solve_until(cap, &Stop::default()).expect("the default stop never fires")
    }

    /// Solves the board from its start, unless `stop` fires first.
    fn solve_until(&self, cap: Cap, stop: &Stop) -> Result<Solution<Self::Move>, Stopped> {
        Ok(Solution::new(self.search(self.start(), stop)?, cap))
    }

    /// The start, then the position after each move, as far as the moves are legal.
    fn trace(&self, moves: &[Self::Move]) -> impl Iterator<Item = Self::Position> {
        let mut moves = moves.iter();
        std::iter::successors(Some(self.start()), move |&position| self.step(position, *moves.next()?).ok())
    }

    /// How the board falls outside the original constraints, given whether it can be won at all.
    fn warnings(&self, solvable: bool) -> Vec<Warning>;

    #[doc(hidden)]
    fn from_grid(grid: Grid) -> Result<Self, BoardError>;

    #[doc(hidden)]
    fn grid(&self) -> &Grid;

    /// The fewest moves to a win from each position.
    #[doc(hidden)]
    fn distances(&self, positions: &[Self::Position], stop: &Stop) -> Result<Vec<Option<usize>>, Stopped> {
        positions.iter().map(|&from| Ok(self.search(from, stop)?.moves.map(|moves| moves.len()))).collect()
    }

    /// An upper bound on the positions of this board, and so on the cost of a search.
    #[doc(hidden)]
    fn position_count(&self) -> usize;

    /// A number below [`Puzzle::position_count`] for each position at which the game goes on.
    #[doc(hidden)]
    fn position_index(&self, position: Self::Position) -> usize;

    /// The position in words.
    #[doc(hidden)]
    fn describe(&self, position: Self::Position) -> String;

    /// The cell at which a game is won or lost.
    #[doc(hidden)]
    fn goal(&self) -> Cell;

    #[doc(hidden)]
    fn has_original_size(&self) -> bool {
        [self.grid().rows(), self.grid().cols()].iter().all(|side| Self::ORIGINAL_SIDES.contains(side))
    }
}

/// The warnings whose condition holds.
pub(super) fn warnings_among<const N: usize>(checks: [(bool, &'static str, &'static str); N]) -> Vec<Warning> {
    checks.into_iter().filter(|check| check.0).map(|(_, code, message)| Warning { code, message }).collect()
}
