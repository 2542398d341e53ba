//! What may wrap any form: a code fence or a block comment, a comment marker on every line, and line breaks written
//! as `\n`.
//!
//! A wrapping is overwritten with as many spaces, so an offset means the same with and without it.

use std::borrow::Cow;

use super::lines::{Lines, is_blank, offset_of, skip_blanks};
use super::row::Row;
use super::string::unescaped;
use crate::Format;

const FENCES: [(&str, &str); 3] = [("```", "```"), ("~~~", "~~~"), ("/*", "*/")];

pub struct Unwrapped<'a> {
    pub plain: Cow<'a, str>,
    /// The offset of a fence, which is a line that was passed over.
    pub fence: Option<usize>,
}

pub fn unwrapped<'a>(text: &'a str, format: &Format) -> Unwrapped<'a> {
    // A shell leaves `\n` as it was typed. Where there are quotes, it is for each string to read its own.
    let has_quotes = || memchr::memchr3(b'"', b'\'', b'`', text.as_bytes()).is_some();
    let has_escapes = memchr::memchr(b'\\', text.as_bytes()).is_some() && !has_quotes();
    let mut plain = if has_escapes { unescaped(text) } else { Cow::Borrowed(text) };
    let whole = text.trim_matches(is_blank);
    let inside = FENCES.into_iter().find_map(|fence| fenced(whole, fence, format)).unwrap_or(whole);
    let (opening, closing) = (&whole[..offset_of(whole, inside)], &whole[offset_of(whole, inside) + inside.len()..]);
    let fences = [opening, closing].into_iter().filter(|fence| !fence.is_empty());
    let markers = marker_throughout(inside, format)
        .into_iter()
        .flat_map(|marker| Lines::of(inside).map(|line| &skip_blanks(line)[..marker.len()]));
    let mut wrappings = fences.clone().chain(markers).peekable();
    if wrappings.peek().is_some() {
        let mut bytes = plain.into_owned().into_bytes();
        wrappings.for_each(|part| bytes[offset_of(text, part)..][..part.len()].fill(b' '));
        plain = String::from_utf8(bytes).expect("whole characters were replaced").into();
    }
    Unwrapped { plain, fence: fences.map(|fence| offset_of(text, fence)).next() }
}

/// What a fence holds, if the text is all in one. Either end may have been left behind when it was copied.
fn fenced<'a>(text: &'a str, (opening, closing): (&str, &str), format: &Format) -> Option<&'a str> {
    let opened = text.strip_prefix(opening).map(|rest| {
        // A doc comment has a second star. A fence may name a language, which is a word and no row.
        let word = rest.split(is_blank).next().unwrap_or(rest);
        let is_language = word.starts_with(|mark: char| mark.is_ascii_alphabetic())
            && word.chars().all(|mark| mark.is_ascii_alphanumeric() || "+#-".contains(mark))
            && Row::Marks(word).width(format).is_none();
        if opening == "/*" {
            rest.trim_start_matches('*')
        } else if is_language {
            &rest[word.len()..]
        } else {
            rest
        }
    });
    let inside = opened.unwrap_or(text).strip_suffix(closing).or(opened)?;
    ([opening, closing].iter().all(|fence| memchr::memmem::find(inside.as_bytes(), fence.as_bytes()).is_none()))
        .then_some(inside)
}

fn marker_of(line: &str) -> Option<&'static str> {
    Some(match line.as_bytes() {
        [b'/', b'/', b'/', ..] => "///",
        [b'/', b'/', ..] => "//",
        [b'/', b'*', ..] => "/*",
        [b'-', b'-', ..] => "--",
        [b'#', ..] => "#",
        [b'*', ..] => "*",
        [b'>', ..] => ">",
        _ => return None,
    })
}

pub fn without_marker(line: &str) -> &str {
    skip_blanks(&line[marker_of(line).map_or(0, str::len)..])
}

/// A `#` is a wall if the line is a row with it, unless a blank sets it apart from cells that are run together.
pub fn starts_with_wall(line: &str, format: &Format) -> bool {
    let Some(rest) = line.strip_prefix('#').filter(|_| format.symbol('#').is_some()) else { return false };
    let is_set_apart =
        rest.starts_with(is_blank) && skip_blanks(rest).chars().nth(1).is_some_and(|mark| !is_blank(mark));
    !is_set_apart && Row::Marks(line).is_mostly_cells(format)
}

fn marker_throughout(text: &str, format: &Format) -> Option<&'static str> {
    let marker = marker_of(skip_blanks(text)).filter(|&marker| marker != "/*")?;
    let mut lines = Lines::of(text).map(skip_blanks);
    let first =
        lines.clone().find(|line| !without_marker(line).is_empty()).filter(|line| !starts_with_wall(line, format))?;
    let is_spaced = |line: &str| line.strip_prefix(marker).is_some_and(|rest| rest.chars().next().is_none_or(is_blank));
    // Without its space a star is code, and a `#` below a spaced one may be a wall.
    let needs_space = marker == "*" || format.symbol('#').is_some() && marker == "#" && is_spaced(first);
    lines.all(|line| if needs_space { is_spaced(line) } else { line.starts_with(marker) }).then_some(marker)
}
