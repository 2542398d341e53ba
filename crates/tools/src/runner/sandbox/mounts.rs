//! The file system that a confined process sees, as bubblewrap's flags. A later mount covers an earlier one.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

pub struct Mounts {
    flags: Vec<OsString>,
    /// What has been shown of the system.
    shown: Vec<PathBuf>,
    scratch_bytes: u64,
}

impl Mounts {
    /// A `/proc`, `/dev` and `/tmp` of its own, and nothing else.
    pub fn new(scratch_bytes: u64) -> Self {
        let flags = ["--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev"].map(OsString::from).into();
        let mut mounts = Self { flags, shown: Vec::new(), scratch_bytes };
        mounts.scratch(Path::new("/dev/shm"));
        mounts.scratch(Path::new("/tmp"));
        mounts
    }

    /// A file, folder or link of the system's, to read.
    pub fn show(&mut self, path: &Path) {
        if self.is_shown(path) {
            return;
        }
        self.shown.push(path.into());
        match path.read_link() {
            Ok(target) => self.add("--symlink", [target.as_os_str(), path.as_os_str()]),
            Err(_) => self.lend(path),
        }
    }

    /// Covers a path, if it is in a folder that was shown.
    pub fn hide(&mut self, path: &Path) {
        match self.is_shown(path) {
            true if path.is_dir() => self.scratch(path),
            true => self.add("--ro-bind", [OsStr::new("/dev/null"), path.as_os_str()]),
            false => {}
        }
    }

    /// To read.
    pub fn lend(&mut self, path: &Path) {
        self.add("--ro-bind", [path.as_os_str(); 2]);
    }

    /// To read and write.
    pub fn share(&mut self, path: &Path) {
        self.add("--bind", [path.as_os_str(); 2]);
    }

    /// An empty folder in memory.
    pub fn scratch(&mut self, path: &Path) {
        self.flags.extend(["--size".into(), self.scratch_bytes.to_string().into(), "--tmpfs".into(), path.into()]);
    }

    /// The root and `/dev` are in memory too, with no cap.
    pub fn finish(mut self) -> Vec<OsString> {
        self.flags.extend(["--remount-ro", "/dev", "--remount-ro", "/"].map(OsString::from));
        self.flags
    }

    fn is_shown(&self, path: &Path) -> bool {
        self.shown.iter().any(|shown| path.starts_with(shown))
    }

    fn add(&mut self, flag: &str, [from, to]: [&OsStr; 2]) {
        self.flags.extend([flag.into(), from.into(), to.into()]);
    }
}
