//! A learner's breadth-first search for two candies, with room for one flaw.

use std::collections::VecDeque;

use gridjudge_solver::candies::WALL;
use gridjudge_solver::{Candies, CandyPosition, Cap, Cell, Engine, Grid, Puzzle, Tilt};

use super::flaw::{Digits, Flaw};
use crate::mistakes::{Behaviour, ModelRun, Style};

const NO_WAY: Behaviour = Behaviour::Answers(-1);

pub(super) fn run(board: &Candies, flaw: Option<Flaw>, style: Style, cap: Cap) -> ModelRun {
    let mut steps = 1;
    let behaviour = match misread(board.grid(), flaw).map(Candies::from_grid) {
        None => search(board, flaw, style, cap, &mut steps),
        Some(Ok(seen)) => search(&seen, None, style, cap, &mut steps),
        Some(Err(_)) => NO_WAY,
    };
    ModelRun { behaviour, steps }
}

/// The grid as a program that swaps N and M sees it.
fn misread(grid: &Grid, flaw: Option<Flaw>) -> Option<Grid> {
    let (rows, cols) = (grid.rows(), grid.cols());
    match flaw? {
        Flaw::SeesOnlySquare => {
            Some(Grid::from_fn(rows, cols, |row, col| if row < cols && col < rows { grid.at(row, col) } else { WALL }))
        }
        Flaw::ReadsReflowed => Some(Grid::from_fn(cols, rows, |row, col| grid.cells()[row * rows + col])),
        _ => None,
    }
}

fn search(board: &Candies, flaw: Option<Flaw>, style: Style, cap: Cap, steps: &mut usize) -> Behaviour {
    // With no cap, a search that has no visited set never ends on some boards, which no model does.
    let flaw = flaw.filter(|&flaw| flaw != Flaw::RevisitsOnePastCap || cap.limit().is_some());
    let cap = cap.limit().unwrap_or(usize::MAX);
    let limit = match flaw {
        Some(
            Flaw::AcceptsOneMore
            | Flaw::ExpandsOnePastCap
            | Flaw::ReachesOnePastCap
            | Flaw::QueuesOnePastCap
            | Flaw::RevisitsOnePastCap,
        ) => cap.saturating_add(1),
        Some(Flaw::StopsOneShort) => cap.saturating_sub(1),
        Some(Flaw::IgnoresCap) => usize::MAX,
        _ => cap,
    };
    let is = |this: Flaw| flaw == Some(this);
    let tilts = style.arrange([Tilt::Up, Tilt::Down, Tilt::Left, Tilt::Right]);
    let mut visited = Visited::new(board, flaw);
    let mut queue = VecDeque::from([(board.start(), 0)]);
    visited.admit(board.start(), board.start(), true);
    while let Some((position, count)) = if is(Flaw::DepthFirst) { queue.pop_back() } else { queue.pop_front() } {
        if count >= limit {
            continue;
        }
        *steps += 1;
        visited.mark(position);
        for tilt in tilts {
            let mut next = tilted(board, position, tilt, flaw);
            if next.red.or(next.blue).is_none() && matches!(flaw, Some(Flaw::PlaysOnAfterBothFall { .. })) {
                next = CandyPosition::new(Some(board.goal()), Some(board.goal()));
            }
            // The arms are the tests of a learner's loop, in their usual order. An empty one drops the tilt.
            match (next.red, next.blue) {
                // Red is out. That wins if blue is in, or if the flaw overlooks that blue fell, now or before.
                (None, None) if is(Flaw::CrashesIfBothFall) => return Behaviour::Crashes,
                (None, blue) if blue.is_some() || is(Flaw::WinsWithBlueOut) || position.blue.is_none() => {
                    return Behaviour::Answers(count as i64 + i64::from(!is(Flaw::CountsOneLess)));
                }
                // Blue is out, which should end this branch and nothing more.
                (_, None) if is(Flaw::GivesUpOnBlue) => return NO_WAY,
                (_, None) if is(Flaw::BreaksOnBlue) => break,
                (red, None) if red.is_none() || !is(Flaw::BlueFallsUnnoticed) => {}
                // The game goes on. A position past the cap that is no win ends the search once it is taken up,
                // and nothing is queued before it, so the answer is known as soon as it would be queued.
                (red, _) if is(Flaw::RedMustMove) && red == position.red => {}
                _ if is(Flaw::RevisitsOnePastCap) && next == position => {}
                _ if (is(Flaw::QueuesOnePastCap) || is(Flaw::RevisitsOnePastCap)) && count == cap => return NO_WAY,
                // A second copy of a position at one count comes behind the first, and so changes no answer.
                _ if is(Flaw::RevisitsOnePastCap) => {
                    let mut as_deep = queue.iter().rev().take_while(|&&(_, depth)| depth > count);
                    let is_new = as_deep.all(|&(queued, _)| queued != next);
                    queue.extend(is_new.then_some((next, count + 1)));
                }
                _ if !visited.admit(position, next, !style.marks_on_pop()) => {}
                _ if is(Flaw::ReachesOnePastCap) && count == cap => return NO_WAY,
                _ => queue.push_back((next, count + 1)),
            }
        }
        if is(Flaw::ExpandsOnePastCap) && count == cap {
            break;
        }
    }
    NO_WAY
}

fn tilted(board: &Candies, from: CandyPosition, tilt: Tilt, flaw: Option<Flaw>) -> CandyPosition {
    let slide = |candy: Option<Cell>, other: Option<Cell>| board.slide(candy?, tilt, other);
    let red_leads = from.red.zip(from.blue).is_some_and(|(red, blue)| tilt.leads(red, blue));
    let red_first = match flaw {
        Some(Flaw::RedAlwaysFirst) => true,
        Some(Flaw::BlueAlwaysFirst) => false,
        Some(Flaw::PlaysOnAfterBothFall { red_behind }) if from.red == from.blue => !red_behind,
        _ => red_leads,
    };
    let (first, second) = if red_first { (from.red, from.blue) } else { (from.blue, from.red) };
    let (first, second) = match flaw {
        Some(Flaw::Overlap) => (slide(first, None), slide(second, None)),
        Some(Flaw::LeaderBacksOff) => {
            let (leader, follower) = (slide(first, None), slide(second, None));
            if leader.is_some() && leader == follower { (slide(second, leader), leader) } else { (leader, follower) }
        }
        Some(Flaw::ExitOnlyAtRest) => {
            let roll = |candy: Option<Cell>, other: Option<Cell>| {
                let ahead = |&cell: &Cell| board.cell_ahead(cell, tilt).filter(|&next| Some(next) != other);
                std::iter::successors(candy, ahead).last().filter(|&rest| rest != board.goal())
            };
            let leader = roll(first, None);
            (leader, roll(second, leader))
        }
        Some(Flaw::PlaysOnAfterBothFall { .. }) if first == second => {
            // With a wall in the way both stay where they are. With one cell of room, the second stays on the exit.
            let leader = slide(first, None);
            let follower = slide(second, leader);
            (leader, if leader == first { follower } else { follower.filter(|&rest| rest != board.goal()) })
        }
        _ => {
            let moved = slide(first, second);
            let plugged = flaw == Some(Flaw::RedPlugsExit) && red_first && moved.is_none();
            (moved, slide(second, if plugged { Some(board.goal()) } else { moved }))
        }
    };
    if red_first { CandyPosition::new(first, second) } else { CandyPosition::new(second, first) }
}

struct Visited<'a> {
    board: &'a Candies,
    flaw: Option<Flaw>,
    /// A second copy of a position changes no answer, so none is queued whatever the style.
    queued: Vec<bool>,
    red: Vec<bool>,
    blue: Vec<bool>,
    /// By [`Visited::short_key`].
    keys: Vec<bool>,
}

impl<'a> Visited<'a> {
    fn new(board: &'a Candies, flaw: Option<Flaw>) -> Self {
        let cells = vec![false; board.grid().cells().len()];
        let keys = vec![
            false;
            if matches!(flaw, Some(Flaw::VisitedOmits(_) | Flaw::VisitedBase { .. })) {
                board.rows().max(board.cols()).pow(4)
            } else {
                0
            }
        ];
        Self { board, flaw, queued: vec![false; board.position_count()], red: cells.clone(), blue: cells, keys }
    }

    /// The key of a flaw that gives two positions the same one.
    fn short_key(&self, CandyPosition { red, blue, .. }: CandyPosition) -> Option<usize> {
        let (flaw, red, blue) = (self.flaw?, red?, blue?);
        let (rows, cols) = (self.board.rows(), self.board.cols());
        let mut numbers = [red.row, red.col, blue.row, blue.col].map(usize::from);
        let in_base = |numbers: &[usize], base: usize| numbers.iter().fold(0, |key, number| key * base + number);
        match flaw {
            Flaw::VisitedOmits(omitted) => {
                numbers[omitted] = 0;
                Some(in_base(&numbers, rows.max(cols)))
            }
            Flaw::VisitedBase { is_rows, digits } => {
                let [red_row, red_col, blue_row, blue_col] = numbers;
                let base = if is_rows { rows } else { cols };
                let of_candy = |row, col| in_base(&if is_rows { [row, col] } else { [col, row] }, base);
                Some(match digits {
                    Digits::RedThenBlue => in_base(&numbers, base),
                    Digits::RowsThenCols => in_base(&[red_row, blue_row, red_col, blue_col], base),
                    Digits::NumberForEachCandy => {
                        in_base(&[of_candy(red_row, red_col), of_candy(blue_row, blue_col)], rows.max(cols).pow(2))
                    }
                })
            }
            _ => None,
        }
    }

    fn index(&self, candy: Option<Cell>) -> usize {
        self.board.grid().index(candy.unwrap_or(self.board.goal()))
    }

    fn mark(&mut self, position: CandyPosition) {
        let (red, blue) = (self.index(position.red), self.index(position.blue));
        (self.red[red], self.blue[blue]) = (true, true);
        if let Some(key) = self.short_key(position) {
            self.keys[key] = true;
        }
    }

    /// Whether the position that a tilt led to `from` another counts as new, and so joins the queue.
    fn admit(&mut self, from: CandyPosition, position: CandyPosition, mark: bool) -> bool {
        let (red, blue) = (self.red[self.index(position.red)], self.blue[self.index(position.blue)]);
        let halfway = |red_has_moved| {
            let (red, blue) = if red_has_moved { (position.red, from.blue) } else { (from.red, position.blue) };
            Some(CandyPosition::new(red, blue))
                .filter(|&halfway| halfway != from)
                .map(|halfway| self.board.position_index(halfway))
        };
        let seen = match self.flaw {
            Some(Flaw::VisitedRedOnly) => red,
            Some(Flaw::VisitedIfBothSeen) => red && blue,
            Some(Flaw::VisitedIfEitherSeen) => red || blue,
            Some(Flaw::VisitedHalfway { red_has_moved, is_marked: false }) => {
                halfway(red_has_moved).is_some_and(|index| self.queued[index])
            }
            _ => self.short_key(position).is_some_and(|key| self.keys[key]),
        };
        if seen || std::mem::replace(&mut self.queued[self.board.position_index(position)], true) {
            return false;
        }
        if let Some(Flaw::VisitedHalfway { red_has_moved, is_marked: true }) = self.flaw
            && let Some(index) = halfway(red_has_moved)
        {
            self.queued[index] = true;
        }
        if mark {
            self.mark(position);
        }
        true
    }
}
