//! The `OpenAPI` document, built from the wire types and from what the routes really answer.

mod document;
mod endpoints;
mod schemas;

pub use document::document;
pub use endpoints::ENDPOINTS;
