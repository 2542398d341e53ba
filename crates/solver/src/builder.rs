//! The builder through which every form of board passes.

use std::fmt;

use super::counts::Count;
use super::digits::gather_digits;
use super::error::{BoardError, BoardFault};
use super::grid::{Format, Grid};
use super::text::Size;

/// Collects cells row by row, refusing unknown cells, ragged rows and excess as they come.
pub struct GridBuilder {
    format: &'static Format,
    cells: Vec<u8>,
    rows: usize,
    cols: usize,
    row_start: usize,
    size: Option<Size>,
}

impl GridBuilder {
    pub fn new(format: &'static Format) -> Self {
        Self { format, cells: Vec::with_capacity(128), rows: 0, cols: 0, row_start: 0, size: None }
    }

    pub(crate) fn format(&self) -> &'static Format {
        self.format
    }

    /// Holds the board to a size line, if nothing came before it and `parse` finds one.
    #[inline]
    pub(crate) fn take_size(&mut self, parse: impl FnOnce(&Format) -> Option<Size>) -> bool {
        if self.rows > 0 || self.size.is_some() {
            return false;
        }
        self.size = parse(self.format);
        self.size.is_some()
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

    /// Adds a cell that was given as a number.
    #[inline]
    pub fn push_number(&mut self, number: u64) -> Result<(), BoardError> {
        if number < 10 { self.push(char::from(b'0' + number as u8)) } else { Err(self.unknown(number)) }
    }

    /// Takes `written` whole if it is nothing but cells that fit the row; otherwise takes nothing.
    #[inline]
    pub(crate) fn push_all(&mut self, written: &[u8]) -> bool {
        let start = self.cells.len();
        if self.width() + written.len() > self.format.max_side {
            return false;
        }
        self.cells.extend(written.iter().map(|&byte| self.format.symbols[usize::from(byte)]));
        let all_known = !self.cells[start..].contains(&0);
        if !all_known {
            self.cells.truncate(start);
        }
        all_known
    }

    /// Takes a whole row if it is nothing but 0 and 1 with one of `gaps` between them; otherwise takes nothing.
    #[inline]
    pub(crate) fn push_digits(&mut self, row: &str, gaps: &[&str]) -> bool {
        let could_fit = self.format.numeric && row.len() < 5 * self.format.max_side;
        let fits =
            could_fit && gather_digits(row.as_bytes(), gaps, &mut self.cells) && self.width() <= self.format.max_side;
        if !fits {
            self.cells.truncate(self.row_start);
        }
        fits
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
        if let Some(size) = self.size {
            size.check(self.rows, self.cols, self.format)?;
        }
        // Room was made for a square, which a batch of wide, flat boards must not keep.
        self.cells.shrink_to(self.cells.len() + 128);
        Ok(Grid::new(self.cols, self.cells))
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
