//! Breadth-first search for mazes, where an estimate is no help and its bookkeeping is all cost.
//!
//! The four sides of a free 2x2 square are the positions that a sideways slide or a turn joins, each one
//! move from the others. So the first side to leave the queue reaches all three, and closes the square.

use super::RobotMove::{self, AClockwise, ACounterClockwise, BClockwise, BCounterClockwise, Down, Left, Right, Up};
use super::field::{Field, Slot};
use crate::solver::{Search, Stop, Stopped};

/// A free position that is not reached yet. Any other mark is a wall, or the move that led there.
const OPEN: u8 = u8::MAX;

pub(super) fn shortest(field: &Field, start: Slot, stop: &Stop) -> Result<Search<RobotMove>, Stopped> {
    let row = field.stride();
    let (mut marks, mut squares) = open_places(field);
    let marks = marks.as_flattened_mut();
    marks[start] = 0;
    let mut queue = vec![start as u32; marks.len()];
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let slot = queue[head] as Slot;
        if field.is_goal(slot) {
            let moves = field.path(start, slot, |slot| (marks[slot].into(), 1));
            return Ok(Search { moves: Some(moves), states: head });
        }
        head += 1;
        stop.check_after(head)?;
        let mut reach = |to: Slot, chosen: RobotMove| {
            if marks[to] == OPEN {
                (marks[to], queue[tail]) = (chosen as u8, to as u32);
                tail += 1;
            }
        };
        let (b, horizontal, vertical) = (slot / 2, |b| 2 * b, |b| 2 * b + 1);
        if slot.is_multiple_of(2) {
            reach(horizontal(b - 1), Left);
            reach(horizontal(b + 1), Right);
            if std::mem::take(&mut squares[b]) {
                reach(horizontal(b - row), Up);
                reach(vertical(b - 1), ACounterClockwise);
                reach(vertical(b), BClockwise);
            }
            if std::mem::take(&mut squares[b + row]) {
                reach(horizontal(b + row), Down);
                reach(vertical(b + row - 1), AClockwise);
                reach(vertical(b + row), BCounterClockwise);
            }
        } else {
            reach(vertical(b - row), Up);
            reach(vertical(b + row), Down);
            if std::mem::take(&mut squares[b]) {
                reach(vertical(b - 1), Left);
                reach(horizontal(b - row), AClockwise);
                reach(horizontal(b), BCounterClockwise);
            }
            if std::mem::take(&mut squares[b + 1]) {
                reach(vertical(b + 1), Right);
                reach(horizontal(b + 1 - row), ACounterClockwise);
                reach(horizontal(b + 1), BClockwise);
            }
        }
    }
    Ok(Search { moves: None, states: head })
}

/// A mark for each slot, and for each cell whether it is the bottom-right one of a free square.
fn open_places(field: &Field) -> (Vec<[u8; 2]>, Vec<bool>) {
    let [here, left, up, up_left] = [(0, 0), (0, -1), (-1, 0), (-1, -1)].map(|offset| field.shifted(offset));
    let mark = |free: bool| if free { OPEN } else { 0 };
    (
        field.table(|cell| [mark(here[cell] & left[cell]), mark(here[cell] & up[cell])]),
        field.table(|cell| here[cell] & left[cell] & up[cell] & up_left[cell]),
    )
}
