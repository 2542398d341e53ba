//! What outlasts a stage: the plan, all that was seen of the program, and the failure that will be reported.

use std::time::Duration;

use super::allowance::Allowance;
use super::experiment::Round;
use super::facts::{ignores_the_board, only_adds_text};
use super::plan::{Isolation, Plan};
use super::record::Record;
use super::report::Finding;
use super::seek_counts::SeekCounts;
use super::trial::{Run, Trial, Verdict};
use super::watch::Recordings;
use crate::cases::Rng;
use crate::cases::suite::Case;
use crate::puzzles::Contest;

/// The boards passed while seeking that models are held to: the suite, and as many more.
const KEPT_PASSES: usize = 200;
/// A process for each board is far dearer than a warm run, and so is a browser or a sandbox. Each stage is then
/// allowed so many times as long.
const FRESH_SLOWNESS: u32 = 4;
/// The stream of a seed's random numbers that no block of boards uses. Stages that need more count down from it.
pub const OWN_STREAM: usize = usize::MAX;

pub struct Context<P: Contest> {
    pub plan: Plan,
    pub suite: Vec<Case<P>>,
    /// It reports on the one board that it was given, and looks for no other failure.
    pub is_on_one_board: bool,
    pub rng: Rng,
    /// The plan's, or more if runs have been seen to leak into each other.
    pub isolation: Isolation,
    pub seek_counts: SeekCounts,
    pub has_rechecked: bool,
    pub record: Record<P>,
    pub finding: Option<Finding<P>>,
    /// The rounds of experiments designed so far, by this hunt or by an earlier playing of it.
    pub rounds: Vec<Round<P::Flaw>>,
    pub recordings: Recordings<P>,
    pub allowance: Allowance,
    pub is_cut_short: bool,
}

impl<P: Contest> Context<P> {
    pub fn new(plan: Plan, suite: Vec<Case<P>>) -> Self {
        Self {
            plan,
            suite,
            is_on_one_board: false,
            rng: Rng::new(plan.seed, OWN_STREAM),
            isolation: plan.isolation,
            seek_counts: SeekCounts::default(),
            has_rechecked: false,
            record: Record::new(plan.variant),
            finding: None,
            rounds: Vec::new(),
            recordings: Recordings::default(),
            allowance: Allowance::default(),
            is_cut_short: false,
        }
    }

    pub fn judge(&self, board: P, run: Run) -> Trial<P> {
        self.record.judge(board, run)
    }

    /// A process for each board is some fifty times dearer than a warm run, so stages then ask for fewer.
    pub fn runs_are_fresh(&self) -> bool {
        self.isolation == Isolation::Fresh
    }

    pub fn is_recheck_due(&self) -> bool {
        let has_run_the_suite = self.seek_counts.dealt >= self.suite.len().min(self.plan.cases);
        has_run_the_suite && !self.has_rechecked && !self.runs_are_fresh()
    }

    pub fn has_enough_passes(&self) -> bool {
        self.record.trials.len() >= KEPT_PASSES
    }

    /// Takes the last word on the board that was sought last.
    pub fn settle(&mut self, trial: Trial<P>) {
        if trial.is_failure() {
            let case = self.suite.get(self.seek_counts.dealt - 1);
            let suite_name = case.map(|case| case.name.clone()).filter(|name| !name.is_empty());
            self.finding = Some(Finding::new(trial.clone(), suite_name));
        } else {
            self.seek_counts.passed += 1;
        }
        if trial.is_failure() || !self.has_enough_passes() {
            self.record.keep(trial);
        }
    }

    /// Slow is not wrong: seeking goes on among smaller boards, and a wrong answer there takes the timeout's place.
    pub fn has_a_failure_to_explain(&self) -> bool {
        self.finding.as_ref().is_some_and(|finding| finding.trial.verdict != Verdict::TimeLimitExceeded)
    }

    /// For the stages after seeking.
    pub fn finding(&self) -> &Finding<P> {
        self.finding.as_ref().expect("these stages come only after a failure")
    }

    pub fn finding_mut(&mut self) -> &mut Finding<P> {
        self.finding.as_mut().expect("these stages come only after a failure")
    }

    pub fn has_time_left(&self) -> bool {
        !self.is_cut_short && !self.allowance.is_spent()
    }

    /// An allowance that is meant for warm runs, as it is for this program.
    pub fn scaled(&self, allowance: Duration) -> Duration {
        allowance * if self.runs_are_fresh() || self.allowance.is_over_http { FRESH_SLOWNESS } else { 1 }
    }

    pub fn may_try_other_boards(&self) -> bool {
        self.has_time_left() && !self.is_on_one_board
    }

    pub fn is_worth_diagnosing(&self) -> bool {
        let is_explained = ignores_the_board(&self.record) || only_adds_text(&self.record);
        self.may_try_other_boards() && !self.allowance.is_too_slow_to_diagnose && !is_explained
    }
}
