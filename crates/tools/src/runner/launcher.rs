//! What all runs share: a temporary folder, what is known of the tools, and an end to each of them on a signal.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use gridjudge_hunt::Run;
use gridjudge_terminal::Signals;
use gridjudge_words::Message;
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tokio::sync::watch;

use super::process;
use super::program::Program;
use super::system::Orphans;

type Answer = Result<String, Message>;

pub struct Launcher {
    runtime: Runtime,
    pub(super) orphans: Orphans,
    folder: TempDir,
    interruption: watch::Receiver<Option<u8>>,
    answers: Mutex<HashMap<String, Arc<OnceLock<Answer>>>>,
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
        let (orphans, answers) = (Orphans::adopt(), Mutex::default());
        Ok(Self { runtime, orphans, folder: temporary_folder()?, interruption, answers })
    }

    /// What is asked of a tool is the same for every file of a class, so each question is asked once.
    pub(super) fn once(&self, question: &str, ask: impl FnOnce() -> Answer) -> Answer {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = Arc::clone(answers.entry(question.to_owned()).or_default());
        drop(answers);
        answer.get_or_init(ask).clone()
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

    pub(super) fn on_a_lasting_thread<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        self.runtime.block_on(self.runtime.spawn(async { work() })).expect("the work does not panic")
    }

    /// Runs `program` once, on `input`.
    pub fn run(&self, program: &Program, input: &str, limit: Duration) -> io::Result<Run> {
        self.wait(process::run(program, input, limit, self.folder()), std::future::pending::<()>())
    }
}

/// On Windows, GCC and Java spell a path in the system's code page, which may lack the letters of the user's name.
/// The system's own temporary folder has no such letters, and any user may make a folder in it.
fn temporary_folder() -> io::Result<TempDir> {
    let usual = std::env::temp_dir();
    let is_at_risk = cfg!(windows) && !usual.as_os_str().is_ascii();
    let systems = std::env::var_os("SystemRoot").filter(|_| is_at_risk).map(|root| Path::new(&root).join("Temp"));
    let make = |parent| TempDir::with_prefix_in("gridjudge-", parent);
    systems.and_then(|parent| make(parent).ok()).map_or_else(|| make(usual), Ok)
}
