//! Serving the router on a socket, as the command does.

mod accept;
mod connection;
mod linger;
mod logging;
mod options;
mod shortcut;

pub use accept::serve;
pub use logging::LogFormat;
pub use options::{ServeOptions, Timeouts};
