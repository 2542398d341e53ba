//! JSON in and out. It differs from axum's `Json` in that a large body is read, and its reply written, on a worker
//! and within the budgets, and in that its errors are problem details.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use axum::Extension;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, Request, State};
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use gridjudge_api::{FromBody, query};
use gridjudge_solver::Stop;
use hyper::body::{Frame, SizeHint};
use serde::Serialize;

use super::budget::{Budget, Charge, PIECE_BYTES};
use super::error::{ApiError, Refusal};
use super::layers::Worded;
use super::state::AppState;
use super::work::{Weight, Work};

/// Holds the reply to a small solve.
const FIRST_CAPACITY: usize = 1 << 10;

pub struct Json<T>(pub T);

impl<T: FromBody, S: Sync> FromRequest<S> for Json<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        let (parts, body) = request.into_parts();
        query::read(parts.uri.query().unwrap_or_default(), [])?;
        let work: &Arc<Work> = parts.extensions.get().expect("`server_timing` is round every puzzle route");
        let body = axum::body::to_bytes(body, usize::MAX).await.expect("`receive_body` has received it");
        work.parse(body).await.map(Self)
    }
}

/// A reply on its way out to [`write_reply`].
#[derive(Clone)]
struct Unwritten(Arc<Writing>);

type Writing = dyn Fn(&mut Writer<'_>) -> serde_json::Result<()> + Send + Sync;

impl<T: Serialize + Send + Sync + 'static> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        let reply = Unwritten(Arc::new(move |writer| serde_json::to_writer(writer, &self.0)));
        ([(CONTENT_TYPE, "application/json")], Extension(reply), Extension(Worded), ()).into_response()
    }
}

/// Writes a [`Json`] reply within the reply budget, on the request's worker if it has one.
pub async fn write_reply(
    State(state): State<Arc<AppState>>,
    Extension(work): Extension<Arc<Work>>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let mut response = next.run(request).await;
    if let Some(Unwritten(write)) = response.extensions_mut().remove() {
        let written = work.dispatch(Weight::Light, move |_, stop| {
            let piece = Vec::with_capacity(FIRST_CAPACITY);
            let mut writer = Writer { reply: Pieces::default(), piece, budget: &state.replies, stop };
            let outcome = write(&mut writer).map_err(io::Error::from).and_then(|()| writer.seal());
            // Replies are plain data, so only the deadline or the budget can fail.
            outcome
                .map(|()| writer.reply)
                .map_err(|_| stop.check().map_or_else(Into::into, |()| Refusal::ReplyMemory.into()))
        });
        *response.body_mut() = Body::new(written.await?);
        // axum has measured the empty body. It measures this one when that figure is gone.
        response.headers_mut().remove(CONTENT_LENGTH);
    }
    Ok(response)
}

/// A body whose pieces are each charged to the reply budget until they are sent.
#[derive(Default)]
struct Pieces {
    pieces: VecDeque<Bytes>,
    length: usize,
}

impl HttpBody for Pieces {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let piece = self.pieces.pop_front();
        self.length -= piece.as_ref().map_or(0, Bytes::len);
        Poll::Ready(piece.map(|piece| Ok(Frame::data(piece))))
    }

    fn is_end_stream(&self) -> bool {
        self.pieces.is_empty()
    }

    fn size_hint(&self) -> SizeHint {
        SizeHint::with_exact(self.length as u64)
    }
}

struct Piece {
    bytes: Vec<u8>,
    _charge: Charge,
}

impl AsRef<[u8]> for Piece {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

struct Writer<'a> {
    reply: Pieces,
    piece: Vec<u8>,
    budget: &'a Arc<Budget>,
    stop: &'a Stop,
}

impl Writer<'_> {
    fn seal(&mut self) -> io::Result<()> {
        let bytes = std::mem::take(&mut self.piece);
        self.reply.length += bytes.len();
        let mut charge = self.budget.open();
        if !charge.grow(bytes.capacity(), self.reply.length) {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        self.reply.pieces.push_back(Bytes::from_owner(Piece { bytes, _charge: charge }));
        Ok(())
    }

    #[cold]
    fn next_piece(&mut self) -> io::Result<()> {
        self.stop.check().map_err(io::Error::other)?;
        self.seal()?;
        self.piece.reserve_exact(PIECE_BYTES);
        Ok(())
    }
}

impl io::Write for Writer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.piece.len() + bytes.len() > PIECE_BYTES {
            self.next_piece()?;
        }
        self.piece.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
