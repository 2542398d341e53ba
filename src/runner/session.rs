//! Running a submission on batches of boards, on several cores.

use std::io;
use std::time::{Duration, Instant};

use super::launcher::Launcher;
use super::ordered::{Wanted, in_order};
use super::process;
use super::program::{Program, Runnable};
use super::warm::Worker;
use crate::hunt::{Batch, Isolation, Run};
use crate::judge::Ending;
use crate::solver::Puzzle;

/// Orphans are ended between two stretches of so many fresh runs, when no program can still be waiting for one.
const FRESH_STRETCH: usize = 32;
/// Looking for them takes a millisecond or more.
const SWEEP_EVERY: Duration = Duration::from_millis(100);
/// A brief run may take so many times as long as the failing run did, and at least this long. One in a process of its
/// own also pays for its start, and for any recording.
const BRIEF_RUNS_PER_FAILURE: u32 = 4;
const BRIEF_WHEN_WARM: Duration = Duration::from_millis(200);
const BRIEF_WHEN_FRESH: Duration = Duration::from_secs(1);

pub struct Session<'a> {
    launcher: &'a Launcher,
    runnable: Runnable,
    /// One for each job.
    workers: Vec<Worker>,
    /// What the workers' drivers were started for.
    warmth: Isolation,
    recorded: Option<Program>,
    /// What the last fresh run took that had the whole time limit, and ended within it.
    last_took: Duration,
    swept: Instant,
}

impl<'a> Session<'a> {
    pub fn new(launcher: &'a Launcher, runnable: Runnable, jobs: usize) -> Self {
        let workers = (0..jobs).map(|_| Worker::default()).collect();
        let (last_took, swept) = (Duration::ZERO, Instant::now());
        Self { launcher, runnable, workers, warmth: Isolation::Warm, recorded: None, last_took, swept }
    }

    /// Gives `take` the run of each input in order, until it returns false.
    pub fn run(&mut self, inputs: &[String], isolation: Isolation, take: impl FnMut(Run) -> bool) -> io::Result<()> {
        self.run_within(self.runnable.time_limit, inputs, isolation, take)
    }

    fn run_within(
        &mut self,
        limit: Duration,
        inputs: &[String],
        isolation: Isolation,
        take: impl FnMut(Run) -> bool,
    ) -> io::Result<()> {
        let Some(driver) = self.runnable.warm_at(isolation) else {
            return self.run_fresh(limit, &self.runnable.fresh.clone(), inputs, take);
        };
        if isolation != self.warmth {
            self.workers.fill_with(Worker::default);
            self.warmth = isolation;
        }
        self.run_all(inputs.len(), |job, index, _| self.workers[job].run(driver, &inputs[index], limit), take)?;
        self.sweep();
        Ok(())
    }

    /// The same for a batch of a hunt. `recorded` is asked for only if the batch wants the program's queue.
    pub fn run_batch<P: Puzzle>(
        &mut self,
        batch: &Batch<P>,
        recorded: impl FnOnce() -> Program,
        mut take: impl FnMut(Run) -> bool,
    ) -> io::Result<()> {
        let inputs: Vec<String> = batch.boards.iter().map(P::text).collect();
        if !batch.is_brief {
            let mut last_took = self.last_took;
            let note_and_take = |run: Run| {
                if run.ending != Ending::TimedOut && !run.took.is_zero() {
                    last_took = run.took;
                }
                take(run)
            };
            self.run(&inputs, batch.isolation, note_and_take)?;
            self.last_took = last_took;
            return Ok(());
        }
        let least = if self.runnable.warm_at(batch.isolation).is_some() { BRIEF_WHEN_WARM } else { BRIEF_WHEN_FRESH };
        let limit = least.max(self.last_took * BRIEF_RUNS_PER_FAILURE).min(self.runnable.time_limit);
        if !batch.is_recorded {
            return self.run_within(limit, &inputs, batch.isolation, take);
        }
        let program = self.recorded.get_or_insert_with(|| Program { is_talkative: true, ..recorded() }).clone();
        self.run_fresh(limit, &program, &inputs, take)
    }

    fn run_fresh(
        &mut self,
        limit: Duration,
        program: &Program,
        inputs: &[String],
        mut take: impl FnMut(Run) -> bool,
    ) -> io::Result<()> {
        let launcher = self.launcher;
        for stretch in inputs.chunks(FRESH_STRETCH.max(4 * self.workers.len())) {
            let run = |_, index: usize, wanted: &Wanted| {
                launcher
                    .wait(process::run(program, &stretch[index], limit, launcher.folder()), wanted.clone().no_longer())
            };
            let wants_more = self.run_all(stretch.len(), run, &mut take)?;
            self.sweep();
            if !wants_more {
                break;
            }
        }
        Ok(())
    }

    fn run_all(
        &self,
        count: usize,
        run: impl Fn(usize, usize, &Wanted) -> io::Result<Run> + Sync,
        mut take: impl FnMut(Run) -> bool,
    ) -> io::Result<bool> {
        let is_interrupted = || self.launcher.interruption().is_some();
        let mut outcome = Ok(true);
        let take_run = |run: io::Result<Run>| {
            outcome = if is_interrupted() { Err(io::ErrorKind::Interrupted.into()) } else { run.map(&mut take) };
            matches!(outcome, Ok(true))
        };
        let watch = |is_overdue| self.workers.iter().for_each(|worker| worker.end_if(is_overdue || is_interrupted()));
        in_order(self.workers.len(), count, run, take_run, watch);
        outcome
    }

    fn sweep(&mut self) {
        if self.swept.elapsed() >= SWEEP_EVERY {
            self.launcher.orphans.end(&self.workers.iter().filter_map(Worker::id).collect::<Vec<_>>());
            self.swept = Instant::now();
        }
    }
}
