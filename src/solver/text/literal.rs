//! An array literal pasted from Python, Java, C++ or JavaScript.

use std::ops::Range;

use super::line::{is_blank, line_at, push_row};
use crate::solver::{BoardError, BoardFault, Format, Grid, GridBuilder};
use crate::words::quoted;

/// The widest row at three bytes a cell.
const LONGEST_PLAIN_ROW: usize = 1502;

fn closing_bracket(opening: char) -> Option<char> {
    match opening {
        '[' => Some(']'),
        '{' => Some('}'),
        _ => None,
    }
}

/// Blogs and word processors curl the quotes.
fn is_quote(mark: char) -> bool {
    matches!(mark, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// The first bracket within `line` that opens a list of rows, as those of `int[5][5]` do not.
pub(super) fn find_opening(text: &str, line: Range<usize>) -> Option<usize> {
    let start = line.start;
    memchr::memchr2_iter(b'[', b'{', text[line].as_bytes()).map(|index| start + index).find(|&offset| {
        let next = text[offset + 1..].chars().find(|&mark| !is_blank(mark));
        next.is_some_and(|mark| is_quote(mark) || closing_bracket(mark).is_some())
    })
}

/// Reads the literal that opens at `offset`, and says where it ends.
pub(super) fn read(text: &str, offset: usize, format: &'static Format) -> Result<(Grid, usize), BoardError> {
    let mut reader = Reader { rest: &text[offset..], grid: GridBuilder::new(format) };
    let outcome = reader.list(true, Reader::row);
    let end = text.len() - reader.rest.len();
    outcome
        .and_then(|()| reader.grid.finish())
        .map(|grid| (grid, end))
        .map_err(|error| error.on_line(line_at(text, end)))
}

/// Only the end of a statement may follow a literal.
pub(super) fn expect_end(text: &str, end: usize) -> Result<(), BoardError> {
    let mut rest = skip_space(&text[end..], true);
    while let Some(after) = rest.strip_prefix([';', ',', ')']) {
        rest = skip_space(after, true);
    }
    if rest.is_empty() {
        return Ok(());
    }
    let offset = text.len() - rest.len();
    let fault = match find_opening(text, offset..text.len()) {
        Some(_) => BoardFault::SecondBoard,
        None => BoardFault::AfterLiteral { shown: quoted(rest.trim_end()) },
    };
    Err(fault.on_line(line_at(text, offset)))
}

/// Skips blanks and comments. Inside a row `#` is a wall, so it starts a comment only between rows.
pub(super) fn skip_space(mut rest: &str, hash_comments: bool) -> &str {
    loop {
        rest = rest.trim_start_matches(is_blank);
        if rest.starts_with("//") || (hash_comments && rest.starts_with('#')) {
            rest = rest.trim_start_matches(|mark| mark != '\n' && mark != '\r');
        } else if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
        } else {
            return rest;
        }
    }
}

struct Reader<'a> {
    rest: &'a str,
    grid: GridBuilder,
}

impl<'a> Reader<'a> {
    fn peek(&self) -> Result<char, BoardError> {
        self.rest.chars().next().ok_or_else(|| BoardFault::Unclosed.error())
    }

    fn take(&mut self) -> Result<char, BoardError> {
        let mark = self.peek()?;
        self.rest = &self.rest[mark.len_utf8()..];
        Ok(mark)
    }

    /// A bracketed list. Commas are optional, since `NumPy` prints none, but two in a row are a gap.
    fn list(&mut self, of_rows: bool, item: fn(&mut Self) -> Result<(), BoardError>) -> Result<(), BoardError> {
        let closing = closing_bracket(self.take()?);
        loop {
            self.rest = skip_space(self.rest, of_rows);
            if Some(self.peek()?) == closing {
                return self.take().map(drop);
            }
            item(self)?;
            self.rest = skip_space(self.rest, of_rows);
            self.rest = self.rest.strip_prefix(',').unwrap_or(self.rest);
        }
    }

    fn row(&mut self) -> Result<(), BoardError> {
        let mark = self.peek()?;
        if is_quote(mark) {
            let row = self.string()?;
            if self.rest.trim_start().starts_with(':') {
                return Err(BoardFault::JsonObject.error());
            }
            return push_row(&mut self.grid, row);
        }
        if closing_bracket(mark).is_none() {
            return Err(BoardFault::RowStart { shown: quoted(self.rest) }.in_row(self.grid.rows()));
        }
        let is_plain = |&(cells, _): &(&str, &str)| self.grid.push_digits(cells, b',');
        let longest = self.rest.floor_char_boundary(LONGEST_PLAIN_ROW);
        match closing_bracket(mark).and_then(|closing| self.rest[1..longest].split_once(closing)).filter(is_plain) {
            Some((cells, _)) => self.rest = &self.rest[cells.len() + 2..],
            None => self.list(false, Self::cell)?,
        }
        self.grid.end_row()
    }

    fn cell(&mut self) -> Result<(), BoardError> {
        let written = if is_quote(self.peek()?) { self.string()? } else { self.word()? };
        push_cell(&mut self.grid, written)
    }

    fn string(&mut self) -> Result<&'a str, BoardError> {
        self.take()?;
        let (content, after) = self.rest.split_once(is_quote).ok_or_else(|| BoardFault::Unclosed.error())?;
        self.rest = after;
        Ok(content)
    }

    /// At least one character, up to the next mark that ends a cell.
    fn word(&mut self) -> Result<&'a str, BoardError> {
        let start = self.rest;
        self.take()?;
        self.rest = self.rest.trim_start_matches(|mark| !is_blank(mark) && !matches!(mark, ',' | ']' | '}' | '/'));
        Ok(&start[..start.len() - self.rest.len()])
    }
}

/// Adds a cell that was written as an element of its own, so `10` is no pair of cells.
#[inline]
pub fn push_cell(grid: &mut GridBuilder, written: &str) -> Result<(), BoardError> {
    let mut marks = written.chars();
    match (marks.next(), marks.next()) {
        (Some(mark), None) => grid.push(mark),
        _ => Err(grid.unknown(quoted(written))),
    }
}
