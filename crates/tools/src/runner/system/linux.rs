//! Limits, weights and clean-up through Linux's calls and `/proc`.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

use nix::mount::{self, MsFlags};
use nix::sched::{self, CloneFlags};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use gridjudge_kit::STACK_BYTES;

/// A warm driver keeps a program's output in a file, which a flood would grow until the time limit.
const FILE_BYTES: u64 = 8 << 20;

fn soft_limit(resource: Resource, bytes: u64) -> Rlimit {
    let maximum = process::getrlimit(resource).maximum;
    Rlimit { current: Some(maximum.map_or(bytes, |maximum| maximum.min(bytes))), maximum }
}

fn limit(id: u32, resource: Resource, bytes: u64) {
    if let Some(pid) = Pid::from_raw(id as i32) {
        let _ = process::prlimit(Some(pid), resource, soft_limit(resource, bytes));
    }
}

/// Whether programs inherit a stack as large as the judges', which a low hard limit forbids.
pub fn has_large_stack() -> bool {
    soft_limit(Resource::Stack, STACK_BYTES).current == Some(STACK_BYTES)
}

pub fn limit_memory(id: u32, bytes: u64) {
    limit(id, Resource::Data, bytes);
}

/// The flags of `prlimit` for limits that a program cannot raise. None is above what this process may have.
pub fn limit_flags(processes: u64, open_files: u64, file_bytes: u64, data_bytes: Option<u64>) -> Vec<String> {
    let limits = [
        ("nproc", Resource::Nproc, Some(processes)),
        ("nofile", Resource::Nofile, Some(open_files)),
        ("fsize", Resource::Fsize, Some(file_bytes)),
        ("data", Resource::Data, data_bytes),
        ("core", Resource::Core, Some(0)),
    ];
    let flag = |(name, resource, most): (&str, _, Option<u64>)| {
        Some(format!("--{name}={}", soft_limit(resource, most?).current?))
    };
    limits.into_iter().filter_map(flag).collect()
}

pub fn keep_descriptors_from_children() {
    close_fds::set_fds_cloexec_threadsafe(3, &[]);
}

/// Makes `/dev` read-only for this thread and all that it starts, if this user owns the devices. They still work,
/// but their modes and dates cannot be changed.
pub fn freeze_own_devices() -> io::Result<()> {
    if fs::metadata("/dev/null")?.uid() == process::geteuid().as_raw() {
        sched::unshare(CloneFlags::CLONE_NEWNS)?;
        // With `MS_BIND` only this namespace's view changes, and not the file system itself.
        let flags = MsFlags::MS_REMOUNT | MsFlags::MS_BIND | MsFlags::MS_RDONLY | MsFlags::MS_NOSUID;
        mount::mount(None::<&str>, "/dev", None::<&str>, flags, None::<&str>)?;
    }
    Ok(())
}

/// bubblewrap passes on a signal as a shell does, as 128 plus its number.
pub fn through_a_sandbox(status: ExitStatus) -> ExitStatus {
    status.code().filter(|code| (129..160).contains(code)).map_or(status, |code| ExitStatus::from_raw(code - 128))
}

fn entries(folder: String) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub fn threads(id: u32) -> usize {
    entries(format!("/proc/{id}/task")).count()
}

/// Whether one of its threads is running, or is waiting for a processor or for the disk.
pub fn wants_to_run(id: u32) -> bool {
    let state = |thread: PathBuf| status_of(thread.file_name()?.to_str()?.parse().ok()?)?.into_iter().next();
    entries(format!("/proc/{id}/task")).filter_map(state).any(|state| state == "R" || state == "D")
}

/// Its memory, with each page divided among the processes that share it.
pub fn share_of_memory(id: u32) -> Option<u64> {
    let totals = fs::read_to_string(format!("/proc/{id}/smaps_rollup")).ok()?;
    let share = totals.lines().find_map(|line| line.strip_prefix("Pss:"))?;
    Some(share.trim().trim_end_matches(" kB").parse::<u64>().ok()? << 10)
}

/// What these processes keep in files from `memfd_create`, which no process's own figure shows.
pub fn bytes_in_memory_files(ids: impl Iterator<Item = u32>) -> u64 {
    let is_one = |link: &PathBuf| link.read_link().is_ok_and(|to| to.to_string_lossy().starts_with("/memfd:"));
    let files = ids.flat_map(|id| entries(format!("/proc/{id}/fd"))).filter(is_one);
    let sizes: HashMap<u64, u64> =
        files.filter_map(|link| link.metadata().ok()).map(|file| (file.ino(), 512 * file.blocks())).collect();
    sizes.values().sum()
}

pub fn limit_file_size(id: u32) {
    limit(id, Resource::Fsize, FILE_BYTES);
}

/// The processor time of all the programs that have ended, and of these drivers with theirs.
pub fn processor_time(drivers: &[u32]) -> Option<Duration> {
    // Two fields are the process's own ticks, and the next two those of the children that it has waited for.
    let ticks = |id: u32, fields: std::ops::Range<usize>| -> Option<u64> {
        status_of(id)?.get(fields)?.iter().map(|field| field.parse::<u64>().ok()).sum()
    };
    let all = ticks(std::process::id(), 13..15)? + drivers.iter().filter_map(|&id| ticks(id, 11..15)).sum::<u64>();
    Some(Duration::from_millis(1000 * all / rustix::param::clock_ticks_per_second()))
}

/// The fields of `proc_pid_stat(5)` that follow the name, which may hold anything.
fn status_of(id: u32) -> Option<Vec<String>> {
    let status = fs::read(format!("/proc/{id}/stat")).ok()?;
    Some(String::from_utf8_lossy(&status).rsplit_once(") ")?.1.split(' ').map(String::from).collect())
}

/// What programs leave behind outside their process groups, as a daemon does.
pub struct Orphans {
    /// Children that this process had before it started any, such as the `sort` of `> >(sort)`.
    inherited: Vec<Pid>,
}

impl Orphans {
    /// Programs inherit the limits set here, and whatever they orphan becomes this process's child.
    pub fn adopt() -> Self {
        let _ = process::setrlimit(Resource::Core, soft_limit(Resource::Core, 0));
        let _ = process::setrlimit(Resource::Stack, soft_limit(Resource::Stack, STACK_BYTES));
        let inherited = children();
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self { inherited }
    }

    /// Ends and reaps every child that came from a program, but for the drivers still in use.
    pub fn end(&self, in_use: &[u32]) {
        let is_spared = |child: &Pid| self.inherited.contains(child) || in_use.contains(&(child.as_raw_pid() as u32));
        let end = |child: Pid| {
            let is_killed = self.is_ours(child) && process::kill_process(child, Signal::KILL).is_ok();
            let wait = if is_killed { WaitOptions::empty() } else { WaitOptions::NOHANG };
            let _ = process::waitpid(Some(child), wait);
            is_killed
        };
        // Killing one may orphan more.
        while children().into_iter().filter(|child| !is_spared(child)).filter(|&child| end(child)).count() > 0 {}
    }

    /// The orphans of inherited children are adopted too, and must be left alone.
    fn is_ours(&self, child: Pid) -> bool {
        let mark = format!("{}={}", super::OWNER_VARIABLE, std::process::id());
        let environment = || fs::read(format!("/proc/{}/environ", child.as_raw_pid())).unwrap_or_default();
        self.inherited.is_empty() || environment().split(|&byte| byte == 0).any(|entry| entry == mark.as_bytes())
    }
}

fn children() -> Vec<Pid> {
    let parent = std::process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let id: u32 = entry.file_name().to_str()?.parse().ok()?;
        Pid::from_raw(id as i32).filter(|_| status_of(id).is_some_and(|fields| fields.get(1) == Some(&parent)))
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
