//! Building and running a user's program: a file or folder for each language, and the processes.
//!
//! A driver runs the user's file once, on stdin, unless `GRIDJUDGE_WARM` is set. Then it serves boards until stdin
//! ends. A request is a line with the board's length in bytes, then the board. A reply is a line with 0 or 1 for a
//! clean or a bad ending and the output's length, then the output. A driver that cannot keep to that may simply die:
//! no warm run is believed until a fresh one repeats it.

mod build;
mod c;
mod exit;
mod java;
mod javascript;
mod languages;
mod launcher;
mod marks;
mod meter;
mod ordered;
mod process;
mod program;
mod project;
mod python;
mod rewriting;
mod sandbox;
mod session;
mod start;
mod stopwatch;
mod system;
mod toolchain;
mod tree;
mod warm;
mod workbench;

pub use build::{Built, build};
pub use launcher::Launcher;
pub use ordered::{cores, in_order};
pub use program::{Program, Runnable};
pub use project::Project;
pub use sandbox::Sandbox;
pub use session::Session;
pub use workbench::{BuildError, Manner, Setting};
