//! What happens round every request, one file a concern.

mod cors;
mod frame;
mod observe;
mod panics;
mod request_id;
mod wording;

use std::sync::Arc;

use axum::Router;
use tower::util::MapFutureLayer;

#[cfg(feature = "cli")]
pub use self::{frame::framed, observe::Observer, panics::caught};
use super::state::AppState;

pub fn around(routes: Router<Arc<AppState>>, state: &Arc<AppState>) -> Router<Arc<AppState>> {
    let (frame, panics) = (frame::FrameLayer::new(state), MapFutureLayer::new(panics::caught));
    // Outermost first. CORS is outside the panic handler, so that a page can read a 500 too.
    match cors::layer(&state.config.cors_origins) {
        Some(cors) => routes.layer((frame, cors::timing_layer(), cors, panics)),
        None => routes.layer((frame, panics)),
    }
}
