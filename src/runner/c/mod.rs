//! C and C++: one static binary that forks for each board, and a second build with sanitizers after a failure.

mod compiler;
mod sanitize;

pub use compiler::Compiler;
pub use sanitize::explain;
