//! The browser's Python and C++ runtimes, from the folder that `runtimes/pack.js` made.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tower::ServiceExt;
use tower_http::services::ServeFile;

use crate::http::error::Error;
use crate::http::state::AppState;

pub const TEMPLATES: &[&str] = &["/runtimes/index.json", "/runtimes/{*file}"];

/// The folder that the playground's Python and C++ are served from. Only the files in its `index.json` are.
#[derive(Clone, Debug)]
pub struct Runtimes {
    folder: std::path::PathBuf,
    /// In bytes, by path from the folder.
    sizes: BTreeMap<String, u64>,
}

impl Runtimes {
    /// Reads the index of a folder that `npm ci --prefix runtimes` made.
    pub fn open(folder: impl AsRef<Path>) -> io::Result<Self> {
        let folder = folder.as_ref().to_owned();
        Ok(Self { sizes: serde_json::from_slice(&fs::read(folder.join("index.json"))?)?, folder })
    }
}

/// Marks a response that is read from disk as it is sent, and so may take long without holding memory.
#[derive(Clone, Copy)]
pub struct Streamed;

pub fn routes() -> Router<Arc<AppState>> {
    Router::new().route("/runtimes/index.json", get(index)).route("/runtimes/{*file}", get(file))
}

async fn index(State(state): State<Arc<AppState>>) -> impl IntoResponse {
    let sizes = state.config.runtimes.as_ref().map_or_else(BTreeMap::new, |runtimes| runtimes.sizes.clone());
    let json = serde_json::to_string(&sizes).expect("an index is plain data");
    ([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-cache")], json)
}

async fn file(State(state): State<Arc<AppState>>, request: Request) -> Result<Response, Error> {
    let name = request.uri().path().trim_start_matches("/runtimes/");
    let runtimes = state.config.runtimes.as_ref().filter(|runtimes| runtimes.sizes.contains_key(name));
    let path = runtimes.ok_or_else(Error::not_found)?.folder.join(name);
    let Ok(response) = ServeFile::new(path).precompressed_gzip().oneshot(request).await;
    if response.status().is_server_error() || response.status() == 404 {
        return Err(Error::not_found());
    }
    // Each path holds its package's version.
    let headers = [(CACHE_CONTROL, "public, max-age=31536000, immutable"), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
    Ok((headers, Extension(Streamed), response.map(Body::new)).into_response())
}
