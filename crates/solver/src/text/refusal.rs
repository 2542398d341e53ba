//! An error, with the part of the text that it is about.

use gridjudge_words::quoted;

use super::lines::{first_line, is_blank, line_starts, offset_of};
use crate::{BoardError, BoardFault};

pub struct Refusal<'a> {
    pub error: BoardError,
    pub at: Option<&'a str>,
}

impl From<BoardError> for Refusal<'_> {
    fn from(error: BoardError) -> Self {
        Self { error, at: None }
    }
}

impl<'a> Refusal<'a> {
    pub fn new(fault: BoardFault, at: &'a str) -> Self {
        Self { error: fault.error(), at: Some(at) }
    }

    pub fn of_code(code: &'a str) -> Self {
        Self::new(BoardFault::Code { shown: quoted(first_line(code).trim_matches(is_blank)) }, code)
    }

    /// Moves the place from a `copy` to the `original`, in which every part has the same offset.
    pub fn in_original<'b>(self, copy: &str, original: &'b str) -> Refusal<'b> {
        let at = self.at.map(|at| &original[original.floor_char_boundary(offset_of(copy, at))..]);
        Refusal { error: self.error, at }
    }

    pub fn placed_in(self, text: &str) -> BoardError {
        let above = self.at.map(|at| &text[..offset_of(text, at)]);
        let offset = self.error.col.and(above).map(|above| above.chars().count());
        BoardError { line: above.map(|above| 1 + line_starts(above).count()), offset, ..self.error }
    }
}
