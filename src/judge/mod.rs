//! Judging: verdicts, hints, a program's printed output, and the known mistakes behind a wrong answer.

mod api;
mod diagnosis;
mod fault;
mod hint;
pub mod mistakes;
mod output;
mod ranking;
mod verdict;

pub use api::Judge;
pub use diagnosis::{Diagnosis, Evidence, Suspect, diagnose};
pub use fault::{Cause, Fault, Reason};
pub use hint::{Hint, HintOption, hint};
pub use output::{Claim, Ending, OUTPUT_LIMIT, Printout, Unreadable, Variant};
pub use ranking::{Answers, Hypothesis, rank};
pub use verdict::{Submission, judge, judge_until};
