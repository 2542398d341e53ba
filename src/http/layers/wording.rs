//! Writes an error's body, in the caller's language.

use axum::http::HeaderValue;
use axum::http::header::CONTENT_TYPE;
use axum::response::Response;

use crate::http::error::{Error, PROBLEM_JSON};
use crate::http::extract::language_of;
use crate::http::reply::mark_language;

/// Leaves any other response as it is.
pub fn word_error(response: &mut Response, accept_language: Option<&HeaderValue>) {
    let Some(error) = response.extensions().get::<Error>() else { return };
    let language = language_of(accept_language);
    let details = error.problem.clone().details(language);
    *response.body_mut() = serde_json::to_vec(&details).expect("a problem is plain data").into();
    let headers = response.headers_mut();
    headers.insert(CONTENT_TYPE, HeaderValue::from_static(PROBLEM_JSON));
    mark_language(headers, language);
}
