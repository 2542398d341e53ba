//! Exact solvers and judges for two coding-test puzzles, two candies and block move.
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
//! [`Puzzle`] reads, plays and solves a board, and [`Judge`] gives verdicts and hints.
//!
//! | feature | adds |
//! |---|---|
//! | none | all of the above, with no tokio, hyper or clap |
//! | `server` | `router`, the HTTP service as an axum `Router` |
//! | `cli` (default) | that, and the `gridjudge` command |
//!
//! The items documented here keep working in later releases. Hidden items serve the binary, the tests
//! and the benchmarks, and may change at any time.

// These macros panic if the stream is closed or full.
#![deny(clippy::print_stderr, clippy::print_stdout)]

// Each of these imports only from those before it.
#[doc(hidden)]
pub mod words;

#[doc(hidden)]
pub mod solver;

#[doc(hidden)]
pub mod judge;

#[doc(hidden)]
pub mod cases;

#[doc(hidden)]
pub mod puzzles;

#[doc(hidden)]
pub mod hunt;

#[cfg(feature = "server")]
#[doc(hidden)]
pub mod wire;

#[cfg(feature = "server")]
#[doc(hidden)]
pub mod kit;

#[cfg(feature = "cli")]
mod package;

#[cfg(feature = "cli")]
mod signals;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod runner;

#[cfg(feature = "server")]
mod http;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "server")]
pub use http::{Config, Runtimes, router};
pub use judge::{Fault, Hint, HintOption, Judge, Reason, Submission};
pub use solver::{
    BlockMove, Blocked, BoardError, BoardErrorKind, Candies, CandyPosition, Cap, Cell, Move, MoveError, Outcome,
    Puzzle, Robot, RobotMove, Search, Solution, State, Stop, Stopped, Tilt, Warning,
};
