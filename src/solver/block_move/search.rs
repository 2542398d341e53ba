//! One shortest path: A* on the Manhattan distance from cell B to the goal.
//!
//! A move adds a detour of 0, 1 or 2 to the estimate, so three stacks do the work of a heap; being
//! stacks, they run straight at the goal. Where that is no help, straight corridors are crossed by
//! [`Lanes`], winding ones are left to the [`maze`] search, and wide open ground to the [`sweep`].

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::field::{Field, Slot};
use super::lanes::{Lanes, Slide};
use super::{BlockMove, Robot, RobotMove, maze, sweep};
use crate::solver::{Search, Stop, Stopped};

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
/// Before this, the first corridor of a maze looks like open ground.
const SWEEP_AFTER: usize = 512;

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
    let (mut detour, mut expanded, mut glided, mut has_swept) = (0, 0, 0, false);
    loop {
        while let Some(slot) = now.pop() {
            let slot = slot as Slot;
            if labels[slot] >> DETOUR_SHIFT != detour {
                continue;
            }
            if field.is_goal(slot) {
                let moves = field.path(start, slot, |slot| last_move(labels[slot]));
                return Ok(Search { moves: Some(moves), states: expanded });
            }
            expanded += 1;
            if expanded % PAUSE_EVERY == 0
                && let Some(other) =
                    another_way(board, from, field, Progress { expanded, glided, detour }, &mut has_swept, stop)?
            {
                return Ok(Search { states: other.states + expanded, ..other });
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
            _ if stacks_are_empty => return Ok(Search { moves: None, states: expanded }),
            _ => {
                (now, next, later) = (next, later, now);
                detour += 1;
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Progress {
    expanded: usize,
    glided: usize,
    detour: u32,
}

/// Finishes the search by other means, if its progress shows that they will be quicker.
#[cold]
fn another_way(
    board: &BlockMove,
    from: Robot,
    field: &Field,
    Progress { expanded, glided, detour }: Progress,
    has_swept: &mut bool,
    stop: &Stop,
) -> Result<Option<Search<RobotMove>>, Stopped> {
    stop.check()?;
    // The way leads ever further from the goal, on a narrow front, and not along lanes.
    if detour >= 32 && expanded < 16 * detour as usize && glided < 3 * expanded {
        return maze::shortest(field, field.slot(from), stop).map(Some);
    }
    let is_wide = expanded >= SWEEP_AFTER && expanded >= 32 * detour as usize;
    Ok(if is_wide && !std::mem::replace(has_swept, true) { sweep::shortest(board, from) } else { None })
}

fn last_move(label: Label) -> (usize, usize) {
    ((label % ONCE) as usize, ((label & BELOW_DETOUR) / ONCE) as usize)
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
