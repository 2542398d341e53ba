//! How long a program may be kept running once a failure is known. The hunt reads no clock: each run says what
//! processor time it took, which a busy machine does not stretch. A quick program never uses an allowance up.

use std::time::Duration;

use gridjudge_solver::judge::Ending;

use super::trial::Run;

/// For all the stages together.
const IN_ALL: Duration = Duration::from_secs(30);
/// What a timeout is taken to have cost, if the caller does not say.
const UNTIMED_TIMEOUT: Duration = Duration::from_secs(4);
/// A forecast from less would be thrown by one slow start.
const ENOUGH_TO_FORECAST: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Allowance {
    /// The runs are made by a caller of the route, in some way that is not known.
    pub is_over_http: bool,
    /// Hundreds of boards would take too long, and fewer could name an innocent mistake or line.
    pub is_too_slow_to_diagnose: bool,
    /// These three are of the present stage.
    allowed: Option<Duration>,
    spent: Duration,
    runs: u32,
    spent_in_all: Duration,
}

impl Allowance {
    /// For a new stage. One that has no allowance is never charged.
    pub fn renew(&mut self, allowed: Option<Duration>) {
        (self.allowed, self.spent, self.runs) = (allowed, Duration::ZERO, 0);
    }

    pub fn charge(&mut self, run: &Run) {
        if self.allowed.is_some() {
            let took = if run.ending == Ending::TimedOut && run.took.is_zero() { UNTIMED_TIMEOUT } else { run.took };
            (self.spent, self.spent_in_all, self.runs) = (self.spent + took, self.spent_in_all + took, self.runs + 1);
        }
    }

    pub fn is_spent(&self) -> bool {
        self.allowed.is_some_and(|allowed| self.spent >= allowed)
    }

    pub fn is_spent_in_all(&self) -> bool {
        self.spent_in_all >= IN_ALL
    }

    /// Whether so many more runs would go past it, at the rate so far.
    pub fn falls_short_of(&self, runs: usize) -> bool {
        let forecast = || self.spent + self.spent / self.runs * runs as u32;
        self.spent >= ENOUGH_TO_FORECAST && self.allowed.is_some_and(|allowed| forecast() >= allowed)
    }
}
