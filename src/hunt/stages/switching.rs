//! Leaving a crash that no step explains for a wrong answer, if the program has one and it can be narrowed. It runs no
//! board. The report still says on which board the program crashed.

use super::Work;
use super::smallest::{Smallest, moves_to_follow};
use crate::hunt::known::Known;
use crate::hunt::trial::{Verdict, cells};
use crate::hunt::watch::{NoStep, Reading, Recordings};
use crate::judge::Printout;
use crate::puzzles::Contest;

pub struct Switching<P> {
    /// The wrong answer, if one is taken.
    pub smallest: Option<Smallest<P>>,
}

impl<P: Contest> Work<P> for Switching<P> {
    fn boards(&mut self, known: &mut Known<P>) -> Vec<P> {
        let finding = known.finding();
        let is_unexplained = finding.trial.verdict == Verdict::RuntimeError && finding.reading.departure().is_none();
        let can_contradict = P::STARTS_ANYWHERE && known.plan.variant.printout != Printout::YesOrNo;
        if !(is_unexplained && can_contradict && known.may_try_other_boards()) {
            return Vec::new();
        }
        let wrong = known.record.failures().filter(|trial| trial.number.is_some());
        if let Some(nearest) = wrong.min_by_key(|trial| (moves_to_follow(trial, known), cells(&trial.board))).cloned() {
            self.smallest.insert(Smallest::default()).take(known, &nearest);
            known.recordings = Recordings::default();
            known.finding_mut().reading = Reading::NoStep(NoStep::NoTime);
        }
        Vec::new()
    }
}
