//! Building a C or C++ file with the judges' flags.

use std::path::Path;

use gridjudge_kit::{self as kit, Flags, SourceLanguage};
use gridjudge_solver::text;

use super::blocks::{OWN_FILE, with_named_blocks};
use crate::runner::program::{Program, Ways};
use crate::runner::rewriting::renamed;
use crate::runner::workbench::{BuildError, Workbench};

const PLAIN_OBJECT: &str = "program.o";

fn tool(variable: &str, usual: &str) -> Vec<String> {
    let value = std::env::var(variable).ok().filter(|value| !value.trim().is_empty()).unwrap_or_else(|| usual.into());
    // As in make it may hold flags, but a path on Windows may hold spaces.
    let is_a_path = Path::new(&value).is_file();
    if is_a_path { vec![value] } else { value.split_whitespace().map(String::from).collect() }
}

/// The source, such that the compiler gives it this name.
fn named(name: &str, source: &str) -> String {
    format!("#line 1 \"{}\"\n{source}", name.replace('\\', r"\\").replace('"', r#"\""#))
}

fn first_error_line(output: &str, file: &str) -> Option<usize> {
    let mut errors = output.lines().filter(|line| line.contains(" error: "));
    errors.find_map(|line| line.strip_prefix(file)?.split(':').nth(1)?.parse().ok())
}

pub struct Compiler<'a> {
    pub(super) bench: &'a Workbench<'a>,
    terms: &'a kit::Compiler,
    /// With any flags that the user's variable gives it.
    tool: Vec<String>,
    /// The flags that are meant for this compiler and its system.
    flags: Vec<&'a Flags>,
}

impl<'a> Compiler<'a> {
    pub fn new(bench: &'a Workbench<'a>) -> Result<Self, BuildError> {
        Self::of(bench, bench.language)
    }

    fn of(bench: &'a Workbench<'a>, language: SourceLanguage) -> Result<Self, BuildError> {
        let terms = &bench.kit.compilers[&language];
        let mut compiler = Self { bench, terms, tool: tool(terms.variable, terms.usual_name), flags: Vec::new() };
        let list_macros = || Ok(bench.compile_own(&compiler.command(&["-x", "c", "-dM", "-E", "-"]))?.output);
        let macros = bench.launcher.once(&format!("what {} predefines", terms.variable), list_macros)?;
        let is_meant = |flags: &&Flags| macros.contains(&format!("#define {} ", flags.when));
        compiler.flags = bench.kit.compiler_flags.iter().filter(is_meant).collect();
        Ok(compiler)
    }

    pub(super) fn is_cpp(&self) -> bool {
        self.bench.language == SourceLanguage::Cpp
    }

    fn command(&self, words: &[&str]) -> Program {
        self.bench.program(&[&self.tool.iter().map(String::as_str).collect::<Vec<_>>(), words].concat())
    }

    fn flags_to(&self, step: impl Fn(&Flags) -> &[String]) -> Vec<&str> {
        self.flags.iter().flat_map(|flags| step(flags)).map(String::as_str).collect()
    }

    pub fn build(&self) -> Result<Ways, BuildError> {
        let bench = self.bench;
        if bench.is_function() && !bench.source.contains("solution") {
            return Err(bench.no_solution());
        }
        bench.compile_own(&self.command(&bench.kit.driver_flags))?;
        self.compile(&["-w"], PLAIN_OBJECT)?;
        for (file, object) in bench.linked.iter().zip(self.linked_objects()) {
            Self::of(bench, SourceLanguage::of(Path::new(file))?)?.compile_file(file, &["-w"], &object)?;
        }
        Ok(self.fresh_and_warm(self.link_plainly(PLAIN_OBJECT, &[])?))
    }

    fn fresh_and_warm(&self, fresh: Program) -> Ways {
        let warm = cfg!(unix).then(|| self.bench.warm(&fresh, "fork"));
        (fresh, warm.into_iter().collect())
    }

    /// Builds a C++ file again with queues that report, if it has any.
    pub fn with_recorded_queues(&self) -> Result<Option<Program>, BuildError> {
        let queues = [("queue", "gridjudge_queue"), ("deque", "gridjudge_deque")];
        let source = renamed(&self.bench.source, &queues, |_, after| after.starts_with('<'));
        if source == self.bench.source {
            return Ok(None);
        }
        let source = format!("#include \"recorder.hpp\"\n{}", named(&self.bench.path, &source));
        self.compile_text(&source, &["-w"], "recorded.o")?;
        self.link_plainly("recorded.o", &[]).map(Some)
    }

    /// Builds the file again so that it tells of its lines. It is not optimised, since that moves code between lines.
    pub fn with_recorded_lines(&self) -> Result<Ways, BuildError> {
        let bench = self.bench;
        let flags = [&["-w", "-S", "-O0", "-g1"], &self.flags_to(|flags| &flags.blocks)[..]].concat();
        self.compile_text(&named(OWN_FILE, &bench.source), &flags, "lines.s")?;
        let (assembly, definitions) = with_named_blocks(&text::decode(&std::fs::read(bench.file("lines.s"))?));
        bench.write("lines.s", assembly)?;
        bench.write("blocks.c", definitions)?;
        bench.compile(&self.command(&["-w", "-c", "lines.s", "-x", "c", "blocks.c"]), "")?;
        Ok(self.fresh_and_warm(self.link_plainly("lines.o", &["blocks.o"])?))
    }

    fn link_plainly(&self, object: &str, more: &[&str]) -> Result<Program, BuildError> {
        // A static binary forks several times faster and needs no DLL, but not every system has the libraries for one.
        let linked = self.link(object, &[more, &["-static"]].concat()).or_else(|_| self.link(object, more))?;
        Ok(Program { limits_memory: true, ..linked })
    }

    /// Where the file's own headers are. On Windows, GCC cannot open a folder whose name the code page lacks letters for.
    fn headers_folder(&self) -> std::io::Result<String> {
        let siblings = self.bench.siblings();
        if !cfg!(windows) || siblings.is_ascii() {
            return Ok(siblings);
        }
        for entry in std::fs::read_dir(siblings).into_iter().flatten().flatten() {
            if entry.path().extension().is_some_and(|extension| extension == "h" || extension == "hpp") {
                self.bench.write(format!("headers/{}", entry.file_name().display()), std::fs::read(entry.path())?)?;
            }
        }
        Ok("headers".into())
    }

    /// Returns the compiler's warnings.
    pub(super) fn compile(&self, own_flags: &[&str], object: &str) -> Result<String, BuildError> {
        self.compile_text(&named(&self.bench.path, &self.bench.source), own_flags, object)
    }

    fn compile_text(&self, source: &str, own_flags: &[&str], object: &str) -> Result<String, BuildError> {
        self.bench.write(self.terms.source, format!("{source}\n{}", self.terms.ending))?;
        self.compile_file(self.terms.source, own_flags, object)
    }

    fn linked_objects(&self) -> Vec<String> {
        (0..self.bench.linked.len()).map(|nth| format!("linked-{nth}.o")).collect()
    }

    fn compile_file(&self, file: &str, own_flags: &[&str], object: &str) -> Result<String, BuildError> {
        let (bench, siblings, flags) = (self.bench, self.headers_folder()?, self.flags_to(|flags| &flags.compile));
        // These come after the system's, so that a student's `time.h` cannot hide the real one.
        let folders: Vec<&str> = bench.folders.iter().flat_map(|folder| ["-idirafter", folder]).collect();
        let with = |standard| {
            let task = [standard, "-c", file, "-o", object, "-iquote", &siblings];
            let command = self.command(&[&task, &folders[..], &flags[..], own_flags].concat());
            bench.compile(&Program { is_talkative: !own_flags.contains(&"-w"), ..command }, "")
        };
        let (usual, others) = self.terms.standards.split_first().expect("a language has a standard");
        let refusal = match with(usual) {
            Ok(run) => return Ok(run.stderr),
            Err(refusal) => refusal,
        };
        let Some((standard, run)) = others.iter().find_map(|other| Some((other, with(other).ok()?))) else {
            return Err(refusal);
        };
        // Only the file as it was handed in has the user's own errors.
        if let BuildError::Rejected { output, .. } = refusal
            && let Some(line) = first_error_line(&output, &bench.without_folder(&bench.path))
            && object == PLAIN_OBJECT
        {
            bench.write(format!("{}-{line}", standard.trim_start_matches("-std=")), "")?;
        }
        Ok(run.stderr)
    }

    pub(super) fn link(&self, object: &str, own_flags: &[&str]) -> Result<Program, BuildError> {
        let bench = self.bench;
        let binary = format!("{}{}", object.trim_end_matches(".o"), std::env::consts::EXE_SUFFIX);
        // The driver goes last, so that its constructor forks after the program's own have run.
        let others = self.linked_objects();
        let task: Vec<&str> = others.iter().map(String::as_str).chain([object, "driver.o", "-o", &binary]).collect();
        let has_cpp = bench.linked.iter().any(|file| SourceLanguage::of(Path::new(file)) == Ok(SourceLanguage::Cpp));
        let linker = Self::of(bench, if has_cpp { SourceLanguage::Cpp } else { bench.language })?;
        bench.compile(&linker.command(&[&task[..], &linker.flags_to(|flags| &flags.link), own_flags].concat()), "")?;
        Ok(bench.as_a_run(bench.program(&[&bench.file(&binary).to_string_lossy()])))
    }
}
