//! What was seen of the program, with no guess at why.

use std::collections::HashSet;

use gridjudge_solver::Count;
use gridjudge_solver::judge::Printout;
use gridjudge_words::causes;

use super::excerpt::Excerpt;
use super::observation::{Bearing, Observation};
use super::record::Record;
use super::report::Finding;
use super::trial::{Trial, Verdict, side};
use super::watch::{NoStep, Reading, Recordings};
use crate::cases::{Generate, Rng, uniform};
use crate::puzzles::Contest;

/// A pattern in fewer boards could be chance.
const MIN_BOARDS: usize = 10;
/// Many faults need some room to show, so a size is worth telling only from here.
const NOTABLE_SIDE: usize = 9;
/// A ceiling is believed once it has stood for so many different answers: where it is the only fault, and otherwise.
const MIN_CAPPED_ANSWERS: [usize; 2] = [2, 5];
/// Of the least side that fails, and as many of one less.
const SIZE_PROBES: usize = 20;
const SQUARE_PROBES: usize = 40;

causes! {
    enum Fact {
        SameOutput { boards: Count } = "fact-same-output",
        AlwaysCrashes { boards: Count } = "fact-always-crashes",
        ExtraOutput { boards: Count } = "fact-extra-output",
        WrongAmongText { is_last: bool, right: usize, boards: Count } = "fact-wrong-among-text",
        AnswersCapped { most: i64, boards: Count, larger: Count } = "fact-answers-capped",
        OtherVariant { boards: Count, problem: &'static str } = "fact-other-variant",
        FailsFromSize { boards: Count, side: usize } = "fact-fails-from-size",
        FailsUnlessSquare { boards: Count } = "fact-fails-unless-square",
        StepsRight { boards: Count } = "fact-steps-right",
    }
}

fn least_failing_side<P: Generate>(record: &Record<P>) -> Option<usize> {
    record.failures().map(|trial| side(&trial.board)).min().filter(|&side| side >= NOTABLE_SIDE)
}

/// Boards that could refute a fact about size or shape. A failure's offspring all resemble it, and so cannot.
pub fn probes<P: Generate>(record: &Record<P>, rng: &mut Rng) -> Vec<P> {
    let mut boards: Vec<P> = record.failures().filter_map(|trial| trial.board.squared()).take(SQUARE_PROBES).collect();
    if let Some(least) = least_failing_side(record) {
        let sides = (0..2 * SIZE_PROBES).map(|nth| least - nth % 2);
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

/// How many boards failed, if each is a right answer among other text. A run that was stopped has no answer to judge,
/// and printing may be what stopped it.
fn buried_answers<P: Generate>(record: &Record<P>) -> Option<usize> {
    let ended = || record.failures().filter(|trial| !trial.verdict.was_stopped());
    Some(ended().count()).filter(|&count| count > 0 && ended().all(|trial| trial.buries_the_answer))
}

/// Whether that was so on enough boards to look for no other fault.
pub fn only_adds_text<P: Generate>(record: &Record<P>) -> bool {
    buried_answers(record).is_some_and(|count| count >= MIN_BOARDS)
}

/// All that was seen of a program that failed, what is about the reported board first.
pub fn observe<P: Contest>(finding: &Finding<P>, record: &Record<P>, recordings: &Recordings<P>) -> Vec<Observation> {
    let of_the_steps = match finding.reading {
        Reading::StepsRight { boards } => {
            Some(Observation::new("steps_right", &Fact::StepsRight { boards: Count::boards(boards) }))
        }
        Reading::NoStep(NoStep::NoLayout) => recordings.queued_first(&finding.trial.board),
        _ => None,
    };
    let among_text = record.excerpt.filter(|_| finding.trial.number.is_some()).map(|excerpt| {
        let (right, boards) = (record.trials.len() - record.failures().count(), Count::boards(record.trials.len()));
        Observation::aside(
            "wrong_among_text",
            &Fact::WrongAmongText { is_last: excerpt == Excerpt::Last, right, boards },
        )
    });
    let patterns = patterns(record, finding.confirmed.map(|confirmed| confirmed.flaw));
    finding.observations.iter().cloned().chain(among_text).chain(patterns).chain(of_the_steps).collect()
}

/// That the program is right for another problem, which leaves no slip to look for.
pub fn other_variant<P: Contest>(record: &Record<P>) -> Option<Observation> {
    let trials = &record.trials;
    let (problem, _) = P::PROBLEMS.iter().find(|(_, other)| trials.iter().all(|trial| trial.is_right_for(*other)))?;
    let fact = Fact::OtherVariant { boards: Count::boards(trials.len()), problem };
    let is_shown = trials.len() >= MIN_BOARDS && record.failures().next().is_some() && !ignores_the_board(record);
    is_shown.then(|| Observation::new("other_variant", &fact))
}

/// A rare fault is seen on large boards alone only because they have more room for it. So a size is told only if every
/// board of that size fails, random ones too, or if the confirmed flaw is one that needs it.
fn size_that_fails<P: Contest>(record: &Record<P>, confirmed: Option<P::Flaw>) -> Option<Fact> {
    let least = least_failing_side(record)?;
    let as_large = || record.trials.iter().filter(|trial| side(&trial.board) >= least);
    let all_fail = as_large().count() >= SIZE_PROBES && as_large().all(Trial::is_failure);
    let from = if all_fail { least } else { P::shows_from_side(confirmed?).filter(|&needed| needed <= least)? };
    let smaller = record.trials.iter().filter(|trial| side(&trial.board) < from).count();
    (smaller >= MIN_BOARDS).then_some(Fact::FailsFromSize { boards: Count::boards(smaller), side: from })
}

/// The program's largest answer, if it gives that wherever the true one is larger.
fn ceiling<P: Contest>(record: &Record<P>) -> Option<Fact> {
    let (trials, variant) = (&record.trials, record.variant);
    let most = trials.iter().filter_map(|trial| trial.number).max().filter(|&most| most > 0)?;
    let right = |board: &P| board.solve(variant.cap).answer();
    // A board that it passed has an answer within its largest.
    let beyond: Vec<_> =
        record.failures().map(|trial| (right(&trial.board), trial.number)).filter(|both| both.0 > most).collect();
    let answers: HashSet<i64> = beyond.iter().map(|both| both.0).collect();
    let least = MIN_CAPPED_ANSWERS[usize::from(beyond.len() < record.failures().count())];
    let is_capped = answers.len() >= least && beyond.iter().all(|both| both.1 == Some(most));
    let (boards, larger) = (Count::boards(trials.len()), Count::boards(beyond.len()));
    (is_capped && variant.printout != Printout::YesOrNo).then_some(Fact::AnswersCapped { most, boards, larger })
}

fn patterns<P: Contest>(record: &Record<P>, confirmed: Option<P::Flaw>) -> Vec<Observation> {
    let (trials, failures) = (&record.trials, record.failures().count());
    let boards = Count::boards(trials.len());
    let extra_output = buried_answers(record)
        .map(|count| Observation::new("extra_output", &Fact::ExtraOutput { boards: Count::boards(count) }));
    if trials.len() < MIN_BOARDS || failures == 0 {
        return extra_output.into_iter().collect();
    }
    if ignores_the_board(record) {
        return vec![match trials[0].verdict {
            Verdict::RuntimeError => Observation::new("always_crashes", &Fact::AlwaysCrashes { boards }),
            _ => Observation {
                bearing: Bearing::WholeCause,
                ..Observation::new("same_output", &Fact::SameOutput { boards })
            },
        }];
    }
    let mut facts = Vec::from_iter(extra_output);
    facts.extend(ceiling(record).map(|fact| Observation::new("answers_capped", &fact)));
    facts.extend(size_that_fails(record, confirmed).map(|fact| Observation::new("fails_from_size", &fact)));
    let was_probed =
        record.failures().filter_map(|trial| trial.board.squared()).filter(|board| !record.is_new(board)).count();
    let squares = || trials.iter().filter(|trial| trial.board.rows() == trial.board.cols());
    if was_probed >= MIN_BOARDS && !squares().any(Trial::is_failure) {
        let fact = Fact::FailsUnlessSquare { boards: Count::boards(squares().count()) };
        facts.push(Observation::new("fails_unless_square", &fact));
    }
    facts
}
