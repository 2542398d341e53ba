//! What each run of a batch cost, in processor time, so that a busy machine changes no report. Runs overlap, so each
//! is charged with all the work that was done since the one before it.

use std::time::{Duration, Instant};

use super::system;

/// A system counts in hundredths of a second, and reading its count costs a part of a quick run.
const READ_EVERY: Duration = Duration::from_millis(5);

pub struct Meter {
    read_at: Instant,
    total: Option<Duration>,
}

impl Meter {
    pub fn start(drivers: &[u32]) -> Self {
        Self { read_at: Instant::now(), total: system::processor_time(drivers) }
    }

    /// The work since the last lap. Where the system does not tell, the clock stands for it.
    pub fn lap(&mut self, drivers: &[u32]) -> Duration {
        if self.read_at.elapsed() < READ_EVERY {
            return Duration::ZERO;
        }
        let (before, now) = (self.total, Self::start(drivers));
        let on_the_clock = now.read_at - self.read_at;
        // A driver that has just been ended is in neither count.
        *self = Self { total: now.total.max(before), ..now };
        self.total.zip(before).map_or(on_the_clock, |(total, before)| total.saturating_sub(before))
    }
}
