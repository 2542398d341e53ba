//! The service: routes, wire types, errors, limits, metrics and the accept loop.

mod admission;
mod app;
mod batch;
mod call;
mod connection;
mod dispatch;
mod metrics;
mod operations;
mod pages;
mod problem;
mod puzzles;
mod reply;
mod routes;
mod server;
mod settings;
mod spec;
mod wire;

pub use app::App;
pub(crate) use dispatch::MAX_BODY_BYTES;
pub use puzzles::Served;
pub use server::serve;
pub use settings::Settings;
pub(crate) use settings::seconds;
pub(crate) use wire::responses::Solved;
