//! From a whole text to its boards, or to an error and its place in the text.

use std::borrow::Cow;

use super::lines::{Lines, is_blank, skip_blanks};
use super::list::Lists;
use super::reader::Reader;
use super::refusal::Refusal;
use super::row::Row;
use super::rows::Doubt;
use super::size::Size;
use super::wrapping::unwrapped;
use crate::{BoardError, BoardFault, Count, Format, Puzzle};

/// Bytes as text: UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub fn read<P: Puzzle>(text: &str) -> Result<P, BoardError> {
    read_wrapped(text, false).map(|mut boards| boards.remove(0))
}

/// Reads every board in a text. They may follow their number, or be the items of one list.
pub fn read_each<P: Puzzle>(text: &str) -> Result<Vec<P>, BoardError> {
    read_wrapped(text, true)
}

fn read_wrapped<P: Puzzle>(text: &str, takes_several: bool) -> Result<Vec<P>, BoardError> {
    if let Some(option) = find_max_moves(text) {
        return Err(Refusal::new(BoardFault::NamesOption, option).placed_in(text));
    }
    let unwrapped = unwrapped(text, P::FORMAT);
    let plain = &*unwrapped.plain;
    let reader = Reader::new(takes_several, unwrapped.fence.map(|at| Doubt::Line(&plain[at..])));
    let read = if takes_several { read_counted(reader, plain) } else { reader.read(plain) };
    read.map_err(|refusal| {
        let error = refusal.in_original(plain, text).placed_in(text);
        let is_a_request = text.split_once('{').is_some_and(|(_, object)| object.contains(r#""board""#));
        if is_a_request { BoardError { line: error.line, ..BoardFault::JsonObject.error() } } else { error }
    })
}

/// The text from the `x` of `max_moves`, in any of the ways in which languages spell a name.
fn find_max_moves(text: &str) -> Option<&str> {
    let bytes = text.as_bytes();
    let is_the_option = |&x: &usize| {
        let after = &bytes[x + 1..];
        let second_word = after.strip_prefix(b"_").or(after.strip_prefix(b"-")).unwrap_or(after);
        bytes[x.saturating_sub(2)..x].eq_ignore_ascii_case(b"ma")
            && second_word.get(..5).is_some_and(|word| word.eq_ignore_ascii_case(b"moves"))
    };
    memchr::memchr2_iter(b'x', b'X', bytes).find(is_the_option).map(|x| &text[x..])
}

/// A first line that is one number, and no size line, must be the number of boards.
fn read_counted<'a, P: Puzzle>(reader: Reader<'a, P>, text: &'a str) -> Result<Vec<P>, Refusal<'a>> {
    let mut lines = Lines::of(text);
    let count = lines.next().and_then(|line| {
        let width_below = lines.peek().and_then(|row| Row::Marks(row).width(P::FORMAT));
        Size::parse(line, P::FORMAT).filter(|size| size.cols.is_none() || size.cols != width_below)?;
        Some((line.trim_matches(is_blank).parse().ok()?, line))
    });
    let body = if count.is_some() { lines.rest } else { text };
    let boards = reader.read(listed_boards(body, P::FORMAT).unwrap_or(body))?;
    match count {
        Some((promised, line)) if promised != boards.len() => {
            Err(Refusal::new(BoardFault::WrongCount { promised: Count::boards(promised), found: boards.len() }, line))
        }
        _ => Ok(boards),
    }
}

/// What is between the brackets of a list of boards.
fn listed_boards<'a>(text: &'a str, format: &'static Format) -> Option<&'a str> {
    let is_a_board = |text| Lists::new(format).parse(skip_blanks(text)).is_some();
    let list = text.trim_matches(|mark| is_blank(mark) || mark == ';');
    list.strip_prefix(['[', '{'])?.strip_suffix([']', '}']).filter(|items| !is_a_board(list) && is_a_board(items))
}
