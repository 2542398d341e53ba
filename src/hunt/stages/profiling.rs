//! Running a program that is too slow once more on that board, to see on which line its time goes.

use super::{Next, Work};
use crate::hunt::known::Known;
use crate::hunt::lines::slow_line;
use crate::hunt::plan::Recording;
use crate::hunt::trial::Run;
use crate::puzzles::Contest;

pub struct Profiling;

impl<P: Contest> Work<P> for Profiling {
    fn recording(&self) -> Option<Recording> {
        Some(Recording::Time)
    }

    fn boards(&mut self, known: &mut Known<P>) -> Vec<P> {
        known.has_time_left().then(|| known.finding().trial.board.clone()).into_iter().collect()
    }

    fn take(&mut self, known: &mut Known<P>, _: P, run: Run) -> Next {
        known.finding_mut().observations.splice(..0, slow_line(&run.stderr));
        Next::Stage
    }
}
