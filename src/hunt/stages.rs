//! The hunt as a machine: which boards it wants next, and what each run does to it.

use std::collections::{HashSet, VecDeque};

use super::design::offspring;
use super::experiment::{Round, next_round};
use super::facts::{Observation, ignores_the_board, observe, probes};
use super::notebook::Notebook;
use super::plan::{Batch, Isolation, Plan, Stage};
use super::record::Record;
use super::report::{Finding, Report};
use super::seek::{Passes, Seek};
use super::trial::{Run, Trial, Verdict, cells};
use super::watch::{Reading, Watch};
use crate::cases::shrink::Shrinker;
use crate::cases::suite::{self, Case};
use crate::cases::{Rng, aimed_block};
use crate::puzzles::Contest;

/// The boards passed while seeking that models are held to: the suite, and as many more.
const KEPT_PASSES: usize = 200;
/// Enough for every answer of the candies.
const RECHECKED: usize = 12;
/// Suite boards up to this size are run after a failure too.
const GATHERED_CELLS: usize = 900;
/// Each timeout costs a whole time limit, so after this many the hunt concludes with what it has.
const MAX_TIMEOUTS: usize = 2;
const STRANGER_CELLS: usize = 200;
const LITTER: usize = 64;
const ENOUGH_FAILURES: usize = 200;
/// The stream of a seed's random numbers that no block of boards uses.
const OWN_STREAM: usize = usize::MAX;
/// Each round of experiments has its own, counted down from here, so that a round which is known can be skipped.
const ROUND_STREAMS: usize = OWN_STREAM - 100;

pub struct Hunt<P: Contest> {
    plan: Plan,
    stage: Stage,
    isolation: Isolation,
    suite: Vec<Case<P>>,
    rng: Rng,
    /// The boards of the batch that have no run yet.
    pending: VecDeque<P>,
    /// How many batches the stage has had.
    batches: usize,
    timeouts: usize,
    /// It reports on the one board that it was given, and looks for no other failure.
    is_on_one_board: bool,
    has_rechecked: bool,
    record: Record<P>,
    seek: Seek,
    shrinker: Shrinker,
    /// Those designed so far, by this hunt or by an earlier playing of it.
    pub(super) rounds: Vec<Round<P::Flaw>>,
    watch: Watch<P>,
    /// A failure that no fresh process has repeated yet.
    unproven: Option<Trial<P>>,
    finding: Option<Finding<P>>,
}

impl<P: Contest> Hunt<P> {
    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            stage: Stage::Seeking,
            isolation: plan.isolation,
            suite: suite::cases(),
            rng: Rng::new(plan.seed, OWN_STREAM),
            pending: VecDeque::new(),
            batches: 0,
            timeouts: 0,
            is_on_one_board: false,
            has_rechecked: false,
            record: Record::new(plan.variant),
            seek: Seek::default(),
            shrinker: Shrinker::default(),
            rounds: Vec::new(),
            watch: Watch::default(),
            unproven: None,
            finding: None,
        }
    }

    /// A hunt that runs one board and reports on it.
    pub fn on_board(board: P, plan: Plan) -> Self {
        let suite = vec![Case { name: String::new(), catches: Vec::new(), board }];
        Self { suite, is_on_one_board: true, ..Self::new(Plan { cases: 1, isolation: Isolation::Fresh, ..plan }) }
    }

    /// Long work is done through this. Once it has paused, the hunt can only be put away and played again.
    pub(super) fn notebook(&self) -> &Notebook {
        &self.record.notebook
    }

    /// Starts from what an earlier playing of this hunt worked out.
    pub(super) fn resume(&mut self, rounds: Vec<Round<P::Flaw>>, notebook: Notebook) {
        (self.rounds, self.record.notebook) = (rounds, notebook);
    }

    /// The board that costs the program least to run again.
    pub(super) fn smallest_tried(&self) -> Option<&P> {
        self.record.trials.iter().map(|trial| &trial.board).min_by_key(|&board| cells(board))
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn cases_run(&self) -> usize {
        self.seek.sought.run
    }

    pub fn is_past_the_suite(&self) -> bool {
        self.seek.sought.dealt >= self.suite.len() && !self.is_recheck_due()
    }

    fn is_recheck_due(&self) -> bool {
        let has_run_the_suite = self.seek.sought.dealt >= self.suite.len().min(self.plan.cases);
        has_run_the_suite && !self.has_rechecked && self.isolation != Isolation::Fresh
    }

    /// The boards that are wanted now, or `None` once the report is ready. Any that got no run are asked again.
    pub fn batch(&mut self) -> Option<Batch<P>> {
        if self.deal() == Stage::Done {
            return None;
        }
        let is_proof =
            matches!(self.stage, Stage::Confirming | Stage::Rechecking | Stage::Reconfirming | Stage::Watching);
        Some(Batch {
            boards: self.pending.clone().into(),
            isolation: if is_proof { Isolation::Fresh } else { self.isolation },
            is_recorded: self.stage == Stage::Watching,
        })
    }

    /// Moves on until some board is wanted, or none ever will be, or the notebook pauses.
    pub(super) fn deal(&mut self) -> Stage {
        while self.pending.is_empty() && self.stage != Stage::Done {
            let boards = self.boards();
            if self.notebook().is_paused() {
                break;
            }
            self.pending = boards.into();
            self.batches += 1;
            if self.pending.is_empty() {
                self.enter(self.stage_after());
            }
        }
        self.stage
    }

    /// Takes the run of the batch's next board, and says whether the boards after it are still wanted.
    pub fn take(&mut self, run: Run) -> bool {
        let Some(board) = self.pending.pop_front() else { return false };
        let variant = self.plan.variant;
        match self.stage {
            Stage::Seeking => self.take_sought(Trial::judge(board, variant, run)),
            Stage::Confirming | Stage::Reconfirming => self.take_proof(Trial::judge(board, variant, run)),
            Stage::Rechecking => self.take_recheck(Trial::judge(board, variant, run)),
            Stage::Watching => {
                if !self.watch.take(board, variant, run) {
                    self.pending.clear();
                }
            }
            _ => self.take_evidence(Trial::judge(board, variant, run)),
        }
        !self.pending.is_empty()
    }

    /// Seeks no further.
    pub fn finish(&mut self) {
        (self.plan.cases, self.has_rechecked) = (self.seek.sought.dealt, true);
        if matches!(self.stage, Stage::Seeking | Stage::Rechecking) {
            self.pending.clear();
        }
    }

    /// Learns no more about a failure, for a program that is too slow to be tried on so many boards.
    pub fn cut_short(&mut self) {
        self.timeouts = MAX_TIMEOUTS;
        if !matches!(self.stage, Stage::Seeking | Stage::Confirming | Stage::Rechecking | Stage::Reconfirming) {
            self.pending.clear();
        }
    }

    /// All that right answers change, once the hunt only counts them.
    pub(super) fn passes(&self) -> Option<Passes> {
        let only_counts = self.stage == Stage::Seeking && self.record.trials.len() >= KEPT_PASSES;
        only_counts.then(|| Passes::of(self.seek.sought, &self.record))
    }

    /// Goes on as if it had seen those right answers.
    pub(super) fn skip_to(&mut self, passes: &Passes) {
        if self.stage == Stage::Seeking {
            passes.restore(&mut self.seek.sought, &mut self.record);
            self.pending.clear();
        }
    }

    pub fn report(self) -> Report<P> {
        let Plan { seed, variant, .. } = self.plan;
        let mut observations = observe(&self.record);
        if let Some(Finding { reading: Reading::StepsRight { boards }, .. }) = self.finding {
            observations.push(Observation::steps_right(boards));
        }
        Report { seed, variant, sought: self.seek.sought, observations, finding: self.finding }
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.batches) = (stage, 0);
        self.pending.clear();
    }

    fn stage_after(&self) -> Stage {
        match self.stage {
            Stage::Seeking if self.is_recheck_due() => Stage::Rechecking,
            Stage::Rechecking => Stage::Seeking,
            Stage::Gathering => Stage::Shrinking,
            Stage::Shrinking => Stage::Reconfirming,
            Stage::Reconfirming => Stage::Breeding,
            Stage::Breeding => Stage::Probing,
            Stage::Probing => Stage::Experimenting,
            Stage::Experimenting => Stage::Watching,
            Stage::Seeking | Stage::Confirming | Stage::Watching | Stage::Done => Stage::Done,
        }
    }

    /// The stage's next batch. None means that it is over.
    fn boards(&mut self) -> Vec<P> {
        let is_recheck_due = self.is_recheck_due();
        let (record, rng, is_first) = (&self.record, &mut self.rng, self.batches == 0);
        // A process for each board is some fifty times dearer.
        let (shrinking_runs, litters, fresh_blocks) =
            if self.isolation == Isolation::Fresh { (400, 3, 0) } else { (1200, 8, 2) };
        match (self.stage, &mut self.finding) {
            (Stage::Seeking, _) if is_recheck_due => Vec::new(),
            (Stage::Seeking, _) => self.seek.deal(self.plan.seed, self.plan.cases, &self.suite, record),
            (Stage::Confirming | Stage::Reconfirming, _) => {
                self.unproven.iter().map(|trial| trial.board.clone()).collect()
            }
            (Stage::Rechecking, _) if is_recheck_due => {
                self.has_rechecked = true;
                // A program often ends in another place for each answer, and it is at its end that a process differs.
                let mut answers = HashSet::new();
                let from_suite = record.trials.iter().take(self.seek.sought.from_suite);
                let firsts = from_suite.filter(|trial| answers.insert(trial.output.split_whitespace().next()));
                firsts.take(RECHECKED).map(|trial| trial.board.clone()).collect()
            }
            (Stage::Watching, Some(finding)) => {
                if !is_first {
                    let (reading, trial) = self.watch.read(record);
                    finding.reading = reading;
                    finding.trial = trial.unwrap_or(&finding.trial).clone();
                }
                let is_over = matches!(finding.reading, Reading::Unreadable | Reading::Departs(_));
                let wants_more = !is_over && self.timeouts < MAX_TIMEOUTS;
                if wants_more { self.watch.boards(self.batches, &finding.trial, record) } else { Vec::new() }
            }
            _ if self.timeouts >= MAX_TIMEOUTS => Vec::new(),
            _ if self.is_on_one_board => Vec::new(),
            (Stage::Gathering, _) if is_first => {
                let small = self.suite.iter().map(|case| &case.board).filter(|&board| cells(board) <= GATHERED_CELLS);
                record.untried(small.cloned()).collect()
            }
            (Stage::Shrinking, Some(finding)) => {
                let smallest = self.unproven.as_ref().unwrap_or(&finding.trial);
                let is_original = |board: &P| record.notebook.holds(|| board.is_original());
                self.shrinker.candidates_by(&smallest.board, shrinking_runs, is_original)
            }
            _ if ignores_the_board(record) => Vec::new(),
            (Stage::Breeding, _) if self.batches < litters && record.failures().count() < ENOUGH_FAILURES => {
                offspring(record, LITTER, rng)
            }
            (Stage::Probing, _) if is_first => {
                // Offspring all resemble the first failure. A look-alike mistake is refuted by boards that do not.
                let blocks =
                    (1..=fresh_blocks).flat_map(|nth| aimed_block(self.plan.seed, OWN_STREAM - nth, &self.suite));
                let strangers = blocks.filter(|board| cells(board) <= STRANGER_CELLS);
                record.untried(probes(record, rng).into_iter().chain(strangers)).collect()
            }
            (Stage::Experimenting, Some(finding)) => {
                if self.batches == self.rounds.len() {
                    let rng = &mut Rng::new(self.plan.seed, ROUND_STREAMS - self.batches);
                    let design = || next_round(&self.rounds, record, &self.suite, rng);
                    let Some(round) = record.notebook.once(design) else { return Vec::new() };
                    self.rounds.push(round);
                }
                let round = &self.rounds[self.batches];
                let boards = round.boards();
                (finding.confirmed, finding.was_diagnosed) = (round.confirmed, boards.is_empty());
                boards
            }
            _ => Vec::new(),
        }
    }

    fn take_sought(&mut self, trial: Trial<P>) {
        self.seek.count(self.suite.len());
        if trial.is_failure() && self.isolation != Isolation::Fresh {
            self.unproven = Some(trial);
            self.enter(Stage::Confirming);
        } else {
            self.settle(trial);
        }
    }

    /// Takes the last word on the board that was sought last.
    fn settle(&mut self, trial: Trial<P>) {
        if !trial.is_failure() {
            self.seek.sought.passed += 1;
            if self.record.trials.len() < KEPT_PASSES {
                self.record.keep(trial);
            } else {
                self.record.count(&trial);
            }
            return;
        }
        let suite_name =
            self.suite.get(self.seek.sought.dealt - 1).map(|case| case.name.clone()).filter(|name| !name.is_empty());
        // Slow is not wrong: seeking goes on among smaller boards, and a wrong answer there takes its place.
        self.enter(if trial.verdict == Verdict::TimeLimitExceeded { Stage::Seeking } else { Stage::Gathering });
        let first = trial.board.clone();
        self.finding = Some(Finding {
            trial: trial.clone(),
            first,
            suite_name,
            confirmed: None,
            was_diagnosed: false,
            reading: Reading::NotTried,
        });
        self.record.keep(trial);
    }

    /// A warm run can hide a fault, such as output that is never flushed. From then on only fresh runs count.
    fn take_recheck(&mut self, fresh: Trial<P>) {
        if !fresh.is_failure() {
            return;
        }
        let fingerprint = fresh.board.grid().fingerprint();
        let index = self.suite.iter().position(|case| case.board.grid().fingerprint() == fingerprint);
        self.seek.go_back_to(index.unwrap_or_default());
        self.isolation = Isolation::Fresh;
        self.record.forget();
        self.settle(fresh);
    }

    fn take_proof(&mut self, fresh: Trial<P>) {
        let Some(warm) = self.unproven.take() else { return };
        let agrees = warm.agrees_with(&fresh);
        if !agrees {
            self.isolation = self.isolation.more();
        }
        match (self.stage, &mut self.finding) {
            (Stage::Reconfirming, Some(finding)) if agrees => finding.trial = fresh,
            // What was learnt in warm runs is void, and is learnt again with more isolation.
            (Stage::Reconfirming, Some(finding)) => {
                self.record.forget();
                self.record.keep(finding.trial.clone());
                self.shrinker = Shrinker::default();
                self.enter(Stage::Gathering);
            }
            _ => {
                self.enter(Stage::Seeking);
                self.settle(fresh);
            }
        }
    }

    fn take_evidence(&mut self, trial: Trial<P>) {
        let Some(finding) = &mut self.finding else { return };
        let is_alike = trial.verdict == finding.trial.verdict;
        let smallest = cells(&self.unproven.as_ref().unwrap_or(&finding.trial).board);
        let takes_its_place = match self.stage {
            Stage::Gathering => is_alike && cells(&trial.board) < smallest,
            Stage::Shrinking => {
                self.shrinker.tried(&trial.board);
                is_alike
            }
            _ => false,
        };
        if takes_its_place && self.isolation == Isolation::Fresh {
            finding.trial = trial.clone();
        } else if takes_its_place {
            self.unproven = Some(trial.clone());
        }
        let timed_out = trial.verdict == Verdict::TimeLimitExceeded;
        self.timeouts += usize::from(timed_out);
        if timed_out || takes_its_place && self.stage == Stage::Shrinking {
            self.pending.clear();
        }
        self.record.keep(trial);
    }
}
