//! Every error, as RFC 9457 problem details.

use gridjudge_solver::judge::Fault;
use gridjudge_solver::{BoardError, BoardErrorExt, BoardErrorKind, Count, MoveError, Stopped};
use gridjudge_words::{Language, Message, Worded, causes};
use serde::{Serialize, Serializer};

use crate::moves::MAX_MOVES;

macro_rules! codes {
    ($($variant:ident = $status:literal $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code { $($variant),+ }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn status(self) -> u16 {
                match self { $(Self::$variant => $status),+ }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }
    };
}

codes! {
    MalformedJson = 400 "malformed_json",
    Unauthorized = 401 "unauthorized",
    NotFound = 404 "not_found",
    MethodNotAllowed = 405 "method_not_allowed",
    RequestTimeout = 408 "request_timeout",
    PreconditionFailed = 412 "precondition_failed",
    BodyTooLarge = 413 "body_too_large",
    UnsupportedEncoding = 415 "unsupported_encoding",
    RangeNotSatisfiable = 416 "range_not_satisfiable",
    InvalidRequest = 422 "invalid_request",
    InvalidBoard = 422 "invalid_board",
    BoardTooLarge = 422 "board_too_large",
    UnknownMove = 422 "unknown_move",
    IllegalMove = 422 "illegal_move",
    TooManyCases = 422 "too_many_cases",
    TooManyMoves = 422 "too_many_moves",
    NotGenerated = 422 "not_generated",
    Internal = 500 "internal",
    Overloaded = 503 "overloaded",
    DeadlineExceeded = 503 "deadline_exceeded",
}

impl Code {
    pub fn title(self, language: Language) -> &'static str {
        crate::WORDS.fixed(language, &format!("problem-{}", self.name()))
    }

    pub fn meaning(self, language: Language) -> &'static str {
        crate::WORDS.fixed(language, &format!("problem-{}.meaning", self.name()))
    }

    #[cold]
    pub fn because(self, detail: impl Into<Message>) -> Problem {
        Problem(Box::new(Facts { code: self, detail: detail.into(), place: Place::default() }))
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

causes! {
    pub enum RequestFault {
        NoCap { puzzle: &'static str } = "request-no-cap",
        NothingToJudge = "request-nothing-to-judge",
        EmptyBatch = "request-empty-batch",
        TooManyCases { limit: usize } = "request-too-many-cases",
        TooManyMoves { limit: usize } = "request-too-many-moves",
        Conflict { field: &'static str, other: &'static str } = "request-conflict",
        Needs { field: &'static str, other: &'static str } = "request-needs",
        Range { field: &'static str, min: u64, max: u64 } = "request-range",
        TooManyItems { limit: usize } = "request-too-many-items",
        TooManyRuns { runs: usize, boards: Count } = "request-too-many-runs",
        Repeated { name: &'static str } = "json-duplicate-field",
        UnknownParameter { name: String, known: String } = "request-unknown-parameter",
        NoParameters { name: String } = "request-no-parameters",
        RunsForBoards { runs: usize, boards: Count } = "request-runs-for-boards",
        BadKey = "request-bad-key",
        OldKey = "request-old-key",
        HiddenDiagnosis = "request-hidden-diagnosis",
        BadState = "request-bad-state",
        NotOriginal = "request-not-original",
        UnknownVariant { shown: String, known: String } = "request-unknown-variant",
    }
}

impl RequestFault {
    pub fn in_field(self, field: &str) -> Problem {
        Code::InvalidRequest.because(self).within(field)
    }
}

causes! {
    /// The work passed the deadline. The advice depends on what was asked.
    pub enum Overtime {
        NothingSent = "request-deadline",
        Boards = "request-deadline-boards",
        Generate = "request-deadline-generate",
        Stress = "request-deadline-stress",
    }
}

/// An error that is not yet in any language. Boxed, so that results stay small on the path where nothing fails.
#[derive(Clone, Debug)]
pub struct Problem(Box<Facts>);

#[derive(Clone, Debug)]
struct Facts {
    code: Code,
    detail: Message,
    place: Place,
}

#[derive(Serialize)]
pub struct Details {
    /// A page on this server that explains the code.
    r#type: String,
    title: &'static str,
    status: u16,
    code: Code,
    /// What is wrong and how to mend it.
    detail: String,
    #[serde(flatten)]
    place: Place,
}

/// Each of these is sent only where it is known.
#[derive(Clone, Debug, Default, Serialize)]
struct Place {
    /// A JSON pointer into the request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pointer: Option<String>,
    /// The board's row, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    /// The board's column, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    col: Option<usize>,
    /// The line of the board text, or of malformed JSON, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// Where the cell at fault starts in the board text, in Unicode characters from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<usize>,
    /// The index of the move at fault, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    failed_move: Option<usize>,
    /// Of the boards that `generate` saw, the shortest win that came nearest to the bounds.
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<usize>,
}

impl Problem {
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// Puts a field's name or an index before the pointer, as the error passes out of that part of the request.
    #[must_use]
    pub fn within(mut self, part: impl std::fmt::Display) -> Self {
        let escaped = part.to_string().replace('~', "~0").replace('/', "~1");
        self.0.place.pointer.get_or_insert_default().insert_str(0, &format!("/{escaped}"));
        self
    }

    #[must_use]
    pub fn on_line(mut self, line: usize) -> Self {
        self.0.place.line = Some(line);
        self
    }

    #[must_use]
    pub fn with_nearest(mut self, nearest: Option<usize>) -> Self {
        self.0.place.nearest = nearest;
        self
    }

    /// Keeps the code and the place, and gives a truer cause.
    #[must_use]
    pub fn because(mut self, detail: impl Into<Message>) -> Self {
        self.0.detail = detail.into();
        self
    }

    /// For the reply to a request at `path`. The link is relative to that, so that it holds under any prefix.
    pub fn details(self, language: Language, path: &str) -> Details {
        let Facts { code, detail, place } = *self.0;
        let to_root = "../".repeat(path.matches('/').count().saturating_sub(1));
        let (title, status, detail) = (code.title(language), code.status(), detail.say(language));
        Details { r#type: format!("{to_root}problems/{}", code.name()), title, status, code, detail, place }
    }
}

impl From<BoardError> for Problem {
    fn from(error: BoardError) -> Self {
        let code = if error.kind == BoardErrorKind::TooLarge { Code::BoardTooLarge } else { Code::InvalidBoard };
        let mut problem = code.because(error.fault().clone());
        problem.0.place =
            Place { row: error.row, col: error.col, line: error.line, offset: error.offset, ..Place::default() };
        problem
    }
}

impl From<MoveError> for Problem {
    fn from(error: MoveError) -> Self {
        let MoveError::Unknown { index, .. } = error else {
            return Code::TooManyMoves.because(RequestFault::TooManyMoves { limit: MAX_MOVES });
        };
        let mut problem = Code::UnknownMove.because(error.message());
        problem.0.place.failed_move = Some(index);
        problem
    }
}

/// A fault is an error, not a verdict, among the moves played before a hint.
impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        let mut problem = Code::IllegalMove.because(fault.message());
        let (row, col) = fault.failed_cell.map(|cell| (cell.row.into(), cell.col.into())).unzip();
        problem.0.place = Place { row, col, failed_move: fault.failed_move, ..Place::default() };
        problem.within("moves")
    }
}

impl From<Stopped> for Problem {
    fn from(_: Stopped) -> Self {
        Code::DeadlineExceeded.because(Overtime::NothingSent)
    }
}
