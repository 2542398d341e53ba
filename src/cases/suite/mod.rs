//! Boards that between them expose every known mistake: the fixed ones, and a seed's own.

mod build;
mod file;
mod seeded;

pub use build::build;
pub use file::{Case, cases, catches};
pub use seeded::seeded;
