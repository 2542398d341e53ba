//! The recorded runs, and which boards get one.

use gridjudge_words::{Message, causes};

use super::departure::quote;
use super::reading::{self, Conclusion, NoStep, Reading};
use super::searches::Recorded;
use super::view::Logs;
use crate::cases::suite;
use crate::hunt::observation::Observation;
use crate::hunt::queue_log::Log;
use crate::hunt::record::Record;
use crate::hunt::trial::{Run, SMALL_CELLS, Trial, Verdict, cells};
use crate::puzzles::Contest;

/// A larger board's search is too long to record, and to follow by eye.
const MAX_CELLS: usize = 900;
/// The layout and the habits are told from so many boards: up to so many that the program passes, and the rest of the suite.
const EXAMPLES: usize = 13;
const PASSES: usize = 6;
const MIN_MOVES_OF_A_PASS: i64 = 4;
/// Failures besides the reported one, at first and later.
const FIRST_FAILURES: usize = 5;
const MORE_FAILURES: usize = 24;
/// In all the runs. Each takes some 200 bytes while it is read.
const MAX_EVENTS: usize = 40_000;
/// A program that has recorded nothing on so many boards is taken to have no queue.
const RUNS_TO_SHOW_A_QUEUE: usize = 3;
const QUOTED_ITEMS: usize = 6;

causes! {
    enum Words {
        QueuedFirst = "queued-first",
        Item { above: Message, item: String, line: usize } = "queued-item",
    }
}

pub struct Recordings<P> {
    runs: Vec<Recorded<P>>,
    /// The failures that were asked for, the preferred first.
    failures: Vec<Trial<P>>,
    /// Whether any run showed a search, even one that could not be used.
    has_seen_a_queue: bool,
    taken: usize,
}

impl<P> Default for Recordings<P> {
    fn default() -> Self {
        Self { runs: Vec::new(), failures: Vec::new(), has_seen_a_queue: false, taken: 0 }
    }
}

/// So many of them, at even steps.
fn spread<T>(all: Vec<T>, count: usize) -> impl Iterator<Item = T> {
    let stride = all.len().div_ceil(count).max(1);
    all.into_iter().step_by(stride)
}

impl<P: Contest> Recordings<P> {
    /// The reported failure, boards that show how the program searches, and a few more failures.
    pub fn first_boards(&mut self, reported: &Trial<P>, record: &Record<P>) -> Result<Vec<P>, NoStep> {
        if reported.behaviour.is_none() {
            return Err(NoStep::NoNumber);
        }
        if cells(&reported.board) > MAX_CELLS {
            return Err(NoStep::TooLarge { cells: MAX_CELLS });
        }
        self.failures.push(reported.clone());
        self.failures.extend(self.other_failures(record).into_iter().take(FIRST_FAILURES).cloned());

        let is_long = |board: &P| board.solve(record.variant.cap).answer() >= MIN_MOVES_OF_A_PASS;
        let passed = record.trials.iter().filter(|trial| !trial.is_failure()).map(|trial| &trial.board);
        let passed = passed.filter(|&board| cells(board) <= SMALL_CELLS && is_long(board)).cloned().collect();
        let mut of_the_suite: Vec<P> = suite::cases().into_iter().map(|case| case.board).collect();
        of_the_suite.retain(|board| cells(board) <= SMALL_CELLS && !record.has_timed_out_on(board));

        let passed: Vec<P> = spread(passed, PASSES).collect();
        let of_the_suite = spread(of_the_suite, EXAMPLES - passed.len());
        let others = self.failures[1..].iter().map(|trial| trial.board.clone());
        let mut boards = vec![reported.board.clone()];
        for board in passed.into_iter().chain(others).chain(of_the_suite) {
            boards.extend(boards.iter().all(|other| other.grid() != board.grid()).then_some(board));
        }
        Ok(boards)
    }

    /// The smallest failures are much alike, so these are spread over all.
    pub fn more_failures(&mut self, record: &Record<P>) -> Vec<P> {
        let others = if self.has_room() { self.other_failures(record) } else { Vec::new() };
        let more: Vec<Trial<P>> = spread(others, MORE_FAILURES).cloned().collect();
        let boards = more.iter().map(|trial| trial.board.clone()).collect();
        self.failures.extend(more);
        boards
    }

    /// The failures that were not asked for yet, the smallest first.
    fn other_failures<'a>(&self, record: &'a Record<P>) -> Vec<&'a Trial<P>> {
        let is_usable = |trial: &&Trial<P>| trial.behaviour.is_some() && cells(&trial.board) <= MAX_CELLS;
        let mut others: Vec<&Trial<P>> = record.failures().filter(is_usable).collect();
        others.retain(|trial| self.plain_failure_on(&trial.board).is_none());
        others.sort_by_key(|trial| cells(&trial.board));
        others
    }

    fn has_room(&self) -> bool {
        self.runs.iter().map(|run| run.log.events.len()).sum::<usize>() < MAX_EVENTS
    }

    fn plain_failure_on(&self, board: &P) -> Option<&Trial<P>> {
        self.failures.iter().find(|trial| trial.board.grid() == board.grid())
    }

    /// Says whether more runs are worth making.
    pub fn take(&mut self, board: P, run: Run, record: &Record<P>) -> bool {
        let log = Log::read(&run.stderr);
        let trial = record.judge(board, run);
        self.has_seen_a_queue |= log.shows_a_search();
        self.taken += usize::from(trial.verdict != Verdict::TimeLimitExceeded);
        let agrees = self.plain_failure_on(&trial.board).map(|plain| plain.agrees_with(&trial));
        if let Some(behaviour) = trial.behaviour.filter(|_| agrees != Some(false)) {
            self.runs.push(Recorded { trial, behaviour, log, can_be_reported: agrees.is_some() });
        }
        (self.has_seen_a_queue || self.taken < RUNS_TO_SHOW_A_QUEUE) && self.has_room()
    }

    /// The start of the search on this board, in the program's own numbers.
    pub fn queued_first(&self, board: &P) -> Option<Observation> {
        let nth = self.runs.iter().position(|run| run.trial.board.grid() == board.grid())?;
        let logs = Logs::new(self.runs.iter().map(|run| &run.log).collect());
        let items = logs.trees(logs.views()[0]).swap_remove(nth).items;
        let words = items.iter().take(QUOTED_ITEMS).fold(Words::QueuedFirst, |above, item| Words::Item {
            above: above.into(),
            item: quote(&item.numbers),
            line: item.line.unwrap_or(0),
        });
        (!items.is_empty()).then(|| Observation::aside("queued_first", &words))
    }

    pub fn read(&self, record: &Record<P>, may_check: bool) -> Conclusion<'_, P> {
        let why_not = if self.taken == 0 {
            NoStep::NoTime
        } else if !self.has_seen_a_queue {
            NoStep::NoQueue
        } else if self.runs.iter().all(|run| !run.can_be_reported) {
            NoStep::Unsteady
        } else {
            return reading::read(&self.runs, record, may_check);
        };
        Conclusion::NoStep(Reading::NoStep(why_not))
    }
}
