//! Building a C or C++ file with the judges' flags.

use crate::puzzles::Site;
use crate::runner::local_files::{Call, prefixed, redirect};
use crate::runner::program::Program;
use crate::runner::workbench::Workbench;
use crate::words::Message;

/// Declares what `redirect` writes into the source. It includes nothing, so that it clashes with nothing.
const PRELUDE: &str = "#ifdef __cplusplus\nextern \"C\"\n#endif\nconst char *gridjudge_path(char, long);\n";
/// What the file's own `main` is renamed to when the driver has one.
pub(super) const OWN_MAIN: &str = "gridjudge_own_main";

pub struct Compiler<'a> {
    pub(super) bench: &'a Workbench<'a>,
    tool: &'static str,
    source: &'static str,
    /// Each standard has names that programs written for another use for their own, so each is tried.
    standards: [&'static str; 2],
    adapter: &'static str,
}

impl<'a> Compiler<'a> {
    pub fn cpp(bench: &'a Workbench<'a>) -> Self {
        let standards = ["-std=gnu++17", "-std=gnu++20"];
        Self { bench, tool: "g++", source: "source.cpp", standards, adapter: include_str!("adapter.cpp") }
    }

    pub fn c(bench: &'a Workbench<'a>) -> Self {
        Self {
            bench,
            tool: "gcc",
            source: "source.c",
            standards: ["-std=gnu11", "-std=gnu2x"],
            adapter: include_str!("adapter.c"),
        }
    }

    pub(super) fn is_cpp(&self) -> bool {
        self.tool == "g++"
    }

    pub fn build(&self) -> Result<(Program, Vec<Program>), Message> {
        let bench = self.bench;
        if bench.is_function() && !bench.source.contains("solution") {
            return Err(bench.no_solution());
        }
        self.write_source("", &bench.source)?;
        bench.write("driver.c", include_str!("driver.c"))?;
        self.compile(&["-O2", "-w"], "program.o")?;
        let mode = if bench.is_function() { "-DGRIDJUDGE_FUNCTION=1" } else { "-DGRIDJUDGE_FUNCTION=0" };
        bench.run_tool(&bench.program(&[self.tool, "-x", "c", "-O1", "-w", mode, "-c", "driver.c"]), "")?;
        // A static binary forks several times faster, but not every system has the libraries for one.
        let linked = self.link("program.o", &["-static"]).or_else(|_| self.link("program.o", &[]))?;
        let fresh = Program { limits_memory: true, ..linked };
        Ok((fresh.clone(), cfg!(unix).then(|| fresh.with("GRIDJUDGE_WARM", "fork")).into_iter().collect()))
    }

    /// Builds a C++ file again with queues that report.
    pub fn recorded(&self) -> Result<Program, Message> {
        let renamed =
            prefixed(&self.bench.source, &["queue", "deque"], "gridjudge_", |_, after| after.starts_with('<'));
        self.write_source(include_str!("recorder.hpp"), &renamed)?;
        let compiled = self.compile(&["-O2", "-w"], "recorded.o");
        // The sanitizers are yet to be given the plain source.
        self.write_source("", &self.bench.source)?;
        compiled?;
        Ok(Program { limits_memory: true, ..self.link("recorded.o", &[])? })
    }

    fn write_source(&self, header: &str, own: &str) -> std::io::Result<()> {
        let name = self.bench.path.replace('\\', r"\\").replace('"', r#"\""#);
        let mut source = format!("{header}{PRELUDE}#line 1 \"{name}\"\n{}\n", redirect(own, stand_in));
        if self.bench.is_function() {
            source = format!("#define main {OWN_MAIN}\n{source}\n#line 1 \"adapter\"\n{}", self.adapter);
        }
        self.bench.write(self.source, &source)
    }

    /// Returns the compiler's warnings.
    pub(super) fn compile(&self, flags: &[&str], object: &str) -> Result<String, Message> {
        let (bench, siblings) = (self.bench, self.bench.siblings());
        let macros = if bench.site == Site::Baekjoon { &["-DONLINE_JUDGE", "-DBOJ"][..] } else { &["-DONLINE_JUDGE"] };
        let with = |standard| {
            let words =
                [&[self.tool, standard, "-iquote", &siblings, "-c", self.source, "-o", object], macros, flags].concat();
            bench.run_tool(&Program { is_talkative: !flags.contains(&"-w"), ..bench.program(&words) }, "")
        };
        Ok(with(self.standards[0]).or_else(|first| with(self.standards[1]).map_err(|_| first))?.stderr)
    }

    pub(super) fn link(&self, object: &str, flags: &[&str]) -> Result<Program, Message> {
        let (bench, binary) = (self.bench, object.trim_end_matches(".o"));
        // The driver goes last, so that its constructor forks after the program's own have run.
        bench.run_tool(
            &bench.program(&[&[self.tool, object, "driver.o", "-o", binary, "-lm", "-pthread"], flags].concat()),
            "",
        )?;
        Ok(Program { answers_in_file: bench.is_function(), ..bench.program(&[&bench.file(binary).to_string_lossy()]) })
    }
}

/// What takes the place of a file's name in a call that opens one: `r` for the board, `o` for stdout, `w` for nothing.
fn stand_in(call: &Call<'_>) -> Option<String> {
    let names: Vec<&str> = call.names().take(2).collect();
    let has_mode =
        |modes: &[&str]| modes.iter().any(|mode| call.after.trim_start_matches([',', ' ']).starts_with(mode));
    let is_named = call.first_argument.starts_with('"');
    let kind = match names[..] {
        ["freopen" | "fopen", ..] if has_mode(&["\"r"]) => 'r',
        ["freopen", ..] if call.after.contains("stdout") => 'o',
        ["freopen" | "fopen", ..] if has_mode(&["\"w", "\"a"]) => 'w',
        [_, "ifstream"] if is_named => 'r',
        [_, "ofstream"] if is_named => 'w',
        [_, "fstream"] if is_named => {
            if call.after.contains("out") {
                'w'
            } else {
                'r'
            }
        }
        ["open", stream] if is_named => {
            let mut declarations = call.before.split(';').filter(|statement| statement.contains(stream));
            if call.after.contains("out") || declarations.any(|statement| statement.contains("ofstream")) {
                'w'
            } else {
                'r'
            }
        }
        _ => return None,
    };
    Some(format!("gridjudge_path('{kind}', {})", call.line))
}
