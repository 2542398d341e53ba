//! Making and changing two-candies boards. All have a closed border.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use gridjudge_solver::candies::{BLUE, EXIT, FREE, RED, WALL};
use gridjudge_solver::{Candies, Engine, Grid, Symmetry};

use super::boards::Criterion;
use super::edits::{framed, with_cell, without};
use super::effort::Effort;
use super::suite::Start;
use super::{Generate, Rng, Size};

const PIECES: [u8; 3] = [RED, BLUE, EXIT];

fn inner_cell(grid: &Grid, rng: &mut Rng) -> usize {
    rng.within(1..=grid.rows() - 2) * grid.cols() + rng.within(1..=grid.cols() - 2)
}

/// One winding corridor from red to the exit, with blue on it or sealed off. A search has at most one
/// new position at each depth there, which is when a slip at the cap shows.
fn corridor(rng: &mut Rng) -> Option<Candies> {
    let (rows, cols) = (rng.within(8..=10), rng.within(8..=10));
    let mut grid = Grid::from_fn(rows, cols, |_, _| WALL);
    let strides = [1, cols as isize, -1, -(cols as isize)];
    let around = |cell: usize| strides.map(|stride| cell.wrapping_add_signed(stride));
    let open_sides = |grid: &Grid, cell| around(cell).iter().filter(|&&side| grid.cells()[side] != WALL).count();
    let is_inner = |cell: usize| (1..rows - 1).contains(&(cell / cols)) && (1..cols - 1).contains(&(cell % cols));

    let mut path = vec![inner_cell(&grid, rng)];
    let (mut here, mut heading) = (path[0], rng.below(4));
    grid.cells_mut()[here] = RED;
    for _ in 0..rng.within(9..=12) {
        let can_enter = |grid: &Grid, cell| is_inner(cell) && grid.cells()[cell] == WALL && open_sides(grid, cell) == 1;
        let turns = if rng.percent(50) { [1, 3] } else { [3, 1] };
        heading = turns.map(|turn| (heading + turn) % 4).into_iter().find(|&to| can_enter(&grid, around(here)[to]))?;
        for _ in 0..rng.within(1..=3) {
            if can_enter(&grid, around(here)[heading]) {
                here = around(here)[heading];
                grid.cells_mut()[here] = FREE;
                path.push(here);
            }
        }
    }
    grid.cells_mut()[here] = EXIT;
    let sealed: Vec<usize> = (0..rows * cols).filter(|&cell| is_inner(cell) && open_sides(&grid, cell) == 0).collect();
    let blue = if sealed.is_empty() || rng.percent(25) { *rng.pick(&path) } else { *rng.pick(&sealed) };
    grid.cells_mut()[blue] = BLUE;
    Candies::from_grid(grid).ok()
}

/// Steps of one cell to the right and down, about as many as the cap. Where blue lies past the exit, a tilt to the left
/// drops it. A search with no visited set then has fewer ways back, which is when its slip at the cap shows.
fn staircase(rng: &mut Rng) -> Option<Candies> {
    let tilts = rng.within(10..=12);
    let (rows, cols) = (tilts / 2 + 3, tilts.div_ceil(2) + 4);
    let mut grid = Grid::from_fn(rows, cols, |_, _| WALL);
    let mut here = cols + 1;
    grid.cells_mut()[here] = RED;
    for tilts_left in (1..=tilts).rev() {
        here += if tilts_left % 2 == 1 { 1 } else { cols };
        grid.cells_mut()[here] = FREE;
    }
    grid.cells_mut()[here] = EXIT;
    grid.cells_mut()[if rng.percent(75) { here + 1 } else { 2 * cols - 2 }] = BLUE;
    Candies::from_grid(grid).ok()
}

/// An open board with the three pieces in one row, in any order.
fn in_one_line(rng: &mut Rng) -> Option<Candies> {
    let (rows, cols) = (rng.within(3..=6), rng.within(5..=10));
    let mut grid = walled(rng, (rows, cols), 8);
    let row = rng.within(1..=rows - 2);
    for piece in PIECES {
        grid.cells_mut()[row * cols + rng.within(1..=cols - 2)] = piece;
    }
    Candies::from_grid(grid).ok()
}

fn walled(rng: &mut Rng, (rows, cols): Size, wall_percent: usize) -> Grid {
    let is_inner = |row, col| (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col);
    Grid::from_fn(rows, cols, |row, col| if is_inner(row, col) && !rng.percent(wall_percent) { FREE } else { WALL })
}

impl Generate for Candies {
    const MIN_SIZE: Size = (3, 3);
    const CELLS_PER_STEP: usize = 2;
    const SUITE: &'static str = include_str!("suite/candies.txt");
    const LANDMARKS: &'static [(&'static str, Size, RangeInclusive<usize>)] = &[
        ("smallest", (3, 5), 1..=1),
        ("smallest", (5, 3), 1..=1),
        ("smallest", (4, 4), 1..=1),
        ("small", (4, 5), 2..=3),
        ("narrow", (4, 10), 4..=10),
        ("narrow", (10, 4), 4..=10),
        ("needs-9", (7, 7), 9..=9),
        ("needs-10", (6, 7), 10..=10),
        ("needs-11", (7, 6), 11..=11),
        ("needs-10", (10, 10), 10..=10),
        ("needs-11", (10, 10), 11..=11),
        ("needs-12", (8, 8), 12..=12),
        ("long", (10, 10), 30..=usize::MAX),
    ];
    const GROUPS: &'static [(&'static str, Criterion)] = &[
        ("long-ways", Criterion::ShortestFrom(10)),
        ("blue-falls", Criterion::Exposes(&["red-blocks-exit", "wins-although-blue-falls", "blue-falls-unnoticed"])),
        ("candies-meet", Criterion::Exposes(&["candies-overlap", "wrong-candy-backs-off", "fixed-candy-order"])),
        ("basics", Criterion::Any),
    ];

    fn starts() -> &'static OnceLock<Vec<Start<Self>>> {
        static STARTS: OnceLock<Vec<Start<Candies>>> = OnceLock::new();
        &STARTS
    }

    fn random(rng: &mut Rng, size: Size, wall_percent: usize) -> Option<Self> {
        if (size.0 - 2) * (size.1 - 2) < PIECES.len() {
            return None;
        }
        let mut grid = walled(rng, size, wall_percent);
        for piece in PIECES {
            let mut cells = std::iter::repeat_with(|| inner_cell(&grid, rng));
            let cell = cells.find(|&cell| !PIECES.contains(&grid.cells()[cell]))?;
            grid.cells_mut()[cell] = piece;
        }
        Self::from_grid(grid).ok()
    }

    fn mutate(grid: &mut Grid, rng: &mut Rng) {
        let (cell, other) = (inner_cell(grid, rng), inner_cell(grid, rng));
        let cells = grid.cells_mut();
        if rng.percent(20) {
            let piece = rng.pick(&PIECES);
            let from = cells.iter().position(|symbol| symbol == piece).unwrap_or(cell);
            cells.swap(from, cell);
        } else if PIECES.contains(&cells[cell]) || rng.percent(20) && cells[cell] != cells[other] {
            cells.swap(cell, other);
        } else {
            cells[cell] = if cells[cell] == WALL { FREE } else { WALL };
        }
    }

    fn draft(effort: &mut Effort<'_>, size: Size, lengths: &RangeInclusive<usize>) -> Option<Self> {
        // Most random boards fall in a tilt or two, so the longest fit of a few is the better puzzle.
        const TRIES: usize = 8;
        let mut drafts = Vec::new();
        for _ in 0..TRIES {
            let wall_percent = effort.rng.within(15..=30);
            let board = Self::random(&mut effort.rng, size, wall_percent)?;
            drafts.extend(board.measure(effort).map(|length| (length, board)));
        }
        drafts.into_iter().max_by_key(|&(length, _)| (length <= *lengths.end(), length)).map(|(_, board)| board)
    }

    fn random_size(rng: &mut Rng, max_side: usize) -> Size {
        let sides = || 4..=max_side.min(*Self::ORIGINAL_SIDES.end());
        let mut side = || rng.within(sides()).max(rng.within(sides()));
        (side(), side())
    }

    fn unusual(rng: &mut Rng) -> Option<Self> {
        let shape = match rng.below(10) {
            0 => staircase,
            1..=5 => corridor,
            _ => in_one_line,
        };
        (0..200).find_map(|_| shape(rng))
    }

    fn turned(&self, symmetry: Symmetry) -> Option<Self> {
        Self::from_grid(symmetry.of_grid(self.grid())).ok()
    }

    fn random_symmetry(self, rng: &mut Rng) -> Self {
        let [transposes, flips_rows, flips_cols] = [(); 3].map(|()| rng.percent(50));
        self.turned(Symmetry { transposes, flips_rows, flips_cols }).unwrap_or(self)
    }

    fn randomly_framed(&self, rng: &mut Rng) -> Option<Self> {
        let [above, left, below, right] = [(); 4].map(|()| rng.below(2));
        Self::from_grid(framed(self.grid(), (above, left), (below, right))).ok()
    }

    fn squared(&self) -> Option<Self> {
        let (grid, side) = (self.grid(), self.grid().rows().max(self.grid().cols()));
        let padded = |row, col| if row < grid.rows() && col < grid.cols() { grid.at(row, col) } else { WALL };
        Self::from_grid(Grid::from_fn(side, side, padded)).ok().filter(|square| square != self)
    }

    fn reductions(&self) -> impl Iterator<Item = Grid> {
        let grid = self.grid();
        let (rows, cols) = (1..grid.rows() - 1, 1..grid.cols() - 1);
        let fewer_rows = rows.clone().map(|row| without(grid, row..row + 1, 0..0));
        let fewer_cols = cols.clone().map(|col| without(grid, 0..0, col..col + 1));
        let cells = rows.flat_map(move |row| cols.clone().map(move |col| (row, col)));
        let fewer_of_both = cells.clone().map(|(row, col)| without(grid, row..row + 1, col..col + 1));
        let fewer_walls = cells.filter(|&(row, col)| grid.at(row, col) == WALL).map(|cell| with_cell(grid, cell, FREE));
        fewer_rows.chain(fewer_cols).chain(fewer_of_both).chain(fewer_walls)
    }
}
