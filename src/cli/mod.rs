//! The command line: one file a command.

mod check;
mod files;
mod generate;
mod healthcheck;
mod puzzles;
mod solve;
mod stress;
mod suite;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use crate::http::{self, Settings};

/// The exit code of an error, in every command but `check`.
const FAILED: u8 = 2;

/// What a command says on stderr before it fails.
type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Solves and judges two coding-test puzzles, two candies and block move. With no command, it serves.
#[derive(Parser)]
#[command(name = "gridjudge", version)]
enum Command {
    /// Serve the HTTP API and the playground
    Serve(Settings),
    /// Print a board's answer, as an accepted submission would
    Solve(solve::Solve),
    /// Find a small board on which your program is wrong, and say why
    Stress(stress::Stress),
    /// Check a program's output, as a testlib checker does
    Check(check::Check),
    /// Print boards of a given size and difficulty
    Generate(generate::Generate),
    /// Write the test suite as NAME.in and NAME.out files
    Suite(suite::Suite),
    /// Exit 0 if the local server is healthy, else 1
    Healthcheck(healthcheck::Healthcheck),
}

pub fn main() -> ExitCode {
    let mut args: Vec<OsString> = std::env::args_os().collect();
    let first = args.get(1).map(|first| first.to_string_lossy().into_owned());
    if first.as_deref().is_none_or(|first| first.starts_with("--") && !["--help", "--version"].contains(&first)) {
        args.insert(args.len().min(1), "serve".into());
    }
    let outcome = match Command::try_parse_from(args) {
        Ok(Command::Serve(settings)) => http::serve(&settings).map(|()| 0).map_err(Failure::from),
        Ok(Command::Solve(solve)) => solve.puzzle.run(&solve),
        Ok(Command::Stress(stress)) => stress.puzzle.run(&stress),
        Ok(Command::Check(check)) => Ok(check.conclude(check.puzzle.run(&check))),
        Ok(Command::Generate(generate)) => generate.puzzle.run(&generate),
        Ok(Command::Suite(suite)) => suite.puzzle.run(&suite),
        Ok(Command::Healthcheck(healthcheck)) => Ok(healthcheck.run()),
        Err(usage) => {
            let _ = usage.print();
            let misused = if first.as_deref() == Some("check") { check::OUR_FAULT } else { FAILED };
            Ok(if usage.use_stderr() { misused } else { 0 })
        }
    };
    ExitCode::from(outcome.unwrap_or_else(|failure| {
        eprintln!("error: {failure}");
        FAILED
    }))
}
