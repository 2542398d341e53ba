//! What a hunt found.

use gridjudge_solver::Solution;
use gridjudge_solver::judge::Variant;
use gridjudge_words::{Language, Worded};

use super::experiment::Confirmed;
use super::lines::RankedLine;
use super::observation::{Bearing, Observation, Topic};
use super::seek_counts::SeekCounts;
use super::trial::Trial;
use super::watch::{Departure, NoStep, Reading};
use crate::mistakes::{Explanation, Lead, Mistakes};

pub struct Report<P: Mistakes> {
    pub seed: u64,
    pub variant: Variant,
    pub seek_counts: SeekCounts,
    pub observations: Vec<Observation>,
    pub finding: Option<Finding<P>>,
    /// The program was too slow for all that would have been tried on it.
    pub was_cut_short: bool,
    /// A recursive search has none to show. Only a caller that has the source can rule one out.
    pub may_have_a_queue: bool,
}

pub struct Finding<P: Mistakes> {
    /// Run in a fresh process.
    pub trial: Trial<P>,
    /// The failure that was found first, and the name of its board if that is in the suite.
    pub first: Trial<P>,
    pub suite_name: Option<String>,
    pub confirmed: Option<Confirmed<P::Flaw>>,
    /// Whether the known mistakes were put to the test, so that naming none means that none fits.
    pub was_diagnosed: bool,
    pub reading: Reading<P::Move>,
    /// What stages saw of this failure, such as beside the boards one move on. Those of the whole record come later.
    pub observations: Vec<Observation>,
    pub lines: Vec<RankedLine>,
    /// Time ran out before it was known whether any line goes with the failures.
    pub were_lines_given_up: bool,
}

impl<P: Mistakes> Finding<P> {
    pub(super) fn new(trial: Trial<P>, suite_name: Option<String>) -> Self {
        // It stands until the program has been watched.
        let reading = Reading::NoStep(if trial.verdict.was_stopped() { NoStep::NoEnd } else { NoStep::NoTime });
        let (first, observations, lines) = (trial.clone(), Vec::new(), Vec::new());
        Self {
            trial,
            first,
            suite_name,
            confirmed: None,
            was_diagnosed: false,
            reading,
            observations,
            lines,
            were_lines_given_up: false,
        }
    }

    /// A step may show on another failure, which is then the one to report.
    pub(super) fn show(&mut self, step: Departure<P::Move>, on: &Trial<P>) {
        self.reading = Reading::Departs(step);
        if on.board.grid() != self.trial.board.grid() {
            (self.trial, self.observations) = (on.clone(), Vec::new());
        }
    }

    /// Keeps only what an experiment has shown.
    pub(super) fn forget_guesses(&mut self) {
        (self.reading, self.lines, self.were_lines_given_up) = (Reading::NoStep(NoStep::Unclear), Vec::new(), false);
    }
}

impl<P: Mistakes> Report<P> {
    /// Whether the learner is told anything of why the program fails.
    pub(super) fn shows_a_cause(&self) -> bool {
        self.departure().is_some()
            || self.suspect(Language::English).is_some()
            || self.finding.as_ref().is_some_and(|finding| !finding.lines.is_empty())
            || self.observations.iter().any(|seen| seen.bearing != Bearing::Aside)
    }

    /// Why no step is shown, where nothing else is.
    pub(super) fn no_step(&self) -> Option<Observation> {
        let Reading::NoStep(why) = &self.finding.as_ref()?.reading else { return None };
        (!self.shows_a_cause()).then(|| Observation { topic: Topic::Note, ..Observation::new("no_step", why) })
    }

    /// The failing board's solution.
    pub fn expected(&self) -> Option<Solution<P::Move>> {
        Some(self.finding.as_ref()?.trial.board.solve(self.variant.cap))
    }

    pub fn departure(&self) -> Option<&Departure<P::Move>> {
        self.finding.as_ref()?.reading.departure()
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
