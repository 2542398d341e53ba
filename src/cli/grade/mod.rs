//! `gridjudge grade`: many files on one suite.

mod command;
mod marking;
mod sheet;

pub use command::Grade;
