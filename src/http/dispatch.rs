//! Serving a puzzle route: its body is read within the limits, and its work is run where it belongs.

use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderName, HeaderValue};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use http_body_util::BodyExt;

use super::admission::{Charge, Workers};
use super::app::Shared;
use super::call::{Call, Halt, Timing};
use super::problem::{Code, Problem};
use super::reply::Reply;
use super::routes::{Route, Weight};
use crate::solver::{Stop, text};

/// Holds the largest board in any usual notation.
pub const MAX_BODY_BYTES: usize = 4 << 20;
/// Holds a 100x100 board as spaced JSON numbers, and is read in some tens of microseconds.
const LIGHT_BODY_BYTES: usize = 32 << 10;

pub const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

pub async fn handle(shared: Arc<Shared>, route: &'static Route, request: Request) -> Response {
    let mut timing = Timing::default();
    let mut response = match answer(shared, route, request, &mut timing).await {
        Ok(reply) => ([(CONTENT_TYPE, HeaderValue::from_static("application/json"))], Body::new(reply)).into_response(),
        Err(problem) => problem.into_response(),
    };
    response.headers_mut().insert(SERVER_TIMING, timing.header());
    response
}

async fn answer(
    shared: Arc<Shared>,
    route: &'static Route,
    request: Request,
    timing: &mut Timing,
) -> Result<Reply, Problem> {
    shared.authorize(request.headers())?;
    if let Some(reply) = route.kept.get() {
        return Ok(reply.clone());
    }
    let upload = receive(&shared, request.into_body()).await?;
    if route.weight == Weight::ByBoard && upload.bytes.len() <= LIGHT_BODY_BYTES {
        let stop = Stop::at(Instant::now() + shared.deadlines.work);
        let outcome;
        (outcome, *timing) = run(&shared, route, &upload, stop, false);
        if let Some(outcome) = outcome {
            return outcome;
        }
    }
    let for_worker = Arc::clone(&shared);
    let outcome;
    (outcome, *timing) = (shared.workers)
        .run(move |cancelled| {
            let stop = Stop::at(Instant::now() + for_worker.deadlines.work).or_when(cancelled);
            run(&for_worker, route, &upload, stop, true)
        })
        .await?;
    let reply = outcome.expect("a worker takes on any request")?;
    Ok(if route.request.is_none() { route.kept.get_or_init(|| reply.to_keep()).clone() } else { reply })
}

/// No outcome means that the request needs a worker.
fn run(
    shared: &Shared,
    route: &Route,
    upload: &Upload,
    stop: Stop,
    on_worker: bool,
) -> (Option<Result<Reply, Problem>>, Timing) {
    let mut call =
        Call { stop, metrics: &shared.metrics, replies: &shared.replies, on_worker, timing: Timing::default() };
    let outcome = match (route.run)(&mut call, &text::decode(&upload.bytes)) {
        Ok(reply) => Some(Ok(reply)),
        Err(Halt::Failed(problem)) => Some(Err(problem)),
        Err(Halt::NeedsWorker) => None,
    };
    (outcome, call.timing)
}

struct Upload {
    bytes: Bytes,
    _charge: Charge,
}

async fn receive(shared: &Shared, body: Body) -> Result<Upload, Problem> {
    let declared = body.size_hint().lower();
    if declared > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    if declared > LIGHT_BODY_BYTES as u64 && shared.workers.is_full() {
        return Err(Workers::refusal());
    }
    let limit = shared.deadlines.body;
    let late = |_| Code::RequestTimeout.because(format!("the body did not arrive within {limit:?}"));
    tokio::time::timeout(limit, collect(body, shared.bodies.open())).await.map_err(late)?
}

/// Bytes are charged as they arrive, so a client that only declares a large body holds nothing.
async fn collect(mut body: Body, mut charge: Charge) -> Result<Upload, Problem> {
    let mut bytes = Vec::new();
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|error| Code::MalformedJson.because(format!("the body broke off: {error}")))?;
        let Ok(data) = frame.into_data() else { continue };
        let holding = bytes.len() + data.len();
        if holding > MAX_BODY_BYTES {
            return Err(too_large());
        }
        if !charge.grow(data.len(), holding) {
            return Err(Problem::overloaded("so large a body"));
        }
        if bytes.is_empty() && body.is_end_stream() {
            return Ok(Upload { bytes: data, _charge: charge });
        }
        bytes.extend_from_slice(&data);
        if holding > LIGHT_BODY_BYTES {
            // A fast upload would otherwise keep its I/O thread for many pieces on end.
            tokio::task::yield_now().await;
        }
    }
    Ok(Upload { bytes: bytes.into(), _charge: charge })
}

fn too_large() -> Problem {
    Code::BodyTooLarge.because(format!("the body is over {} MiB; send fewer boards at once", MAX_BODY_BYTES >> 20))
}
