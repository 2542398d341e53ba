//! The registry of puzzles. The routes, the spec, the metrics and the commands all go by it.

mod block_move;
mod candies;
mod contest;
mod link;
mod pieces;
mod registry;

pub use contest::{Contest, Schemas, Site};
pub use link::link;
pub use pieces::{Pieces, Place, Point};
pub(crate) use registry::each_puzzle;
pub use registry::{blame_other_puzzle, read, read_each};
