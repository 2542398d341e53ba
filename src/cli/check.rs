//! `gridjudge check`, with testlib's argument order and exit codes.

use std::path::PathBuf;

use super::files;
use super::puzzles::{Contest, ForPuzzle, PuzzleName, VariantFlag};

const ACCEPTED: u8 = 0;
const WRONG: u8 = 1;
const UNREADABLE: u8 = 2;
pub const OUR_FAULT: u8 = 3;

#[derive(clap::Args)]
#[command(after_help = "Exit codes: 0 accepted, 1 wrong, 2 unreadable output, 3 a fault on the judge's side.")]
pub struct Check {
    pub puzzle: PuzzleName,
    /// The board
    input: PathBuf,
    /// What the program printed
    output: PathBuf,
    /// The contest's own answer, which must be right
    answer: Option<PathBuf>,
    /// A file to write the reason to, as well as stderr
    report: Option<PathBuf>,
    #[command(flatten)]
    variant: VariantFlag,
}

impl ForPuzzle for Check {
    /// The reason for accepting, or an exit code and the reason for it.
    type Output = Result<String, (u8, String)>;

    fn run<P: Contest>(&self) -> Self::Output {
        let ours = |reason| (OUR_FAULT, reason);
        let variant = self.variant.of::<P>().map_err(ours)?;
        let board: P = files::read_board(&self.input).map_err(ours)?;
        let expected = board.solve(variant.cap);
        if let Some(path) = &self.answer {
            (variant.check_answer_file(&board, &expected, &files::read_text(path).map_err(ours)?))
                .map_err(|reason| ours(format!("the answer file {} is wrong: {reason}", path.display())))?;
        }
        let output = files::read_text(&self.output).map_err(|reason| (UNREADABLE, reason))?;
        let claim = variant.read(&output).map_err(|unreadable| (UNREADABLE, unreadable.0))?;
        claim
            .judge(&board, &expected)
            .map_err(|fault| (WRONG, format!("{}: {}", fault.reason.name(), fault.message)))?;
        Ok(format!("the answer is {}", claim.number()))
    }
}

impl Check {
    pub fn conclude(&self, outcome: <Self as ForPuzzle>::Output) -> u8 {
        let (code, reason) = outcome.map_or_else(|refusal| refusal, |reason| (ACCEPTED, reason));
        let label = ["ok", "wrong answer", "wrong output format", "FAIL"][usize::from(code)];
        eprintln!("{label} {reason}");
        if let Some(path) = &self.report
            && let Err(error) = std::fs::write(path, reason + "\n")
        {
            eprintln!("FAIL cannot write {}: {error}", path.display());
            return OUR_FAULT;
        }
        code
    }
}
