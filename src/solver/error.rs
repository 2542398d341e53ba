//! Why a board was refused.

use super::Cell;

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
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
}

impl BoardError {
    pub(crate) fn invalid(detail: impl Into<String>) -> Self {
        Self { kind: BoardErrorKind::Invalid, detail: detail.into(), row: None, col: None, line: None }
    }

    pub(crate) fn too_large(detail: String) -> Self {
        Self { kind: BoardErrorKind::TooLarge, ..Self::invalid(detail) }
    }

    pub(crate) fn in_row(self, row: usize) -> Self {
        Self { row: Some(row), ..self }
    }

    pub(crate) fn at(self, cell: Cell) -> Self {
        Self { row: Some(cell.row.into()), col: Some(cell.col.into()), ..self }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The detail behind whatever is known of its place, for a terminal.
    pub(crate) fn with_place(&self) -> String {
        let place: Vec<String> = [("line", self.line), ("row", self.row), ("col", self.col)]
            .into_iter()
            .filter_map(|(name, index)| Some(format!("{name} {}", index?)))
            .collect();
        if place.is_empty() { self.detail.clone() } else { format!("{}: {}", place.join(", "), self.detail) }
    }
}
