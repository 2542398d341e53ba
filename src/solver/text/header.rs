//! A board under a header line, which says where its rows end and notes begin.

use super::line::{Line, Lines, is_separator, push_row, width};
use super::literal;
use crate::solver::{BoardError, BoardFault, Count, Format, Grid, GridBuilder};

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub rows: usize,
    cols: Option<usize>,
    line: usize,
    text: &'a str,
}

impl<'a> Header<'a> {
    /// A header is one or two numbers, the first of which does not start with 0.
    pub fn parse(line: Line<'a>) -> Option<Self> {
        if !line.text.trim_start_matches(is_separator).starts_with(|mark| matches!(mark, '1'..='9')) {
            return None;
        }
        let number =
            |word: &str| word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(usize::MAX));
        let mut words = line.text.split(is_separator).filter(|word| !word.is_empty());
        let (first, second) = (words.next()?, words.next());
        let rows = number(first)?;
        let cols = match second {
            Some(word) => Some(number(word)?),
            None => None,
        };
        words.next().is_none().then_some(Self { rows, cols, line: line.number, text: line.text })
    }

    pub fn cols(self, format: &Format) -> Option<usize> {
        self.cols.or(format.numeric.then_some(self.rows))
    }

    pub fn read_rows(self, mut lines: Lines<'_>, format: &'static Format) -> Result<Grid, BoardError> {
        let Some(cols) = self.cols(format) else {
            return Err(BoardFault::HeaderNeedsTwo.on_line(self.line));
        };
        let mut grid = GridBuilder::new(format);
        while grid.rows() < self.rows {
            let Some(line) = lines.next() else { break };
            match push_row(&mut grid, line.text) {
                Ok(()) => {}
                Err(_) if grid.rows() > 0 && line.is_prose(format) => break,
                Err(error) => return Err(error.on_line(line.number)),
            }
        }
        if (grid.rows(), grid.cols()) != (self.rows, cols) {
            return Err(self.disagreement(&grid, cols, format).on_line(self.line));
        }
        self.check_notes(lines, cols, format)?;
        grid.finish()
    }

    fn disagreement(self, grid: &GridBuilder, cols: usize, format: &Format) -> BoardFault {
        match format.header_as_row {
            Some(why_not) if width(self.text, format) == Some(grid.cols()) => BoardFault::own(why_not()),
            _ => disagreement((self.rows, cols), (grid.rows(), grid.cols())),
        }
    }

    /// Lines below the last row are skipped unless they hold more board.
    fn check_notes(self, mut notes: Lines<'_>, cols: usize, format: &'static Format) -> Result<(), BoardError> {
        let second_board = |line| BoardFault::SecondBoard.on_line(line);
        let mut promised_width = None;
        let mut literal_tried = false;
        while let Some(line) = notes.next() {
            let width = width(line.text, format);
            if let Some((promised, start)) = promised_width
                && width == Some(promised)
            {
                return Err(second_board(start));
            }
            if width == Some(cols) {
                return Err(BoardFault::ExtraRow { rows: Count::rows(self.rows) }.on_line(line.number));
            }
            if !literal_tried && let Some(offset) = literal::find_opening(notes.text(), line.range()) {
                literal_tried = true;
                if literal::read(notes.text(), offset, format).is_ok_and(|(grid, _)| grid.cols() > 1) {
                    return Err(second_board(line.number));
                }
            }
            // A header or a row promises rows of one width. Single cells are answers or moves.
            let as_row = width.filter(|&width| width > 3);
            let as_header = Header::parse(line).and_then(|header| header.cols(format)).filter(|&cols| cols > 1);
            promised_width = as_row.or(as_header).map(|width| (width, line.number));
        }
        Ok(())
    }
}

/// Why rows of the size `found` are not those that a header `promised`.
pub fn disagreement(promised: (usize, usize), found: (usize, usize)) -> BoardFault {
    let (rows, cols) = (Count::rows(promised.0), Count::cells(promised.1));
    if found.1 != promised.1 {
        BoardFault::OtherWidth { rows, cols, found: Count::cells(found.1) }
    } else if found.0 < promised.0 {
        BoardFault::FewerRows { rows, cols, found: Count::rows(found.0) }
    } else {
        BoardFault::ExtraRow { rows }
    }
}
