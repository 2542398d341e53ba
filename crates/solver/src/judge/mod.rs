//! Judging: verdicts, hints, and what a program printed.

mod api;
mod coarse;
mod fault;
mod hint;
mod output;
mod problems;
mod verdict;

pub use api::Judge;
pub use coarse::CoarseReason;
pub use fault::{Cause, Fault, Reason};
pub use hint::{Hint, HintOption, hint};
pub use output::{Claim, Ending, OUTPUT_LIMIT, Printout, Unreadable, Variant};
pub use problems::Problems;
pub use verdict::{Submission, judge, judge_until};
