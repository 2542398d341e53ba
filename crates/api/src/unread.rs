//! Why a body could not be read as a request, in words that have a translation.

use gridjudge_solver::text::is_blank;
use gridjudge_solver::{Cap, Puzzle};
use gridjudge_words::{Message, causes, quoted};
use serde::de::IgnoredAny;
use serde_path_to_error::Segment;

use crate::problem::{Code, Problem};

/// No field has a longer name, and a pointer holds no more of one.
const MAX_NAME_BYTES: usize = 200;

causes! {
    enum Misfit {
        Missing { name: String } = "json-missing-field",
        Duplicate { name: String } = "json-duplicate-field",
        Unknown { name: String, known: String } = "json-unknown-field",
        LongName { name: String } = "json-long-name",
        Mismatch { expected: Message } = "json-mismatch",
        Unrepresentable = "json-unrepresentable",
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
    }
}

causes! {
    pub enum Misencoded {
        InList = "body-in-list",
        EncodedTwice = "body-encoded-twice",
        ShellQuotes = "body-shell-quotes",
        Form = "body-form",
        Multipart = "body-multipart",
        BoardText = "body-board-text",
        NotStringified = "body-not-stringified",
    }
}

/// `expected` is the key of the words for what a value should have been.
pub fn mismatch(expected: &str) -> Problem {
    Code::InvalidRequest.because(Misfit::Mismatch { expected: crate::WORDS.message(expected.to_owned()) })
}

/// A field that is missing, unknown or of the wrong type. serde tells these apart by their words alone.
pub fn misfit<P: Puzzle>(error: &serde_path_to_error::Error<serde_json::Error>) -> Problem {
    let field = match error.path().iter().next() {
        // serde's words quote the name whole, so they are not asked for.
        Some(Segment::Map { key }) if key.len() > MAX_NAME_BYTES => {
            let problem = Code::InvalidRequest.because(Misfit::LongName { name: quoted(key) });
            return problem.within(&key[..key.floor_char_boundary(MAX_NAME_BYTES)]);
        }
        segment => segment.map(ToString::to_string),
    };
    let words = error.inner().to_string();
    let first_name = || words.split('`').nth(1).unwrap_or_default().to_owned();
    let problem = match words.split(' ').next().unwrap_or_default() {
        _ if !error.inner().is_data() => Code::InvalidRequest.because(Misfit::Unrepresentable),
        "missing" => Code::InvalidRequest.because(Misfit::Missing { name: first_name() }),
        "duplicate" => Code::InvalidRequest.because(Misfit::Duplicate { name: first_name() }),
        "unknown" => {
            let listed = words.rsplit(", expected ").next().unwrap_or_default().split('`').skip(1).step_by(2);
            let known: Vec<&str> = listed.filter(|&name| name != "max_moves" || P::CAP != Cap::Unlimited).collect();
            let name = quoted(field.as_deref().unwrap_or_default());
            Code::InvalidRequest.because(Misfit::Unknown { name, known: known.join(", ") })
        }
        // Of serde's own types, a request has only `String`.
        "invalid" => mismatch("expected-string"),
        expected => mismatch(expected),
    };
    field.iter().fold(problem, Problem::within)
}

/// Bad syntax outranks any other fault, and the way in which a body was sent outranks both.
#[cold]
pub fn true_cause<P: Puzzle>(problem: Problem, body: &str) -> Problem {
    // Syntax is checked in the body as it was sent, so that the column is the sender's.
    let parsed = serde_json::from_str::<IgnoredAny>(body.trim_end_matches(is_blank));
    let problem = parsed.map_or_else(|error| malformed(&error), |_| problem);
    let as_board = || (!is_object(body) && P::parse(body).is_ok()).then_some(Misencoded::BoardText);
    misencoding(body).or_else(as_board).into_iter().fold(problem, Problem::because)
}

fn malformed(error: &serde_json::Error) -> Problem {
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

/// A form's parts would pass for a title and notes round a board, so this is asked before a body is read as text.
pub fn is_multipart(body: &str) -> bool {
    let first_header = || body.lines().nth(1).and_then(|line| line.split_once(':'));
    body.starts_with("--") && first_header().is_some_and(|(name, _)| name.to_ascii_lowercase().starts_with("content-"))
}

/// The usual ways in which a client spoils a request before it is sent.
pub fn misencoding(body: &str) -> Option<Misencoded> {
    let body = body.trim_matches(is_blank);
    let has_object_after = |mark| body.strip_prefix(mark).is_some_and(|rest: &str| rest.trim_start().starts_with('{'));
    let is_field_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_%[]".contains(&byte))
    };
    let is_form =
        |(name, value): (&str, &str)| is_field_name(name) && value.contains(['%', '&']) && !value.contains('\n');
    Some(match body {
        _ if body.starts_with("[object ") => Misencoded::NotStringified,
        _ if has_object_after('[') && body.contains("\":") => Misencoded::InList,
        _ if has_object_after('"') => Misencoded::EncodedTwice,
        _ if has_object_after('\'') => Misencoded::ShellQuotes,
        _ if is_multipart(body) => Misencoded::Multipart,
        _ if body.starts_with("%7B") || body.split_once('=').is_some_and(is_form) => Misencoded::Form,
        _ => return None,
    })
}
