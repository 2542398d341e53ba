//! Health and metrics.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use gridjudge_api::problem::Code;

use super::error::{ApiError, HttpFault};
use super::metrics::OPEN_METRICS;
use super::state::AppState;

pub async fn alive() -> &'static str {
    "ok\n"
}

pub async fn ready(State(state): State<Arc<AppState>>) -> Result<&'static str, ApiError> {
    if state.draining.load(Relaxed) { Err(Code::Overloaded.because(HttpFault::Stopping).into()) } else { Ok("ready\n") }
}

pub async fn metrics(State(state): State<Arc<AppState>>) -> impl IntoResponse {
    let metrics = &state.metrics;
    metrics.heavy_requests.set(state.workers.admitted() as i64);
    metrics.body_bytes.set(state.bodies.used() as i64);
    metrics.reply_bytes.set(state.replies.used() as i64);
    ([(CONTENT_TYPE, OPEN_METRICS)], metrics.render())
}
