//! Every type that goes over the wire, with a module for each route. Requests are read by serde's derive, and
//! errors are problem details. The crate runs nothing, and openapi.yaml describes it.

pub mod batch;
pub mod board;
mod digit_rows;
pub mod hint;
pub mod json;
pub mod judge;
pub mod moves;
pub mod practice;
pub mod problem;
pub mod query;
pub mod solve;
mod unread;

use gridjudge_words::Catalogue;
pub use json::FromBody;

/// Holds the largest board in any usual notation.
pub const MAX_BODY_BYTES: usize = 4 << 20;

static WORDS: Catalogue = Catalogue::new(include_str!("../words/en.ftl"), include_str!("../words/ko.ftl"));
