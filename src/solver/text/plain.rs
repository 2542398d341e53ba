//! The plain forms of board text: an input file, bare rows, or one literal.

use super::embedded::{Form, Written};
use super::header::Header;
use super::line::{Lines, push_row, width};
use super::literal;
use crate::solver::{BoardError, BoardFault, Format, Grid, GridBuilder};

/// Far more than any real title, and it keeps megabytes of junk from being searched for a board.
const MAX_TITLE_LINES: usize = 1000;

pub(super) fn read(text: &str, format: &'static Format) -> Result<Grid, BoardError> {
    let lines = Lines::new(text);
    match find_start(lines.clone(), format, true) {
        Start::Header(header, rows) => header.read_rows(rows, format),
        // A title such as `["Example 1"]` looks like a literal until it fails to be one.
        Start::Literal(offset) => match (literal::read(text, offset, format), find_start(lines, format, false)) {
            (Ok((grid, end)), _) => literal::expect_end(text, end).and_then(|()| {
                Written { text, inside: offset + 1..end - 1, brackets: 1, form: Form::Literal }.untouched(grid, format)
            }),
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
        return Err(BoardFault::OneLine.on_line(only.number));
    }
    let mut grid = GridBuilder::new(format);
    for line in lines {
        push_row(&mut grid, line.text).map_err(|error| error.on_line(line.number))?;
    }
    grid.finish()
}
