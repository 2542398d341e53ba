//! Running the boards one move on from the reported one, to hold the program to its own answers.

use super::{Next, Work};
use crate::hunt::context::Context;
use crate::hunt::contradiction::{boards_one_move_on, contradiction};
use crate::hunt::trial::{Run, Trial};
use crate::puzzles::Contest;

pub struct Comparing<P> {
    /// All from fresh runs, the reported one first.
    trials: Vec<Trial<P>>,
}

impl<P> Comparing<P> {
    pub fn new() -> Self {
        Self { trials: Vec::new() }
    }
}

impl<P: Contest> Work<P> for Comparing<P> {
    fn boards(&mut self, context: &mut Context<P>) -> Vec<P> {
        if self.trials.is_empty() {
            let reported = &context.finding().trial;
            if !P::STARTS_ANYWHERE || reported.number.is_none() || !context.has_time_left() {
                return Vec::new();
            }
            self.trials.push(reported.clone());
            let boards: Vec<P> = boards_one_move_on(&reported.board).collect();
            if !boards.is_empty() {
                return boards;
            }
        }
        let says = |board: &P| self.trials.iter().find(|trial| trial.board.grid() == board.grid())?.number;
        let found = contradiction(&self.trials[0].board, context.plan.variant, says);
        context.finding_mut().observations.extend(found);
        Vec::new()
    }

    fn take(&mut self, context: &mut Context<P>, board: P, run: Run) -> Next {
        self.trials.push(context.judge(board, run));
        Next::Board
    }
}
