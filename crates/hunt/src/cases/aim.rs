//! Climbing to boards on which wrong programs are likely to fail, all within the original constraints.

use std::collections::VecDeque;

use gridjudge_solver::{Move, Puzzle, State};

use super::{Generate, Rng, Size};
use crate::mistakes::Style;

/// The styles sampled to score a board against a flaw.
const SAMPLED_STYLES: usize = 4;

pub fn uniform<P: Generate>(rng: &mut Rng, size: Size) -> Option<P> {
    (0..100).find_map(|_| {
        let wall_percent = rng.within(5..=35);
        P::random(rng, size, wall_percent).filter(P::is_original)
    })
}

/// A board whose win is long, but not far past the cap.
pub(super) fn long<P: Generate>(rng: &mut Rng, size: Size, tries: usize) -> Option<P> {
    let longest = P::CAP.limit().map_or(usize::MAX, |limit| limit + rng.within(0..=1));
    climb(rng, size, tries, |board: &P| board.shortest().filter(|&length| length <= longest))
}

/// Hill climbing from a random board.
fn climb<P: Generate, S: Ord>(rng: &mut Rng, size: Size, tries: usize, score: impl Fn(&P) -> S) -> Option<P> {
    uniform(rng, size).map(|board| climb_from(rng, board, tries, score))
}

/// Level steps are taken, so that the climb crosses plateaus.
pub(super) fn climb_from<P: Generate, S: Ord>(rng: &mut Rng, mut board: P, tries: usize, score: impl Fn(&P) -> S) -> P {
    let mut best = score(&board);
    for _ in 0..tries {
        let Some(neighbour) = board.mutated(rng).filter(P::is_original) else { continue };
        let reached = score(&neighbour);
        if reached >= best {
            (board, best) = (neighbour, reached);
        }
    }
    board
}

/// A board that breaks as many styles of one flaw as can be found. Until it breaks any, it climbs
/// towards long wins, where most flaws have room to show.
pub(super) fn against<P: Generate>(rng: &mut Rng, flaw: P::Flaw, size: Size, tries: usize) -> Option<P> {
    let all_styles: Vec<Style> = P::random(rng, size, 0)?.styles(flaw).collect();
    let styles: Vec<Style> = (0..SAMPLED_STYLES.min(all_styles.len())).map(|_| *rng.pick(&all_styles)).collect();
    let longest = P::CAP.limit().map_or(usize::MAX, |limit| limit + rng.within(0..=1));
    climb(rng, size, tries, |board: &P| {
        let solution = board.solve(P::CAP);
        let broken = styles.iter().filter(|&&style| board.exposes(flaw, style, solution.answer()));
        (broken.count(), solution.shortest().filter(|&length| length <= longest))
    })
}

/// A board that breaks a flaw which no slope leads to: a random walk until it shows, then a climb over all styles.
pub(super) fn stumble_on<P: Generate>(
    rng: &mut Rng,
    flaw: P::Flaw,
    size: Size,
    steps: usize,
    tries: usize,
) -> Option<P> {
    let mut board: P = uniform(rng, size)?;
    let styles: Vec<Style> = board.styles(flaw).collect();
    for _ in 0..steps {
        let Some(neighbour) = board.mutated(rng).filter(P::is_original) else { continue };
        board = neighbour;
        if board.exposes(flaw, *rng.pick(&styles), board.solve(P::CAP).answer()) {
            return Some(climb_from(rng, board, tries, |board| broken_styles(board, flaw)));
        }
    }
    None
}

pub(super) fn broken_styles<P: Generate>(board: &P, flaw: P::Flaw) -> usize {
    let right = board.solve(P::CAP).answer();
    board.styles(flaw).filter(|&style| board.exposes(flaw, style, right)).count()
}

/// A board with a long answer, few shortest ways and many positions to lose oneself among: almost any
/// slip in the moves or the visited set changes its answer.
pub(super) fn fragile<P: Generate>(rng: &mut Rng, size: Size, tries: usize) -> Option<P> {
    // Past the cap every answer is -1, so length counts only up to a target within it.
    let longest = P::CAP.limit().map_or(usize::MAX, |limit| limit - rng.below(limit / 2).min(rng.below(limit / 2)));
    let per_move = rng.within(2..=8) as i64;
    climb(rng, size, tries, |board: &P| {
        let survey = survey(board, longest)?;
        Some(per_move * survey.length as i64 - 6 * i64::from(survey.ways.ilog2()) + survey.positions as i64 / 2)
    })
}

pub(super) struct Survey {
    length: usize,
    /// How many shortest sequences there are.
    ways: u64,
    /// How many positions are no further away than the goal.
    positions: usize,
}

impl Survey {
    pub fn is_as_fragile_as(&self, other: &Self) -> bool {
        self.ways.ilog2() <= other.ways.ilog2() && self.positions >= other.positions
    }
}

/// Counts shortest wins by breadth-first search; `None` if there is none within `longest`.
pub(super) fn survey<P: Puzzle>(board: &P, longest: usize) -> Option<Survey> {
    const UNSEEN: u16 = u16::MAX;
    let mut order = vec![UNSEEN; board.position_count()];
    let mut reached: Vec<(usize, u64)> = vec![(0, 1)];
    let mut queue = VecDeque::from([(board.start(), 0)]);
    order[board.position_index(board.start())] = 0;
    let (mut length, mut wins) = (longest, 0_u64);
    while let Some((position, nth)) = queue.pop_front() {
        let (depth, ways) = reached[nth];
        if depth >= length {
            break;
        }
        for next in P::Move::ALL.iter().filter_map(|&chosen| board.step(position, chosen).ok()) {
            match board.state(next) {
                State::Won => (length, wins) = (depth + 1, wins.saturating_add(ways)),
                State::Playing => {
                    let slot = &mut order[board.position_index(next)];
                    if *slot == UNSEEN {
                        *slot = reached.len() as u16;
                        queue.push_back((next, reached.len()));
                        reached.push((depth + 1, 0));
                    }
                    let (next_depth, next_ways) = &mut reached[usize::from(*slot)];
                    if *next_depth == depth + 1 {
                        *next_ways = next_ways.saturating_add(ways);
                    }
                }
                _ => {}
            }
        }
    }
    (wins > 0).then_some(Survey { length, ways: wins, positions: reached.len() })
}
