//! Each known mistake in two candies, with its forms.

use std::sync::LazyLock;

use gridjudge_solver::{Candies, Cap};

use super::flaw::{Digits, Flaw, OnWin};
use super::{recursion, search};
use crate::mistakes::{Mistake, Mistakes, ModelRun, Style};

const ON_WIN: [OnWin; 5] = [
    OnWin::Ends,
    OnWin::GoesOn { skips_tilts: false, prunes: false },
    OnWin::GoesOn { skips_tilts: false, prunes: true },
    OnWin::GoesOn { skips_tilts: true, prunes: false },
    OnWin::GoesOn { skips_tilts: true, prunes: true },
];

const DIGITS: [Digits; 3] = [Digits::RedThenBlue, Digits::NumberForEachCandy, Digits::RowsThenCols];

static MISTAKES: LazyLock<Vec<Mistake<Flaw>>> = LazyLock::new(|| {
    let recursions = |marks_start| ON_WIN.map(|on_win| Flaw::Recurses { on_win, marks_start });
    let bases = |is_rows| DIGITS.map(|digits| Flaw::VisitedBase { is_rows, digits });
    let halfway = |is_marked| [true, false].map(|red_has_moved| Flaw::VisitedHalfway { red_has_moved, is_marked });
    vec![
        Mistake::new("accepts-eleven", [Flaw::AcceptsOneMore]),
        Mistake::new(
            "first-state-past-cap",
            [Flaw::ExpandsOnePastCap, Flaw::ReachesOnePastCap, Flaw::QueuesOnePastCap, Flaw::RevisitsOnePastCap],
        ),
        Mistake::new("stops-at-nine", [Flaw::StopsOneShort]),
        Mistake::new("ignores-cap", [Flaw::IgnoresCap]),
        Mistake::new("red-blocks-exit", [Flaw::RedPlugsExit]),
        Mistake::new("wins-although-blue-falls", [Flaw::WinsWithBlueOut]),
        Mistake::new("blue-falls-unnoticed", [Flaw::BlueFallsUnnoticed]),
        Mistake::new("visited-red-only", [Flaw::VisitedRedOnly]),
        Mistake::new("visited-per-candy", [Flaw::VisitedIfBothSeen, Flaw::VisitedIfEitherSeen]),
        Mistake::new("visited-omits-a-coordinate", (0..4).map(Flaw::VisitedOmits)),
        Mistake::new("visited-key-collides", [true, false].into_iter().flat_map(bases)),
        Mistake::new("gives-up-when-blue-falls", [Flaw::GivesUpOnBlue]),
        Mistake::new("skips-tilts-after-blue-falls", [Flaw::BreaksOnBlue]),
        Mistake::new("candies-overlap", [Flaw::Overlap]),
        Mistake::new("wrong-candy-backs-off", [Flaw::LeaderBacksOff]),
        Mistake::new("fixed-candy-order", [Flaw::RedAlwaysFirst, Flaw::BlueAlwaysFirst]),
        Mistake::new("exit-only-at-rest", [Flaw::ExitOnlyAtRest]),
        Mistake::new("rows-and-columns-swapped", [Flaw::SeesOnlySquare, Flaw::ReadsReflowed]),
        Mistake::new("crashes-in-line-with-exit", [Flaw::CrashesIfBothFall]),
        Mistake::new(
            "plays-on-after-both-fall",
            [true, false].map(|red_behind| Flaw::PlaysOnAfterBothFall { red_behind }),
        ),
        Mistake::new("skips-tilts-that-move-only-blue", [Flaw::RedMustMove]),
        Mistake::new(
            "depth-first",
            [Flaw::DepthFirst].into_iter().chain([true, false].into_iter().flat_map(recursions)),
        ),
        Mistake::new("last-tilt-not-counted", [Flaw::CountsOneLess]),
        Mistake::new("visited-halfway", [true, false].into_iter().flat_map(halfway)),
    ]
});

impl Mistakes for Candies {
    type Flaw = Flaw;

    const ALWAYS_WINNABLE: bool = false;

    fn mistakes() -> &'static [Mistake<Flaw>] {
        &MISTAKES
    }

    fn depends_on_style(flaw: Flaw) -> bool {
        matches!(
            flaw,
            Flaw::ExpandsOnePastCap
                | Flaw::ReachesOnePastCap
                | Flaw::QueuesOnePastCap
                | Flaw::RevisitsOnePastCap
                | Flaw::VisitedOmits(_)
                | Flaw::VisitedBase { .. }
                | Flaw::VisitedHalfway { .. }
                | Flaw::VisitedRedOnly
                | Flaw::VisitedIfBothSeen
                | Flaw::VisitedIfEitherSeen
                | Flaw::GivesUpOnBlue
                | Flaw::BreaksOnBlue
                | Flaw::CrashesIfBothFall
                | Flaw::DepthFirst
                | Flaw::Recurses { .. }
        )
    }

    fn breaks_rules(flaw: Flaw) -> bool {
        matches!(
            flaw,
            Flaw::WinsWithBlueOut
                | Flaw::RedPlugsExit
                | Flaw::BlueFallsUnnoticed
                | Flaw::Overlap
                | Flaw::LeaderBacksOff
                | Flaw::RedAlwaysFirst
                | Flaw::BlueAlwaysFirst
                | Flaw::ExitOnlyAtRest
                | Flaw::SeesOnlySquare
                | Flaw::ReadsReflowed
                | Flaw::PlaysOnAfterBothFall { .. }
        )
    }

    /// `Overlap` queues the candies on one cell, which is an illegal step.
    fn loses_steps(flaw: Flaw) -> bool {
        !matches!(
            flaw,
            Flaw::AcceptsOneMore
                | Flaw::ExpandsOnePastCap
                | Flaw::ReachesOnePastCap
                | Flaw::QueuesOnePastCap
                | Flaw::RevisitsOnePastCap
                | Flaw::IgnoresCap
                | Flaw::CountsOneLess
                | Flaw::Overlap
        )
    }

    fn run_flawed(&self, flaw: Option<Flaw>, style: Style, cap: Cap) -> ModelRun {
        match flaw {
            Some(Flaw::Recurses { on_win, marks_start }) => recursion::run(self, on_win, marks_start, style, cap),
            _ => search::run(self, flaw, style, cap),
        }
    }
}
