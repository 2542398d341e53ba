//! The reader on boards as people write them, and the searches and verdicts against naive ones.

mod forms;
mod judging;
mod pasted;
mod reader;
mod solvers;
