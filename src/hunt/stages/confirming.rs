//! Repeating in a fresh process what failed in a warm one while seeking. The fresh run has the last word.

use super::{Next, Work};
use crate::hunt::known::Known;
use crate::hunt::trial::{Run, Trial};
use crate::puzzles::Contest;

pub struct Confirming<P> {
    pub warm: Trial<P>,
}

impl<P: Contest> Work<P> for Confirming<P> {
    fn boards(&mut self, _: &mut Known<P>) -> Vec<P> {
        vec![self.warm.board.clone()]
    }

    fn take(&mut self, known: &mut Known<P>, board: P, run: Run) -> Next {
        let fresh = known.judge(board, run);
        if !fresh.agrees_with(&self.warm) {
            known.isolation = known.isolation.more();
        }
        known.settle(fresh);
        Next::Stage
    }
}
