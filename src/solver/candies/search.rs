//! Breadth-first search over pairs of cells, with each slide a count of zero bits.

use super::{Candies, Cell, MAX_SIDE, Tilt, WALL};
use crate::solver::{Search, Stop, Stopped};

/// The place of a candy that has fallen out, along any line.
const OUT: u8 = u8::MAX;

/// A candy as (row, column), so that an axis is an index.
type Place = [u8; 2];
const ROW: usize = 0;
const COL: usize = 1;

#[derive(Clone, Copy)]
struct Node {
    red: Place,
    blue: Place,
    parent: u32,
    tilt: Tilt,
}

/// What ends a slide, for each axis and each line along it. Cell `n` is bit `n + 1`, with an edge bit
/// at either end.
struct Stoppers {
    lines: [[u64; MAX_SIDE]; 2],
    exit: Place,
}

impl Stoppers {
    fn new(board: &Candies) -> Self {
        let grid = &board.grid;
        let mut columns = [1 | 2 << grid.rows(); MAX_SIDE];
        let mut rows = [1 | 2 << grid.cols(); MAX_SIDE];
        for (row, line) in grid.lines().enumerate() {
            let mut walls = 0;
            for (col, (&cell, column)) in line.iter().zip(&mut columns).enumerate() {
                let wall = u64::from(cell == WALL) << 1;
                walls |= wall << col;
                *column |= wall << row;
            }
            rows[row] |= walls;
        }
        let exit = place(board.exit);
        columns[usize::from(exit[COL])] |= 2 << exit[ROW];
        rows[usize::from(exit[ROW])] |= 2 << exit[COL];
        Self { lines: [columns, rows], exit }
    }

    /// Where a candy alone on the board stops along `AXIS`.
    #[inline]
    fn slide<const AXIS: usize, const FORWARD: bool>(&self, candy: Place) -> u8 {
        let (along, across) = (candy[AXIS], candy[1 - AXIS]);
        let line = self.lines[AXIS][usize::from(across) % MAX_SIDE];
        let (rest, stopper) = if FORWARD {
            let rest = along + (line >> (along + 2)).trailing_zeros() as u8;
            (rest, rest + 1)
        } else {
            let rest = along - (line << (63 - along)).leading_zeros() as u8;
            (rest, rest.wrapping_sub(1))
        };
        if stopper == self.exit[AXIS] && across == self.exit[1 - AXIS] { OUT } else { rest }
    }
}

fn place(cell: Cell) -> Place {
    [cell.row as u8, cell.col as u8]
}

struct Frontier {
    stoppers: Stoppers,
    nodes: Vec<Node>,
    seen: Vec<u64>,
    cols: usize,
    cells: usize,
}

impl Frontier {
    #[inline]
    fn add(&mut self, node: Node) {
        let index = |candy: Place| usize::from(candy[ROW]) * self.cols + usize::from(candy[COL]);
        let key = index(node.red) * self.cells + index(node.blue);
        let (word, bit) = (&mut self.seen[key / 64], 1 << (key % 64));
        if *word & bit == 0 {
            *word |= bit;
            self.nodes.push(node);
        }
    }

    /// Tries one tilt from `node`, and says whether it wins.
    #[inline]
    fn wins<const AXIS: usize, const FORWARD: bool>(&mut self, node: Node, parent: usize, tilt: Tilt) -> bool {
        let (mut red, mut blue) = (node.red, node.blue);
        blue[AXIS] = self.stoppers.slide::<AXIS, FORWARD>(blue);
        if blue[AXIS] == OUT {
            return false;
        }
        red[AXIS] = self.stoppers.slide::<AXIS, FORWARD>(red);
        if red[AXIS] == OUT {
            return true;
        }
        if red == blue {
            let red_leads = (node.red[AXIS] > node.blue[AXIS]) == FORWARD;
            let follower = if red_leads { &mut blue[AXIS] } else { &mut red[AXIS] };
            *follower = if FORWARD { *follower - 1 } else { *follower + 1 };
        }
        self.add(Node { red, blue, parent: parent as u32, tilt });
        false
    }

    /// A second tilt along one axis ends where it would have ended without the first, so after the
    /// start only the other axis is tried.
    #[inline]
    fn winning_tilt(&mut self, index: usize) -> Option<Tilt> {
        let node = self.nodes[index];
        let came_vertically = matches!(node.tilt, Tilt::Up | Tilt::Down);
        if index == 0 || !came_vertically {
            if self.wins::<ROW, false>(node, index, Tilt::Up) {
                return Some(Tilt::Up);
            }
            if self.wins::<ROW, true>(node, index, Tilt::Down) {
                return Some(Tilt::Down);
            }
        }
        if index == 0 || came_vertically {
            if self.wins::<COL, false>(node, index, Tilt::Left) {
                return Some(Tilt::Left);
            }
            if self.wins::<COL, true>(node, index, Tilt::Right) {
                return Some(Tilt::Right);
            }
        }
        None
    }

    fn path(&self, mut index: usize, last: Tilt) -> Vec<Tilt> {
        let mut tilts = vec![last];
        while index != 0 {
            tilts.push(self.nodes[index].tilt);
            index = self.nodes[index].parent as usize;
        }
        tilts.reverse();
        tilts
    }
}

pub(super) fn shortest(board: &Candies, red: Cell, blue: Cell, stop: &Stop) -> Result<Search<Tilt>, Stopped> {
    let cells = board.grid.cells().len();
    let mut frontier = Frontier {
        stoppers: Stoppers::new(board),
        nodes: Vec::with_capacity(80),
        seen: vec![0; (cells * cells).div_ceil(64)],
        cols: board.grid.cols(),
        cells,
    };
    frontier.add(Node { red: place(red), blue: place(blue), parent: 0, tilt: Tilt::Up });
    let mut index = 0;
    while index < frontier.nodes.len() {
        if let Some(last) = frontier.winning_tilt(index) {
            return Ok(Search { moves: Some(frontier.path(index, last)), states: index + 1 });
        }
        index += 1;
        stop.check_after(index)?;
    }
    Ok(Search { moves: None, states: index })
}
