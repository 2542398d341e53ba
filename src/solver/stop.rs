//! Ending a search from outside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// A search looks at its [`Stop`] once in this many states: some 50 µs apart, so the clock costs nothing.
const STATES_PER_CHECK: usize = 4096;

/// When work should be given up. The default is never.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    deadline: Option<Instant>,
    cancelled: Option<Arc<AtomicBool>>,
}

/// Work was given up because its [`Stop`] said so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was stopped before it finished")]
#[non_exhaustive]
pub struct Stopped;

impl Stop {
    /// Stops work at `deadline`.
    pub fn at(deadline: Instant) -> Self {
        Self { deadline: Some(deadline), cancelled: None }
    }

    /// Also stops work once `flag` is set.
    #[must_use]
    pub fn or_when(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancelled: Some(flag), ..self }
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let cancelled = self.cancelled.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed));
        if late || cancelled { Err(Stopped) } else { Ok(()) }
    }

    #[inline]
    pub(crate) fn check_after(&self, states: usize) -> Result<(), Stopped> {
        if states.is_multiple_of(STATES_PER_CHECK) { self.check() } else { Ok(()) }
    }
}
