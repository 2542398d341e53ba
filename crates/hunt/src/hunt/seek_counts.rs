//! Counting the boards on which a failure is sought.

use serde::{Deserialize, Serialize};

/// How far the seeking went.
#[derive(Clone, Copy, Debug, Default)]
pub struct SeekCounts {
    /// Boards run, up to the first failure.
    pub run: usize,
    /// How many of them came from the suite.
    pub from_suite: usize,
    pub passed: usize,
    /// Boards run, and those left out for being as large as one that timed out.
    pub dealt: usize,
}

impl SeekCounts {
    /// As if the suite's board at this index had been the last to be run, and the first to fail.
    pub(super) fn up_to_suite_board(index: usize) -> Self {
        Self { run: index + 1, from_suite: index + 1, passed: index, dealt: index + 1 }
    }

    /// Counts the run of the board at this place in the deal.
    pub(super) fn count(&mut self, index: usize, suite_length: usize) {
        self.dealt = index + 1;
        self.run += 1;
        self.from_suite += usize::from(index < suite_length);
    }
}

/// The counts that a right answer adds to. They come back from a caller, in types too narrow for any sum to overflow.
#[derive(Serialize, Deserialize)]
pub struct Passes {
    run: u32,
    passed: u32,
    dealt: u32,
}

impl Passes {
    pub fn of(SeekCounts { run, passed, dealt, .. }: SeekCounts) -> Self {
        Self { run: run as u32, passed: passed as u32, dealt: dealt as u32 }
    }

    pub fn restore(&self, counts: &mut SeekCounts) {
        (counts.run, counts.passed, counts.dealt) = (self.run as usize, self.passed as usize, self.dealt as usize);
    }

    /// Whether one board was sought since, and passed. A failure that a fresh run cleared is no such board.
    pub fn is_one_more_than(&self, before: &Self) -> bool {
        self.passed.checked_sub(before.passed) == Some(1)
    }
}
