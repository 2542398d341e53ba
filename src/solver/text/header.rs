//! A board under a header line, which says where its rows end and notes begin.

use super::line::{Line, Lines, is_separator, push_row};
use super::literal;
use crate::solver::{BoardError, Format, Grid, GridBuilder, counted};

#[derive(Clone, Copy)]
pub(super) struct Header {
    rows: usize,
    cols: Option<usize>,
    line: usize,
    /// The line's width as a row, if it could also be block-move cells that start with a wall.
    width_as_row: Option<usize>,
}

impl Header {
    /// A header is one or two numbers, the first of which does not start with 0.
    pub fn parse(line: Line<'_>) -> Option<Self> {
        let number =
            |word: &str| word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(usize::MAX));
        let mut words = line.text.split(is_separator).filter(|word| !word.is_empty());
        let (first, second) = (words.next().filter(|word| !word.starts_with('0'))?, words.next());
        let rows = number(first)?;
        let cols = match second {
            Some(word) => Some(number(word)?),
            None => None,
        };
        let digits = || first.bytes().chain(second.unwrap_or_default().bytes());
        let width_as_row = digits().all(|digit| digit <= b'1').then(|| digits().count());
        words.next().is_none().then_some(Self { rows, cols, line: line.number, width_as_row })
    }

    fn cols(self, format: &Format) -> Option<usize> {
        self.cols.or(format.numeric.then_some(self.rows))
    }

    pub fn read_rows(self, mut lines: Lines<'_>, format: &'static Format) -> Result<Grid, BoardError> {
        let Some(cols) = self.cols(format) else {
            let detail = "the header has one number but needs two, the rows and the columns, as in `7 7`";
            return Err(BoardError::invalid(detail).on_line(self.line));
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
            return Err(self.disagreement(&grid, cols).on_line(self.line));
        }
        self.check_notes(lines, cols, format)?;
        grid.finish()
    }

    fn disagreement(self, grid: &GridBuilder, cols: usize) -> BoardError {
        if self.width_as_row == Some(grid.cols()) {
            return BoardError::invalid(
                "the first line starts with 1: as a header it disagrees with the rows, and as a row it puts a wall \
                 under the robot's start; the first two cells must be 0",
            );
        }
        let found = if grid.cols() == cols {
            format!("only {} follow", counted(grid.rows(), "row"))
        } else {
            format!("the rows have {}", counted(grid.cols(), "cell"))
        };
        BoardError::invalid(format!(
            "the header says {} of {} but {found}; correct the header (rows first, then columns) or remove it",
            counted(self.rows, "row"),
            counted(cols, "cell"),
        ))
    }

    /// Lines below the last row are skipped unless they hold more board.
    fn check_notes(self, mut notes: Lines<'_>, cols: usize, format: &'static Format) -> Result<(), BoardError> {
        let second_board = |line| BoardError::invalid(literal::SECOND_BOARD).on_line(line);
        let mut promised_width = None;
        let mut literal_tried = false;
        while let Some(line) = notes.next() {
            let width = line.width(format);
            if let Some((promised, start)) = promised_width
                && width == Some(promised)
            {
                return Err(second_board(start));
            }
            if width == Some(cols) {
                let detail = format!(
                    "the header says {} but another row follows; correct the header, or remove the extra row or \
                     second board",
                    counted(self.rows, "row")
                );
                return Err(BoardError::invalid(detail).on_line(line.number));
            }
            if !literal_tried && let Some(offset) = literal::find_opening(notes.text(), line.range()) {
                literal_tried = true;
                if literal::read(notes.text(), offset, format).is_ok_and(|(grid, _)| grid.cols() > 1) {
                    return Err(second_board(line.number));
                }
            }
            // A header or a row promises rows of one width. Single cells are answers or moves.
            let as_row = width.filter(|&width| width > 3);
            let as_header = Self::parse(line).and_then(|header| header.cols(format)).filter(|&cols| cols > 1);
            promised_width = as_row.or(as_header).map(|width| (width, line.number));
        }
        Ok(())
    }
}
