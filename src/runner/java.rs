//! Java: one JVM, with a fresh class loader for each board.

use std::path::Path;

use super::program::Program;
use super::rewriting::renamed;
use super::workbench::{BuildError, Workbench};
use crate::words::Message;

/// Compiling less, and sooner, suits code that runs for a moment.
const BRIEF: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"];

pub fn build(bench: &Workbench<'_>) -> Result<(Program, Vec<Program>), BuildError> {
    compile_drivers(bench)?;
    let asked_for = compile(bench, &builder(bench)?, &bench.source)?;
    let options: Vec<&str> = bench.kit.java_options.iter().map(String::as_str).chain(asked_for.lines()).collect();
    let fresh = java(bench, &[&options, &BRIEF[..2]].concat(), "gridjudge.Driver")?;
    let warm = bench.warm(&java(bench, &[&options, &BRIEF[..]].concat(), "gridjudge.Warm")?, "loader");
    // Such a program would read the driver's requests, or write among its replies.
    let has_descriptors = bench.source.contains("FileDescriptor") || bench.source.contains("/dev/");
    Ok((fresh, if has_descriptors { Vec::new() } else { vec![warm] }))
}

/// Builds the file again with queues that report, and says whether it has any. The driver keeps those classes in a file of their own.
pub fn record(bench: &Workbench<'_>) -> Result<bool, BuildError> {
    let (list, deque) = ("gridjudge.Recorded.LinkedList", "gridjudge.Recorded.ArrayDeque");
    let queues =
        [("LinkedList", list), ("java.util.LinkedList", list), ("ArrayDeque", deque), ("java.util.ArrayDeque", deque)];
    let source = renamed(&bench.source, &queues, |before, _| before.ends_with("new"));
    if source == bench.source {
        return Ok(false);
    }
    compile(bench, &builder(bench)?.with("GRIDJUDGE_RECORD", "1"), &source)?;
    Ok(true)
}

fn compile_drivers(bench: &Workbench<'_>) -> Result<(), BuildError> {
    // Java 8 does not make the folder.
    std::fs::create_dir(bench.file("driver"))?;
    let mut javac = bench.program(&["javac", "-d", "driver"]);
    javac.words.extend(BRIEF.map(|option| format!("-J{option}").into()));
    javac.words.extend(bench.kit.drivers(bench.language).map(|(name, _)| name.into()));
    bench.compile_own(&javac).map(drop)
}

fn builder(bench: &Workbench<'_>) -> Result<Program, Message> {
    java(bench, &BRIEF, "gridjudge.Builder")
}

/// Returns the options that the JVM needs for this program, one to a line.
fn compile(bench: &Workbench<'_>, builder: &Program, source: &str) -> Result<String, BuildError> {
    Ok(bench.compile(builder, &format!("{}\n{source}", bench.path))?.output)
}

fn java(bench: &Workbench<'_>, options: &[&str], class: &str) -> Result<Program, Message> {
    let java = bench.launcher.once("where java is", || find_java(bench))?;
    Ok(bench.program(&[&[java.as_str()], options, &["-cp", "driver", class, bench.kit.mode]].concat()))
}

/// The `java` that came with `javac`. The one on PATH is often an older one, which cannot run what `javac` makes.
fn find_java(bench: &Workbench<'_>) -> Result<String, Message> {
    // Each version of Java has its own name for the encoding of stderr.
    let encodings = ["file", "sun.stderr", "stderr"].map(|name| format!("-J-D{name}.encoding=UTF-8"));
    let mut probe = Program { is_talkative: true, ..bench.program(&["javac", "-J-XshowSettings:properties"]) };
    probe.words.extend(encodings.into_iter().chain(["-J-version".into()]).map(Into::into));
    let settings = bench.compile_own(&probe)?.stderr;
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let tools = home.map(|home| Path::new(home).join("bin")).filter(|tools| tools.is_dir());
    Ok(tools.unwrap_or_default().join("java").to_string_lossy().into_owned())
}
