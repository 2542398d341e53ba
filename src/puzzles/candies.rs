//! Two candies as Baekjoon sets it.

use std::time::Duration;

use super::contest::{Contest, Schemas};
use crate::judge::{Printout, Variant};
use crate::solver::{Candies, Cap, Puzzle};

impl Contest for Candies {
    const PROBLEMS: &'static [(&'static str, Variant)] = &[
        ("13460", Variant { cap: Self::CAP, printout: Printout::Count }),
        ("13459", Variant { cap: Self::CAP, printout: Printout::YesOrNo }),
        ("15644", Variant { cap: Self::CAP, printout: Printout::CountAndMoves }),
        ("15653", Variant { cap: Cap::Unlimited, printout: Printout::Count }),
    ];
    const TAKES_FUNCTION: bool = false;
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const SCHEMAS: Schemas = Schemas {
        prefix: "Candies",
        cells: r##"["#", ".", "O", "R", "B"]"##,
        pieces: &[("red", "Null once out."), ("blue", "Null once out.")],
        pieces_fall: true,
        example_board: r#######"["######","#..RB#","#.####","#...O#","######"]"#######,
        example_moves: "LD",
    };
}
