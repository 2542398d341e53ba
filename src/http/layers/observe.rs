//! A request's span, its metrics and its log line.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, NestedPath, Request};
use axum::http::{HeaderValue, Method};
use axum::response::Response;
use tracing::Span;

use crate::http::error::{Error, Refusal};
use crate::http::routes;
use crate::http::state::AppState;
use crate::wire::problem::Code;

/// The status that nginx logs for a client that left before its answer.
const CLIENT_GONE: u16 = 499;
const UNMATCHED: &str = "unmatched";

/// The route's template, which never holds a caller's own path, without the prefix of an app that nests it.
fn template(request: &Request) -> &str {
    let Some(matched) = request.extensions().get::<MatchedPath>() else { return UNMATCHED };
    let prefix = request.extensions().get::<NestedPath>().map_or("", |nested| nested.as_str().trim_end_matches('/'));
    match matched.as_str().strip_prefix(prefix).unwrap_or(matched.as_str()) {
        "" | "/index.html" => "/",
        "/docs/" => "/docs/{file}",
        "/playground/{*file}" => "/playground/{file}",
        template => template,
    }
}

pub struct Observer {
    state: Arc<AppState>,
    routes: HashSet<&'static str>,
}

impl Observer {
    pub fn new(state: &Arc<AppState>) -> Self {
        for (route, errors) in routes::templates() {
            state.metrics.expect(route, [200, CLIENT_GONE].into_iter().chain(errors.iter().copied()));
        }
        state.metrics.expect(UNMATCHED, [404, 503]);
        Self { state: Arc::clone(state), routes: routes::templates().map(|(route, _)| route).collect() }
    }

    pub fn begin(&self, request: &Request, id: HeaderValue) -> Record {
        self.state.metrics.in_flight.inc();
        Record {
            state: Arc::clone(&self.state),
            route: self.routes.get(template(request)).unwrap_or(&UNMATCHED),
            method: request.method().clone(),
            id,
            started: Instant::now(),
            status: CLIENT_GONE,
            code: None,
            refusal: None,
        }
    }
}

/// Counts and logs a request when dropped, so that one whose client has gone is seen too.
pub struct Record {
    state: Arc<AppState>,
    route: &'static str,
    method: Method,
    pub id: HeaderValue,
    started: Instant,
    status: u16,
    code: Option<Code>,
    refusal: Option<Refusal>,
}

impl Record {
    /// The context of what happens inside the request.
    pub fn span(&self) -> Span {
        tracing::info_span!("request", id = self.id_text(), route = self.route)
    }

    pub fn end(&mut self, response: &Response) {
        self.status = response.status().as_u16();
        if let Some(error) = response.extensions().get::<Error>() {
            (self.code, self.refusal) = (Some(error.problem.code()), error.refusal);
        }
    }

    fn id_text(&self) -> &str {
        self.id.to_str().unwrap_or_default()
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        let (metrics, took) = (&self.state.metrics, self.started.elapsed());
        metrics.in_flight.dec();
        metrics.answered(self.route, self.status, took);
        if let Some(refusal) = self.refusal {
            metrics.refusals(refusal).inc();
        }
        // The line stands outside the span and has its own fields, since at `warn` the span is off.
        macro_rules! log {
            ($level:ident) => {
                tracing::$level!(
                    parent: None,
                    id = self.id_text(),
                    method = self.method.as_str().get(..8).unwrap_or(self.method.as_str()),
                    route = self.route,
                    status = self.status,
                    code = self.code.map(Code::name),
                    cause = self.refusal.map(Refusal::name),
                    micros = took.as_micros() as u64,
                    "request"
                )
            };
        }
        match self.code {
            Some(Code::Internal) => log!(error),
            Some(code) if code == Code::DeadlineExceeded || self.refusal.is_some() => log!(warn),
            None if matches!(self.route, "/healthz" | "/readyz" | "/metrics") => log!(debug),
            _ => log!(info),
        }
    }
}
