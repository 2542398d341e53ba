//! What a hunt and its caller tell each other, apart from runs and the report.

use serde::Serialize;

use crate::judge::Variant;

/// How far one run is kept from the next. State that leaks between runs can make a right program look wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Isolation {
    /// The fastest way that the caller has.
    Warm,
    /// A safer way, if it has one short of the next.
    Cool,
    /// A new process for each board. Only this counts as proof.
    Fresh,
}

impl Isolation {
    pub(super) fn more(self) -> Self {
        if self == Self::Warm { Self::Cool } else { Self::Fresh }
    }
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    /// How many boards to seek on, unless [`Hunt::finish`](super::Hunt::finish) comes first.
    pub cases: usize,
    pub variant: Variant,
    /// The least that the caller can run boards with.
    pub isolation: Isolation,
}

/// In the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Seeking,
    /// Repeating in a fresh process what failed while seeking.
    Confirming,
    /// Repeating in a fresh process some of the suite's boards that passed.
    Rechecking,
    /// Running the rest of the suite's small boards.
    Gathering,
    Shrinking,
    /// Repeating the shrunk failure in a fresh process.
    Reconfirming,
    Breeding,
    /// Trying other sizes and shapes.
    Probing,
    Experimenting,
    /// Recording the program's queue.
    Watching,
    Done,
}

/// The stages as a user is told of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Testing,
    Shrinking,
    Diagnosing,
    Done,
}

impl Stage {
    pub fn phase(self) -> Phase {
        match self {
            Self::Seeking | Self::Confirming | Self::Rechecking => Phase::Testing,
            Self::Gathering | Self::Shrinking | Self::Reconfirming => Phase::Shrinking,
            Self::Breeding | Self::Probing | Self::Experimenting | Self::Watching => Phase::Diagnosing,
            Self::Done => Phase::Done,
        }
    }
}

/// Boards to run, in order.
pub struct Batch<P> {
    pub boards: Vec<P>,
    pub isolation: Isolation,
    /// The `@push` and `@pop` lines are wanted in each run's stderr.
    pub is_recorded: bool,
}
