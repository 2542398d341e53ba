//! The list of puzzles, and what takes knowing all of them.

use crate::{BoardError, BoardErrorExt, BoardFault, Puzzle, text};

/// An array with the value of an expression for each puzzle, which stands in it as the given type name.
#[macro_export]
macro_rules! each_puzzle {
    (|$puzzle:ident| $value:expr) => {
        $crate::each_puzzle!(@among [Candies, BlockMove] $puzzle $value)
    };
    (@among [$($known:ident),+] $puzzle:ident $value:expr) => {
        [$({
            type $puzzle = $crate::$known;
            $value
        }),+]
    };
}

/// Holds any board of the original sizes, and bounds what a refusal costs.
const MAX_BLAMED_BYTES: usize = 64 << 10;

/// Reads board text, and says so if it is a board of another puzzle.
pub fn read<P: Puzzle>(text: &str) -> Result<P, BoardError> {
    P::parse(text).map_err(|error| with_true_cause::<P>(error, text))
}

/// Reads every board in a text.
pub fn read_each<P: Puzzle>(text: &str) -> Result<Vec<P>, BoardError> {
    text::read_each(text).map_err(|error| with_true_cause::<P>(error, text))
}

fn with_true_cause<P: Puzzle>(error: BoardError, text: &str) -> BoardError {
    // Whatever got past its first row has this puzzle's cells.
    let is_foreign = *error.fault == BoardFault::NoBoard || error.row == Some(0);
    is_foreign.then(|| blame_other_puzzle::<P>(text)).flatten().into_iter().fold(error, BoardError::because)
}

/// The true cause of a refusal, if `text` is a board of some puzzle other than `P`.
pub fn blame_other_puzzle<P: Puzzle>(text: &str) -> Option<BoardFault> {
    let reads = each_puzzle!(|Other| {
        (Other::NAME != P::NAME && text.len() <= MAX_BLAMED_BYTES && Other::parse(text).is_ok()).then_some(Other::NAME)
    });
    let puzzle = reads.into_iter().flatten().next()?;
    Some(BoardFault::OfOtherPuzzle { puzzle, name: crate::WORDS.message(puzzle), asked: crate::WORDS.message(P::NAME) })
}
