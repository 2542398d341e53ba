//! The command line: one file a command.

mod check;
mod command;
mod console;
mod files;
mod generate;
mod healthcheck;
mod help;
mod puzzles;
mod seconds;
mod serve;
mod solve;
mod stress;
mod suite;
mod usage;

pub use command::main;
pub use serve::Settings;
