//! `gridjudge suite`

use std::fs;
use std::path::PathBuf;

use super::console::{Console, Outcome};
use super::files;
use super::puzzles::{ForPuzzle, PuzzleName, VariantFlag};
use crate::cases::suite;
use crate::puzzles::Contest;
use crate::words::Message;

#[derive(clap::Args)]
pub struct Suite {
    /// The puzzle's name, or a problem's number
    pub puzzle: PuzzleName,
    /// The folder to write to, made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    variant: VariantFlag,
}

impl ForPuzzle for Suite {
    fn run<P: Contest>(&self, console: Console) -> Outcome {
        let variant = self.variant.of::<P>(&self.puzzle)?;
        let cases = suite::cases::<P>();
        let write_all = || {
            fs::create_dir_all(&self.out)?;
            cases.iter().try_for_each(|case| {
                let path = self.out.join(case.name);
                fs::write(path.with_extension("in"), case.board.text())?;
                fs::write(path.with_extension("out"), variant.print(&case.board.solve(variant.cap)))
            })
        };
        write_all().map_err(|error| files::unwritable(&self.out, error))?;
        console.tell(&Message::new("suite-written").with("count", &cases.len()).with("name", &files::name(&self.out)));
        Ok(0)
    }
}
