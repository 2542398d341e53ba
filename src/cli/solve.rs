//! `gridjudge solve`

use std::path::PathBuf;

use super::puzzles::{Contest, ForPuzzle, PuzzleName, VariantFlag};
use super::{Failure, files};
use crate::http::Solved;
use crate::solver::Stop;

#[derive(clap::Args)]
pub struct Solve {
    pub puzzle: PuzzleName,
    /// The board: an input file, bare rows or an array literal; - is stdin
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    variant: VariantFlag,
    /// Print what the solve route would answer
    #[arg(long)]
    json: bool,
}

impl ForPuzzle for Solve {
    type Output = Result<u8, Failure>;

    fn run<P: Contest>(&self) -> Self::Output {
        let variant = self.variant.of::<P>()?;
        let board: P = files::read_board(&self.file)?;
        let (mut solved, _) = Solved::timed(&board, variant.cap, &Stop::default())?;
        if self.json {
            solved.answer = variant.number(solved.answer);
            files::print(&(serde_json::to_string(&solved)? + "\n"))?;
        } else {
            for warning in &solved.warnings {
                eprintln!("warning: {}", warning.message);
            }
            files::print(&variant.print(solved.solution()))?;
        }
        Ok(0)
    }
}
