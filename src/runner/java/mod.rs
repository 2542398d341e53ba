//! Java: one JVM, with a fresh class loader for each board.

use super::program::Program;
use super::rewriting::{Call, redirect, renamed};
use super::workbench::{BuildError, Workbench};
use crate::puzzles::Site;

const SOURCES: [(&str, &str); 4] = [
    ("Builder.java", include_str!("Builder.java")),
    ("Driver.java", include_str!("Driver.java")),
    ("StandIns.java", include_str!("StandIns.java")),
    ("Warm.java", include_str!("Warm.java")),
];
/// Compiling less, and sooner, suits code that runs for a moment.
const BRIEF: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"];

pub fn build(bench: &Workbench<'_>) -> Result<(Program, Vec<Program>), BuildError> {
    // Java 8 does not make the folder.
    std::fs::create_dir(bench.file("driver"))?;
    compile_own(bench, &SOURCES)?;
    let compile = |source: &str| compile(bench, source);
    let rewritten = if bench.manner.is_strict { bench.source.clone() } else { with_stand_ins(&bench.source) };
    // An error is to quote the user's own lines.
    let is_rewritten = compile(&rewritten)
        .map(|()| true)
        .or_else(|error| if rewritten == bench.source { Err(error) } else { compile(&bench.source).map(|()| false) })?;

    let macros = if bench.manner.site == Site::Baekjoon { &["-DONLINE_JUDGE=1", "-DBOJ=1"][..] } else { &[] };
    let judges = [&["-Xss512m", "-Xmx1920m", "-Dfile.encoding=UTF-8"], macros].concat();
    let fresh = java(bench, &[&judges[..], &BRIEF[..2]].concat(), "gridjudge.Driver");
    // Such a program would read the driver's requests, or write among its replies.
    let can_be_warm = is_rewritten && !bench.source.contains("FileDescriptor") && !bench.source.contains("/dev/");
    Ok((
        fresh,
        can_be_warm.then(|| java(bench, &[&judges[..], &BRIEF].concat(), "gridjudge.Warm")).into_iter().collect(),
    ))
}

/// Builds the file again with queues that report. These classes take the place of the plain ones.
pub fn recorded(bench: &Workbench<'_>, fresh: Program) -> Result<Program, BuildError> {
    compile_own(bench, &[("Recorded.java", include_str!("Recorded.java"))])?;
    let (list, deque) = ("gridjudge.Recorded.LinkedList", "gridjudge.Recorded.ArrayDeque");
    let queues =
        [("LinkedList", list), ("java.util.LinkedList", list), ("ArrayDeque", deque), ("java.util.ArrayDeque", deque)];
    compile(bench, &renamed(&with_stand_ins(&bench.source), &queues, |before, _| before.ends_with("new")))?;
    Ok(fresh)
}

fn compile_own(bench: &Workbench<'_>, sources: &[(&str, &str)]) -> Result<(), BuildError> {
    let mut javac = bench.program(&["javac", "-d", "driver"]);
    javac.words.extend(BRIEF.map(|option| format!("-J{option}").into()));
    for (name, text) in sources {
        bench.write(name, text)?;
        javac.words.push(name.into());
    }
    bench.compile_own(&javac).map(drop)
}

fn compile(bench: &Workbench<'_>, source: &str) -> Result<(), BuildError> {
    bench.compile(&java(bench, &BRIEF, "gridjudge.Builder"), &format!("{}\n{source}", bench.path)).map(drop)
}

fn java(bench: &Workbench<'_>, options: &[&str], class: &str) -> Program {
    bench.program(&[&["java"], options, &["-cp", "driver", class, bench.mode()]].concat())
}

fn with_stand_ins(source: &str) -> String {
    renamed(&redirect(source, stand_in), &[("System.exit", "gridjudge.StandIns.exit")], |before, _| {
        !before.ends_with('.')
    })
}

fn stand_in(call: &Call<'_>) -> Option<String> {
    let names: Vec<&str> = call.names().take(2).collect();
    let has_a_name = call.first_argument.starts_with('"') || call.first_argument.starts_with("new File(");
    let method = match names[..] {
        _ if call.first_argument.contains("FileDescriptor") => return None,
        ["FileInputStream" | "FileReader", ..] => "input",
        ["Scanner", "new"] if call.first_argument.starts_with("new File(") => "inputFile",
        ["setOut", "System"] if call.first_argument.contains('"') => "out",
        ["FileOutputStream" | "FileWriter", ..] => "output",
        ["PrintStream" | "PrintWriter", "new"] if has_a_name => "output",
        _ => return None,
    };
    Some(format!("gridjudge.StandIns.{method}({})", call.line))
}
