//! What handlers take from a request: its language, its token and its body.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION, CONTENT_ENCODING};
use axum::http::request::Parts;
use bytes::Bytes;
use http_body_util::BodyExt;
use subtle::ConstantTimeEq;

use super::admission::Charge;
use super::error::{Error, HttpFault, Refusal};
use super::job::{Job, LIGHT_BODY_BYTES, Timed};
use super::state::AppState;
use crate::wire::problem::Code;
use crate::wire::{FromBody, MAX_BODY_BYTES};
use crate::words::Language;

/// Other values of `Content-Encoding`, such as `utf-8`, are common slips that leave the body readable.
const COMPRESSIONS: [&str; 6] = ["br", "compress", "deflate", "gzip", "x-gzip", "zstd"];
const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b];

pub fn language_of(headers: &HeaderMap) -> Language {
    headers
        .get(ACCEPT_LANGUAGE)
        .and_then(|value| value.to_str().ok())
        .map_or_else(Language::default, Language::preferred)
}

impl<S: Sync> FromRequestParts<S> for Language {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(language_of(&parts.headers))
    }
}

/// The request bears the server's token, or the server has none.
pub struct Authorized;

impl FromRequestParts<Arc<AppState>> for Authorized {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<AppState>) -> Result<Self, Error> {
        let Some(token) = &state.config.token else { return Ok(Self) };
        let header = parts.headers.get(AUTHORIZATION);
        let fault = match header.and_then(|value| value.as_bytes().split_at_checked("Bearer ".len())) {
            Some((scheme, given))
                if scheme.eq_ignore_ascii_case(b"Bearer ") && given.trim_ascii().ct_eq(token.as_bytes()).into() =>
            {
                return Ok(Self);
            }
            Some(_) => HttpFault::TokenWrong,
            None => HttpFault::TokenMissing,
        };
        Err(Code::Unauthorized.because(fault).into())
    }
}

impl FromRequestParts<Arc<AppState>> for Job {
    type Rejection = Timed;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<AppState>) -> Result<Self, Timed> {
        let job = Self::new(Arc::clone(state), language_of(&parts.headers));
        match Authorized::from_request_parts(parts, state).await {
            Ok(Authorized) => Ok(job),
            Err(error) => Err(job.fail(error)),
        }
    }
}

/// A body read within the limits and parsed once, with the job that will answer it.
pub struct Parsed<T>(pub Job, pub T);

impl<T: FromBody> FromRequest<Arc<AppState>> for Parsed<T> {
    type Rejection = Timed;

    async fn from_request(request: Request, state: &Arc<AppState>) -> Result<Self, Timed> {
        let (mut parts, body) = request.into_parts();
        let mut job = Job::from_request_parts(&mut parts, state).await?;
        let parsed = match receive(state, &parts.headers, body).await {
            Ok((bytes, charge)) => job.parse(bytes, charge).await,
            Err(error) => Err(error),
        };
        match parsed {
            Ok(request) => Ok(Self(job, request)),
            Err(error) => Err(job.fail(error)),
        }
    }
}

async fn receive(state: &AppState, headers: &HeaderMap, body: Body) -> Result<(Bytes, Charge), Error> {
    let declared = body.size_hint().lower();
    if declared > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    if declared > LIGHT_BODY_BYTES as u64 && state.workers.is_full() {
        return Err(Refusal::QueueFull.into());
    }
    let limit = state.config.body_timeout;
    let late = |_| Code::RequestTimeout.because(HttpFault::BodyLate { seconds: limit.as_secs_f64().to_string() });
    let (bytes, charge) = tokio::time::timeout(limit, collect(body, state.bodies.open())).await.map_err(late)??;
    if bytes.starts_with(GZIP_MAGIC) || names_a_compression(headers) {
        return Err(Code::UnsupportedEncoding.because(HttpFault::BodyCompressed).into());
    }
    Ok((bytes, charge))
}

fn names_a_compression(headers: &HeaderMap) -> bool {
    let values = headers.get_all(CONTENT_ENCODING).into_iter().filter_map(|value| value.to_str().ok());
    let mut codings = values.flat_map(|value| value.split(','));
    codings.any(|coding| COMPRESSIONS.iter().any(|known| known.eq_ignore_ascii_case(coding.trim())))
}

/// Bytes are charged as they arrive, so a client that only declares a large body holds nothing.
async fn collect(mut body: Body, mut charge: Charge) -> Result<(Bytes, Charge), Error> {
    let mut bytes = Vec::new();
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|_| Code::MalformedJson.because(HttpFault::BodyBroke))?;
        let Ok(data) = frame.into_data() else { continue };
        let holding = bytes.len() + data.len();
        if holding > MAX_BODY_BYTES {
            return Err(too_large());
        }
        if !charge.grow(data.len(), holding) {
            return Err(Refusal::BodyMemory.into());
        }
        if bytes.is_empty() && body.is_end_stream() {
            return Ok((data, charge));
        }
        bytes.extend_from_slice(&data);
        if holding > LIGHT_BODY_BYTES {
            // A fast upload would otherwise keep its I/O thread for many pieces on end.
            tokio::task::yield_now().await;
        }
    }
    Ok((bytes.into(), charge))
}

fn too_large() -> Error {
    Code::BodyTooLarge.because(HttpFault::BodyTooLarge { mebibytes: MAX_BODY_BYTES >> 20 }).into()
}
