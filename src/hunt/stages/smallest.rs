//! The plainest failure so far, which is handed on from gathering until it is reconfirmed.

use std::time::Duration;

use crate::hunt::known::Known;
use crate::hunt::trial::{SMALL_CELLS, Trial, Verdict, cells};
use crate::judge::Printout;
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
    pub fn trial<'a>(&'a self, known: &'a Known<P>) -> &'a Trial<P> {
        self.unproven.as_ref().unwrap_or(&known.finding().trial)
    }

    /// An allowance for making it smaller.
    pub fn scaled(&self, allowance: Duration, known: &Known<P>) -> Duration {
        let is_large = cells(&self.trial(known).board) > SMALL_CELLS;
        known.scaled(allowance) * if is_large { PATIENCE_WITH_A_LARGE_BOARD } else { 1 }
    }

    /// Takes the same kind of failure in its place, if that is nearer to its end, or as near and on a smaller board.
    pub fn offer(&mut self, known: &mut Known<P>, trial: &Trial<P>) -> bool {
        let size = |trial: &Trial<P>| (moves_to_follow(trial, known), cells(&trial.board));
        let is_better = self.is_alike(known, trial) && size(trial) < size(self.trial(known));
        if is_better {
            self.take(known, trial);
        }
        is_better
    }

    /// The same for a reduction of its board, which may be only plainer.
    pub fn offer_reduction(&mut self, known: &mut Known<P>, trial: &Trial<P>) -> bool {
        let is_as_good =
            self.is_alike(known, trial) && moves_to_follow(trial, known) <= moves_to_follow(self.trial(known), known);
        if is_as_good {
            self.take(known, trial);
        }
        is_as_good
    }

    pub fn take(&mut self, known: &mut Known<P>, trial: &Trial<P>) {
        *self = Self::default();
        if known.runs_are_fresh() {
            known.finding_mut().trial = trial.clone();
        } else {
            self.unproven = Some(trial.clone());
        }
    }

    fn is_alike(&self, known: &Known<P>, trial: &Trial<P>) -> bool {
        let kind = |trial: &Trial<P>| (trial.verdict, trial.number.is_some());
        kind(trial) == kind(self.trial(known))
    }
}

/// How many moves a learner must follow to see that a number is wrong: the smaller of it and the true answer. It is 0
/// for any other failure, and for a puzzle whose game cannot start further on.
pub fn moves_to_follow<P: Contest>(trial: &Trial<P>, known: &Known<P>) -> usize {
    let Some(number) = trial.number.filter(|_| P::STARTS_ANYWHERE && trial.verdict == Verdict::WrongAnswer) else {
        return 0;
    };
    let variant = known.plan.variant;
    let own = usize::try_from(number).ok().filter(|&own| own > 0 && variant.printout != Printout::YesOrNo);
    own.into_iter().chain(trial.board.shortest()).min().unwrap_or(usize::MAX)
}
