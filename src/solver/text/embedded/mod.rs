//! Finding the one board inside any text: code in any language, a comment, a string, a table or prose.
//!
//! No language is parsed here. A board is some *runs* of cells, all of one width, with the same *glue* between each
//! and the next, be that a line break, `], [` or `\n" + "`. Whatever could be one more row of it, damaged or
//! commented out, is an error, since skipping it would solve another board. So is code that acts on the board.

mod code;
mod edges;
mod find;
mod glue;
mod runs;
mod touch;

pub(super) use code::{Form, Written};
pub(super) use find::find;
