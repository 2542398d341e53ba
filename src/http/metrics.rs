//! Prometheus metrics. No label comes from a request's own text, so no caller can add a series.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use gridjudge_api::judge::verdict_name;
use gridjudge_api::solve::OUTCOMES;
use gridjudge_solver::judge::Reason;
use gridjudge_solver::{Puzzle, each_puzzle};
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::{Family, MetricConstructor};
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

use super::error::Refusal;
use super::{pages, spec};

/// The status that nginx logs for a client that left before its answer.
pub const CLIENT_GONE: u16 = 499;
/// The route of a request that matches none.
pub const UNMATCHED: &str = "unmatched";

pub const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Logging belongs to the process, not to one router.
pub static LOG_LINES_DROPPED: AtomicU64 = AtomicU64::new(0);

/// In seconds. Small boards are solved in a few microseconds.
const SOLVE_BUCKETS: [f64; 18] =
    [1e-6, 2.5e-6, 1e-5, 2.5e-5, 5e-5, 1e-4, 2.5e-4, 5e-4, 1e-3, 2.5e-3, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 10.0];
/// The deadline is added to these.
const REQUEST_BUCKETS: [f64; 16] =
    [1e-4, 2.5e-4, 5e-4, 1e-3, 2.5e-3, 5e-3, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];

/// When the process made its first router, which the command does as it starts.
static STARTED: LazyLock<SystemTime> = LazyLock::new(SystemTime::now);

#[derive(Clone, Debug)]
struct Buckets(Vec<f64>);

impl MetricConstructor<Histogram> for Buckets {
    fn new_metric(&self) -> Histogram {
        Histogram::new(self.0.iter().copied())
    }
}

type Labels<const N: usize> = [(&'static str, &'static str); N];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    route: String,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    request_times: Family<[(&'static str, String); 1], Histogram, Buckets>,
    solve_times: Family<Labels<1>, Histogram, Buckets>,
    outcomes: Family<Labels<2>, Counter>,
    verdicts: Family<Labels<3>, Counter>,
    refusals: Family<Labels<1>, Counter>,
    log_lines_dropped: Counter,
    resident_bytes: Gauge,
    processor_seconds: Counter<f64>,
    pub in_flight: Gauge,
    pub connections: Gauge,
    pub heavy_requests: Gauge,
    pub body_bytes: Gauge,
    pub reply_bytes: Gauge,
}

fn add<M: Metric + Clone>(registry: &mut Registry, metric: M, name: &str, help: &str) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub fn new(deadline: Duration) -> Self {
        let mut request_buckets = [&REQUEST_BUCKETS[..], &[deadline.as_secs_f64()]].concat();
        request_buckets.sort_by(f64::total_cmp);
        request_buckets.dedup();
        let request_times = Family::new_with_constructor(Buckets(request_buckets));
        let solve_times = Family::new_with_constructor(Buckets(SOLVE_BUCKETS.into()));
        let mut registry = Registry::with_prefix("gridjudge");
        let all = &mut registry;
        let build: Family<Labels<1>, Gauge> = add(all, Family::default(), "build_info", "The release that is running");
        build.get_or_create(&[("version", env!("CARGO_PKG_VERSION"))]).set(1);
        let start: Gauge = add(all, Gauge::default(), "process_start_time_seconds", "When it started, in Unix time");
        start.set(STARTED.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64));
        let metrics = Self {
            requests: add(all, Family::default(), "http_requests", "Requests by route and status"),
            request_times: add(all, request_times, "http_request_duration_seconds", "Time from headers to reply"),
            solve_times: add(all, solve_times, "solve_duration_seconds", "Time to search one board"),
            outcomes: add(all, Family::default(), "outcomes", "Boards solved, by outcome"),
            verdicts: add(all, Family::default(), "verdicts", "Submissions judged, by verdict and reason"),
            refusals: add(all, Family::default(), "refusals", "Requests turned away, by the limit that was reached"),
            log_lines_dropped: add(all, Counter::default(), "log_lines_dropped", "Lines that stderr could not take"),
            resident_bytes: add(all, Gauge::default(), "process_resident_memory_bytes", "The process's memory"),
            processor_seconds: add(all, Counter::default(), "process_cpu_seconds", "The process's processor time"),
            in_flight: add(all, Gauge::default(), "http_requests_in_flight", "Requests not yet answered"),
            connections: add(all, Gauge::default(), "connections", "Open connections"),
            heavy_requests: add(all, Gauge::default(), "heavy_requests", "Requests on or waiting for a worker"),
            body_bytes: add(all, Gauge::default(), "body_bytes", "Memory held by request bodies"),
            reply_bytes: add(all, Gauge::default(), "reply_bytes", "Memory held by replies not yet sent"),
            registry,
        };
        metrics.start_at_zero();
        metrics
    }

    /// `increase()` needs a sample from before a burst, so a counter that first appears with one hides it.
    fn start_at_zero(&self) {
        for refusal in Refusal::ALL {
            self.refusals(refusal);
        }
        let puzzles = each_puzzle!(|P| P::NAME);
        for puzzle in puzzles {
            for outcome in OUTCOMES {
                self.outcomes(puzzle, outcome);
            }
            for reason in Reason::ALL.iter().copied().map(Some).chain([None]) {
                self.verdicts(puzzle, reason);
            }
        }
        for route in spec::ROUTES.iter().map(|&(path, _)| path).chain(pages::LABELS).chain(["/problems/{code}"]) {
            let is_of_a_puzzle = puzzles.iter().any(|name| route[1..].starts_with(name));
            let refusals: &[u16] = if is_of_a_puzzle { &[400, 401, 408, 413, 415, 422] } else { &[] };
            for &status in [200, CLIENT_GONE, 500, 503].iter().chain(refusals) {
                self.requests(route, status);
            }
        }
        self.requests(UNMATCHED, 404);
        self.requests(UNMATCHED, 503);
    }

    pub fn answered(&self, route: &str, status: u16, took: Duration) {
        self.requests(route, status).inc();
        self.request_times.get_or_create(&[("route", route.to_owned())]).observe(took.as_secs_f64());
    }

    pub fn solved(&self, puzzle: &'static str, outcome: &'static str, took: Duration) {
        self.outcomes(puzzle, outcome).inc();
        self.solve_times.get_or_create(&[("puzzle", puzzle)]).observe(took.as_secs_f64());
    }

    fn requests(&self, route: &str, status: u16) -> Counter {
        self.requests.get_or_create_owned(&RequestLabels { route: route.to_owned(), status })
    }

    fn outcomes(&self, puzzle: &'static str, outcome: &'static str) -> Counter {
        self.outcomes.get_or_create_owned(&[("puzzle", puzzle), ("outcome", outcome)])
    }

    pub fn verdicts(&self, puzzle: &'static str, reason: Option<Reason>) -> Counter {
        let (verdict, reason) = (verdict_name(reason.is_none()), reason.map_or("none", Reason::name));
        self.verdicts.get_or_create_owned(&[("puzzle", puzzle), ("verdict", verdict), ("reason", reason)])
    }

    pub fn refusals(&self, refusal: Refusal) -> Counter {
        self.refusals.get_or_create_owned(&[("cause", refusal.name())])
    }

    pub fn render(&self) -> String {
        self.log_lines_dropped.inner().fetch_max(LOG_LINES_DROPPED.load(Relaxed), Relaxed);
        self.resident_bytes.set(memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem as i64));
        let used = cpu_time::ProcessTime::try_now().map_or(0.0, |time| time.as_duration().as_secs_f64());
        // Floats from 0 up are in the same order as their bits.
        self.processor_seconds.inner().fetch_max(used.to_bits(), Relaxed);
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("writing to a string cannot fail");
        text
    }
}
