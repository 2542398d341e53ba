//! A learner's breadth-first search for block move, with room for one flaw.

use std::collections::VecDeque;

use super::{Flaw, SLIDES, TURNS};
use crate::judge::mistakes::{Behaviour, Run, Style};
use crate::solver::{BlockMove, Cell, Engine, Puzzle, Robot, RobotMove, State};

pub(super) fn run(board: &BlockMove, flaw: Option<Flaw>, style: Style) -> Run {
    let cells = board.grid().cells().len();
    let mut search = Search {
        board,
        flaw,
        queued: vec![false; board.position_count()],
        marked: vec![false; board.position_count()],
        marked_cells: vec![false; cells],
        cell_times: vec![None; cells],
        steps: 1,
    };
    let answer = search.fewest_moves(style).map_or(-1, |time| match flaw {
        Some(Flaw::ByteDistances) => time % 256,
        Some(Flaw::CountsStart) => time + 1,
        _ => time,
    });
    Run { behaviour: Behaviour::Answers(answer), steps: search.steps }
}

/// Programs try all the slides and then all the turns, or the reverse.
fn move_order(style: Style) -> [RobotMove; 8] {
    let slides = style.arrange(SLIDES);
    let turns = Style { order: style.order * 5 % 24, ..style }.arrange(TURNS);
    let groups = if style.order % 5 == 4 { [turns, slides] } else { [slides, turns] };
    std::array::from_fn(|index| groups[index / 4][index % 4])
}

/// The slide over the same two cells as a turn.
fn slide_beside(turn: RobotMove, vertical: bool) -> Option<RobotMove> {
    match (turn, vertical) {
        (RobotMove::AClockwise | RobotMove::BCounterClockwise, false) => Some(RobotMove::Down),
        (RobotMove::ACounterClockwise | RobotMove::BClockwise, false) => Some(RobotMove::Up),
        (RobotMove::AClockwise | RobotMove::BCounterClockwise, true) => Some(RobotMove::Left),
        (RobotMove::ACounterClockwise | RobotMove::BClockwise, true) => Some(RobotMove::Right),
        _ => None,
    }
}

struct Search<'a> {
    board: &'a BlockMove,
    flaw: Option<Flaw>,
    /// A second copy of a position changes no answer, so none is queued whatever the style.
    queued: Vec<bool>,
    marked: Vec<bool>,
    marked_cells: Vec<bool>,
    cell_times: Vec<Option<i64>>,
    steps: usize,
}

impl Search<'_> {
    fn is(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }

    fn index(&self, cell: Cell) -> usize {
        self.board.grid().index(cell)
    }

    fn fewest_moves(&mut self, style: Style) -> Option<i64> {
        let (order, start) = (move_order(style), self.board.start());
        let times_cells = self.is(Flaw::TimePerCell) || self.is(Flaw::FirstTimePerCell);
        let mut queue = VecDeque::from([(start, 0)]);
        self.admit(start, true);
        self.cell_times[..2].fill(Some(0));
        let mut arrival = None;
        while let Some((robot, time)) = if self.is(Flaw::DepthFirst) { queue.pop_back() } else { queue.pop_front() } {
            self.steps += 1;
            self.mark(robot);
            if self.board.state(robot) == State::Won && !self.is(Flaw::OnlyGoal { vertical: !robot.is_vertical() }) {
                arrival = if times_cells { self.cell_times[self.index(robot.b)] } else { Some(time) };
                if !self.is(Flaw::LaterGoal) {
                    break;
                }
            }
            // All moves are judged before any is marked, as when turns are nested in their slide's test.
            for next in order.map(|chosen| self.moved(robot, chosen)).into_iter().flatten() {
                if self.admit(next, !style.marks_on_pop) {
                    if times_cells {
                        self.time_cells(robot, next);
                    }
                    queue.push_back((next, time + 1));
                }
            }
        }
        arrival
    }

    fn moved(&self, robot: Robot, chosen: RobotMove) -> Option<Robot> {
        let vertical = robot.is_vertical();
        let attempt = self.board.attempt(robot, chosen).ok()?;
        let corner_free = attempt.swept.is_none_or(|corner| !self.board.is_wall(corner));
        let allowed = match self.flaw {
            Some(Flaw::Lacks(moves)) => corner_free && !moves.contains(chosen, vertical),
            Some(Flaw::IgnoresCorner(moves)) => corner_free || moves.contains(chosen, vertical),
            Some(Flaw::TurnsNeedNewSlide) => {
                let slid = slide_beside(chosen, vertical).and_then(|slide| self.board.attempt(robot, slide).ok());
                corner_free && slid.is_none_or(|slid| !self.marked[self.board.position_index(slid.robot)])
            }
            _ => corner_free,
        };
        allowed.then_some(attempt.robot)
    }

    fn mark(&mut self, robot: Robot) {
        let (a, b) = (self.index(robot.a), self.index(robot.b));
        self.marked[self.board.position_index(robot)] = true;
        self.marked_cells[a] |= !self.is(Flaw::VisitedCellB);
        self.marked_cells[b] |= !self.is(Flaw::VisitedCellA);
    }

    /// Whether the position counts as new, and so joins the queue.
    fn admit(&mut self, robot: Robot, mark: bool) -> bool {
        let (a, b) = (self.marked_cells[self.index(robot.a)], self.marked_cells[self.index(robot.b)]);
        let seen = match self.flaw {
            Some(Flaw::VisitedCellA) => a,
            Some(Flaw::VisitedCellB) => b,
            Some(Flaw::VisitedIfBothCellsSeen) => a && b,
            _ => false,
        };
        if seen || std::mem::replace(&mut self.queued[self.board.position_index(robot)], true) {
            return false;
        }
        if mark {
            self.mark(robot);
        }
        true
    }

    fn time_cells(&mut self, from: Robot, to: Robot) {
        let sources = if from.is_vertical() == to.is_vertical() {
            [(from.a, to.a), (from.b, to.b)]
        } else if to.a == from.a || to.a == from.b {
            [(to.a, to.b); 2]
        } else {
            [(to.b, to.a); 2]
        };
        let times = sources.map(|(source, cell)| (self.index(cell), self.cell_times[self.index(source)]));
        for (cell, time) in times {
            if self.is(Flaw::TimePerCell) || self.cell_times[cell].is_none() {
                self.cell_times[cell] = time.map(|time| time + 1);
            }
        }
    }
}
