//! Writes an error's body, in the caller's language.

use axum::extract::Request;
use axum::http::HeaderValue;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::Next;
use axum::response::Response;

use crate::http::error::{Error, PROBLEM_JSON};
use crate::http::extract::language_of;
use crate::http::reply::mark_language;

pub async fn word_errors(request: Request, next: Next) -> Response {
    let language = language_of(request.headers());
    let mut response = next.run(request).await;
    if let Some(error) = response.extensions().get::<Error>() {
        let details = error.problem.clone().details(language);
        *response.body_mut() = serde_json::to_vec(&details).expect("a problem is plain data").into();
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static(PROBLEM_JSON));
        mark_language(headers, language);
    }
    response
}
