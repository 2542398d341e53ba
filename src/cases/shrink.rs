//! Making a failing board smaller and plainer while it still fails.

use std::collections::HashSet;
use std::ops::Range;

use super::Boards;
use crate::solver::Grid;

/// Tries reductions within the original constraints until none fails or `max_runs` boards were tried.
///
/// `first_failing` is given candidates and returns the index of the first on which the failure stays,
/// with whatever it saw there. It may try them in parallel: the result does not depend on that.
pub fn shrink<P: Boards, T, E>(
    mut failing: (P, T),
    max_runs: usize,
    mut first_failing: impl FnMut(&[P]) -> Result<Option<(usize, T)>, E>,
) -> Result<(P, T), E> {
    let mut tried: HashSet<Grid> = HashSet::new();
    while tried.len() < max_runs {
        let mut offered = HashSet::new();
        let mut candidates: Vec<P> = (failing.0.reductions())
            .filter(|grid| !tried.contains(grid) && offered.insert(grid.clone()))
            .filter_map(|grid| P::from_grid(grid).ok())
            .filter(P::is_original)
            .take(max_runs - tried.len())
            .collect();
        let Some((index, seen)) = first_failing(&candidates)? else { break };
        tried.extend(candidates[..=index].iter().map(|board| board.grid().clone()));
        failing = (candidates.swap_remove(index), seen);
    }
    Ok(failing)
}

/// The grid less a band of rows and a band of columns.
pub(super) fn without(grid: &Grid, rows: Range<usize>, cols: Range<usize>) -> Grid {
    let skip = |index: usize, band: &Range<usize>| if index < band.start { index } else { index + band.len() };
    Grid::from_fn(grid.rows() - rows.len(), grid.cols() - cols.len(), |row, col| {
        grid.at(skip(row, &rows), skip(col, &cols))
    })
}

pub(super) fn with_cell(grid: &Grid, place: (usize, usize), symbol: u8) -> Grid {
    Grid::from_fn(grid.rows(), grid.cols(), |row, col| if (row, col) == place { symbol } else { grid.at(row, col) })
}
