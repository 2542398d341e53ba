//! Judging: verdicts, hints, a program's printed output, and the known mistakes behind a wrong answer.

mod diagnosis;
mod hint;
pub mod mistakes;
mod output;
mod verdict;

pub use diagnosis::{Diagnosis, Evidence, Suspect, diagnose};
pub use hint::{Hint, HintError, HintOption, hint};
pub use output::{Claim, Printout, Unreadable, Variant};
pub use verdict::{Fault, Reason, Submission, judge};

use crate::solver::Move;

/// "the 3rd move (L)", for the move at index 2. An ordinal cannot be mistaken for an index.
fn nth_move(index: usize, chosen: impl Move) -> String {
    let number = index + 1;
    let suffix = match (number % 10, number % 100) {
        (_, 11..=13) | (0 | 4.., _) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
    };
    format!("the {number}{suffix} move ({chosen})")
}
