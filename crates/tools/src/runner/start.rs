//! Starting a program: its folder, its environment and its confinement.

use std::io;
use std::path::Path;
use std::process::Command;

use gridjudge_words::{Message, causes};
use tempfile::TempDir;

use super::program::{Program, Role};
use super::sandbox::{Cell, Workplace};
use super::system;

/// Several times what the original judges allow, but short of what would hurt a laptop.
pub const SPARE_MEBIBYTES: u64 = 2048;

causes! {
    enum Mishap {
        CannotStart { name: String, cause: Message } = "run-cannot-start",
    }
}

/// Keep it for as long as the process runs.
pub struct Start {
    name: String,
    /// The limit that is still to be set once the process has an id.
    data_bytes: Option<u64>,
    _own_folder: Option<TempDir>,
}

impl Start {
    /// The program may read and write `files`, wherever they are.
    pub fn of(program: &Program, files: &[&Path]) -> io::Result<(Self, Command)> {
        let data_bytes = program.limits_memory.then_some(SPARE_MEBIBYTES << 20);
        let name = program.words[0].display().to_string();
        let (start, mut command) = if let Some((sandbox, bench)) = program.sandbox.as_ref().zip(program.folder.as_ref())
        {
            let workplace = match program.role {
                Role::Tool => Workplace::Bench,
                Role::Submission => Workplace::CopyOfBench,
                Role::SubmissionApart => Workplace::Empty,
            };
            let (executable, libraries) = (&program.words[0], &program.libraries);
            let command = sandbox.command(&Cell { executable, bench, workplace, libraries, files, data_bytes })?;
            (Self { name, data_bytes: None, _own_folder: None }, command)
        } else {
            let (own_folder, command) = unconfined(program)?;
            (Self { name, data_bytes, _own_folder: own_folder }, command)
        };
        command.args(&program.words[1..]).envs(program.environment.iter().map(|(name, value)| (name, value)));
        command.env(system::OWNER_VARIABLE, std::process::id().to_string());
        Ok((start, command))
    }

    pub fn limit(&self, id: u32) {
        if let Some(bytes) = self.data_bytes {
            system::limit_memory(id, bytes);
        }
    }

    pub fn failure(&self, cause: impl Into<Message>) -> io::Error {
        io::Error::other(Message::from(Mishap::CannotStart { name: self.name.clone(), cause: cause.into() }))
    }
}

fn unconfined(program: &Program) -> io::Result<(Option<TempDir>, Command)> {
    // Beside the folder of the build, since what is inside that can be read by every run.
    let beside = program.folder.as_deref().and_then(Path::parent).filter(|_| program.role == Role::SubmissionApart);
    let own_folder = beside.map(TempDir::new_in).transpose()?;
    let mut command = Command::new(&program.words[0]);
    if let Some(folder) = own_folder.as_ref().map(TempDir::path).or(program.folder.as_deref()) {
        // What a killed compiler leaves behind then goes with the folder.
        command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    }
    Ok((own_folder, command))
}
