//! Building a C or C++ file with the judges' flags.

use crate::puzzles::Site;
use crate::runner::program::Program;
use crate::runner::rewriting::{Call, redirect, renamed};
use crate::runner::workbench::{BuildError, Workbench};

/// Declares what `redirect` writes into the source. It includes nothing, so that it clashes with nothing.
const PRELUDE: &str = "#ifdef __cplusplus\nextern \"C\"\n#endif\nconst char *gridjudge_path(char, long);\n";
/// What the file's own `main` is renamed to when the driver has one.
pub(super) const OWN_MAIN: &str = "gridjudge_own_main";

/// Clang refuses these, where the judges' GCC only warns. GCC passes over the names that it does not know.
const AS_GCC: [&str; 3] = ["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"];
/// Linux raises the stack's limit for a program that is running. Elsewhere the linker sets it, here to 512 MiB.
const STACK_FLAGS: [(&str, &str); 4] = [
    ("darwin", "-Wl,-stack_size,0x20000000"),
    ("msvc", "-Wl,/stack:0x20000000"),
    ("mingw", "-Wl,--stack,0x20000000"),
    ("windows-gnu", "-Wl,--stack,0x20000000"),
];

fn tool(variable: &str, usual: &str) -> Vec<String> {
    let value = std::env::var(variable).ok().filter(|value| !value.trim().is_empty()).unwrap_or_else(|| usual.into());
    // As in make it may hold flags, but a path on Windows may hold spaces.
    let is_a_path = std::path::Path::new(&value).is_file();
    if is_a_path { vec![value] } else { value.split_whitespace().map(String::from).collect() }
}

pub struct Compiler<'a> {
    pub(super) bench: &'a Workbench<'a>,
    /// With any flags that the user's variable gives it.
    tool: Vec<String>,
    source: &'static str,
    /// Each standard has names that programs written for another use for their own, so each is tried.
    standards: [&'static str; 2],
    adapter: &'static str,
}

impl<'a> Compiler<'a> {
    pub fn cpp(bench: &'a Workbench<'a>) -> Self {
        let standards = ["-std=gnu++17", "-std=gnu++20"];
        Self { bench, tool: tool("CXX", "g++"), source: "source.cpp", standards, adapter: include_str!("adapter.cpp") }
    }

    pub fn c(bench: &'a Workbench<'a>) -> Self {
        Self {
            bench,
            tool: tool("CC", "gcc"),
            source: "source.c",
            standards: ["-std=gnu11", "-std=gnu2x"],
            adapter: include_str!("adapter.c"),
        }
    }

    pub(super) fn is_cpp(&self) -> bool {
        self.source == "source.cpp"
    }

    fn command(&self, words: &[&str]) -> Program {
        self.bench.program(&[&self.tool.iter().map(String::as_str).collect::<Vec<_>>(), words].concat())
    }

    pub fn build(&self) -> Result<(Program, Vec<Program>), BuildError> {
        let bench = self.bench;
        if bench.is_function() && !bench.source.contains("solution") {
            return Err(bench.no_solution());
        }
        self.write_source("", &bench.source)?;
        bench.write("driver.c", include_str!("driver.c"))?;
        bench.write("fallback/bits/stdc++.h", include_str!("stdc++.h"))?;
        let mode = if bench.is_function() { "-DGRIDJUDGE_FUNCTION=1" } else { "-DGRIDJUDGE_FUNCTION=0" };
        bench.compile_own(&self.command(&["-x", "c", "-O1", "-w", mode, "-c", "driver.c"]))?;
        self.compile(&["-O2", "-w"], "program.o")?;
        // A static binary forks several times faster, but not every system has the libraries for one.
        let linked = self.link("program.o", &["-static"]).or_else(|_| self.link("program.o", &[]))?;
        let fresh = Program { limits_memory: true, ..linked };
        Ok((fresh.clone(), cfg!(unix).then(|| fresh.with("GRIDJUDGE_WARM", "fork")).into_iter().collect()))
    }

    /// Builds a C++ file again with queues that report.
    pub fn recorded(&self) -> Result<Program, BuildError> {
        let queues = [("queue", "gridjudge_queue"), ("deque", "gridjudge_deque")];
        let source = renamed(&self.bench.source, &queues, |_, after| after.starts_with('<'));
        self.write_source(include_str!("recorder.hpp"), &source)?;
        let compiled = self.compile(&["-O2", "-w"], "recorded.o");
        // The sanitizers are yet to be given the plain source.
        self.write_source("", &self.bench.source)?;
        compiled?;
        Ok(Program { limits_memory: true, ..self.link("recorded.o", &[])? })
    }

    fn write_source(&self, header: &str, own: &str) -> std::io::Result<()> {
        let name = self.bench.path.replace('\\', r"\\").replace('"', r#"\""#);
        let own = if self.bench.manner.is_strict { own.to_owned() } else { redirect(own, stand_in) };
        let mut source = format!("{header}{PRELUDE}#line 1 \"{name}\"\n{own}\n");
        if self.bench.is_function() {
            source = format!("#define main {OWN_MAIN}\n{source}\n#line 1 \"adapter\"\n{}", self.adapter);
        }
        self.bench.write(self.source, &source)
    }

    /// Returns the compiler's warnings.
    pub(super) fn compile(&self, flags: &[&str], object: &str) -> Result<String, BuildError> {
        let (bench, siblings) = (self.bench, self.bench.siblings());
        let macros =
            if bench.manner.site == Site::Baekjoon { &["-DONLINE_JUDGE", "-DBOJ"][..] } else { &["-DONLINE_JUDGE"] };
        let with = |standard| {
            // `-idirafter` is searched last, so the library's own `bits/stdc++.h` wins where it has one.
            let paths = ["-iquote", &siblings, "-idirafter", "fallback"];
            let words = [&[standard, "-c", self.source, "-o", object][..], &paths, &AS_GCC, macros, flags].concat();
            bench.compile(&Program { is_talkative: !flags.contains(&"-w"), ..self.command(&words) }, "")
        };
        Ok(with(self.standards[0]).or_else(|first| with(self.standards[1]).map_err(|_| first))?.stderr)
    }

    pub(super) fn link(&self, object: &str, flags: &[&str]) -> Result<Program, BuildError> {
        let (bench, binary) = (self.bench, object.trim_end_matches(".o"));
        let target = bench.compile_own(&self.command(&["-dumpmachine"]))?.output;
        let stack: Vec<&str> =
            STACK_FLAGS.iter().filter(|(sign, _)| target.contains(sign)).map(|pair| pair.1).collect();
        // The driver goes last, so that its constructor forks after the program's own have run.
        let words = [&[object, "driver.o", "-o", binary, "-lm", "-pthread"][..], &stack, flags].concat();
        bench.compile(&self.command(&words), "")?;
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
