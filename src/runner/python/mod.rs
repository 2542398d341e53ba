//! Python: one interpreter with a fresh namespace for each board, or failing that a `fork` for each.

use super::program::Program;
use super::workbench::Workbench;
use crate::words::Message;

pub fn build(bench: &Workbench<'_>) -> Result<(Program, Vec<Program>), Message> {
    bench.write("driver.py", include_str!("driver.py"))?;
    bench.write("source.txt", &bench.source)?;
    let driver = bench.file("driver.py");
    let python = |interpreter: &str, step| {
        let program = bench.program(&[interpreter, &driver.to_string_lossy(), step, bench.mode(), &bench.path]);
        // A fixed hash seed keeps the order of a set of strings, and so the program's answers, the same on each run.
        program.with("PYTHONUTF8", "1").with("PYTHONDONTWRITEBYTECODE", "1").with("PYTHONHASHSEED", "0")
    };
    // In the user's folder, where a version manager looks for its settings.
    let check = Program { folder: None, ..python(if cfg!(windows) { "python" } else { "python3" }, "check") };
    // The interpreter itself starts several times faster than such a manager's shim.
    let interpreter = bench.run_tool(&check, "")?.output;
    let fresh = Program { limits_memory: true, ..python(interpreter.trim(), "run") };
    let ways = if cfg!(unix) { &["namespace", "fork"][..] } else { &["namespace"] };
    Ok((fresh.clone(), ways.iter().map(|&way| fresh.clone().with("GRIDJUDGE_WARM", way)).collect()))
}

pub fn recorded(bench: &Workbench<'_>, fresh: Program) -> Result<Program, Message> {
    bench.write("gridjudge_recorder.py", include_str!("gridjudge_recorder.py"))?;
    Ok(fresh.with("GRIDJUDGE_RECORD", "1"))
}
