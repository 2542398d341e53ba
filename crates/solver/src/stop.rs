//! Ending a search from outside.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// A search looks at its [`Stop`] once in this many states: some 50 µs apart, so the clock costs nothing.
const STATES_PER_CHECK: usize = 4096;

/// When work should be given up. The default is never.
///
/// ```
/// use std::time::{Duration, Instant};
/// # use gridjudge_solver::{BlockMove, Cap, Puzzle, Stop};
///
/// let board = BlockMove::parse("000\n000")?;
/// let solution = board.solve_until(Cap::Unlimited, &Stop::at(Instant::now() + Duration::from_secs(60)))?;
/// assert_eq!(solution.answer(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop {
    deadline: Option<Instant>,
    flags: Vec<Arc<AtomicBool>>,
}

/// Work was given up because its [`Stop`] said so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stopped;

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the work was stopped before it finished")
    }
}

impl std::error::Error for Stopped {}

impl Stop {
    /// Stops work at `deadline`.
    pub fn at(deadline: Instant) -> Self {
        Self { deadline: Some(deadline), flags: Vec::new() }
    }

    /// Also stops work once `flag` is set, as well as for any flag given before.
    #[must_use]
    pub fn or_when(mut self, flag: Arc<AtomicBool>) -> Self {
        self.flags.push(flag);
        self
    }

    /// For work that is not essential: it stops `reserve` sooner, or halfway to the deadline if that is later.
    #[must_use]
    pub fn leaving(&self, reserve: std::time::Duration) -> Self {
        let now = Instant::now();
        let sooner = |deadline: Instant| {
            let left = deadline.saturating_duration_since(now);
            now + left.saturating_sub(reserve).max(left / 2)
        };
        Self { deadline: self.deadline.map(sooner), flags: self.flags.clone() }
    }

    /// Fails if work should be given up now.
    pub fn check(&self) -> Result<(), Stopped> {
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if late || self.flags.iter().any(|flag| flag.load(Ordering::Relaxed)) { Err(Stopped) } else { Ok(()) }
    }

    #[inline]
    pub(crate) fn check_after(&self, states: usize) -> Result<(), Stopped> {
        if states.is_multiple_of(STATES_PER_CHECK) { self.check() } else { Ok(()) }
    }
}
