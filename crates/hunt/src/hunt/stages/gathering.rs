//! Running the rest of the suite's small boards after a failure, for evidence and for a smaller board to shrink.

use std::time::Duration;

use super::smallest::Smallest;
use super::{Next, Work, keep};
use crate::hunt::context::Context;
use crate::hunt::trial::{Run, cells};
use crate::puzzles::Contest;

const MAX_CELLS: usize = 900;

pub struct Gathering<P> {
    has_dealt: bool,
    pub smallest: Smallest<P>,
}

impl<P> Gathering<P> {
    pub fn new() -> Self {
        Self { has_dealt: false, smallest: Smallest::default() }
    }
}

impl<P: Contest> Work<P> for Gathering<P> {
    fn allowance(&self, context: &Context<P>) -> Option<Duration> {
        Some(self.smallest.scaled(Duration::from_millis(1500), context))
    }

    fn boards(&mut self, context: &mut Context<P>) -> Vec<P> {
        if std::mem::replace(&mut self.has_dealt, true) || !context.may_try_other_boards() {
            return Vec::new();
        }
        let small = context.suite.iter().map(|case| &case.board).filter(|&board| cells(board) <= MAX_CELLS);
        context.record.untried(small.cloned()).collect()
    }

    fn take(&mut self, context: &mut Context<P>, board: P, run: Run) -> Next {
        let trial = context.judge(board, run);
        self.smallest.offer(context, &trial);
        keep(context, trial)
    }
}
