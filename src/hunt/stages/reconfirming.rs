//! Repeating the shrunk failure in a fresh process.

use super::{Next, Work};
use crate::hunt::known::Known;
use crate::hunt::trial::{Run, Trial};
use crate::puzzles::Contest;

pub struct Reconfirming<P> {
    warm: Trial<P>,
    pub was_repeated: bool,
}

impl<P> Reconfirming<P> {
    pub fn new(warm: Trial<P>) -> Self {
        Self { warm, was_repeated: false }
    }
}

impl<P: Contest> Work<P> for Reconfirming<P> {
    fn is_brief(&self) -> bool {
        false
    }

    fn boards(&mut self, _: &mut Known<P>) -> Vec<P> {
        vec![self.warm.board.clone()]
    }

    fn take(&mut self, known: &mut Known<P>, board: P, run: Run) -> Next {
        let fresh = known.judge(board, run);
        self.was_repeated = fresh.agrees_with(&self.warm);
        if self.was_repeated {
            known.finding_mut().trial = fresh;
        } else {
            // What was learnt in warm runs is void, and is learnt again with more isolation.
            let proven = known.finding().trial.clone();
            known.isolation = known.isolation.more();
            known.record.forget();
            known.record.keep(proven);
        }
        Next::Stage
    }
}
