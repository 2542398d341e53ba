//! `gridjudge solve`

use std::path::PathBuf;
use std::time::Instant;

use gridjudge_api::solve::Solved;
use gridjudge_hunt::Contest;
use gridjudge_solver::Puzzle;
use gridjudge_solver::judge::Variant;
use gridjudge_solver::registry::{read, read_each};
use gridjudge_terminal::{Console, Label, Outcome};
use gridjudge_words::Message;

use super::files;
use super::puzzles::{ForPuzzle, PuzzleName, VariantFlag};

#[derive(clap::Args)]
pub struct Solve {
    /// The puzzle's name, or a problem's number
    pub puzzle: PuzzleName,
    /// The board: an input file, bare rows, or a list or a string from a program; - is stdin
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    variant: VariantFlag,
    /// Print the solve route's reply, with the number that the variant prints as `answer`
    #[arg(long)]
    json: bool,
    /// Solve every board in the file, after a count or not, and print one answer a line
    #[arg(long)]
    each: bool,
}

impl ForPuzzle for Solve {
    fn run<P: Contest>(&self, console: Console) -> Outcome {
        let variant = self.variant.of::<P>(&self.puzzle)?;
        let answer = |board: &P| self.answer(board, variant, console);
        let printed = if self.each {
            let boards = read_each(&files::read_text(&self.file, console)?);
            let boards = boards.map_err(|error| files::bad_board(&self.file, &error))?;
            boards.iter().map(|board| answer(board).trim_end().replace('\n', " ") + "\n").collect()
        } else {
            let text = files::read_text(&self.file, console)?;
            let board = read(&text).map_err(|error| {
                let cause = files::bad_board(&self.file, &error);
                let has_several = read_each::<P>(&text).is_ok_and(|boards| boards.len() > 1);
                if has_several { crate::WORDS.message("solve-several").with("cause", &cause) } else { cause }
            });
            answer(&board?)
        };
        Console::print(&printed)?;
        Ok(0)
    }
}

impl Solve {
    fn answer<P: Puzzle>(&self, board: &P, variant: Variant, console: Console) -> String {
        let started = Instant::now();
        let solution = board.solve(variant.cap);
        let mut solved = Solved::new(board, solution, started.elapsed(), console.language);
        if self.json {
            solved.answer = variant.number(solved.answer);
            return serde_json::to_string(&solved).expect("a solution is plain data") + "\n";
        }
        for warning in &solved.warnings {
            console.tell(&Label::Warning { text: Message::verbatim(warning.message) });
        }
        variant.print(&solved.solution)
    }
}
