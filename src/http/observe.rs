//! A request's id, its span, its metrics and its log line.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use axum::extract::{MatchedPath, NestedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::Response;
use gridjudge_api::problem::Code;
use tracing::Span;

use super::error::{ApiError, Refusal};
use super::metrics::{CLIENT_GONE, UNMATCHED};
use super::state::AppState;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const TRACEPARENT: HeaderName = HeaderName::from_static("traceparent");
const MAX_ID_BYTES: usize = 64;

/// A caller's own id is kept only if it is fit for a log line.
pub fn drop_unfit_id(mut request: Request) -> Request {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.".contains(byte);
    let is_fit = |id: &HeaderValue| (1..=MAX_ID_BYTES).contains(&id.len()) && id.as_bytes().iter().all(is_plain);
    if request.headers().get(REQUEST_ID).is_some_and(|id| !is_fit(id)) {
        request.headers_mut().remove(REQUEST_ID);
    }
    request
}

/// The trace's id, if this is a valid W3C `traceparent`.
fn trace_id(traceparent: &str) -> Option<&str> {
    let mut fields = traceparent.split('-');
    let mut hex = |digits| {
        fields.next().filter(|field| {
            field.len() == digits && field.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
        })
    };
    let (version, trace, parent, _flags) = (hex(2)?, hex(32)?, hex(16)?, hex(2)?);
    // Later versions may add fields.
    let is_whole = version != "ff" && (version != "00" || fields.next().is_none());
    (is_whole && [trace, parent].iter().all(|id| id.contains(|digit| digit != '0'))).then_some(trace)
}

/// The name under which a request is counted and logged. It never holds a caller's own path, nor the prefix of an app
/// that nests the router.
fn route_of(request: &Request) -> &str {
    let Some(matched) = request.extensions().get::<MatchedPath>() else { return UNMATCHED };
    let prefix = request.extensions().get::<NestedPath>().map_or("", |nested| nested.as_str().trim_end_matches('/'));
    match matched.as_str().strip_prefix(prefix).unwrap_or(matched.as_str()) {
        "" | "/index.html" => "/",
        "/docs/" => "/docs/{file}",
        "/playground/{*file}" => "/playground/{file}",
        path => path,
    }
}

fn text_of(id: Option<&HeaderValue>) -> Option<&str> {
    id?.to_str().ok()
}

/// The context of what happens inside a request.
pub fn span(request: &Request) -> Span {
    tracing::info_span!("request", id = text_of(request.headers().get(REQUEST_ID)), route = route_of(request))
}

pub async fn count_and_log(State(state): State<Arc<AppState>>, request: Request, next: Next) -> Response {
    state.metrics.in_flight.inc();
    let mut record = Record {
        state,
        route: route_of(&request).to_owned(),
        method: request.method().clone(),
        id: request.headers().get(REQUEST_ID).cloned(),
        traceparent: request.headers().get(TRACEPARENT).cloned(),
        started: Instant::now(),
        status: None,
        code: None,
        refusal: None,
    };
    let response = next.run(request).await;
    let error = response.extensions().get::<ApiError>();
    if error.is_none_or(|error| !error.is_client_gone) {
        record.status = Some(response.status().as_u16());
        (record.code, record.refusal) =
            (error.map(|error| error.problem.code()), error.and_then(|error| error.refusal));
    }
    response
}

/// Counts and logs a request when dropped, so that one that never gets a response is seen too.
struct Record {
    state: Arc<AppState>,
    route: String,
    method: Method,
    id: Option<HeaderValue>,
    traceparent: Option<HeaderValue>,
    started: Instant,
    status: Option<u16>,
    code: Option<Code>,
    refusal: Option<Refusal>,
}

impl Drop for Record {
    fn drop(&mut self) {
        let (metrics, route, took) = (&self.state.metrics, self.route.as_str(), self.started.elapsed());
        let is_cut_off = self.status.is_none() && self.state.exiting.load(Relaxed);
        let code = if is_cut_off { Some(Code::Overloaded) } else { self.code };
        let status = self.status.or(code.map(Code::status)).unwrap_or(CLIENT_GONE);
        let cause = if is_cut_off { Some("shutdown") } else { self.refusal.map(Refusal::name) };
        metrics.in_flight.dec();
        metrics.answered(route, status, took);
        if let Some(refusal) = self.refusal {
            metrics.refusals(refusal).inc();
        }
        // The line stands outside the span and has its own fields, since at `warn` the span is off.
        macro_rules! log {
            ($level:ident) => {
                tracing::$level!(
                    parent: None,
                    id = text_of(self.id.as_ref()),
                    trace_id = text_of(self.traceparent.as_ref()).and_then(trace_id),
                    method = self.method.as_str().get(..8).unwrap_or(self.method.as_str()),
                    route,
                    status,
                    code = code.map(Code::name),
                    cause,
                    micros = took.as_micros() as u64,
                    "request"
                )
            };
        }
        match code {
            Some(Code::Internal) => log!(error),
            Some(code) if code == Code::DeadlineExceeded || cause.is_some() => log!(warn),
            None if matches!(route, "/healthz" | "/readyz" | "/metrics") => log!(debug),
            _ => log!(info),
        }
    }
}
