//! One move of the robot, cell by cell.

use super::{BlockMove, Blocked, Cell, Robot, RobotMove, WALL};

/// A move whose landing cells are free.
pub struct Attempt {
    pub robot: Robot,
    /// The corner that a turn passes through, still to be checked.
    pub swept: Option<Cell>,
}

impl Robot {
    /// Whether cell A is above cell B, and not beside it.
    pub fn is_vertical(self) -> bool {
        self.a.col == self.b.col
    }
}

impl BlockMove {
    /// Whether a cell of this board is a wall.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.grid.cells()[self.grid.index(cell)] == WALL
    }

    #[inline]
    fn land(&self, from: Cell, way: Way) -> Result<Cell, Blocked> {
        let cell = self.grid.offset(from, way).ok_or(Blocked::OffGrid)?;
        if self.is_wall(cell) { Err(Blocked::Wall(cell)) } else { Ok(cell) }
    }
}

/// Rows down and columns right.
type Way = (i16, i16);

/// Where a move takes the robot's left or top cell and its other one, and the corner that it sweeps. Each is given
/// from cell A. A table is much quicker than a branch for each move, which a processor cannot foresee.
#[derive(Clone, Copy)]
struct Shape {
    a: Way,
    b: Way,
    swept: Option<Way>,
}

/// In the order of [`RobotMove`], for a robot whose cell B is at `b`.
const fn shapes(b: Way) -> [Shape; 8] {
    const fn slide(b: Way, way: Way) -> Shape {
        Shape { a: way, b: (b.0 + way.0, b.1 + way.1), swept: None }
    }
    const fn turn(pivot: Way, swinging: Way, clockwise: bool) -> Shape {
        let (down, right) = (swinging.0 - pivot.0, swinging.1 - pivot.1);
        let way = if clockwise { (right, -down) } else { (-right, down) };
        let landing = (pivot.0 + way.0, pivot.1 + way.1);
        let (a, b) = if way.0 + way.1 > 0 { (pivot, landing) } else { (landing, pivot) };
        Shape { a, b, swept: Some((swinging.0 + way.0, swinging.1 + way.1)) }
    }
    let a = (0, 0);
    let [up, down, left, right] = [slide(b, (-1, 0)), slide(b, (1, 0)), slide(b, (0, -1)), slide(b, (0, 1))];
    [up, down, left, right, turn(a, b, true), turn(a, b, false), turn(b, a, true), turn(b, a, false)]
}

/// For a horizontal robot, and a vertical one.
const SHAPES: [[Shape; 8]; 2] = [shapes((0, 1)), shapes((1, 0))];

/// Makes a move without checking the corner that a turn sweeps.
#[inline]
pub fn attempt(board: &BlockMove, robot: Robot, chosen: RobotMove) -> Result<Attempt, Blocked> {
    let Shape { a, b, swept } = SHAPES[usize::from(robot.is_vertical())][chosen as usize];
    let moved = Robot { a: board.land(robot.a, a)?, b: board.land(robot.a, b)? };
    Ok(Attempt { robot: moved, swept: swept.and_then(|way| board.grid.offset(robot.a, way)) })
}
