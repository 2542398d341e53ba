//! What the hunt has seen of the program.

use std::collections::{BTreeMap, HashSet};

use super::notebook::Notebook;
use super::trial::{Trial, Verdict, cells, side};
use crate::judge::Variant;
use crate::judge::mistakes::Mistakes;

pub struct Record<P> {
    pub variant: Variant,
    /// Each on another board. Of the boards that were passed while seeking, only the first are kept.
    pub trials: Vec<Trial<P>>,
    /// How many boards were passed, kept or not, by their longer side; and how many of them were square.
    pub passed_by_side: BTreeMap<usize, usize>,
    pub passed_squares: usize,
    /// The cells of the smallest board on which the program timed out. No board that large is tried again.
    pub too_slow: usize,
    /// For the long work that is done on a record.
    pub notebook: Notebook,
    /// By fingerprint.
    known: HashSet<u64>,
}

impl<P: Mistakes> Record<P> {
    pub fn new(variant: Variant) -> Self {
        let (trials, passed_by_side, notebook, known) = Default::default();
        Self { variant, trials, passed_by_side, passed_squares: 0, too_slow: usize::MAX, notebook, known }
    }

    pub fn forget(&mut self) {
        *self = Self { notebook: std::mem::take(&mut self.notebook), ..Self::new(self.variant) };
    }

    pub fn count(&mut self, trial: &Trial<P>) {
        match trial.verdict {
            Verdict::Accepted => {
                *self.passed_by_side.entry(side(&trial.board)).or_default() += 1;
                self.passed_squares += usize::from(trial.board.rows() == trial.board.cols());
            }
            Verdict::TimeLimitExceeded => self.too_slow = self.too_slow.min(cells(&trial.board)),
            _ => {}
        }
    }

    pub fn keep(&mut self, trial: Trial<P>) {
        if self.known.insert(trial.board.grid().fingerprint()) {
            self.count(&trial);
            self.trials.extend((trial.verdict != Verdict::TimeLimitExceeded).then_some(trial));
        }
    }

    pub fn failures(&self) -> impl Iterator<Item = &Trial<P>> + Clone {
        self.trials.iter().filter(|trial| trial.is_failure())
    }

    pub fn is_in_time(&self, board: &P) -> bool {
        cells(board) < self.too_slow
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
