//! The two searches over a [`Field`]: one shortest path, and distances for a hint.

use super::field::{Field, Slot};
use super::{BlockMove, Robot, RobotMove};
use crate::solver::{Move, Search, Stop, Stopped};

const UNSEEN: u32 = u32::MAX;
/// A label is a total detour, with the move that led there in the bits below.
const MOVE_BITS: u32 = 3;
const MOVE_MASK: u32 = (1 << MOVE_BITS) - 1;

/// A* on the Manhattan distance from cell B to the goal. A move adds a detour of 0, 1 or 2 to the
/// estimate, so three stacks do the work of a heap; being stacks, they run straight at the goal.
pub(super) fn shortest(board: &BlockMove, from: Robot, stop: &Stop) -> Result<Search<RobotMove>, Stopped> {
    let field = Field::new(board);
    let start = field.slot(from);
    let mut labels = vec![UNSEEN; field.slot_count()];
    labels[start] = 0;
    let [mut now, mut next, mut later] = [(); 3].map(|()| Vec::<u32>::with_capacity(256));
    now.push(start as u32);
    let (mut detour, mut states) = (0, 0);
    loop {
        while let Some(slot) = now.pop() {
            let slot = slot as Slot;
            if labels[slot] >> MOVE_BITS != detour {
                continue;
            }
            if field.is_goal(slot) {
                return Ok(Search { moves: Some(path(&field, &labels, start, slot)), states });
            }
            states += 1;
            stop.check_after(states)?;
            field.for_each_move(
                slot,
                #[inline(always)]
                |to, chosen, extra| {
                    let label = (detour + extra) << MOVE_BITS;
                    if labels[to] > label | MOVE_MASK {
                        labels[to] = label | chosen as u32;
                        match extra {
                            0 => now.push(to as u32),
                            1 => next.push(to as u32),
                            _ => later.push(to as u32),
                        }
                    }
                },
            );
        }
        if next.is_empty() {
            if later.is_empty() {
                return Ok(Search { moves: None, states });
            }
            std::mem::swap(&mut now, &mut later);
            detour += 2;
        } else {
            (now, next, later) = (next, later, now);
            detour += 1;
        }
    }
}

fn path(field: &Field, labels: &[u32], start: Slot, mut slot: Slot) -> Vec<RobotMove> {
    let undo = field.undo_offsets();
    let mut moves = Vec::with_capacity(256);
    while slot != start {
        let chosen = (labels[slot] & MOVE_MASK) as usize;
        moves.push(RobotMove::ALL[chosen]);
        slot = slot.wrapping_add_signed(undo[chosen][slot % 2]);
    }
    moves.reverse();
    moves
}

/// Every move can be undone, so one breadth-first search outward from the goal serves all `robots`.
pub(super) fn distances(board: &BlockMove, robots: &[Robot], stop: &Stop) -> Result<Vec<Option<usize>>, Stopped> {
    let field = Field::new(board);
    let wanted: Vec<Slot> = robots.iter().map(|&robot| field.slot(robot)).collect();
    let mut distance = vec![UNSEEN; field.slot_count()];
    let mut queue: Vec<u32> = Vec::with_capacity(field.slot_count());
    for slot in field.goal_slots() {
        distance[slot] = 0;
        queue.push(slot as u32);
    }
    let mut head = 0;
    for &target in &wanted {
        while distance[target] == UNSEEN && head < queue.len() {
            let slot = queue[head] as Slot;
            head += 1;
            stop.check_after(head)?;
            let further = distance[slot] + 1;
            field.for_each_move(
                slot,
                #[inline(always)]
                |to, _, _| {
                    if distance[to] == UNSEEN {
                        distance[to] = further;
                        queue.push(to as u32);
                    }
                },
            );
        }
    }
    Ok(wanted.into_iter().map(|slot| (distance[slot] != UNSEEN).then(|| distance[slot] as usize)).collect())
}
