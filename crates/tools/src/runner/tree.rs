//! A process with all that it has started, since limits are on the whole of them.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::sandbox::MAX_PROCESSES;
use super::system;

/// A program can touch a few tens of megabytes in this time.
pub const WEIGH_EVERY: Duration = Duration::from_millis(10);
/// No program fills its memory sooner, and most runs are over by then.
const FIRST_LOOK: Duration = Duration::from_millis(50);
/// On a machine with many processes a look is slow, so the next comes this many times as long after it, within bounds.
const RESTS_PER_LOOK: u32 = 10;
const LONGEST_REST: Duration = Duration::from_millis(100);

pub struct Member {
    pub id: u32,
    pub processor_milliseconds: u64,
    resident_bytes: u64,
}

/// `None` where the system does not tell.
pub fn members(root: u32) -> Option<Vec<Member>> {
    let mut system = System::new().ok()?;
    // Only the parents are read of all the others.
    let little = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, little);
    let all = system.processes();
    // Windows gives out an id again, so a line of parents can be a ring.
    let line = |id: Pid| std::iter::successors(Some(id), |id| all.get(id)?.parent()).take(all.len());
    let own: Vec<Pid> = all.keys().copied().filter(|&id| line(id).any(|id| id.as_u32() == root)).collect();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&own), true, little.with_cpu().with_memory());
    let members = own.iter().filter_map(|&id| system.process(id)).map(|process| Member {
        id: process.pid().as_u32(),
        processor_milliseconds: process.accumulated_cpu_time(),
        resident_bytes: process.memory(),
    });
    Some(members.collect())
}

#[derive(Clone, Copy)]
pub enum Excess {
    Memory { mebibytes: u64 },
    Processes,
}

/// Weighs a tree. Like the judge, it counts only pages that were touched, so a large array that is hardly used costs
/// nothing.
pub struct Scales {
    root: u32,
    mebibytes: u64,
    next_look: Instant,
}

impl Scales {
    pub fn new(root: u32, mebibytes: u64) -> Self {
        Self { root, mebibytes, next_look: Instant::now() + FIRST_LOOK }
    }

    /// May be called at any rate.
    pub fn look(&mut self) -> Option<Excess> {
        let began = Instant::now();
        if began < self.next_look {
            return None;
        }
        let excess = self.excess(&members(self.root)?);
        self.next_look = Instant::now() + (began.elapsed() * RESTS_PER_LOOK).min(LONGEST_REST);
        excess
    }

    fn excess(&self, members: &[Member]) -> Option<Excess> {
        if members.iter().map(|member| system::threads(member.id)).sum::<usize>() > MAX_PROCESSES {
            return Some(Excess::Processes);
        }
        let in_files = system::bytes_in_memory_files(members.iter().map(|member| member.id));
        let is_over = |bytes: u64| (bytes + in_files) >> 20 > self.mebibytes;
        // A fork shares its parent's pages. Telling each process's share is slow, so it is done only when it matters.
        let share = |member: &Member| system::share_of_memory(member.id).unwrap_or(member.resident_bytes);
        let is_too_much = is_over(members.iter().map(|member| member.resident_bytes).sum())
            && is_over(members.iter().map(share).sum());
        is_too_much.then_some(Excess::Memory { mebibytes: self.mebibytes })
    }
}
