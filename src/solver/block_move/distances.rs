//! How far several positions are from the goal, for a hint.

use super::field::{Field, Slot};
use super::{BlockMove, Robot};
use crate::solver::{Stop, Stopped};

const UNSEEN: u32 = u32::MAX;

/// Every move can be undone, so one breadth-first search outward from the goal serves all `robots`.
pub(super) fn to_goal(board: &BlockMove, robots: &[Robot], stop: &Stop) -> Result<Vec<Option<usize>>, Stopped> {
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
