//! Making and changing block-move boards.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use gridjudge_solver::block_move::{FREE, WALL, attempt};
use gridjudge_solver::{BlockMove, Engine, Grid, Puzzle};

use super::boards::Criterion;
use super::edits::{framed, with_cell, without};
use super::effort::Effort;
use super::suite::Start;
use super::{Generate, Rng, Size};

fn with_free_ends(mut grid: Grid) -> Grid {
    let cells = grid.cells_mut();
    for cell in [0, 1, cells.len() - 1] {
        cells[cell] = FREE;
    }
    grid
}

/// Frees the start and the goal, and checks the rest.
fn finish(grid: Grid) -> Option<BlockMove> {
    BlockMove::from_grid(with_free_ends(grid)).ok()
}

/// Walls that reach in from alternate sides, `pitch` lines apart, laid one after another until `laid`
/// cells are used. More wall never shortens the way.
fn serpentine((rows, cols): Size, upright: bool, pitch: usize, laid: usize) -> Option<BlockMove> {
    let (lines, span) = if upright { (cols, rows) } else { (rows, cols) };
    // An upright wall in column 1 would stand on the robot.
    let first = (pitch - 1).max(1 + usize::from(upright));
    let wall = span.saturating_sub(2);
    finish(Grid::from_fn(rows, cols, |row, col| {
        let (line, along) = if upright { (col, row) } else { (row, col) };
        if line < first || line + 1 >= lines || !(line - first).is_multiple_of(pitch) {
            return FREE;
        }
        let nth = (line - first) / pitch;
        let from_side = if nth.is_multiple_of(2) { along } else { span - 1 - along };
        if from_side < wall.min(laid.saturating_sub(nth * wall)) { WALL } else { FREE }
    }))
}

/// The widest serpentine that reaches `length`, with no more wall than it needs; or else the longest.
fn serpentine_needing(effort: &mut Effort<'_>, size: Size, length: usize) -> Option<BlockMove> {
    let upright = effort.rng.percent(50);
    let cells = size.0 * size.1;
    let mut reaches = |pitch, laid| {
        serpentine(size, upright, pitch, laid)
            .and_then(|board| board.measure(effort))
            .is_some_and(|found| found >= length)
    };
    let pitch = [9, 6, 4, 3].into_iter().find(|&pitch| reaches(pitch, cells)).unwrap_or(2);
    let (mut low, mut high) = (0, cells / pitch);
    while low < high {
        let middle = low.midpoint(high);
        if reaches(pitch, middle) { high = middle } else { low = middle + 1 }
    }
    serpentine(size, upright, pitch, low)
}

/// Flips random cells, in batches that grow while the shortest win stays within `lengths` or nears it.
fn erode(effort: &mut Effort<'_>, mut board: BlockMove, lengths: &RangeInclusive<usize>) -> Option<BlockMove> {
    let cells = board.grid().cells().len();
    let rounds = (4_000_000 / cells).min(cells / 4).min(150);
    let mut length = board.measure(effort)?;
    let mut batch = 1;
    for _ in 0..rounds {
        let mut grid = board.grid().clone();
        for _ in 0..batch {
            flip(&mut grid, effort.rng.below(cells));
        }
        let allowed = length.min(*lengths.start())..=length.max(*lengths.end());
        match finish(grid).and_then(|changed| Some((changed.measure(effort)?, changed))) {
            Some((new_length, changed)) if allowed.contains(&new_length) => {
                (board, length, batch) = (changed, new_length, (batch * 2).min(1 + cells / 50));
            }
            _ => batch = batch.div_ceil(2),
        }
    }
    Some(board)
}

fn flip(grid: &mut Grid, cell: usize) {
    let symbol = &mut grid.cells_mut()[cell];
    *symbol = if *symbol == WALL { FREE } else { WALL };
}

/// Solid rock, but for the cells that a wandering robot has touched.
fn tunnel(rng: &mut Rng) -> Option<BlockMove> {
    use gridjudge_solver::{Move, RobotMove, State};

    let side = rng.within(5..=10);
    let open = BlockMove::random(rng, (side, side), 12)?;
    let mut grid = Grid::from_fn(side, side, |_, _| WALL);
    let mut robot = open.start();
    for _ in 0..12 * side {
        let chosen = *rng.pick(RobotMove::ALL);
        let (Ok(next), Ok(tried)) = (open.step(robot, chosen), attempt(&open, robot, chosen)) else { continue };
        if [next.a, next.b].iter().all(|&cell| grid.cells()[grid.index(cell)] == FREE) {
            continue;
        }
        for cell in [next.a, next.b].into_iter().chain(tried.swept) {
            let index = grid.index(cell);
            grid.cells_mut()[index] = FREE;
        }
        robot = next;
    }
    (open.state(robot) == State::Won).then(|| finish(grid))?
}

impl Generate for BlockMove {
    const MIN_SIZE: Size = (1, 2);
    const CELLS_PER_STEP: usize = 8;
    const SUITE: &'static str = include_str!("suite/block-move.txt");
    const LANDMARKS: &'static [(&'static str, Size, RangeInclusive<usize>)] = &[
        ("smallest", (5, 5), 7..=7),
        ("smallest-long", (5, 5), 13..=usize::MAX),
        ("long", (7, 7), 26..=usize::MAX),
        ("long", (10, 10), 50..=usize::MAX),
        ("above-127", (18, 18), 130..=255),
        ("above-255", (26, 26), 256..=usize::MAX),
        ("above-255", (30, 30), 300..=usize::MAX),
        ("above-255", (40, 40), 520..=usize::MAX),
        ("large", (64, 64), 0..=usize::MAX),
        ("largest", (100, 100), 0..=usize::MAX),
        ("largest-long", (100, 100), 4500..=usize::MAX),
    ];
    const GROUPS: &'static [(&'static str, Criterion)] = &[
        ("large-boards", Criterion::SideFrom(15)),
        ("detours", Criterion::Exposes(&["only-right-and-down"])),
        ("corners", Criterion::Exposes(&["corner-not-checked", "one-corner-not-checked"])),
        ("basics", Criterion::Any),
    ];

    fn starts() -> &'static OnceLock<Vec<Start<Self>>> {
        static STARTS: OnceLock<Vec<Start<BlockMove>>> = OnceLock::new();
        &STARTS
    }

    fn random(rng: &mut Rng, (rows, cols): Size, wall_percent: usize) -> Option<Self> {
        finish(Grid::from_fn(rows, cols, |_, _| if rng.percent(wall_percent) { WALL } else { FREE }))
    }

    fn mutate(grid: &mut Grid, rng: &mut Rng) {
        let (cells, cols) = (grid.cells().len(), grid.cols());
        let cell = rng.below(cells);
        flip(grid, cell);
        // The robot is two cells wide, so opening or moving a passage often takes two changes.
        if rng.percent(40) {
            flip(grid, (cell + rng.pick(&[1, cols - 1, cols, cols + 1])) % cells);
        }
    }

    /// Random walls give lengths near the direct one and little more, so longer ones start from a serpentine.
    /// Small boards take either road, since annealing can wind them too.
    fn draft(effort: &mut Effort<'_>, size: Size, lengths: &RangeInclusive<usize>) -> Option<Self> {
        let direct = (size.0 + size.1).saturating_sub(3);
        // On the smallest boards they seldom give any detour at all.
        let likely_detour = if size.0 * size.1 <= 36 { 0 } else { direct.min(30) / 2 };
        let near_direct = *lengths.start() <= direct + likely_detour;
        if near_direct || size.0 * size.1 <= 100 && effort.rng.percent(50) {
            // Narrow boards are blocked by walls that wide ones shrug off.
            let densest = (3 * size.0.min(size.1)).min(26);
            // With hardly any detour allowed, or so few walls, a board may have to be almost bare.
            let tight = *lengths.end() < direct + direct / 8;
            let wall_percent = effort.rng.within(if tight || densest < 20 { 0 } else { densest / 2 }..=densest);
            return Self::random(&mut effort.rng, size, wall_percent);
        }
        // Some slack above the least length leaves room for holes in the walls.
        let slack = (lengths.end() - lengths.start()).min(lengths.start() / 4);
        let length = lengths.start().saturating_add(effort.rng.within(slack / 2..=slack));
        let maze = serpentine_needing(effort, size, length)?;
        erode(effort, maze, lengths)
    }

    fn random_size(rng: &mut Rng, max_side: usize) -> Size {
        let side = rng.within(*Self::ORIGINAL_SIDES.start()..=max_side);
        (side, side)
    }

    fn unusual(rng: &mut Rng) -> Option<Self> {
        match rng.below(4) {
            0 => {
                let (size, wall_percent) = (Self::random_size(rng, 12), rng.below(8));
                Self::random(rng, size, wall_percent)
            }
            1 => {
                let size = Self::random_size(rng, 24);
                serpentine(size, rng.percent(50), rng.within(2..=4), usize::MAX)
            }
            _ => (0..400).find_map(|_| tunnel(rng)),
        }
    }

    fn randomly_framed(&self, rng: &mut Rng) -> Option<Self> {
        let added = rng.below(4);
        Self::from_grid(framed(self.grid(), (0, 0), (added, added))).ok()
    }

    fn reductions(&self) -> impl Iterator<Item = Grid> {
        let grid = self.grid();
        let side = grid.rows();
        let spare = side.saturating_sub(*Self::ORIGINAL_SIDES.start());
        // A band of rows goes with a band of columns, to keep the board square.
        let widths = std::iter::successors(Some(spare), |width| Some(width / 2)).take_while(|&width| width > 0);
        let bands = widths.flat_map(move |width| {
            let starts = (0..=side - width).rev().step_by(width.max(side / 12));
            starts.clone().flat_map(move |row| starts.clone().map(move |col| (row..row + width, col..col + width)))
        });
        let smaller = bands.map(|(rows, cols)| without(grid, rows, cols));
        let walls = (0..side * side).map(move |cell| (cell / side, cell % side));
        let fewer_walls = walls.filter(|&(row, col)| grid.at(row, col) == WALL).map(|cell| with_cell(grid, cell, FREE));
        smaller.chain(fewer_walls).map(with_free_ends)
    }
}
