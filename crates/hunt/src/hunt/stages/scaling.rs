//! Timing a program that is too slow on boards with no walls, each larger than the last, to see how its time grows.

use std::time::Duration;

use super::{Next, Work};
use crate::hunt::context::Context;
use crate::hunt::lines::{Rung, growth};
use crate::hunt::trial::{Run, SMALL_CELLS, Trial, Verdict};
use crate::puzzles::Contest;

/// Each is twice the one before the last.
const SIDES: [usize; 9] = [5, 7, 10, 14, 20, 28, 40, 56, 80];
/// A run that takes so long has been measured well enough.
const LONG_ENOUGH: Duration = Duration::from_millis(600);

pub struct Scaling<P> {
    rungs: Vec<Rung>,
    /// One of these boards may be the first that the program gets wrong.
    pub warm_failure: Option<Trial<P>>,
}

impl<P> Scaling<P> {
    pub fn new() -> Self {
        Self { rungs: Vec::new(), warm_failure: None }
    }
}

impl<P: Contest> Work<P> for Scaling<P> {
    fn is_brief(&self) -> bool {
        false
    }

    fn boards(&mut self, context: &mut Context<P>) -> Vec<P> {
        let too_slow = context.record.too_slow;
        let may_climb = self.rungs.last().is_none_or(|rung| rung.took < LONG_ENOUGH) && context.may_try_other_boards();
        let side = SIDES.get(self.rungs.len()).filter(|&side| may_climb && too_slow > SMALL_CELLS.max(side * side));
        let board = side.and_then(|&side| P::random(&mut context.rng, (side, side), 0));
        if board.is_none() {
            context.finding_mut().observations.extend(growth(&self.rungs));
        }
        board.into_iter().collect()
    }

    fn take(&mut self, context: &mut Context<P>, board: P, run: Run) -> Next {
        let (side, took) = (board.rows(), run.took);
        let trial = context.judge(board, run);
        match trial.verdict {
            Verdict::Accepted => {
                self.rungs.push(Rung { side, took });
                return Next::Batch;
            }
            Verdict::TimeLimitExceeded => context.finding_mut().observations.extend(growth(&self.rungs)),
            _ if context.runs_are_fresh() => context.settle(trial),
            _ => self.warm_failure = Some(trial),
        }
        Next::Stage
    }
}
