//! The hunt as its caller sees it: it hands out batches of boards, takes their runs, and moves from stage to stage.

use std::collections::VecDeque;

use super::context::Context;
use super::experiment::Round;
use super::facts::{observe, other_variant};
use super::notebook::Notebook;
use super::plan::{Batch, Isolation, Phase, Plan};
use super::report::Report;
use super::seek_counts::Passes;
use super::stages::{Huntable, Next, Stage};
use super::trial::Run;
use crate::cases::suite::{self, Case};
use crate::puzzles::Contest;

pub struct Hunt<P: Contest> {
    context: Context<P>,
    stage: Stage<P>,
    /// The boards of the batch that have no run yet.
    pending: VecDeque<P>,
}

impl<P: Huntable> Hunt<P> {
    pub fn new(plan: Plan) -> Self {
        Self::starting_from(Context::new(plan, suite::cases()))
    }

    /// A hunt that runs one board and reports on it.
    pub fn on_board(board: P, plan: Plan) -> Self {
        let suite = vec![Case { name: String::new(), catches: Vec::new(), board }];
        let mut context = Context::new(Plan { cases: 1, isolation: Isolation::Fresh, ..plan }, suite);
        context.is_on_one_board = true;
        Self::starting_from(context)
    }

    fn starting_from(context: Context<P>) -> Self {
        Self { context, stage: Stage::first(), pending: VecDeque::new() }
    }

    pub fn phase(&self) -> Phase {
        self.stage.phase()
    }

    pub fn cases_run(&self) -> usize {
        self.context.seek_counts.run
    }

    pub fn is_past_the_suite(&self) -> bool {
        self.context.seek_counts.dealt >= self.context.suite.len() && !self.context.is_recheck_due()
    }

    /// The boards that are wanted now, or `None` once the report is ready. Any that got no run are asked again.
    pub fn batch(&mut self) -> Option<Batch<P>> {
        (self.deal() != Phase::Done).then(|| Batch {
            boards: self.pending.clone().into(),
            isolation: if self.stage.needs_fresh_runs() { Isolation::Fresh } else { self.context.isolation },
            recording: P::work_of(&mut self.stage).and_then(|work| work.recording()),
            is_brief: self.phase() != Phase::Testing && P::work_of(&mut self.stage).is_some_and(|work| work.is_brief()),
        })
    }

    /// Takes the run of the batch's next board, and says whether the boards after it are still wanted.
    pub fn take(&mut self, run: Run) -> bool {
        let (Some(board), Some(work)) = (self.pending.pop_front(), P::work_of(&mut self.stage)) else { return false };
        self.context.allowance.charge(&run);
        let next = work.take(&mut self.context, board, run);
        let (allowance, is_whole_or_nothing) = (&self.context.allowance, work.is_whole_or_nothing());
        self.context.is_cut_short |= allowance.is_spent_in_all();
        if is_whole_or_nothing && allowance.falls_short_of(self.pending.len()) {
            self.context.allowance.is_too_slow_to_diagnose = true;
            self.pending.clear();
        }
        match next {
            Next::Stage => self.move_on(),
            Next::Board if self.phase() == Phase::Testing || self.context.has_time_left() => {}
            Next::Board | Next::Batch => self.pending.clear(),
        }
        !self.pending.is_empty()
    }

    /// Seeks no further.
    pub fn finish(&mut self) {
        (self.context.plan.cases, self.context.has_rechecked) = (self.context.seek_counts.dealt, true);
        if matches!(self.stage, Stage::Seeking(_) | Stage::Rechecking(_)) {
            self.pending.clear();
        }
    }

    /// Learns no more about a failure, for a program that is too slow to be tried on so many boards.
    pub fn cut_short(&mut self) {
        self.context.is_cut_short = true;
        // A smaller failure that was found is still worth the one run that proves it.
        if self.phase() != Phase::Testing && !matches!(self.stage, Stage::Confirming(_)) {
            self.pending.clear();
        }
    }

    pub fn report(self) -> Report<P> {
        let Context { plan, record, recordings, seek_counts, mut finding, is_cut_short, allowance, .. } = self.context;
        let observations = finding.as_mut().map_or_else(Vec::new, |finding| match other_variant(&record) {
            Some(fact) => {
                finding.forget_guesses();
                vec![fact]
            }
            None => observe(finding, &record, &recordings),
        });
        let was_cut_short = is_cut_short || allowance.is_too_slow_to_diagnose;
        Report {
            seed: plan.seed,
            variant: plan.variant,
            seek_counts,
            observations,
            finding,
            was_cut_short,
            may_have_a_queue: true,
        }
    }

    /// Moves on until some board is wanted, or none ever will be, or the notebook pauses.
    pub(super) fn deal(&mut self) -> Phase {
        while self.pending.is_empty()
            && let Some(work) = P::work_of(&mut self.stage)
        {
            let boards = work.boards(&mut self.context);
            if self.notebook().is_paused() {
                break;
            }
            self.pending = boards.into();
            if self.pending.is_empty() {
                self.move_on();
            }
        }
        self.phase()
    }

    fn move_on(&mut self) {
        self.stage = std::mem::replace(&mut self.stage, Stage::Done).following(&self.context);
        let allowed = P::work_of(&mut self.stage).and_then(|work| work.allowance(&self.context));
        self.context.allowance.renew(allowed);
        self.pending.clear();
    }
}

/// What a [journal](super::journal) needs, to put a hunt away and play it again.
impl<P: Huntable> Hunt<P> {
    /// Long work is done through this. Once it has paused, the hunt can only be put away.
    pub(super) fn notebook(&self) -> &Notebook {
        &self.context.record.notebook
    }

    pub(super) fn rounds(&self) -> &[Round<P::Flaw>] {
        &self.context.rounds
    }

    /// Starts from what an earlier playing of this hunt worked out.
    pub(super) fn resume(&mut self, rounds: Vec<Round<P::Flaw>>, notebook: Notebook) {
        (self.context.rounds, self.context.record.notebook) = (rounds, notebook);
        self.context.allowance.is_over_http = true;
    }

    /// All that right answers change, once the hunt only counts them.
    pub(super) fn passes(&self) -> Option<Passes> {
        let only_counts = matches!(self.stage, Stage::Seeking(_)) && self.context.has_enough_passes();
        only_counts.then(|| Passes::of(self.context.seek_counts))
    }

    /// Goes on as if it had seen those right answers.
    pub(super) fn skip_to(&mut self, passes: &Passes) {
        if matches!(self.stage, Stage::Seeking(_)) {
            passes.restore(&mut self.context.seek_counts);
            self.pending.clear();
        }
    }
}
