//! The routes that hand out boards, score a program and hunt for its fault.

pub mod generate;
pub mod stress;
pub mod suite;

use gridjudge_hunt::cases::MAX_SEED;
use gridjudge_hunt::mistakes::Explanation;
use serde::Serialize;

use crate::problem::{Problem, RequestFault};

/// The release, within which a seed keeps its boards.
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// `None` stands for what is no number at all.
fn checked_seed(seed: Option<u64>) -> Result<u64, Problem> {
    let out_of_range = || RequestFault::Range { field: "`seed`", min: 0, max: MAX_SEED }.in_field("seed");
    seed.filter(|&seed| seed <= MAX_SEED).ok_or_else(out_of_range)
}

#[derive(Serialize)]
pub struct MistakeList {
    pub mistakes: Vec<Explanation>,
}
