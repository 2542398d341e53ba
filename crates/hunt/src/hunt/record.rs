//! What the hunt has seen of the program.

use std::collections::HashSet;

use gridjudge_solver::judge::Variant;

use super::excerpt::Excerpt;
use super::notebook::Notebook;
use super::trial::{Run, SMALL_CELLS, Trial, Verdict, cells};
use crate::mistakes::Mistakes;

pub struct Record<P> {
    pub variant: Variant,
    /// The part of each output that is judged, once the program is known to print other text too.
    pub excerpt: Option<Excerpt>,
    /// Each on another board. Of the boards that were passed while seeking, only the first are kept.
    pub trials: Vec<Trial<P>>,
    /// The cells of the smallest board on which the program timed out.
    pub too_slow: usize,
    /// For the long work that is done on a record.
    pub notebook: Notebook,
    /// By fingerprint.
    known: HashSet<u64>,
    timed_out: HashSet<u64>,
}

impl<P: Mistakes> Record<P> {
    pub fn new(variant: Variant) -> Self {
        let (trials, notebook, known, timed_out) = Default::default();
        Self { variant, excerpt: None, trials, too_slow: usize::MAX, notebook, known, timed_out }
    }

    pub fn forget(&mut self) {
        *self = Self { notebook: std::mem::take(&mut self.notebook), ..Self::new(self.variant) };
    }

    pub fn judge(&self, board: P, run: Run) -> Trial<P> {
        Trial::judge_by(self.excerpt, board, self.variant, run)
    }

    /// Starts again from these trials, which are its own as judged by `excerpt`.
    pub fn read_again(&mut self, excerpt: Excerpt, trials: Vec<Trial<P>>) {
        let too_slow = self.too_slow;
        self.forget();
        (self.excerpt, self.too_slow) = (Some(excerpt), too_slow);
        for trial in trials {
            self.keep(trial);
        }
    }

    pub fn keep(&mut self, trial: Trial<P>) {
        let fingerprint = trial.board.grid().fingerprint();
        if !self.known.insert(fingerprint) {
            return;
        }
        if trial.verdict == Verdict::TimeLimitExceeded {
            self.too_slow = self.too_slow.min(cells(&trial.board));
            self.timed_out.insert(fingerprint);
        }
        self.trials.extend((!trial.verdict.was_stopped()).then_some(trial));
    }

    pub fn failures(&self) -> impl Iterator<Item = &Trial<P>> + Clone {
        self.trials.iter().filter(|trial| trial.is_failure())
    }

    /// A timeout on a small board is an endless loop, which says nothing of other boards of that size.
    pub fn is_in_time(&self, board: &P) -> bool {
        cells(board) < self.too_slow || cells(board) <= SMALL_CELLS
    }

    pub fn has_timed_out_on(&self, board: &P) -> bool {
        self.timed_out.contains(&board.grid().fingerprint())
    }

    pub fn is_new(&self, board: &P) -> bool {
        !self.known.contains(&board.grid().fingerprint())
    }

    /// Those of `boards` that are worth a run, each once.
    pub fn untried(&self, boards: impl IntoIterator<Item = P>) -> impl Iterator<Item = P> {
        let mut offered = HashSet::new();
        let is_worth_it =
            move |board: &P| self.is_in_time(board) && self.is_new(board) && offered.insert(board.grid().fingerprint());
        boards.into_iter().filter(is_worth_it)
    }
}
