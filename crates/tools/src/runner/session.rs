//! Running a submission on batches of boards, on several cores.

use std::cell::Cell;
use std::io;
use std::time::{Duration, Instant};

use gridjudge_hunt::{Batch, Isolation, Recording, Run};
use gridjudge_solver::Puzzle;
use gridjudge_solver::judge::Ending;

use super::launcher::Launcher;
use super::meter::Meter;
use super::ordered::{Wanted, in_order};
use super::process;
use super::program::{Program, Runnable};
use super::warm::Worker;

/// Orphans are ended between two stretches of so many fresh runs, when no program can still be waiting for one.
const FRESH_STRETCH: usize = 32;
/// Looking for them takes a millisecond or more.
const SWEEP_EVERY: Duration = Duration::from_millis(100);
/// A brief run may take so many times as long as the failing run did, and at least this long. One in a process of its
/// own also pays for its start, and for any recording.
const BRIEF_RUNS_PER_FAILURE: u32 = 4;
const BRIEF_WHEN_WARM: Duration = Duration::from_millis(200);
const BRIEF_WHEN_FRESH: Duration = Duration::from_secs(1);
/// A search that grows slower as it goes needs a while to show where.
const BRIEF_WHEN_TIMED: Duration = Duration::from_secs(2);

pub struct Session<'a> {
    launcher: &'a Launcher,
    plain: Pool,
    /// The program as it was built for the last recorded batch.
    recorded: Option<(Recording, Pool)>,
    /// What the last fresh run took that had the whole time limit, and ended within it.
    last_took: Duration,
    swept: Cell<Instant>,
}

/// One build of the program, and the drivers that serve it.
struct Pool {
    runnable: Runnable,
    /// One for each job.
    workers: Vec<Worker>,
    /// What the workers' drivers were started for.
    warmth: Cell<Isolation>,
}

impl Pool {
    fn new(runnable: Runnable, jobs: usize) -> Self {
        Self { runnable, workers: (0..jobs).map(|_| Worker::default()).collect(), warmth: Isolation::Warm.into() }
    }
}

impl<'a> Session<'a> {
    pub fn new(launcher: &'a Launcher, runnable: Runnable, jobs: usize) -> Self {
        let (plain, swept) = (Pool::new(runnable, jobs), Instant::now().into());
        Self { launcher, plain, recorded: None, last_took: Duration::ZERO, swept }
    }

    /// Gives `take` the run of each input in order, until it returns false.
    pub fn run(&mut self, inputs: &[String], isolation: Isolation, take: impl FnMut(Run) -> bool) -> io::Result<()> {
        self.run_within(&self.plain, self.plain.runnable.time_limit, inputs, isolation, take)
    }

    /// Runs a batch of a hunt. If the batch is recorded, `recorded` is asked for the program, unless the last
    /// such batch wanted the same. Where it has none the plain one runs, which may write the record itself.
    pub fn run_batch<P: Puzzle>(
        &mut self,
        batch: &Batch<P>,
        recorded: impl FnOnce(Recording) -> Option<Runnable>,
        mut take: impl FnMut(Run) -> bool,
    ) -> io::Result<()> {
        let inputs: Vec<String> = batch.boards.iter().map(P::text).collect();
        if let Some(wanted) = batch.recording.filter(|&wanted| self.recorded.as_ref().is_none_or(|has| has.0 != wanted))
        {
            let runnable = recorded(wanted).unwrap_or_else(|| self.plain.runnable.clone());
            let runnable = runnable.changed(|program| Program { is_talkative: true, ..program });
            self.recorded = Some((wanted, Pool::new(runnable, self.plain.workers.len())));
        }
        let pool = batch.recording.and(self.recorded.as_ref()).map_or(&self.plain, |(_, pool)| pool);
        let whole_limit = self.plain.runnable.time_limit;
        let least = match (batch.recording, pool.runnable.warm_at(batch.isolation)) {
            _ if !batch.is_brief => whole_limit,
            (Some(Recording::Time), _) => BRIEF_WHEN_TIMED,
            (_, Some(_)) => BRIEF_WHEN_WARM,
            (_, None) => BRIEF_WHEN_FRESH,
        };
        let limit = least.max(self.last_took * BRIEF_RUNS_PER_FAILURE).min(whole_limit);
        let (mut meter, mut last_took) = (Meter::start(&self.drivers()), self.last_took);
        let charge_and_take = |run: Run| {
            let mut took = meter.lap(&self.drivers());
            if run.ending == Ending::TimedOut {
                // The system counts it only once it is reaped, and not at all if it waited.
                took = took.max(limit);
            } else if !batch.is_brief && batch.isolation == Isolation::Fresh {
                last_took = took;
            }
            take(Run { took, ..run })
        };
        self.run_within(pool, limit, &inputs, batch.isolation, charge_and_take)?;
        self.last_took = last_took;
        Ok(())
    }

    fn run_within(
        &self,
        Pool { runnable, workers, warmth }: &Pool,
        limit: Duration,
        inputs: &[String],
        isolation: Isolation,
        take: impl FnMut(Run) -> bool,
    ) -> io::Result<()> {
        let Some(driver) = runnable.warm_at(isolation) else {
            return self.run_fresh(limit, &runnable.fresh, inputs, take);
        };
        if warmth.replace(isolation) != isolation {
            workers.iter().for_each(Worker::end);
        }
        let launcher = self.launcher;
        self.run_all(inputs.len(), |job, index, _| workers[job].run(launcher, driver, &inputs[index], limit), take)?;
        self.sweep();
        Ok(())
    }

    fn run_fresh(
        &self,
        limit: Duration,
        program: &Program,
        inputs: &[String],
        mut take: impl FnMut(Run) -> bool,
    ) -> io::Result<()> {
        let launcher = self.launcher;
        for stretch in inputs.chunks(FRESH_STRETCH.max(4 * self.plain.workers.len())) {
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
        let watch = |is_overdue| self.workers().for_each(|worker| worker.end_if(is_overdue || is_interrupted()));
        in_order(self.plain.workers.len(), count, run, take_run, watch);
        outcome
    }

    fn workers(&self) -> impl Iterator<Item = &Worker> {
        self.plain.workers.iter().chain(self.recorded.iter().flat_map(|(_, pool)| &pool.workers))
    }

    fn drivers(&self) -> Vec<u32> {
        self.workers().filter_map(Worker::id).collect()
    }

    fn sweep(&self) {
        if self.swept.get().elapsed() >= SWEEP_EVERY {
            self.launcher.orphans.end(&self.drivers());
            self.swept.set(Instant::now());
        }
    }
}
