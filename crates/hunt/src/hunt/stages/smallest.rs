//! The plainest failure so far, which is handed on from gathering until it is reconfirmed.

use std::time::Duration;

use gridjudge_solver::judge::Printout;

use crate::hunt::context::Context;
use crate::hunt::trial::{SMALL_CELLS, Trial, Verdict, cells};
use crate::puzzles::Contest;

/// A large board is of little use to a learner, so making it smaller is worth so many times as long.
const PATIENCE_WITH_A_LARGE_BOARD: u32 = 8;

pub struct Smallest<P> {
    /// One that only a warm run has shown. Without it, the smallest is the finding's.
    pub unproven: Option<Trial<P>>,
    /// Whether the stage of that name has been through with this very board.
    pub is_narrowed: bool,
    pub is_shrunk: bool,
}

impl<P> Default for Smallest<P> {
    fn default() -> Self {
        Self { unproven: None, is_narrowed: false, is_shrunk: false }
    }
}

impl<P: Contest> Smallest<P> {
    pub fn trial<'a>(&'a self, context: &'a Context<P>) -> &'a Trial<P> {
        self.unproven.as_ref().unwrap_or(&context.finding().trial)
    }

    /// An allowance for making it smaller.
    pub fn scaled(&self, allowance: Duration, context: &Context<P>) -> Duration {
        let is_large = cells(&self.trial(context).board) > SMALL_CELLS;
        context.scaled(allowance) * if is_large { PATIENCE_WITH_A_LARGE_BOARD } else { 1 }
    }

    /// Takes the same kind of failure in its place, if that is nearer to its end, or as near and on a smaller board.
    pub fn offer(&mut self, context: &mut Context<P>, trial: &Trial<P>) -> bool {
        let size = |trial: &Trial<P>| (moves_to_follow(trial, context), cells(&trial.board));
        let is_better = self.is_alike(context, trial) && size(trial) < size(self.trial(context));
        if is_better {
            self.take(context, trial);
        }
        is_better
    }

    /// Takes the same kind of failure on a reduction of its board, unless that is further from its end.
    pub fn offer_reduction(&mut self, context: &mut Context<P>, trial: &Trial<P>) -> bool {
        let is_as_good = self.is_alike(context, trial)
            && moves_to_follow(trial, context) <= moves_to_follow(self.trial(context), context);
        if is_as_good {
            self.take(context, trial);
        }
        is_as_good
    }

    pub fn take(&mut self, context: &mut Context<P>, trial: &Trial<P>) {
        *self = Self::default();
        if context.runs_are_fresh() {
            context.finding_mut().trial = trial.clone();
        } else {
            self.unproven = Some(trial.clone());
        }
    }

    fn is_alike(&self, context: &Context<P>, trial: &Trial<P>) -> bool {
        let kind = |trial: &Trial<P>| (trial.verdict, trial.number.is_some(), trial.buries_the_answer);
        kind(trial) == kind(self.trial(context))
    }
}

/// How many moves a learner must follow to see that a number is wrong: the smaller of it and the true answer. It is 0
/// for any other failure, and for a puzzle whose game cannot start further on.
pub fn moves_to_follow<P: Contest>(trial: &Trial<P>, context: &Context<P>) -> usize {
    let Some(number) = trial.number.filter(|_| P::STARTS_ANYWHERE && trial.verdict == Verdict::WrongAnswer) else {
        return 0;
    };
    let variant = context.plan.variant;
    let own = usize::try_from(number).ok().filter(|&own| own > 0 && variant.printout != Printout::YesOrNo);
    own.into_iter().chain(trial.board.shortest()).min().unwrap_or(usize::MAX)
}
