//! What happens round every request, one file a concern.

mod cors;
mod frame;
mod observe;
mod request_id;
mod wording;

use std::any::Any;
use std::sync::Arc;

use axum::Router;
use axum::response::IntoResponse;
use tower_http::catch_panic::CatchPanicLayer;

use super::error::{Error, HttpFault};
use super::state::AppState;
use crate::wire::problem::Code;

pub fn around(routes: Router<Arc<AppState>>, state: &Arc<AppState>) -> Router<Arc<AppState>> {
    let bug = |_: Box<dyn Any + Send>| Error::from(Code::Internal.because(HttpFault::Bug)).into_response();
    let (frame, panics) = (frame::FrameLayer::new(state), CatchPanicLayer::custom(bug));
    // Outermost first. CORS is outside the panic handler, so that a page can read a 500 too.
    match cors::layer(&state.config.cors_origins) {
        Some(cors) => routes.layer((frame, cors::timing_layer(), cors, panics)),
        None => routes.layer((frame, panics)),
    }
}
