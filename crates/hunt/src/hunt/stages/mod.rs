//! The stages of a hunt, and which follows which. docs/hunt.md has a diagram of them.

mod breeding;
mod comparing;
mod confirming;
mod covering;
mod experimenting;
mod gathering;
mod leaving_crash;
mod locating_answer;
mod narrowing;
mod probing;
mod profiling;
mod rechecking;
mod scaling;
mod seeking;
mod shrinking;
mod smallest;
#[cfg(test)]
mod tests;
mod watching;

use std::time::Duration;

use super::context::Context;
use super::plan::{Phase, Recording};
use super::trial::{Run, SMALL_CELLS, Trial, Verdict, cells};
use crate::puzzles::Contest;
use breeding::Breeding;
use comparing::Comparing;
use confirming::Confirming;
use covering::Covering;
use experimenting::Experimenting;
use gathering::Gathering;
use gridjudge_solver::{BlockMove, Candies};
use leaving_crash::LeavingCrash;
use locating_answer::LocatingAnswer;
use narrowing::Narrowing;
use probing::Probing;
use profiling::Profiling;
use rechecking::Rechecking;
use scaling::Scaling;
use seeking::Seeking;
use shrinking::Shrinking;
use smallest::Smallest;
use watching::Watching;

/// What each stage does.
pub trait Work<P: Contest> {
    /// How long the program may run in this stage, if that is limited. The stage ends when it has no time left.
    fn allowance(&self, _: &Context<P>) -> Option<Duration> {
        None
    }

    /// Whether no mistake or line is named once it is clear that the stage will run out of time.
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
    fn boards(&mut self, context: &mut Context<P>) -> Vec<P>;

    /// Takes the run of the batch's next board. Most stages only add it to the record.
    fn take(&mut self, context: &mut Context<P>, board: P, run: Run) -> Next {
        let trial = context.judge(board, run);
        keep(context, trial)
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
fn keep<P: Contest>(context: &mut Context<P>, trial: Trial<P>) -> Next {
    let is_too_large = trial.verdict == Verdict::TimeLimitExceeded && cells(&trial.board) > SMALL_CELLS;
    context.record.keep(trial);
    if is_too_large { Next::Batch } else { Next::Board }
}

/// A puzzle that can be hunted on. The stages are most of this crate's code, and they are generic. Reaching them through
/// this trait has them compiled here, once, and not again in every crate that runs a hunt.
pub trait Huntable: Contest {
    fn work_of(stage: &mut Stage<Self>) -> Option<&mut dyn Work<Self>>;
}

macro_rules! huntable {
    ($($puzzle:ty),+) => {$(
        impl Huntable for $puzzle {
            #[inline(never)]
            fn work_of(stage: &mut Stage<Self>) -> Option<&mut dyn Work<Self>> {
                stage.work()
            }
        }
    )+};
}
huntable!(Candies, BlockMove);

pub enum Stage<P: Contest> {
    Seeking(Seeking<P>),
    Confirming(Confirming<P>),
    Rechecking(Rechecking),
    Gathering(Gathering<P>),
    LocatingAnswer(LocatingAnswer<P>),
    Narrowing(Narrowing<P>),
    Shrinking(Shrinking<P>),
    Watching(Watching),
    LeavingCrash(LeavingCrash<P>),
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
    pub fn following(self, context: &Context<P>) -> Self {
        match self {
            Self::Seeking(Seeking { warm_failure: Some(warm), .. })
            | Self::Scaling(Scaling { warm_failure: Some(warm), .. }) => Self::Confirming(Confirming::new(warm, false)),
            Self::Confirming(Confirming { is_shrunk: true, was_repeated: true, .. }) => {
                Self::Watching(Watching::new(true))
            }
            Self::Seeking(_) | Self::Confirming(_) | Self::Rechecking(_) | Self::Scaling(_)
                if context.has_a_failure_to_explain() =>
            {
                // A flood or a full memory needs no explaining, and each run would be another.
                if context.finding().trial.verdict.was_stopped() {
                    Self::Done
                } else {
                    Self::Gathering(Gathering::new())
                }
            }
            Self::Seeking(_) if context.is_recheck_due() => Self::Rechecking(Rechecking),
            Self::Confirming(_) | Self::Rechecking(_) => Self::first(),
            Self::Gathering(Gathering { smallest, .. }) => Self::LocatingAnswer(LocatingAnswer { smallest }),
            Self::LocatingAnswer(LocatingAnswer { smallest })
            | Self::LeavingCrash(LeavingCrash { smallest: Some(smallest) })
            | Self::Narrowing(Narrowing { smallest })
            | Self::Shrinking(Shrinking { smallest, .. }) => match smallest {
                Smallest { is_narrowed: false, .. } => Self::Narrowing(Narrowing { smallest }),
                Smallest { is_shrunk: false, .. } => Self::Shrinking(Shrinking::new(smallest)),
                Smallest { unproven: Some(warm), .. } => Self::Confirming(Confirming::new(warm, true)),
                Smallest { unproven: None, .. } => Self::Watching(Watching::new(true)),
            },
            Self::Watching(Watching { is_first: true, .. }) => Self::LeavingCrash(LeavingCrash { smallest: None }),
            Self::LeavingCrash(_) => Self::Comparing(Comparing::new()),
            Self::Comparing(_) => Self::Breeding(Breeding::default()),
            Self::Breeding(_) => Self::Watching(Watching::new(false)),
            Self::Watching(_) => Self::Probing(Probing::default()),
            Self::Probing(_) => Self::Experimenting(Experimenting::default()),
            Self::Experimenting(_) => Self::Covering(Covering::new(context)),
            Self::Seeking(_) if context.finding.is_none() => Self::Done,
            // The finding is a timeout.
            Self::Seeking(_) => Self::Scaling(Scaling::new()),
            Self::Scaling(_) => Self::Profiling(Profiling),
            Self::Covering(_) | Self::Profiling(_) | Self::Done => Self::Done,
        }
    }

    /// `None` once the hunt is done.
    fn work(&mut self) -> Option<&mut dyn Work<P>> {
        Some(match self {
            Self::Seeking(stage) => stage,
            Self::Confirming(stage) => stage,
            Self::Rechecking(stage) => stage,
            Self::Gathering(stage) => stage,
            Self::LocatingAnswer(stage) => stage,
            Self::Narrowing(stage) => stage,
            Self::Shrinking(stage) => stage,
            Self::Watching(stage) => stage,
            Self::LeavingCrash(stage) => stage,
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
            Self::Seeking(_) | Self::Confirming(Confirming { is_shrunk: false, .. }) | Self::Rechecking(_) => {
                Phase::Testing
            }
            Self::Gathering(_)
            | Self::LocatingAnswer(_)
            | Self::Narrowing(_)
            | Self::Shrinking(_)
            | Self::Confirming(_) => Phase::Shrinking,
            Self::Watching(_)
            | Self::LeavingCrash(_)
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
            Self::Confirming(_) | Self::Rechecking(_) | Self::Watching(_) | Self::Comparing(_) | Self::Profiling(_)
        )
    }
}
