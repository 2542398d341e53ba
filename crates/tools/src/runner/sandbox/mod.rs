//! Confining a student's program, and the compiler that builds it, with bubblewrap.
//!
//! Each process tree gets namespaces of its own. They hold nothing but what is named here.

mod mounts;
mod readable;

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};

use gridjudge_solver::text;
use gridjudge_words::{Message, causes};

use super::system;
use mounts::Mounts;
use readable::Toolchain;

const NAMESPACES: [&str; 8] = [
    "--unshare-all",
    // Root would otherwise go on without one where they are denied.
    "--unshare-user",
    "--die-with-parent",
    "--new-session",
    "--cap-drop",
    "ALL",
    "--hostname",
    "judge",
];
/// Threads count. The kernel does not hold root to it, so `process` counts them too.
pub const MAX_PROCESSES: usize = 256;
const MAX_OPEN_FILES: u64 = 256;
/// For each folder in which a run can write, and so for each of its files.
const RUN_BYTES: u64 = 64 << 20;
/// An initialised array goes into the binary whole.
const BUILD_BYTES: u64 = 512 << 20;

causes! {
    enum Refusal {
        OtherSystem = "grade-confine-other-system",
        Missing = "grade-confine-missing",
        TooOld = "grade-confine-too-old",
        Denied { cause: String } = "grade-confine-denied",
        OwnsDevices { cause: String } = "grade-confine-owns-devices",
    }
}

/// Where a confined process works.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Workplace {
    /// In the folder of the build itself. Only a compiler does.
    Bench,
    /// Among the files of the build, but what it writes goes when it ends.
    CopyOfBench,
    /// In an empty folder beside that of the build.
    Empty,
}

/// What one process tree is given.
pub struct Cell<'a> {
    pub executable: &'a OsStr,
    pub bench: &'a Path,
    pub workplace: Workplace,
    /// Folders that it may read, besides its toolchain's.
    pub libraries: &'a [PathBuf],
    /// Files outside its folder that it may read and write.
    pub files: &'a [&'a Path],
    /// The most memory that one process may ask for.
    pub data_bytes: Option<u64>,
}

pub struct Sandbox {
    bwrap: PathBuf,
    /// These stay out of reach even inside a folder of the toolchain.
    hidden: Vec<PathBuf>,
    toolchains: Mutex<HashMap<OsString, Arc<Toolchain>>>,
}

impl Sandbox {
    /// A sandbox has the machine's own `/dev/null`, and root's programs would own it. This protects it only from the
    /// threads that are started later, so it comes before the `Launcher`.
    pub fn protect_devices() -> Result<(), Message> {
        system::freeze_own_devices().map_err(|cause| Refusal::OwnsDevices { cause: cause.to_string() }.into())
    }

    /// Fails if this system cannot confine. Neither gridjudge nor anything in `private` will be readable.
    pub fn new(private: impl IntoIterator<Item = PathBuf>, scratch: &Path) -> Result<Self, Message> {
        if !cfg!(target_os = "linux") {
            return Err(Refusal::OtherSystem.into());
        }
        let bwrap = readable::on_the_path(OsStr::new("bwrap")).next().ok_or(Refusal::Missing)?;
        let copies = readable::on_the_path(OsStr::new("gridjudge")).chain(std::env::current_exe());
        let hidden = private.into_iter().chain(copies).filter_map(|path| path.canonicalize().ok()).collect();
        // bubblewrap passes on every descriptor that it is given.
        system::keep_descriptors_from_children();
        let sandbox = Self { bwrap, hidden, toolchains: Mutex::default() };
        sandbox.try_out(scratch)?;
        Ok(sandbox)
    }

    /// The trial forks, since before Linux 5.14 the teacher's own processes would use up a program's.
    fn try_out(&self, bench: &Path) -> Result<(), Message> {
        let (executable, workplace) = (OsStr::new("sh"), Workplace::Bench);
        let cell = Cell { executable, bench, workplace, libraries: &[], files: &[], data_bytes: None };
        let trial = self.command(&cell)?.args(["-c", "true & wait"]).stdin(Stdio::null()).output()?;
        let cause = text::decode(&trial.stderr).trim().to_owned();
        match trial.status.success() {
            true => Ok(()),
            false if cause.contains("Unknown option") => Err(Refusal::TooOld.into()),
            false => Err(Refusal::Denied { cause }.into()),
        }
    }

    /// The command that starts the cell's executable, with none of this process's environment.
    pub(super) fn command(&self, cell: &Cell<'_>) -> io::Result<Command> {
        let is_compiled = Path::new(cell.executable).starts_with(cell.bench);
        let toolchain = self.toolchain(if is_compiled { OsStr::new("sh") } else { cell.executable });
        let bytes = if cell.workplace == Workplace::Bench { BUILD_BYTES } else { RUN_BYTES };
        let (mounts, folder) = self.mounts(cell, &toolchain, bytes)?;

        let mut command = Command::new(&self.bwrap);
        command.env_clear().env("PATH", &toolchain.search_path).env("HOME", &folder).env("LANG", "C.UTF-8");
        command.args(NAMESPACES).args(mounts.finish()).arg("--chdir").arg(folder);
        // Set from outside the new namespace, the limit on processes would count the teacher's own.
        command.args(["--", "prlimit"]);
        command.args(system::limit_flags(MAX_PROCESSES as u64, MAX_OPEN_FILES, bytes, cell.data_bytes));
        command.arg("--").arg(if is_compiled { cell.executable } else { toolchain.tool.as_os_str() });
        Ok(command)
    }

    /// Also returns the folder in which the process starts.
    fn mounts(&self, cell: &Cell<'_>, toolchain: &Toolchain, bytes: u64) -> io::Result<(Mounts, PathBuf)> {
        let mut mounts = Mounts::new(bytes);
        toolchain.readable.iter().chain(cell.libraries).for_each(|path| mounts.show(path));
        self.hidden.iter().for_each(|path| mounts.hide(path));
        let mut folder = cell.bench.to_owned();
        match cell.workplace {
            Workplace::Bench => mounts.share(cell.bench),
            Workplace::CopyOfBench => {
                mounts.scratch(cell.bench);
                for entry in cell.bench.read_dir()? {
                    mounts.lend(&entry?.path());
                }
            }
            Workplace::Empty => {
                folder.set_file_name("work");
                mounts.lend(cell.bench);
                mounts.scratch(&folder);
            }
        }
        cell.files.iter().for_each(|file| mounts.share(file));
        Ok((mounts, folder))
    }

    fn toolchain(&self, tool: &OsStr) -> Arc<Toolchain> {
        let mut known = self.toolchains.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(known.entry(tool.into()).or_insert_with(|| Arc::new(Toolchain::of(tool))))
    }
}

/// The complaint, if these are the words of the sandbox failing to start a program, and not the program's.
pub fn own_failure(stderr: &str) -> Option<&str> {
    stderr.lines().next().filter(|line| line.starts_with("bwrap: ") || line.starts_with("prlimit: "))
}
