//! A whole body as a request.

use gridjudge_solver::Puzzle;
use gridjudge_solver::registry::blame_other_puzzle;
use gridjudge_solver::text::is_blank;
use gridjudge_words::{Message, causes};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::json::{FromJson, Lenient, Read};
use super::problem::{Code, Overtime, Problem};
use super::{digit_rows, misencoded};

/// Holds the largest board in any usual notation.
pub const MAX_BODY_BYTES: usize = 4 << 20;

/// A request that is a whole body.
pub trait FromBody: Sized + Send + 'static {
    const OVERTIME: Overtime = Overtime::Boards;

    fn from_body(body: &str) -> Read<Self>;

    /// Reads a body, and if that fails for the way in which it was sent, says so.
    fn read(body: &str) -> Read<Self> {
        Self::from_body(body).map_err(|problem| misencoded::cause(body).into_iter().fold(problem, Problem::because))
    }
}

causes! {
    enum Syntax {
        Malformed { slip: Message, line: usize, column: usize } = "json-malformed",
        EndsEarly = "json-ends-early",
        TrailingComma = "json-trailing-comma",
        TrailingText = "json-trailing-text",
        BadKey = "json-bad-key",
        BadString = "json-bad-string",
        NoValue = "json-no-value",
        NoSeparator = "json-no-separator",
        Other = "json-other",
        Unrepresentable = "json-unrepresentable",
    }
}

/// Whether a body is JSON rather than board text, which may be in braces too.
pub fn is_object(body: &str) -> bool {
    let Some(inside) = body.trim_start_matches(is_blank).strip_prefix('{') else { return false };
    let inside = inside.trim_start_matches(is_blank);
    match inside.strip_prefix(['"', '\'']).and_then(|rest| rest.split_once(['"', '\''])) {
        // A field's name is followed by a colon, and a row or a cell by a comma or the end of its list.
        Some((_, after)) => !after.trim_start_matches(is_blank).starts_with([',', '}', '.']),
        None => !inside.starts_with(|mark: char| mark.is_ascii_digit() || mark == '{') && !inside.starts_with("new "),
    }
}

/// Reads a body that may hold boards of `P`.
pub fn read<P: Puzzle, T: FromJson>(body: &str) -> Read<T> {
    // Text is longer than a body may be only if it is mostly replacement characters, and is not worth a copy.
    let has_digit_rows = P::FORMAT.numeric && body.len() <= MAX_BODY_BYTES;
    let shorter = has_digit_rows.then(|| digit_rows::as_strings(body, P::FORMAT.max_side)).flatten();
    read_part::<P, T>(shorter.as_deref().unwrap_or(body).trim_matches(is_blank)).unwrap_or_else(|| Err(unparsed(body)))
}

/// Reads a body whose fields are all optional, and which may therefore be empty.
pub fn read_options<T: FromJson>(body: &str) -> Read<T> {
    let text = Some(body.trim_matches(is_blank)).filter(|text| !text.is_empty()).unwrap_or("{}");
    serde_json::from_str(text).map_or_else(|_| Err(unparsed(body)), |Lenient(read)| read)
}

/// `None` if the parser refuses the text.
pub fn read_part<P: Puzzle, T: FromJson>(text: &str) -> Option<Read<T>> {
    let Lenient(read) = serde_json::from_str(text).ok()?;
    Some(read.map_err(|problem| {
        let is_of_a_board = problem.code() == Code::InvalidBoard;
        is_of_a_board
            .then(|| listed_board(text))
            .flatten()
            .and_then(blame_other_puzzle::<P>)
            .into_iter()
            .fold(problem, Problem::because)
    }))
}

/// The `board` of a request, if it is a list. One in a string has been tried as another puzzle's already.
fn listed_board(request: &str) -> Option<&str> {
    #[derive(Deserialize)]
    struct Request<'a> {
        #[serde(borrow)]
        board: &'a RawValue,
    }
    Some(serde_json::from_str::<Request<'_>>(request).ok()?.board.get()).filter(|board| board.starts_with('['))
}

/// JSON allows `1e999` and half of a surrogate pair, but no value can be made of them.
pub fn unrepresentable() -> Problem {
    Code::InvalidRequest.because(Syntax::Unrepresentable)
}

/// Why the parser refused a body. It is sought in the body as it was sent, so that the column is the sender's.
#[cold]
fn unparsed(body: &str) -> Problem {
    let Err(error) = serde_json::from_str::<IgnoredAny>(body.trim_end_matches(is_blank)) else {
        return unrepresentable();
    };
    // serde_json tells its kinds of error apart by their words alone.
    let words = error.to_string();
    let slip = [
        ("EOF", Syntax::EndsEarly),
        ("trailing comma", Syntax::TrailingComma),
        ("trailing characters", Syntax::TrailingText),
        ("key must", Syntax::BadKey),
        ("control character", Syntax::BadString),
        ("invalid escape", Syntax::BadString),
        ("expected `", Syntax::NoSeparator),
        ("expected", Syntax::NoValue),
    ];
    let slip = slip.into_iter().find(|(start, _)| words.starts_with(start)).map_or(Syntax::Other, |(_, slip)| slip);
    let (line, column) = (error.line(), error.column());
    Code::MalformedJson.because(Syntax::Malformed { slip: slip.into(), line, column }).on_line(line)
}
