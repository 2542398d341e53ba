//! Every error, as RFC 9457 problem details.

use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::spec::refs;
use crate::cases::GenerateError;
use crate::judge::HintError;
use crate::solver::{BoardError, BoardErrorKind, Stopped};

pub const PROBLEM_JSON: &str = "application/problem+json";

macro_rules! codes {
    ($($variant:ident = $status:literal $name:literal $title:literal $meaning:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code { $($variant),+ }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn facts(self) -> Facts {
                match self {
                    $(Self::$variant => Facts {
                        status: $status,
                        name: $name,
                        path: concat!("/problems/", $name),
                        title: $title,
                        meaning: $meaning,
                    },)+
                }
            }
        }
    };
}

pub struct Facts {
    pub status: u16,
    pub name: &'static str,
    pub path: &'static str,
    pub title: &'static str,
    pub meaning: &'static str,
}

codes! {
    MalformedJson = 400 "malformed_json" "Malformed JSON" "The body is not JSON, or was cut short.",
    Unauthorized = 401 "unauthorized" "Unauthorized" "The server has a token, and the request does not bear it.",
    NotFound = 404 "not_found" "Not found" "There is no such route.",
    MethodNotAllowed = 405 "method_not_allowed" "Method not allowed" "The route takes the methods in `Allow`.",
    RequestTimeout = 408 "request_timeout" "Request timeout" "The body did not arrive in time.",
    BodyTooLarge = 413 "body_too_large" "Body too large" "The body is over 4 MiB.",
    InvalidRequest = 422 "invalid_request" "Invalid request" "A field is missing, unknown, of the wrong type or out of range.",
    InvalidBoard = 422 "invalid_board" "Invalid board" "The board cannot be read without guessing.",
    BoardTooLarge = 422 "board_too_large" "Board too large" "A side is over the puzzle's limit.",
    UnknownMove = 422 "unknown_move" "Unknown move" "A move is misspelt.",
    IllegalMove = 422 "illegal_move" "Illegal move" "A move played before a hint is blocked or comes after the end.",
    TooManyCases = 422 "too_many_cases" "Too many cases" "A batch has over 1,000 cases.",
    TooManyMoves = 422 "too_many_moves" "Too many moves" "A request has over 500,000 moves in all.",
    NotGenerated = 422 "not_generated" "Not generated" "The boards asked for were not found within the budget.",
    Internal = 500 "internal" "Internal error" "The server has a bug; its log has the request's id.",
    Overloaded = 503 "overloaded" "Overloaded" "The server is busy or stopping; try again after `Retry-After` seconds.",
    DeadlineExceeded = 503 "deadline_exceeded" "Deadline exceeded" "The work took longer than the server allows.",
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.facts().name)
    }
}

/// An error. The fields after `detail` appear where they are known.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Details {
    /// A page on this server that explains the code.
    r#type: &'static str,
    title: &'static str,
    status: u16,
    #[schema(value_type = refs::ErrorCode)]
    code: Code,
    /// What is wrong and how to mend it.
    detail: String,
    /// A JSON pointer into the request.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pointer: Option<String>,
    /// The board's row, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    row: Option<usize>,
    /// The board's column, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    col: Option<usize>,
    /// The line of the board text, or of malformed JSON, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    line: Option<usize>,
    /// The index of the move at fault, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    failed_move: Option<usize>,
}

/// Boxed, so that results stay small on the path where nothing fails.
#[derive(Clone, Debug, Serialize)]
pub struct Problem(Box<Details>);

impl Code {
    pub fn because(self, detail: impl Into<String>) -> Problem {
        let Facts { status, path, title, .. } = self.facts();
        let (pointer, row, col, line, failed_move) = Default::default();
        let detail = detail.into();
        Problem(Box::new(Details {
            r#type: path,
            title,
            status,
            code: self,
            detail,
            pointer,
            row,
            col,
            line,
            failed_move,
        }))
    }
}

impl Problem {
    pub fn overloaded(what: &str) -> Self {
        Code::Overloaded.because(format!("the server has no room for {what} just now; try again in a second"))
    }

    pub fn code(&self) -> Code {
        self.0.code
    }

    /// Puts `prefix` before the pointer, as the error passes out of that part of the request.
    pub fn within(mut self, prefix: &str) -> Self {
        self.0.pointer.get_or_insert_default().insert_str(0, prefix);
        self
    }

    pub fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub fn at_move(mut self, index: usize) -> Self {
        self.0.failed_move = Some(index);
        self.within("/moves")
    }
}

impl From<BoardError> for Problem {
    fn from(error: BoardError) -> Self {
        let code = match error.kind {
            BoardErrorKind::Invalid => Code::InvalidBoard,
            BoardErrorKind::TooLarge => Code::BoardTooLarge,
        };
        let mut problem = code.because(error.detail);
        (problem.0.row, problem.0.col, problem.0.line) = (error.row, error.col, error.line);
        problem
    }
}

impl From<Stopped> for Problem {
    fn from(_: Stopped) -> Self {
        Code::DeadlineExceeded.because("the work passed this server's deadline; send fewer or smaller boards")
    }
}

impl From<HintError> for Problem {
    fn from(error: HintError) -> Self {
        match error {
            HintError::IllegalMove { index, cell, message } => {
                let mut problem = Code::IllegalMove.because(message).at_move(index);
                (problem.0.row, problem.0.col) = cell.map(|cell| (cell.row.into(), cell.col.into())).unzip();
                problem
            }
            HintError::Stopped(stopped) => stopped.into(),
        }
    }
}

impl From<GenerateError> for Problem {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Invalid { field, .. } => {
                Code::InvalidRequest.because(error.to_string()).within(&format!("/{field}"))
            }
            GenerateError::NotGenerated(detail) => Code::NotGenerated.because(detail),
            GenerateError::Stopped(stopped) => stopped.into(),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status).expect("every code has a valid status");
        let body = serde_json::to_vec(&self).expect("a problem is plain data");
        let mut response = (status, [(CONTENT_TYPE, HeaderValue::from_static(PROBLEM_JSON))], body).into_response();
        match self.code() {
            Code::Overloaded => response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1")),
            Code::Unauthorized => response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")),
            _ => None,
        };
        response.extensions_mut().insert(self.code());
        response
    }
}
