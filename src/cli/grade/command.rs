//! The command's flags, and the way from them to a mark for each file.

use std::io;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::marking::{Exam, Mark};
use super::sheet;
use crate::cli::console::{Console, Outcome, harmless};
use crate::cli::files;
use crate::cli::puzzles::{ForPuzzle, PuzzleName, VariantFlag};
use crate::cli::running::RunFlags;
use crate::cli::suite::{secret_suite, seed_parser};
use crate::kit::SourceLanguage;
use crate::puzzles::Contest;
use crate::runner::{self, BuildError, Built, Launcher, Manner, in_order};
use crate::words::Message;

/// The exit code if some file got no verdict.
const NOT_ALL_GRADED: u8 = 2;
/// A build counts on the progress bar as so many boards.
const BUILD_STEPS: usize = 30;

#[derive(clap::Args)]
#[command(
    after_help = "There is no sandbox: each file runs with all of your rights. Grade in a container or a spare account.\n\n\
                        Exit codes: 0 all were graded, 2 some file could not be."
)]
pub struct Grade {
    /// The puzzle's name, or a problem's number
    pub puzzle: PuzzleName,
    /// Python, C++, C, Java or JavaScript files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Decides the suite; keep it from the students [default: random, shown on stderr]
    #[arg(long, value_parser = seed_parser())]
    seed: Option<u64>,
    #[command(flatten)]
    variant: VariantFlag,
    #[command(flatten)]
    running: RunFlags,
    /// Print the marks as CSV, which Excel opens
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print the marks as JSON
    #[arg(long)]
    json: bool,
}

impl ForPuzzle for Grade {
    fn run<P: Contest>(&self, console: Console) -> Outcome {
        let launcher = Launcher::new()?;
        let outcome = self.grade::<P>(&launcher, console);
        launcher.interruption().map_or(outcome, Ok)
    }
}

impl Grade {
    fn grade<P: Contest>(&self, launcher: &Launcher, console: Console) -> Outcome {
        let variant = self.variant.of::<P>(&self.puzzle)?;
        let mut paths = Vec::new();
        for path in &self.files {
            let found = solutions_in(path).map_err(|error| files::unreadable(path, error))?;
            if found.is_empty() {
                return Err(Message::new("grade-no-files").with("name", &files::name(path)));
            }
            paths.extend(found);
        }
        let exam = Exam::new(secret_suite::<P>(self.seed, console).1, variant);

        let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {wide_msg}").expect("the template is fixed");
        let steps = paths.len() * (BUILD_STEPS + exam.len());
        let progress = ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        let builds = self.build_all::<P>(launcher, &paths, &progress, console);

        let mut marks = Vec::new();
        for (path, built) in paths.iter().zip(builds) {
            let (file, end) = (files::name(path), progress.position() + exam.len() as u64);
            progress.set_message(harmless(&file));
            marks.push(match built {
                Ok(built) => {
                    let mut session = self.running.session(launcher, built.runnable.clone());
                    exam.sit(file, &built, &mut session, &progress)?
                }
                Err(error) => exam.unbuilt(file, error),
            });
            progress.set_position(end);
        }
        drop(progress);
        if launcher.interruption().is_none() {
            let print = if self.csv {
                sheet::csv
            } else if self.json {
                sheet::json
            } else {
                sheet::table
            };
            Console::print(&print(&marks, console.language))?;
        }
        Ok(if marks.iter().all(Mark::is_graded) { 0 } else { NOT_ALL_GRADED })
    }

    /// Files are built side by side, but run one after another, so that what one leaves behind can be ended.
    fn build_all<'a, P: Contest>(
        &self,
        launcher: &'a Launcher,
        paths: &[PathBuf],
        progress: &ProgressBar,
        console: Console,
    ) -> Vec<Result<Built<'a>, BuildError>> {
        let manner = Manner { is_strict: true, ..self.running.manner(P::SITE) };
        let build = |_, index: usize, _: &_| {
            SourceLanguage::of(&paths[index])?;
            let built = runner::build(launcher, &paths[index], files::read_source(&paths[index], console)?, &manner);
            progress.inc(BUILD_STEPS as u64);
            built
        };
        let mut builds = Vec::new();
        let keep = |built| {
            builds.push(built);
            launcher.interruption().is_none()
        };
        in_order(self.running.jobs(), paths.len(), build, keep, |_| {});
        builds
    }
}

/// The file itself, or the files of a known language anywhere in a folder, by name.
fn solutions_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    // Such as `.git`, and the `._a.py` that macOS puts in a zip.
    let is_hidden = |file: &Path| file.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    let inside = files::under(path)?.into_iter().filter(|file| !is_hidden(file) && SourceLanguage::of(file).is_ok());
    Ok(inside.map(|file| path.join(file)).collect())
}
