//! Straight stretches, along which the search slides without queueing each position.
//!
//! If two positions a slide apart allow the same moves, any other move from the second could as well be
//! made from the first, with the slide after it. So the second needs only to slide on. This holds along
//! one axis at a time: skipping along both would leave the inside of a room unvisited.

use super::RobotMove;
use super::field::Field;

/// Lanes pay for their table on boards where wall and floor alternate less than once in this many cells.
const MIN_MEAN_STRETCH: usize = 12;
const MIN_CELLS: usize = 400;

pub(super) struct Lanes {
    openings: Vec<[u8; 2]>,
    /// From the goal.
    pub away: Slide,
    pub towards: Slide,
}

#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub chosen: RobotMove,
    pub step: isize,
    pub detour: u32,
}

impl Lanes {
    /// The lanes along the board's smoother axis, if they are long enough to be of use.
    pub fn of(field: &Field) -> Option<Self> {
        let (free, stride) = (field.free(), field.stride());
        if free.len() < MIN_CELLS {
            return None;
        }
        let changes = |offset: usize| {
            // Sums of a byte each are what the compiler turns into vector code.
            let chunks = free[offset..].chunks(128).zip(free.chunks(128));
            let mut counts =
                chunks.map(|(cells, others)| cells.iter().zip(others).map(|(a, b)| u8::from(a != b)).sum::<u8>());
            let add = |sum, count| Some(sum + usize::from(count)).filter(|sum| sum * MIN_MEAN_STRETCH < free.len());
            counts.try_fold(0, add)
        };
        let axes = [(1, [RobotMove::Left, RobotMove::Right]), (stride, [RobotMove::Up, RobotMove::Down])];
        let smooth = axes.into_iter().filter_map(|(offset, moves)| Some((changes(offset)?, offset, moves)));
        let (_, offset, [away, towards]) = smooth.min_by_key(|&(changes, ..)| changes)?;
        let step = 2 * offset as isize;
        Some(Self {
            openings: openings(field),
            away: Slide { chosen: away, step: -step, detour: 2 },
            towards: Slide { chosen: towards, step, detour: 0 },
        })
    }

    /// For each slot, a bit for each slide that it allows. A sideways slide stands for its two turns too.
    #[inline]
    pub fn openings(&self) -> &[u8] {
        self.openings.as_flattened()
    }
}

fn openings(field: &Field) -> Vec<[u8; 2]> {
    let [up, down, left, right, up_left, up_right, down_left, two_up, two_left] =
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (-2, 0), (0, -2)]
            .map(|offset| field.shifted(offset));
    let bits = |[up, down, left, right]: [bool; 4]| {
        u8::from(up) | u8::from(down) << 1 | u8::from(left) << 2 | u8::from(right) << 3
    };
    field.table(|b| {
        [
            bits([up[b] & up_left[b], down[b] & down_left[b], two_left[b], right[b]]),
            bits([two_up[b], down[b], left[b] & up_left[b], right[b] & up_right[b]]),
        ]
    })
}
