//! The spec, and a page for each error code.

use std::sync::LazyLock;

use axum::Extension;
use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use gridjudge_api::problem::Code;
use gridjudge_words::Language;

use super::error::ApiError;
use super::layers::Worded;

const SPEC: &str = include_str!("../../openapi.yaml");
static SPEC_AS_JSON: LazyLock<String> = LazyLock::new(|| {
    let spec: yaml_serde::Value = yaml_serde::from_str(SPEC).expect("a test reads the spec");
    serde_json::to_string(&spec).expect("the spec's keys are strings")
});

/// Each path of the API with its first method. A `Router` cannot list its routes, and a test holds it to these. They
/// are read off the spec's lines, since parsing it all would slow every start.
pub static ROUTES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let keys = || SPEC.lines().map(|line| line.trim().trim_end_matches(':'));
    keys()
        .zip(keys().skip(1))
        .filter(|&(path, method)| path.starts_with('/') && ["get", "post"].contains(&method))
        .collect()
});

pub async fn yaml() -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/yaml")], SPEC)
}

pub async fn json() -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], first_made_aside(&SPEC_AS_JSON).await)
}

/// Making such a text takes milliseconds, which an I/O thread cannot spare.
pub async fn first_made_aside(text: &'static LazyLock<String>) -> &'static str {
    if LazyLock::get(text).is_none() {
        drop(tokio::task::spawn_blocking(|| LazyLock::force(text)).await);
    }
    text
}

pub async fn problem(uri: Uri, Extension(language): Extension<Language>) -> Result<impl IntoResponse, ApiError> {
    let name = uri.path().trim_start_matches("/problems/");
    let code = Code::ALL.iter().find(|code| code.name() == name).ok_or_else(ApiError::no_file)?;
    let page = format!("{} ({} {name})\n\n{}\n", code.title(language), code.status(), code.meaning(language));
    Ok((Extension(Worded), page))
}
