//! Rows that stand outside the board.

use std::collections::BTreeMap;

use super::lines::{is_blank, is_separator};
use super::row::{Row, between_quotes, is_quote, symbol_of};
use super::size::Size;
use super::wrapping::{starts_with_wall, without_marker};
use crate::Format;

/// Fewer cells may be an answer, a move or a place.
const TELLING_WIDTH: usize = 3;

/// The lines outside the board that are made of cells.
#[derive(Default)]
pub struct Strays<'a> {
    /// The first that can be nothing but a row.
    certain: Option<&'a str>,
    /// The first of each width among those that may be a number, a word, a ruler or a tuple. Such a line is a row
    /// only if it is as wide as the board.
    by_width: BTreeMap<usize, &'a str>,
    /// The line before, with its width, if it was such a one.
    above: Option<(usize, &'a str)>,
}

impl<'a> Strays<'a> {
    pub fn note(&mut self, line: &'a str, format: &Format) {
        let above = self.above.take();
        let Some((cells, width)) = leading_row(line, format) else { return };
        let may_be_words = cells.chars().all(char::is_alphanumeric) || Size::parse(cells, format).is_some();
        if width >= TELLING_WIDTH && !is_ruler(cells) {
            let is_tuple = without_marker(line).starts_with('(');
            let row_above = above.filter(|&(above, _)| above == width && !is_tuple).map(|(_, line)| line);
            self.certain = self.certain.or(row_above).or((!may_be_words && !is_tuple).then_some(line));
            self.above = Some((width, line));
        }
        self.by_width.entry(width).or_insert(line);
    }

    /// Above a size line, a line of `#` is part of the title.
    pub fn forget_rulers(&mut self) {
        self.by_width.retain(|_, line| !is_ruler(line.trim_matches(is_separator)));
    }

    pub fn has_any(&self) -> bool {
        !self.by_width.is_empty()
    }

    pub fn beside(&self, cols: usize) -> Option<&'a str> {
        self.certain.or_else(|| self.by_width.get(&cols).copied())
    }
}

fn is_ruler(cells: &str) -> bool {
    cells.bytes().all(|byte| byte == b'#') || cells.bytes().all(|byte| byte == b'.')
}

/// Whether a comment inside a list holds a row anywhere.
pub fn holds_row(comment: &str, cols: usize, format: &Format) -> bool {
    let is_a_row = |piece| {
        leading_row(piece, format)
            .is_some_and(|(cells, width)| width == cols || width >= TELLING_WIDTH && !is_ruler(cells))
    };
    comment.trim_end_matches("*/").split(['[', '{', '(', '\n', '\r']).any(is_a_row)
}

/// The cells that a line starts with, in any notation and behind any comment marker, and how many they are.
fn leading_row<'a>(line: &'a str, format: &Format) -> Option<(&'a str, usize)> {
    bare_row(if starts_with_wall(line, format) { line } else { without_marker(line) }, format)
}

fn bare_row<'a>(text: &'a str, format: &Format) -> Option<(&'a str, usize)> {
    let text = text.trim_start_matches(|mark| is_blank(mark) || matches!(mark, '[' | '{' | '('));
    // Most lines are words, and their first mark says so.
    text.chars()
        .next()
        .filter(|_| text.len() > 1)
        .filter(|&mark| format.symbol(mark).is_some() || is_quote(mark) || is_separator(mark))?;
    let cells = text.split([']', '}', ')']).next()?;
    let row = match between_quotes(cells) {
        Some((marks, _)) if symbol_of(marks).is_none() => Row::Marks(marks),
        Some(_) if !cells.starts_with('"') => Row::Items(cells),
        _ => Row::Marks(cells),
    };
    Some((row.text().trim_matches(is_separator), row.width(format).filter(|&width| width > 1)?))
}
