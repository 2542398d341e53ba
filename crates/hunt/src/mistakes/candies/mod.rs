//! The known mistakes in two candies.

mod flaw;
mod list;
mod recursion;
mod search;
