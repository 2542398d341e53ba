//! Where a request's work runs: at once if it is light, or else on a worker, within the deadline either way.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use gridjudge_api::FromBody;
use gridjudge_api::problem::{Code, Overtime};
use gridjudge_solver::{Puzzle, Stop, text};
use gridjudge_words::Language;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::{ApiError, Refusal};
use super::state::AppState;

pub const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

/// Holds a 100x100 board as spaced JSON numbers, and is read in some tens of microseconds.
pub const LIGHT_BODY_BYTES: usize = 32 << 10;
/// So many steps (a search of block move at 102x102, or of candies at 12x12) take a fraction of a millisecond
/// at worst, which an I/O thread can spare.
const LIGHT_STEPS: usize = 21_000;
/// A game's worth of moves on top of that.
const LIGHT_REPLAY_STEPS: usize = 6_000;

/// Whether work may run on an I/O thread.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Light,
    Heavy,
}

impl Weight {
    /// Of searching a board and replaying so many moves on it.
    pub fn of(board: &impl Puzzle, moves: usize) -> Self {
        Self::Light.unless(board.position_count() > LIGHT_STEPS || moves * board.move_cost() > LIGHT_REPLAY_STEPS)
    }

    #[must_use]
    pub fn unless(self, is_heavy: bool) -> Self {
        if is_heavy { Self::Heavy } else { self }
    }
}

/// The work on one request to a puzzle route. [`server_timing`] gives it to the handler.
pub struct Work {
    state: Arc<AppState>,
    pub language: Language,
    /// Taken at the first heavy step, and kept for all after it. The deadline counts from then.
    turn: OnceLock<(Turn, Instant)>,
    is_abandoned: Arc<AtomicBool>,
    advice_if_late: OnceLock<Overtime>,
    parse_nanos: AtomicU64,
    solve_nanos: AtomicU64,
}

/// Dropping a future does not stop a thread, so this tells the work that its request is gone.
struct AbandonOnDrop(Arc<AtomicBool>);

impl Drop for AbandonOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Gives a request its [`Work`], and says in the response how long that took.
pub async fn server_timing(
    State(state): State<Arc<AppState>>,
    Extension(language): Extension<Language>,
    mut request: Request,
    next: Next,
) -> Response {
    let guard = AbandonOnDrop(Arc::default());
    let work = Arc::new(Work {
        state,
        language,
        turn: OnceLock::new(),
        is_abandoned: Arc::clone(&guard.0),
        advice_if_late: OnceLock::new(),
        parse_nanos: AtomicU64::new(0),
        solve_nanos: AtomicU64::new(0),
    });
    request.extensions_mut().insert(Arc::clone(&work));
    let mut response = next.run(request).await;
    let [parse, solve] = [&work.parse_nanos, &work.solve_nanos].map(|nanos| nanos.load(Relaxed) as f64 / 1e6);
    let timing = HeaderValue::try_from(format!("parse;dur={parse:.3}, solve;dur={solve:.3}"));
    response.headers_mut().insert(SERVER_TIMING, timing.expect("digits and letters make a header"));
    response
}

impl Work {
    /// Runs a handler's `job`, which must end when its `Stop` says so.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        weight: Weight,
        job: impl FnOnce(&Stop) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        self.dispatch(weight, |work, stop| timed(&work.solve_nanos, || job(stop))).await
    }

    pub async fn parse<T: FromBody>(self: &Arc<Self>, body: Bytes) -> Result<T, ApiError> {
        self.advice_if_late.get_or_init(|| T::OVERTIME);
        let weight = Weight::Light.unless(body.len() > LIGHT_BODY_BYTES);
        self.dispatch(weight, move |work, _| timed(&work.parse_nanos, || Ok(T::from_body(&text::decode(&body))?))).await
    }

    /// Runs `job` at once if it is light and nothing before it was heavy, and otherwise on a worker.
    pub async fn dispatch<T: Send + 'static>(
        self: &Arc<Self>,
        weight: Weight,
        job: impl FnOnce(&Self, &Stop) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let outcome = if weight == Weight::Light && self.turn.get().is_none() {
            job(self, &Stop::at(Instant::now() + self.state.config.deadline))
        } else {
            Box::pin(Arc::clone(self).on_worker(job)).await
        };
        outcome.map_err(|error| match (error.problem.code(), self.advice_if_late.get()) {
            (Code::DeadlineExceeded, Some(advice)) => error.problem.because(advice.clone()).into(),
            _ => error,
        })
    }

    /// The thread holds `self`, so the turn ends with the job even if the request ends sooner.
    async fn on_worker<T: Send + 'static>(
        self: Arc<Self>,
        job: impl FnOnce(&Self, &Stop) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let deadline = if let Some((_, deadline)) = self.turn.get() {
            *deadline
        } else {
            let turn = self.state.workers.turn().await?;
            self.turn.get_or_init(|| (turn, Instant::now() + self.state.config.deadline)).1
        };
        let stop = Stop::at(deadline).or_when(Arc::clone(&self.is_abandoned));
        let task = tokio::task::spawn_blocking(move || {
            stop.check()?;
            job(&self, &stop)
        });
        // The caller has its answer by the deadline even if the job is slow to notice it.
        match tokio::time::timeout_at(deadline.into(), task).await {
            Ok(Ok(outcome)) => outcome,
            Ok(Err(error)) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
            Ok(Err(_shutting_down)) => Err(Refusal::QueueFull.into()),
            Err(_late) => Err(Code::DeadlineExceeded.because(Overtime::NothingSent).into()),
        }
    }
}

fn timed<T>(nanos: &AtomicU64, job: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let outcome = job();
    nanos.fetch_add(started.elapsed().as_nanos() as u64, Relaxed);
    outcome
}

/// Turns at heavy work: so many at once, and so many waiting.
pub struct Workers {
    running: Arc<Semaphore>,
    /// One for each request that runs or waits.
    places: Arc<Semaphore>,
    capacity: usize,
    patience: Duration,
}

/// The right to keep one thread busy, until this is dropped.
struct Turn {
    _running: OwnedSemaphorePermit,
    _place: OwnedSemaphorePermit,
}

impl Workers {
    pub fn new(workers: usize, queue: usize, patience: Duration) -> Self {
        let capacity = workers.saturating_add(queue).min(Semaphore::MAX_PERMITS);
        let [running, places] = [workers.min(capacity), capacity].map(|permits| Arc::new(Semaphore::new(permits)));
        Self { running, places, capacity, patience }
    }

    pub fn admitted(&self) -> usize {
        self.capacity - self.places.available_permits()
    }

    pub fn is_full(&self) -> bool {
        self.places.available_permits() == 0
    }

    async fn turn(&self) -> Result<Turn, Refusal> {
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| Refusal::QueueFull)?;
        let running = tokio::time::timeout(self.patience, Arc::clone(&self.running).acquire_owned()).await;
        Ok(Turn { _running: running.ok().and_then(Result::ok).ok_or(Refusal::QueueTimeout)?, _place: place })
    }
}
