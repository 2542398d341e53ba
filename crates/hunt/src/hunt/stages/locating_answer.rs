//! Finding the answer of a program that prints other text too. It runs no board. If the first number or the last is
//! often right and sometimes wrong, or if those two are always the same, the rest of the hunt is about that number.

use std::collections::HashSet;

use gridjudge_solver::judge::{Printout, Variant};

use super::Work;
use super::smallest::Smallest;
use crate::hunt::context::Context;
use crate::hunt::excerpt::Excerpt;
use crate::hunt::trial::{Trial, Verdict, cells};
use crate::puzzles::Contest;

/// A number that is right on one board in so many, with so many different answers, is no chance. Of two answers any
/// number is right half the time, so there it must be right on all but one in so many.
const BOARDS_PER_RIGHT: usize = 4;
const MIN_ANSWERS: usize = 4;

pub struct LocatingAnswer<P> {
    pub smallest: Smallest<P>,
}

impl<P: Contest> Work<P> for LocatingAnswer<P> {
    fn boards(&mut self, context: &mut Context<P>) -> Vec<P> {
        let (record, reported) = (&context.record, self.smallest.trial(context));
        if reported.verdict != Verdict::WrongAnswer || reported.number.is_some() {
            return Vec::new();
        }
        let read_as = |excerpt| -> (Excerpt, Vec<Trial<P>>) {
            (excerpt, record.trials.iter().map(|trial| trial.read_as(excerpt, record.variant)).collect())
        };
        let [last, first] = Excerpt::ALL.map(read_as);
        let is_unambiguous = last.1.iter().zip(&first.1).all(|(last, first)| last.number == first.number);
        let failures = |trials: &[Trial<P>]| trials.iter().filter(|trial| trial.is_failure()).count();
        let (excerpt, trials) = if failures(&first.1) < failures(&last.1) { first } else { last };
        // Only the runs that had other text show where the answer is in it.
        let both = record.trials.iter().zip(&trials);
        let with_text: Vec<&Trial<P>> =
            both.filter(|(whole, part)| whole.number.is_none() && part.number.is_some()).map(|both| both.1).collect();
        let is_the_answer = is_unambiguous && !with_text.is_empty() || is_often_right(&with_text, record.variant);

        let wrong = trials.iter().filter(|trial| trial.verdict == Verdict::WrongAnswer && trial.number.is_some());
        if let Some(smallest) = wrong.min_by_key(|trial| cells(&trial.board)).filter(|_| is_the_answer) {
            self.smallest.take(context, smallest);
            context.record.read_again(excerpt, trials);
        } else if reported.buries_the_answer {
            // On this board it would seem that removing the text is enough.
            let lacks_it = |trial: &&Trial<P>| trial.verdict == Verdict::WrongAnswer && !trial.buries_the_answer;
            if let Some(other) = record.failures().filter(lacks_it).min_by_key(|trial| cells(&trial.board)).cloned() {
                self.smallest.take(context, &other);
            }
        }
        Vec::new()
    }
}

fn is_often_right<P: Contest>(trials: &[&Trial<P>], variant: Variant) -> bool {
    let right: Vec<_> = trials.iter().filter(|trial| !trial.is_failure()).map(|trial| trial.number).collect();
    let answers = right.iter().collect::<HashSet<_>>().len();
    if variant.printout == Printout::YesOrNo {
        answers > 1 && (trials.len() - right.len()) * BOARDS_PER_RIGHT <= trials.len()
    } else {
        answers >= MIN_ANSWERS && right.len() * BOARDS_PER_RIGHT >= trials.len()
    }
}
