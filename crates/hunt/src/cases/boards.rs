//! What a puzzle supplies so that its boards can be made and changed.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use gridjudge_solver::{Cap, Grid, Symmetry};

use super::effort::Effort;
use super::rng::Rng;
use super::suite::Start;
use crate::mistakes::Mistakes;

/// Rows and columns.
pub type Size = (usize, usize);

/// What puts a board in one of the groups by which a suite is marked.
pub enum Criterion {
    SideFrom(usize),
    ShortestFrom(usize),
    /// One of the known mistakes with these ids gets it wrong.
    Exposes(&'static [&'static str]),
    Any,
}

/// A puzzle whose boards can be made and changed.
pub trait Generate: Mistakes {
    /// The least rows and columns that can be asked for.
    const MIN_SIZE: Size;
    /// Preparing a search for so many cells costs about as much as expanding one position.
    const CELLS_PER_STEP: usize;
    /// The suite, as input files with a name above each.
    const SUITE: &'static str;
    /// The lengths that the suite dwells on, each with a name and a size.
    const LANDMARKS: &'static [(&'static str, Size, RangeInclusive<usize>)];
    /// The groups by which a suite is marked, each with its id. There are four, so that each is worth 25 points. The last takes any board.
    const GROUPS: &'static [(&'static str, Criterion)];

    /// Where the seeded suites keep what they work out of the fixed one. A static cannot be generic.
    fn starts() -> &'static OnceLock<Vec<Start<Self>>>;

    /// A board with about so many walls in a hundred inner cells, or `None` if the pieces do not fit.
    fn random(rng: &mut Rng, size: Size, wall_percent: usize) -> Option<Self>;

    /// Makes one small random change.
    fn mutate(grid: &mut Grid, rng: &mut Rng);

    /// A first board for a local search towards a shortest win within `lengths`.
    fn draft(effort: &mut Effort<'_>, size: Size, lengths: &RangeInclusive<usize>) -> Option<Self>;

    /// A size within the original constraints, with sides up to `max_side`.
    fn random_size(rng: &mut Rng, max_side: usize) -> Size;

    /// A board of a shape that random walls seldom give, such as a bare corridor.
    fn unusual(rng: &mut Rng) -> Option<Self>;

    /// This board turned or mirrored, where the rules allow it.
    fn turned(&self, _symmetry: Symmetry) -> Option<Self> {
        None
    }

    /// This board turned or mirrored at random. A puzzle that cannot be turned draws no number.
    #[must_use]
    fn random_symmetry(self, _rng: &mut Rng) -> Self {
        self
    }

    /// Much the same puzzle with some of its edges repeated, at random. It may be past the original sizes.
    fn randomly_framed(&self, rng: &mut Rng) -> Option<Self>;

    /// This board made square, if it is not square and the rules allow it.
    fn squared(&self) -> Option<Self> {
        None
    }

    /// Smaller or plainer grids to try in this board's place, the boldest first.
    fn reductions(&self) -> impl Iterator<Item = Grid>;

    /// Whether the original judge could have set this board.
    fn is_original(&self) -> bool {
        self.oddities(self.shortest().is_some()).next().is_none()
    }

    fn shortest(&self) -> Option<usize> {
        self.solve(Cap::Unlimited).shortest()
    }

    /// The shortest win, paid for from `effort`.
    fn measure(&self, effort: &mut Effort<'_>) -> Option<usize> {
        effort.solve(self, self.grid().cells().len() / Self::CELLS_PER_STEP)
    }

    /// A neighbour of this board, unless the change made it invalid.
    fn mutated(&self, rng: &mut Rng) -> Option<Self> {
        let mut grid = self.grid().clone();
        Self::mutate(&mut grid, rng);
        Self::from_grid(grid).ok()
    }
}
