//! The eight ways to turn or mirror a grid.

use super::Grid;

/// Rows and columns are exchanged first, and then the result is flipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    pub transposes: bool,
    pub flips_rows: bool,
    pub flips_cols: bool,
}

impl Symmetry {
    /// The first changes nothing.
    pub const ALL: [Self; 8] = {
        let mut all = [Self { transposes: false, flips_rows: false, flips_cols: false }; 8];
        let mut nth = 0;
        while nth < all.len() {
            all[nth] = Self { transposes: nth & 4 > 0, flips_rows: nth & 2 > 0, flips_cols: nth & 1 > 0 };
            nth += 1;
        }
        all
    };

    pub fn of_grid(self, grid: &Grid) -> Grid {
        let (rows, cols) = if self.transposes { (grid.cols(), grid.rows()) } else { (grid.rows(), grid.cols()) };
        Grid::from_fn(rows, cols, |row, col| {
            let row = if self.flips_rows { rows - 1 - row } else { row };
            let col = if self.flips_cols { cols - 1 - col } else { col };
            if self.transposes { grid.at(col, row) } else { grid.at(row, col) }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_eight_differ() {
        let grid = Grid::new(2, b"abcd".to_vec());
        let turned = Symmetry::ALL.map(|one| one.of_grid(&grid).cells().escape_ascii().to_string());
        assert_eq!(turned.join(" "), "abcd badc cdab dcba acbd cadb bdac dbca");
    }
}
