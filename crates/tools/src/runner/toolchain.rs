//! Whether the user's tools work at all, so that their faults are never taken for a file's.

use std::path::Path;

use gridjudge_hunt::Site;
use gridjudge_kit::SourceLanguage;
use gridjudge_solver::judge::Ending;
use gridjudge_words::{Message, causes};

use super::languages::runnable_of;
use super::project::Project;
use super::workbench::{BuildError, Manner, Setting, Workbench};

causes! {
    enum Unfit {
        Tools { language: &'static str, advice: Message, output: Message } = "build-unfit-tools",
        Advice { language: &'static str } = "build-advice",
        AndTheFile { cause: Message, output: String } = "build-and-the-file",
    }
}

/// A compiler that lacks C++17 runs what it can build well enough, but may reject what the judge accepts.
const CPP_17: &str =
    "#include <iostream>\nint main() { int both[] = {1, 2}; auto [one, two] = both; std::cout << one; }";

/// A language's name, and a program that prints 1 with what solutions commonly need of it.
fn sample(language: SourceLanguage) -> (&'static str, &'static str) {
    match language {
        SourceLanguage::Python => ("Python", "from collections import deque\nprint(deque([1]).popleft())"),
        SourceLanguage::Cpp => ("C++", "#include <iostream>\nint main() { std::cout << 1; }"),
        SourceLanguage::C => ("C", "#include <stdio.h>\nint main(void) { printf(\"%d\", 1); }"),
        SourceLanguage::Java => {
            ("Java", "class Main { public static void main(String[] args) { System.out.print(1); } }")
        }
        SourceLanguage::JavaScript => ("JavaScript", "console.log([1].at(-1));"),
    }
}

/// Turns the rejection of a file into a failure of the tools, if they fail on a right program too.
pub fn blame(bench: &Workbench<'_>, error: BuildError) -> BuildError {
    let BuildError::Rejected { output, .. } = &error else { return error };
    let source = if bench.language == SourceLanguage::Cpp { CPP_17 } else { sample(bench.language).1 };
    match vouch_on(bench, source) {
        Ok(()) => error,
        Err(cause) if output.is_empty() => cause.into(),
        // An old compiler may well be right about the file.
        Err(cause) => Message::from(Unfit::AndTheFile { cause, output: output.clone() }).into(),
    }
}

pub fn vouch(bench: &Workbench<'_>) -> Result<(), Message> {
    vouch_on(bench, sample(bench.language).1)
}

fn vouch_on(bench: &Workbench<'_>, source: &str) -> Result<(), Message> {
    let name = sample(bench.language).0;
    let folder = bench.kit.languages[&bench.language].folder.trim_end_matches('/');
    let unfit = |output| Unfit::Tools { language: name, advice: Unfit::Advice { language: folder }.into(), output };
    let try_sample = || run_sample(bench, source).map(|()| String::new()).map_err(|output| unfit(output).into());
    bench.launcher.once(&format!("whether this works: {source}"), try_sample).map(drop)
}

/// Fails with what the tools said.
fn run_sample(beside: &Workbench<'_>, source: &str) -> Result<(), Message> {
    let manner = Manner { site: Site::Baekjoon, setting: Setting::AsOnTheJudge, ..beside.manner.clone() };
    let file = Path::new("sample").with_extension(beside.language.extensions()[0]);
    let bench = Workbench::new(beside.launcher, &Project::of_file(&file, source.into()), &manner)?;
    let runnable = runnable_of(&bench).map_err(|error| match error {
        BuildError::Rejected { output, .. } if !output.is_empty() => Message::verbatim(output),
        other => other.into(),
    })?;
    let run = bench.launcher.run(&runnable.fresh, "", runnable.time_limit)?;
    if run.ending == Ending::Exited && run.output.trim() == "1" {
        return Ok(());
    }
    // A JVM that cannot start says so on stdout.
    let said = format!("{}{}", run.output, run.stderr).trim().to_owned();
    Err(run.cause.filter(|_| said.is_empty()).unwrap_or_else(|| Message::verbatim(said)))
}
