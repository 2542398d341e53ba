//! `gridjudge stress`: find, shrink and explain a board on which a program is wrong.

mod command;
mod drawing;
mod drive;
mod report;

pub use command::Stress;
