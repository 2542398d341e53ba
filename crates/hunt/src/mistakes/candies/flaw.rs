//! The ways in which a two-candies search can be wrong.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Flaw {
    AcceptsOneMore,
    ExpandsOnePastCap,
    /// The goal is tested before the cap, so the first new position past it may win.
    ReachesOnePastCap,
    /// The goal is tested before the cap, and positions already seen are queued too.
    QueuesOnePastCap,
    /// The goal is tested before the cap, with no visited set. Only a tilt that moves nothing is left out.
    RevisitsOnePastCap,
    StopsOneShort,
    IgnoresCap,
    WinsWithBlueOut,
    RedPlugsExit,
    BlueFallsUnnoticed,
    VisitedRedOnly,
    VisitedIfBothSeen,
    VisitedIfEitherSeen,
    /// The visited key lacks one of red's row and column and blue's, by that index.
    VisitedOmits(usize),
    /// The visited key is a number, made with the wrong side as its base. The rows are too few on a wide board, and
    /// the columns on a tall one.
    VisitedBase {
        is_rows: bool,
        digits: Digits,
    },
    /// The position halfway through a tilt, when only one candy has moved, is marked too, or else is looked up too.
    VisitedHalfway {
        red_has_moved: bool,
        is_marked: bool,
    },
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
    /// Both roll out of the exit again, and this one ends behind.
    PlaysOnAfterBothFall {
        red_behind: bool,
    },
    RedMustMove,
    /// With a stack in place of the queue.
    DepthFirst,
    /// Depth first by calling itself, with marks that are never taken back.
    Recurses {
        on_win: OnWin,
        marks_start: bool,
    },
    CountsOneLess,
}

/// How a visited key is made of the four coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Digits {
    NumberForEachCandy,
    RedThenBlue,
    RowsThenCols,
}

/// What a recursive search does when a tilt wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum OnWin {
    Ends,
    /// It keeps the least count. It may skip that position's other tilts, and go no deeper than the win from then on.
    GoesOn {
        skips_tilts: bool,
        prunes: bool,
    },
}
