//! The service as an axum `Router`. `router` has the routes and the layers. `solve`, `judge` and `hint` are its core,
//! and need neither `practice` nor `pages`.

mod budget;
mod config;
mod cors;
mod error;
mod health;
mod hint;
mod json;
mod judge;
mod layers;
mod metrics;
mod observe;
mod pages;
mod practice;
mod router;
mod solve;
mod spec;
mod state;
mod work;

pub use config::Config;
pub use metrics::LOG_LINES_DROPPED;
pub use pages::{Runtimes, Streamed};
pub use router::{past_the_cap, router, with_state};
pub use state::AppState;
