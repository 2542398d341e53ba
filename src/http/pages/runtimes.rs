//! The browser's Python and C++ runtimes, from the folder that `runtimes/pack.js` made.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_LENGTH, CONTENT_RANGE, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::response::{IntoResponse, Response};
use gridjudge_api::problem::Code;
use http_body_util::BodyExt;
use tower::ServiceExt;
use tower_http::services::ServeFile;
use tower_http::services::fs::ServeFileSystemResponseBody;

use crate::http::error::{ApiError, HttpFault, Refusal};
use crate::http::state::AppState;

const CHUNK_BYTES: usize = 32 << 10;
/// What a download holds while its client reads nothing: the file's buffer, the next chunk, and two that wait to be sent.
const HELD_CHUNKS: usize = 4;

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

/// Marks a response that is read from disk as it is sent, and so may take long while it holds little.
#[derive(Clone, Copy)]
pub struct Streamed;

pub async fn index(State(state): State<Arc<AppState>>) -> impl IntoResponse {
    let sizes = state.config.runtimes.as_ref().map_or_else(BTreeMap::new, |runtimes| runtimes.sizes.clone());
    let json = serde_json::to_string(&sizes).expect("an index is plain data");
    ([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-cache")], json)
}

pub async fn file(State(state): State<Arc<AppState>>, request: Request) -> Result<Response, ApiError> {
    let name = request.uri().path().trim_start_matches("/runtimes/");
    let runtimes = state.config.runtimes.as_ref().filter(|runtimes| runtimes.sizes.contains_key(name));
    let path = runtimes.ok_or_else(ApiError::no_file)?.folder.join(name);
    let Ok(response) =
        ServeFile::new(path).precompressed_gzip().with_buf_chunk_size(CHUNK_BYTES).oneshot(request).await;
    match response.status() {
        StatusCode::PRECONDITION_FAILED => return Err(Code::PreconditionFailed.because(HttpFault::FileChanged).into()),
        StatusCode::RANGE_NOT_SATISFIABLE => {
            let size = response.headers().get(CONTENT_RANGE).map(|size| [(CONTENT_RANGE, size.clone())]);
            return Ok((size, ApiError::from(Code::RangeNotSatisfiable.because(HttpFault::BadRange))).into_response());
        }
        status if status.is_client_error() || status.is_server_error() => return Err(ApiError::no_file()),
        _ => {}
    }
    let length = response.headers().get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    let (length, mut charge) = (length.unwrap_or_default(), state.replies.open());
    if !charge.grow(HELD_CHUNKS * CHUNK_BYTES.min(length), length) {
        return Err(Refusal::ReplyMemory.into());
    }
    let charged = |body: ServeFileSystemResponseBody| {
        Body::new(body.map_frame(move |frame| {
            // The charge ends with the body.
            let _charge = &charge;
            frame
        }))
    };
    // Each path holds its package's version.
    let headers = [(CACHE_CONTROL, "public, max-age=31536000, immutable"), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
    Ok((headers, Extension(Streamed), response.map(charged)).into_response())
}
