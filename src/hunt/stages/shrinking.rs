//! Making the failing board smaller and plainer, for as long as it fails in the same way.

use std::time::Duration;

use super::smallest::Smallest;
use super::{Next, Work, keep};
use crate::cases::shrink::Shrinker;
use crate::hunt::known::Known;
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
    fn allowance(&self, known: &Known<P>) -> Option<Duration> {
        Some(self.smallest.scaled(Duration::from_secs(1), known))
    }

    fn boards(&mut self, known: &mut Known<P>) -> Vec<P> {
        let max_runs = if known.runs_are_fresh() { MAX_FRESH_RUNS } else { MAX_WARM_RUNS };
        let is_original = |board: &P| known.record.notebook.holds(|| board.is_original());
        let candidates = || self.shrinker.candidates_by(&self.smallest.trial(known).board, max_runs, is_original);
        let boards = if known.may_try_other_boards() { candidates() } else { Vec::new() };
        self.smallest.is_shrunk = boards.is_empty();
        boards
    }

    fn take(&mut self, known: &mut Known<P>, board: P, run: Run) -> Next {
        self.shrinker.tried(&board);
        let trial = known.judge(board, run);
        let has_shrunk = self.smallest.offer_reduction(known, &trial);
        let next = keep(known, trial);
        if has_shrunk { Next::Batch } else { next }
    }
}
