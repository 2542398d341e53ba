//! Boards of a given size and difficulty: a draft, then simulated annealing on its shortest win.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Boards, MAX_SEED, Rng, Size};
use crate::solver::{Cap, Grid, Stop, Stopped, counted};

/// The most boards in one call.
pub const MAX_COUNT: usize = 100;
/// The most cells in one call, which keeps a reply near 4 MB.
pub const MAX_CELLS: usize = 1_000_000;
const DEFAULT_SIDE: usize = 10;

/// The effort of one call, in steps: counted, not timed, so that a seed gives the same boards everywhere.
/// Spending all of it takes under two seconds, well inside the default deadline.
const STEP_BUDGET: usize = 90_000_000;
/// Copying and preparing the smallest board costs about as much as expanding this many positions.
const STEPS_PER_TRY: usize = 25;

/// A walk is given up after so many tries a cell without a new best.
const PATIENCE_PER_CELL: usize = 40;
/// The chance of accepting a change that loses one move of ground.
const FORGIVEN_PERCENT: usize = 20;

/// What is asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Order {
    pub seed: u64,
    pub count: Option<usize>,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub min_shortest: Option<usize>,
    pub max_shortest: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
pub enum GenerateError {
    #[error("`{field}` {rule}")]
    Invalid { field: &'static str, rule: String },
    #[error("{0}")]
    NotGenerated(String),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Order {
    fn checked<P: Boards>(self) -> Result<(usize, Size, RangeInclusive<usize>), GenerateError> {
        let invalid = |field, rule| Err(GenerateError::Invalid { field, rule });
        let count = self.count.unwrap_or(1);
        let rows = self.rows.or(self.cols).unwrap_or(DEFAULT_SIDE);
        let cols = self.cols.unwrap_or(rows);
        let max_side = P::FORMAT.max_side;
        for (field, value, range) in [
            ("count", count, 1..=MAX_COUNT),
            (if self.rows.is_some() { "rows" } else { "cols" }, rows, P::MIN_SIZE.0..=max_side),
            ("cols", cols, P::MIN_SIZE.1..=max_side),
        ] {
            if !range.contains(&value) {
                return invalid(field, format!("must be from {} to {}", range.start(), range.end()));
            }
        }
        if self.seed > MAX_SEED {
            return invalid("seed", format!("must be from 0 to {MAX_SEED}"));
        }
        if count * rows * cols > MAX_CELLS {
            return invalid("count", format!("times the board's cells must be at most {MAX_CELLS}; ask for fewer"));
        }
        let min = self.min_shortest.unwrap_or(0);
        let max = match (self.min_shortest, self.max_shortest) {
            (None, None) => P::CAP.limit(),
            (_, max) => max,
        };
        if max.is_some_and(|max| max < min) {
            return invalid("max_shortest", "must not be below the lower bound".to_owned());
        }
        Ok((count, (rows, cols), min..=max.unwrap_or(usize::MAX)))
    }
}

/// Distinct boards as ordered. The same order gives the same boards.
pub fn generate<P: Boards>(order: Order, stop: &Stop) -> Result<Vec<P>, GenerateError> {
    let (count, size, lengths) = order.checked::<P>()?;
    let mut workshop = Workshop::new(Rng::new(order.seed, 0), STEP_BUDGET, stop);
    let mut boards = Vec::new();
    while boards.len() < count {
        let Some(board) = workshop.make::<P>(size, &lengths) else {
            stop.check()?;
            return Err(GenerateError::NotGenerated(workshop.shortfall(boards.len(), count, size, &lengths)));
        };
        boards.push(board);
    }
    Ok(boards)
}

/// The state of one call: its random numbers, its remaining effort and what it has made.
pub struct Workshop<'a> {
    pub(super) rng: Rng,
    steps_left: usize,
    stop: &'a Stop,
    made: HashSet<Grid>,
    nearest: Option<usize>,
}

/// How far a length is from being in range.
fn gap(length: usize, lengths: &RangeInclusive<usize>) -> usize {
    lengths.start().saturating_sub(length).max(length.saturating_sub(*lengths.end()))
}

impl<'a> Workshop<'a> {
    pub(super) fn new(rng: Rng, steps: usize, stop: &'a Stop) -> Self {
        Self { rng, steps_left: steps, stop, made: HashSet::new(), nearest: None }
    }

    fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps);
    }

    /// The board's shortest win, paid for from the budget.
    pub(super) fn measure<P: Boards>(&mut self, board: &P) -> Option<usize> {
        let Ok(solution) = self.stop.check().and_then(|()| board.solve_until(Cap::Unlimited, self.stop)) else {
            self.steps_left = 0;
            return None;
        };
        self.spend(solution.states + STEPS_PER_TRY + board.grid().cells().len() / P::CELLS_PER_STEP);
        solution.shortest()
    }

    /// A new board whose shortest win is within `lengths`, unless the effort runs out.
    pub(super) fn make<P: Boards>(&mut self, size: Size, lengths: &RangeInclusive<usize>) -> Option<P> {
        while self.steps_left > 0 {
            // Drawing random cells is dearer than reading them.
            self.spend(STEPS_PER_TRY + size.0 * size.1);
            if let Some(board) = P::draft(self, size, lengths).and_then(|draft| self.anneal(draft, lengths)) {
                self.made.insert(board.grid().clone());
                return Some(board);
            }
        }
        None
    }

    /// Walks from `board` towards `lengths`, and gives up once the walk has long stopped improving.
    fn anneal<P: Boards>(&mut self, mut board: P, lengths: &RangeInclusive<usize>) -> Option<P> {
        let mut length = self.measure(&board)?;
        let mut best_gap = usize::MAX;
        let mut patience = 0;
        while self.steps_left > 0 {
            let now = gap(length, lengths);
            if now == 0 && !self.made.contains(board.grid()) {
                return Some(board);
            }
            if now < best_gap {
                (best_gap, patience) = (now, PATIENCE_PER_CELL * board.grid().cells().len());
                if self.nearest.is_none_or(|nearest| now < gap(nearest, lengths)) {
                    self.nearest = Some(length);
                }
            }
            patience = patience.checked_sub(1)?;
            let Some(neighbour) = board.mutated(&mut self.rng) else { continue };
            let Some(new_length) = self.measure(&neighbour) else { continue };
            // Each move of ground lost is forgiven with the same chance: a Boltzmann rule in integers.
            if (now..gap(new_length, lengths)).all(|_| self.rng.percent(FORGIVEN_PERCENT)) {
                (board, length) = (neighbour, new_length);
            }
        }
        None
    }

    fn shortfall(&self, made: usize, count: usize, (rows, cols): Size, lengths: &RangeInclusive<usize>) -> String {
        let wanted = match (*lengths.start(), *lengths.end()) {
            (0, usize::MAX) => "that can be won".to_owned(),
            (min, usize::MAX) => format!("needing {min} or more moves"),
            (min, max) if min == max => format!("needing exactly {}", counted(min, "move")),
            (min, max) => format!("needing {min} to {max} moves"),
        };
        match (made, self.nearest) {
            (0, None) => format!("found no {rows}x{cols} board that can be won; ask for a larger one"),
            (0, Some(nearest)) => format!(
                "found no {rows}x{cols} board {wanted}; the nearest needs {nearest}. Widen the bounds, or change the \
                 size or the seed"
            ),
            _ => format!("found only {made} of {count} distinct {rows}x{cols} boards {wanted}; ask for fewer"),
        }
    }
}
