//! Leads from answers alone: the known mistakes that predict them best, right and wrong. With no way to try new
//! boards on the program, nothing here is confirmed.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use gridjudge_solver::{Stop, Stopped};

use super::model::{Behaviour, Mistakes};
use super::ranking::{Answers, Hypothesis, rank};
use super::style::Style;
use gridjudge_solver::judge::Variant;

/// The work allowed for one diagnosis, in positions expanded: about a second, and enough for a whole suite.
const STEP_BUDGET: usize = 20_000_000;
/// Setting a run up costs about as much as expanding this many positions.
const STEPS_PER_RUN: usize = 10;
/// More suspects than this for a whole program would be noise.
const MAX_SUSPECTS: usize = 3;
/// Real programs differ in detail from every model, so a lead may miss one in so many of the wrong answers.
const FAILURES_PER_MISS: usize = 5;
/// From so many wrong answers that no mistake fits, a lead for any one of them would be chance.
const MANY_FAILURES: usize = 10;

/// What a program did on one board.
pub struct Evidence<'a, P> {
    pub board: &'a P,
    pub variant: Variant,
    /// The number that it should have printed.
    pub right: i64,
    pub behaviour: Behaviour,
}

impl<P> Evidence<'_, P> {
    pub fn is_wrong(&self) -> bool {
        self.behaviour != Behaviour::Answers(self.right)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Suspect {
    pub id: &'static str,
    /// How many of the wrong answers the mistake gives exactly.
    pub explains: usize,
    /// How many were weighed.
    pub failures: usize,
}

#[derive(Debug)]
pub struct Diagnosis {
    /// The best explanations of all the evidence, best first.
    pub suspects: Vec<Suspect>,
    /// For each piece of evidence, the mistakes that give that wrong answer, best first.
    pub per_board: Vec<Vec<&'static str>>,
}

/// What the styles of one flaw did on one board, with a bit for each style. An entry for each would take 150 MB in a
/// batch of 1,000 small boards.
#[derive(Default)]
struct Runs {
    were_made: u64,
    were_alike: u64,
}

const _: () = assert!(Style::COUNT <= u64::BITS as usize);

/// The evidence that is weighed, and the work that the models have done on it.
struct Weighing<'a, P: Mistakes> {
    /// Each piece with its index, the wrong answers first.
    weighed: Vec<(usize, &'a Evidence<'a, P>)>,
    failures: usize,
    /// By the number of a piece of the weighed evidence. The ranking asks of each model more than once.
    runs: RefCell<HashMap<(usize, P::Flaw), Runs>>,
    steps: Cell<usize>,
    stop: &'a Stop,
}

impl<P: Mistakes> Weighing<'_, P> {
    fn is_spent(&self) -> bool {
        self.steps.get() > STEP_BUDGET || self.stop.check().is_err()
    }

    fn is_given_by_any_style(&self, nth: usize, flaw: P::Flaw) -> bool {
        self.weighed[nth].1.board.styles(flaw).any(|style| self.runs_alike(nth, flaw, style))
    }

    fn runs_alike(&self, nth: usize, flaw: P::Flaw, style: Style) -> bool {
        let (_, seen) = self.weighed[nth];
        let (mut all_runs, bit) = (self.runs.borrow_mut(), 1 << style.number());
        let runs = all_runs.entry((nth, flaw)).or_default();
        if runs.were_made & bit == 0 {
            let run = seen.board.run_flawed(Some(flaw), style, seen.variant.cap);
            self.steps.update(|steps| steps + run.steps + STEPS_PER_RUN);
            runs.were_made |= bit;
            runs.were_alike |= if run.behaviour.printed_for(seen.variant) == seen.behaviour { bit } else { 0 };
        }
        runs.were_alike & bit != 0
    }
}

impl<P: Mistakes> Answers<P> for Weighing<'_, P> {
    fn count(&self) -> usize {
        self.weighed.len()
    }

    fn failures(&self) -> usize {
        self.failures
    }

    fn is_given(&self, nth: usize, flaw: P::Flaw, style: Style) -> bool {
        if nth >= self.failures && self.is_spent() {
            return true;
        }
        // On a large board a few styles stand for all.
        let has_every_style = self.weighed[nth].1.board.styles(flaw).len() == P::all_styles(flaw).len();
        if has_every_style && !self.is_spent() {
            self.runs_alike(nth, flaw, style)
        } else {
            self.is_given_by_any_style(nth, flaw)
        }
    }

    fn misses_allowed(&self, _: P::Flaw) -> Option<usize> {
        Some(self.failures / FAILURES_PER_MISS)
    }
}

/// Boards outside the original sizes, and those past the budget, are left out. Wrong answers and small
/// boards are weighed first.
pub fn diagnose<P: Mistakes>(evidence: &[Evidence<'_, P>], stop: &Stop) -> Result<Diagnosis, Stopped> {
    let mut weighed: Vec<_> = evidence.iter().enumerate().filter(|(_, seen)| seen.board.has_original_size()).collect();
    weighed.sort_by_key(|(_, seen)| (!seen.is_wrong(), seen.board.grid().cells().len()));
    let wrong = weighed.partition_point(|(_, seen)| seen.is_wrong());
    let mut weighing = Weighing { weighed, failures: 0, runs: RefCell::default(), steps: 0.into(), stop };

    let mut per_board = vec![Vec::new(); evidence.len()];
    while weighing.failures < wrong && !weighing.is_spent() {
        let nth = weighing.failures;
        for flaw in P::flaws() {
            stop.check()?;
            per_board[weighing.weighed[nth].0]
                .extend(weighing.is_given_by_any_style(nth, flaw).then(|| P::id_of(flaw)));
        }
        weighing.failures += 1;
    }
    let failures = weighing.failures;
    weighing.weighed.drain(failures..wrong);

    let mut leads: Vec<Hypothesis<P>> =
        P::flaws().filter(|_| failures > 0).filter_map(|flaw| weighing.fit(flaw)).collect();
    stop.check()?;
    rank(&mut leads);
    let mut suspects: Vec<Suspect> = Vec::new();
    for lead in leads {
        let suspect = Suspect { id: P::id_of(lead.flaw), explains: lead.explains, failures };
        suspects.extend(suspects.iter().all(|better| better.id != suspect.id).then_some(suspect));
    }
    let is_constant = evidence.iter().all(|seen| seen.behaviour == evidence[0].behaviour);
    if failures >= MANY_FAILURES && (is_constant || suspects.is_empty()) {
        return Ok(Diagnosis { suspects: Vec::new(), per_board: vec![Vec::new(); evidence.len()] });
    }
    for ids in &mut per_board {
        ids.dedup();
        ids.sort_by_key(|&id| suspects.iter().position(|suspect| suspect.id == id).unwrap_or(usize::MAX));
    }
    suspects.truncate(MAX_SUSPECTS);
    Ok(Diagnosis { suspects, per_board })
}
