//! What was seen of the program, with no guess at why.

use super::record::Record;
use super::trial::{Verdict, side};
use crate::cases::{Generate, Rng, uniform};
use crate::puzzles::Contest;
use crate::solver::Count;
use crate::words::{Message, Worded, causes};

/// A pattern in fewer boards could be chance.
const MIN_BOARDS: usize = 10;
/// Many faults need some room to show, so a size is worth telling only from here.
const NOTABLE_SIDE: usize = 9;
const SMALLER_PROBES: usize = 90;
const SQUARE_PROBES: usize = 40;

/// A fact about the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    pub code: &'static str,
    pub message: Message,
}

causes! {
    enum Fact {
        SameOutput { boards: Count } = "fact-same-output",
        AlwaysCrashes { boards: Count } = "fact-always-crashes",
        ExtraOutput { boards: Count } = "fact-extra-output",
        OtherVariant { boards: Count, problem: &'static str } = "fact-other-variant",
        FailsFromSize { boards: Count, side: usize } = "fact-fails-from-size",
        FailsUnlessSquare { boards: Count } = "fact-fails-unless-square",
        StepsRight { boards: Count } = "fact-steps-right",
    }
}

impl Observation {
    pub fn new(code: &'static str, words: &impl Worded) -> Self {
        Self { code, message: words.message() }
    }

    pub(super) fn steps_right(boards: usize) -> Self {
        Self::new("steps_right", &Fact::StepsRight { boards: Count::boards(boards) })
    }
}

fn least_failing_side<P: Generate>(record: &Record<P>) -> Option<usize> {
    record.failures().map(|trial| side(&trial.board)).min().filter(|&side| side >= NOTABLE_SIDE)
}

/// Boards that could refute a fact about size or shape. A failure's offspring all have its size, and so cannot.
pub fn probes<P: Generate>(record: &Record<P>, rng: &mut Rng) -> Vec<P> {
    let mut boards: Vec<P> = record.failures().filter_map(|trial| trial.board.squared()).take(SQUARE_PROBES).collect();
    if let Some(least) = least_failing_side(record) {
        let sides = (0..SMALLER_PROBES).map(|nth| least - 1 - nth % 3);
        boards.extend(sides.filter_map(|side| uniform(rng, (side, side))));
    }
    boards
}

/// Whether the program does one thing whatever the board, which any model of a search fits by accident alone.
pub fn ignores_the_board<P: Generate>(record: &Record<P>) -> bool {
    let trials = &record.trials;
    trials.iter().all(|trial| trial.verdict == Verdict::RuntimeError)
        || trials.iter().all(|trial| trial.verdict != Verdict::RuntimeError && trial.output == trials[0].output)
}

pub fn observe<P: Contest>(record: &Record<P>) -> Vec<Observation> {
    let (trials, failures) = (&record.trials, record.failures().count());
    let boards = Count::boards(trials.len());
    if trials.len() < MIN_BOARDS || failures == 0 {
        return Vec::new();
    }
    if ignores_the_board(record) {
        return vec![match trials[0].verdict {
            Verdict::RuntimeError => Observation::new("always_crashes", &Fact::AlwaysCrashes { boards }),
            _ => Observation::new("same_output", &Fact::SameOutput { boards }),
        }];
    }
    let mut facts = Vec::new();
    if failures >= MIN_BOARDS && record.failures().all(|trial| trial.buries_the_answer) {
        facts.push(Observation::new("extra_output", &Fact::ExtraOutput { boards: Count::boards(failures) }));
    }
    if let Some(&(problem, _)) =
        P::PROBLEMS.iter().find(|(_, other)| trials.iter().all(|trial| trial.is_right_for(*other)))
    {
        facts.push(Observation::new("other_variant", &Fact::OtherVariant { boards, problem }));
    }
    if let Some(side) = least_failing_side(record) {
        let smaller = record.passed_by_side.range(..side).map(|(_, count)| count).sum();
        let fact = Fact::FailsFromSize { boards: Count::boards(smaller), side };
        facts.extend((smaller >= MIN_BOARDS).then(|| Observation::new("fails_from_size", &fact)));
    }
    let was_probed =
        record.failures().filter_map(|trial| trial.board.squared()).filter(|board| !record.is_new(board)).count();
    if was_probed >= MIN_BOARDS && record.failures().all(|trial| trial.board.rows() != trial.board.cols()) {
        let fact = Fact::FailsUnlessSquare { boards: Count::boards(record.passed_squares) };
        facts.push(Observation::new("fails_unless_square", &fact));
    }
    facts
}
