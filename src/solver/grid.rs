//! A rectangle of cells, and the builder through which every form of board passes.

use std::fmt;

use serde::Serialize;

use super::counts::Count;
use super::error::{BoardError, BoardFault};
use crate::words::{Message, Worded};

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Cell {
    /// From the top.
    pub row: u16,
    /// From the left.
    pub col: u16,
}

impl Cell {
    /// The cell at this row and column. Numbers past any board's size give a cell that is on no board.
    pub const fn new(row: usize, col: usize) -> Self {
        const fn clamped(index: usize) -> u16 {
            if index > u16::MAX as usize { u16::MAX } else { index as u16 }
        }
        Self { row: clamped(row), col: clamped(col) }
    }
}

impl Worded for Cell {
    fn message(&self) -> Message {
        Message::new("cell").with("row", &self.row).with("col", &self.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message())
    }
}

/// How one puzzle's boards are written.
#[derive(Debug)]
pub struct Format {
    /// The cell that each byte stands for, or 0.
    pub(crate) symbols: [u8; 256],
    pub max_side: usize,
    /// Cells are spaced digits (numbers in JSON), and a square's header is one number.
    pub numeric: bool,
    /// Marks that people type for a cell by mistake.
    pub(crate) look_alikes: &'static str,
    /// What to tell someone who wrote this character as a cell.
    pub(crate) advice: fn(char) -> Message,
    /// Why a first line that fails as a header is no row either, if a header can be made of cells.
    pub(crate) header_as_row: Option<fn() -> Message>,
}

impl Format {
    /// The table of `symbols` for these cells, in either case.
    pub(crate) const fn symbols(cells: &[u8]) -> [u8; 256] {
        let mut symbols = [0; 256];
        let mut index = 0;
        while index < cells.len() {
            symbols[cells[index] as usize] = cells[index];
            symbols[cells[index].to_ascii_lowercase() as usize] = cells[index];
            index += 1;
        }
        symbols
    }

    #[inline]
    pub(crate) fn symbol(&self, written: char) -> Option<u8> {
        self.symbols.get(written as usize).copied().filter(|&symbol| symbol != 0)
    }
}

/// A rectangle of known symbols that no puzzle has checked yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
}

impl Grid {
    pub(crate) fn from_fn(rows: usize, cols: usize, mut symbol: impl FnMut(usize, usize) -> u8) -> Self {
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            cells.extend((0..cols).map(|col| symbol(row, col)));
        }
        Self { rows, cols, cells }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [u8] {
        &mut self.cells
    }

    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks_exact(self.cols)
    }

    pub(crate) fn at(&self, row: usize, col: usize) -> u8 {
        self.cells[row * self.cols + col]
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.cols + usize::from(cell.col)
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// The cell so many rows down and columns right of `cell`, if the grid has it.
    pub(crate) fn offset(&self, cell: Cell, (down, right): (i16, i16)) -> Option<Cell> {
        let row = cell.row.checked_add_signed(down)?;
        let col = cell.col.checked_add_signed(right)?;
        (usize::from(row) < self.rows && usize::from(col) < self.cols).then_some(Cell { row, col })
    }

    /// The board as an input file.
    pub(crate) fn text(&self, format: &Format) -> String {
        let mut text = if format.numeric && self.rows == self.cols {
            format!("{}\n", self.rows)
        } else {
            format!("{} {}\n", self.rows, self.cols)
        };
        for line in self.lines() {
            for (col, &symbol) in line.iter().enumerate() {
                if format.numeric && col > 0 {
                    text.push(' ');
                }
                text.push(symbol.into());
            }
            text.push('\n');
        }
        text
    }
}

/// Collects cells row by row, refusing unknown cells, ragged rows and excess as they come.
pub struct GridBuilder {
    format: &'static Format,
    cells: Vec<u8>,
    rows: usize,
    cols: usize,
    row_start: usize,
}

impl GridBuilder {
    pub fn new(format: &'static Format) -> Self {
        Self { format, cells: Vec::with_capacity(128), rows: 0, cols: 0, row_start: 0 }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width of the finished rows.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// How many cells the unfinished row has.
    #[inline]
    pub(crate) fn width(&self) -> usize {
        self.cells.len() - self.row_start
    }

    #[inline]
    pub fn push(&mut self, written: char) -> Result<(), BoardError> {
        match self.format.symbol(written) {
            Some(symbol) if self.width() < self.format.max_side => {
                self.cells.push(symbol);
                Ok(())
            }
            Some(_) => Err(BoardFault::TooManyCols { limit: self.format.max_side }.error()),
            None => Err(self.unknown_char(written)),
        }
    }

    /// Takes `written` whole if it is nothing but cells that fit the row; otherwise takes nothing.
    #[inline]
    pub(crate) fn push_all(&mut self, written: impl ExactSizeIterator<Item = u8>) -> bool {
        let start = self.cells.len();
        if self.width() + written.len() > self.format.max_side {
            return false;
        }
        let symbols = &self.format.symbols;
        let mut all_known = true;
        self.cells.extend(written.map(|byte| {
            let symbol = symbols[usize::from(byte)];
            all_known &= symbol != 0;
            symbol
        }));
        if !all_known {
            self.cells.truncate(start);
        }
        all_known
    }

    pub fn end_row(&mut self) -> Result<(), BoardError> {
        let width = self.width();
        if width == 0 {
            return Err(BoardFault::EmptyRow.in_row(self.rows));
        }
        if self.rows == 0 {
            self.cols = width;
            self.cells.reserve(width * (width - 1));
        } else if width != self.cols {
            return Err(
                BoardFault::Ragged { row: self.rows, width: Count::cells(width), cols: self.cols }.in_row(self.rows)
            );
        }
        if self.rows == self.format.max_side {
            return Err(BoardFault::TooManyRows { limit: self.format.max_side }.error());
        }
        self.rows += 1;
        self.row_start = self.cells.len();
        Ok(())
    }

    pub fn finish(mut self) -> Result<Grid, BoardError> {
        if self.rows == 0 {
            return Err(BoardFault::Empty.error());
        }
        // Room was made for a square, which a batch of wide, flat boards must not keep.
        self.cells.shrink_to(self.cells.len() + 128);
        Ok(Grid { rows: self.rows, cols: self.cols, cells: self.cells })
    }

    /// An error about the cell that would come next.
    #[cold]
    pub(crate) fn fault(&self, fault: BoardFault) -> BoardError {
        fault.at(self.rows, self.width())
    }

    /// The error for something other than one character in a cell's place.
    #[cold]
    pub fn unknown(&self, shown: impl fmt::Display) -> BoardError {
        self.fault(BoardFault::UnknownCell { shown: shown.to_string(), advice: (self.format.advice)(' ') })
    }

    #[cold]
    fn unknown_char(&self, written: char) -> BoardError {
        // Look-alikes such as a full-width '#' are told apart only by their code point.
        let code_point = if written.is_ascii() { String::new() } else { format!(" (U+{:04X})", u32::from(written)) };
        let shown = format!("'{}'{code_point}", written.escape_debug());
        self.fault(BoardFault::UnknownCell { shown, advice: (self.format.advice)(written) })
    }
}
