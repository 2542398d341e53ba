//! The command's flags, and the way from them to a report.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridjudge_hunt::cases::random_seed;
use gridjudge_hunt::{Hunt, Huntable, Report, StressReport};
use gridjudge_kit::SourceLanguage;
use gridjudge_terminal::{Console, Label, Outcome, Seconds, Shell};
use gridjudge_words::Message;

use super::drawing::Pen;
use super::report::{Layout, prose};
use super::search::Search;
use crate::commands::files;
use crate::commands::puzzles::{ForPuzzle, PuzzleName, VariantFlag};
use crate::commands::running::{RunFlags, progress};
use crate::runner::{self, Built, Launcher, Program, Project, Runnable};

const DEFAULT_SEEKING: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
#[command(
    override_usage = "gridjudge stress [OPTIONS] <PUZZLE> <FILE>\n       gridjudge stress [OPTIONS] <PUZZLE> -- <COMMAND>...",
    after_help = "Exit codes: 0 nothing found, 1 a failing board found, 2 the program could not be run."
)]
pub struct Stress {
    /// The puzzle's name, or a problem's number
    pub puzzle: PuzzleName,
    /// Your Python, C++, C, Java or JavaScript file, as you would submit it
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Or any command that reads a board's input file on stdin and prints the answer
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Try this many boards, the suite first, however long that takes
    #[arg(long, value_name = "N")]
    cases: Option<NonZeroUsize>,
    /// How long to seek on fresh boards after the suite [default: 5]
    #[arg(long, value_name = "S", conflicts_with = "cases")]
    seconds: Option<Seconds>,
    /// Run only the board in this file, and report on it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "seconds"])]
    input: Option<PathBuf>,
    /// Decides the fresh boards [default: random]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    running: RunFlags,
    #[command(flatten)]
    variant: VariantFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl ForPuzzle for Stress {
    fn run<P: Huntable>(&self, console: Console) -> Outcome {
        let launcher = Launcher::new()?;
        let outcome = self.hunt::<P>(&launcher, console);
        launcher.interruption().map_or(outcome, Ok)
    }
}

impl Stress {
    fn hunt<P: Huntable>(&self, launcher: &Launcher, console: Console) -> Outcome {
        let variant = self.variant.of::<P>(&self.puzzle)?;
        let board = self.input.as_deref().map(|path| read_board::<P>(path, console)).transpose()?;
        let built = self.file.as_deref().map(|file| self.build::<P>(launcher, file, console)).transpose()?;
        let runnable = built
            .as_ref()
            .map_or_else(|| Runnable::of_command(Program::new(&self.command), P::SITE), |built| built.runnable.clone());

        let (seed, cases) = (self.seed.unwrap_or_else(random_seed), self.cases.map_or(usize::MAX, NonZeroUsize::get));
        let plan = Search::plan(&runnable, seed, cases, variant);
        let hunt = board.map_or_else(|| Hunt::new(plan), |board| Hunt::on_board(board, plan));
        let seeking = self.cases.is_none().then(|| self.seconds.map_or(DEFAULT_SEEKING, |seconds| seconds.0));
        let search = Search {
            built: built.as_ref(),
            seeking,
            progress: &progress("{spinner} {msg}", 0),
            language: console.language,
        };
        let report = search.run(hunt, &mut self.running.session(launcher, runnable))?;
        search.progress.finish_and_clear();

        if let Some((built, finding)) =
            built.as_ref().zip(report.finding.as_ref()).filter(|_| report.seek_counts.passed == 0)
        {
            built.vouch_for_tools(finding.trial.verdict)?;
        }
        if launcher.interruption().is_none() {
            Console::print(&self.word(&report, built.as_ref(), console))?;
        }
        Ok(report.finding.is_some().into())
    }

    fn word<P: Huntable>(&self, report: &Report<P>, built: Option<&Built<'_>>, console: Console) -> String {
        if self.json {
            return serde_json::to_string(&StressReport::new(report, console.language))
                .expect("a report is plain data")
                + "\n";
        }
        let mut layout = Layout {
            built,
            has_link: true,
            pen: Pen::for_stdout(),
            is_of_one_board: self.input.is_some(),
            ..Layout::default()
        };
        if !layout.is_of_one_board {
            let saved = report.finding.as_ref().and_then(|finding| save(&finding.trial.board));
            layout.retry = saved.map(|path| self.command_line(built, &["--input", &path.to_string_lossy()]));
            // Seeking ends by the clock, so the number of boards that it reached is what gives the same result again.
            let cases = self.cases.map_or(report.seek_counts.dealt, NonZeroUsize::get).to_string();
            layout.repeat = Some(self.command_line(built, &["--cases", &cases, "--seed", &report.seed.to_string()]));
        }
        prose(report, &layout, console.language)
    }

    /// This command again, with these flags to choose its boards.
    fn command_line(&self, built: Option<&Built<'_>>, flags: &[&str]) -> String {
        let is_python = built.is_some_and(|built| built.language == SourceLanguage::Python);
        let mut words = vec!["gridjudge".to_owned(), "stress".to_owned(), self.puzzle.0.clone()];
        words.extend(self.file.iter().map(|file| file.display().to_string()));
        for (flag, value) in [
            ("--variant", self.variant.variant.clone()),
            ("--time-limit", self.running.time_limit.map(|limit| limit.to_string())),
            ("--python", self.running.python.as_ref().filter(|_| is_python).map(|name| name.display().to_string())),
        ] {
            words.extend(value.into_iter().flat_map(|value| [flag.to_owned(), value]));
        }
        words.extend(flags.iter().map(|&flag| flag.to_owned()));
        if !self.command.is_empty() {
            words.push("--".to_owned());
            words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        }
        Shell::current().join(&words)
    }

    fn build<'a, P: Huntable>(
        &self,
        launcher: &'a Launcher,
        file: &Path,
        console: Console,
    ) -> Result<Built<'a>, Message> {
        SourceLanguage::of(file)?;
        let project = Project::of_file(file, files::read_source(file, console)?);
        Ok(runner::build(launcher, &project, &self.running.manner(P::SITE))?)
    }
}

/// A program need not be right outside the original constraints, so such a board comes with a warning.
fn read_board<P: Huntable>(path: &Path, console: Console) -> Result<P, Message> {
    let board: P = files::read_board(path, console)?;
    for code in board.oddities(board.shortest().is_some()) {
        console.tell(&Label::Warning {
            text: Message::verbatim(gridjudge_solver::warning::<P>(code, console.language).message),
        });
    }
    Ok(board)
}

/// Keeps the board in the system's temporary folder. A rename puts it there, so no link of that name is followed.
fn save<P: Huntable>(board: &P) -> Option<PathBuf> {
    let (text, mut hasher) = (board.text(), DefaultHasher::new());
    text.hash(&mut hasher);
    let path = std::env::temp_dir().join(format!("gridjudge-{}-{:08x}.txt", P::NAME, hasher.finish() >> 32));
    let mut file = tempfile::NamedTempFile::new().ok()?;
    file.write_all(text.as_bytes()).ok()?;
    file.persist(&path).ok().map(|_| path)
}
