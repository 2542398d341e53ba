//! Why a board was refused.

use std::fmt;

use gridjudge_words::{Language, Message, Worded, causes};

use super::counts::Count;

causes! {
    pub enum BoardFault {
        Empty = "board-empty",
        EmptyRow = "board-empty-row",
        Ragged { row: usize, width: Count, cols: usize } = "board-ragged",
        UnknownCell { shown: String, advice: Message } = "board-unknown-cell",
        MissingCell = "board-missing-cell",
        MixedSeparators = "board-mixed-separators",
        BreakInRow = "board-break-in-row",
        TooManyRows { limit: usize } = "board-too-many-rows",
        TooManyCols { limit: usize } = "board-too-many-cols",
        NotARow { shown: String } = "board-not-a-row",
        OneLine = "board-one-line",
        /// For a request's body, where curl is the usual cause.
        OneLineInBody = "board-one-line-in-body",
        OfOtherPuzzle { puzzle: &'static str, name: Message, asked: Message } = "board-of-other-puzzle",
        HeaderNeedsTwo = "board-header-needs-two",
        FewerRows { rows: Count, cols: Count, found: Count } = "board-header-fewer-rows",
        OtherWidth { rows: Count, cols: Count, found: Count } = "board-header-other-width",
        ExtraRow { rows: Count } = "board-header-extra-row",
        SecondBoard = "board-second",
        NoBoard = "board-none",
        OddShape { shape: Message } = "board-odd-shape",
        NamesOption = "board-names-option",
        TextAmongRows = "board-text-among-rows",
        StrayRow = "board-stray-row",
        Unclosed = "board-unclosed",
        Code { shown: String } = "board-code",
        RowStart { shown: String } = "board-row-start",
        JsonObject = "board-json-object",
        WrongCount { promised: Count, found: usize } = "board-count",
        /// One of a puzzle's own rules.
        Own { text: Message } = "as-given",
    }
}

causes! {
    enum Place {
        Line { index: usize } = "place-line",
        Row { index: usize } = "place-row",
        Col { index: usize } = "place-col",
        Within { outer: Message, inner: Message } = "place-within",
        Of { place: Message, detail: Message } = "place-of",
    }
}

/// Whether a board is wrong or only too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardErrorKind {
    /// The text or the cells make no board of this puzzle.
    Invalid,
    /// A side is past the puzzle's limit.
    TooLarge,
}

/// What is wrong with a board, where, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardError {
    /// The kind of fault.
    pub kind: BoardErrorKind,
    /// The fault and its remedy in words, which may change between releases.
    pub detail: String,
    /// The board's row, from 0.
    pub row: Option<usize>,
    /// The board's column, from 0.
    pub col: Option<usize>,
    /// The text's line, from 1.
    pub line: Option<usize>,
    /// Where the cell at fault starts in the text, in Unicode characters from 0.
    pub offset: Option<usize>,
    pub(crate) fault: Box<BoardFault>,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail)
    }
}

impl std::error::Error for BoardError {}

impl BoardFault {
    pub(crate) fn own(cause: impl Into<Message>) -> Self {
        Self::Own { text: cause.into() }
    }

    #[cold]
    pub(crate) fn error(self) -> BoardError {
        let too_large = matches!(self, Self::TooManyRows { .. } | Self::TooManyCols { .. });
        let kind = if too_large { BoardErrorKind::TooLarge } else { BoardErrorKind::Invalid };
        BoardError {
            kind,
            detail: self.say(Language::English),
            row: None,
            col: None,
            line: None,
            offset: None,
            fault: Box::new(self),
        }
    }

    pub fn in_row(self, row: usize) -> BoardError {
        BoardError { row: Some(row), ..self.error() }
    }

    pub(crate) fn at(self, row: impl Into<usize>, col: impl Into<usize>) -> BoardError {
        BoardError { col: Some(col.into()), ..self.in_row(row.into()) }
    }
}

/// What gridjudge's other crates need of a [`BoardError`], and a library's user does not.
pub trait BoardErrorExt {
    fn fault(&self) -> &BoardFault;

    /// Keeps the place, and gives a truer cause.
    #[must_use]
    fn because(self, fault: BoardFault) -> Self;

    /// The detail behind whatever is known of its place, for a terminal.
    fn with_place(&self) -> Message;
}

impl BoardErrorExt for BoardError {
    fn fault(&self) -> &BoardFault {
        &self.fault
    }

    fn because(self, fault: BoardFault) -> Self {
        Self { detail: fault.say(Language::English), fault: Box::new(fault), ..self }
    }

    fn with_place(&self) -> Message {
        let known = [
            self.line.map(|index| Place::Line { index }),
            self.row.map(|index| Place::Row { index }),
            self.col.map(|index| Place::Col { index }),
        ];
        let within = |outer: Place, inner: Place| Place::Within { outer: outer.into(), inner: inner.into() };
        let detail = self.fault.message();
        match known.into_iter().flatten().reduce(within) {
            Some(place) => Place::Of { place: place.into(), detail }.into(),
            None => detail,
        }
    }
}
