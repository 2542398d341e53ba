//! JavaScript: one Node process, which runs the file as a function for each board.

use super::program::Program;
use super::workbench::Workbench;
use crate::words::Message;

pub fn build(bench: &Workbench<'_>) -> Result<(Program, Vec<Program>), Message> {
    bench.write("driver.cjs", include_str!("driver.cjs"))?;
    bench.write("source.txt", &bench.source)?;
    bench.run_tool(&node(bench, "check"), "")?;
    Ok((node(bench, "run"), vec![node(bench, "run").with("GRIDJUDGE_WARM", "function")]))
}

pub fn recorded(bench: &Workbench<'_>) -> Result<Program, Message> {
    bench.write("recorder.cjs", include_str!("recorder.cjs"))?;
    Ok(node(bench, "record"))
}

fn node(bench: &Workbench<'_>, step: &str) -> Program {
    // Node crashes if this is more than the system's own limit, which is raised only on Linux.
    let stack = if cfg!(target_os = "linux") { "--stack-size=65536" } else { "--stack-size=900" };
    bench.program(&["node", stack, "driver.cjs", step, bench.mode(), &bench.path])
}
