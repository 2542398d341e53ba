//! Dealing the boards on which a failure is sought: the suite, then a seed's endless mix.

use std::collections::VecDeque;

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

    /// Counts the first board that is out.
    pub fn count(&mut self, suite_length: usize) {
        let index = self.out.pop_front().expect("a run answers a board that was dealt");
        self.sought.dealt = index + 1;
        self.sought.run += 1;
        self.sought.from_suite += usize::from(index < suite_length);
    }
}
