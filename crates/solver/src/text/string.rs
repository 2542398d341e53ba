//! Rows inside one string, or inside several that are joined.

use std::borrow::Cow;

use super::lines::{Lines, before, is_blank, offset_of, skip_blanks};
use super::row::Row;
use super::size::Size;
use crate::Format;

/// A string that starts as a board does.
pub struct Quoted<'a> {
    pub text: &'a str,
    /// The string's value, padded with spaces so that each part has the offset that it has in `text`.
    pub value: String,
    pub is_joined: bool,
}

impl<'a> Quoted<'a> {
    /// The string that the `rest` of the text starts with, if its first line is a size line or a row.
    pub fn parse(rest: &'a str, format: &Format) -> Option<Self> {
        let start =
            rest.trim_start_matches(['"', '\'', '`', '\\']).trim_start_matches(|mark| mark == 'n' || is_blank(mark));
        start.chars().next().filter(|&mark| mark.is_ascii_digit() || format.symbol(mark).is_some())?;
        let (first, mut after) = piece(rest)?;
        // One quoted line is a spreadsheet's cell or row, unless more is added to it.
        if !first.contains(['\n', '\r', '\\']) && !skip_blanks(after).starts_with('+') {
            return None;
        }
        let line = Lines::of(first.trim_start_matches(r"\n").split('\\').next()?).next()?;
        if Size::parse(line, format).is_none() && !Row::Marks(line).is_mostly_cells(format) {
            return None;
        }
        let (mut value, mut next, mut pieces) = (String::new(), Some(first), 0);
        while let Some(inside) = next {
            value.extend(std::iter::repeat_n(' ', offset_of(rest, inside) - value.len()));
            value.push_str(&unescaped(inside));
            pieces += 1;
            let joint = skip_blanks(after);
            let joined =
                piece(skip_blanks(skip_blanks(joint.strip_prefix('+').unwrap_or(joint)).trim_start_matches('\\')));
            after = joined.map_or(after, |(_, after)| after);
            next = joined.map(|(inside, _)| inside);
        }
        Some(Self { text: before(rest, after), value, is_joined: pieces > 1 })
    }

    /// Whether it goes on as a board does, unlike a program's `"1\n"`.
    pub fn holds_rows(&self, format: &Format) -> bool {
        let is_a_row =
            |line| Row::Marks(line).is_mostly_cells(format) && Row::Marks(line).cells(format).nth(1).is_some();
        Lines::of(&self.value).nth(1).is_some_and(is_a_row)
    }
}

/// What the string at the start of `text` holds, and what follows it.
fn piece(text: &str) -> Option<(&str, &str)> {
    let quote = match text.as_bytes() {
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => &text[..3],
        [b'"' | b'\'' | b'`', ..] => &text[..1],
        _ => return None,
    };
    let inside = &text[quote.len()..];
    let end =
        memchr::memchr_iter(quote.as_bytes()[0], inside.as_bytes()).find(|&end| inside[end..].starts_with(quote))?;
    // In Python and Java, a backslash takes away the line break after the opening quotes.
    let is_continued = matches!(inside.as_bytes(), [b'\\', b'\n' | b'\r', ..]);
    Some((&inside[usize::from(is_continued)..end], &inside[end + quote.len()..]))
}

/// The text with a real line break for each `\n`, and every offset as it was.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    let mut plain = Cow::Borrowed(text);
    for at in memchr::memchr_iter(b'\\', text.as_bytes()) {
        match text.as_bytes()[at + 1..] {
            [b'n', ..] => plain.to_mut().replace_range(at..at + 2, " \n"),
            [b'r', b'\\', b'n', ..] => plain.to_mut().replace_range(at..at + 2, "  "),
            _ => {}
        }
    }
    plain
}
