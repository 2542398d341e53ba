//! Turning a submitted file into a program, once, in the temporary folder, with the user's own tools.

use std::path::Path;
use std::time::Duration;

use super::launcher::Launcher;
use super::program::{Program, Runnable};
use super::workbench::{BuildError, Manner, Workbench};
use super::{c, java, javascript, marks, python, toolchain};
use crate::hunt::{Observation, Verdict};
use crate::kit::{Kit, SourceLanguage};
use crate::puzzles::Site;
use crate::words::Message;

impl Runnable {
    /// Any command that reads a board on stdin. Nothing is known of it, so it cannot be kept warm.
    pub fn of_command(program: Program, site: Site) -> Self {
        Self { fresh: program, warm: Vec::new(), time_limit: Duration::from_secs(Kit::of(site).command_seconds) }
    }
}

/// A file that is ready to run, and what can be found out about it once it has.
pub struct Built<'a> {
    pub runnable: Runnable,
    pub language: SourceLanguage,
    bench: Workbench<'a>,
}

/// The file is rejected only by tools that are shown to work.
pub fn build<'a>(
    launcher: &'a Launcher,
    file: &Path,
    source: Vec<u8>,
    manner: &Manner,
) -> Result<Built<'a>, BuildError> {
    let bench = Workbench::new(launcher, file, source, manner)?;
    let runnable = runnable_of(&bench).map_err(|error| toolchain::blame(&bench, error))?;
    Ok(Built { runnable, language: bench.language, bench })
}

pub(super) fn runnable_of(bench: &Workbench<'_>) -> Result<Runnable, BuildError> {
    let (fresh, warm) = match bench.language {
        SourceLanguage::Python => python::build(bench),
        SourceLanguage::Cpp | SourceLanguage::C => c::Compiler::new(bench)?.build(),
        SourceLanguage::Java => java::build(bench),
        SourceLanguage::JavaScript => javascript::build(bench),
    }?;
    let time_limit = Duration::from_secs(bench.kit.languages[&bench.language].seconds);
    Ok(Runnable { fresh: Program { answers_in_file: bench.is_function(), ..fresh }, warm, time_limit })
}

impl Built<'_> {
    /// The program with a queue that writes `@push` and `@pop` lines; the plain one if the file writes its own, or
    /// cannot be recorded.
    pub fn recorded(&self) -> Program {
        let (bench, plain) = (&self.bench, &self.runnable.fresh);
        let recorded = match self.language {
            _ if bench.source.contains("@push") => None,
            SourceLanguage::Python | SourceLanguage::JavaScript => Some(plain.clone()),
            SourceLanguage::Cpp => c::Compiler::new(bench).and_then(|compiler| compiler.recorded()).ok().flatten(),
            SourceLanguage::C => None,
            SourceLanguage::Java => java::record(bench).is_ok_and(|has_queues| has_queues).then(|| plain.clone()),
        };
        let lines = bench.kit.recorded_lines.to_string();
        recorded.map_or_else(|| plain.clone(), |program| program.with("GRIDJUDGE_RECORD", lines))
    }

    /// What the drivers have noticed in the runs so far.
    pub fn marks(&self) -> Vec<Observation> {
        marks::observations(&self.bench)
    }

    /// For a file that was right on no board. Fails if a program that is known to be right fails with these tools too.
    pub fn vouch_for_tools(&self, verdict: Verdict) -> Result<(), Message> {
        // It ran to a clean end, which broken tools do not allow.
        if verdict == Verdict::WrongAnswer { Ok(()) } else { toolchain::vouch(&self.bench) }
    }

    /// What the compiler and its sanitizers can tell of a failure on this input.
    pub fn explain(&self, input: &str, verdict: Verdict) -> Vec<Observation> {
        let is_compiled = self.bench.kit.compilers.contains_key(&self.language);
        let compiler = is_compiled.then(|| c::Compiler::new(&self.bench).ok()).flatten();
        compiler.map_or_else(Vec::new, |compiler| c::explain(&compiler, input, verdict, self.runnable.time_limit))
    }
}
