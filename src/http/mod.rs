//! The service: an axum `Router`, and the accept loop that serves it.

mod admission;
mod call;
mod config;
mod error;
mod extract;
mod job;
mod layers;
mod metrics;
mod reply;
mod router;
mod routes;
#[cfg(feature = "cli")]
pub mod server;
mod spec;
mod state;
mod upload;

pub use config::Config;
pub use router::router;
pub use routes::runtimes::Runtimes;
