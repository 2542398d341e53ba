//! A board as a list of rows in brackets, or as one list for each row.

use gridjudge_words::quoted;

use super::constructors::{after_call, after_conversion, opening};
use super::lines::{after_comment, before, is_blank, skip_blanks, skip_comments, whole_line_in};
use super::refusal::Refusal;
use super::row::{Row, between_quotes, is_quote, symbol_of};
use super::rows::{Doubt, Rows};
use super::size::Size;
use super::strays::holds_row;
use crate::{BoardFault, Format};

/// Rows in a text, which may or may not be a board.
pub struct List<'a> {
    /// From its constructor to its end, or to its last row if it breaks off.
    pub text: &'a str,
    /// Each row with the blanks and comments before it, up to the first that is past the limit.
    rows: Vec<(&'a str, Row<'a>)>,
    /// The blanks and comments before the closing bracket.
    last_gap: &'a str,
    /// The text from where a row or the closing bracket should have come.
    pub broken_at: Option<&'a str>,
}

/// Reads the lists of one text, from first to last.
pub struct Lists {
    format: &'static Format,
    /// How little of the text is left after the last comment that was skipped. A list that starts inside a comment
    /// has no comments of its own, so none is skipped twice and reading stays linear.
    left_after_comments: usize,
    is_in_comment: bool,
}

impl Lists {
    pub fn new(format: &'static Format) -> Self {
        Self { format, left_after_comments: usize::MAX, is_in_comment: false }
    }

    /// The list that the `rest` of the text starts with, if it has a row.
    pub fn parse<'a>(&mut self, rest: &'a str) -> Option<List<'a>> {
        let (from_bracket, is_constructed) = opening(rest);
        closing_bracket(from_bracket)?;
        self.is_in_comment = rest.len() > self.left_after_comments;
        let argument = from_bracket.strip_prefix('(').filter(|_| is_constructed).map(skip_blanks);
        let as_argument = argument.and_then(|argument| {
            let (list, after) = self.enclosed(argument)?;
            Some((if list.broken_at.is_some() { after } else { after_call(after)? }, list))
        });
        let (list, after) = match as_argument {
            Some((after, list)) => (list, after),
            None => self.one_for_each_row(from_bracket, is_constructed).or_else(|| self.enclosed(from_bracket))?,
        };
        Some(List { text: before(rest, after_conversion(after)), ..list })
    }

    fn skip<'a>(&mut self, text: &'a str) -> &'a str {
        let rest = if self.is_in_comment { skip_blanks(text) } else { skip_comments(text) };
        self.left_after_comments = self.left_after_comments.min(rest.len());
        rest
    }

    fn enclosed<'a>(&mut self, text: &'a str) -> Option<(List<'a>, &'a str)> {
        let closing = char::from(closing_bracket(text)?);
        // Java prints a row as `[#, R, …]`, where the `#` starts no comment.
        let first = self.skip(Some(&text[1..]).filter(|inside| !inside.starts_with("#,"))?);
        let (row, after) = row(first).filter(|&(row, _)| !is_a_whole_board(row))?;
        let (mut list, after, next) = self.rows(vec![(before(&text[1..], first), row)], after, |_| true);
        let closed = next.strip_prefix(closing);
        list.broken_at = closed.is_none().then_some(next);
        list.last_gap = before(after, next);
        Some((list, closed.unwrap_or(after)))
    }

    fn one_for_each_row<'a>(&mut self, text: &'a str, is_constructed: bool) -> Option<(List<'a>, &'a str)> {
        let is_a_list = |row| matches!(row, Row::Items(_)) && !is_a_whole_board(row);
        let (first, after) = row_from_bracket(text, is_constructed).filter(|&(row, _)| is_a_list(row))?;
        // Nearly every bracket in a program is alone, and is not worth a list of rows.
        row(self.after_row(after).1)?;
        let (list, after, _) = self.rows(vec![(&text[..0], first)], after, is_a_list);
        (list.rows.len() > 1).then_some((list, after))
    }

    /// What follows a row and its comma, and the same without blanks and comments.
    fn after_row<'a>(&mut self, after: &'a str) -> (&'a str, &'a str) {
        let next = self.skip(after);
        match next.strip_prefix(',') {
            Some(rest) if next.len() == after.len() => (rest, self.skip(rest)),
            // What came before a comma is still to be accounted for.
            Some(rest) => (after, self.skip(rest)),
            None => (after, next),
        }
    }

    /// Adds the rows that come `after` the first. With them it gives what `after_row` does for the last.
    fn rows<'a>(
        &mut self,
        mut rows: Vec<(&'a str, Row<'a>)>,
        after: &'a str,
        belongs: impl Fn(Row<'a>) -> bool,
    ) -> (List<'a>, &'a str, &'a str) {
        let (mut rest, mut next) = self.after_row(after);
        while let Some((row, after)) = row(next).filter(|&(row, _)| belongs(row)) {
            // There is room for a size line, and for one row too many.
            if rows.len() < self.format.max_side + 2 {
                rows.push((before(rest, next), row));
            }
            (rest, next) = self.after_row(after);
        }
        (List { text: rest, rows, last_gap: &rest[..0], broken_at: None }, rest, next)
    }
}

#[inline]
fn closing_bracket(text: &str) -> Option<u8> {
    match text.as_bytes().first()? {
        b'[' => Some(b']'),
        b'{' => Some(b'}'),
        b'(' => Some(b')'),
        _ => None,
    }
}

/// A row with its constructor, and what follows it.
#[inline]
fn row(text: &str) -> Option<(Row<'_>, &str)> {
    let (from_bracket, is_constructed) = opening(text);
    row_from_bracket(from_bracket, is_constructed)
}

#[inline]
fn row_from_bracket(text: &str, is_constructed: bool) -> Option<(Row<'_>, &str)> {
    let as_argument = || {
        let (row, rest) = plain_row(text.strip_prefix('(').filter(|_| is_constructed)?)?;
        Some((row, after_call(rest)?))
    };
    as_argument().or_else(|| plain_row(text)).map(|(row, rest)| (row, after_conversion(rest)))
}

#[inline]
fn plain_row(text: &str) -> Option<(Row<'_>, &str)> {
    let Some(closing) = closing_bracket(text) else {
        // Python's `readlines` leaves each line its end.
        let (marks, rest) = between_quotes(text)?;
        return Some((
            Row::Marks(marks.strip_suffix(r"\n").map_or(marks, |marks| marks.trim_end_matches(r"\r"))),
            rest,
        ));
    };
    let inside = &text.as_bytes()[1..];
    closing_bracket(&text[1..]).is_none().then_some(())?;
    let flat = &inside[..memchr::memchr3(b'[', b'{', b'(', inside).unwrap_or(inside.len())];
    let end = 1 + memchr::memchr(closing, flat)?;
    Some((Row::Items(&text[1..end]), &text[end + 1..]))
}

/// The strings of `['#', 'R']` are cells, but those of `["#R", "OB"]` and `["2", "00", "00"]` are lines.
fn is_a_whole_board(row: Row<'_>) -> bool {
    let Row::Items(items) = row else { return false };
    let Some((first, rest)) = between_quotes(skip_blanks(items)) else { return false };
    let second = || between_quotes(skip_blanks(rest.strip_prefix(',')?)).map(|(second, _)| second);
    let is_a_line = |item: &str| !item.is_empty() && symbol_of(item).is_none();
    is_a_line(first) || matches!(first.as_bytes(), [b'2'..=b'9']) && second().is_some_and(is_a_line)
}

impl<'a> List<'a> {
    fn rows(&self, format: &Format) -> impl Iterator<Item = Row<'a>> {
        self.rows.iter().skip(usize::from(self.size(format).is_some())).map(|&(_, row)| row)
    }

    pub fn has_cols(&self, least: usize, format: &Format) -> bool {
        self.rows(format).next().is_some_and(|first| first.cells(format).nth(least - 1).is_some())
    }

    /// Whether it has this many rows of cells, and is wider than a list of places or directions.
    pub fn has_rows(&self, least: usize, format: &Format) -> bool {
        const SAMPLED_CELLS: usize = 16;
        let sample = || self.rows(format).flat_map(|row| row.are_cells(format)).take(SAMPLED_CELLS);
        self.rows(format).nth(least - 1).is_some()
            && self.has_cols(3, format)
            && 8 * sample().filter(|&is_cell| !is_cell).count() <= sample().count()
    }

    fn size(&self, format: &Format) -> Option<(Size, &'a str)> {
        let (_, Row::Marks(first)) = self.rows[0] else { return None };
        Some((Size::parse(first, format)?, first))
    }

    pub fn slip(&self) -> Option<Refusal<'a>> {
        let rest = self.broken_at?;
        let is_cut_short =
            !rest.contains([']', '}', ')']) || rest.starts_with(is_quote) && between_quotes(rest).is_none();
        let fault = if is_cut_short { BoardFault::Unclosed } else { BoardFault::RowStart { shown: quoted(rest) } };
        Some(Refusal::new(fault, rest))
    }

    pub fn read(&self, format: &'static Format) -> Result<Rows<'a>, Refusal<'a>> {
        let mut rows = Rows::new(format);
        rows.size = self.size(format);
        self.rows(format).try_for_each(|row| rows.push(row))?;
        self.slip().map_or(Ok(()), Err)?;
        for gap in self.rows.iter().map(|&(gap, _)| gap).chain([self.last_gap]).filter(|gap| gap.len() > 1) {
            let mut rest = gap.trim_start_matches(is_blank_or_comma);
            while let Some(after) = after_comment(rest) {
                if holds_row(before(rest, after), rows.grid.cols(), format) {
                    return Err(Refusal::new(BoardFault::StrayRow, rest));
                }
                rest = after.trim_start_matches(is_blank_or_comma);
            }
            rows.doubt = rows.doubt.or(whole_line_in(gap).map(Doubt::Line));
        }
        Ok(rows)
    }
}

fn is_blank_or_comma(mark: char) -> bool {
    mark == ',' || is_blank(mark)
}
