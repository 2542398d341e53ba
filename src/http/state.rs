//! What all requests share.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::budget::Budget;
use super::config::Config;
use super::metrics::Metrics;
use super::work::Workers;

/// Keeps every sum of an instant and a deadline in range.
const LONGEST_DEADLINE: Duration = Duration::from_hours(24);

pub struct AppState {
    pub config: Config,
    pub metrics: Metrics,
    pub workers: Workers,
    pub bodies: Arc<Budget>,
    pub replies: Arc<Budget>,
    /// Set from the signal to stop until the exit.
    pub draining: AtomicBool,
    /// Set when the requests that remain are given up, so that they are not logged as left by their clients.
    pub exiting: AtomicBool,
}

impl AppState {
    pub fn new(mut config: Config) -> Arc<Self> {
        config.deadline = config.deadline.min(LONGEST_DEADLINE);
        Arc::new(Self {
            metrics: Metrics::new(config.deadline),
            workers: Workers::new(config.workers.max(1), config.queue, config.queue_timeout),
            bodies: Budget::new(config.body_memory),
            replies: Budget::new(config.reply_memory),
            draining: AtomicBool::new(false),
            exiting: AtomicBool::new(false),
            config,
        })
    }
}
