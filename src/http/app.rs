//! The router, and what happens round every request: its id, its metrics and its log line.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::HttpBody;
use axum::extract::Request;
use axum::http::header::{AUTHORIZATION, CONNECTION, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use subtle::ConstantTimeEq;
use tower::Service;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowOrigin, CorsLayer};

use super::admission::{Budget, Workers};
use super::metrics::Metrics;
use super::problem::{Code, Problem};
use super::settings::{Deadlines, Settings};
use super::{dispatch, pages, routes};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_REQUEST_ID_BYTES: usize = 64;
const SCRAP_BYTES: usize = 128 << 10;
/// The status that nginx logs for a client that left before its answer.
const CLIENT_GONE: u16 = 499;

/// What all requests share.
pub(super) struct Shared {
    pub deadlines: Deadlines,
    pub metrics: Metrics,
    pub workers: Workers,
    pub bodies: Arc<Budget>,
    pub replies: Arc<Budget>,
    /// Set from the signal to stop until the exit.
    pub draining: AtomicBool,
    /// Where the rest of a refused upload is read to.
    pub scrap: tokio::sync::Mutex<Box<[u8]>>,
    token: Option<String>,
    next_id: AtomicU64,
}

impl Shared {
    pub fn authorize(&self, headers: &HeaderMap) -> Result<(), Problem> {
        let Some(token) = &self.token else { return Ok(()) };
        let borne = headers.get(AUTHORIZATION).and_then(|value| value.as_bytes().split_at_checked("Bearer ".len()));
        match borne {
            Some((scheme, given))
                if scheme.eq_ignore_ascii_case(b"Bearer ") && given.trim_ascii().ct_eq(token.as_bytes()).into() =>
            {
                Ok(())
            }
            Some(_) => Err(Code::Unauthorized.because("the token is not this server's")),
            None => Err(Code::Unauthorized.because("this server needs a token; send `Authorization: Bearer TOKEN`")),
        }
    }

    /// The caller's id if it is fit for a log line, or else a new one.
    fn request_id(&self, headers: &HeaderMap) -> HeaderValue {
        let is_plain = |id: &[u8]| id.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(byte));
        let given = headers
            .get(REQUEST_ID)
            .filter(|id| (1..=MAX_REQUEST_ID_BYTES).contains(&id.len()) && is_plain(id.as_bytes()));
        given.cloned().unwrap_or_else(|| {
            HeaderValue::try_from(format!("{:016x}", self.next_id.fetch_add(1, Relaxed)))
                .expect("hex digits make a header")
        })
    }
}

/// The whole service, apart from its sockets.
pub struct App {
    pub(super) shared: Arc<Shared>,
    router: Router,
    /// Answers the connections past the cap.
    refuser: Router,
}

impl App {
    pub fn new(settings: &Settings) -> Self {
        let (limits, deadlines) = (settings.limits, settings.deadlines);
        let shared = Arc::new(Shared {
            deadlines,
            metrics: Metrics::default(),
            workers: Workers::new(limits.worker_count(), limits.queue.into(), deadlines.queue_wait),
            bodies: Budget::new(limits.body_memory),
            replies: Budget::new(limits.reply_memory),
            draining: AtomicBool::new(false),
            scrap: tokio::sync::Mutex::new(vec![0; SCRAP_BYTES].into()),
            token: settings.token.clone(),
            next_id: AtomicU64::new(crate::cases::random_seed() << 32),
        });
        let mut router = pages::router().with_state(Arc::clone(&shared));
        for route in routes::all() {
            let shared = Arc::clone(&shared);
            let handler = move |request| dispatch::handle(shared, route, request);
            router = router.route(&route.path, if route.request.is_some() { post(handler) } else { get(handler) });
        }
        let router =
            router.fallback(async || pages::not_found()).method_not_allowed_fallback(async |method: Method| {
                let other = if method == Method::POST { "GET" } else { "the method named in `Allow`" };
                Code::MethodNotAllowed.because(format!("this route does not take that method; use {other}"))
            });
        let refuser = Router::new().fallback(async || Problem::overloaded("another connection"));
        Self { shared, router: guarded(router, settings), refuser: guarded(refuser, settings) }
    }

    pub async fn handle(&self, request: Request) -> Response {
        self.observe(&self.router, request).await
    }

    pub(super) async fn refuse(&self, request: Request) -> Response {
        let mut response = self.observe(&self.refuser, request).await;
        close_after(&mut response);
        response
    }

    async fn observe(&self, router: &Router, request: Request) -> Response {
        let path = request.uri().path();
        let route =
            routes::all().find(|route| route.path == path).map_or_else(|| pages::label(path), |route| &route.path);
        let id = self.shared.request_id(request.headers());
        let mut record = Record::begin(&self.shared.metrics, route, request.method().clone(), id);
        let has_body = !request.body().is_end_stream();

        let Ok(mut response) = router.clone().call(request).await;

        record.status = response.status().as_u16();
        record.code = response.extensions().get().copied();
        response.headers_mut().insert(REQUEST_ID, record.id.clone());
        let may_be_unread = has_body && matches!(record.status, 401 | 404 | 405 | 408 | 413 | 503);
        if may_be_unread || self.shared.draining.load(Relaxed) {
            close_after(&mut response);
        }
        response
    }
}

fn close_after(response: &mut Response) {
    response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
}

/// CORS goes outside the panic handler, so that a page can read a 500 too.
fn guarded(router: Router, settings: &Settings) -> Router {
    let router = router.layer(CatchPanicLayer::custom(|_: Box<dyn Any + Send>| {
        Code::Internal.because("the server hit a bug; please report it with this request's id").into_response()
    }));
    let origins = match settings.cors_origin.as_slice() {
        [] => return router,
        origins if origins.iter().any(|origin| origin == "*") => AllowOrigin::any(),
        origins => AllowOrigin::list(origins.iter().cloned()),
    };
    router.layer(
        CorsLayer::new()
            .allow_origin(origins)
            .allow_methods([Method::GET, Method::POST])
            .allow_headers([AUTHORIZATION, CONTENT_TYPE, REQUEST_ID])
            .expose_headers([dispatch::SERVER_TIMING, REQUEST_ID, RETRY_AFTER])
            .max_age(Duration::from_hours(2)),
    )
}

/// Counts and logs a request when dropped, so that one whose client has gone is seen too.
struct Record<'a> {
    metrics: &'a Metrics,
    route: &'static str,
    method: Method,
    id: HeaderValue,
    started: Instant,
    status: u16,
    code: Option<Code>,
}

impl<'a> Record<'a> {
    fn begin(metrics: &'a Metrics, route: &'static str, method: Method, id: HeaderValue) -> Self {
        metrics.in_flight.inc();
        Self { metrics, route, method, id, started: Instant::now(), status: CLIENT_GONE, code: None }
    }
}

impl Drop for Record<'_> {
    fn drop(&mut self) {
        let took = self.started.elapsed();
        self.metrics.in_flight.dec();
        self.metrics.answered(self.route, self.status, took);
        macro_rules! log {
            ($level:ident) => {
                tracing::$level!(
                    id = self.id.to_str().unwrap_or_default(),
                    method = self.method.as_str().get(..8).unwrap_or(self.method.as_str()),
                    route = self.route,
                    status = self.status,
                    code = self.code.map(|code| code.facts().name),
                    micros = took.as_micros() as u64,
                    "request"
                )
            };
        }
        match self.code {
            Some(Code::Internal) => log!(error),
            Some(Code::DeadlineExceeded) => log!(warn),
            None if matches!(self.route, "/healthz" | "/readyz" | "/metrics") => log!(debug),
            _ => log!(info),
        }
    }
}

#[cfg(test)]
mod tests {
    use axum::body::Body;
    use clap::Parser;

    use super::*;

    #[tokio::test]
    async fn a_panic_on_either_kind_of_thread_is_a_500_and_the_worker_is_free_again() {
        let settings = Settings::parse_from(["serve", "--workers", "1", "--queue", "0"]);
        let mut app = App::new(&settings);
        let shared = Arc::clone(&app.shared);
        let on_worker = async move || shared.workers.run::<()>(|_| panic!("on a worker")).await;
        let inline = async || -> () { panic!("on an I/O thread") };
        app.router = guarded(Router::new().route("/worker", get(on_worker)).route("/inline", get(inline)), &settings);
        for path in ["/worker", "/inline", "/worker"] {
            let response = app.handle(Request::get(path).body(Body::empty()).unwrap()).await;
            assert_eq!((response.status().as_u16(), response.extensions().get()), (500, Some(&Code::Internal)));
        }
    }
}
