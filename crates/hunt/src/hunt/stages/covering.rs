//! Recording the lines that run on small boards, to find those that go with the failures. Each round runs new boards
//! twice: plainly, for the verdict, and then with their lines recorded. A board counts only if the two runs agree.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Next, Work};
use crate::cases::Rng;
use crate::hunt::context::{Context, OWN_STREAM};
use crate::hunt::line_log::ran;
use crate::hunt::lines::{Coverage, Covered, small_boards, twins};
use crate::hunt::plan::Recording;
use crate::hunt::trial::{Run, Trial, cells};
use crate::puzzles::Contest;

const STREAM: usize = OWN_STREAM - 50;
/// The first round has so many of the record's failures, and as many of its passes. The later ones have twins.
const FROM_THE_RECORD: usize = 30;
const TWINS: usize = 64;
/// In each round. Twins alone would all run the lines that their parents do.
const RANDOM_BOARDS: usize = 32;
const MAX_ROUNDS: usize = 7;

pub struct Covering<P> {
    rng: Rng,
    rounds: usize,
    /// Plain runs whose boards are yet to be recorded.
    waiting: VecDeque<Trial<P>>,
    is_recording: bool,
    coverage: Coverage<P>,
}

impl<P: Contest> Covering<P> {
    pub fn new(context: &Context<P>) -> Self {
        let rng = Rng::new(context.plan.seed, STREAM);
        // One board shows whether lines can be recorded at all.
        let waiting =
            context.record.trials.iter().min_by_key(|trial| cells(&trial.board)).cloned().into_iter().collect();
        Self { rng, rounds: 0, waiting, is_recording: false, coverage: Coverage(Vec::new()) }
    }

    /// The new boards of the next round.
    fn round(&mut self, context: &Context<P>) -> Vec<P> {
        self.rounds += 1;
        if self.rounds == 1 {
            self.coverage.0.clear();
            self.waiting = from_the_record(context);
        }
        let random = small_boards(RANDOM_BOARDS, &mut self.rng);
        let boards = random.into_iter().chain(twins(&self.coverage, &mut self.rng));
        context.record.untried(boards).take(RANDOM_BOARDS + TWINS).collect()
    }
}

/// Failures and passes in turn, the smallest first.
fn from_the_record<P: Contest>(context: &Context<P>) -> VecDeque<Trial<P>> {
    let mut small: Vec<&Trial<P>> = context.record.trials.iter().collect();
    small.sort_by_key(|trial| cells(&trial.board));
    let (failures, passes): (Vec<_>, Vec<_>) = small.into_iter().partition(|trial| trial.is_failure());
    let in_turn = (0..FROM_THE_RECORD).flat_map(|nth| [failures.get(nth), passes.get(nth)]);
    in_turn.flatten().map(|&trial| trial.clone()).collect()
}

/// A mistake in the limit, the count or the visited set is on a line that always runs, so any other would mislead.
fn could_stand_out<P: Contest>(context: &Context<P>) -> bool {
    P::LINES_TELL_BOARDS_APART && context.finding().confirmed.is_none_or(|confirmed| P::breaks_rules(confirmed.flaw))
}

impl<P: Contest> Work<P> for Covering<P> {
    fn allowance(&self, context: &Context<P>) -> Option<Duration> {
        Some(context.scaled(Duration::from_secs(4)))
    }

    fn recording(&self) -> Option<Recording> {
        self.is_recording.then_some(Recording::Lines)
    }

    fn boards(&mut self, context: &mut Context<P>) -> Vec<P> {
        let may_go_on = context.is_worth_diagnosing() && could_stand_out(context);
        // This stands unless the stage comes to its own end.
        let is_short_of_time = !context.has_time_left() || context.allowance.is_too_slow_to_diagnose;
        context.finding_mut().were_lines_given_up = may_go_on || is_short_of_time && could_stand_out(context);
        self.is_recording = !self.waiting.is_empty();
        if may_go_on && self.is_recording {
            return self.waiting.iter().map(|trial| trial.board.clone()).collect();
        }
        let is_promising = !self.coverage.0.is_empty() && self.coverage.is_promising();
        let boards =
            if may_go_on && is_promising && self.rounds < MAX_ROUNDS { self.round(context) } else { Vec::new() };
        // With fewer rounds, an innocent line may yet stand out.
        if boards.is_empty() && may_go_on {
            let finding = context.finding_mut();
            (finding.lines, finding.were_lines_given_up) = (self.coverage.standing_out(), false);
        }
        boards
    }

    fn take(&mut self, context: &mut Context<P>, board: P, run: Run) -> Next {
        let lines = ran(&run.stderr);
        let trial = context.judge(board, run);
        if !self.is_recording {
            self.waiting.extend((!trial.verdict.was_stopped()).then(|| trial.clone()));
            context.record.keep(trial);
        } else if self.waiting.pop_front().is_some_and(|plain| plain.agrees_with(&trial)) && !lines.is_empty() {
            self.coverage.0.push(Covered {
                fails: trial.is_failure(),
                answer: trial.number,
                shortest: trial.board.shortest(),
                board: trial.board,
                lines,
            });
        }
        Next::Board
    }
}
