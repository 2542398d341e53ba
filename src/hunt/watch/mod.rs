//! Watching a wrong program's queue, for the step at which its search leaves the rules.

mod departure;
mod layout;
mod log;
mod recordings;
mod search;

pub use departure::Departure;
pub use log::{MAX_LOG_LINES, is_log_line};
pub use recordings::{Reading, Recordings};
