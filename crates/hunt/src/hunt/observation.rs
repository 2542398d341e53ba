//! Something that was seen of a program, and where in a report it belongs.

use gridjudge_words::{Message, Worded};
use serde::Serialize;

use crate::puzzles::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    IllegalStep,
    MissingStep,
    Contradiction,
    /// On lines that go with the failures.
    Lines,
    SlowLine,
    Mistake,
    Fact,
    /// On what was not found.
    Note,
    /// It leads up to the two lines that record a queue. Only the caller knows their language, and adds them.
    Recording,
}

/// How far a fact goes towards saying why the reported board fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearing {
    /// It is worth knowing, but is no cause.
    Aside,
    Cause,
    /// It leaves no wrong step to look for.
    WholeCause,
}

/// A fact about the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    pub code: &'static str,
    pub message: Message,
    pub topic: Topic,
    pub bearing: Bearing,
    /// In the program's source.
    pub lines: Vec<usize>,
    /// To be drawn on the failing board.
    pub places: Option<[Place; 2]>,
}

impl Observation {
    pub fn new(code: &'static str, words: &impl Worded) -> Self {
        let (topic, bearing) = (Topic::Fact, Bearing::Cause);
        Self { code, message: words.message(), topic, bearing, lines: Vec::new(), places: None }
    }

    pub fn aside(code: &'static str, words: &impl Worded) -> Self {
        Self { bearing: Bearing::Aside, ..Self::new(code, words) }
    }
}
