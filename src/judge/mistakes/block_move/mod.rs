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
        Mistake::new(
            "corner-not-checked",
            [Flaw::IgnoresCorner(Moves::always(&TURNS))],
            "Checks only the cell on which a turn lands, not the corner that it sweeps through.",
            "A turn needs both cells on that side of the robot to be free.",
        ),
        Mistake::new(
            "one-corner-not-checked",
            Moves::each(TURNS).map(Flaw::IgnoresCorner),
            "Misses the swept corner in one of the eight turns.",
            "Derive all turns from one rule: both cells on that side of the robot must be free.",
        ),
        Mistake::new(
            "only-right-and-down",
            [Moves::always(&[Up, Left]), up_or_left].map(Flaw::Lacks),
            "Moves only right and down, but the way may lead up or left.",
            "Try all four slides and all four turns from every position.",
        ),
        Mistake::new(
            "missing-slide",
            Moves::each(SLIDES).chain(SLIDES.map(|slide| Moves::always(&[slide]))).map(Flaw::Lacks),
            "Never makes one of the slides, in one orientation or both.",
            "The robot slides in all four directions, lying or standing; check the direction table.",
        ),
        Mistake::new(
            "one-pivot",
            [&TURNS[..2], &TURNS[2..]].map(Moves::always).map(Flaw::Lacks),
            "Turns about one of the robot's cells only.",
            "Either cell can be the pivot: there are four turns from each position.",
        ),
        Mistake::new(
            "missing-turn",
            Moves::each(TURNS).map(Flaw::Lacks),
            "Never makes one of the eight turns.",
            "Generate turns in a loop over both pivots and both sides, for both orientations.",
        ),
        Mistake::new(
            "turns-one-way",
            [[AClockwise, BClockwise], [ACounterClockwise, BCounterClockwise]]
                .map(|turns| Flaw::Lacks(Moves::always(&turns))),
            "Turns only clockwise, or only counter-clockwise.",
            "Try both directions about each pivot.",
        ),
        Mistake::new(
            "visited-ignores-orientation",
            [Flaw::VisitedCellA, Flaw::VisitedCellB],
            "Marks visited by one cell, so lying and standing there count as the same position.",
            "Add the orientation to the visited key.",
        ),
        Mistake::new(
            "visited-per-cell",
            [Flaw::VisitedIfBothCellsSeen],
            "Marks cells as visited, so it skips a new position whose two cells were each covered before.",
            "Mark positions, that is pairs of cells, not single cells.",
        ),
        Mistake::new(
            "time-per-cell",
            [Flaw::TimePerCell, Flaw::FirstTimePerCell],
            "Keeps the time per cell, not per position, so a turn about a cell reached earlier is free.",
            "Carry the time in the queue with each position.",
        ),
        Mistake::new(
            "later-goal-orientation",
            [Flaw::LaterGoal],
            "Reaches the goal both lying and standing, and reports the later of the two.",
            "Return at the first position that covers the goal, or take the smaller time.",
        ),
        Mistake::new(
            "one-goal-orientation",
            [true, false].map(|vertical| Flaw::OnlyGoal { vertical }),
            "Recognises the goal in one orientation only.",
            "The robot has arrived when either of its cells is the corner, lying or standing.",
        ),
        Mistake::new(
            "turns-skipped-with-slide",
            [Flaw::TurnsNeedNewSlide],
            "Skips the turns to one side when the slide to that side was already visited.",
            "Test visited for each resulting position on its own.",
        ),
        Mistake::new(
            "depth-first",
            [Flaw::DepthFirst],
            "Searches depth first with a visited set, so the first way found is not the shortest.",
            "Take positions from the front of a queue, so that they are met in order of distance.",
        ),
        Mistake::new(
            "distance-overflows-byte",
            [Flaw::ByteDistances],
            "Keeps times in one byte, so answers above 255 wrap round.",
            "Use an `int`: answers reach the thousands.",
        ),
        Mistake::new(
            "start-counted",
            [Flaw::CountsStart],
            "Counts the starting position as a move.",
            "Start the time at 0, or subtract the 1 that marks the start as visited.",
        ),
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
