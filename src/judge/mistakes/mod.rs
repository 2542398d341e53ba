//! The known mistakes, as programs that can be run: each is a flaw in one plain search per puzzle.

mod block_move;
mod candies;
mod model;
mod style;

pub use model::{Behaviour, Explanation, Lead, Mistake, Mistakes, ModelRun};
pub use style::Style;
