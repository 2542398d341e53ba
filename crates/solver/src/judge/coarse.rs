//! As much of a fault as can be told without giving a board or its answer away.

use gridjudge_words::Message;
use serde::{Serialize, Serializer};

use super::fault::Reason;

/// A [`Reason`], with all those that compare a number with the answer taken as one. It holds nothing but its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoarseReason(&'static str);

impl CoarseReason {
    pub const WRONG_NUMBER: Self = Self("wrong_number");

    /// `has_moves` tells whether the submission was a sequence of moves, and not a number alone.
    pub fn of(reason: Reason, has_moves: bool) -> Self {
        match reason {
            Reason::TooLow | Reason::TooHigh | Reason::NoSolution | Reason::MissedSolution => Self::WRONG_NUMBER,
            // Of a number, it would say that the board can be won in more moves than the cap.
            Reason::OverLimit if !has_moves => Self::WRONG_NUMBER,
            Reason::OverLimit
            | Reason::IllegalMove
            | Reason::BlueEscaped
            | Reason::MovesAfterGoal
            | Reason::GoalNotReached
            | Reason::NotShortest
            | Reason::CountMismatch
            | Reason::UnreadableOutput
            | Reason::RuntimeError
            | Reason::TimeLimitExceeded
            | Reason::OutputLimitExceeded
            | Reason::MemoryLimitExceeded => Self(reason.name()),
        }
    }

    /// The verdict in words. With no reason, the submission is right.
    pub fn message(reason: Option<Self>) -> Message {
        crate::WORDS.message("verdict-coarse").with("reason", reason.map_or("none", |reason| reason.0))
    }
}

impl Serialize for CoarseReason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0)
    }
}
