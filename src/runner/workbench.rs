//! What building has in common in every language: the source, a folder, and the user's own tools.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::launcher::Launcher;
use super::program::Program;
use crate::hunt::Run;
use crate::judge::Ending;
use crate::puzzles::Site;
use crate::words::{Message, causes};

const BUILD_LIMIT: Duration = Duration::from_mins(2);
/// How a driver's check says that the file lacks the function.
const NO_SOLUTION: &str = "gridjudge: no solution";

causes! {
    pub enum BuildFault {
        UnknownLanguage { name: String, extensions: String } = "build-unknown-language",
        NoSolution { name: String } = "build-no-solution",
        Failed { name: String, output: String } = "build-failed",
        TooSlow { name: String, seconds: u64 } = "build-too-slow",
        MissingTool { cause: Message } = "build-missing-tool",
    }
}

pub struct Workbench<'a> {
    pub launcher: &'a Launcher,
    pub source: String,
    /// The name that the tools' messages should use. The copy that they work on has a fixed name.
    pub path: String,
    pub site: Site,
}

impl Workbench<'_> {
    pub fn is_function(&self) -> bool {
        self.site == Site::Programmers
    }

    pub fn mode(&self) -> &'static str {
        if self.is_function() { "function" } else { "program" }
    }

    /// Where the file's sibling headers and modules are. It is only ever read.
    pub fn siblings(&self) -> String {
        Path::new(&self.path).parent().unwrap_or(Path::new(".")).to_string_lossy().into_owned()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.launcher.folder().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.file(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)
    }

    /// A command that runs in the temporary folder.
    pub fn program(&self, words: &[&str]) -> Program {
        Program { folder: Some(self.launcher.folder().to_owned()), ..Program::new(words) }
    }

    pub fn no_solution(&self) -> Message {
        BuildFault::NoSolution { name: self.path.clone() }.into()
    }

    /// Runs a compiler or a check, and fails with its message.
    pub fn run_tool(&self, tool: &Program, input: &str) -> Result<Run, Message> {
        let run = self.launcher.run(tool, input, BUILD_LIMIT).map_err(|error| match error.kind() {
            io::ErrorKind::Other => BuildFault::MissingTool { cause: error.into() }.into(),
            _ => Message::from(error),
        })?;
        let name = self.path.clone();
        match run.ending {
            Ending::Exited => Ok(run),
            Ending::TimedOut => Err(BuildFault::TooSlow { name, seconds: BUILD_LIMIT.as_secs() }.into()),
            _ if run.stderr.trim_end().ends_with(NO_SOLUTION) => Err(self.no_solution()),
            _ => Err(BuildFault::Failed { name, output: run.stderr.trim_end().to_owned() }.into()),
        }
    }
}
