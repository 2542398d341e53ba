//! A panic in a handler is a 500. `CatchPanicLayer` would also box the body of every other response.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;

use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;

use crate::http::error::{Error, HttpFault};
use crate::wire::problem::Code;

pub fn caught(
    responding: impl Future<Output = Result<Response, Infallible>>,
) -> impl Future<Output = Result<Response, Infallible>> {
    let bug = |_| Ok(Error::from(Code::Internal.because(HttpFault::Bug)).into_response());
    AssertUnwindSafe(responding).catch_unwind().map(move |outcome| outcome.unwrap_or_else(bug))
}
