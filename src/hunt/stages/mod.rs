//! The stages of a hunt, and which follows which. docs/hunt.md has a diagram of them.

mod breeding;
mod confirming;
mod experimenting;
mod gathering;
mod probing;
mod rechecking;
mod reconfirming;
mod seeking;
mod shrinking;
mod smallest;
#[cfg(test)]
mod tests;
mod watching;

use breeding::Breeding;
use confirming::Confirming;
use experimenting::Experimenting;
use gathering::Gathering;
use probing::Probing;
use rechecking::Rechecking;
use reconfirming::Reconfirming;
use seeking::Seeking;
use shrinking::Shrinking;
use watching::Watching;

use super::known::Known;
use super::plan::Phase;
use super::trial::{Run, Trial, Verdict};
use crate::puzzles::Contest;

/// What each stage does.
pub trait Work<P: Contest> {
    /// The stage's next batch. An empty one ends the stage.
    fn boards(&mut self, known: &mut Known<P>) -> Vec<P>;

    /// Takes the run of the batch's next board. Most stages only add it to the record.
    fn take(&mut self, known: &mut Known<P>, board: P, run: Run) -> Next {
        let trial = known.judge(board, run);
        keep(known, trial)
    }
}

/// What a stage wants once it has taken a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// The rest of the batch.
    Board,
    /// To be asked for boards again.
    Batch,
    Stage,
}

/// Adds to the record. After a timeout the rest of the batch may be too large, so it is dealt again.
fn keep<P: Contest>(known: &mut Known<P>, trial: Trial<P>) -> Next {
    let timed_out = trial.verdict == Verdict::TimeLimitExceeded;
    known.timeouts += usize::from(timed_out);
    known.record.keep(trial);
    if timed_out { Next::Batch } else { Next::Board }
}

pub enum Stage<P: Contest> {
    Seeking(Seeking<P>),
    Confirming(Confirming<P>),
    Rechecking(Rechecking),
    Gathering(Gathering<P>),
    Shrinking(Shrinking<P>),
    Reconfirming(Reconfirming<P>),
    Breeding(Breeding),
    Probing(Probing),
    Experimenting(Experimenting),
    Watching(Watching<P>),
    Done,
}

impl<P: Contest> Stage<P> {
    pub fn first() -> Self {
        Self::Seeking(Seeking::new())
    }

    /// The stage after this one, which has ended and hands on what it holds.
    pub fn following(self, known: &Known<P>) -> Self {
        match self {
            Self::Seeking(Seeking { warm_failure: Some(warm), .. }) => Self::Confirming(Confirming { warm }),
            Self::Seeking(_) | Self::Confirming(_) | Self::Rechecking(_) if known.has_a_failure_to_explain() => {
                Self::Gathering(Gathering::new())
            }
            Self::Seeking(_) if known.is_recheck_due() => Self::Rechecking(Rechecking),
            Self::Confirming(_) | Self::Rechecking(_) => Self::first(),
            Self::Gathering(gathering) => Self::Shrinking(Shrinking::new(gathering.smallest)),
            Self::Shrinking(shrinking) => match shrinking.smallest.unproven {
                Some(warm) => Self::Reconfirming(Reconfirming::new(warm)),
                None => Self::Breeding(Breeding::default()),
            },
            Self::Reconfirming(Reconfirming { was_repeated: false, .. }) => Self::Gathering(Gathering::new()),
            Self::Reconfirming(_) => Self::Breeding(Breeding::default()),
            Self::Breeding(_) => Self::Probing(Probing::default()),
            Self::Probing(_) => Self::Experimenting(Experimenting::default()),
            Self::Experimenting(_) => Self::Watching(Watching::new()),
            Self::Seeking(_) | Self::Watching(_) | Self::Done => Self::Done,
        }
    }

    /// `None` once the hunt is done.
    pub fn work(&mut self) -> Option<&mut dyn Work<P>> {
        Some(match self {
            Self::Seeking(stage) => stage,
            Self::Confirming(stage) => stage,
            Self::Rechecking(stage) => stage,
            Self::Gathering(stage) => stage,
            Self::Shrinking(stage) => stage,
            Self::Reconfirming(stage) => stage,
            Self::Breeding(stage) => stage,
            Self::Probing(stage) => stage,
            Self::Experimenting(stage) => stage,
            Self::Watching(stage) => stage,
            Self::Done => return None,
        })
    }

    pub fn phase(&self) -> Phase {
        match self {
            Self::Seeking(_) | Self::Confirming(_) | Self::Rechecking(_) => Phase::Testing,
            Self::Gathering(_) | Self::Shrinking(_) | Self::Reconfirming(_) => Phase::Shrinking,
            Self::Breeding(_) | Self::Probing(_) | Self::Experimenting(_) | Self::Watching(_) => Phase::Diagnosing,
            Self::Done => Phase::Done,
        }
    }

    /// Whatever is reported must have happened in a process of its own.
    pub fn needs_fresh_runs(&self) -> bool {
        matches!(self, Self::Confirming(_) | Self::Rechecking(_) | Self::Reconfirming(_) | Self::Watching(_))
    }
}
