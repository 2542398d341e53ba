//! Finding more failures among small changes to the failing boards, so that a mistake has many answers to fit.

use std::time::Duration;

use super::Work;
use crate::hunt::design::offspring;
use crate::hunt::known::Known;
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
    fn allowance(&self, known: &Known<P>) -> Option<Duration> {
        Some(known.scaled_for_naming(Duration::from_millis(700)))
    }

    fn boards(&mut self, known: &mut Known<P>) -> Vec<P> {
        let max_batches = if known.runs_are_fresh() { MAX_FRESH_BATCHES } else { MAX_WARM_BATCHES };
        let has_enough = self.batches >= max_batches || known.record.failures().count() >= ENOUGH_FAILURES;
        if has_enough || !known.is_worth_diagnosing() {
            return Vec::new();
        }
        self.batches += 1;
        offspring(&known.record, BOARDS_PER_BATCH, &mut known.rng)
    }
}
