//! The core: boards, their text, each puzzle's rules and its search.

pub mod block_move;
mod builder;
pub(crate) mod candies;
mod counts;
mod digits;
mod error;
mod grid;
mod moves;
mod puzzle;
mod sealed;
mod solution;
mod stop;
mod symmetry;
pub mod text;

pub use block_move::{BlockMove, Robot, RobotMove};
pub use builder::GridBuilder;
pub use candies::{Candies, CandyPosition, Tilt};
pub use counts::Count;
pub use digits::gather_digits;
pub use error::{BoardError, BoardErrorKind, BoardFault};
pub use grid::{Cell, Format, Grid};
pub use moves::{Move, MoveError, move_named, read_moves};
pub use puzzle::{Blocked, Engine, Puzzle, State, Warning};
pub use solution::{Cap, Outcome, Search, Solution};
pub use stop::{Stop, Stopped};
pub use symmetry::Symmetry;
