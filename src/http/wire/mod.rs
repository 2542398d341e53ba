//! The JSON that goes in and out. Doc comments on these types are the descriptions in the spec.

mod board;
mod digit_rows;
pub mod fields;
pub mod json;
pub mod requests;
pub mod responses;
