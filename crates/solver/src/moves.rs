//! A puzzle's moves, and reading them as people write them.

use std::fmt::{self, Debug, Display};

use gridjudge_words::{Message, Worded, causes, quoted};
use serde::Serialize;

use super::sealed::Sealed;
use super::text::is_blank;

/// One of a puzzle's moves. Sealed.
pub trait Move: Sealed + Copy + Eq + Debug + Display + Serialize + Send + Sync + 'static {
    /// Every move, in the order of the rules.
    const ALL: &'static [Self];

    /// The move as it is written, such as `L` or `A-CW`.
    fn name(self) -> &'static str;

    /// Reads moves that are run together or separated, in any case. `str::parse` reads one.
    ///
    /// ```
    /// # use gridjudge_solver::{Move, RobotMove, Tilt};
    ///
    /// assert_eq!(Tilt::parse_all("LD")?, [Tilt::Left, Tilt::Down]);
    /// assert_eq!(RobotMove::parse_all("r, a-cw")?, [RobotMove::Right, "A-CW".parse()?]);
    /// # Ok::<(), gridjudge_solver::MoveError>(())
    /// ```
    fn parse_all(text: &str) -> Result<Vec<Self>, MoveError> {
        read_moves(text, usize::MAX)
    }
}

/// Why moves could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// A word is no move of this puzzle.
    #[non_exhaustive]
    Unknown {
        /// How many moves come before it.
        index: usize,
        /// Its start, escaped and in quotes.
        written: String,
        /// The puzzle's moves.
        known: String,
    },
    /// There are more moves than the reader was allowed to take.
    TooMany,
}

causes! {
    enum MoveFault {
        Unknown { written: String, known: String } = "move-unknown",
        TooMany = "move-too-many",
    }
}

impl MoveError {
    fn unknown<M: Move>(index: usize, written: &str) -> Self {
        let known: Vec<&str> = M::ALL.iter().map(|known| known.name()).collect();
        Self::Unknown { index, written: quoted(written), known: known.join(" ") }
    }
}

impl Worded for MoveError {
    fn message(&self) -> Message {
        Message::from(match self.clone() {
            Self::Unknown { written, known, .. } => MoveFault::Unknown { written, known },
            Self::TooMany => MoveFault::TooMany,
        })
    }
}

impl Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message())
    }
}

impl std::error::Error for MoveError {}

/// A misspelt word of up to this many bytes is quoted whole, so that the error says `left` and not `eft`.
const LONGEST_WORD: usize = 20;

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

/// Reads exactly one name, in any case. `index` is its place in a list of moves.
pub fn move_named<M: Move>(index: usize, written: &str) -> Result<M, MoveError> {
    let name = written.trim_matches(is_blank);
    leading_move::<M>(name)
        .filter(|found| found.name().len() == name.len())
        .ok_or_else(|| MoveError::unknown::<M>(index, written))
}

/// Reads at most `limit` moves, run together or separated, in any case.
pub fn read_moves<M: Move>(text: &str, limit: usize) -> Result<Vec<M>, MoveError> {
    let mut moves = Vec::new();
    for whole in text.split(is_separator) {
        let (mut word, before) = (whole, moves.len());
        while !word.is_empty() {
            // In a long run of moves, the start of the word would not show the fault.
            let written = if whole.len() <= LONGEST_WORD { whole } else { word };
            // A word that only starts like a move, such as `Down`, is one misspelt move and not two.
            let index = if written == whole && moves.len() == before + 1 { before } else { moves.len() };
            let found: M = leading_move(word).ok_or_else(|| MoveError::unknown::<M>(index, written))?;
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

        impl $crate::sealed::Sealed for $name {}

        impl $crate::Move for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $written,)+
                }
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::MoveError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::move_named(0, name)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($crate::Move::name(*self))
            }
        }
    };
}
pub(super) use move_enum;
