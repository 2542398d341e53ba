//! Moving the pieces on to the position nearest the end at which the program is still wrong. There its answer must
//! contradict its own answers one move on, since each of those that is nearer the end is right.

use std::time::Duration;

use gridjudge_solver::{Move, State};

use super::smallest::{Smallest, moves_to_follow};
use super::{Next, Work, keep};
use crate::hunt::context::Context;
use crate::hunt::trial::Run;
use crate::puzzles::Contest;

/// The nearest ones. Any that lie further on are reached from the failure that is found among these.
const MAX_POSITIONS: usize = 32;

pub struct Narrowing<P> {
    pub smallest: Smallest<P>,
}

impl<P: Contest> Work<P> for Narrowing<P> {
    fn allowance(&self, context: &Context<P>) -> Option<Duration> {
        Some(context.scaled(Duration::from_secs(4)))
    }

    fn boards(&mut self, context: &mut Context<P>) -> Vec<P> {
        let trial = self.smallest.trial(context);
        let is_at_the_end = moves_to_follow(trial, context) <= 1;
        let mut boards: Vec<P> = if is_at_the_end || !context.may_try_other_boards() {
            Vec::new()
        } else {
            context.record.untried(further_on(&trial.board)).collect()
        };
        // Those that are soon won are the likeliest to be kept, and the quickest to run.
        boards.sort_by_cached_key(|board| board.shortest().unwrap_or(usize::MAX));
        self.smallest.is_narrowed = boards.is_empty();
        boards
    }

    fn take(&mut self, context: &mut Context<P>, board: P, run: Run) -> Next {
        let trial = context.judge(board, run);
        let has_narrowed = self.smallest.offer(context, &trial);
        let next = keep(context, trial);
        if has_narrowed { Next::Batch } else { next }
    }
}

/// The board with its pieces at each of the nearest positions that a game can come to.
fn further_on<P: Contest>(board: &P) -> impl Iterator<Item = P> {
    let (mut reached, mut nth) = (vec![board.start()], 0);
    while let Some(&from) = reached.get(nth).filter(|_| reached.len() < MAX_POSITIONS) {
        for to in P::Move::ALL.iter().filter_map(|&chosen| board.step(from, chosen).ok()) {
            if board.state(to) == State::Playing && !reached.contains(&to) {
                reached.push(to);
            }
        }
        nth += 1;
    }
    reached.into_iter().filter_map(|position| board.starting_at(position))
}
