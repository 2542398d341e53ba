//! Block move: slide and turn a two-cell robot to the bottom-right corner.

mod astar;
mod board;
mod field;
mod flood;
mod rules;
pub mod search;
mod sweep;

use std::ops::RangeInclusive;

use gridjudge_words::{Message, causes};

use super::sealed::Sealed;
use super::{Blocked, BoardError, BoardFault, Cap, Cell, Engine, Format, Grid, Puzzle, Search, State, Stop, Stopped};
pub use board::{BlockMove, Robot, RobotMove};
pub use board::{FREE, WALL};
use board::{MAX_SIDE, START};
use field::Field;
pub use rules::{Attempt, attempt};

causes! {
    enum Words {
        Cells = "block-move-cells",
        NotSquare = "block-move-not-square",
        OneColumn = "block-move-one-column",
        BlockedStart = "block-move-blocked-start",
        HeaderOrRow = "block-move-header-or-row",
        Position { a: Cell, b: Cell } = "block-move-position",
    }
}

impl Sealed for BlockMove {}

impl Puzzle for BlockMove {
    type Position = Robot;
    type Move = RobotMove;

    const NAME: &'static str = "block-move";
    const CAP: Cap = Cap::Unlimited;

    fn start(&self) -> Robot {
        START
    }

    fn state(&self, robot: Robot) -> State {
        // Nothing lies right of or below the corner, so only B can be on it.
        if robot.b == self.goal() { State::Won } else { State::Playing }
    }

    #[inline]
    fn step(&self, robot: Robot, chosen: RobotMove) -> Result<Robot, Blocked> {
        if self.state(robot) == State::Won {
            return Err(Blocked::GameOver);
        }
        let attempt = attempt(self, robot, chosen)?;
        match attempt.swept {
            Some(corner) if self.is_wall(corner) => Err(Blocked::SweptWall(corner)),
            _ => Ok(attempt.robot),
        }
    }

    fn search(&self, from: Robot, stop: &Stop) -> Result<Search<RobotMove>, Stopped> {
        Ok(search::shortest(self, from, stop)?.0)
    }
}

impl Engine<Robot> for BlockMove {
    const FORMAT: &'static Format = &Format {
        symbols: Format::symbols(&[FREE, WALL]),
        max_side: MAX_SIDE,
        numeric: true,
        advice: |_| Words::Cells.into(),
        header_as_row: Some(|| Words::HeaderOrRow.into()),
    };
    const ORIGINAL_SIDES: RangeInclusive<usize> = 5..=100;
    const WARNINGS: &'static [&'static str] = &["size_outside_original", "not_square", "unsolvable_in_original"];

    fn from_grid(grid: Grid) -> Result<Self, BoardError> {
        if grid.cols() < 2 {
            return Err(BoardFault::own(Words::OneColumn).error());
        }
        let board = Self { grid };
        match [START.a, START.b].into_iter().find(|&cell| board.is_wall(cell)) {
            Some(cell) => Err(BoardFault::own(Words::BlockedStart).at(cell.row, cell.col)),
            None => Ok(board),
        }
    }

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn goal(&self) -> Cell {
        Cell { row: self.grid.rows() as u16 - 1, col: self.grid.cols() as u16 - 1 }
    }

    fn odd_shape(&self) -> Option<Message> {
        (self.grid.rows() != self.grid.cols()).then(|| Words::NotSquare.into())
    }

    fn oddities(&self, solvable: bool) -> impl Iterator<Item = &'static str> {
        let holds = [!self.has_original_size(), self.grid.rows() != self.grid.cols(), !solvable];
        Self::WARNINGS.iter().zip(holds).filter_map(|(&code, holds)| holds.then_some(code))
    }

    fn distances(&self, robots: &[Robot], stop: &Stop) -> Result<Vec<Option<usize>>, Stopped> {
        let field = Field::new(self);
        let wanted: Vec<_> = robots.iter().map(|&robot| field.slot(robot)).collect();
        flood::distances(&field, &wanted, stop)
    }

    fn position_count(&self) -> usize {
        2 * self.grid.cells().len()
    }

    fn position_index(&self, robot: Robot) -> usize {
        2 * self.grid.index(robot.b) + usize::from(robot.is_vertical())
    }

    fn move_cost(&self) -> usize {
        1
    }

    fn describe(&self, Robot { a, b }: Robot) -> Message {
        Words::Position { a, b }.into()
    }
}
