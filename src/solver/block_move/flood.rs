//! Proves a board unsolvable without searching it, by flooding 64 positions at a time.

use super::{BlockMove, Cell, FREE, Puzzle, Robot};

/// Nearly all random boards settle within this. One that does not is left to the search.
const MAX_SWEEPS: usize = 16;

/// Whether the goal is certainly out of reach. Each set has a bit for a cell, and an empty row above and below.
pub(super) fn is_cut_off(board: &BlockMove, from: Robot) -> bool {
    let (rows, words) = (board.grid.rows(), board.grid.cols().div_ceil(64));
    let mut free = vec![0; words];
    free.extend(board.grid.lines().flat_map(|line| line.chunks(64).map(free_bits)));
    free.resize((rows + 2) * words, 0);
    // A cell's bit says that it is free together with its left neighbour; then with the two above them too.
    let left_of = |word: usize| free[word] << 1 | if word.is_multiple_of(words) { 0 } else { free[word - 1] >> 63 };
    let pairs: Vec<u64> = (0..free.len()).map(|word| free[word] & left_of(word)).collect();
    let squares: Vec<u64> = (0..free.len()).map(|word| pairs[word] & pairs[word.saturating_sub(words)]).collect();

    // The cells that a horizontal robot can cover, and those that can be a vertical robot's B.
    let (mut lying, mut standing) = (vec![0_u64; free.len()], vec![0_u64; free.len()]);
    let place = |cell: Cell| ((usize::from(cell.row) + 1) * words + usize::from(cell.col) / 64, cell.col % 64);
    let ((start, start_bit), (goal, goal_bit)) = (place(from.b), place(board.goal()));
    (if from.is_vertical() { &mut standing } else { &mut lying })[start] = 1 << start_bit;

    for sweep in 0..MAX_SWEEPS {
        let before = (lying.clone(), standing.clone());
        for nth in 0..rows {
            let first = words * if sweep % 2 == 0 { nth + 1 } else { rows - nth };
            let row = first..first + words;
            for word in row.clone() {
                let (above, below) = (word - words, word + words);
                standing[word] |= free[word] & free[above] & (standing[above] | standing[below])
                    | squares[word] & (lying[word] | lying[above]);
            }
            spread(&mut standing[row.clone()], &squares[row.clone()]);
            for word in row.clone() {
                lying[word] |= squares[word] & standing[word] | squares[word + words] & standing[word + words];
            }
            spread(&mut lying[row.clone()], &pairs[row]);
        }
        if (lying[goal] | standing[goal]) >> goal_bit & 1 == 1 {
            return false;
        }
        if before.0 == lying && before.1 == standing {
            return true;
        }
    }
    false
}

fn free_bits(cells: &[u8]) -> u64 {
    cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == FREE))
}

/// Spreads bits both ways along a row, where a bit of `links` joins its column to the one on the left.
fn spread(row: &mut [u64], links: &[u64]) {
    let mut carry = 0;
    for (bits, &links) in row.iter_mut().zip(links) {
        // Adding a bit at the foot of a run of ones flips the rest of that run.
        let entries = (*bits << 1 | carry) & links;
        *bits |= entries | links & !links.wrapping_add(entries);
        carry = *bits >> 63;
    }
    carry = 0;
    for (bits, &links) in row.iter_mut().zip(links).rev() {
        *bits |= carry << 63;
        let mut reach = links >> 1;
        for distance in [1, 2, 4, 8, 16, 32] {
            *bits |= *bits >> distance & reach;
            reach &= reach >> distance;
        }
        carry = *bits & links & 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::{Boards, Rng};
    use crate::solver::Stop;

    #[test]
    fn it_is_never_wrong_and_seldom_gives_up_on_rows_of_one_word_and_of_several() {
        let mut rng = Rng::new(5, 0);
        let (mut unsolvable, mut proved) = (0, 0);
        for _ in 0..3000 {
            let (size, wall_percent) = ((rng.within(1..=9), rng.within(2..=200)), rng.within(0..=22));
            let board = BlockMove::random(&mut rng, size, wall_percent).unwrap();
            let distance = board.distances(&[board.start()], &Stop::default()).unwrap()[0];
            let cut_off = is_cut_off(&board, board.start());
            assert!(!cut_off || distance.is_none(), "{}", board.text());
            unsolvable += usize::from(distance.is_none());
            proved += usize::from(cut_off);
        }
        assert!((500..2500).contains(&unsolvable) && proved * 100 >= unsolvable * 98, "{proved} of {unsolvable}");
    }
}
