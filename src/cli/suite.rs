//! `gridjudge suite`

use std::fs;
use std::path::PathBuf;

use super::Failure;
use super::puzzles::{Contest, ForPuzzle, PuzzleName, VariantFlag};
use crate::cases::suite;

#[derive(clap::Args)]
pub struct Suite {
    pub puzzle: PuzzleName,
    /// The folder to write to, made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    variant: VariantFlag,
}

impl ForPuzzle for Suite {
    type Output = Result<u8, Failure>;

    fn run<P: Contest>(&self) -> Self::Output {
        let variant = self.variant.of::<P>()?;
        let cases = suite::cases::<P>();
        let write_all = || {
            fs::create_dir_all(&self.out)?;
            cases.iter().try_for_each(|case| {
                let path = self.out.join(case.name);
                fs::write(path.with_extension("in"), case.board.text())?;
                fs::write(path.with_extension("out"), variant.print(&case.board.solve(variant.cap)))
            })
        };
        write_all().map_err(|error| format!("cannot write to {}: {error}", self.out.display()))?;
        eprintln!("wrote {} cases to {}", cases.len(), self.out.display());
        Ok(0)
    }
}
