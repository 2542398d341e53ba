//! The service's tests: the router through an in-process client, and the accept loop through the real binary.

mod agreement;
mod batches;
mod boards;
mod bodies;
mod client;
mod hunts;
mod judging;
mod korean;
mod routes;
mod runtimes;
mod schema;
mod scoring;
mod server;
mod spec;

use std::process::Command;

use gridjudge_testing::process::Exit;

const BINARY: &str = env!("CARGO_BIN_EXE_gridjudge");

fn gridjudge(args: &[&str], stdin: impl AsRef<[u8]>) -> Exit {
    Exit::with_stdin(Command::new(BINARY).args(args), stdin)
}
