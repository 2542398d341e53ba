//! The command line: one file a command.

mod check;
mod command;
mod console;
mod files;
mod generate;
mod grade;
mod healthcheck;
mod help;
mod package;
mod puzzles;
mod running;
mod seconds;
mod serve;
mod shell;
mod solve;
mod stress;
mod suite;
mod usage;

pub use command::main;
pub use serve::Settings;
