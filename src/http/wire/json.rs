//! Reading a JSON object, with errors that point into it.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_path_to_error::Segment;

use super::digit_rows;
use crate::http::problem::{Code, Problem};
use crate::solver::Puzzle;
use crate::solver::text::is_blank;

/// serde's messages quote the request, which may be megabytes of one string.
const MAX_QUOTED_CHARS: usize = 200;

/// Whether a body is JSON rather than board text, which may be a `{{0, 0}, ...}` literal.
pub fn is_object(body: &str) -> bool {
    let after = body.trim_start_matches(is_blank).strip_prefix('{');
    after.is_some_and(|rest| !rest.trim_start_matches(is_blank).starts_with('{'))
}

/// Reads a whole body that holds one board. An error is always about the body as it was sent.
pub fn read_with_board<P: Puzzle, T: DeserializeOwned>(body: &str) -> Result<T, Problem> {
    let shorter =
        (P::FORMAT.numeric && is_object(body)).then(|| digit_rows::as_strings(body, P::FORMAT.max_side)).flatten();
    shorter.and_then(|body| serde_json::from_str(&body).ok()).map_or_else(|| read(body), Ok)
}

/// Reads a whole body.
pub fn read<'a, T: Deserialize<'a>>(body: &'a str) -> Result<T, Problem> {
    read_part(body.trim_matches(is_blank)).map_err(|problem| {
        // A syntax error outranks a wrong field that came before it.
        match serde_json::from_str::<IgnoredAny>(body.trim_end_matches(is_blank)) {
            Err(error) => Code::MalformedJson.because(format!("the body is not JSON: {error}")).on_line(error.line()),
            Ok(_) => problem,
        }
    })
}

/// Reads an object whose syntax someone else vouches for.
pub fn read_part<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    // serde would also take a list, as the fields in order.
    if !text.starts_with('{') {
        return Err(Code::InvalidRequest.because("expected a JSON object with named fields"));
    }
    // Tracking the path slows every cell down, so it is done only to explain a failure.
    serde_json::from_str(text).map_err(|error| explain::<T>(text, &error))
}

#[cold]
fn explain<'a, T: Deserialize<'a>>(text: &'a str, error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let problem = Code::InvalidRequest.because(shortened(message));
    let Err(traced) = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text)) else {
        return problem;
    };
    traced.path().iter().rev().fold(problem, |problem, segment| match segment {
        Segment::Seq { index } => problem.within(&format!("/{index}")),
        Segment::Map { key } => problem.within(&format!("/{}", shortened(key).replace('~', "~0").replace('/', "~1"))),
        Segment::Enum { .. } | Segment::Unknown => problem,
    })
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
