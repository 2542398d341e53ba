//! Lines of board text, and the cells on one.

use std::ops::Range;

use crate::solver::{BoardError, BoardFault, Format, GridBuilder};

/// White space, and the invisible marks that editors, web pages and DOS leave behind.
#[inline]
pub fn is_blank(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// What may stand between cells. Spreadsheets put quotes around them.
#[inline]
pub fn is_separator(mark: char) -> bool {
    is_blank(mark) || matches!(mark, ',' | ';' | '"')
}

/// A line that holds more than separators.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// From 1.
    pub number: usize,
    offset: usize,
}

impl Line<'_> {
    pub fn range(self) -> Range<usize> {
        self.offset..self.offset + self.text.len()
    }

    fn marks(self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&mark| !is_separator(mark))
    }

    /// Whether the line is words rather than a row with a slip in it.
    pub fn is_prose(self, format: &Format) -> bool {
        self.marks().map(|mark| if format.symbol(mark).is_some() { -1 } else { 1 }).sum::<i64>() > 0
    }
}

/// How many cells a line has, if it has nothing else.
pub(super) fn width(line: &str, format: &Format) -> Option<usize> {
    line.chars().filter(|&mark| !is_separator(mark)).try_fold(0, |width, mark| format.symbol(mark).map(|_| width + 1))
}

/// The lines of a text that hold more than separators. LF, CRLF and CR each end one.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    text: &'a str,
    offset: usize,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, number: 0 }
    }

    /// The whole text.
    pub fn text(&self) -> &'a str {
        self.text
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        while self.offset < self.text.len() {
            let rest = &self.text[self.offset..];
            let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            self.number += 1;
            let line = Line { text: &rest[..length], number: self.number, offset: self.offset };
            self.offset += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
            if line.marks().next().is_some() {
                return Some(line);
            }
        }
        None
    }
}

/// The number of the line on which `offset` lies.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = &text[..offset];
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
}

/// Adds one row, its cells run together or separated. A blank string adds nothing.
#[inline]
pub fn push_row(grid: &mut GridBuilder, row: &str) -> Result<(), BoardError> {
    let is_plain = match row.as_bytes() {
        &[_, separator @ (b' ' | b',' | b'\t' | b';'), ..] => grid.push_digits(row.trim_ascii_end(), separator),
        _ => grid.push_all(row.bytes()),
    };
    if !is_plain {
        push_separated(grid, row)?;
    }
    if grid.width() == 0 { Ok(()) } else { grid.end_row() }
}

fn push_separated(grid: &mut GridBuilder, row: &str) -> Result<(), BoardError> {
    let mut delimiters = 0;
    for mark in row.chars() {
        if mark == ',' || mark == ';' {
            delimiters += 1;
        } else if !is_separator(mark) {
            // Closing the gap would move every later cell one column to the left.
            if delimiters > 1 && grid.width() > 0 {
                return Err(grid.fault(BoardFault::MissingCell));
            }
            delimiters = 0;
            grid.push(mark)?;
        }
    }
    Ok(())
}
