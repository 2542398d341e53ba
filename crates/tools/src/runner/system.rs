//! Limits and clean-up that only some operating systems offer. Each is done where it can be.

#[cfg(target_os = "linux")]
pub use linux::*;
#[cfg(not(target_os = "linux"))]
pub use other::*;

/// Is set, to this process's id, in every program that it starts.
pub const OWNER_VARIABLE: &str = "GRIDJUDGE_OWNER";

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::time::Duration;

    use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

    use gridjudge_kit::STACK_BYTES;

    /// Several times what the original judges allow, but short of what would hurt a laptop.
    const MEMORY_BYTES: u64 = 2 << 30;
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

    pub fn limit_memory(id: u32) {
        limit(id, Resource::Data, MEMORY_BYTES);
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
            let is_spared =
                |child: &Pid| self.inherited.contains(child) || in_use.contains(&(child.as_raw_pid() as u32));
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
}

#[cfg(not(target_os = "linux"))]
mod other {
    pub fn has_large_stack() -> bool {
        false
    }

    pub fn processor_time(_drivers: &[u32]) -> Option<std::time::Duration> {
        None
    }

    pub fn limit_memory(_id: u32) {}

    pub fn limit_file_size(_id: u32) {}

    pub struct Orphans;

    impl Orphans {
        pub fn adopt() -> Self {
            #[cfg(windows)]
            let _ = end_children_with_this_process();
            Self
        }

        #[expect(clippy::unused_self, reason = "the same call as on Linux")]
        pub fn end(&self, _in_use: &[u32]) {}
    }

    /// Children join their parent's job, and Windows ends a job with its last handle, however this process dies.
    #[cfg(windows)]
    fn end_children_with_this_process() -> Result<(), win32job::JobError> {
        let job = win32job::Job::create_with_limit_info(win32job::ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_current_process()?;
        // Closing the handle any sooner would end this process too.
        job.into_handle();
        Ok(())
    }
}
