//! One shortest path: A* on the Manhattan distance from cell B to the goal.
//!
//! A move adds a detour of 0, 1 or 2 to the estimate, so three stacks do the work of a heap; being
//! stacks, they run straight at the goal. Where that is no help, corridors are crossed by [`Lanes`] and
//! an unsolvable board is given up by a [`flood`].

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::field::{Field, Slot};
use super::lanes::{Lanes, Slide};
use super::{BlockMove, Robot, RobotMove, flood};
use crate::solver::{Move, Search, Stop, Stopped};

/// From the top, a label holds a total detour, how many times over the last move was made, and that move.
type Label = u32;

const MOVE_BITS: u32 = 3;
const REPEAT_BITS: u32 = 7;
const ONCE: Label = 1 << MOVE_BITS;
/// The longest glide along a lane, which also bounds the work of relabelling one.
const MAX_REPEATS: usize = (1 << REPEAT_BITS) - 1;
const DETOUR_SHIFT: u32 = MOVE_BITS + REPEAT_BITS;
const BELOW_DETOUR: Label = (1 << DETOUR_SHIFT) - 1;
const UNSEEN: Label = Label::MAX;

/// How many positions are expanded between two looks at whether to go on.
const PAUSE_EVERY: usize = 256;

pub(super) fn shortest(board: &BlockMove, from: Robot, stop: &Stop) -> Result<Search<RobotMove>, Stopped> {
    let field = Field::new(board);
    match Lanes::of(&field) {
        None => search::<false>(board, from, &field, None, stop),
        Some(lanes) => search::<true>(board, from, &field, Some(&lanes), stop),
    }
}

/// `HAS_LANES` makes two copies of the loop, so that a board without lanes pays nothing for them.
#[inline(never)]
fn search<const HAS_LANES: bool>(
    board: &BlockMove,
    from: Robot,
    field: &Field,
    lanes: Option<&Lanes>,
    stop: &Stop,
) -> Result<Search<RobotMove>, Stopped> {
    let start = field.slot(from);
    let mut labels = vec![UNSEEN; field.slot_count()];
    let labels = labels.as_mut_slice();
    labels[start] = 0;
    let [mut now, mut next, mut later] = [(); 3].map(|()| Vec::<u32>::with_capacity(256));
    // The ends of lanes that lead away from the goal, by detour.
    let mut far = BinaryHeap::new();
    now.push(start as u32);
    let (mut detour, mut expanded, mut glided) = (0, 0, 0);
    loop {
        while let Some(slot) = now.pop() {
            let slot = slot as Slot;
            if labels[slot] >> DETOUR_SHIFT != detour {
                continue;
            }
            if field.is_goal(slot) {
                return Ok(Search { moves: Some(path(field, labels, start, slot)), states: expanded + glided });
            }
            expanded += 1;
            if expanded % PAUSE_EVERY == 0 && is_hopeless(board, from, expanded, stop)? {
                return Ok(Search { moves: None, states: expanded + glided });
            }
            if HAS_LANES && let Some(lanes) = lanes {
                if let Some(end) = glide(labels, lanes, slot, lanes.away, &mut glided) {
                    far.push(Reverse((labels[end] >> DETOUR_SHIFT, end as u32)));
                }
                now.extend(glide(labels, lanes, slot, lanes.towards, &mut glided).map(|end| end as u32));
            }
            field.for_each_move(
                slot,
                #[inline(always)]
                |to, chosen, extra| {
                    let label = (detour + extra) << DETOUR_SHIFT;
                    if labels[to] > label | BELOW_DETOUR {
                        labels[to] = label | ONCE | chosen as Label;
                        match extra {
                            0 => now.push(to as u32),
                            1 => next.push(to as u32),
                            _ => later.push(to as u32),
                        }
                    }
                },
            );
        }
        let stacks_are_empty = next.is_empty() && later.is_empty();
        match far.peek() {
            Some(&Reverse((its_detour, slot))) if its_detour == detour || stacks_are_empty => {
                far.pop();
                now.push(slot);
                detour = its_detour;
            }
            _ if stacks_are_empty => return Ok(Search { moves: None, states: expanded + glided }),
            _ => {
                (now, next, later) = (next, later, now);
                detour += 1;
            }
        }
    }
}

/// Floods once, after a position for every five cells: by then the search has cost more than a flood does.
#[cold]
fn is_hopeless(board: &BlockMove, from: Robot, expanded: usize, stop: &Stop) -> Result<bool, Stopped> {
    stop.check()?;
    Ok(expanded == (board.grid.cells().len() / 5).next_multiple_of(PAUSE_EVERY) && flood::is_cut_off(board, from))
}

/// Labels and counts the positions along a lane, and returns the last if it is to be queued.
#[inline]
fn glide(labels: &mut [Label], lanes: &Lanes, mut slot: Slot, slide: Slide, count: &mut usize) -> Option<Slot> {
    let openings = &lanes.openings()[..labels.len()];
    let at_first = openings[slot];
    if at_first >> slide.chosen as u8 & 1 == 0 {
        return None;
    }
    let mut label = labels[slot] & !BELOW_DETOUR | slide.chosen as Label;
    for _ in 0..MAX_REPEATS {
        slot = slot.wrapping_add_signed(slide.step);
        label += slide.detour << DETOUR_SHIFT | ONCE;
        if labels[slot] <= label | BELOW_DETOUR {
            return None;
        }
        labels[slot] = label;
        if openings[slot] != at_first {
            break;
        }
        *count += 1;
    }
    Some(slot)
}

fn path(field: &Field, labels: &[Label], start: Slot, mut slot: Slot) -> Vec<RobotMove> {
    let undo = field.undo_offsets();
    let mut moves = Vec::with_capacity(256);
    while slot != start {
        let label = (labels[slot] & BELOW_DETOUR) as usize;
        let (chosen, repeats) = (label % (1 << MOVE_BITS), label >> MOVE_BITS);
        if repeats == 1 {
            moves.push(RobotMove::ALL[chosen]);
        } else {
            moves.resize(moves.len() + repeats, RobotMove::ALL[chosen]);
        }
        slot = slot.wrapping_add_signed(undo[chosen][slot % 2] * repeats as isize);
    }
    moves.reverse();
    moves
}
