//! Two candies as Baekjoon sets it.

use super::contest::{Contest, Schemas, Site};
use crate::judge::{Printout, Variant};
use crate::solver::candies::{BLUE, EXIT, RED, WALL};
use crate::solver::{Candies, Cap, Puzzle};

impl Contest for Candies {
    const PROBLEMS: &'static [(&'static str, Variant)] = &[
        ("13460", Variant { cap: Self::CAP, printout: Printout::Count }),
        ("13459", Variant { cap: Self::CAP, printout: Printout::YesOrNo }),
        ("15644", Variant { cap: Self::CAP, printout: Printout::CountAndMoves }),
        ("15653", Variant { cap: Cap::Unlimited, printout: Printout::Count }),
    ];
    const SITE: Site = Site::Baekjoon;
    const LINKED_CELLS: (u8, &'static [u8]) = (WALL, &[RED, BLUE, EXIT]);
    const SCHEMAS: Schemas = Schemas {
        prefix: "Candies",
        cells: r##"["#", ".", "O", "R", "B"]"##,
        pieces: &[("red", "Null once out."), ("blue", "Null once out.")],
        pieces_fall: true,
        example_board: r#######"["######","#..RB#","#.####","#...O#","######"]"#######,
        example_moves: "LD",
    };
}
