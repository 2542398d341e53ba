//! A learner's breadth-first search for block move, with room for one flaw.

use std::collections::VecDeque;

use gridjudge_solver::block_move::attempt;
use gridjudge_solver::{BlockMove, Cell, Engine, Puzzle, Robot, RobotMove, State};
use rustc_hash::FxHashSet;

use super::flaw::{Flaw, Key, SLIDES, TURNS};
use crate::mistakes::style::permutation;
use crate::mistakes::{Behaviour, ModelRun, Style};

pub(super) fn run(board: &BlockMove, flaw: Option<Flaw>, style: Style) -> ModelRun {
    let mut search = Search {
        board,
        flaw,
        queued: vec![[false; 2]; board.position_count()],
        marked: vec![false; board.position_count()],
        marked_cells: vec![[false; 2]; board.grid().cells().len()],
        marked_keys: FxHashSet::default(),
        cell_times: vec![[None; 2]; board.grid().cells().len()],
        steps: 1,
    };
    let answer = search.fewest_moves(style).map_or(-1, |time| match flaw {
        Some(Flaw::ByteDistances) => time % 256,
        Some(Flaw::CountsStart) => time + 1,
        _ => time,
    });
    ModelRun { behaviour: Behaviour::Answers(answer.into()), steps: search.steps }
}

/// Programs try all the slides and then all the turns, or the reverse, or each slide with the turns beside it.
/// The rest of the styles have any order at all.
fn move_order(style: Style, vertical: bool) -> [RobotMove; 8] {
    // A multiplier that is coprime to 8!, so that neighbouring styles get unlike orders.
    let shuffle = (2 * style.number() + usize::from(vertical)) * 7_919;
    let (slides, turns) = (style.arrange(SLIDES), permutation(TURNS, shuffle % 24));
    let joined = |groups: [[RobotMove; 4]; 2]| std::array::from_fn(|index| groups[index / 4][index % 4]);
    let mut order = joined([slides, turns]);
    match style.number() / 2 % 6 {
        _ if style.number() >= Style::COUNT => order = permutation(order, shuffle),
        0..=2 => {}
        3 => order.sort_by_key(|&chosen| {
            slides.iter().position(|&slide| slide == slide_beside(chosen, vertical).unwrap_or(chosen))
        }),
        4 => order = joined([turns, slides]),
        _ => order = permutation(order, shuffle),
    }
    order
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

/// The cell that a turn from `from` to `to` is about, and the one on which it lands.
fn pivot_and_landing(from: Robot, to: Robot) -> Option<(Cell, Cell)> {
    let is_turn = from.is_vertical() != to.is_vertical();
    is_turn.then(|| if to.a == from.a || to.a == from.b { (to.a, to.b) } else { (to.b, to.a) })
}

fn key_of(Robot { a, b, .. }: Robot, key: Key) -> u64 {
    let orientation = u16::from(a.col == b.col);
    // The leading 1 keeps the zeros that a string would.
    let joined = |numbers: &[u16], from: u16| {
        let append = |key: u64, number: u16| key * 10_u64.pow(number.max(1).ilog10() + 1) + u64::from(number);
        numbers.iter().map(|number| number + from).fold(1, append)
    };
    match key {
        Key::Cells { from } => joined(&[a.row, a.col, b.row, b.col], from),
        Key::RowsThenCols { from } => joined(&[a.row, b.row, a.col, b.col], from),
        Key::CellAndOrientation { from } => 2 * joined(&[a.row, a.col], from) + u64::from(orientation),
        Key::StrideOfTen => (2 * (10 * a.row + a.col) + orientation).into(),
        Key::SharedRows => (2 * a.col + orientation).into(),
    }
}

#[derive(Clone, Copy)]
struct Node {
    robot: Robot,
    time: i32,
    /// The program holds cell B before cell A.
    is_reversed: bool,
}

struct Search<'a> {
    board: &'a BlockMove,
    flaw: Option<Flaw>,
    /// By position and order of ends. A second copy changes no answer, so none is queued whatever the style.
    queued: Vec<[bool; 2]>,
    marked: Vec<bool>,
    /// These two are by cell and [`Search::layer`].
    marked_cells: Vec<[bool; 2]>,
    cell_times: Vec<[Option<i32>; 2]>,
    marked_keys: FxHashSet<u64>,
    steps: usize,
}

impl Search<'_> {
    fn is(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }

    fn index(&self, cell: Cell) -> usize {
        self.board.grid().index(cell)
    }

    fn has_two_layers(&self) -> bool {
        matches!(self.flaw, Some(Flaw::CellsByOrientation | Flaw::TimesByOrientation { .. }))
    }

    /// Which grid of cells a position belongs to: there is one, unless the flaw keeps one for each orientation.
    fn layer(&self, robot: Robot) -> usize {
        usize::from(self.has_two_layers() && robot.is_vertical())
    }

    fn fewest_moves(&mut self, style: Style) -> Option<i32> {
        let orders = [false, true].map(|vertical| move_order(style, vertical));
        // These flaws do no harm if marks are made on leaving the queue: what they would skip is queued by then.
        let marks_on_push = !style.marks_on_pop() || self.has_two_layers() || self.is(Flaw::TurnsNeedNewSlide);
        let start = Node { robot: self.board.start(), time: 0, is_reversed: false };
        let mut queue = VecDeque::from([start]);
        self.admit(start, true);
        self.cell_times[..2].fill([Some(0), None]);
        let mut arrival = None;
        while let Some(node) = if self.is(Flaw::DepthFirst) { queue.pop_back() } else { queue.pop_front() } {
            let robot = node.robot;
            // Such a program skips a position whose key was marked while it waited.
            if !self.mark(robot) && !marks_on_push && node.time > 0 {
                continue;
            }
            self.steps += 1;
            let is_overlooked = node.is_reversed || self.is(Flaw::OnlyGoal { vertical: !robot.is_vertical() });
            if self.board.state(robot) == State::Won && !is_overlooked {
                arrival = self.time_at_goal(node);
                if !self.is(Flaw::LaterGoal) {
                    break;
                }
            }
            // All moves are judged before any is marked, as when turns are nested in their slide's test.
            let order = orders[usize::from(robot.is_vertical())];
            let mut moved = [None; 8];
            for (to, chosen) in moved.iter_mut().zip(order) {
                *to = self.moved(robot, chosen);
            }
            for &to in moved.iter().flatten() {
                let next = Node { robot: to, time: node.time + 1, is_reversed: self.reverses(node, to) };
                if self.admit(next, marks_on_push) {
                    self.time_cells(robot, to);
                    queue.push_back(next);
                }
            }
        }
        arrival
    }

    fn time_at_goal(&self, node: Node) -> Option<i32> {
        let times = self.cell_times[self.index(node.robot.b)];
        match self.flaw {
            Some(Flaw::TimePerCell | Flaw::FirstTimePerCell) => times[0],
            Some(Flaw::TimesByOrientation { reports_later: true }) => times[0].max(times[1]),
            Some(Flaw::TimesByOrientation { reports_later: false }) => times[self.layer(node.robot)],
            _ => Some(node.time),
        }
    }

    #[inline]
    fn moved(&self, robot: Robot, chosen: RobotMove) -> Option<Robot> {
        let vertical = robot.is_vertical();
        let tried = attempt(self.board, robot, chosen).ok()?;
        let corner_free = tried.swept.is_none_or(|corner| !self.board.is_wall(corner));
        let allowed = match self.flaw {
            Some(Flaw::Lacks(moves)) => corner_free && !moves.contains(chosen, vertical),
            Some(Flaw::IgnoresCorner(moves)) => corner_free || moves.contains(chosen, vertical),
            Some(Flaw::TurnsNeedNewSlide) => {
                let slid = slide_beside(chosen, vertical).and_then(|slide| attempt(self.board, robot, slide).ok());
                corner_free && slid.is_none_or(|slid| !self.marked[self.board.position_index(slid.robot)])
            }
            _ => corner_free,
        };
        allowed.then_some(tried.robot)
    }

    /// Whether the program holds the ends of `to` in reverse.
    fn reverses(&self, from: Node, to: Robot) -> bool {
        let Some(Flaw::EndsNotOrdered { pivot_first }) = self.flaw else { return false };
        let Some((pivot, _)) = pivot_and_landing(from.robot, to) else { return from.is_reversed };
        let pivot_is_first = pivot_first || (pivot == from.robot.a) != from.is_reversed;
        pivot_is_first == (pivot == to.b)
    }

    /// Says whether the position's key was new, for a flaw that has keys.
    fn mark(&mut self, robot: Robot) -> bool {
        let (a, b, layer) = (self.index(robot.a), self.index(robot.b), self.layer(robot));
        self.marked[self.board.position_index(robot)] = true;
        self.marked_cells[a][layer] |= !self.is(Flaw::VisitedCellB);
        self.marked_cells[b][layer] |= !self.is(Flaw::VisitedCellA);
        let Some(Flaw::Collides(key)) = self.flaw else { return true };
        self.marked_keys.insert(key_of(robot, key))
    }

    /// Whether the position counts as new, and so joins the queue.
    #[inline]
    fn admit(&mut self, Node { robot, is_reversed, .. }: Node, mark: bool) -> bool {
        let is_marked = |cell| self.marked_cells[self.index(cell)][self.layer(robot)];
        let (position, ends) = (self.board.position_index(robot), usize::from(is_reversed));
        let seen = self.queued[position][ends]
            || match self.flaw {
                Some(Flaw::VisitedCellA) => is_marked(robot.a),
                Some(Flaw::VisitedCellB) => is_marked(robot.b),
                Some(Flaw::VisitedIfBothCellsSeen | Flaw::CellsByOrientation | Flaw::TimesByOrientation { .. }) => {
                    is_marked(robot.a) && is_marked(robot.b)
                }
                Some(Flaw::Collides(key)) => self.marked_keys.contains(&key_of(robot, key)),
                _ => false,
            };
        if !seen {
            self.queued[position][ends] = true;
            if mark {
                self.mark(robot);
            }
        }
        !seen
    }

    fn time_cells(&mut self, from: Robot, to: Robot) {
        let time_of = |cell: Cell| self.cell_times[self.index(cell)][self.layer(from)];
        let after = |time: Option<i32>| time.map(|time| time + 1);
        let times = match (self.flaw, pivot_and_landing(from, to)) {
            (Some(Flaw::TimePerCell | Flaw::FirstTimePerCell), None) => {
                [(to.a, after(time_of(from.a))), (to.b, after(time_of(from.b)))]
            }
            (Some(Flaw::TimePerCell | Flaw::FirstTimePerCell), Some((pivot, landing))) => {
                [(landing, after(time_of(pivot))); 2]
            }
            (Some(Flaw::TimesByOrientation { .. }), turn) => {
                let next = after(time_of(from.a).max(time_of(from.b)));
                turn.map_or([(to.a, next), (to.b, next)], |(pivot, landing)| [(pivot, time_of(pivot)), (landing, next)])
            }
            _ => return,
        };
        for (cell, time) in times {
            let (cell, layer) = (self.index(cell), self.layer(to));
            if self.is(Flaw::TimePerCell) || self.cell_times[cell][layer].is_none() {
                self.cell_times[cell][layer] = time;
            }
        }
    }
}
