//! The one reader of board text.

mod embedded;
mod header;
mod line;
mod literal;
mod plain;
mod read;
mod several;

pub use line::{is_blank, push_row};
pub use literal::push_cell;
pub use read::{decode, read};
pub use several::{Part, split};
