//! What all runs share: a temporary folder, and an end to each of them on a signal.

use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;
use tokio::runtime::Runtime;
use tokio::sync::watch;

use super::process;
use super::program::Program;
use super::system::Orphans;
use crate::hunt::Run;
use crate::signals::Signals;

pub struct Launcher {
    runtime: Runtime,
    pub(super) orphans: Orphans,
    folder: TempDir,
    interruption: watch::Receiver<Option<u8>>,
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.orphans.end(&[]);
    }
}

impl Launcher {
    pub fn new() -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let mut signals = runtime.block_on(async { Signals::of_a_terminal() })?;
        let (interrupt, interruption) = watch::channel(None);
        runtime.spawn(async move { interrupt.send(Some(signals.next().await)) });
        Ok(Self { runtime, orphans: Orphans::adopt(), folder: TempDir::with_prefix("gridjudge-")?, interruption })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The exit code for the signal that has come, if any has.
    pub fn interruption(&self) -> Option<u8> {
        *self.interruption.borrow()
    }

    /// Waits for `work`, unless a signal comes or `unwanted` ends first.
    pub(super) fn wait<T>(&self, work: impl Future<Output = io::Result<T>>, unwanted: impl Future) -> io::Result<T> {
        let mut interruption = self.interruption.clone();
        self.runtime.block_on(async {
            tokio::select! {
                biased;
                _ = interruption.wait_for(Option::is_some) => Err(io::ErrorKind::Interrupted.into()),
                _ = unwanted => Err(io::ErrorKind::Interrupted.into()),
                done = work => done,
            }
        })
    }

    /// Runs `program` once, on `input`.
    pub fn run(&self, program: &Program, input: &str, limit: Duration) -> io::Result<Run> {
        self.wait(process::run(program, input, limit, self.folder()), std::future::pending::<()>())
    }
}
