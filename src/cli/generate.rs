//! `gridjudge generate`

use super::puzzles::{Contest, ForPuzzle, PuzzleName};
use super::{Failure, files};
use crate::cases::{GenerateError, Order, generate, random_seed};
use crate::solver::Stop;

#[derive(clap::Args)]
pub struct Generate {
    pub puzzle: PuzzleName,
    /// The same seed gives the same boards [default: random, shown on stderr]
    #[arg(long)]
    seed: Option<u64>,
    /// How many boards, with a blank line between them [default: 1]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// [default: as --cols, or else 10]
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// [default: as --rows]
    #[arg(long, value_name = "N")]
    cols: Option<usize>,
    /// The least that the shortest win may take
    #[arg(long, value_name = "MOVES")]
    min_shortest: Option<usize>,
    /// The most that the shortest win may take
    #[arg(long, value_name = "MOVES")]
    max_shortest: Option<usize>,
}

impl ForPuzzle for Generate {
    type Output = Result<u8, Failure>;

    fn run<P: Contest>(&self) -> Self::Output {
        let &Self { count, rows, cols, min_shortest, max_shortest, .. } = self;
        let order =
            Order { seed: self.seed.unwrap_or_else(random_seed), count, rows, cols, min_shortest, max_shortest };
        let boards = generate::<P>(order, &Stop::default()).map_err(|error| match error {
            GenerateError::Invalid { field, rule } => format!("--{} {rule}", field.replace('_', "-")),
            other => other.to_string(),
        })?;
        if self.seed.is_none() {
            eprintln!("seed {}", order.seed);
        }
        files::print(&boards.iter().map(P::text).collect::<Vec<_>>().join("\n"))?;
        Ok(0)
    }
}
