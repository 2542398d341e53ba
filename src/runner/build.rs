//! Turning a submitted file into a program, once, in the temporary folder, with the user's own tools.

use std::path::Path;
use std::time::Duration;

use super::launcher::Launcher;
use super::program::{Program, Submission};
use super::workbench::{BuildError, BuildFault, Manner, Workbench};
use super::{c, java, javascript, local_files, python};
use crate::hunt::{Observation, Verdict};
use crate::puzzles::Site;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Cpp,
    C,
    Java,
    JavaScript,
}

const EXTENSIONS: [(&str, Language); 7] = [
    ("py", Language::Python),
    ("cpp", Language::Cpp),
    ("cc", Language::Cpp),
    ("cxx", Language::Cpp),
    ("c", Language::C),
    ("java", Language::Java),
    ("js", Language::JavaScript),
];

impl Language {
    /// The two lines with which a program in this language shows its search.
    pub fn recording_lines(self) -> [String; 2] {
        ["@push", "@pop"].map(|kind| match self {
            Self::Python => format!(r#"print("{kind}", r1, c1, r2, c2, file=__import__("sys").stderr)"#),
            Self::Cpp | Self::C => format!(r#"fprintf(stderr, "{kind} %d %d %d %d\n", r1, c1, r2, c2);"#),
            Self::Java => format!(r#"System.err.printf("{kind} %d %d %d %d%n", r1, c1, r2, c2);"#),
            Self::JavaScript => format!(r#"console.error("{kind}", r1, c1, r2, c2);"#),
        })
    }

    pub fn of(file: &Path) -> Result<Self, Message> {
        let extension = file.extension().unwrap_or_default();
        let known = EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
        known.map(|&(_, language)| language).ok_or_else(|| {
            let extensions = EXTENSIONS.map(|(extension, _)| format!(".{extension}")).join(" ");
            BuildFault::UnknownLanguage { name: file.display().to_string(), extensions }.into()
        })
    }
}

/// For one board, as the site allows a file in this language, or a compiled one.
fn time_limit(site: Site, language: Option<Language>) -> Duration {
    Duration::from_secs(match (site, language) {
        (Site::Programmers, _) => 10,
        (Site::Baekjoon, Some(Language::Python | Language::JavaScript)) => 3 * 2 + 2,
        (Site::Baekjoon, Some(Language::Java)) => 2 * 2 + 1,
        (Site::Baekjoon, _) => 2,
    })
}

impl Submission {
    /// Any command that reads a board on stdin. Nothing is known of it, so it cannot be kept warm.
    pub fn of_command(program: Program, site: Site) -> Self {
        Self { fresh: program, warm: Vec::new(), time_limit: time_limit(site, None) }
    }
}

/// A file that is ready to run, and what can be found out about it once it has.
pub struct Built<'a> {
    pub submission: Submission,
    pub language: Language,
    bench: Workbench<'a>,
}

pub fn build<'a>(
    launcher: &'a Launcher,
    file: &Path,
    source: Vec<u8>,
    manner: &Manner,
) -> Result<Built<'a>, BuildError> {
    let language = Language::of(file)?;
    let bench = Workbench::new(launcher, file, source, manner)?;
    let (fresh, warm) = match language {
        Language::Python => python::build(&bench),
        Language::Cpp => c::Compiler::cpp(&bench).build(),
        Language::C => c::Compiler::c(&bench).build(),
        Language::Java => java::build(&bench),
        Language::JavaScript => javascript::build(&bench),
    }?;
    let fresh = Program { answers_in_file: bench.is_function(), ..fresh };
    Ok(Built {
        submission: Submission { fresh, warm, time_limit: time_limit(manner.site, Some(language)) },
        language,
        bench,
    })
}

impl Built<'_> {
    /// The program with a queue that writes `@push` and `@pop` lines; the plain one if the file writes its own, or
    /// cannot be recorded. No plain run may follow.
    pub fn recorded(&self) -> Program {
        let (bench, plain) = (&self.bench, &self.submission.fresh);
        let recorded = match self.language {
            _ if bench.source.contains("@push") => None,
            Language::Python => python::recorded(bench, plain.clone()).ok(),
            Language::Cpp => c::Compiler::cpp(bench).recorded().ok(),
            Language::C => None,
            Language::Java => java::recorded(bench, plain.clone()).ok(),
            Language::JavaScript => javascript::recorded(bench).ok(),
        };
        Program { answers_in_file: plain.answers_in_file, ..recorded.unwrap_or_else(|| plain.clone()) }
    }

    /// The local files that the runs so far have opened.
    pub fn file_observations(&self) -> Vec<Observation> {
        local_files::observations(&self.bench)
    }

    /// What the compiler and its sanitizers can tell of a failure on this input.
    pub fn explain(&self, input: &str, verdict: Verdict) -> Vec<Observation> {
        let compiler = match self.language {
            Language::Cpp => c::Compiler::cpp(&self.bench),
            Language::C => c::Compiler::c(&self.bench),
            _ => return Vec::new(),
        };
        c::explain(&compiler, input, verdict, self.submission.time_limit)
    }
}
