//! The recorded runs: which boards get one, and what they show together.

use std::cell::LazyCell;

use super::departure::Departure;
use super::layout::{self, Layout};
use super::log::{Log, Tree};
use super::search::{Search, Truth};
use crate::cases::suite;
use crate::hunt::notebook::Notebook;
use crate::hunt::record::Record;
use crate::hunt::trial::{Run, Trial, Verdict, cells};
use crate::judge::Variant;
use crate::judge::mistakes::Behaviour;
use crate::puzzles::Contest;

/// A larger board's search is too long to record, and to follow by eye.
const MAX_CELLS: usize = 900;
/// Suite boards that are recorded so that the layout can be told.
const SUITE_BOARDS: usize = 14;
const SUITE_CELLS: usize = 100;
/// Failing boards in the first round, and in the second, which comes only if the first shows no step.
const FAILURES: [usize; 2] = [6, 40];
/// A habit is believed from so many boards.
const MIN_BOARDS: usize = 3;
/// In all the runs. Each takes some 200 bytes while it is read.
const MAX_EVENTS: usize = 48_000;
const MAX_LINES_PER_ITEM: usize = 5;
/// Holding a search beside the rules costs about so many of the notebook's steps, for each item and each cell.
const STEPS_PER_ITEM: usize = 8;

/// What could be told from the program's queue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Reading<M> {
    #[default]
    NotTried,
    Unreadable,
    /// It was read, and neither of the next two could be shown.
    Unclear,
    StepsRight {
        boards: usize,
    },
    Departs(Departure<M>),
}

struct Recorded<P> {
    trial: Trial<P>,
    log: Log,
}

pub struct Recordings<P> {
    runs: Vec<Recorded<P>>,
    /// The failures that were asked for, the preferred first.
    failures: Vec<Trial<P>>,
}

impl<P> Default for Recordings<P> {
    fn default() -> Self {
        Self { runs: Vec::new(), failures: Vec::new() }
    }
}

fn answer<P>(trial: &Trial<P>) -> Option<i64> {
    if let Some(Behaviour::Answers(answer)) = trial.behaviour { Some(answer) } else { None }
}

impl<P: Contest> Recordings<P> {
    /// The boards of the first round or the second: the reported failure, other small ones, and some of the suite.
    pub fn boards(&mut self, round: usize, reported: &Trial<P>, record: &Record<P>) -> Vec<P> {
        let is_usable = |trial: &&Trial<P>| {
            trial.verdict == Verdict::WrongAnswer && answer(trial).is_some() && cells(&trial.board) <= MAX_CELLS
        };
        let (Some(&count), true) = (FAILURES.get(round), is_usable(&reported) && self.has_room()) else {
            return Vec::new();
        };
        let mut others: Vec<&Trial<P>> = record.failures().filter(|trial| !self.has(&trial.board)).collect();
        others.retain(|trial| is_usable(trial) && trial.board.grid() != reported.board.grid());
        others.sort_by_key(|trial| cells(&trial.board));
        // The smallest are much alike, so the second round is spread over all.
        let stride = if round == 0 { 1 } else { others.len().div_ceil(count).max(1) };
        let asked = self.failures.len();
        self.failures.extend((round == 0).then(|| reported.clone()));
        self.failures.extend(others.into_iter().step_by(stride).take(count).cloned());

        let mut boards: Vec<P> = self.failures[asked..].iter().map(|trial| trial.board.clone()).collect();
        if round == 0 {
            let mut small: Vec<P> = suite::cases().into_iter().map(|case| case.board).collect();
            small.retain(|board| cells(board) <= SUITE_CELLS && record.is_in_time(board) && !self.has(board));
            boards.extend(small.iter().step_by(small.len().div_ceil(SUITE_BOARDS).max(1)).cloned());
        }
        boards
    }

    fn has_room(&self) -> bool {
        self.runs.iter().map(|run| run.log.len()).sum::<usize>() < MAX_EVENTS
    }

    fn has(&self, board: &P) -> bool {
        self.failures.iter().any(|trial| trial.board.grid() == board.grid())
    }

    /// Says whether more runs are worth making.
    pub fn take(&mut self, board: P, variant: Variant, run: Run) -> bool {
        let log = Log::read(&run.stderr);
        let trial = Trial::judge(board, variant, run);
        let plain = self.failures.iter().find(|known| known.board.grid() == trial.board.grid());
        let agrees = plain.map(|plain| plain.agrees_with(&trial));
        let is_spoilt = self.runs.is_empty() && (log.is_empty() || agrees == Some(false));
        let is_slow = trial.verdict == Verdict::TimeLimitExceeded;
        if !is_spoilt && !is_slow && agrees != Some(false) {
            self.runs.push(Recorded { trial, log });
        }
        !is_spoilt && !is_slow && self.has_room()
    }

    /// With a departure comes the failure that it is on.
    pub fn read(&self, record: &Record<P>) -> (Reading<P::Move>, Option<&Trial<P>>) {
        let notebook = &record.notebook;
        let Some((trees, layouts)) = (1..=MAX_LINES_PER_ITEM).find_map(|lines| self.fit(lines, notebook)) else {
            return (Reading::Unreadable, None);
        };
        let truths: Vec<_> =
            self.runs.iter().map(|run| LazyCell::new(|| Truth::of(&run.trial.board, record.variant))).collect();
        let search = |nth: usize, layout: &Layout| {
            let trial = &self.runs[nth].trial;
            Some(Search::new(&trial.board, &truths[nth], &trees[nth], layout, answer(trial)?))
        };
        let holds_of_run = |nth: usize, question: &dyn Fn() -> bool| {
            notebook.holds(|| {
                notebook.spend(STEPS_PER_ITEM * (trees[nth].items.len() + cells(&self.runs[nth].trial.board)));
                question()
            })
        };
        let passes = (0..self.runs.len()).filter(|&nth| !self.runs[nth].trial.is_failure());
        let goes_past: Vec<bool> = passes.filter_map(|nth| search(nth, &layouts[0])?.goes_past_the_win()).collect();
        let stops_at_wins = goes_past.len() >= MIN_BOARDS && !goes_past.contains(&true);
        let departure = |nth: usize, layout: &Layout| search(nth, layout)?.departure(stops_at_wins);

        // Only a failure that a run with no recording gave too is reported on.
        let failures: Vec<usize> = (0..self.runs.len()).filter(|&nth| self.has(&self.runs[nth].trial.board)).collect();
        // Each of the layouts could be the program's, so only what they agree on is said.
        let agreed = failures.iter().filter_map(|&nth| {
            let first = LazyCell::new(|| departure(nth, &layouts[0]));
            let is_agreed = holds_of_run(nth, &|| first.is_some())
                && layouts[1..].iter().all(|other| holds_of_run(nth, &|| departure(nth, other) == *first));
            is_agreed.then(|| (nth, holds_of_run(nth, &|| first.as_ref().is_some_and(Departure::is_late))))
        });
        // A position that is never reached is easier to see than one that is reached late.
        if let Some((nth, _)) = agreed.min_by_key(|&(_, is_late)| is_late)
            && let Some(departure) = departure(nth, &layouts[0])
        {
            return (Reading::Departs(departure), Some(&self.runs[nth].trial));
        }
        let is_faultless = failures.iter().all(|&nth| {
            layouts
                .iter()
                .all(|layout| holds_of_run(nth, &|| search(nth, layout).is_none_or(|search| search.is_faultless())))
        });
        let boards = failures.len();
        (if is_faultless && boards >= MIN_BOARDS { Reading::StepsRight { boards } } else { Reading::Unclear }, None)
    }

    fn fit(&self, lines_per_item: usize, notebook: &Notebook) -> Option<(Vec<Tree>, Vec<Layout>)> {
        let trees: Vec<Tree> = self.runs.iter().map(|run| run.log.tree(lines_per_item)).collect();
        let layouts =
            layout::fitting(&self.runs.iter().map(|run| &run.trial.board).zip(&trees).collect::<Vec<_>>(), notebook);
        (!layouts.is_empty()).then_some((trees, layouts))
    }
}
