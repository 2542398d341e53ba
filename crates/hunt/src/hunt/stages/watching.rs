//! Running the program with its queue recorded, until a step of its search is seen to go wrong. It comes twice: as
//! soon as there is a small failure, and again on more failures if that showed no step.

use std::time::Duration;

use super::{Next, Work};
use crate::hunt::context::Context;
use crate::hunt::plan::Recording;
use crate::hunt::trial::Run;
use crate::hunt::watch::{Conclusion, NoStep, Reading};
use crate::puzzles::Contest;

pub struct Watching {
    pub is_first: bool,
    /// One of failures and other boards, and then one that checks the steps which those show.
    batches: usize,
}

impl Watching {
    pub fn new(is_first: bool) -> Self {
        Self { is_first, batches: 0 }
    }

    fn first_batch<P: Contest>(&self, context: &mut Context<P>) -> Vec<P> {
        let Context { finding: Some(finding), recordings, record, .. } = context else { return Vec::new() };
        if self.is_first {
            recordings.first_boards(&finding.trial, record).unwrap_or_else(|why| {
                finding.reading = Reading::NoStep(why);
                Vec::new()
            })
        } else if matches!(finding.reading, Reading::StepsRight { .. } | Reading::NoStep(NoStep::Unclear)) {
            recordings.more_failures(record)
        } else {
            Vec::new()
        }
    }
}

impl<P: Contest> Work<P> for Watching {
    fn allowance(&self, _: &Context<P>) -> Option<Duration> {
        Some(Duration::from_secs(if self.is_first { 16 } else { 6 }))
    }

    fn recording(&self) -> Option<Recording> {
        Some(Recording::Queue)
    }

    fn boards(&mut self, context: &mut Context<P>) -> Vec<P> {
        self.batches += 1;
        if self.batches == 1 {
            return if context.has_time_left() { self.first_batch(context) } else { Vec::new() };
        }
        let (may_check, is_cut) = (self.batches == 2 && !context.is_cut_short, !context.has_time_left());
        let Context { finding: Some(finding), recordings, record, .. } = context else { return Vec::new() };
        match recordings.read(record, may_check) {
            Conclusion::Check(boards) => return boards,
            Conclusion::Step(step, trial) => finding.show(step, trial),
            Conclusion::NoStep(Reading::NoStep(_)) if is_cut && self.is_first => {}
            Conclusion::NoStep(reading) => finding.reading = reading,
        }
        Vec::new()
    }

    fn take(&mut self, context: &mut Context<P>, board: P, run: Run) -> Next {
        if context.recordings.take(board, run, &context.record) { Next::Board } else { Next::Batch }
    }
}
