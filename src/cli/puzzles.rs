//! Choosing a puzzle, and a variant of it, by name.

use std::time::Duration;

use clap::ValueEnum;

use crate::cases::Boards;
use crate::judge::{Printout, Variant};
use crate::solver::{BlockMove, Candies, Cap, Puzzle};

#[derive(Clone, Copy, ValueEnum)]
pub enum PuzzleName {
    /// Two candies (Baekjoon 13460, Codetree)
    Candies,
    /// Block move (Programmers 60063)
    BlockMove,
}

/// How a puzzle's original judge takes submissions.
pub trait Contest: Boards {
    /// A submission is a function `solution(board)`, not a program that reads stdin.
    const TAKES_FUNCTION: bool;
    /// For a compiled program on one board.
    const TIME_LIMIT: Duration;
    const HAS_VARIANTS: bool;
}

impl Contest for Candies {
    const TAKES_FUNCTION: bool = false;
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const HAS_VARIANTS: bool = true;
}

impl Contest for BlockMove {
    const TAKES_FUNCTION: bool = true;
    const TIME_LIMIT: Duration = Duration::from_secs(10);
    const HAS_VARIANTS: bool = false;
}

/// A command that is written once for every puzzle.
pub trait ForPuzzle {
    type Output;

    fn run<P: Contest>(&self) -> Self::Output;
}

impl PuzzleName {
    pub fn run<C: ForPuzzle>(self, command: &C) -> C::Output {
        match self {
            Self::Candies => command.run::<Candies>(),
            Self::BlockMove => command.run::<BlockMove>(),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Baekjoon {
    /// The fewest tilts, or -1 past 10 (the default)
    #[value(name = "13460")]
    Count,
    /// 1 if 10 tilts are enough, else 0
    #[value(name = "13459")]
    YesOrNo,
    /// The count, then the tilts
    #[value(name = "15644")]
    CountAndMoves,
    /// The fewest tilts, with no cap
    #[value(name = "15653")]
    Uncapped,
}

#[derive(Clone, Copy, clap::Args)]
pub struct VariantFlag {
    /// Which Baekjoon problem, for candies
    #[arg(long)]
    variant: Option<Baekjoon>,
}

impl VariantFlag {
    pub fn of<P: Contest>(self) -> Result<Variant, String> {
        let (cap, printout) = match self.variant {
            Some(_) if !P::HAS_VARIANTS => return Err(format!("--variant is for {} only", Candies::NAME)),
            None | Some(Baekjoon::Count) => (P::CAP, Printout::Count),
            Some(Baekjoon::YesOrNo) => (P::CAP, Printout::YesOrNo),
            Some(Baekjoon::CountAndMoves) => (P::CAP, Printout::CountAndMoves),
            Some(Baekjoon::Uncapped) => (Cap::Unlimited, Printout::Count),
        };
        Ok(Variant { cap, printout })
    }

    /// The flag's value as it was given.
    pub fn name(self) -> Option<String> {
        Some(self.variant?.to_possible_value()?.get_name().to_owned())
    }
}
