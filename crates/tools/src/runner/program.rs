//! What can be run.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gridjudge_hunt::Isolation;

use super::sandbox::Sandbox;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    /// Such as a compiler.
    #[default]
    Tool,
    Submission,
    /// Each of its processes works in a new, empty folder beside that of its build.
    SubmissionApart,
}

#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    pub folder: Option<PathBuf>,
    pub role: Role,
    pub sandbox: Option<Arc<Sandbox>>,
    /// Folders outside its toolchain's that it must be able to read when it is confined.
    pub libraries: Vec<PathBuf>,
    pub environment: Vec<(&'static str, String)>,
    /// The answer comes in a file, so that the program's own prints cannot spoil it.
    pub answers_in_file: bool,
    /// It cannot ask for more memory than a laptop can spare.
    pub limits_memory: bool,
    /// It is stopped once its processes really use more than so many.
    pub mebibytes: Option<u64>,
    /// All of its stderr is wanted, not only the ends.
    pub is_talkative: bool,
}

impl Program {
    pub fn new(words: &[impl Into<OsString> + Clone]) -> Self {
        Self { words: words.iter().cloned().map(Into::into).collect(), ..Self::default() }
    }

    #[must_use]
    pub fn with(mut self, variable: &'static str, value: impl Into<String>) -> Self {
        self.environment.push((variable, value.into()));
        self
    }
}

/// A program for one board, and the drivers that serve many.
pub type Ways = (Program, Vec<Program>);

/// A user's program, in each way that it can be run.
#[derive(Clone)]
pub struct Runnable {
    pub fresh: Program,
    /// Drivers that serve many boards: the fastest, then any that keeps runs further apart.
    pub warm: Vec<Program>,
    /// For one board, as the original judge allows.
    pub time_limit: Duration,
}

impl Runnable {
    #[must_use]
    pub fn changed(self, change: impl Fn(Program) -> Program) -> Self {
        Self { fresh: change(self.fresh), warm: self.warm.into_iter().map(change).collect(), ..self }
    }

    pub fn warm_at(&self, isolation: Isolation) -> Option<&Program> {
        match isolation {
            Isolation::Warm => self.warm.first(),
            Isolation::Partial => self.warm.get(1),
            Isolation::Fresh => None,
        }
    }
}
