//! Running the rounds of boards that put the known mistakes to the test.

use std::time::Duration;

use super::Work;
use crate::cases::Rng;
use crate::hunt::experiment::next_round;
use crate::hunt::known::{Known, OWN_STREAM};
use crate::puzzles::Contest;

/// Each round has its own random numbers, counted down from here, so that one which is known can be skipped.
const ROUND_STREAMS: usize = OWN_STREAM - 100;

#[derive(Default)]
pub struct Experimenting {
    rounds_dealt: usize,
}

impl<P: Contest> Work<P> for Experimenting {
    fn allowance(&self, known: &Known<P>) -> Option<Duration> {
        Some(known.scaled_for_naming(Duration::from_secs(3)))
    }

    fn is_whole_or_nothing(&self) -> bool {
        true
    }

    fn boards(&mut self, known: &mut Known<P>) -> Vec<P> {
        if !known.may_name_a_mistake() {
            return Vec::new();
        }
        if self.rounds_dealt == known.rounds.len() {
            let rng = &mut Rng::new(known.plan.seed, ROUND_STREAMS - self.rounds_dealt);
            let design = || next_round(&known.rounds, &known.record, &known.suite, rng);
            let Some(round) = known.record.notebook.once(design) else { return Vec::new() };
            known.rounds.push(round);
        }
        let round = &known.rounds[self.rounds_dealt];
        let (boards, confirmed) = (round.boards(), round.confirmed);
        self.rounds_dealt += 1;
        let finding = known.finding_mut();
        (finding.confirmed, finding.was_diagnosed) = (confirmed, boards.is_empty());
        boards
    }
}
