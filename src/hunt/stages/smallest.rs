//! The smallest failure so far, which gathering hands on to shrinking.

use crate::hunt::known::Known;
use crate::hunt::trial::Trial;
use crate::puzzles::Contest;

pub struct Smallest<P> {
    /// One that only a warm run has shown. Without it, the smallest is the finding's.
    pub unproven: Option<Trial<P>>,
}

impl<P: Contest> Smallest<P> {
    pub fn board<'a>(&'a self, known: &'a Known<P>) -> &'a P {
        &self.unproven.as_ref().unwrap_or(&known.finding().trial).board
    }

    /// Takes a trial on a smaller board in its place, if that is the same kind of failure, and says whether it did.
    pub fn offer(&mut self, known: &mut Known<P>, trial: &Trial<P>) -> bool {
        let is_alike = trial.verdict == known.finding().trial.verdict;
        if is_alike && known.runs_are_fresh() {
            known.finding_mut().trial = trial.clone();
        } else if is_alike {
            self.unproven = Some(trial.clone());
        }
        is_alike
    }
}
