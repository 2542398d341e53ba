//! Why a request failed, and the response that says so.

use std::any::Any;

use axum::Extension;
use axum::http::header::{ACCEPT_ENCODING, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use gridjudge_api::problem::{Code, Problem};
use gridjudge_words::causes;

use super::layers::Worded;
use super::spec;

/// Enough of a path to tell which route was meant, and little enough to compare quickly.
const COMPARED_BYTES: usize = 40;

causes! {
    pub enum HttpFault {
        NoRoute { method: String, path: &'static str } = "http-no-route",
        NoFile = "http-no-file",
        UseMethod { method: &'static str } = "http-use-method",
        UseAllowed = "http-use-allowed",
        TokenWrong = "http-token-wrong",
        TokenMissing = "http-token-missing",
        BodyLate { seconds: String } = "http-body-late",
        BodyBroke = "http-body-broke",
        BodyTooLarge { mebibytes: usize } = "http-body-too-large",
        BodyCompressed = "http-body-compressed",
        FileChanged = "http-file-changed",
        BadRange = "http-bad-range",
        Bug = "http-bug",
        Stopping = "http-stopping",
        NoWorker = "http-no-worker",
        NoBodyMemory = "http-no-body-memory",
        NoReplyMemory = "http-no-reply-memory",
        NoConnection = "http-no-connection",
    }
}

/// Which limit turned a request away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    QueueFull,
    QueueTimeout,
    BodyMemory,
    ReplyMemory,
    Connections,
}

impl Refusal {
    pub const ALL: [Self; 5] =
        [Self::QueueFull, Self::QueueTimeout, Self::BodyMemory, Self::ReplyMemory, Self::Connections];

    pub fn name(self) -> &'static str {
        match self {
            Self::QueueFull => "queue_full",
            Self::QueueTimeout => "queue_timeout",
            Self::BodyMemory => "body_memory",
            Self::ReplyMemory => "reply_memory",
            Self::Connections => "connections",
        }
    }
}

/// What a handler fails with. Its response carries it as an extension, and gets its body from
/// a layer that knows the caller's language.
#[derive(Clone, Debug)]
pub struct ApiError {
    pub problem: Problem,
    pub refusal: Option<Refusal>,
    /// The request is counted as one that nobody waited for.
    pub is_client_gone: bool,
}

impl ApiError {
    pub fn no_file() -> Self {
        Code::NotFound.because(HttpFault::NoFile).into()
    }
}

/// Names the route that is nearest in spelling, among those of the same puzzle if the path names one.
pub async fn no_route(uri: Uri) -> ApiError {
    let asked = &uri.path()[..uri.path().floor_char_boundary(COMPARED_BYTES)];
    let has_same_start = |path: &str| path.split('/').nth(1) == asked.split('/').nth(1);
    let nearest = spec::ROUTES.iter().min_by_key(|(path, _)| (!has_same_start(path), strsim::levenshtein(asked, path)));
    let &(path, method) = nearest.expect("a test reads the spec's routes");
    Code::NotFound.because(HttpFault::NoRoute { method: method.to_uppercase(), path }).into()
}

/// Every route takes GET or POST, so if one of them was refused the other is right.
pub async fn wrong_method(method: Method) -> ApiError {
    let fault = match method {
        Method::GET | Method::HEAD => HttpFault::UseMethod { method: "POST" },
        Method::POST => HttpFault::UseMethod { method: "GET" },
        _ => HttpFault::UseAllowed,
    };
    Code::MethodNotAllowed.because(fault).into()
}

pub fn of_panic(_: Box<dyn Any + Send>) -> Response {
    ApiError::from(Code::Internal.because(HttpFault::Bug)).into_response()
}

impl<E: Into<Problem>> From<E> for ApiError {
    fn from(error: E) -> Self {
        Self { problem: error.into(), refusal: None, is_client_gone: false }
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let fault = match refusal {
            Refusal::QueueFull | Refusal::QueueTimeout => HttpFault::NoWorker,
            Refusal::BodyMemory => HttpFault::NoBodyMemory,
            Refusal::ReplyMemory => HttpFault::NoReplyMemory,
            Refusal::Connections => HttpFault::NoConnection,
        };
        Self { problem: Code::Overloaded.because(fault), refusal: Some(refusal), is_client_gone: false }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let code = self.problem.code();
        let advice = match code {
            Code::Overloaded => Some((RETRY_AFTER, "1")),
            Code::Unauthorized => Some((WWW_AUTHENTICATE, r#"Bearer realm="gridjudge""#)),
            Code::UnsupportedEncoding => Some((ACCEPT_ENCODING, "identity")),
            _ => None,
        };
        let status = StatusCode::from_u16(code.status()).expect("every code has a valid status");
        let advice = advice.map(|(name, value)| [(name, HeaderValue::from_static(value))]);
        (status, advice, Extension(self), Extension(Worded), ()).into_response()
    }
}
