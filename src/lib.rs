//! Exact solvers for two coding-test puzzles, two candies and block move.
//!
//! ```
//! use gridjudge::{BlockMove, Candies, Puzzle};
//!
//! let candies = Candies::parse("#####\n#..B#\n#.#.#\n#RO.#\n#####")?;
//! assert_eq!(candies.solve(Candies::CAP).answer(), 1);
//!
//! let robot = BlockMove::parse("00011\n00010\n01011\n11001\n00000")?;
//! assert_eq!(robot.solve(BlockMove::CAP).answer(), 7);
//! # Ok::<(), gridjudge::BoardError>(())
//! ```
//!
//! The items documented here keep working in later releases. Hidden items serve the binary, the tests
//! and the benchmarks, and may change at any time.

#[doc(hidden)]
pub mod cases;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod http;
#[doc(hidden)]
pub mod judge;
mod signals;
#[doc(hidden)]
pub mod solver;

pub use solver::{
    BlockMove, Blocked, BoardError, BoardErrorKind, Candies, CandyPosition, Cap, Cell, Move, Outcome, Puzzle, Robot,
    RobotMove, Search, Solution, State, Stop, Stopped, Tilt, Warning,
};
#[doc(hidden)]
pub use solver::{read_moves, text::decode};
