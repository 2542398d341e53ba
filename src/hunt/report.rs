//! What a hunt found.

use super::experiment::Confirmed;
use super::facts::Observation;
use super::sought::Sought;
use super::trial::Trial;
use super::watch::{Departure, Reading};
use crate::judge::Variant;
use crate::judge::mistakes::{Explanation, Lead, Mistakes};
use crate::solver::Solution;
use crate::words::{Language, Worded};

pub struct Report<P: Mistakes> {
    pub seed: u64,
    pub variant: Variant,
    pub sought: Sought,
    pub observations: Vec<Observation>,
    pub finding: Option<Finding<P>>,
    /// The program was too slow for all that would have been tried on it.
    pub was_cut_short: bool,
}

pub struct Finding<P: Mistakes> {
    /// Run in a fresh process.
    pub trial: Trial<P>,
    /// The board before it was shrunk, and its name if it is in the suite.
    pub first: P,
    pub suite_name: Option<String>,
    pub confirmed: Option<Confirmed<P::Flaw>>,
    /// Whether the known mistakes were put to the test, so that naming none means that none fits.
    pub was_diagnosed: bool,
    pub reading: Reading<P::Move>,
}

impl<P: Mistakes> Report<P> {
    /// The failing board's solution.
    pub fn expected(&self) -> Option<Solution<P::Move>> {
        Some(self.finding.as_ref()?.trial.board.solve(self.variant.cap))
    }

    pub fn departure(&self) -> Option<&Departure<P::Move>> {
        if let Reading::Departs(departure) = &self.finding.as_ref()?.reading { Some(departure) } else { None }
    }

    /// The mistake that an experiment confirmed, unless the program's own steps rule it out.
    pub fn suspect(&self, language: Language) -> Option<Lead> {
        let Confirmed { flaw, explains, failures, .. } = self.finding.as_ref()?.confirmed?;
        let allows = |step: &Departure<_>| if step.is_illegal() { P::breaks_rules(flaw) } else { P::loses_steps(flaw) };
        if !self.departure().is_none_or(allows) {
            return None;
        }
        let mut explanation = Explanation::of::<P>(P::id_of(flaw), self.variant.cap, language);
        if let Some(particulars) = P::particulars(flaw) {
            explanation.description = format!("{} {}", explanation.description, particulars.say(language));
        }
        Some(Lead { explanation, explains, failures })
    }
}
