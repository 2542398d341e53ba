//! Running the program with its queue recorded, until a step of its search is seen to go wrong.

use super::{Next, Work};
use crate::hunt::known::Known;
use crate::hunt::trial::Run;
use crate::hunt::watch::{Reading, Recordings};
use crate::puzzles::Contest;

pub struct Watching<P> {
    recordings: Recordings<P>,
    batches: usize,
}

impl<P> Watching<P> {
    pub fn new() -> Self {
        Self { recordings: Recordings::default(), batches: 0 }
    }
}

impl<P: Contest> Work<P> for Watching<P> {
    fn boards(&mut self, known: &mut Known<P>) -> Vec<P> {
        if self.batches > 0 {
            let (reading, trial) = self.recordings.read(&known.record);
            let finding = known.finding_mut();
            finding.reading = reading;
            finding.trial = trial.unwrap_or(&finding.trial).clone();
        }
        if matches!(known.finding().reading, Reading::Unreadable | Reading::Departs(_)) || !known.has_time_left() {
            return Vec::new();
        }
        let boards = self.recordings.boards(self.batches, &known.finding().trial, &known.record);
        self.batches += 1;
        boards
    }

    fn take(&mut self, known: &mut Known<P>, board: P, run: Run) -> Next {
        if self.recordings.take(board, known.plan.variant, run) { Next::Board } else { Next::Batch }
    }
}
