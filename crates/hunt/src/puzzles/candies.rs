//! Two candies as Baekjoon sets it.

use gridjudge_solver::candies::{BLUE, EXIT, FREE, RED, WALL};
use gridjudge_solver::{Candies, CandyPosition, Engine, Move, Puzzle, Tilt};
use gridjudge_words::{Message, Worded, causes};

use super::contest::{Contest, Site};
use super::pieces::{Pieces, Place};

causes! {
    enum Words {
        Both { red: Message, blue: Message } = "candies-both",
        InExit = "candies-in-exit",
        Tilt { way: &'static str } = "candies-tilt",
    }
}

impl Contest for Candies {
    const SITE: Site = Site::Baekjoon;
    const LINES_TELL_BOARDS_APART: bool = true;
    const LINKED_CELLS: (u8, &'static [u8]) = (WALL, &[RED, BLUE, EXIT]);
}

impl Pieces for Candies {
    const IS_ONE_PIECE: bool = false;
    const STARTS_ANYWHERE: bool = true;
    const CAN_FALL: bool = true;
    const NAMES: [&str; 2] = ["red", "blue"];
    const MARKS: [char; 2] = ['R', 'B'];

    fn place(&self, position: CandyPosition) -> Place {
        [position.red, position.blue].map(|candy| candy.unwrap_or(self.goal()).into())
    }

    fn position(&self, place: Place) -> Option<CandyPosition> {
        let [red, blue] = place.map(|point| point.on(self).filter(|&cell| self.cell(cell) != Some(WALL.into())));
        let [red, blue] = [red?, blue?].map(|cell| (cell != self.goal()).then_some(cell));
        (red.is_none() || red != blue).then_some(CandyPosition::new(red, blue))
    }

    fn starting_at(&self, CandyPosition { red, blue, .. }: CandyPosition) -> Option<Self> {
        let (mut grid, start) = (self.grid().clone(), self.start());
        for (cell, symbol) in [(start.red?, FREE), (start.blue?, FREE), (red?, RED), (blue?, BLUE)] {
            grid.cells_mut()[self.grid().index(cell)] = symbol;
        }
        Self::from_grid(grid).ok()
    }

    /// The only tilt along which a candy moved, if neither left its line. One may have backed off against it, and then
    /// it is the tilt that truly ends on those two cells.
    fn meant(&self, from: Place, to: Place) -> Option<Tilt> {
        let ways = [0, 1].map(|candy| from[candy].way_to(to[candy]));
        let is_along = |tilt: &Tilt| {
            let (down, right) = (i64::from(tilt.direction().0), i64::from(tilt.direction().1));
            ways.iter().all(|way| way.0 * right + way.1 * down == 0)
                && ways.iter().any(|way| way.0 * down + way.1 * right > 0)
        };
        let result = |tilt: Tilt| Some(self.place(self.step(self.position(from)?, tilt).ok()?));
        let mut tilts: Vec<Tilt> = Tilt::ALL.iter().copied().filter(is_along).collect();
        if tilts.len() > 1 {
            tilts.retain(|&tilt| result(tilt) == Some([to[1], to[0]]));
        }
        tilts.first().copied().filter(|_| tilts.len() == 1)
    }

    fn name(&self, place: Place) -> Message {
        let [red, blue] = place.map(|at| if at == self.goal().into() { Words::InExit.into() } else { at.message() });
        Words::Both { red, blue }.into()
    }

    fn name_move(tilt: Tilt) -> Message {
        Words::Tilt { way: tilt.name() }.into()
    }
}
