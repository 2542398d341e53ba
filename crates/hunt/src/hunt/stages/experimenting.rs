//! Running the rounds of boards that put the known mistakes to the test.

use std::time::Duration;

use super::Work;
use crate::cases::Rng;
use crate::hunt::context::{Context, OWN_STREAM};
use crate::hunt::experiment::next_round;
use crate::puzzles::Contest;

/// Each round has its own random numbers, counted down from here, so that one which is known can be skipped.
const ROUND_STREAMS: usize = OWN_STREAM - 100;

#[derive(Default)]
pub struct Experimenting {
    rounds_dealt: usize,
}

impl<P: Contest> Work<P> for Experimenting {
    fn allowance(&self, context: &Context<P>) -> Option<Duration> {
        Some(context.scaled(Duration::from_secs(6)))
    }

    fn is_whole_or_nothing(&self) -> bool {
        true
    }

    fn boards(&mut self, context: &mut Context<P>) -> Vec<P> {
        if !context.is_worth_diagnosing() {
            return Vec::new();
        }
        if self.rounds_dealt == context.rounds.len() {
            let rng = &mut Rng::new(context.plan.seed, ROUND_STREAMS - self.rounds_dealt);
            let design = || next_round(&context.rounds, &context.record, &context.suite, rng);
            let Some(round) = context.record.notebook.once(design) else { return Vec::new() };
            context.rounds.push(round);
        }
        let round = &context.rounds[self.rounds_dealt];
        let (boards, confirmed) = (round.boards(), round.confirmed);
        self.rounds_dealt += 1;
        let finding = context.finding_mut();
        (finding.confirmed, finding.was_diagnosed) = (confirmed, boards.is_empty());
        boards
    }
}
