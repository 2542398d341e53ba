//! Why a submission is wrong: a stable reason, and a cause to tell the learner.

use std::fmt;

use gridjudge_words::{Message, Worded, causes};
use serde::{Serialize, Serializer};

use crate::{Blocked, Cell, Count, Move};

macro_rules! reasons {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)+) => {
        /// The kind of a [`Fault`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Reason { $($(#[$doc])* $variant),+ }

        impl Reason {
            /// Every reason that this release gives.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that the HTTP API gives it, such as `too_low`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }
    };
}

reasons! {
    /// A move is blocked.
    IllegalMove = "illegal_move",
    /// A move loses the game.
    BlueEscaped = "blue_escaped",
    /// The moves go on after the win.
    MovesAfterGoal = "moves_after_goal",
    /// The moves end before the win.
    GoalNotReached = "goal_not_reached",
    /// The win takes more moves than the cap allows.
    OverLimit = "over_limit",
    /// The moves win within the cap, but fewer would.
    NotShortest = "not_shortest",
    /// The moves are right, but the answer is not their number.
    CountMismatch = "count_mismatch",
    /// The answer says that there is no way, and there is one.
    MissedSolution = "missed_solution",
    /// The answer says that there is a way, and there is none.
    NoSolution = "no_solution",
    /// The answer is below the fewest moves.
    TooLow = "too_low",
    /// The answer is above the fewest moves.
    TooHigh = "too_high",
    /// What a program printed is no answer of its problem.
    UnreadableOutput = "unreadable_output",
    /// A program crashed, or exited with an error.
    RuntimeError = "runtime_error",
    /// A program was stopped at its time limit.
    TimeLimitExceeded = "time_limit_exceeded",
    /// A program printed too much.
    OutputLimitExceeded = "output_limit_exceeded",
    /// A program was stopped at its memory limit.
    MemoryLimitExceeded = "memory_limit_exceeded",
}

impl Reason {
    pub(super) fn because(self, cause: impl Into<Message>) -> Fault {
        Fault { reason: self, failed_move: None, failed_cell: None, cause: cause.into() }
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

causes! {
    pub enum Cause {
        Correct { answer: i64 } = "verdict-correct",
        NthMove { number: usize, name: &'static str } = "nth-move",
        Blocked { chosen: Message, blocked: Blocked } = "verdict-blocked",
        IllegalMove { chosen: Message, blocked: Blocked, position: Message } = "verdict-illegal-move",
        MovesAfterGoal { played: Count, chosen: Message } = "verdict-moves-after-goal",
        GoalNotReached { played: Count, position: Message, goal: Cell } = "verdict-goal-not-reached",
        SequenceOverLimit { played: Count, limit: usize, right: i64 } = "verdict-sequence-over-limit",
        NotShortest { played: Count, shortest: usize } = "verdict-not-shortest",
        CountMismatch { played: Count, answer: i64 } = "verdict-count-mismatch",
        MissedSolution { shortest: Count } = "verdict-missed-solution",
        MissedYes { shortest: usize } = "verdict-missed-yes",
        NeitherYesNorNo { answer: i64 } = "verdict-neither-yes-nor-no",
        OverLimit { shortest: Count, limit: usize, right: i64, answer: i64 } = "verdict-over-limit",
        NoSolution { right: i64, answer: i64 } = "verdict-no-solution",
        TooLow { answer: i64, right: i64 } = "verdict-too-low",
        TooHigh { answer: i64, right: i64 } = "verdict-too-high",
        Crashed = "verdict-crashed",
        TimedOut = "verdict-timed-out",
        Flooded = "verdict-flooded",
        OutOfMemory = "verdict-out-of-memory",
    }
}

/// "the 3rd move (L)", for the move at index 2. An ordinal cannot be mistaken for an index.
pub(super) fn nth_move(index: usize, chosen: impl Move) -> Message {
    Cause::NthMove { number: index + 1, name: chosen.name() }.into()
}

/// Why a submission is wrong. `Display` says it in words that a learner can act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The first reason that holds.
    pub reason: Reason,
    /// The index of the move at fault.
    pub failed_move: Option<usize>,
    /// The wall that the move hit, or the cell at which it lost the game.
    pub failed_cell: Option<Cell>,
    cause: Message,
}

impl Fault {
    pub(super) fn at(self, index: usize, cell: Option<Cell>) -> Self {
        Self { failed_move: Some(index), failed_cell: cell, ..self }
    }
}

impl Worded for Fault {
    fn message(&self) -> Message {
        self.cause.clone()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl std::error::Error for Fault {}
