//! Block move: slide and turn a two-cell robot to the bottom-right corner.

mod astar;
mod field;
mod flood;
mod rules;
pub mod search;
mod sweep;

use std::ops::RangeInclusive;

use serde::Serialize;

use super::moves::move_enum;
use super::puzzle::{sealed::Sealed, warnings_among};
use super::{Blocked, BoardError, Cap, Cell, Format, Grid, Puzzle, Search, State, Stop, Stopped, Warning};

pub(crate) const FREE: u8 = b'0';
pub(crate) const WALL: u8 = b'1';

/// Five times the original side. The longest trace of such a board is still a reply of 13 MB.
const MAX_SIDE: usize = 500;

const START: Robot = Robot { a: Cell::new(0, 0), b: Cell::new(0, 1) };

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

/// A block-move board with room for the robot at its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockMove {
    grid: Grid,
}

fn advice(_written: char) -> &'static str {
    "cells are 0 (free) and 1 (wall)"
}

impl Sealed for BlockMove {}

impl Puzzle for BlockMove {
    type Position = Robot;
    type Move = RobotMove;

    const NAME: &'static str = "block-move";
    const CAP: Cap = Cap::Unlimited;
    const FORMAT: &'static Format = &Format::new(&[FREE, WALL], MAX_SIDE, advice);
    const ORIGINAL_SIDES: RangeInclusive<usize> = 5..=100;

    fn from_grid(grid: Grid) -> Result<Self, BoardError> {
        if grid.cols() < 2 {
            return Err(BoardError::invalid("the board has one column, but the robot starts across two; add one"));
        }
        let board = Self { grid };
        match [START.a, START.b].into_iter().find(|&cell| board.is_wall(cell)) {
            Some(cell) => {
                let detail = "a wall is under the robot's start; the first two cells of the first row must be 0";
                Err(BoardError::invalid(detail).at(cell))
            }
            None => Ok(board),
        }
    }

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn start(&self) -> Robot {
        START
    }

    fn goal(&self) -> Cell {
        Cell::new(self.grid.rows() - 1, self.grid.cols() - 1)
    }

    fn state(&self, robot: Robot) -> State {
        // Nothing lies right of or below the corner, so only B can be on it.
        if robot.b == self.goal() { State::Won } else { State::Playing }
    }

    fn step(&self, robot: Robot, chosen: RobotMove) -> Result<Robot, Blocked> {
        if self.state(robot) == State::Won {
            return Err(Blocked::GameOver);
        }
        let attempt = self.attempt(robot, chosen)?;
        match attempt.swept {
            Some(corner) if self.is_wall(corner) => Err(Blocked::SweptWall(corner)),
            _ => Ok(attempt.robot),
        }
    }

    fn search(&self, from: Robot, stop: &Stop) -> Result<Search<RobotMove>, Stopped> {
        Ok(search::shortest(self, from, stop)?.0)
    }

    fn distances(&self, robots: &[Robot], stop: &Stop) -> Result<Vec<Option<usize>>, Stopped> {
        let field = field::Field::new(self);
        let wanted: Vec<_> = robots.iter().map(|&robot| field.slot(robot)).collect();
        flood::distances(&field, &wanted, stop)
    }

    fn warnings(&self, solvable: bool) -> Vec<Warning> {
        warnings_among([
            (!self.has_original_size(), "size_outside_original", "the original problem has sides of 5 to 100"),
            (self.grid.rows() != self.grid.cols(), "not_square", "the original problem has square boards"),
            (!solvable, "unsolvable_in_original", "the original problem promises a way to the goal"),
        ])
    }

    fn position_count(&self) -> usize {
        2 * self.grid.cells().len()
    }

    fn position_index(&self, robot: Robot) -> usize {
        2 * self.grid.index(robot.b) + usize::from(robot.is_vertical())
    }

    fn describe(&self, robot: Robot) -> String {
        format!("the robot is on {} and {}", robot.a, robot.b)
    }
}
