//! A request's span, its metrics and its log line.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, NestedPath, Request};
use axum::http::{HeaderValue, Method};
use axum::response::Response;
use tracing::Span;

use super::request_id::Ids;
use crate::http::error::{Error, Refusal};
use crate::http::metrics::RouteSeries;
use crate::http::routes;
use crate::http::state::AppState;
use crate::wire::problem::Code;

/// The status that nginx logs for a client that left before its answer.
const CLIENT_GONE: u16 = 499;
const UNMATCHED: &str = "unmatched";

/// The route's template, which never holds a caller's own path, without the prefix of an app that nests it.
pub fn template(request: &Request) -> &str {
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
    ids: Ids,
    /// The last is for requests that match no route.
    routes: Vec<RouteSeries>,
}

impl Observer {
    pub fn new(state: &Arc<AppState>) -> Self {
        let known =
            routes::templates().map(|(route, errors)| state.metrics.route(route, [errors, &[CLIENT_GONE]].concat()));
        let routes = known.chain([state.metrics.route(UNMATCHED, [404, 503])]).collect();
        Self { state: Arc::clone(state), ids: Ids::default(), routes }
    }

    pub fn begin(self: Arc<Self>, template: &str, request: &Request) -> Record {
        self.state.metrics.in_flight.inc();
        Record {
            route: self.routes.iter().position(|series| series.route == template).unwrap_or(self.routes.len() - 1),
            id: self.ids.of(request.headers()),
            observer: self,
            method: request.method().clone(),
            started: Instant::now(),
            status: CLIENT_GONE,
            code: None,
            refusal: None,
        }
    }
}

/// Counts and logs a request when dropped, so that one whose client has gone is seen too.
pub struct Record {
    observer: Arc<Observer>,
    /// Among the observer's.
    route: usize,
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
        tracing::info_span!("request", id = self.id_text(), route = self.observer.routes[self.route].route)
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
        let (metrics, series) = (&self.observer.state.metrics, &self.observer.routes[self.route]);
        let (route, took) = (series.route, self.started.elapsed());
        metrics.in_flight.dec();
        metrics.answered(series, self.status, took);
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
                    route,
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
            None if matches!(route, "/healthz" | "/readyz" | "/metrics") => log!(debug),
            _ => log!(info),
        }
    }
}
