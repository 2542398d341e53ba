//! Cutting a text into parts, each of one kind. Every byte belongs to one part, and the cursor never goes back.

use super::constructors::{is_constructor_word, split_word};
use super::lines::{before, is_blank, skip_blanks, skip_comments};
use super::list::{List, Lists};
use super::refusal::Refusal;
use super::statement::{LABEL_ENDS, Place};
use super::string::Quoted;
use crate::Format;

pub enum Part<'a> {
    /// A statement with a list or a string that is, or may be, a board.
    Literal(Literal<'a>, Place<'a>),
    /// What is left of that statement's last line.
    Tail(&'a str, Kind),
    /// Any other line.
    Line(&'a str, Kind),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It has no bracket, brace, double quote or `=`.
    Prose,
    Comment,
    Code,
}

pub enum Literal<'a> {
    List(List<'a>),
    String(Quoted<'a>),
}

impl<'a> Literal<'a> {
    pub fn text(&self) -> &'a str {
        match self {
            Self::List(list) => list.text,
            Self::String(string) => string.text,
        }
    }

    /// Why a list breaks off, if it does. One that starts with a single cell is a program's `[[0] * n …`.
    pub fn slip(&self, format: &Format) -> Option<Refusal<'a>> {
        match self {
            Self::List(list) if list.has_cols(2, format) => list.slip(),
            _ => None,
        }
    }

    /// Whether it is surely meant as a board. A program has small lists of 0 and 1 too, such as its directions or
    /// the first entry of its queue, and the more code stands round a list, the more rows it takes to be sure.
    pub fn is_a_board(&self, place: Place<'_>, format: &Format) -> bool {
        match (self, place) {
            (Self::String(string), _) => string.holds_rows(format),
            (Self::List(_), Place::Solved) => true,
            (Self::List(list), Place::Alone) => list.has_rows(1, format),
            (Self::List(list), Place::Declared(_)) => list.has_rows(2, format),
            (Self::List(list), Place::InCode(_)) => list.has_rows(3, format),
        }
    }
}

pub struct Parts<'a> {
    text: &'a str,
    format: &'static Format,
    /// What is not read yet.
    pub rest: &'a str,
    lists: Lists,
    /// How little of the text is left after the comments that the last statement started with.
    left_after_comments: usize,
    is_mid_line: bool,
}

impl<'a> Parts<'a> {
    pub fn of(text: &'a str, format: &'static Format) -> Self {
        Self {
            text,
            format,
            rest: text,
            lists: Lists::new(format),
            left_after_comments: usize::MAX,
            is_mid_line: false,
        }
    }

    /// The literal at the start of `rest`, in the statement that began at `start`.
    fn literal(&mut self, start: &'a str, rest: &'a str) -> Option<Literal<'a>> {
        if !rest.starts_with(['"', '\'', '`']) {
            return self.lists.parse(rest).map(Literal::List);
        }
        // Elsewhere a quote closes a string, or is an apostrophe.
        let lead = before(start, rest);
        let last = lead.trim_end_matches(is_blank).chars().next_back();
        let may_open =
            lead.ends_with('\t') || last.is_none_or(|last| "=(+|".contains(last) || LABEL_ENDS.contains(&last));
        may_open.then(|| Quoted::parse(rest, self.format)).flatten().map(Literal::String)
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = Part<'a>;

    fn next(&mut self) -> Option<Part<'a>> {
        let start = Some(skip_blanks(self.rest)).filter(|start| !start.is_empty())?;
        let is_whole = !std::mem::take(&mut self.is_mid_line) || before(self.rest, start).contains(['\n', '\r']);
        if start.len() <= self.left_after_comments {
            self.left_after_comments = skip_comments(start).len();
        }
        let (mut rest, mut kind) = (start, Kind::Prose);
        loop {
            rest = &rest[rest.bytes().position(starts_token).unwrap_or(rest.len())..];
            let (candidate, after) = match rest.as_bytes() {
                [] | [b'\n' | b'\r', ..] => break,
                [b'A'..=b'Z' | b'a'..=b'z' | b'_', ..] => {
                    let (word, after) = split_word(rest);
                    // The bracket of a call, as in `solution(`, is no list's own.
                    let argument = after.strip_prefix('(').inspect(|_| kind = Kind::Code);
                    ((is_constructor_word(word) || word == "std").then_some(rest), argument.unwrap_or(after))
                }
                [b'\'' | b'`' | b'&', ..] => (Some(rest), &rest[1..]),
                [mark, ..] => {
                    kind = Kind::Code;
                    // A declaration may end on the line above its value.
                    let value = (*mark == b'=')
                        .then(|| skip_blanks(&rest[1..]))
                        .filter(|value| before(rest, value).contains(['\n', '\r']));
                    (if b"[{(\"".contains(mark) { Some(rest) } else { value }, &rest[1..])
                }
            };
            let Some(literal) = candidate.and_then(|candidate| self.literal(start, candidate)) else {
                rest = after;
                continue;
            };
            let lead = before(start, literal.text());
            rest = &start[lead.len() + literal.text().len()..];
            // What follows a slip in a list is a part of its own.
            let tail =
                if matches!(&literal, Literal::List(list) if list.broken_at.is_some()) { &rest[..0] } else { rest };
            let place = Place::of(before(self.text, literal.text()), lead, tail);
            if !matches!(place, Place::InCode(_)) || literal.is_a_board(place, self.format) {
                (self.rest, self.is_mid_line) = (rest.trim_start_matches([' ', ';', ',']), true);
                return Some(Part::Literal(literal, place));
            }
            kind = Kind::Code;
        }
        self.rest = rest;
        let kind = if rest.len() >= self.left_after_comments { Kind::Comment } else { kind };
        Some(if is_whole { Part::Line } else { Part::Tail }(before(start, rest), kind))
    }
}

fn starts_token(byte: u8) -> bool {
    byte.is_ascii_alphabetic()
        || matches!(
            byte,
            b'\n' | b'\r' | b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'"' | b'\'' | b'`' | b'=' | b'&' | b'_'
        )
}
