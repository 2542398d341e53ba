//! Reading moves as people write them.

use super::text::is_blank;
use super::{Move, quoted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("unknown move {written}; the moves are {known}")]
    Unknown { index: usize, written: String, known: String },
    #[error("too many moves")]
    TooMany,
}

impl MoveError {
    fn unknown<M: Move>(index: usize, written: &str) -> Self {
        let known: Vec<&str> = M::ALL.iter().map(|known| known.name()).collect();
        Self::Unknown { index, written: quoted(written), known: known.join(" ") }
    }
}

fn is_separator(mark: char) -> bool {
    is_blank(mark) || mark == ',' || mark == ';'
}

/// The move that `text` starts with. No move's name starts another's, so there is at most one.
fn leading_move<M: Move>(text: &str) -> Option<M> {
    M::ALL.iter().copied().find(|known| {
        let name = known.name().as_bytes();
        text.as_bytes().get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
    })
}

/// Reads the element at `index` of a list of moves: exactly one name, in any case.
pub(crate) fn move_named<M: Move>(written: &str, index: usize) -> Result<M, MoveError> {
    let name = written.trim_matches(is_blank);
    leading_move::<M>(name)
        .filter(|found| found.name().len() == name.len())
        .ok_or_else(|| MoveError::unknown::<M>(index, written))
}

/// Reads at most `limit` moves, run together or separated, in any case.
pub fn read_moves<M: Move>(text: &str, limit: usize) -> Result<Vec<M>, MoveError> {
    let mut moves = Vec::new();
    for mut word in text.split(is_separator) {
        while !word.is_empty() {
            let found: M = leading_move(word).ok_or_else(|| MoveError::unknown::<M>(moves.len(), word))?;
            if moves.len() == limit {
                return Err(MoveError::TooMany);
            }
            moves.push(found);
            word = &word[found.name().len()..];
        }
    }
    Ok(moves)
}

/// Declares a puzzle's move enum from its variants and their written names.
macro_rules! move_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $written:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
        pub enum $name {
            $($(#[$variant_doc])* #[serde(rename = $written)] $variant,)+
        }

        impl $crate::solver::puzzle::sealed::Sealed for $name {}

        impl $crate::solver::Move for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $written,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($crate::solver::Move::name(*self))
            }
        }
    };
}
pub(super) use move_enum;
