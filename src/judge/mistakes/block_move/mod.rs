//! The known mistakes in block move.

mod search;

use std::sync::LazyLock;

use super::{Mistake, Mistakes, Run, Style};
use crate::solver::RobotMove::{
    self, AClockwise, ACounterClockwise, BClockwise, BCounterClockwise, Down, Left, Right, Up,
};
use crate::solver::{BlockMove, Cap};

const SLIDES: [RobotMove; 4] = [Up, Down, Left, Right];
const TURNS: [RobotMove; 4] = [AClockwise, ACounterClockwise, BClockwise, BCounterClockwise];

/// A set of moves, each in one orientation of the robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves(u16);

impl Moves {
    fn of(horizontal: &[RobotMove], vertical: &[RobotMove]) -> Self {
        let bits = |moves: &[RobotMove]| moves.iter().map(|&chosen| 1 << chosen as u16).sum::<u16>();
        Self(bits(horizontal) | bits(vertical) << 8)
    }

    fn always(moves: &[RobotMove]) -> Self {
        Self::of(moves, moves)
    }

    /// Each of `moves` in each orientation, alone.
    fn each(moves: [RobotMove; 4]) -> impl Iterator<Item = Self> {
        moves.into_iter().flat_map(|chosen| [Self::of(&[chosen], &[]), Self::of(&[], &[chosen])])
    }

    fn contains(self, chosen: RobotMove, vertical: bool) -> bool {
        self.0 >> (chosen as u16 + 8 * u16::from(vertical)) & 1 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Lacks(Moves),
    IgnoresCorner(Moves),
    VisitedCellA,
    VisitedCellB,
    VisitedIfBothCellsSeen,
    /// A cell's time is that of the cell it was reached from, plus one; for a turn, the pivot.
    TimePerCell,
    /// The same, but a cell keeps the first time it was given.
    FirstTimePerCell,
    LaterGoal,
    OnlyGoal {
        vertical: bool,
    },
    TurnsNeedNewSlide,
    DepthFirst,
    ByteDistances,
    CountsStart,
}

static MISTAKES: LazyLock<Vec<Mistake<Flaw>>> = LazyLock::new(|| {
    let up_or_left = Moves::of(&[Up, Left, ACounterClockwise, BClockwise], &[Up, Left, AClockwise, BCounterClockwise]);
    vec![
        Mistake::new("corner-not-checked", [Flaw::IgnoresCorner(Moves::always(&TURNS))]),
        Mistake::new("one-corner-not-checked", Moves::each(TURNS).map(Flaw::IgnoresCorner)),
        Mistake::new("only-right-and-down", [Moves::always(&[Up, Left]), up_or_left].map(Flaw::Lacks)),
        Mistake::new(
            "missing-slide",
            Moves::each(SLIDES).chain(SLIDES.map(|slide| Moves::always(&[slide]))).map(Flaw::Lacks),
        ),
        Mistake::new("one-pivot", [&TURNS[..2], &TURNS[2..]].map(Moves::always).map(Flaw::Lacks)),
        Mistake::new("missing-turn", Moves::each(TURNS).map(Flaw::Lacks)),
        Mistake::new(
            "turns-one-way",
            [[AClockwise, BClockwise], [ACounterClockwise, BCounterClockwise]]
                .map(|turns| Flaw::Lacks(Moves::always(&turns))),
        ),
        Mistake::new("visited-ignores-orientation", [Flaw::VisitedCellA, Flaw::VisitedCellB]),
        Mistake::new("visited-per-cell", [Flaw::VisitedIfBothCellsSeen]),
        Mistake::new("time-per-cell", [Flaw::TimePerCell, Flaw::FirstTimePerCell]),
        Mistake::new("later-goal-orientation", [Flaw::LaterGoal]),
        Mistake::new("one-goal-orientation", [true, false].map(|vertical| Flaw::OnlyGoal { vertical })),
        Mistake::new("turns-skipped-with-slide", [Flaw::TurnsNeedNewSlide]),
        Mistake::new("depth-first", [Flaw::DepthFirst]),
        Mistake::new("distance-overflows-byte", [Flaw::ByteDistances]),
        Mistake::new("start-counted", [Flaw::CountsStart]),
    ]
});

impl Mistakes for BlockMove {
    type Flaw = Flaw;

    fn mistakes() -> &'static [Mistake<Flaw>] {
        &MISTAKES
    }

    fn depends_on_style(flaw: Flaw) -> bool {
        matches!(
            flaw,
            Flaw::VisitedCellA
                | Flaw::VisitedCellB
                | Flaw::VisitedIfBothCellsSeen
                | Flaw::TimePerCell
                | Flaw::FirstTimePerCell
                | Flaw::TurnsNeedNewSlide
                | Flaw::DepthFirst
        )
    }

    fn run_flawed(&self, flaw: Option<Flaw>, style: Style, _cap: Cap) -> Run {
        search::run(self, flaw, style)
    }
}
