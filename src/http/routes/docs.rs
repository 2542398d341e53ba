//! The spec, its viewer, and a page for each error code.

use std::sync::Arc;

use axum::Router;
use axum::http::Uri;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use tokio::sync::OnceCell;

use super::puzzle;
use crate::http::config::Config;
use crate::http::error::Error;
use crate::http::reply::mark_language;
use crate::http::spec;
use crate::http::state::AppState;
use crate::wire::problem::Code;
use crate::words::Language;

/// Swagger UI styles its elements inline and embeds its icons.
const VIEWER_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
                             frame-ancestors 'none'";

/// In place of its own title.
const VIEWER_HEAD: &str =
    r#"<meta name="viewport" content="width=device-width, initial-scale=1"><title>gridjudge API</title>"#;

pub const TEMPLATES: &[&str] = &["/openapi.yaml", "/openapi.json", "/docs", "/docs/{file}", "/problems/{code}"];

pub fn routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/openapi.yaml", get(async || ([(CONTENT_TYPE, "application/yaml")], written().await.yaml.as_str())))
        .route("/openapi.json", get(async || ([(CONTENT_TYPE, "application/json")], written().await.json.as_str())))
        // Relative, like every link in the pages, so that the service may be mounted under a prefix.
        .route("/docs", get(async || Redirect::to("docs/")))
        .route("/docs/", get(viewer))
        .route("/docs/{file}", get(viewer))
        .route("/problems/{code}", get(problem))
}

struct Spec {
    yaml: String,
    json: String,
}

async fn written() -> &'static Spec {
    static SPEC: OnceCell<Spec> = OnceCell::const_new();
    let write = async || {
        // The examples go to routes of their own, which no token guards and no metric of this server counts.
        let document = spec::document(puzzle::routes().with_state(AppState::new(Config::default()))).await;
        let plain_data = "the spec is plain data";
        Spec { yaml: document.to_yaml().expect(plain_data), json: document.to_json().expect(plain_data) }
    };
    SPEC.get_or_init(write).await
}

async fn viewer(uri: Uri) -> Result<Response, Error> {
    let config = utoipa_swagger_ui::Config::new(["../openapi.json"]).validator_url("none").use_base_layout();
    let name = uri.path().trim_start_matches("/docs/");
    let file = utoipa_swagger_ui::serve(name, Arc::new(config.try_it_out_enabled(true)));
    let file = file.ok().flatten().ok_or_else(Error::not_found)?;
    let headers = [(CONTENT_TYPE, file.content_type.as_str()), (CONTENT_SECURITY_POLICY, VIEWER_POLICY)];
    if file.content_type.starts_with("text/html") {
        return Ok((headers, String::from_utf8_lossy(&file.bytes).replace("<title>Swagger UI</title>", VIEWER_HEAD))
            .into_response());
    }
    Ok((headers, file.bytes).into_response())
}

async fn problem(uri: Uri, language: Language) -> Result<Response, Error> {
    let name = uri.path().trim_start_matches("/problems/");
    let code = Code::ALL.iter().find(|code| code.name() == name).ok_or_else(Error::not_found)?;
    let page = format!("{} ({} {name})\n\n{}\n", code.title(language), code.status(), code.meaning(language));
    let mut response = page.into_response();
    mark_language(response.headers_mut(), language);
    Ok(response)
}
