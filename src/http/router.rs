//! The routes and the layers: the whole service, apart from its sockets.

use std::sync::Arc;

use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{get, post};
use gridjudge_solver::{BlockMove, Candies};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::request_id::{MakeRequestUuid, PropagateRequestIdLayer, SetRequestIdLayer};
use tower_http::trace::TraceLayer;

use super::config::Config;
use super::state::AppState;
use super::{budget, cors, error, health, hint, json, judge, layers, observe, pages, practice, solve, spec, work};

pub type Routes = Router<Arc<AppState>>;

/// The HTTP service: every route, the playground and the spec, with their limits, metrics and log lines.
///
/// It can be served alone or nested in another app. It needs a tokio runtime with timers, and runs heavy work
/// on that runtime's blocking threads. The limits on connections and slow clients, and the graceful shutdown,
/// belong to the `gridjudge` command; an app that embeds the router keeps its own.
///
/// ```no_run
/// use axum::{Router, routing::get};
///
/// # async fn serve() -> std::io::Result<()> {
/// let mut config = gridjudge::Config::default();
/// config.workers = 2;
/// let app = Router::new().route("/", get("my site")).nest("/judge", gridjudge::router(config));
/// axum::serve(tokio::net::TcpListener::bind("127.0.0.1:3000").await?, app).await
/// # }
/// ```
pub fn router(config: Config) -> Router {
    with_state(&AppState::new(config))
}

pub fn with_state(state: &Arc<AppState>) -> Router {
    with_layers(routes(state), state)
}

/// For connections past the cap. Whoever watches the server still gets an answer, and all else is refused.
pub fn past_the_cap(state: &Arc<AppState>) -> Router {
    with_layers(routes(state).layer(from_fn(layers::refuse_unless_watching)), state)
}

fn routes(state: &Arc<AppState>) -> Routes {
    let puzzles = Router::new()
        .route("/candies/solve", post(solve::solve::<Candies>))
        .route("/candies/solve/batch", post(solve::batch::<Candies>))
        .route("/candies/judge", post(judge::judge::<Candies>))
        .route("/candies/judge/batch", post(judge::batch::<Candies>))
        .route("/candies/hint", post(hint::hint::<Candies>))
        .route("/block-move/solve", post(solve::solve::<BlockMove>))
        .route("/block-move/solve/batch", post(solve::batch::<BlockMove>))
        .route("/block-move/judge", post(judge::judge::<BlockMove>))
        .route("/block-move/judge/batch", post(judge::batch::<BlockMove>))
        .route("/block-move/hint", post(hint::hint::<BlockMove>))
        .merge(practice::routes());
    with_puzzle_layers(puzzles, state)
        .route("/metrics", get(health::metrics).route_layer(from_fn_with_state(Arc::clone(state), layers::token)))
        .route("/healthz", get(health::alive))
        .route("/readyz", get(health::ready))
        .route("/openapi.yaml", get(spec::yaml))
        .route("/openapi.json", get(spec::json))
        .route("/problems/{code}", get(spec::problem))
        .merge(if state.config.api_only { Router::new() } else { pages::routes() })
        .fallback(error::no_route)
        .method_not_allowed_fallback(error::wrong_method)
}

/// What holds for every puzzle route, outermost first.
fn with_puzzle_layers(routes: Routes, state: &Arc<AppState>) -> Routes {
    routes.route_layer(
        ServiceBuilder::new()
            .layer(from_fn_with_state(Arc::clone(state), work::server_timing))
            .layer(from_fn_with_state(Arc::clone(state), layers::token))
            .layer(from_fn_with_state(Arc::clone(state), budget::receive_body))
            .layer(from_fn_with_state(Arc::clone(state), json::write_reply)),
    )
}

/// What holds for every request, outermost first.
fn with_layers(routes: Routes, state: &Arc<AppState>) -> Router {
    // It only opens the span. The log line is `count_and_log`'s, which also sees a request whose client has gone.
    let span = TraceLayer::new_for_http().make_span_with(observe::span).on_request(()).on_response(()).on_failure(());
    let layers = ServiceBuilder::new()
        .map_request(observe::drop_unfit_id)
        .layer(SetRequestIdLayer::x_request_id(MakeRequestUuid))
        .layer(PropagateRequestIdLayer::x_request_id())
        .layer(span)
        .layer(from_fn_with_state(Arc::clone(state), observe::count_and_log))
        .layer(from_fn(layers::language))
        .layer(cors::timing_layer())
        // Outside the panic handler, so that a page can read a 500 too.
        .option_layer(cors::layer(&state.config.cors_origins))
        .layer(CatchPanicLayer::custom(error::of_panic));
    routes.layer(layers).with_state(Arc::clone(state))
}

#[cfg(test)]
mod tests {
    use axum::Extension;
    use axum::body::Body;
    use axum::extract::Request;
    use tower::ServiceExt;

    use super::*;
    use crate::http::work::{Weight, Work};

    #[tokio::test]
    async fn a_panic_on_either_kind_of_thread_is_a_500_and_the_worker_is_free_again() {
        let state = AppState::new(Config { workers: 1, queue: 0, ..Config::default() });
        let panicking =
            |weight| get(async move |work: Extension<Arc<Work>>| work.run::<()>(weight, |_| panic!("a bug")).await);
        let routes =
            Router::new().route("/worker", panicking(Weight::Heavy)).route("/inline", panicking(Weight::Light));
        let app = with_layers(with_puzzle_layers(routes, &state), &state);
        for path in ["/worker", "/inline", "/worker"] {
            let response = app.clone().oneshot(Request::get(path).body(Body::empty()).unwrap()).await.unwrap();
            assert_eq!(response.status(), 500);
            let body = axum::body::to_bytes(response.into_body(), usize::MAX).await.unwrap();
            assert_eq!(serde_json::from_slice::<serde_json::Value>(&body).unwrap()["code"], "internal");
        }
    }
}
