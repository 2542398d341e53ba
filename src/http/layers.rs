//! The layers that choose a language and guard the routes.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::HeaderValue;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION, CONTENT_LANGUAGE, CONTENT_LENGTH, CONTENT_TYPE, VARY};
use axum::middleware::Next;
use axum::response::Response;
use gridjudge_api::problem::Code;
use gridjudge_words::Language;
use subtle::ConstantTimeEq;

use super::error::{ApiError, HttpFault, Refusal};
use super::state::AppState;

/// Marks a response that has prose in the request's language.
#[derive(Clone, Copy)]
pub struct Worded;

/// Gives handlers the caller's [`Language`], and writes the body of any error in it.
pub async fn language(mut request: Request, next: Next) -> Response {
    let asked = request.headers().get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let (language, uri) = (asked.map_or_else(Language::default, Language::preferred), request.uri().clone());
    request.extensions_mut().insert(language);
    let mut response = next.run(request).await;
    if let Some(error) = response.extensions().get::<ApiError>() {
        let details = error.problem.clone().details(language, uri.path());
        // axum has measured the empty body. It measures this one when that figure is gone.
        response.headers_mut().remove(CONTENT_LENGTH);
        *response.body_mut() = serde_json::to_vec(&details).expect("a problem is plain data").into();
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
    }
    if response.extensions().get::<Worded>().is_some() {
        response.headers_mut().insert(CONTENT_LANGUAGE, HeaderValue::from_static(language.tag()));
        response.headers_mut().append(VARY, HeaderValue::from_static("accept-language"));
    }
    response
}

/// Lets a request through if it bears one of the server's tokens, or if the server has none.
pub async fn token(State(state): State<Arc<AppState>>, request: Request, next: Next) -> Result<Response, ApiError> {
    if state.config.has_a_token() {
        let header = request.headers().get(AUTHORIZATION).map(HeaderValue::as_bytes);
        let (scheme, given) = header
            .and_then(|header| header.split_at_checked("Bearer ".len()))
            .ok_or_else(|| Code::Unauthorized.because(HttpFault::TokenMissing))?;
        let is_known = state.config.accepted_tokens().any(|token| given.trim_ascii().ct_eq(token.as_bytes()).into());
        if !(is_known && scheme.eq_ignore_ascii_case(b"Bearer ")) {
            return Err(Code::Unauthorized.because(HttpFault::TokenWrong).into());
        }
    }
    Ok(next.run(request).await)
}

pub async fn refuse_unless_watching(request: Request, next: Next) -> Result<Response, ApiError> {
    match request.uri().path() {
        "/healthz" | "/metrics" => Ok(next.run(request).await),
        _ => Err(Refusal::Connections.into()),
    }
}
