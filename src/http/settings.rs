//! Every setting of the service. The doc comments are the help text.

use std::num::NonZeroUsize;
use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use clap::builder::NonEmptyStringValueParser;
use clap::{Parser, value_parser};

#[derive(Clone, Parser)]
pub struct Settings {
    /// The address to listen on; 0.0.0.0 opens the service to other machines
    #[arg(long, env = "GRIDJUDGE_HOST", default_value = "127.0.0.1")]
    pub host: String,

    /// The port to listen on; 0 picks a free one
    // Not GRIDJUDGE_PORT, which Kubernetes sets to a URL for a Service named gridjudge.
    #[arg(long, env = "PORT", default_value_t = 8080)]
    pub port: u16,

    /// An origin whose pages may call the service, or * for any; repeat it or separate with commas
    #[arg(long, env = "GRIDJUDGE_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub cors_origin: Vec<HeaderValue>,

    /// Require this bearer token on the puzzle routes and /metrics
    #[arg(long, env = "GRIDJUDGE_TOKEN", hide_env_values = true, value_parser = NonEmptyStringValueParser::new())]
    pub token: Option<String>,

    /// How log lines are written to stderr; `RUST_LOG` sets the level
    #[arg(long, env = "GRIDJUDGE_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: LogFormat,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,

    #[command(flatten, next_help_heading = "Deadlines, in seconds")]
    pub deadlines: Deadlines,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Limits {
    /// Heavy requests worked on at once [default: one for each core]
    #[arg(long, env = "GRIDJUDGE_WORKERS", value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub workers: Option<u16>,

    /// Heavy requests that may wait for a worker
    #[arg(long, env = "GRIDJUDGE_QUEUE", value_name = "N", default_value_t = 64)]
    pub queue: u16,

    /// Open connections
    #[arg(long, env = "GRIDJUDGE_MAX_CONNECTIONS", value_name = "N", default_value_t = 2048)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub max_connections: u32,

    /// Memory for all request bodies, in MiB
    #[arg(long, env = "GRIDJUDGE_BODY_MEMORY", value_name = "MIB", default_value_t = 48)]
    #[arg(value_parser = value_parser!(u16).range(8..))]
    pub body_memory: u16,

    /// Memory for all replies not yet sent, in MiB
    #[arg(long, env = "GRIDJUDGE_REPLY_MEMORY", value_name = "MIB", default_value_t = 64)]
    #[arg(value_parser = value_parser!(u16).range(32..))]
    pub reply_memory: u16,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Deadlines {
    /// For the work on one request
    #[arg(long = "deadline", env = "GRIDJUDGE_DEADLINE", value_name = "S", default_value = "5", value_parser = seconds)]
    pub work: Duration,

    /// For a heavy request to get a worker
    #[arg(long = "queue-timeout", env = "GRIDJUDGE_QUEUE_TIMEOUT", value_name = "S", default_value = "2")]
    #[arg(value_parser = seconds)]
    pub queue_wait: Duration,

    /// For a request's headers to arrive
    #[arg(long = "header-timeout", env = "GRIDJUDGE_HEADER_TIMEOUT", value_name = "S", default_value = "10")]
    #[arg(value_parser = seconds)]
    pub headers: Duration,

    /// For a whole body to arrive
    #[arg(long = "body-timeout", env = "GRIDJUDGE_BODY_TIMEOUT", value_name = "S", default_value = "20")]
    #[arg(value_parser = seconds)]
    pub body: Duration,

    /// For a client to take a whole reply
    #[arg(long = "send-timeout", env = "GRIDJUDGE_SEND_TIMEOUT", value_name = "S", default_value = "20")]
    #[arg(value_parser = seconds)]
    pub send: Duration,

    /// For the next request on an open connection
    #[arg(long = "idle-timeout", env = "GRIDJUDGE_IDLE_TIMEOUT", value_name = "S", default_value = "30")]
    #[arg(value_parser = seconds)]
    pub idle: Duration,

    /// How long to go on serving after SIGTERM while /readyz says 503
    #[arg(long, env = "GRIDJUDGE_DRAIN_DELAY", value_name = "S", default_value = "0", value_parser = seconds)]
    pub drain_delay: Duration,

    /// From SIGTERM to exit; at least 3 s are left after the drain delay
    #[arg(long = "shutdown-timeout", env = "GRIDJUDGE_SHUTDOWN_TIMEOUT", value_name = "S", default_value = "8")]
    #[arg(value_parser = seconds)]
    pub shutdown: Duration,
}

impl Limits {
    pub(super) fn worker_count(self) -> usize {
        self.workers.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from)
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    // Keeps every sum of an instant and a setting in range.
    const DAY: f64 = 86_400.0;
    let number = text.strip_suffix('s').unwrap_or(text).parse().ok().filter(|number| (0.0..=DAY).contains(number));
    number.map(Duration::from_secs_f64).ok_or_else(|| format!("expected seconds from 0 to {DAY}, such as 5 or 0.25"))
}

/// Browsers send an origin in lower case with no trailing slash, and it is compared byte for byte.
fn origin(text: &str) -> Result<HeaderValue, String> {
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_origin = origin.parse::<Uri>().is_ok_and(|uri| uri.scheme().is_some() && uri.path() == "/");
    (HeaderValue::from_str(&origin).ok().filter(|_| is_origin || origin == "*"))
        .ok_or_else(|| "expected a scheme and a host, such as https://example.com, or *".to_owned())
}
