//! Leads from answers alone: the known mistakes that predict them best, right and wrong. With no way to try new
//! boards on the program, nothing here is confirmed.

use super::mistakes::{Behaviour, Mistakes};
use super::output::Variant;
use crate::solver::{Stop, Stopped};

/// The work allowed for one diagnosis, in positions expanded: about a second, and enough for a whole suite.
const STEP_BUDGET: usize = 20_000_000;
/// Setting a run up costs about as much as expanding this many positions.
const STEPS_PER_RUN: usize = 10;
/// More suspects than this for a whole program would be noise.
const MAX_SUSPECTS: usize = 3;
/// A lead gives this share of the wrong answers, and is wrong where the program is right in no more than the rest.
const MIN_SHARE: f64 = 0.8;
/// From so many wrong answers that no mistake fits, a lead for any one of them would be chance.
const MANY_FAILURES: usize = 10;

/// The chance given to an answer that no style of a flaw predicts, so that one does not rule the flaw out.
const UNEXPLAINED: f64 = 0.002;
/// The credit for predicting that an answer is wrong but not its value, since real programs differ in
/// detail from every model.
const NEAR_MISS: f64 = 0.05;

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

/// How one form of a mistake fits the evidence so far.
#[derive(Clone, Default)]
struct Fit {
    log_likelihood: f64,
    /// The wrong answers that some style of it gives, by index.
    explained: Vec<usize>,
    /// The right answers that no style of it gives.
    contradicted: usize,
}

impl Fit {
    fn is_a_lead(&self, failures: usize) -> bool {
        let explained = self.explained.len();
        explained > 0 && explained as f64 >= MIN_SHARE * (failures.max(explained + self.contradicted)) as f64
    }
}

/// Boards outside the original sizes, and those past the budget, are left out. Wrong answers and small
/// boards are weighed first.
pub fn diagnose<P: Mistakes>(evidence: &[Evidence<'_, P>], stop: &Stop) -> Result<Diagnosis, Stopped> {
    let mut order: Vec<usize> =
        (0..evidence.len()).filter(|&index| evidence[index].board.has_original_size()).collect();
    order.sort_by_key(|&index| (!evidence[index].is_wrong(), evidence[index].board.grid().cells().len()));

    let mut fits: Vec<Vec<Fit>> =
        P::mistakes().iter().map(|mistake| vec![Fit::default(); mistake.flaws.len()]).collect();
    let (mut steps, mut failures) = (0, 0);
    for index in order {
        let seen = &evidence[index];
        if steps > STEP_BUDGET {
            break;
        }
        failures += usize::from(seen.is_wrong());
        for (mistake, fits) in P::mistakes().iter().zip(&mut fits) {
            for (&flaw, fit) in mistake.flaws.iter().zip(fits) {
                // The wrong answers come first, so by a right one it is known whether the flaw can be a lead.
                if !seen.is_wrong() && !fit.is_a_lead(failures) {
                    continue;
                }
                stop.check()?;
                let (exact, near) = predict(seen, flaw, &mut steps);
                fit.log_likelihood += (exact + NEAR_MISS * near + UNEXPLAINED).ln();
                if seen.is_wrong() && exact > 0.0 {
                    fit.explained.push(index);
                }
                fit.contradicted += usize::from(!seen.is_wrong() && exact == 0.0);
            }
        }
    }
    let mut diagnosis = rank::<P>(&fits, evidence.len(), failures);
    let is_constant = evidence.iter().all(|seen| seen.behaviour == evidence[0].behaviour);
    if failures >= MANY_FAILURES && (is_constant || diagnosis.suspects.is_empty()) {
        diagnosis = Diagnosis { suspects: Vec::new(), per_board: vec![Vec::new(); evidence.len()] };
    }
    Ok(diagnosis)
}

/// The shares of a flaw's styles that do exactly what was seen, and that are wrong in another way.
fn predict<P: Mistakes>(seen: &Evidence<'_, P>, flaw: P::Flaw, steps: &mut usize) -> (f64, f64) {
    let styles = seen.board.styles(flaw);
    let share = 1.0 / styles.len() as f64;
    let (mut exact, mut near) = (0.0, 0.0);
    for style in styles {
        let run = seen.board.run_flawed(Some(flaw), style, seen.variant.cap);
        *steps += run.steps + STEPS_PER_RUN;
        let predicted = seen.variant.printed(run.behaviour);
        if predicted == seen.behaviour {
            exact += share;
        } else if seen.is_wrong() && predicted != Behaviour::Answers(seen.right) {
            near += share;
        }
    }
    (exact, near)
}

fn rank<P: Mistakes>(fits: &[Vec<Fit>], boards: usize, failures: usize) -> Diagnosis {
    // The order agrees with the numbers that are shown.
    let compare = |one: &Fit, other: &Fit| {
        let counts = |fit: &Fit| (fit.is_a_lead(failures), fit.explained.len());
        counts(one).cmp(&counts(other)).then(one.log_likelihood.total_cmp(&other.log_likelihood))
    };
    let mut ranked: Vec<_> = (P::mistakes().iter().zip(fits))
        .filter_map(|(mistake, fits)| Some((mistake.id, fits.iter().max_by(|one, other| compare(one, other))?, fits)))
        .collect();
    ranked.sort_by(|one, other| compare(other.1, one.1));

    let mut per_board = vec![Vec::new(); boards];
    for &(id, _, fits) in &ranked {
        for &index in fits.iter().flat_map(|fit| &fit.explained) {
            if per_board[index].last() != Some(&id) {
                per_board[index].push(id);
            }
        }
    }
    let leads = ranked.iter().filter(|(_, best, _)| best.is_a_lead(failures));
    let suspects = leads.map(|&(id, best, _)| Suspect { id, explains: best.explained.len(), failures });
    Diagnosis { suspects: suspects.take(MAX_SUSPECTS).collect(), per_board }
}
