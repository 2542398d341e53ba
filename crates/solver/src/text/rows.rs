//! Collecting one board's rows, from lines or from a list.

use gridjudge_words::Message;

use super::lines::{Lines, before, first_line, is_separator, whole_line_in};
use super::refusal::Refusal;
use super::row::{Row, Spacing};
use super::size::Size;
use crate::{BoardError, BoardFault, Count, Format, GridBuilder, Puzzle};

/// A board that was read, and what remains to be known of it.
pub struct Found<'a, P> {
    pub board: P,
    /// Whether a size line shows that no row is lost.
    pub is_sized: bool,
    pub doubt: Option<Doubt<'a>>,
}

/// What was passed over, and could have been a part of the board.
#[derive(Clone, Copy)]
pub enum Doubt<'a> {
    Line(&'a str),
    Cell { row: usize, col: usize, at: &'a str },
}

impl<'a> Doubt<'a> {
    pub fn refusal(self, shape: Message) -> Refusal<'a> {
        match self {
            Self::Line(line) => Refusal::new(BoardFault::OddShape { shape }, line),
            Self::Cell { row, col, at } => Refusal { error: BoardFault::MissingCell.at(row, col), at: Some(at) },
        }
    }
}

pub struct Rows<'a> {
    format: &'static Format,
    pub grid: GridBuilder,
    read: Vec<Row<'a>>,
    /// The first line's spacing, and the number of empty cells on its left.
    layout: Option<(Spacing<'a>, usize)>,
    pub size: Option<(Size, &'a str)>,
    pub doubt: Option<Doubt<'a>>,
}

impl<'a> Rows<'a> {
    pub fn new(format: &'static Format) -> Self {
        Self {
            format,
            grid: GridBuilder::new(format),
            read: Vec::with_capacity(16),
            layout: None,
            size: None,
            doubt: None,
        }
    }

    pub fn push(&mut self, row: Row<'a>) -> Result<(), Refusal<'a>> {
        let spacing = row.push_to(&mut self.grid)?;
        if let Row::Marks(line) = row {
            self.check_layout(line, spacing)?;
        }
        self.read.push(row);
        Ok(())
    }

    /// Holds a line to the separator of the first one, and notes where a cell may have been left empty.
    #[inline]
    fn check_layout(&mut self, line: &'a str, spacing: Spacing<'a>) -> Result<(), Refusal<'a>> {
        let row = self.read.len();
        let delimiter = spacing.separator.filter(|&separator| separator != b' ');
        let empty_cells = |edge: &str| edge.bytes().filter(|&byte| Some(byte) == delimiter).count();
        let margin = empty_cells(before(line, line.trim_start_matches(is_separator)));
        let right_edge = &line[line.trim_end_matches(is_separator).len()..];
        let (first, first_margin) = *self.layout.get_or_insert((spacing, margin));
        if !first.allows(spacing.separator) {
            return Err(Refusal { error: BoardFault::MixedSeparators.in_row(row), at: Some(line) });
        }
        if margin != first_margin {
            let (row, at) = if margin > first_margin { (row, line) } else { (0, self.read[0].text()) };
            return Err(Refusal { error: BoardFault::MissingCell.at(row, 0_u8), at: Some(at) });
        }
        let hole = match spacing.uneven {
            None if margin > 0 => Some((0, line)),
            None if empty_cells(right_edge) > 0 => Some((self.grid.cols(), right_edge)),
            uneven => uneven,
        };
        self.doubt = self.doubt.or(hole.map(|(col, at)| Doubt::Cell { row, col, at }));
        Ok(())
    }

    pub fn finish<P: Puzzle>(self) -> Result<Found<'a, P>, Refusal<'a>> {
        if let Some((size, line)) = self.size {
            let checked = size.check(self.grid.rows(), self.grid.cols(), self.format);
            checked.map_err(|error| Refusal { error, at: Some(line) })?;
        }
        let place = |error: BoardError| {
            let row = error.row.and_then(|row| self.read.get(row));
            let cell = row.zip(error.col).and_then(|(row, col)| row.cells(self.format).nth(col));
            Refusal { at: cell.map(|written| written.cell), error }
        };
        let board = self.grid.finish().and_then(P::from_grid).map_err(place)?;
        Ok(Found { board, is_sized: self.size.is_some(), doubt: self.doubt })
    }

    /// Reads the rows that a size line promises, and leaves `lines` at the notes below them.
    pub fn below_size(
        size: Size,
        heading: &'a str,
        lines: &mut Lines<'a>,
        format: &'static Format,
    ) -> Result<Self, Refusal<'a>> {
        let mut rows = Self { size: Some((size, heading)), ..Self::new(format) };
        let is_a_row = |line| Row::Marks(line).width(format) == size.cols;
        while size.cols.is_some() && rows.grid.rows() < size.rows {
            let Some(line) = lines.next() else { break };
            match rows.push(Row::Marks(line)) {
                Ok(()) => {}
                Err(refusal) if rows.may_be_meant(line) => return Err(refusal),
                Err(_) if lines.any(is_a_row) => return Err(Refusal::new(BoardFault::TextAmongRows, line)),
                // The notes have begun, and `finish` will say that rows are missing.
                Err(_) => break,
            }
        }
        match lines.peek().filter(|&line| size.is(rows.grid.rows(), rows.grid.cols()) && is_a_row(line)) {
            Some(extra) => Err(Refusal::new(BoardFault::ExtraRow { rows: Count::rows(size.rows) }, extra)),
            None => Ok(rows),
        }
    }

    /// Reads rows alone, to the end of `lines` or, if a blank line `parts_boards`, to the next such line.
    pub fn alone(lines: &mut Lines<'a>, parts_boards: bool, format: &'static Format) -> Result<Self, Refusal<'a>> {
        let mut rows = Self::new(format);
        let mut is_double_spaced = false;
        loop {
            let above = lines.rest;
            let next = lines.next();
            let gap = next.map_or(above, |line| before(above, line));
            let is_inside = next.is_some() && !rows.read.is_empty();
            let blank_line = whole_line_in(gap).filter(|_| is_inside);
            if parts_boards && blank_line.is_some() {
                lines.rest = above;
                return Ok(rows);
            }
            match rows.empty_cells_in(gap) {
                // No shape would show that a box of candies has lost a row from its middle.
                Some(empty) if is_inside => return Err(Refusal::new(BoardFault::EmptyRow, empty)),
                empty => rows.doubt = rows.doubt.or(empty.or(blank_line).map(Doubt::Line)),
            }
            let Some(line) = next else { return Ok(rows) };
            is_double_spaced |= rows.read.len() == 1 && blank_line.is_some();
            let follows_a_square = blank_line.is_some() && !is_double_spaced && rows.grid.rows() == rows.grid.cols();
            match rows.push(Row::Marks(line)) {
                Ok(()) if follows_a_square && format.numeric => {
                    return Err(Refusal::new(BoardFault::SecondBoard, line));
                }
                Ok(()) => {}
                Err(refusal) if rows.may_be_meant(line) => return Err(refusal),
                Err(_) => return Err(Refusal::new(BoardFault::TextAmongRows, line)),
            }
        }
    }

    /// Whether a line that could not be read is a row with a slip in it, and not words.
    fn may_be_meant(&self, line: &str) -> bool {
        let row = Row::Marks(line);
        row.is_mostly_cells(self.format) || row.cells(self.format).count() == self.grid.cols()
    }

    /// A spreadsheet's row of empty cells, in the `gap` between two lines.
    #[inline]
    fn empty_cells_in(&self, gap: &'a str) -> Option<&'a str> {
        let has_tabs = self.layout.is_some_and(|(first, _)| first.separator == Some(b'\t'));
        let at = gap.bytes().position(|byte| byte == b',' || byte == b';' || has_tabs && byte == b'\t');
        at.map(|at| first_line(&gap[at..]))
    }
}
