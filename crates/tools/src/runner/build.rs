//! Turning a submitted file into a program, once, in the temporary folder, with the user's own tools.

use std::time::Duration;

use gridjudge_hunt::{Observation, Recording, Site, Verdict};
use gridjudge_kit::{Kit, SourceLanguage};
use gridjudge_words::Message;

use super::languages::{runnable_of, within_its_terms};
use super::launcher::Launcher;
use super::program::{Program, Runnable};
use super::project::Project;
use super::workbench::{BuildError, Manner, Workbench};
use super::{c, java, marks, toolchain};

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
pub fn build<'a>(launcher: &'a Launcher, project: &Project, manner: &Manner) -> Result<Built<'a>, BuildError> {
    let mut rejections = Vec::new();
    // Alone comes first, so that a stray file which does not compile costs nothing.
    for others in [&Vec::new()].into_iter().chain(&project.linked) {
        let bench = Workbench::new(launcher, project, manner)?.linking(others);
        match runnable_of(&bench) {
            Ok(runnable) => return Ok(Built { runnable, language: bench.language, bench }),
            Err(error @ BuildError::Rejected { .. }) => rejections.push((bench, error)),
            Err(error) => return Err(error),
        }
    }
    // The first set is the likeliest to be what the student built, so its errors are the ones that they have seen.
    let (bench, error) = rejections.into_iter().take(2).next_back().expect("it was tried alone");
    Err(toolchain::blame(&bench, error))
}

impl Built<'_> {
    /// The program such that it writes this record to stderr. `None` if it cannot be made to.
    pub fn recorded(&self, recording: Recording) -> Option<Runnable> {
        let (variable, value) = &self.bench.kit.recordings[&recording];
        let built = match recording {
            Recording::Queue => self.with_recorded_queues(),
            Recording::Lines | Recording::Time => self.with_recorded_lines(),
        };
        Some(built.ok()??.changed(|program| program.with(variable, value.to_string())))
    }

    fn with_recorded_queues(&self) -> Result<Option<Runnable>, BuildError> {
        let bench = &self.bench;
        Ok(match bench.language {
            _ if bench.source.contains("@push") => None,
            SourceLanguage::Python | SourceLanguage::JavaScript => Some(self.runnable.clone()),
            SourceLanguage::Cpp => {
                c::Compiler::new(bench)?.with_recorded_queues()?.map(|fresh| within_its_terms(bench, (fresh, vec![])))
            }
            SourceLanguage::C => None,
            SourceLanguage::Java => java::with_recorded_queues(bench)?.map(|file| self.with_classes(file)),
        })
    }

    fn with_recorded_lines(&self) -> Result<Option<Runnable>, BuildError> {
        let bench = &self.bench;
        Ok(match bench.language {
            SourceLanguage::Python => Some(self.runnable.clone()),
            SourceLanguage::Cpp | SourceLanguage::C => {
                Some(within_its_terms(bench, c::Compiler::new(bench)?.with_recorded_lines()?))
            }
            SourceLanguage::Java => Some(self.with_classes(java::with_recorded_lines(bench)?)),
            SourceLanguage::JavaScript => None,
        })
    }

    fn with_classes(&self, file: &str) -> Runnable {
        self.runnable.clone().changed(|program| program.with(java::CLASSES_VARIABLE, self.bench.way_here() + file))
    }

    pub fn may_have_a_queue(&self) -> bool {
        let source = self.bench.source.to_lowercase();
        self.bench.kit.queue_signs.iter().any(|sign| source.contains(sign))
    }

    /// That line of the file, counted from 1.
    pub fn quote(&self, line: usize) -> String {
        marks::quote_line(&self.bench.source, line)
    }

    pub fn without_its_folder(&self, text: &str) -> String {
        self.bench.without_folder(text)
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
