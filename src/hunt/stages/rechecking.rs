//! Repeating in a fresh process some of the suite's boards that passed. A warm run can hide a fault, such as output
//! that is never flushed.

use std::collections::HashSet;

use super::{Next, Work};
use crate::hunt::known::Known;
use crate::hunt::plan::Isolation;
use crate::hunt::sought::Sought;
use crate::hunt::trial::Run;
use crate::puzzles::Contest;

/// Enough for every answer of the candies.
const MAX_BOARDS: usize = 12;

pub struct Rechecking;

impl<P: Contest> Work<P> for Rechecking {
    fn boards(&mut self, known: &mut Known<P>) -> Vec<P> {
        if std::mem::replace(&mut known.has_rechecked, true) {
            return Vec::new();
        }
        // A program often ends in another place for each answer, and it is at its end that a process differs.
        let mut answers = HashSet::new();
        let from_suite = known.record.trials.iter().take(known.sought.from_suite);
        let firsts = from_suite.filter(|trial| answers.insert(trial.output.split_whitespace().next()));
        firsts.take(MAX_BOARDS).map(|trial| trial.board.clone()).collect()
    }

    fn take(&mut self, known: &mut Known<P>, board: P, run: Run) -> Next {
        let fresh = known.judge(board, run);
        if !fresh.is_failure() {
            return Next::Board;
        }
        let index = known.suite.iter().position(|case| case.board.grid() == fresh.board.grid());
        known.sought = Sought::up_to_suite_board(index.unwrap_or_default());
        known.isolation = Isolation::Fresh;
        known.record.forget();
        known.settle(fresh);
        Next::Stage
    }
}
