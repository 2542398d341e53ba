//! The one reader of board text: an input file, bare rows, or a literal pasted from code.

mod header;
mod line;
mod literal;

use std::borrow::Cow;

use super::{BoardError, BoardFault, Format, Grid, GridBuilder};
use header::Header;
use line::{Lines, width};
pub use line::{is_blank, push_row};
pub use literal::push_cell;

/// Far more than any real title, and it keeps megabytes of junk from being searched for a board.
const MAX_TITLE_LINES: usize = 1000;

/// Bytes as text: UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub(crate) fn read(text: &str, format: &'static Format) -> Result<Grid, BoardError> {
    read_as_written(text, format).or_else(|error| {
        let at_a_cell = format.numeric && error.col.is_some();
        let rewritten = at_a_cell.then(|| without_decimals(text)).filter(|rewritten| rewritten.len() < text.len());
        rewritten.map_or(Err(error), |text| read_as_written(&text, format))
    })
}

/// Spreadsheets and `NumPy` write 1 as `1.0`, `1.` or `1.00E+00`.
fn without_decimals(text: &str) -> String {
    let ends_word = |mark| line::is_separator(mark) || "[]{}".contains(mark);
    let mut plain = String::with_capacity(text.len());
    for piece in text.split_inclusive(ends_word) {
        let word = piece.trim_end_matches(ends_word);
        let is_digit = matches!(word.as_bytes(), [digit @ b'0'..=b'9', b'.' | b'e' | b'E', ..]
            if word.parse() == Ok(f64::from(digit - b'0')));
        if is_digit { plain.extend([&word[..1], &piece[word.len()..]]) } else { plain.push_str(piece) }
    }
    plain
}

fn read_as_written(text: &str, format: &'static Format) -> Result<Grid, BoardError> {
    let lines = Lines::new(text);
    match find_start(lines.clone(), format, true) {
        Start::Header(header, rows) => header.read_rows(rows, format),
        // A title such as `["Example 1"]` looks like a literal until it fails to be one.
        Start::Literal(offset) => match (literal::read(text, offset, format), find_start(lines, format, false)) {
            (Ok((grid, end)), _) => literal::expect_end(text, end).map(|()| grid),
            (Err(error), Start::Header(header, rows)) => header.read_rows(rows, format).map_err(|_| error),
            (Err(error), _) => Err(error),
        },
        Start::BareRows => read_bare_rows(lines, format),
    }
}

enum Start<'a> {
    /// A header, and the lines below it.
    Header(Header<'a>, Lines<'a>),
    /// The offset of a literal's outer bracket.
    Literal(usize),
    BareRows,
}

/// Passes over any title to whatever begins the board.
fn find_start<'a>(mut lines: Lines<'a>, format: &Format, seek_literal: bool) -> Start<'a> {
    let mut follows_row = false;
    for _ in 0..=MAX_TITLE_LINES {
        let Some(line) = lines.next() else { break };
        let is_row = width(line.text, format).is_some();
        // One line of cells may be a ruler in a title, but two are a board.
        if is_row && follows_row {
            return Start::BareRows;
        }
        if let Some(header) = Header::parse(line) {
            let alone = lines.clone().next().is_none();
            return if alone { Start::BareRows } else { Start::Header(header, lines) };
        }
        if seek_literal && let Some(offset) = literal::find_opening(lines.text(), line.range()) {
            return Start::Literal(offset);
        }
        follows_row = is_row;
    }
    Start::BareRows
}

fn read_bare_rows(lines: Lines<'_>, format: &'static Format) -> Result<Grid, BoardError> {
    let mut ahead = lines.clone();
    if let (Some(only), None) = (ahead.next(), ahead.next()) {
        return Err(BoardFault::OneLineInBody.on_line(only.number));
    }
    let mut grid = GridBuilder::new(format);
    for line in lines {
        push_row(&mut grid, line.text).map_err(|mut error| {
            if line.is_prose(format) {
                error.detail += ". Titles and notes are skipped only when the board has a header line with its size";
            }
            error.on_line(line.number)
        })?;
    }
    grid.finish()
}
