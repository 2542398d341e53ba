//! Limits and clean-up that only some operating systems offer. Each is done where it can be.

#[cfg(target_os = "linux")]
pub use linux::*;
#[cfg(not(target_os = "linux"))]
pub use other::*;

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

    /// Several times what the original judges allow, but short of what would hurt a laptop.
    const MEMORY_BYTES: u64 = 2 << 30;
    /// The judges let the stack use all of a program's memory.
    const STACK_BYTES: u64 = 256 << 20;

    fn soft_limit(resource: Resource, bytes: u64) -> Rlimit {
        let maximum = process::getrlimit(resource).maximum;
        Rlimit { current: Some(maximum.map_or(bytes, |maximum| maximum.min(bytes))), maximum }
    }

    /// Programs inherit these limits, and whatever they orphan becomes this process's child.
    pub fn prepare_to_launch() {
        let _ = process::setrlimit(Resource::Core, soft_limit(Resource::Core, 0));
        let _ = process::setrlimit(Resource::Stack, soft_limit(Resource::Stack, STACK_BYTES));
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    pub fn limit_memory(id: u32) {
        if let Some(pid) = Pid::from_raw(id as i32) {
            let _ = process::prlimit(Some(pid), Resource::Data, soft_limit(Resource::Data, MEMORY_BYTES));
        }
    }

    /// Ends what has left its process group, as a daemon does. Killing one may orphan more.
    pub fn end_orphans() {
        while let children @ [_, ..] = children().as_slice() {
            for &child in children {
                if process::kill_process(child, Signal::KILL) == Err(rustix::io::Errno::PERM) {
                    return;
                }
                let _ = process::waitpid(Some(child), WaitOptions::empty());
            }
        }
    }

    fn children() -> Vec<Pid> {
        let parent = std::process::id().to_string();
        let child = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = fs::read(entry.path().join("stat")).ok()?;
            // The fields are the id, the name in brackets, the state and the parent's id.
            (String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.split(' ').nth(1)? == parent).then_some(pid)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}

#[cfg(not(target_os = "linux"))]
mod other {
    pub fn prepare_to_launch() {}

    pub fn limit_memory(_id: u32) {}

    pub fn end_orphans() {}
}
