//! Running the rest of the suite's small boards after a failure, for evidence and for a smaller board to shrink.

use std::time::Duration;

use super::smallest::Smallest;
use super::{Next, Work, keep};
use crate::hunt::known::Known;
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
    fn allowance(&self, known: &Known<P>) -> Option<Duration> {
        Some(self.smallest.scaled(Duration::from_millis(700), known))
    }

    fn boards(&mut self, known: &mut Known<P>) -> Vec<P> {
        if std::mem::replace(&mut self.has_dealt, true) || !known.may_try_other_boards() {
            return Vec::new();
        }
        let small = known.suite.iter().map(|case| &case.board).filter(|&board| cells(board) <= MAX_CELLS);
        known.record.untried(small.cloned()).collect()
    }

    fn take(&mut self, known: &mut Known<P>, board: P, run: Run) -> Next {
        let trial = known.judge(board, run);
        self.smallest.offer(known, &trial);
        keep(known, trial)
    }
}
