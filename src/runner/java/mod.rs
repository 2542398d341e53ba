//! Java: one JVM, with a fresh class loader for each board.

use super::local_files::{Call, blank_out_text, redirect};
use super::program::Program;
use super::workbench::Workbench;
use crate::puzzles::Site;
use crate::words::Message;

const SOURCES: [(&str, &str); 4] = [
    ("Builder.java", include_str!("Builder.java")),
    ("Driver.java", include_str!("Driver.java")),
    ("StandIns.java", include_str!("StandIns.java")),
    ("Warm.java", include_str!("Warm.java")),
];
/// Compiling less, and sooner, suits code that runs for a moment.
const BRIEF: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"];

pub fn build(bench: &Workbench<'_>) -> Result<(Program, Vec<Program>), Message> {
    // Java 8 does not make the folder.
    std::fs::create_dir(bench.file("driver"))?;
    let mut javac = bench.program(&["javac", "-d", "driver"]);
    javac.words.extend(BRIEF.map(|option| format!("-J{option}").into()));
    for (name, text) in SOURCES {
        bench.write(name, text)?;
        javac.words.push(name.into());
    }
    bench.run_tool(&javac, "")?;

    let java = |options: &[&str], class| {
        bench.program(&[&["java"], options, &["-cp", "driver", class, bench.mode()]].concat())
    };
    let compile =
        |source: &str| bench.run_tool(&java(&BRIEF, "gridjudge.Builder"), &format!("{}\n{source}", bench.path));
    let rewritten = with_stand_ins(&bench.source);
    // An error is to quote the user's own lines.
    let is_rewritten = compile(&rewritten)
        .map(|_| true)
        .or_else(|error| if rewritten == bench.source { Err(error) } else { compile(&bench.source).map(|_| false) })?;

    let macros = if bench.site == Site::Baekjoon { &["-DONLINE_JUDGE=1", "-DBOJ=1"][..] } else { &[] };
    let judges = [&["-Xss512m", "-Xmx1920m", "-Dfile.encoding=UTF-8"], macros].concat();
    let fresh = java(&[&judges[..], &BRIEF[..2]].concat(), "gridjudge.Driver");
    // Such a program would read the driver's requests, or write among its replies.
    let can_be_warm = is_rewritten && !bench.source.contains("FileDescriptor") && !bench.source.contains("/dev/");
    Ok((fresh, can_be_warm.then(|| java(&[&judges[..], &BRIEF].concat(), "gridjudge.Warm")).into_iter().collect()))
}

fn with_stand_ins(source: &str) -> String {
    let mut source = redirect(source, stand_in);
    // From the end, so that the offsets hold.
    let exits: Vec<usize> = blank_out_text(&source).rmatch_indices("System.exit").map(|(at, _)| at).collect();
    for at in exits.into_iter().filter(|&at| at > 0) {
        if !source[..at].ends_with('.') {
            source.replace_range(at..at + "System".len(), "gridjudge.StandIns");
        }
    }
    source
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
