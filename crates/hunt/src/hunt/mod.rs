//! The hunt for a program's fault: boards out, runs in, a report at the end. It starts no process and does no I/O,
//! and it counts its work, so that a seed gives the same finding however the boards are run. docs/hunt.md explains it.

mod account;
mod allowance;
mod context;
mod contradiction;
mod design;
mod excerpt;
mod experiment;
mod facts;
mod fit;
mod journal;
mod line_log;
mod lines;
mod machine;
mod notebook;
mod observation;
mod plan;
mod queue_log;
mod record;
mod report;
mod report_json;
mod seek_counts;
mod stages;
mod state;
mod trial;
mod watch;

pub use account::Paragraph;
pub use excerpt::Excerpt;
pub use experiment::Confirmed;
pub use journal::Journal;
pub use machine::Hunt;
pub use observation::{Observation, Topic};
pub use plan::{Batch, Isolation, Phase, Plan, Recording};
pub use queue_log::MAX_LOG_LINES;
pub use report::{Finding, Report};
pub use report_json::StressReport;
pub use stages::Huntable;
pub use state::{Opening, stamp};
pub use trial::{Run, Trial, Verdict, cells};
pub use watch::{Departure, NoStep, Reading};
