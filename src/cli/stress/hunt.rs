//! The hunt: try boards until one fails, gather evidence, shrink the failure and diagnose it.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::ordered::first_in_order;
use super::trial::{Examiner, Trial, Verdict};
use crate::cases::shrink::shrink;
use crate::cases::suite::{self, Case};
use crate::cases::{Generate, aimed_board};
use crate::judge::{Suspect, diagnose};
use crate::solver::{Puzzle, Stop};

const MAX_SHRINK_RUNS: usize = 400;
/// Each timeout costs a whole time limit, so shrinking ends after this many.
const MAX_SHRINK_TIMEOUTS: usize = 2;
/// Suite boards up to this size are run after a failure too, to tell the known mistakes apart.
const EVIDENCE_CELLS: usize = 144;
/// The right answers that are kept for the diagnosis, however long the run.
const KEPT_TRIALS: usize = 500;

pub struct Hunt<P> {
    pub seed: u64,
    /// Boards run up to the first failure.
    pub cases_run: usize,
    /// How many of them came from the suite.
    pub suite_run: usize,
    pub passed: usize,
    /// Boards left out for being as large as one that timed out.
    pub skipped: usize,
    pub finding: Option<Finding<P>>,
}

pub struct Finding<P> {
    pub trial: Trial<P>,
    /// The board before it was shrunk, and its name if it is in the suite.
    pub first: P,
    pub suite_name: Option<&'static str>,
    pub suspects: Vec<Suspect>,
    /// How many failures the suspects had to explain.
    pub failures: usize,
}

fn cells(board: &impl Puzzle) -> usize {
    board.grid().cells().len()
}

pub fn hunt<P: Generate>(examiner: &Examiner<'_>, seed: u64, cases: usize) -> io::Result<Hunt<P>> {
    let style = ProgressStyle::with_template("{msg:10} {bar:32} {pos}/{len}").expect("the template is fixed");
    let progress = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let mut hunter = Hunter { examiner, progress, suite: suite::cases::<P>(), seen: Vec::new(), slowest: None };
    let mut hunt = Hunt { seed, cases_run: 0, suite_run: 0, passed: 0, skipped: 0, finding: None };
    let failure = hunter.seek(cases, &mut hunt)?;
    let name = |index: usize| hunter.suite.get(index).map(|case| case.name);
    hunt.finding = match (failure, &hunter.slowest) {
        (Some((index, trial)), _) => {
            let (first, suite_name) = (trial.board.clone(), name(index));
            let trial = hunter.gather(index + 1, trial).and_then(|smallest| hunter.shrink(smallest))?;
            let (suspects, failures) = hunter.diagnose();
            Some(Finding { trial, first, suite_name, suspects, failures })
        }
        (None, Some((index, trial))) => {
            let (trial, first) = (trial.clone(), trial.board.clone());
            Some(Finding { trial, first, suite_name: name(*index), suspects: Vec::new(), failures: 0 })
        }
        (None, None) => None,
    };
    Ok(hunt)
}

struct Hunter<'a, P> {
    examiner: &'a Examiner<'a>,
    progress: ProgressBar,
    suite: Vec<Case<P>>,
    seen: Vec<Trial<P>>,
    /// The smallest board that timed out, and its index.
    slowest: Option<(usize, Trial<P>)>,
}

impl<P: Generate> Hunter<'_, P> {
    fn begin(&self, stage: &'static str, length: usize) {
        self.progress.set_message(stage);
        self.progress.set_length(length as u64);
        self.progress.set_position(0);
    }

    /// The first failure other than a timeout, and its index.
    fn seek(&mut self, cases: usize, hunt: &mut Hunt<P>) -> io::Result<Option<(usize, Trial<P>)>> {
        self.begin("testing", cases);
        let Self { examiner, progress, suite, seen, slowest } = self;
        let (seed, too_slow) = (hunt.seed, AtomicUsize::new(usize::MAX));
        let in_time = |board: &P| cells(board) < too_slow.load(Relaxed);
        let found = first_in_order(
            examiner.jobs,
            cases,
            |index, wanted| {
                let board =
                    suite.get(index).map_or_else(|| aimed_board(seed, index - suite.len()), |case| case.board.clone());
                in_time(&board).then(|| examiner.examine(board, wanted)).transpose()
            },
            |index, trial| {
                progress.inc(1);
                // A thread that ran ahead of a timeout has tried what a single thread would have skipped.
                let trial = match trial {
                    Ok(Some(trial)) if in_time(&trial.board) => trial,
                    Ok(_) => {
                        hunt.skipped += 1;
                        return None;
                    }
                    Err(error) => return Some(Err(error)),
                };
                hunt.cases_run += 1;
                hunt.suite_run += usize::from(index < suite.len());
                match trial.verdict {
                    Verdict::Accepted => {
                        hunt.passed += 1;
                        seen.extend((seen.len() < KEPT_TRIALS).then_some(trial));
                    }
                    Verdict::TimeLimitExceeded => {
                        too_slow.store(cells(&trial.board), Relaxed);
                        *slowest = Some((index, trial));
                    }
                    _ => return Some(Ok((index, trial))),
                }
                None
            },
        );
        found.transpose()
    }

    /// Runs the suite's remaining small boards, and returns the smallest failure of the same kind.
    fn gather(&mut self, from: usize, failure: Trial<P>) -> io::Result<Trial<P>> {
        let largest = self.slowest.as_ref().map_or(usize::MAX, |(_, slow)| cells(&slow.board) - 1).min(EVIDENCE_CELLS);
        let boards: Vec<&P> =
            self.suite.iter().skip(from).map(|case| &case.board).filter(|&board| cells(board) <= largest).collect();
        self.begin("diagnosing", boards.len());
        let (examiner, verdict) = (self.examiner, failure.verdict);
        self.seen.push(failure);
        let examine = |index: usize, wanted: &_| examiner.examine(boards[index].clone(), wanted);
        let ended = first_in_order(examiner.jobs, boards.len(), examine, |_, trial| {
            self.progress.inc(1);
            match trial {
                Ok(trial) if trial.verdict != Verdict::TimeLimitExceeded => self.seen.push(trial),
                stopped => return Some(stopped),
            }
            None
        });
        ended.transpose()?;
        let alike = self.seen.iter().filter(|trial| trial.verdict == verdict);
        Ok(alike.min_by_key(|trial| cells(&trial.board)).expect("the failure itself is there").clone())
    }

    fn shrink(&mut self, failure: Trial<P>) -> io::Result<Trial<P>> {
        self.begin("shrinking", MAX_SHRINK_RUNS);
        let (examiner, verdict, mut timeouts) = (self.examiner, failure.verdict, 0);
        let (board, smallest) = shrink((failure.board.clone(), failure), MAX_SHRINK_RUNS, |boards: &[P]| {
            let examine = |index: usize, wanted: &_| examiner.examine(boards[index].clone(), wanted);
            let found = first_in_order(examiner.jobs, boards.len(), examine, |index, trial| {
                self.progress.inc(1);
                match trial {
                    Ok(trial) if trial.verdict == verdict => Some(Ok(Some((index, trial)))),
                    Ok(trial) => {
                        timeouts += usize::from(trial.verdict == Verdict::TimeLimitExceeded);
                        (timeouts >= MAX_SHRINK_TIMEOUTS).then_some(Ok(None))
                    }
                    Err(error) => Some(Err(error)),
                }
            });
            found.unwrap_or(Ok(None))
        })?;
        if self.seen.iter().all(|trial| trial.board.grid() != board.grid()) {
            self.seen.push(smallest.clone());
        }
        Ok(smallest)
    }

    fn diagnose(&self) -> (Vec<Suspect>, usize) {
        let evidence: Vec<_> = self.seen.iter().filter_map(|trial| trial.evidence(self.examiner.variant)).collect();
        let mut suspects = diagnose(&evidence, &Stop::default()).expect("the default stop never fires").suspects;
        // Beside a good explanation, one that fits a few boards by chance would only mislead.
        let best = suspects.first().map_or(0, |suspect| suspect.explains);
        suspects.retain(|suspect| 2 * suspect.explains >= best);
        (suspects, evidence.iter().filter(|seen| seen.is_wrong()).count())
    }
}
