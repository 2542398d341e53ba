//! The seeded boards that are measured on.

use gridjudge::{BlockMove, Candies, Puzzle};
use gridjudge_hunt::cases::{Generate, Rng};

pub type Numbers = Vec<Vec<u8>>;

pub fn numbers(board: &BlockMove) -> Numbers {
    board.text().lines().skip(1).map(|line| line.bytes().step_by(2).map(|digit| digit - b'0').collect()).collect()
}

pub fn from_numbers(rows: &Numbers) -> BlockMove {
    BlockMove::from_rows(rows).unwrap()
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
    from_numbers(&(0..side).map(|row| (0..side).map(|col| u8::from(wall(row, col))).collect()).collect())
}

/// Winding corridors that run from top to bottom.
pub fn winding_upright(side: usize, width: usize) -> BlockMove {
    let rows = numbers(&winding(side, width));
    let mut turned: Numbers = (0..side).map(|col| rows.iter().map(|row| row[col]).collect()).collect();
    (turned[0][1], turned[1][1]) = (0, 0);
    from_numbers(&turned)
}

/// Corridors three wide with a wall cell every few columns on alternate sides, so that none is straight for long.
pub fn rough_maze(side: usize, seed: u64) -> BlockMove {
    let (mut rows, mut rng) = (numbers(&winding(side, 3)), Rng::new(seed, 0));
    for corridor in rows.chunks_exact_mut(4) {
        let mut col = 3;
        while col + 4 < side {
            corridor[2 * rng.below(2)][col] = 1;
            col += rng.within(2..=4);
        }
    }
    from_numbers(&rows)
}

/// A maze of corridors two wide, carved by a random depth-first walk.
pub fn carved_maze(side: usize, seed: u64) -> BlockMove {
    let (mut rows, mut rng, rooms) = (vec![vec![1; side]; side], Rng::new(seed, 0), (side + 1) / 3);
    let span = |one: usize, other: usize| {
        3 * one.min(other)..if one.max(other) + 1 == rooms { side } else { 3 * one.max(other) + 2 }
    };
    let mut walk = vec![(0_usize, 0_usize)];
    while let Some((row, col)) = walk.pop() {
        let beside = [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))];
        let uncarved: Vec<_> =
            beside.into_iter().filter(|&(row, col)| row.max(col) < rooms && rows[3 * row][3 * col] == 1).collect();
        if !uncarved.is_empty() {
            let next = *rng.pick(&uncarved);
            rows[span(row, next.0)].iter_mut().for_each(|line| line[span(col, next.1)].fill(0));
            walk.extend([(row, col), next]);
        }
    }
    from_numbers(&rows)
}

fn walled(side: usize, wall_percent: usize, count: usize, wall: impl Fn(&mut Numbers)) -> Vec<BlockMove> {
    let change = |board| {
        let mut rows = numbers(board);
        wall(&mut rows);
        from_numbers(&rows)
    };
    solvable(side, wall_percent, count).iter().map(change).collect()
}

pub fn goal_walled_in(side: usize, wall_percent: usize, count: usize) -> Vec<BlockMove> {
    walled(side, wall_percent, count, |rows| (rows[side - 1][side - 2], rows[side - 2][side - 1]) = (1, 1))
}

pub fn cut_in_half(side: usize, wall_percent: usize, count: usize) -> Vec<BlockMove> {
    walled(side, wall_percent, count, |rows| rows[side / 2].fill(1))
}

/// The goal's only door is at the end of a long way round, so a search must visit nearly everything first.
fn goal_behind_a_wall(side: usize, wall_percent: usize, count: usize) -> Vec<BlockMove> {
    walled(side, wall_percent, count, |rows| {
        for (row, line) in rows.iter_mut().enumerate() {
            line[side - 1] = 0;
            line[side - 2] = u8::from(row >= 2);
        }
        rows[..2].iter_mut().for_each(|line| line[side - 3] = 0);
        rows[2..side - 4].iter_mut().for_each(|line| line[side - 3] = 0);
        rows[..side - 4].iter_mut().for_each(|line| line[side - 4] = 1);
    })
}

/// A maze at the start sends the search down its slowest road, on which it then has to visit everything.
fn maze_then_open_ground(side: usize, count: usize) -> Vec<BlockMove> {
    let maze = numbers(&rough_maze(side, 0));
    walled(side, 10, count, |rows| {
        rows[..8].clone_from_slice(&maze[..8]);
        rows[8..10].iter_mut().for_each(|line| line[..4].fill(0));
    })
}

/// The kinds of board that cost a search most, `count` of each.
pub fn worst_cases(side: usize, count: usize) -> [Vec<BlockMove>; 6] {
    [
        maze_then_open_ground(side, count),
        goal_behind_a_wall(side, 10, count),
        goal_walled_in(side, 2, count),
        goal_walled_in(side, 10, count),
        (0..count as u64).map(|seed| rough_maze(side, seed)).collect(),
        vec![winding(side, 2); count],
    ]
}

pub fn candies(count: usize) -> Vec<Candies> {
    let mut rng = Rng::new(1, 0);
    (0..count).map(|_| Candies::random(&mut rng, (10, 10), 20).unwrap()).collect()
}
