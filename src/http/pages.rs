//! Every route that is not a puzzle's: health, metrics, the spec, its viewer and the playground.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use utoipa_swagger_ui::Config;

use super::app::Shared;
use super::metrics::OPEN_METRICS;
use super::problem::{Code, Facts, Problem};
use super::spec;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// Swagger UI styles its elements inline and embeds its icons.
const VIEWER_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
                             frame-ancestors 'none'";

macro_rules! embedded {
    ($($content_type:literal: $($name:literal)+,)+) => {
        &[$($((concat!("/playground/", $name), $content_type, include_str!(concat!("../../web/", $name))),)+)+]
    };
}

/// Each file's path, content type and text.
const PLAYGROUND_FILES: &[(&str, &str, &str)] = embedded! {
    "image/svg+xml": "icon.svg",
    "text/css; charset=utf-8": "style.css",
    "text/javascript; charset=utf-8":
        "api.js" "copying.js" "dom.js" "judge-view.js" "labels.js" "language.js" "link.js" "main.js" "mistakes-ko.js"
        "notice.js" "painting.js" "play-view.js" "player.js" "preferences.js" "puzzles.js" "solve-view.js"
        "sprites.js" "stage.js" "state.js" "test-view.js" "token.js" "tools.js" "verdicts.js",
};

const FIXED_PATHS: [&str; 7] = ["/", "/healthz", "/readyz", "/metrics", "/openapi.yaml", "/openapi.json", "/docs"];
const FOLDERS: [(&str, &str); 3] =
    [("/docs/", "/docs/{file}"), ("/playground/", "/playground/{file}"), ("/problems/", "/problems/{code}")];

/// The route template for metrics and logs, which never hold a caller's own path.
pub fn label(path: &str) -> &'static str {
    let fixed = FIXED_PATHS.into_iter().find(|&fixed| fixed == path);
    let folder = || FOLDERS.into_iter().find(|(folder, _)| path.starts_with(folder)).map(|(_, template)| template);
    fixed.or_else(folder).unwrap_or("unmatched")
}

pub fn not_found() -> Problem {
    Code::NotFound.because("there is no such route; try POST /candies/solve or /block-move/solve, or see /docs")
}

pub fn router() -> Router<Arc<Shared>> {
    static YAML: LazyLock<String> = LazyLock::new(|| spec::document().to_yaml().expect("the spec is plain data"));
    static JSON: LazyLock<String> = LazyLock::new(|| spec::document().to_json().expect("the spec is plain data"));
    let mut router = Router::new()
        .route("/", get(async || page("text/html; charset=utf-8", include_str!("../../web/index.html"))))
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(ready))
        .route("/metrics", get(metrics))
        .route("/openapi.yaml", get(async || ([(CONTENT_TYPE, "application/yaml")], YAML.as_str())))
        .route("/openapi.json", get(async || ([(CONTENT_TYPE, "application/json")], JSON.as_str())))
        // Relative, like every link in the pages, so that a proxy may mount the service under a prefix.
        .route("/docs", get(async || Redirect::to("docs/")))
        .route("/docs/", get(viewer))
        .route("/docs/{file}", get(viewer));
    for &(path, content_type, text) in PLAYGROUND_FILES {
        router = router.route(path, get(async move || page(content_type, text)));
    }
    for code in Code::ALL {
        let Facts { status, name, path, title, meaning } = code.facts();
        router = router.route(path, get(async move || format!("{title} ({status} {name})\n\n{meaning}\n")));
    }
    router
}

fn page(content_type: &'static str, text: &'static str) -> Response {
    let headers = [
        (CONTENT_TYPE, content_type),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-cache"),
    ];
    (headers, text).into_response()
}

async fn ready(State(shared): State<Arc<Shared>>) -> Result<&'static str, Problem> {
    if shared.draining.load(Relaxed) { Err(Code::Overloaded.because("the server is stopping")) } else { Ok("ready\n") }
}

async fn metrics(State(shared): State<Arc<Shared>>, headers: HeaderMap) -> Result<Response, Problem> {
    shared.authorize(&headers)?;
    let metrics = &shared.metrics;
    metrics.heavy_requests.set(shared.workers.admitted() as i64);
    metrics.body_bytes.set(shared.bodies.used() as i64);
    metrics.reply_bytes.set(shared.replies.used() as i64);
    Ok(([(CONTENT_TYPE, OPEN_METRICS)], metrics.render()).into_response())
}

async fn viewer(uri: Uri) -> Result<Response, Problem> {
    let config = Config::new(["../openapi.json"]).validator_url("none").use_base_layout().try_it_out_enabled(true);
    let name = uri.path().trim_start_matches("/docs/");
    let file = utoipa_swagger_ui::serve(name, Arc::new(config)).ok().flatten().ok_or_else(not_found)?;
    let headers = [(CONTENT_TYPE, file.content_type.as_str()), (CONTENT_SECURITY_POLICY, VIEWER_POLICY)];
    Ok((headers, file.bytes).into_response())
}
