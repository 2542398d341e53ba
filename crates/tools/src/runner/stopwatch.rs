//! Whether a program is past its time limit, which counts processor time, so that a busy machine changes no verdict.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::{system, tree};

/// Looking at the system's processes takes milliseconds. Nearly every run is over before the first look.
pub const LOOK_EVERY: Duration = Duration::from_millis(50);
/// A program that only waits uses no processor time, so it is stopped this long after its limit.
const WAITING: Duration = Duration::from_secs(2);
/// A program that gets less than this part of one core is making no headway.
const LEAST_SHARE: u32 = 50;
/// One that is ready to run, but makes no headway for this long, cannot be timed on this machine.
const STARVING: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrun {
    Worked,
    Waited,
    /// The machine gave it next to no time, which is no fault of its own.
    Starved,
}

pub struct Stopwatch {
    process: u32,
    limit: Duration,
    started: Instant,
    looked: Instant,
    /// What the process had used before this run. For one that was running, it is read at the first look.
    before: Option<Duration>,
    /// The most that was seen of the process and of each of its descendants, since those that end are not listed.
    milliseconds: HashMap<u32, u64>,
    stretch: Option<Stretch>,
}

/// A time in which a program must make some headway, once its limit has passed on the clock.
#[derive(Clone, Copy)]
struct Stretch {
    began: Instant,
    used_then: Duration,
    /// For how much of it the program was seen to want no processor.
    idle: Duration,
}

impl Stopwatch {
    pub fn of_new_process(id: u32, limit: Duration) -> Self {
        Self { before: Some(Duration::ZERO), ..Self::of_running_process(id, limit) }
    }

    pub fn of_running_process(process: u32, limit: Duration) -> Self {
        let now = Instant::now();
        Self { process, limit, started: now, looked: now, before: None, milliseconds: HashMap::new(), stretch: None }
    }

    /// May be called at any rate.
    pub fn look(&mut self) -> Option<Overrun> {
        let is_needed = self.before.is_none() || self.started.elapsed() >= self.limit;
        if !is_needed || self.looked.elapsed() < LOOK_EVERY {
            return None;
        }
        let (total, is_idle) = self.read();
        let used = total.saturating_sub(*self.before.get_or_insert(total));
        self.judge(used, is_idle, Instant::now())
    }

    fn judge(&mut self, used: Duration, is_idle: bool, now: Instant) -> Option<Overrun> {
        // After a long gap, as when the machine slept, one look says little of the time between.
        let seen_for = (now - std::mem::replace(&mut self.looked, now)).min(2 * LOOK_EVERY);
        if now - self.started < self.limit {
            return None;
        }
        if used >= self.limit {
            return Some(Overrun::Worked);
        }
        let going_on = self.stretch.filter(|stretch| used.saturating_sub(stretch.used_then) < WAITING / LEAST_SHARE);
        let Some(Stretch { began, used_then, mut idle }) = going_on else {
            self.stretch = Some(Stretch { began: now, used_then: used, idle: Duration::ZERO });
            return None;
        };
        if is_idle {
            idle += seen_for;
        }
        self.stretch = Some(Stretch { began, used_then, idle });
        (idle >= WAITING).then_some(Overrun::Waited).or((now - began >= STARVING).then_some(Overrun::Starved))
    }

    /// The processor time so far, and whether no more is wanted just now. Where the system does not tell, the clock
    /// stands for it.
    fn read(&mut self) -> (Duration, bool) {
        let Some(members) = tree::members(self.process) else { return (self.started.elapsed(), false) };
        for member in &members {
            let most = self.milliseconds.entry(member.id).or_default();
            *most = member.processor_milliseconds.max(*most);
        }
        let is_idle = !members.iter().any(|member| system::wants_to_run(member.id));
        (Duration::from_millis(self.milliseconds.values().sum()), is_idle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When, in tenths of a second, a program with a limit of 1 s is stopped, given the milliseconds it has used by then.
    fn end_of(used: impl Fn(u64) -> u64) -> Option<(u64, Overrun)> {
        end_when(true, used)
    }

    fn end_when(is_idle: bool, used: impl Fn(u64) -> u64) -> Option<(u64, Overrun)> {
        let mut stopwatch = Stopwatch::of_new_process(0, Duration::from_secs(1));
        let start = stopwatch.started;
        (0..1000).find_map(|tenth| {
            let now = start + Duration::from_millis(100 * tenth);
            Some((tenth, stopwatch.judge(Duration::from_millis(used(tenth)), is_idle, now)?))
        })
    }

    #[test]
    fn a_program_is_stopped_for_its_own_work_or_for_doing_none() {
        assert_eq!(end_of(|tenth| 100 * tenth), Some((10, Overrun::Worked)));
        // With a twentieth of a core it has twenty times as long.
        assert_eq!(end_of(|tenth| 5 * tenth), Some((200, Overrun::Worked)));
        assert_eq!(end_of(|_| 900), Some((30, Overrun::Waited)));
        assert_eq!(end_of(|tenth| tenth), Some((30, Overrun::Waited)));
        assert_eq!(end_of(|tenth| 10 * tenth.min(50)), Some((70, Overrun::Waited)));
    }

    #[test]
    fn a_program_that_is_ready_to_run_is_never_said_to_wait() {
        // A fiftieth of a core is enough to be timed, and none is not.
        assert_eq!(end_when(false, |tenth| (2 * tenth).min(1000)), Some((500, Overrun::Worked)));
        assert_eq!(end_when(false, |_| 5), Some((310, Overrun::Starved)));
    }
}
