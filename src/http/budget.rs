//! Bounds on the memory that requests hold between them, and the layer that receives a body within them.

use std::error::Error as _;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_ENCODING;
use axum::middleware::Next;
use axum::response::Response;
use gridjudge_api::MAX_BODY_BYTES;
use gridjudge_api::problem::Code;
use http_body_util::BodyExt;

use super::error::{ApiError, HttpFault, Refusal};
use super::state::AppState;
use super::work::LIGHT_BODY_BYTES;

/// A long body or reply is kept in pieces of one size. Buffers that grew with it would leave holes in the heap, which
/// no budget counts.
pub const PIECE_BYTES: usize = 32 << 10;
/// Other values of `Content-Encoding`, such as `utf-8`, are common slips that leave the body readable.
const COMPRESSIONS: [&str; 6] = ["br", "compress", "deflate", "gzip", "x-gzip", "zstd"];
const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b];
/// A holder of this much is never refused; the cap on connections bounds their sum.
const TINY_BYTES: usize = 4 << 10;
/// A holder of more may not touch the last quarter of a budget, so large requests cannot starve ordinary ones.
const ORDINARY_BYTES: usize = 256 << 10;

/// Bytes shared between requests.
pub struct Budget {
    total: usize,
    used: AtomicUsize,
}

/// Bytes taken from a budget, and returned when this is dropped.
pub struct Charge {
    budget: Arc<Budget>,
    bytes: usize,
}

impl Budget {
    pub fn new(total: usize) -> Arc<Self> {
        Arc::new(Self { total, used: AtomicUsize::new(0) })
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    pub fn open(self: &Arc<Self>) -> Charge {
        Charge { budget: Arc::clone(self), bytes: 0 }
    }
}

impl Charge {
    /// Takes `bytes` more for a holder that would then have `holding` in all, if there is room.
    #[must_use]
    pub fn grow(&mut self, bytes: usize, holding: usize) -> bool {
        let ceiling = match holding {
            ..=TINY_BYTES => return true,
            _ if holding <= ORDINARY_BYTES => self.budget.total,
            _ => self.budget.total / 4 * 3,
        };
        let fits = |used: usize| Some(used + bytes).filter(|&sum| sum <= ceiling);
        let taken = self.budget.used.try_update(Relaxed, Relaxed, fits).is_ok();
        if taken {
            self.bytes += bytes;
        }
        taken
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.budget.used.fetch_sub(self.bytes, Relaxed);
        }
    }
}

/// Receives the whole body within the limits of size, memory and time. It stays charged until the response, since
/// the request that is read from it is no larger.
pub async fn receive_body(
    State(state): State<Arc<AppState>>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let (parts, body) = request.into_parts();
    let declared = body.size_hint().lower();
    if declared > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    if declared > LIGHT_BODY_BYTES as u64 && state.workers.is_full() {
        return Err(Refusal::QueueFull.into());
    }
    let (limit, mut charge) = (state.config.body_timeout, state.bodies.open());
    let late = |_| Code::RequestTimeout.because(HttpFault::BodyLate { seconds: limit.as_secs_f64().to_string() });
    let bytes = tokio::time::timeout(limit, collect(body, &mut charge)).await.map_err(late)??;
    if bytes.starts_with(GZIP_MAGIC) || names_a_compression(&parts.headers) {
        return Err(Code::UnsupportedEncoding.because(HttpFault::BodyCompressed).into());
    }
    Ok(next.run(Request::from_parts(parts, bytes.into())).await)
}

/// Bytes are charged as they arrive, so a client that only declares a large body holds nothing.
async fn collect(mut body: Body, charge: &mut Charge) -> Result<Bytes, ApiError> {
    let (mut pieces, mut length, mut weight) = (Vec::new(), 0, 0);
    while let Some(frame) = body.frame().await {
        let Ok(data) = frame.map_err(|error| broken_off(&error))?.into_data() else { continue };
        let added = data.len() + growth_in_parsing(&data);
        (length, weight) = (length + data.len(), weight + added);
        if length > MAX_BODY_BYTES {
            return Err(too_large());
        }
        if !charge.grow(added, weight) {
            return Err(Refusal::BodyMemory.into());
        }
        if pieces.is_empty() && body.is_end_stream() {
            return Ok(data);
        }
        append(&mut pieces, &data);
        if length > LIGHT_BODY_BYTES {
            // A fast upload would otherwise keep its I/O thread for many frames on end.
            tokio::task::yield_now().await;
        }
    }
    Ok(pieces.concat().into())
}

fn append(pieces: &mut Vec<Vec<u8>>, mut data: &[u8]) {
    while !data.is_empty() {
        if pieces.last().is_none_or(|piece| piece.len() == PIECE_BYTES) {
            // Most bodies end within their first piece, so that one grows as needed.
            pieces.push(Vec::with_capacity(if pieces.is_empty() { 0 } else { PIECE_BYTES }));
        }
        let last = pieces.len() - 1;
        let (fits, rest) = data.split_at(data.len().min(PIECE_BYTES - pieces[last].len()));
        pieces[last].extend_from_slice(fits);
        data = rest;
    }
}

/// A byte that is not UTF-8 becomes three, and the parser may copy those once more.
fn growth_in_parsing(data: &[u8]) -> usize {
    if data.is_ascii() { 0 } else { 6 * data.utf8_chunks().map(|chunk| chunk.invalid().len()).sum::<usize>() }
}

fn names_a_compression(headers: &HeaderMap) -> bool {
    let values = headers.get_all(CONTENT_ENCODING).into_iter().filter_map(|value| value.to_str().ok());
    let mut codings = values.flat_map(|value| value.split(','));
    codings.any(|coding| COMPRESSIONS.iter().any(|known| known.eq_ignore_ascii_case(coding.trim())))
}

/// A body breaks off because its chunks are malformed, or else because its client has gone.
fn broken_off(error: &axum::Error) -> ApiError {
    let causes = std::iter::successors(error.source(), |&cause| cause.source());
    let mut kinds = causes.filter_map(|cause| Some(cause.downcast_ref::<io::Error>()?.kind()));
    let is_malformed = kinds.any(|kind| matches!(kind, io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData));
    ApiError { is_client_gone: !is_malformed, ..Code::MalformedJson.because(HttpFault::BodyBroke).into() }
}

fn too_large() -> ApiError {
    Code::BodyTooLarge.because(HttpFault::BodyTooLarge { mebibytes: MAX_BODY_BYTES >> 20 }).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_holders_leave_room_for_ordinary_ones_and_charges_come_back() {
        let budget = Budget::new(4 << 20);
        let (mut large, mut ordinary) = (budget.open(), budget.open());
        assert!(large.grow(3 << 20, 3 << 20));
        assert!(!large.grow(1, (3 << 20) + 1));
        assert!((0..4).all(|_| ordinary.grow(ORDINARY_BYTES, ORDINARY_BYTES)));
        assert!(!ordinary.grow(1, ORDINARY_BYTES));
        assert!(budget.open().grow(TINY_BYTES, TINY_BYTES));
        drop((large, ordinary));
        assert_eq!(budget.used(), 0);
    }
}
