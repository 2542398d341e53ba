//! What every puzzle offers, so that judging, routes and commands are written once.

use std::fmt::{self, Debug};
use std::hash::Hash;
use std::ops::RangeInclusive;

use gridjudge_words::{Language, Message, Worded, causes};
use serde::Serialize;

use super::sealed::Sealed;
use super::{BoardError, Cap, Cell, Format, Grid, Move, Search, Solution, Stop, Stopped, text};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blocked {
    /// Part of the piece would leave the grid.
    OffGrid,
    /// The piece would end on this wall.
    Wall(Cell),
    /// A turn would pass through this wall.
    SweptWall(Cell),
    /// The game is already won or lost.
    GameOver,
}

causes! {
    enum Obstacle {
        OffGrid = "move-off-grid",
        Wall { cell: Cell } = "move-wall",
        SweptWall { cell: Cell } = "move-swept-wall",
        GameOver = "move-game-over",
    }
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

impl Worded for Blocked {
    fn message(&self) -> Message {
        Message::from(match *self {
            Self::OffGrid => Obstacle::OffGrid,
            Self::Wall(cell) => Obstacle::Wall { cell },
            Self::SweptWall(cell) => Obstacle::SweptWall { cell },
            Self::GameOver => Obstacle::GameOver,
        })
    }
}

impl fmt::Display for Blocked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message())
    }
}

impl std::error::Error for Blocked {}

/// A way in which a board falls outside the original problem's constraints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// A stable name, such as `open_border`.
    pub code: &'static str,
    /// What the code means, in words.
    pub message: &'static str,
}

/// The warning with this code, in a language.
pub fn warning<P: Puzzle>(code: &'static str, language: Language) -> Warning {
    Warning { code, message: crate::WORDS.fixed(language, &format!("{}.{code}", P::NAME)) }
}

/// A validated board, with its puzzle's rules. Sealed.
///
/// A position belongs to the board that gave it; another board may panic on it.
///
/// ```
/// # use gridjudge_solver::{BlockMove, Blocked, Cell, Puzzle, RobotMove};
///
/// let board = BlockMove::parse("[[0, 0, 1], [0, 0, 0]]")?;
/// assert_eq!((board.rows(), board.cols()), (2, 3));
/// assert_eq!(board.cell(Cell::new(0, 2)), Some('1'));
/// assert_eq!(board.step(board.start(), RobotMove::Right), Err(Blocked::Wall(Cell::new(0, 2))));
/// # Ok::<(), gridjudge_solver::BoardError>(())
/// ```
pub trait Puzzle: Engine<<Self as Puzzle>::Position> + Clone + Debug + Send + Sync + 'static {
    /// Where the pieces are.
    type Position: Copy + Eq + Hash + Debug + Serialize + Send + Sync;
    /// What a player can do.
    type Move: Move;

    /// The puzzle's name in routes and commands.
    const NAME: &'static str;
    /// The cap of the original problem.
    const CAP: Cap;

    /// Reads board text: an input file, bare rows, or a list or a string from a program.
    fn parse(text: &str) -> Result<Self, BoardError> {
        text::read(text)
    }

    /// The board as an input file.
    fn text(&self) -> String {
        self.grid().text(Self::FORMAT)
    }

    /// How many rows the board has.
    fn rows(&self) -> usize {
        self.grid().rows()
    }

    /// How many columns the board has.
    fn cols(&self) -> usize {
        self.grid().cols()
    }

    /// A cell as the input file writes it, or `None` outside the board.
    fn cell(&self, cell: Cell) -> Option<char> {
        let grid = self.grid();
        grid.offset(cell, (0, 0)).map(|cell| grid.cells()[grid.index(cell)].into())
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
    fn warnings(&self, solvable: bool) -> Vec<Warning> {
        self.oddities(solvable).map(|code| warning::<Self>(code, Language::English)).collect()
    }
}

/// What the rest of the crate needs of a puzzle, and its users do not.
pub trait Engine<Position: Copy>: Sealed + Sized {
    const FORMAT: &'static Format;
    /// The sides that the original problem allows.
    const ORIGINAL_SIDES: RangeInclusive<usize>;
    /// Every code that [`Engine::oddities`] may give.
    const WARNINGS: &'static [&'static str];

    fn from_grid(grid: Grid) -> Result<Self, BoardError>;

    fn grid(&self) -> &Grid;

    /// The cell at which a game is won or lost.
    fn goal(&self) -> Cell;

    /// How the board lacks the shape that all the original's boards have, if it does.
    fn odd_shape(&self) -> Option<Message>;

    /// The codes of the warnings that hold.
    fn oddities(&self, solvable: bool) -> impl Iterator<Item = &'static str>;

    /// The fewest moves to a win from each position.
    fn distances(&self, positions: &[Position], stop: &Stop) -> Result<Vec<Option<usize>>, Stopped>;

    /// An upper bound on the positions of this board, and so on the cost of a search.
    fn position_count(&self) -> usize;

    /// A number below [`Engine::position_count`] for each position at which the game goes on.
    fn position_index(&self, position: Position) -> usize;

    /// An upper bound on the cost of replaying one move, in the same units.
    fn move_cost(&self) -> usize;

    /// The position, as a clause.
    fn describe(&self, position: Position) -> Message;

    /// Why the game is lost by the `chosen` move, for a puzzle in which it can be.
    fn describe_loss(&self, chosen: Message) -> Message {
        chosen
    }

    fn has_original_size(&self) -> bool {
        [self.grid().rows(), self.grid().cols()].iter().all(|side| Self::ORIGINAL_SIDES.contains(side))
    }
}
