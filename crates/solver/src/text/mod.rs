//! The one reader of board text. Each part of a text is given a kind, from first to last, and the text is accepted
//! only if those kinds make one of these forms:
//!
//! ```text
//! text       = row row+                              rows alone
//!            | any* size row+ any*                   an input file
//!            | harmless* statement harmless*
//!            | any* "solution(" literal ")" any*
//! statement  = (declaration | label | table cells)? literal (";" | table cells)? comment?
//! literal    = list of rows | list list+ | string ("+"? string)*
//! harmless   = size | prose | comment | call of `solution` with the declared name
//! any        = harmless | code
//! ```
//!
//! Blank lines may stand anywhere, and a fence or a comment marker may wrap the whole. No line outside the board may
//! read as a row, hold a second board or name `max_moves`.
//!
//! A grammar cannot tell a comment from a row that was damaged into one. So if any line was passed over and no size
//! line counts the rows, the board must have the original problem's shape.
//!
//! `parts` gives the kinds, `reader` holds them to the forms, and `row` alone says what a row is.

mod constructors;
mod lines;
mod list;
mod parts;
mod read;
mod reader;
mod refusal;
mod row;
mod rows;
mod size;
mod statement;
mod strays;
mod string;
mod wrapping;

pub use lines::is_blank;
pub use read::{decode, read, read_each};
pub use row::{push_cell, push_row};
pub(crate) use size::Size;
