//! The fixed boards that between them expose every known mistake.

mod build;
mod file;

pub use build::build;
pub use file::{Case, cases, catches};
