//! One tilt, cell by cell.

use super::{Candies, CandyPosition, Cell, EXIT, Tilt, WALL};

impl Tilt {
    /// How far one cell along the tilt is, in rows down and columns right.
    pub fn direction(self) -> (i16, i16) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    /// Whether `first` is further along the tilt than `second`.
    pub fn leads(self, first: Cell, second: Cell) -> bool {
        match self {
            Self::Up => first.row < second.row,
            Self::Down => first.row > second.row,
            Self::Left => first.col < second.col,
            Self::Right => first.col > second.col,
        }
    }
}

impl Candies {
    /// The leading candy slides first, so that the other can come to rest against it.
    #[inline]
    pub(super) fn tilt(&self, red: Cell, blue: Cell, tilt: Tilt) -> CandyPosition {
        if tilt.leads(red, blue) {
            let red = self.slide(red, tilt, None);
            CandyPosition { red, blue: self.slide(blue, tilt, red) }
        } else {
            let blue = self.slide(blue, tilt, None);
            CandyPosition { red: self.slide(red, tilt, blue), blue }
        }
    }

    /// Where a candy comes to rest if the `other` one stays where it is, or `None` if it falls out.
    #[inline]
    pub fn slide(&self, candy: Cell, tilt: Tilt, other: Option<Cell>) -> Option<Cell> {
        let (grid, (down, right)) = (&self.grid, tilt.direction());
        let (row, col) = (usize::from(candy.row), usize::from(candy.col));
        let to_edge = match tilt {
            Tilt::Up => row,
            Tilt::Down => grid.rows() - 1 - row,
            Tilt::Left => col,
            Tilt::Right => grid.cols() - 1 - col,
        };
        let (stride, other) =
            (isize::from(down) * grid.cols() as isize + isize::from(right), other.map(|cell| grid.index(cell)));
        let (mut index, mut cells) = (grid.index(candy), 0);
        for _ in 0..to_edge {
            index = index.wrapping_add_signed(stride);
            match grid.cells()[index] {
                WALL => break,
                _ if Some(index) == other => break,
                EXIT => return None,
                _ => cells += 1,
            }
        }
        Some(Cell {
            row: candy.row.wrapping_add_signed(down * cells),
            col: candy.col.wrapping_add_signed(right * cells),
        })
    }

    /// The next cell along a tilt, unless it is a wall.
    pub fn cell_ahead(&self, cell: Cell, tilt: Tilt) -> Option<Cell> {
        self.grid.offset(cell, tilt.direction()).filter(|&next| self.grid.cells()[self.grid.index(next)] != WALL)
    }
}
