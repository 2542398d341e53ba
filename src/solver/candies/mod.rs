//! Two candies: tilt the box until red, and only red, falls out.

mod rules;
mod search;

use std::ops::RangeInclusive;

use serde::Serialize;

use super::moves::move_enum;
use super::puzzle::{sealed::Sealed, warnings_among};
use super::{Blocked, BoardError, Cap, Cell, Format, Grid, Puzzle, Search, State, Stop, Stopped, Warning};

pub(crate) const WALL: u8 = b'#';
pub(crate) const FREE: u8 = b'.';
pub(crate) const EXIT: u8 = b'O';
pub(crate) const RED: u8 = b'R';
pub(crate) const BLUE: u8 = b'B';

/// Positions grow with the fourth power of the side: a million here, searched in milliseconds.
const MAX_SIDE: usize = 32;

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

/// A two-candies board with exactly one exit, one red candy and one blue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candies {
    grid: Grid,
    exit: Cell,
    red: Cell,
    blue: Cell,
}

fn advice(written: char) -> &'static str {
    match written {
        '0' => "the exit is the letter O",
        '…' => "an editor has joined three dots into one character; type them again as `...`",
        _ => "cells are # (wall), . (free), O (exit), R (red) and B (blue)",
    }
}

#[inline]
fn only_cell(grid: &Grid, symbol: u8, name: &str) -> Result<Cell, BoardError> {
    let (cells, letter) = (grid.cells(), char::from(symbol));
    let Some(first) = cells.iter().position(|&cell| cell == symbol) else {
        return Err(BoardError::invalid(format!("the board has no {name}; mark one cell {letter}")));
    };
    let later = &cells[first + 1..];
    if later.contains(&symbol) {
        let second = first + 1 + later.iter().take_while(|&&cell| cell != symbol).count();
        let detail = format!(
            "a second {name} {letter}, after the one at {}; keep one, and send one board at a time",
            grid.cell(first)
        );
        return Err(BoardError::invalid(detail).at(grid.cell(second)));
    }
    Ok(grid.cell(first))
}

impl Candies {
    fn has_open_border(&self) -> bool {
        let last = self.grid.rows() - 1;
        self.grid.lines().enumerate().any(|(row, line)| {
            let whole = row == 0 || row == last;
            if whole { line.iter().any(|&cell| cell != WALL) } else { line[0] != WALL || line[line.len() - 1] != WALL }
        })
    }
}

impl Sealed for Candies {}

impl Puzzle for Candies {
    type Position = CandyPosition;
    type Move = Tilt;

    const NAME: &'static str = "candies";
    const CAP: Cap = Cap::AtMost(10);
    const FORMAT: &'static Format = &Format::new(&[WALL, FREE, EXIT, RED, BLUE], MAX_SIDE, advice);
    const ORIGINAL_SIDES: RangeInclusive<usize> = 3..=10;

    fn from_grid(grid: Grid) -> Result<Self, BoardError> {
        let exit = only_cell(&grid, EXIT, "exit")?;
        let red = only_cell(&grid, RED, "red candy")?;
        let blue = only_cell(&grid, BLUE, "blue candy")?;
        Ok(Self { grid, exit, red, blue })
    }

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn start(&self) -> CandyPosition {
        CandyPosition { red: Some(self.red), blue: Some(self.blue) }
    }

    fn goal(&self) -> Cell {
        self.exit
    }

    fn state(&self, position: CandyPosition) -> State {
        match (position.red, position.blue) {
            (_, None) => State::Lost,
            (None, Some(_)) => State::Won,
            (Some(_), Some(_)) => State::Playing,
        }
    }

    fn step(&self, position: CandyPosition, tilt: Tilt) -> Result<CandyPosition, Blocked> {
        let (red, blue) = position.red.zip(position.blue).ok_or(Blocked::GameOver)?;
        Ok(self.tilt(red, blue, tilt))
    }

    fn search(&self, from: CandyPosition, stop: &Stop) -> Result<Search<Tilt>, Stopped> {
        match from.red.zip(from.blue) {
            Some((red, blue)) => search::shortest(self, red, blue, stop),
            None => Ok(Search { moves: from.blue.map(|_| Vec::new()), states: 0 }),
        }
    }

    fn warnings(&self, _solvable: bool) -> Vec<Warning> {
        warnings_among([
            (!self.has_original_size(), "size_outside_original", "the original problem has sides of 3 to 10"),
            (
                self.has_open_border(),
                "open_border",
                "the original problem has walls all round; here the grid's edge acts as one",
            ),
        ])
    }

    fn position_count(&self) -> usize {
        self.grid.cells().len().pow(2)
    }

    fn position_index(&self, position: CandyPosition) -> usize {
        let index = |candy: Option<Cell>| self.grid.index(candy.unwrap_or(self.exit));
        index(position.red) * self.grid.cells().len() + index(position.blue)
    }

    fn describe(&self, position: CandyPosition) -> String {
        let place = |candy: Option<Cell>| candy.map_or_else(|| "out".to_owned(), |cell| format!("at {cell}"));
        format!("red is {} and blue is {}", place(position.red), place(position.blue))
    }
}
