//! What happens round every request, one file a concern.

mod cors;
mod observe;
mod request_id;
mod wording;

use std::any::Any;
use std::sync::Arc;

use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::response::IntoResponse;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::request_id::{PropagateRequestIdLayer, SetRequestIdLayer};
use tower_http::trace::TraceLayer;

use super::error::{Error, HttpFault};
use super::state::AppState;
use crate::wire::problem::Code;

pub fn around(routes: Router<Arc<AppState>>, state: &Arc<AppState>) -> Router<Arc<AppState>> {
    let bug = |_: Box<dyn Any + Send>| Error::from(Code::Internal.because(HttpFault::Bug)).into_response();
    // The span is the context of what happens inside a request. `observe` writes the line that ends it.
    let span = TraceLayer::new_for_http().make_span_with(observe::span).on_request(()).on_response(()).on_failure(());
    // Outermost first.
    let layers = ServiceBuilder::new()
        .map_request(request_id::drop_if_unfit)
        .layer(SetRequestIdLayer::x_request_id(request_id::Counter::default()))
        .layer(PropagateRequestIdLayer::x_request_id())
        .layer(span.on_body_chunk(()).on_eos(()))
        .layer(from_fn_with_state(observe::Observer::new(state), observe::observe))
        .layer(cors::timing_layer())
        // Outside the panic handler, so that a page can read a 500 too.
        .option_layer(cors::layer(&state.config.cors_origins))
        .layer(from_fn(wording::word_errors))
        .layer(CatchPanicLayer::custom(bug));
    routes.layer(layers)
}
