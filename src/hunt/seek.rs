//! Dealing the boards on which a failure is sought: the suite, then a seed's endless mix.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::cases::suite::Case;
use crate::cases::{BLOCK, Generate, aimed_block};

/// How far the seeking went.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sought {
    /// Boards run, up to the first failure.
    pub run: usize,
    /// How many of them came from the suite.
    pub from_suite: usize,
    pub passed: usize,
    /// Boards run, and those left out for being as large as one that timed out.
    pub dealt: usize,
}

/// The counts that a right answer adds to. They come back from a caller, in types too narrow for any sum to overflow.
#[derive(Serialize, Deserialize)]
pub struct Passes {
    run: u32,
    passed: u32,
    dealt: u32,
    squares: u32,
    by_side: BTreeMap<u8, u32>,
}

impl Passes {
    pub fn of<P>(sought: Sought, record: &Record<P>) -> Self {
        Self {
            run: sought.run as u32,
            passed: sought.passed as u32,
            dealt: sought.dealt as u32,
            squares: record.passed_squares as u32,
            by_side: record.passed_by_side.iter().map(|(&side, &count)| (side as u8, count as u32)).collect(),
        }
    }

    pub fn restore<P>(&self, sought: &mut Sought, record: &mut Record<P>) {
        (sought.run, sought.passed, sought.dealt) = (self.run as usize, self.passed as usize, self.dealt as usize);
        record.passed_squares = self.squares as usize;
        record.passed_by_side = self.by_side.iter().map(|(&side, &count)| (side.into(), count as usize)).collect();
    }

    /// Whether one board was sought since, and passed. A failure that a fresh run cleared is no such board.
    pub fn is_one_more_than(&self, before: &Self) -> bool {
        self.passed.checked_sub(before.passed) == Some(1)
    }
}

#[derive(Default)]
pub struct Seek {
    pub sought: Sought,
    /// The place in the deal of each board that is out.
    out: VecDeque<usize>,
}

impl Seek {
    /// The next boards, up to `cases` in all. None means that the seeking is over.
    pub fn deal<P: Generate>(&mut self, seed: u64, cases: usize, suite: &[Case<P>], record: &Record<P>) -> Vec<P> {
        loop {
            let from = self.sought.dealt;
            let (first, hand) = match from.checked_sub(suite.len()) {
                _ if from >= cases => return Vec::new(),
                None => (0, suite.iter().map(|case| case.board.clone()).collect()),
                Some(fresh) => (from - fresh % BLOCK, aimed_block(seed, fresh / BLOCK, suite)),
            };
            let (end, is_whole_block) = (cases.min(first + hand.len()), from == first && from >= suite.len());
            let wanted = (first..end).zip(hand).skip(from - first).filter(|(_, board)| record.is_in_time(board));
            let boards;
            (self.out, boards) = wanted.unzip::<_, _, _, Vec<P>>();
            // If a whole block is too large to be run, so are those after it.
            if !boards.is_empty() || is_whole_block {
                return boards;
            }
            self.sought.dealt = end;
        }
    }

    /// Counts as if the suite's board at this index had been the last to be run.
    pub fn go_back_to(&mut self, index: usize) {
        self.sought = Sought { run: index + 1, from_suite: index + 1, passed: index, dealt: index + 1 };
    }

    /// Counts the first board that is out.
    pub fn count(&mut self, suite_length: usize) {
        let index = self.out.pop_front().expect("a run answers a board that was dealt");
        self.sought.dealt = index + 1;
        self.sought.run += 1;
        self.sought.from_suite += usize::from(index < suite_length);
    }
}
