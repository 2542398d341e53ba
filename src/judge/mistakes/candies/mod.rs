//! The known mistakes in two candies.

mod search;

use std::sync::LazyLock;

use super::{Mistake, Mistakes, Run, Style};
use crate::solver::{Candies, Cap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    AcceptsOneMore,
    ExpandsOnePastCap,
    ReachesOnePastCap,
    StopsOneShort,
    IgnoresCap,
    WinsWithBlueOut,
    RedPlugsExit,
    BlueFallsUnnoticed,
    VisitedRedOnly,
    VisitedIfBothSeen,
    VisitedIfEitherSeen,
    GivesUpOnBlue,
    BreaksOnBlue,
    Overlap,
    LeaderBacksOff,
    RedAlwaysFirst,
    BlueAlwaysFirst,
    ExitOnlyAtRest,
    SeesOnlySquare,
    ReadsReflowed,
    CrashesIfBothFall,
    RedMustMove,
    DepthFirst,
    CountsOneLess,
}

static MISTAKES: LazyLock<Vec<Mistake<Flaw>>> = LazyLock::new(|| {
    vec![
        Mistake::new("accepts-eleven", [Flaw::AcceptsOneMore]),
        Mistake::new("first-state-past-cap", [Flaw::ExpandsOnePastCap, Flaw::ReachesOnePastCap]),
        Mistake::new("stops-at-nine", [Flaw::StopsOneShort]),
        Mistake::new("ignores-cap", [Flaw::IgnoresCap]),
        Mistake::new("red-blocks-exit", [Flaw::RedPlugsExit]),
        Mistake::new("wins-although-blue-falls", [Flaw::WinsWithBlueOut]),
        Mistake::new("blue-falls-unnoticed", [Flaw::BlueFallsUnnoticed]),
        Mistake::new("visited-red-only", [Flaw::VisitedRedOnly]),
        Mistake::new("visited-per-candy", [Flaw::VisitedIfBothSeen, Flaw::VisitedIfEitherSeen]),
        Mistake::new("gives-up-when-blue-falls", [Flaw::GivesUpOnBlue]),
        Mistake::new("skips-tilts-after-blue-falls", [Flaw::BreaksOnBlue]),
        Mistake::new("candies-overlap", [Flaw::Overlap]),
        Mistake::new("wrong-candy-backs-off", [Flaw::LeaderBacksOff]),
        Mistake::new("fixed-candy-order", [Flaw::RedAlwaysFirst, Flaw::BlueAlwaysFirst]),
        Mistake::new("exit-only-at-rest", [Flaw::ExitOnlyAtRest]),
        Mistake::new("rows-and-columns-swapped", [Flaw::SeesOnlySquare, Flaw::ReadsReflowed]),
        Mistake::new("crashes-in-line-with-exit", [Flaw::CrashesIfBothFall]),
        Mistake::new("skips-tilts-that-move-only-blue", [Flaw::RedMustMove]),
        Mistake::new("depth-first", [Flaw::DepthFirst]),
        Mistake::new("last-tilt-not-counted", [Flaw::CountsOneLess]),
    ]
});

impl Mistakes for Candies {
    type Flaw = Flaw;

    fn mistakes() -> &'static [Mistake<Flaw>] {
        &MISTAKES
    }

    fn depends_on_style(flaw: Flaw) -> bool {
        matches!(
            flaw,
            Flaw::ExpandsOnePastCap
                | Flaw::ReachesOnePastCap
                | Flaw::VisitedRedOnly
                | Flaw::VisitedIfBothSeen
                | Flaw::VisitedIfEitherSeen
                | Flaw::GivesUpOnBlue
                | Flaw::BreaksOnBlue
                | Flaw::CrashesIfBothFall
                | Flaw::DepthFirst
        )
    }

    fn run_flawed(&self, flaw: Option<Flaw>, style: Style, cap: Cap) -> Run {
        search::run(self, flaw, style, cap)
    }
}
