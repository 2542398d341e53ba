//! The stages of a hunt, and which follows which. docs/hunt.md has a diagram of them.

mod breeding;
mod comparing;
mod confirming;
mod covering;
mod experimenting;
mod gathering;
mod narrowing;
mod probing;
mod profiling;
mod rechecking;
mod reconfirming;
mod scaling;
mod seeking;
mod shrinking;
mod sifting;
mod smallest;
mod switching;
#[cfg(test)]
mod tests;
mod watching;

use std::time::Duration;

use breeding::Breeding;
use comparing::Comparing;
use confirming::Confirming;
use covering::Covering;
use experimenting::Experimenting;
use gathering::Gathering;
use narrowing::Narrowing;
use probing::Probing;
use profiling::Profiling;
use rechecking::Rechecking;
use reconfirming::Reconfirming;
use scaling::Scaling;
use seeking::Seeking;
use shrinking::Shrinking;
use sifting::Sifting;
use smallest::Smallest;
use switching::Switching;
use watching::Watching;

use super::known::Known;
use super::plan::{Phase, Recording};
use super::trial::{Run, SMALL_CELLS, Trial, Verdict, cells};
use crate::puzzles::Contest;

/// What each stage does.
pub trait Work<P: Contest> {
    /// How long the program may run in this stage, if that is limited. The stage ends when it has no time left.
    fn allowance(&self, _: &Known<P>) -> Option<Duration> {
        None
    }

    /// Whether no mistake is named once it is clear that the stage will run out of time.
    fn is_whole_or_nothing(&self) -> bool {
        false
    }

    /// Whether a slow run may be stopped early, if a failure is known.
    fn is_brief(&self) -> bool {
        true
    }

    /// What is to be recorded in the runs of the batch that it dealt last.
    fn recording(&self) -> Option<Recording> {
        None
    }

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

/// Adds to the record. After a timeout on a large board the rest of the batch may be too large, so it is dealt again.
fn keep<P: Contest>(known: &mut Known<P>, trial: Trial<P>) -> Next {
    let is_too_large = trial.verdict == Verdict::TimeLimitExceeded && cells(&trial.board) > SMALL_CELLS;
    known.record.keep(trial);
    if is_too_large { Next::Batch } else { Next::Board }
}

pub enum Stage<P: Contest> {
    Seeking(Seeking<P>),
    Confirming(Confirming<P>),
    Rechecking(Rechecking),
    Gathering(Gathering<P>),
    Sifting(Sifting<P>),
    Narrowing(Narrowing<P>),
    Shrinking(Shrinking<P>),
    Reconfirming(Reconfirming<P>),
    Watching(Watching),
    Switching(Switching<P>),
    Comparing(Comparing<P>),
    Breeding(Breeding),
    Probing(Probing),
    Experimenting(Experimenting),
    Covering(Covering<P>),
    Scaling(Scaling<P>),
    Profiling(Profiling),
    Done,
}

impl<P: Contest> Stage<P> {
    pub fn first() -> Self {
        Self::Seeking(Seeking::new())
    }

    /// The stage after this one, which has ended and hands on what it holds.
    pub fn following(self, known: &Known<P>) -> Self {
        match self {
            Self::Seeking(Seeking { warm_failure: Some(warm), .. })
            | Self::Scaling(Scaling { warm_failure: Some(warm), .. }) => Self::Confirming(Confirming { warm }),
            Self::Seeking(_) | Self::Confirming(_) | Self::Rechecking(_) | Self::Scaling(_)
                if known.has_a_failure_to_explain() =>
            {
                // A flood needs no explaining, and each run would be another.
                let is_flood = known.finding().trial.verdict == Verdict::OutputLimitExceeded;
                if is_flood { Self::Done } else { Self::Gathering(Gathering::new()) }
            }
            Self::Seeking(_) if known.is_recheck_due() => Self::Rechecking(Rechecking),
            Self::Confirming(_) | Self::Rechecking(_) => Self::first(),
            Self::Gathering(Gathering { smallest, .. }) => Self::Sifting(Sifting { smallest }),
            Self::Sifting(Sifting { smallest })
            | Self::Switching(Switching { smallest: Some(smallest) })
            | Self::Narrowing(Narrowing { smallest })
            | Self::Shrinking(Shrinking { smallest, .. }) => match smallest {
                Smallest { is_narrowed: false, .. } => Self::Narrowing(Narrowing { smallest }),
                Smallest { is_shrunk: false, .. } => Self::Shrinking(Shrinking::new(smallest)),
                Smallest { unproven: Some(warm), .. } => Self::Reconfirming(Reconfirming::new(warm)),
                Smallest { unproven: None, .. } => Self::Watching(Watching::new(true)),
            },
            Self::Reconfirming(Reconfirming { was_repeated: false, .. }) => Self::Gathering(Gathering::new()),
            Self::Reconfirming(_) => Self::Watching(Watching::new(true)),
            Self::Watching(Watching { is_first: true, .. }) => Self::Switching(Switching { smallest: None }),
            Self::Switching(_) => Self::Comparing(Comparing::new()),
            Self::Comparing(_) => Self::Breeding(Breeding::default()),
            Self::Breeding(_) => Self::Watching(Watching::new(false)),
            Self::Watching(_) => Self::Probing(Probing::default()),
            Self::Probing(_) => Self::Experimenting(Experimenting::default()),
            Self::Experimenting(_) => Self::Covering(Covering::new(known)),
            // Any finding is now a timeout. A caller that tells no times gets its report at once, as in release 3067f30.
            Self::Seeking(_) if known.finding.is_none() || !known.allowance.is_timed => Self::Done,
            Self::Seeking(_) => Self::Scaling(Scaling::new()),
            Self::Scaling(_) => Self::Profiling(Profiling),
            Self::Covering(_) | Self::Profiling(_) | Self::Done => Self::Done,
        }
    }

    /// `None` once the hunt is done.
    pub fn work(&mut self) -> Option<&mut dyn Work<P>> {
        Some(match self {
            Self::Seeking(stage) => stage,
            Self::Confirming(stage) => stage,
            Self::Rechecking(stage) => stage,
            Self::Gathering(stage) => stage,
            Self::Sifting(stage) => stage,
            Self::Narrowing(stage) => stage,
            Self::Shrinking(stage) => stage,
            Self::Reconfirming(stage) => stage,
            Self::Watching(stage) => stage,
            Self::Switching(stage) => stage,
            Self::Comparing(stage) => stage,
            Self::Breeding(stage) => stage,
            Self::Probing(stage) => stage,
            Self::Experimenting(stage) => stage,
            Self::Covering(stage) => stage,
            Self::Scaling(stage) => stage,
            Self::Profiling(stage) => stage,
            Self::Done => return None,
        })
    }

    pub fn phase(&self) -> Phase {
        match self {
            Self::Seeking(_) | Self::Confirming(_) | Self::Rechecking(_) => Phase::Testing,
            Self::Gathering(_) | Self::Sifting(_) | Self::Narrowing(_) | Self::Shrinking(_) | Self::Reconfirming(_) => {
                Phase::Shrinking
            }
            Self::Watching(_)
            | Self::Switching(_)
            | Self::Comparing(_)
            | Self::Breeding(_)
            | Self::Probing(_)
            | Self::Experimenting(_)
            | Self::Covering(_)
            | Self::Scaling(_)
            | Self::Profiling(_) => Phase::Diagnosing,
            Self::Done => Phase::Done,
        }
    }

    /// Whatever is reported must have happened in a process of its own.
    pub fn needs_fresh_runs(&self) -> bool {
        matches!(
            self,
            Self::Confirming(_)
                | Self::Rechecking(_)
                | Self::Reconfirming(_)
                | Self::Watching(_)
                | Self::Comparing(_)
                | Self::Profiling(_)
        )
    }
}
