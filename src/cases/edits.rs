//! Copies of a grid with a part changed.

use std::ops::Range;

use crate::solver::Grid;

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
