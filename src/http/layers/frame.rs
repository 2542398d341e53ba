//! The one layer that gives a request its id, its record and the words of its error. axum copies every layer for
//! every request, so three would cost a small solve more than its search does.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use axum::extract::Request;
use axum::http::header::ACCEPT_LANGUAGE;
use axum::response::Response;
use tower::{Layer, Service};
use tracing::Instrument;

use super::observe::{Observer, Record, template};
use super::request_id::REQUEST_ID;
use super::wording::word_error;
use crate::http::state::AppState;

#[derive(Clone)]
pub struct FrameLayer(Arc<Observer>);

impl FrameLayer {
    pub fn new(state: &Arc<AppState>) -> Self {
        Self(Arc::new(Observer::new(state)))
    }
}

impl<S> Layer<S> for FrameLayer {
    type Service = Frame<S>;

    fn layer(&self, inner: S) -> Frame<S> {
        Frame { inner, observer: Arc::clone(&self.0) }
    }
}

#[derive(Clone)]
pub struct Frame<S> {
    inner: S,
    observer: Arc<Observer>,
}

impl<S> Service<Request> for Frame<S>
where
    S: Service<Request, Response = Response, Error = Infallible, Future: Send + 'static>,
{
    type Response = Response;
    type Error = Infallible;
    type Future = Pin<Box<dyn Future<Output = Result<Response, Infallible>> + Send>>;

    fn poll_ready(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        self.inner.poll_ready(cx)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let record = Arc::clone(&self.observer).begin(template(&request), &request);
        Box::pin(framed(record, request, &mut |request| self.inner.call(request)))
    }
}

pub fn framed<F: Future<Output = Result<Response, Infallible>>>(
    mut record: Record,
    request: Request,
    respond: &mut dyn FnMut(Request) -> F,
) -> impl Future<Output = F::Output> + use<F> {
    let languages = request.headers().get(ACCEPT_LANGUAGE).cloned();
    let responding = respond(request).instrument(record.span());
    async move {
        let Ok(mut response) = responding.await;
        word_error(&mut response, languages.as_ref());
        response.headers_mut().insert(REQUEST_ID, record.id.clone());
        record.end(&response);
        Ok(response)
    }
}
