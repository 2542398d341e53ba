//! The A* search on 64 positions at a time, for boards that are open enough to have a wide front.
//!
//! A move with no detour leads only right or down, so one pass from the top finds every position of one
//! total detour. Two positions a move apart differ by at most two in that total, so it is kept modulo three.

use super::RobotMove::{self, AClockwise, ACounterClockwise, BClockwise, BCounterClockwise, Down, Left, Right, Up};
use super::{BlockMove, Cell, FREE, Puzzle, Robot};
use crate::solver::Search;

/// So many passes over the whole board cost about a quarter of a search that visits every position.
const MAX_PASSES: usize = 48;
/// Empty rows above the board and below it, so that a pass may look two rows away.
const MARGIN: usize = 2;

/// Bits for 64 places of cell B in a row: of a lying robot, and of a standing one.
type Word = [u64; 2];
const LYING: usize = 0;
const STANDING: usize = 1;

/// The bit of cell B, and [`LYING`] or [`STANDING`].
type Place = (usize, usize);
/// The first and the last of some words.
type Span = (usize, usize);

/// Nothing means that the way winds too much, and is left to another search.
pub(super) fn shortest(board: &BlockMove, from: Robot) -> Option<Search<RobotMove>> {
    let mut sweep = Sweep::new(board);
    let (start, goal) = ((sweep.bit(from.b), usize::from(from.is_vertical())), sweep.bit(board.goal()));
    sweep.reached[0][start.0 / 64][start.1] = 1 << (start.0 % 64);
    let mut recent = [Some((start.0 / 64, start.0 / 64)), None];
    let mut detour = 0;
    while let Some(around) = recent.into_iter().flatten().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
        if sweep.words_visited > MAX_PASSES * sweep.unseen.len() {
            return None;
        }
        recent = [sweep.pass(detour, around), recent[0]];
        if let Some(end) = [(goal, LYING), (goal, STANDING)].into_iter().find(|&end| sweep.has(end, detour)) {
            return Some(Search { moves: Some(sweep.path(start, end, detour)), states: sweep.states() });
        }
        detour += 1;
    }
    Some(Search { moves: None, states: sweep.states() })
}

struct Sweep {
    row_words: usize,
    /// The bottom-right cells of free 2x2 squares, in which the robot turns and slides sideways.
    squares: Vec<u64>,
    unseen: Vec<Word>,
    /// By total detour, modulo three.
    reached: [Vec<Word>; 3],
    words_visited: usize,
}

impl Sweep {
    fn new(board: &BlockMove) -> Self {
        let row_words = board.grid.cols().div_ceil(64);
        let words = (board.grid.rows() + 2 * MARGIN) * row_words;
        let (mut squares, mut unseen) = (vec![0; words], vec![[0; 2]; words]);
        let (mut word, mut row_above) = (MARGIN * row_words, vec![0; row_words]);
        for line in board.grid.lines() {
            let mut before = 0;
            for (free, above) in line.chunks(64).map(free_bits).zip(&mut row_above) {
                unseen[word] = [free & rightwards(before, free), free & *above];
                squares[word] = unseen[word][LYING] & unseen[word - row_words][LYING];
                (before, *above, word) = (free, free, word + 1);
            }
        }
        Self { row_words, squares, unseen, reached: [(); 3].map(|()| vec![[0; 2]; words]), words_visited: 0 }
    }

    fn bit(&self, cell: Cell) -> usize {
        (usize::from(cell.row) + MARGIN) * self.row_words * 64 + usize::from(cell.col)
    }

    fn has(&self, (bit, stance): Place, detour: usize) -> bool {
        self.reached[detour % 3][bit / 64][stance] >> (bit % 64) & 1 == 1
    }

    fn states(&self) -> usize {
        self.reached.iter().flat_map(|set| set.as_flattened()).map(|bits| bits.count_ones() as usize).sum()
    }

    /// Finds the positions of this detour, and says where they are. Those of the two before it are `around`.
    ///
    /// A square's top and left sides lead to each other for a detour of one, as do its bottom and right.
    /// The first two lead to the second two for none, and the way back costs two.
    fn pass(&mut self, detour: usize, around: Span) -> Option<Span> {
        let (row, squares, unseen) = (self.row_words, self.squares.as_slice(), self.unseen.as_mut_slice());
        let classes = [detour % 3, (detour + 2) % 3, (detour + 1) % 3];
        let [now, one_less, two_less] = self.reached.get_disjoint_mut(classes).expect("the three classes differ");
        let (mut first, mut last, mut before) = (usize::MAX, 0, [0; 2]);
        for word in (around.0 - row - 1).max(MARGIN * row)..squares.len() - MARGIN * row {
            if word > last.max(around.1) + row + 1 {
                break;
            }
            let (above, below, square, open) = (word - row, word + row, squares[word], unseen[word]);
            let turning_back = |word: usize| two_less[word][LYING] | two_less[word][STANDING];
            let to_left_side = |word: usize| squares[word] & (one_less[word - row][LYING] | turning_back(word));
            let to_top_side = squares[below]
                & (rightwards(one_less[below - 1][STANDING], one_less[below][STANDING]) | turning_back(below));

            let standing = now[word][STANDING]
                | now[above][STANDING]
                | two_less[below][STANDING]
                | square & (now[above][LYING] | one_less[word][LYING])
                | leftwards(to_left_side(word), to_left_side(word + 1));
            let standing = slide_right(before[STANDING], standing & open[STANDING], square & open[STANDING]);

            let lying = now[word][LYING]
                | leftwards(two_less[word][LYING], two_less[word + 1][LYING])
                | square & (now[above][LYING] | rightwards(before[STANDING], standing) | one_less[word][STANDING])
                | to_top_side;
            let lying = slide_right(before[LYING], lying & open[LYING], open[LYING]);

            before = [lying, standing];
            now[word] = [now[word][LYING] | lying, now[word][STANDING] | standing];
            unseen[word] = [open[LYING] & !lying, open[STANDING] & !standing];
            if lying | standing != 0 {
                (first, last) = (first.min(word), word);
            }
            self.words_visited += 1;
        }
        (first <= last).then_some((first, last))
    }

    fn path(&self, start: Place, mut place: Place, mut detour: usize) -> Vec<RobotMove> {
        let row = 64 * self.row_words;
        let is_square = |bit: usize| self.squares[bit / 64] >> (bit % 64) & 1 == 1;
        let mut moves = Vec::with_capacity(256);
        while place != start {
            let (bit, stance) = place;
            let ((along, across), turned) = ([(1, row), (row, 1)][stance], 1 - stance);
            let (behind, ahead) = (is_square(bit), is_square(bit + across));
            // Whether there is room, from where, for what detour, and by which move for each stance.
            let arrivals = [
                (true, (bit - along, stance), 0, [Right, Down]),
                (behind, (bit - across, stance), 0, [Down, Right]),
                (behind, (bit - along, turned), 0, [BClockwise, BCounterClockwise]),
                (behind, (bit, turned), 1, [BCounterClockwise, BClockwise]),
                (ahead, (bit + across - along, turned), 1, [ACounterClockwise, AClockwise]),
                (true, (bit + along, stance), 2, [Left, Up]),
                (ahead, (bit + across, stance), 2, [Up, Left]),
                (ahead, (bit + across, turned), 2, [AClockwise, ACounterClockwise]),
            ];
            let &(_, from, extra, chosen) = (arrivals.iter())
                .find(|&&(has_room, from, extra, _)| has_room && extra <= detour && self.has(from, detour - extra))
                .expect("a reached position has one before it");
            moves.push(chosen[stance]);
            (place, detour) = (from, detour - extra);
        }
        moves.reverse();
        moves
    }
}

/// The bits moved one column right, with what comes in from the word before.
fn rightwards(before: u64, bits: u64) -> u64 {
    bits << 1 | before >> 63
}

fn leftwards(bits: u64, after: u64) -> u64 {
    bits >> 1 | after << 63
}

/// Adds every column that the bits can slide right to, entering only those in `through`.
fn slide_right(before: u64, bits: u64, through: u64) -> u64 {
    // Adding a bit at the foot of a run of ones flips the rest of that run.
    let entered = rightwards(before, bits) & through;
    bits | entered | through & !through.wrapping_add(entered)
}

fn free_bits(cells: &[u8]) -> u64 {
    // `0` and `1` differ in their lowest bit, and the product gathers eight of those in its top byte.
    let gather = |eight| (!u64::from_le_bytes(eight) & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let (eights, rest) = cells.as_chunks();
    let rest = rest.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == FREE));
    eights.iter().rfold(rest, |bits, &eight| bits << 8 | gather(eight))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::{Boards, Rng};
    use crate::solver::{Move, State, Stop};

    /// Some position that a few hundred random moves lead to.
    fn wander(board: &BlockMove, rng: &mut Rng) -> Robot {
        (0..rng.below(400)).fold(board.start(), |robot, _| {
            let next = board.step(robot, *rng.pick(RobotMove::ALL)).ok();
            next.filter(|&next| board.state(next) == State::Playing).unwrap_or(robot)
        })
    }

    #[test]
    fn it_finds_a_shortest_way_from_anywhere_and_seldom_gives_up_on_rows_of_one_word_and_of_several() {
        let mut rng = Rng::new(5, 0);
        let (mut solved, mut unsolvable, mut given_up) = (0, 0, 0);
        for _ in 0..6000 {
            let at_a_word_edge = 64 * rng.within(1..=3) + rng.below(3) - 1;
            let cols = if rng.percent(40) { at_a_word_edge } else { rng.within(2..=200) };
            let (rows, wall_percent) = (rng.within(1..=40), rng.within(0..=28));
            let board = BlockMove::random(&mut rng, (rows, cols), wall_percent).unwrap();
            let from = wander(&board, &mut rng);
            let Some(Search { moves, .. }) = shortest(&board, from) else {
                given_up += 1;
                continue;
            };
            let distance = board.distances(&[from], &Stop::default()).unwrap()[0];
            assert_eq!(moves.as_ref().map(Vec::len), distance, "from {from:?} on {}", board.text());
            let Some(moves) = moves else {
                unsolvable += 1;
                continue;
            };
            let end = moves.into_iter().try_fold(from, |robot, chosen| board.step(robot, chosen)).unwrap();
            assert_eq!(board.state(end), State::Won);
            solved += 1;
        }
        assert!(solved > 2000 && unsolvable > 1000 && given_up < 120, "{solved}, {unsolvable}, {given_up}");
    }
}
