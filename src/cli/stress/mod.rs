//! `gridjudge stress`: find, shrink and explain a board on which a program is wrong.

mod build;
mod hunt;
mod ordered;
mod process;
mod report;
mod system;
mod trial;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::console::{Console, Outcome};
use super::puzzles::{ForPuzzle, PuzzleName, VariantFlag};
use super::seconds::Seconds;
use crate::cases::random_seed;
use crate::puzzles::Contest;
use crate::words::Message;
use process::{Launcher, Program};
use trial::Examiner;

type Failure = Box<dyn std::error::Error>;

const DEFAULT_CASES: NonZeroUsize = NonZeroUsize::new(300).unwrap();

#[derive(clap::Args)]
#[command(
    override_usage = "gridjudge stress [OPTIONS] <PUZZLE> <FILE>\n       gridjudge stress [OPTIONS] <PUZZLE> -- <COMMAND>...",
    after_help = "Exit codes: 0 nothing found, 1 a failing board found, 2 the program could not be run."
)]
pub struct Stress {
    /// The puzzle's name, or a problem's number
    pub puzzle: PuzzleName,
    /// Your .py, .cpp or .java file, as you would submit it
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Or any command that reads a board's input file on stdin and prints the answer
    #[arg(last = true)]
    command: Vec<OsString>,
    /// How many boards to try: the suite first, then fresh ones
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES)]
    cases: NonZeroUsize,
    /// Decides the fresh boards [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Seconds for each board [default: 2 for candies, 10 for block move; twice that for Java, three times for Python]
    #[arg(long, value_name = "S", value_parser = Seconds::above_zero)]
    time_limit: Option<Seconds>,
    /// Programs run at once; the result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    variant: VariantFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl ForPuzzle for Stress {
    fn run<P: Contest>(&self, console: Console) -> Outcome {
        let launcher = Launcher::new()?;
        let outcome = self.hunt::<P>(&launcher, console).map_err(Message::verbatim);
        launcher.interruption().map_or(outcome, Ok)
    }
}

impl Stress {
    fn hunt<P: Contest>(&self, launcher: &Launcher, console: Console) -> Result<u8, Failure> {
        let variant = self.variant.of::<P>(&self.puzzle)?;
        let (program, time_factor) = match &self.file {
            Some(file) => build::build(launcher, file, P::TAKES_FUNCTION, console)?,
            None => (Program::new(&self.command), 1),
        };
        let time_limit = self.time_limit.map_or(P::TIME_LIMIT * time_factor, |limit| limit.0);
        let jobs = self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let examiner = Examiner { launcher, program, variant, time_limit, jobs };
        let seed = self.seed.unwrap_or_else(random_seed);
        let hunt = hunt::hunt::<P>(&examiner, seed, self.cases.get())?;
        let text =
            if self.json { report::json(&hunt, variant) } else { report::prose(&hunt, &examiner, &self.repeat(seed)) };
        Console::print(&text)?;
        Ok(hunt.finding.is_some().into())
    }

    /// The command line that gives this run again.
    fn repeat(&self, seed: u64) -> String {
        let mut words = vec!["gridjudge".to_owned(), "stress".to_owned(), self.puzzle.0.clone()];
        words.extend(self.file.iter().map(|file| file.display().to_string()));
        for (flag, value) in [
            ("--variant", self.variant.variant.clone()),
            ("--cases", (self.cases != DEFAULT_CASES).then(|| self.cases.to_string())),
            ("--time-limit", self.time_limit.map(|limit| limit.to_string())),
            ("--seed", Some(seed.to_string())),
        ] {
            words.extend(value.into_iter().flat_map(|value| [flag.to_owned(), value]));
        }
        if !self.command.is_empty() {
            words.push("--".to_owned());
            words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        }
        shlex::try_join(words.iter().map(String::as_str)).expect("arguments hold no NUL")
    }
}
