//! Ranks the known mistakes by how well they predict a program's answers, right and wrong.

use super::Variant;
use super::mistakes::{Behaviour, Mistakes};
use crate::solver::{Stop, Stopped};

/// The work allowed for one diagnosis, in positions expanded: about a second, and enough for a whole suite.
const STEP_BUDGET: usize = 12_000_000;
/// Setting a run up costs about as much as expanding this many positions.
const STEPS_PER_RUN: usize = 10;
/// More suspects than this for a whole program would be noise.
const MAX_SUSPECTS: usize = 3;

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
}

/// Boards outside the original sizes, and those past the budget, are left out. Wrong answers and small
/// boards are weighed first.
pub fn diagnose<P: Mistakes>(evidence: &[Evidence<'_, P>], stop: &Stop) -> Result<Diagnosis, Stopped> {
    let mut order: Vec<usize> =
        (0..evidence.len()).filter(|&index| evidence[index].board.has_original_size()).collect();
    order.sort_by_key(|&index| (!evidence[index].is_wrong(), evidence[index].board.grid().cells().len()));

    let mut fits: Vec<Vec<Fit>> =
        P::mistakes().iter().map(|mistake| vec![Fit::default(); mistake.flaws.len()]).collect();
    let mut steps = 0;
    for index in order {
        let seen = &evidence[index];
        if steps > STEP_BUDGET {
            break;
        }
        for (mistake, fits) in P::mistakes().iter().zip(&mut fits) {
            if !seen.is_wrong() && fits.iter().all(|fit| fit.explained.is_empty()) {
                continue;
            }
            for (&flaw, fit) in mistake.flaws.iter().zip(fits) {
                stop.check()?;
                let (exact, near) = predict(seen, flaw, &mut steps);
                fit.log_likelihood += (exact + NEAR_MISS * near + UNEXPLAINED).ln();
                if seen.is_wrong() && exact > 0.0 {
                    fit.explained.push(index);
                }
            }
        }
    }
    Ok(rank::<P>(&fits, evidence.len()))
}

/// The shares of a flaw's styles that do exactly what was seen, and that are wrong in another way.
fn predict<P: Mistakes>(seen: &Evidence<'_, P>, flaw: P::Flaw, steps: &mut usize) -> (f64, f64) {
    let styles = seen.board.styles(flaw);
    let share = 1.0 / styles.len() as f64;
    let (mut exact, mut near) = (0.0, 0.0);
    for style in styles {
        let run = seen.board.run_flawed(Some(flaw), style, seen.variant.cap);
        *steps += run.steps + STEPS_PER_RUN;
        let predicted = match run.behaviour {
            Behaviour::Answers(answer) => Behaviour::Answers(seen.variant.number(answer)),
            Behaviour::Crashes => Behaviour::Crashes,
        };
        if predicted == seen.behaviour {
            exact += share;
        } else if seen.is_wrong() && predicted != Behaviour::Answers(seen.right) {
            near += share;
        }
    }
    (exact, near)
}

fn rank<P: Mistakes>(fits: &[Vec<Fit>], boards: usize) -> Diagnosis {
    let mut ranked: Vec<_> = (P::mistakes().iter().zip(fits))
        .filter_map(|(mistake, fits)| {
            let explaining = fits.iter().filter(|fit| !fit.explained.is_empty());
            let best = explaining.max_by(|one, other| one.log_likelihood.total_cmp(&other.log_likelihood))?;
            Some((mistake.id, best, fits))
        })
        .collect();
    ranked.sort_by(|one, other| other.1.log_likelihood.total_cmp(&one.1.log_likelihood));

    let mut per_board = vec![Vec::new(); boards];
    for &(id, _, fits) in &ranked {
        for &index in fits.iter().flat_map(|fit| &fit.explained) {
            if per_board[index].last() != Some(&id) {
                per_board[index].push(id);
            }
        }
    }
    let suspects = ranked.iter().map(|&(id, best, _)| Suspect { id, explains: best.explained.len() });
    Diagnosis { suspects: suspects.take(MAX_SUSPECTS).collect(), per_board }
}
