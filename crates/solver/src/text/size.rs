//! The size line of an input file.

use super::lines::is_separator;
use crate::{BoardError, BoardFault, Count, Format};

/// What a line of one or two numbers promises. The first of them does not start with 0.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    /// One number stands for both sides only where the original's boards are square.
    pub cols: Option<usize>,
    /// How many cells the line has, if it could be a row instead.
    as_row: Option<usize>,
}

impl Size {
    pub fn parse(line: &str, format: &Format) -> Option<Self> {
        let numbers = line.trim_start_matches(is_separator);
        if !matches!(numbers.as_bytes(), [b'1'..=b'9', ..]) {
            return None;
        }
        let (rows, rest) = leading_number(numbers)?;
        let (cols, rest) = leading_number(rest).map_or((None, rest), |(cols, rest)| (Some(cols), rest));
        let digits = || numbers.bytes().filter(u8::is_ascii_digit);
        let as_row = || digits().try_fold(0, |width, digit| format.symbol(digit.into()).map(|_| width + 1));
        rest.is_empty().then(|| Self { rows, cols: cols.or(format.numeric.then_some(rows)), as_row: as_row() })
    }

    pub fn is(self, rows: usize, cols: usize) -> bool {
        (self.rows, self.cols) == (rows, Some(cols))
    }

    /// Refuses a board of any other size.
    pub fn check(self, found_rows: usize, found_cols: usize, format: &Format) -> Result<(), BoardError> {
        let cols = self.cols.ok_or_else(|| BoardFault::HeaderNeedsTwo.error())?;
        let (rows, cells) = (Count::rows(self.rows), Count::cells(cols));
        let fault = match format.header_as_row {
            _ if self.is(found_rows, found_cols) => return Ok(()),
            Some(why_not) if self.as_row == Some(found_cols) => return Err(BoardFault::own(why_not()).at(0_u8, 0_u8)),
            _ if found_cols != cols => BoardFault::OtherWidth { rows, cols: cells, found: Count::cells(found_cols) },
            _ if found_rows > self.rows => BoardFault::ExtraRow { rows },
            _ => BoardFault::FewerRows { rows, cols: cells, found: Count::rows(found_rows) },
        };
        Err(fault.error())
    }
}

/// The number that `text` starts with, and the text from the next word.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest.trim_start_matches(is_separator)))
}
