//! A budget for making boards: counted, not timed, so that a seed gives the same boards everywhere.

use super::rng::Rng;
use crate::solver::{Cap, Puzzle, Stop};

/// Copying and preparing the smallest board costs about as much as expanding this many positions.
const STEPS_PER_TRY: usize = 25;

/// Random numbers, and the steps that may still be spent on them. A step is one position expanded.
pub struct Effort<'a> {
    pub(super) rng: Rng,
    steps_left: usize,
    stop: &'a Stop,
}

impl<'a> Effort<'a> {
    pub(super) fn new(rng: Rng, steps: usize, stop: &'a Stop) -> Self {
        Self { rng, steps_left: steps, stop }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.steps_left == 0
    }

    /// Pays for one try that takes so many steps besides its overhead.
    pub(super) fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(STEPS_PER_TRY + steps);
    }

    pub(super) fn solve(&mut self, board: &impl Puzzle, setup_steps: usize) -> Option<usize> {
        let Ok(solution) = self.stop.check().and_then(|()| board.solve_until(Cap::Unlimited, self.stop)) else {
            self.steps_left = 0;
            return None;
        };
        self.spend(solution.states + setup_steps);
        solution.shortest()
    }
}
