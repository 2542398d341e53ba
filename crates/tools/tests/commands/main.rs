//! The tools, through the real binary. Those that are ignored need other languages' compilers.

mod children;
mod classes;
#[cfg(target_os = "linux")]
mod confinement;
mod files;
mod grading;
mod korean;
mod languages;
mod lines;
mod projects;
mod stress;
mod systems;

use std::process::Command;

use gridjudge_testing::process::Exit;

const BINARY: &str = env!("CARGO_BIN_EXE_gridjudge");

fn gridjudge(args: &[&str], stdin: impl AsRef<[u8]>) -> Exit {
    Exit::with_stdin(Command::new(BINARY).args(args), stdin)
}
