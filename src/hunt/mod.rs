//! The hunt for a program's fault: boards out, runs in, a report at the end. It starts no process and does no I/O,
//! and it counts its work, so that a seed gives the same finding however the boards are run. docs/hunt.md explains it.

mod account;
mod allowance;
mod contradiction;
mod design;
mod excerpt;
mod experiment;
mod facts;
mod fit;
mod journal;
mod known;
mod lines;
mod machine;
mod notebook;
mod plan;
mod record;
mod report;
mod sought;
mod stages;
mod trial;
mod turning;
mod watch;

pub use account::{Paragraph, Topic};
pub use experiment::Confirmed;
pub use facts::Observation;
pub use journal::{Journal, Story};
pub use lines::RankedLine;
pub use machine::Hunt;
pub use plan::{Batch, Isolation, Phase, Plan, Recording};
pub use report::{Finding, Report};
pub use sought::Sought;
pub use trial::{Run, Trial, Verdict, cells};
pub use watch::{Departure, MAX_LOG_LINES, NoStep, Reading};
