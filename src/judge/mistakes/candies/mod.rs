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
        Mistake::new(
            "accepts-eleven",
            [Flaw::AcceptsOneMore],
            "Accepts a win on the 11th tilt: positions reached in 10 tilts are still expanded.",
            "Stop expanding once a position's count is 10: test `count >= 10`, not `count > 10`, before tilting.",
        ),
        Mistake::new(
            "first-state-past-cap",
            [Flaw::ExpandsOnePastCap, Flaw::ReachesOnePastCap],
            "Tests the limit only after handling a position, so the first position past it can still win in 11.",
            "Test the limit as soon as a position leaves the queue, before looking for a win.",
        ),
        Mistake::new(
            "stops-at-nine",
            [Flaw::StopsOneShort],
            "Gives up after 9 tilts, so a board that needs exactly 10 gets -1.",
            "Ten tilts are allowed: expand every position whose count is below 10.",
        ),
        Mistake::new(
            "ignores-cap",
            [Flaw::IgnoresCap],
            "Has no limit on the number of tilts.",
            "Answer -1 when the fewest tilts are more than 10.",
        ),
        Mistake::new(
            "red-blocks-exit",
            [Flaw::RedPlugsExit],
            "Leaves red on the exit, where it stops blue from falling in behind it.",
            "Take a candy off the board when it reaches the exit, and resolve a collision only if neither fell.",
        ),
        Mistake::new(
            "wins-although-blue-falls",
            [Flaw::WinsWithBlueOut],
            "Counts a win whenever red falls, even if blue falls in the same tilt.",
            "Finish the tilt for both candies and test blue first: if it fell, that tilt loses.",
        ),
        Mistake::new(
            "blue-falls-unnoticed",
            [Flaw::BlueFallsUnnoticed],
            "Plays on after blue has fallen out alone.",
            "Drop any position in which blue has reached the exit.",
        ),
        Mistake::new(
            "visited-red-only",
            [Flaw::VisitedRedOnly],
            "Marks visited by red's cell alone, so it skips positions that differ only in blue.",
            "Key visited on all four numbers: red's row and column and blue's row and column.",
        ),
        Mistake::new(
            "visited-per-candy",
            [Flaw::VisitedIfBothSeen, Flaw::VisitedIfEitherSeen],
            "Keeps one visited grid for each candy, so it skips new pairs made of cells seen before.",
            "Keep one visited set of (red, blue) pairs.",
        ),
        Mistake::new(
            "gives-up-when-blue-falls",
            [Flaw::GivesUpOnBlue],
            "Answers -1 as soon as blue falls in any branch.",
            "Blue falling ends that branch only: `continue` with the next tilt.",
        ),
        Mistake::new(
            "skips-tilts-after-blue-falls",
            [Flaw::BreaksOnBlue],
            "Leaves the loop over directions when blue falls, so the remaining tilts are never tried.",
            "Use `continue`, not `break` or `return`, and reset any flag for each direction.",
        ),
        Mistake::new(
            "candies-overlap",
            [Flaw::Overlap],
            "Lets both candies come to rest on one cell.",
            "When they stop on one cell, move the one that travelled further back by one.",
        ),
        Mistake::new(
            "wrong-candy-backs-off",
            [Flaw::LeaderBacksOff],
            "After a collision, moves the leading candy back, so the two swap places.",
            "Move back the candy that travelled further: it started behind.",
        ),
        Mistake::new(
            "fixed-candy-order",
            [Flaw::RedAlwaysFirst, Flaw::BlueAlwaysFirst],
            "Always moves the same candy first, so it stops against the other before that one has moved.",
            "Move the candy that is further along the tilt first.",
        ),
        Mistake::new(
            "exit-only-at-rest",
            [Flaw::ExitOnlyAtRest],
            "Looks for the exit only where a slide ends, so candies roll over it.",
            "Test for the exit at every cell of the slide.",
        ),
        Mistake::new(
            "rows-and-columns-swapped",
            [Flaw::SeesOnlySquare, Flaw::ReadsReflowed],
            "Mixes up N and M, which shows only on boards that are not square.",
            "The first number is the rows and the second the columns; check every loop bound.",
        ),
        Mistake::new(
            "crashes-in-line-with-exit",
            [Flaw::CrashesIfBothFall],
            "Crashes when both candies are in line with the exit and fall in one tilt.",
            "Handle a fallen candy before using its position to place the other.",
        ),
        Mistake::new(
            "skips-tilts-that-move-only-blue",
            [Flaw::RedMustMove],
            "Skips a tilt when red cannot move, though moving blue alone can be the key.",
            "Skip a tilt only if neither candy moves.",
        ),
        Mistake::new(
            "depth-first",
            [Flaw::DepthFirst],
            "Searches depth first with a visited set, so a long way hides a short one.",
            "Take positions from the front of a queue, so that they are met in order of distance.",
        ),
        Mistake::new(
            "last-tilt-not-counted",
            [Flaw::CountsOneLess],
            "Leaves the winning tilt out of the count.",
            "Answer the position's count plus one when red falls.",
        ),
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
