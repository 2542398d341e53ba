//! gridjudge's core: boards and their text, each puzzle's rules and search, verdicts and hints. It knows nothing of
//! HTTP, async, processes or files.
//!
//! The `gridjudge` crate exports the part of it that stays stable. The rest serves the other crates, and may change.

pub mod block_move;
mod builder;
pub mod candies;
mod counts;
mod digits;
mod error;
mod grid;
pub mod judge;
mod moves;
mod puzzle;
pub mod registry;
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
pub use error::{BoardError, BoardErrorExt, BoardErrorKind, BoardFault};
pub use grid::{Cell, Format, Grid};
use gridjudge_words::Catalogue;
pub use moves::{Move, MoveError, move_named, read_moves};
pub use puzzle::{Blocked, Engine, Puzzle, State, Warning, warning};
pub use solution::{Cap, Outcome, Search, Solution};
pub use stop::{Stop, Stopped};
pub use symmetry::Symmetry;

static WORDS: Catalogue = Catalogue::new(include_str!("../words/en.ftl"), include_str!("../words/ko.ftl"));
