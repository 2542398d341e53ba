//! Finding more failures among small changes to the failing boards, so that a mistake has many answers to fit.

use std::time::Duration;

use super::Work;
use crate::hunt::context::Context;
use crate::hunt::design::offspring;
use crate::puzzles::Contest;

const BOARDS_PER_BATCH: usize = 64;
const MAX_WARM_BATCHES: usize = 8;
const MAX_FRESH_BATCHES: usize = 3;
const ENOUGH_FAILURES: usize = 200;

#[derive(Default)]
pub struct Breeding {
    batches: usize,
}

impl<P: Contest> Work<P> for Breeding {
    fn allowance(&self, context: &Context<P>) -> Option<Duration> {
        Some(context.scaled(Duration::from_millis(1500)))
    }

    fn boards(&mut self, context: &mut Context<P>) -> Vec<P> {
        let max_batches = if context.runs_are_fresh() { MAX_FRESH_BATCHES } else { MAX_WARM_BATCHES };
        let has_enough = self.batches >= max_batches || context.record.failures().count() >= ENOUGH_FAILURES;
        if has_enough || !context.is_worth_diagnosing() {
            return Vec::new();
        }
        self.batches += 1;
        offspring(&context.record, BOARDS_PER_BATCH, &mut context.rng)
    }
}
