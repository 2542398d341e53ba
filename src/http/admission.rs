//! Bounds on the memory and the work that requests hold between them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tokio::sync::Semaphore;

use super::problem::Problem;

/// A holder of this much is never refused; the cap on connections bounds their sum.
const TINY_BYTES: usize = 4 << 10;
/// A holder of more may not touch the last quarter of a budget, so large requests cannot starve ordinary ones.
const ORDINARY_BYTES: usize = 256 << 10;

/// Bytes shared between requests.
pub struct Budget {
    total: usize,
    used: AtomicUsize,
}

/// Bytes taken from a budget, and returned when this is dropped.
pub struct Charge {
    budget: Arc<Budget>,
    bytes: usize,
}

impl Budget {
    pub fn new(mebibytes: u16) -> Arc<Self> {
        Arc::new(Self { total: usize::from(mebibytes) << 20, used: AtomicUsize::new(0) })
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    pub fn open(self: &Arc<Self>) -> Charge {
        Charge { budget: Arc::clone(self), bytes: 0 }
    }
}

impl Charge {
    /// Takes `bytes` more for a holder that would then have `holding` in all, if there is room.
    #[must_use]
    pub fn grow(&mut self, bytes: usize, holding: usize) -> bool {
        let ceiling = match holding {
            ..=TINY_BYTES => return true,
            _ if holding <= ORDINARY_BYTES => self.budget.total,
            _ => self.budget.total / 4 * 3,
        };
        let fits = |used: usize| Some(used + bytes).filter(|&sum| sum <= ceiling);
        let taken = self.budget.used.try_update(Relaxed, Relaxed, fits).is_ok();
        if taken {
            self.bytes += bytes;
        }
        taken
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.budget.used.fetch_sub(self.bytes, Relaxed);
        }
    }
}

/// Runs heavy work away from the I/O threads, so much at once and so much waiting.
pub struct Workers {
    running: Arc<Semaphore>,
    /// One for each request that runs or waits.
    places: Semaphore,
    capacity: usize,
    patience: Duration,
}

/// Tells the work that its request is gone, since dropping a future does not stop a thread.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Workers {
    pub fn new(workers: usize, queue: usize, patience: Duration) -> Self {
        let capacity = workers + queue;
        Self { running: Arc::new(Semaphore::new(workers)), places: Semaphore::new(capacity), capacity, patience }
    }

    pub fn admitted(&self) -> usize {
        self.capacity - self.places.available_permits()
    }

    pub fn is_full(&self) -> bool {
        self.places.available_permits() == 0
    }

    pub fn refusal() -> Problem {
        Problem::overloaded("more heavy work")
    }

    /// `work` is given a flag that is set when nobody waits for its result any more.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let _place = self.places.try_acquire().map_err(|_| Self::refusal())?;
        let turn = tokio::time::timeout(self.patience, Arc::clone(&self.running).acquire_owned()).await;
        let turn = turn.ok().and_then(Result::ok).ok_or_else(Self::refusal)?;
        let guard = CancelOnDrop(Arc::default());
        let cancelled = Arc::clone(&guard.0);
        let task = tokio::task::spawn_blocking(move || {
            // The turn ends with the work, not with the request.
            let _turn = turn;
            work(cancelled)
        });
        task.await.map_err(|error| match error.try_into_panic() {
            Ok(panic) => std::panic::resume_unwind(panic),
            Err(_) => Self::refusal(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_holders_leave_room_for_ordinary_ones_and_charges_come_back() {
        let budget = Budget::new(4);
        let (mut large, mut ordinary) = (budget.open(), budget.open());
        assert!(large.grow(3 << 20, 3 << 20));
        assert!(!large.grow(1, (3 << 20) + 1));
        assert!((0..4).all(|_| ordinary.grow(ORDINARY_BYTES, ORDINARY_BYTES)));
        assert!(!ordinary.grow(1, ORDINARY_BYTES));
        assert!(budget.open().grow(TINY_BYTES, TINY_BYTES));
        drop((large, ordinary));
        assert_eq!(budget.used(), 0);
    }
}
