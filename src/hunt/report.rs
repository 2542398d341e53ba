//! What a hunt found.

use super::experiment::Confirmed;
use super::facts::Observation;
use super::seek::Sought;
use super::trial::Trial;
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
}

pub struct Finding<P: Mistakes> {
    /// Run in a fresh process.
    pub trial: Trial<P>,
    /// The board before it was shrunk, and its name if it is in the suite.
    pub first: P,
    pub suite_name: Option<&'static str>,
    pub confirmed: Option<Confirmed<P::Flaw>>,
    /// Whether the known mistakes were put to the test, so that naming none means that none fits.
    pub was_diagnosed: bool,
}

impl<P: Mistakes> Report<P> {
    /// The failing board's solution.
    pub fn expected(&self) -> Option<Solution<P::Move>> {
        Some(self.finding.as_ref()?.trial.board.solve(self.variant.cap))
    }

    /// The mistake that an experiment confirmed.
    pub fn suspect(&self, language: Language) -> Option<Lead> {
        let Confirmed { flaw, explains, failures, .. } = self.finding.as_ref()?.confirmed?;
        let mut explanation = Explanation::of::<P>(P::id_of(flaw), self.variant.cap, language);
        if let Some(particulars) = P::particulars(flaw) {
            explanation.description = format!("{} {}", explanation.description, particulars.say(language));
        }
        Some(Lead { explanation, explains, failures })
    }
}
