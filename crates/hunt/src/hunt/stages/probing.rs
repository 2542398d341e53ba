//! Trying boards that are unlike the first failure. Its offspring all resemble it, and so can refute neither a fact
//! about size or shape, nor a mistake that only looks like the program's.

use std::time::Duration;

use super::Work;
use crate::cases::aimed_block;
use crate::hunt::context::{Context, OWN_STREAM};
use crate::hunt::facts::probes;
use crate::hunt::trial::cells;
use crate::puzzles::Contest;

/// Of boards as seeking deals them, if runs are warm.
const UNRELATED_BLOCKS: usize = 2;
const MAX_UNRELATED_CELLS: usize = 200;

#[derive(Default)]
pub struct Probing {
    has_dealt: bool,
}

impl<P: Contest> Work<P> for Probing {
    fn allowance(&self, context: &Context<P>) -> Option<Duration> {
        Some(context.scaled(Duration::from_secs(6)))
    }

    /// No mistake may be named that these boards had no chance to refute.
    fn is_whole_or_nothing(&self) -> bool {
        true
    }

    fn boards(&mut self, context: &mut Context<P>) -> Vec<P> {
        if std::mem::replace(&mut self.has_dealt, true) || !context.is_worth_diagnosing() {
            return Vec::new();
        }
        let blocks = if context.runs_are_fresh() { 0 } else { UNRELATED_BLOCKS };
        let of_size_and_shape = probes(&context.record, &mut context.rng);
        let unrelated = (1..=blocks)
            .flat_map(|nth| aimed_block(context.plan.seed, OWN_STREAM - nth, &context.suite))
            .filter(|board| cells(board) <= MAX_UNRELATED_CELLS);
        context.record.untried(of_size_and_shape.into_iter().chain(unrelated)).collect()
    }
}
