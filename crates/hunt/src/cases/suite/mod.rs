//! Boards that between them expose every known mistake: the fixed ones, and a seed's own.

mod balance;
mod build;
mod exam;
mod file;
mod groups;
mod key;
mod seeded;
mod table;

pub use build::build;
pub use exam::{Exam, GroupMark, score};
pub use file::{Case, cases, catches};
pub use groups::Group;
pub use key::{Key, SuiteName};
pub use seeded::{Start, seeded};
