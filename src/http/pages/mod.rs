//! The pages: the playground with its runtimes, and the viewer of the spec.

mod docs;
mod playground;
mod runtimes;

use axum::Router;
use axum::routing::get;
pub use runtimes::{Runtimes, Streamed};

use super::router::Routes;

/// The names under which the pages are counted and logged.
pub const LABELS: [&str; 6] =
    ["/", "/playground/{file}", "/docs", "/docs/{file}", "/runtimes/index.json", "/runtimes/{*file}"];

pub fn routes() -> Routes {
    Router::new()
        .route("/", get(playground::home))
        .route("/index.html", get(playground::index))
        .route("/playground/{*file}", get(playground::file))
        .route("/docs", get(docs::redirect))
        .route("/docs/", get(docs::viewer))
        .route("/docs/{file}", get(docs::viewer))
        .route("/runtimes/index.json", get(runtimes::index))
        .route("/runtimes/{*file}", get(runtimes::file))
}
