//! The playground's files.

use axum::extract::rejection::PathRejection;
use axum::extract::{OriginalUri, Path};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::response::{IntoResponse, Redirect, Response};
use gridjudge_playground::PageFile;

use crate::http::error::ApiError;

/// The page's links are relative, so under a prefix with no last slash they would lead out of it.
pub async fn home(OriginalUri(uri): OriginalUri) -> Result<Response, ApiError> {
    match uri.path().rsplit('/').next() {
        Some("") | None => index().await,
        Some(prefix) => Ok(Redirect::temporary(&format!("./{prefix}/index.html")).into_response()),
    }
}

pub async fn index() -> Result<Response, ApiError> {
    file(Ok(Path("index.html".to_owned()))).await
}

pub async fn file(name: Result<Path<String>, PathRejection>) -> Result<Response, ApiError> {
    let found = name.ok().and_then(|name| gridjudge_playground::file(&name));
    let PageFile { contents, content_type, policy } = found.ok_or_else(ApiError::no_file)?;
    let headers = [
        (CONTENT_TYPE, content_type),
        (CONTENT_SECURITY_POLICY, policy),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-cache"),
    ];
    Ok((headers, contents).into_response())
}
