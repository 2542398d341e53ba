//! The command's flags, and the way from them to a mark for each row.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridjudge_hunt::Huntable;
use gridjudge_hunt::cases::suite;
use gridjudge_terminal::{Console, Outcome};
use gridjudge_words::Message;

use super::exam::Exam;
use super::grader::Grader;
use super::mark::Mark;
use super::sheet::{Form, Sheet};
use super::{feedback, intake};
use crate::commands::files;
use crate::commands::puzzles::{ForPuzzle, PuzzleName, VariantFlag};
use crate::commands::running::{RunFlags, progress};
use crate::commands::suite::{secret_suite, seed_parser};
use crate::runner::{Launcher, Manner, Sandbox, Setting};

/// The exit code if some row got no verdict.
const NOT_ALL_GRADED: u8 = 2;
/// The extensions that promise no format.
const PLAIN: [&str; 4] = ["txt", "text", "log", "out"];

#[derive(clap::Args)]
#[command(after_help = "Exit codes: 0 all were graded, 2 some row could not be.")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Grade {
    /// The puzzle's name, or a problem's number
    pub puzzle: PuzzleName,
    /// Python, C++, C, Java or JavaScript files, or folders or zips of them
    #[arg(required = true, value_name = "PATH")]
    files: Vec<PathBuf>,
    /// One row for each student, who is a folder or file at the top of PATH, as a learning system exports them
    #[arg(long)]
    by_student: bool,
    /// Count the best of a student's programs [default: if their scores differ, the row gets none]
    #[arg(long, requires = "by_student")]
    best: bool,
    /// Run programs with all of your own rights, where the system cannot confine them
    #[arg(long)]
    no_sandbox: bool,
    /// Write the marks to this file; one that ends in .csv or .json gets that form
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write a file here for each row, which is safe to hand to that student
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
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
    fn run<P: Huntable>(&self, console: Console) -> Outcome {
        let (variant, form) = (self.variant.of::<P>(&self.puzzle)?, self.form()?);
        if !self.no_sandbox {
            Sandbox::protect_devices()?;
        }
        let launcher = Launcher::new()?;
        let own: Vec<PathBuf> = self.outputs().filter_map(|path| path.canonicalize().ok()).collect();
        let private = self.files.iter().chain(&own).cloned().chain([launcher.folder().into()]);
        let sandbox = if self.no_sandbox { None } else { Some(Arc::new(Sandbox::new(private, launcher.folder())?)) };
        let rows = if self.by_student {
            intake::by_student(&self.files, &own)
        } else {
            intake::by_file(&self.files, &own, console)
        }?;
        self.try_writing()?;
        let (seed, cases) = secret_suite::<P>(self.seed, console);
        let sheet = Sheet { seed, boards: cases.len(), language: console.language };
        let grader = Grader {
            launcher: &launcher,
            exam: Exam(suite::Exam::new(cases, variant)),
            running: &self.running,
            manner: Manner { setting: Setting::AsOnTheJudge, sandbox, ..self.running.manner(P::SITE) },
            takes_the_best: self.best,
            feedback: self.feedback.as_ref().map(|_| console.language),
        };
        let count = rows.len();
        let marks = grader.marks(rows, &progress("{bar:30} {pos}/{len} {wide_msg}", count));

        let text = sheet.text(&marks, form);
        let place = |path: &PathBuf| {
            if launcher.interruption().is_none() || is_empty(path) {
                return path.clone();
            }
            let name = files::name(&partial(path));
            console.tell(&crate::WORDS.message("grade-partial").with("kept", &files::name(path)).with("name", &name));
            partial(path)
        };
        match self.out.as_ref().map(place) {
            Some(file) if form == Form::Table => write(&file, &(text + &sheet.footer())),
            Some(file) => write(&file, &text),
            None => Console::print(&text),
        }?;
        if let Some(folder) = self.feedback.as_ref().map(place) {
            feedback::write(&folder, &marks, console.language)?;
        }
        Ok(launcher.interruption().unwrap_or(if marks.iter().all(Mark::is_graded) { 0 } else { NOT_ALL_GRADED }))
    }
}

fn write(file: &Path, text: &str) -> Result<(), Message> {
    fs::write(file, text).map_err(|error| files::unwritable(file, error))
}

fn is_empty(path: &Path) -> bool {
    path.read_dir().map_or_else(|_| path.metadata().is_ok_and(|file| file.len() == 0), |mut all| all.next().is_none())
}

/// Where unfinished output goes if `path` holds an earlier run's: `marks.partial.csv` for `marks.csv`.
fn partial(path: &Path) -> PathBuf {
    let path = if path.file_name().is_some() { path.into() } else { path.canonicalize().unwrap_or_default() };
    path.with_extension("partial").with_added_extension(path.extension().unwrap_or_default())
}

impl Grade {
    fn outputs(&self) -> impl Iterator<Item = PathBuf> {
        self.out.iter().chain(&self.feedback).flat_map(|path| [path.clone(), partial(path)])
    }

    /// No program would open a table that is called `marks.xlsx`.
    fn form(&self) -> Result<Form, Message> {
        let asked = self.csv.then_some(Form::Csv).or(self.json.then_some(Form::Json));
        let is_plain = |file: &Path| PLAIN.iter().any(|plain| files::has_extension(file, plain));
        let Some(file) = self.out.as_deref().filter(|file| file.extension().is_some() && !is_plain(file)) else {
            return Ok(asked.unwrap_or(Form::Table));
        };
        let named =
            [("csv", Form::Csv), ("json", Form::Json)].into_iter().find(|(own, _)| files::has_extension(file, own));
        let form = named.map(|(_, form)| form).filter(|&form| asked.is_none_or(|asked| asked == form));
        form.ok_or_else(|| crate::WORDS.message("grade-other-format").with("name", &files::name(file)))
    }

    /// Grading takes minutes, so a sheet that is open in Excel is better found out first.
    fn try_writing(&self) -> Result<(), Message> {
        if let Some(folder) = &self.feedback {
            fs::create_dir_all(folder).map_err(|error| files::unwritable(folder, error))?;
        }
        if let Some(file) = &self.out {
            fs::File::options().create(true).append(true).open(file).map_err(|error| files::unwritable(file, error))?;
        }
        Ok(())
    }
}
