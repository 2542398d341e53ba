//! Making the failing board smaller and plainer, for as long as it fails in the same way.

use std::time::Duration;

use super::smallest::Smallest;
use super::{Next, Work, keep};
use crate::cases::shrink::Shrinker;
use crate::hunt::context::Context;
use crate::hunt::trial::Run;
use crate::puzzles::Contest;

const MAX_WARM_RUNS: usize = 1200;
const MAX_FRESH_RUNS: usize = 400;

pub struct Shrinking<P> {
    shrinker: Shrinker,
    pub smallest: Smallest<P>,
}

impl<P> Shrinking<P> {
    pub fn new(smallest: Smallest<P>) -> Self {
        Self { shrinker: Shrinker::default(), smallest }
    }
}

impl<P: Contest> Work<P> for Shrinking<P> {
    fn allowance(&self, context: &Context<P>) -> Option<Duration> {
        Some(self.smallest.scaled(Duration::from_secs(2), context))
    }

    fn boards(&mut self, context: &mut Context<P>) -> Vec<P> {
        let max_runs = if context.runs_are_fresh() { MAX_FRESH_RUNS } else { MAX_WARM_RUNS };
        let is_original = |board: &P| context.record.notebook.holds(|| board.is_original());
        let candidates = || self.shrinker.candidates_by(&self.smallest.trial(context).board, max_runs, is_original);
        let boards = if context.may_try_other_boards() { candidates() } else { Vec::new() };
        self.smallest.is_shrunk = boards.is_empty();
        boards
    }

    fn take(&mut self, context: &mut Context<P>, board: P, run: Run) -> Next {
        self.shrinker.tried(&board);
        let trial = context.judge(board, run);
        let has_shrunk = self.smallest.offer_reduction(context, &trial);
        let next = keep(context, trial);
        if has_shrunk { Next::Batch } else { next }
    }
}
