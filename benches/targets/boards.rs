//! The seeded boards that are measured on.

use gridjudge::cases::{Boards, Rng};
use gridjudge::{BlockMove, Candies, Puzzle};

pub type Numbers = Vec<Vec<u8>>;

pub fn numbers(board: &BlockMove) -> Numbers {
    board.text().lines().skip(1).map(|line| line.bytes().step_by(2).map(|digit| digit - b'0').collect()).collect()
}

pub fn from_numbers(rows: &Numbers) -> BlockMove {
    BlockMove::parse(&format!("{rows:?}")).unwrap()
}

pub fn solvable(side: usize, wall_percent: usize, count: usize) -> Vec<BlockMove> {
    let mut rng = Rng::new(1, wall_percent);
    let boards = std::iter::repeat_with(|| BlockMove::random(&mut rng, (side, side), wall_percent).unwrap());
    boards.filter(|board| board.shortest().is_some()).take(count).collect()
}

/// Corridors `width` cells wide that run from side to side.
pub fn winding(side: usize, width: usize) -> BlockMove {
    let wall = |row: usize, col: usize| {
        let from_gap = if (row / (width + 1)).is_multiple_of(2) { side - 1 - col } else { col };
        row % (width + 1) == width && row + 1 < side && from_gap >= 2
    };
    from_numbers(&(0..side).map(|row| (0..side).map(|col| wall(row, col).into()).collect()).collect())
}

/// The goal is walled in, so a search must visit everything else.
pub fn unsolvable(side: usize, wall_percent: usize) -> BlockMove {
    let mut rows = numbers(&solvable(side, wall_percent, 1)[0]);
    (rows[side - 1][side - 2], rows[side - 2][side - 1]) = (1, 1);
    from_numbers(&rows)
}

/// The kinds of board that make a search visit every position.
pub fn worst_cases(side: usize) -> [BlockMove; 4] {
    [unsolvable(side, 0), unsolvable(side, 10), winding(side, 1), winding(side, 2)]
}

pub fn candies(count: usize) -> Vec<Candies> {
    let mut rng = Rng::new(1, 0);
    (0..count).map(|_| Candies::random(&mut rng, (10, 10), 20).unwrap()).collect()
}
