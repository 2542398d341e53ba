//! Reading a request from JSON, and the types of its plain fields.
//!
//! A field has a type of ours where serde's own would not do: JSON may write 5 as `5.0`, and serde quotes a string
//! of the wrong type whole, in English and at up to six times its size.

use std::borrow::Cow;

use gridjudge_solver::judge::{Ending, Problems, Variant};
use gridjudge_solver::text::is_blank;
use gridjudge_solver::{Cap, Puzzle};
use gridjudge_words::quoted;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::problem::{Overtime, Problem, RequestFault};
use crate::{MAX_BODY_BYTES, digit_rows, unread};

/// A larger number with a point or an exponent may be read as its neighbour.
const MAX_FLOAT: f64 = 1e14;

/// A request that is a whole body.
pub trait FromBody: Sized + Send + 'static {
    /// What its sender is advised if the work passes the deadline.
    const OVERTIME: Overtime = Overtime::Boards;

    fn from_body(body: &str) -> Result<Self, Problem>;
}

/// Reads a body that was sent to a route of `P`.
pub fn read<P: Puzzle, T: DeserializeOwned>(body: &str) -> Result<T, Problem> {
    // Text is longer than a body may be only if it is mostly replacement characters, and is not worth a copy.
    let has_digit_rows = P::FORMAT.numeric && body.len() <= MAX_BODY_BYTES;
    let shorter = has_digit_rows.then(|| digit_rows::as_strings(body, P::FORMAT.max_side)).flatten();
    let text = shorter.as_deref().unwrap_or(body).trim_matches(is_blank);
    read_object::<P, T>(text).map_err(|problem| unread::true_cause::<P>(problem, body))
}

/// Reads a body whose fields are all optional, and which may therefore be empty.
pub fn read_options<P: Puzzle, T: DeserializeOwned>(body: &str) -> Result<T, Problem> {
    read::<P, T>(if body.chars().all(is_blank) { "{}" } else { body })
}

pub(crate) fn read_object<P: Puzzle, T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    // serde would also take a list of the fields' values.
    if !text.starts_with('{') {
        return Err(unread::mismatch("expected-object"));
    }
    let mut deserializer = serde_json::Deserializer::from_str(text);
    let object = serde_path_to_error::deserialize(&mut deserializer).map_err(|error| unread::misfit::<P>(&error))?;
    deserializer.end().map(|()| object).map_err(|_| unread::mismatch("expected-object"))
}

/// Reads a field from its JSON text. If `read` refuses that, the error is the key of the words for what is `expected`.
pub(crate) fn field<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    expected: &'static str,
    read: impl FnOnce(&'de str) -> Option<T>,
) -> Result<T, D::Error> {
    read(<&RawValue>::deserialize(deserializer)?.get()).ok_or_else(|| D::Error::custom(expected))
}

/// The value of a JSON string.
pub(crate) fn string(json: &str) -> Option<Cow<'_, str>> {
    let inside = json.strip_prefix('"')?.strip_suffix('"')?;
    if inside.contains('\\') { serde_json::from_str(json).ok().map(Cow::Owned) } else { Some(inside.into()) }
}

/// The value of a JSON number that is whole.
pub(crate) fn whole<T: TryFrom<i128>>(json: &str) -> Option<T> {
    let as_float = || json.parse().ok().filter(|number: &f64| number.abs() <= MAX_FLOAT && number.fract() == 0.0);
    json.parse().ok().or_else(|| as_float().map(|number| number as i128))?.try_into().ok()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flag(pub bool);

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        field(deserializer, "expected-boolean", |json| json.parse().ok().map(Self))
    }
}

pub fn is_set(flag: Option<Flag>) -> bool {
    flag == Some(Flag(true))
}

#[derive(Clone, Copy)]
pub struct Whole<T>(pub T);

impl<'de, T: TryFrom<i128>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expected = if T::try_from(-1).is_ok() { "expected-whole" } else { "expected-count" };
        field(deserializer, expected, |json| whole(json).map(Self))
    }
}

#[derive(Clone, Copy)]
pub struct RunEnding(pub Ending);

impl<'de> Deserialize<'de> for RunEnding {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        field(deserializer, "expected-ending", |json| {
            let name = string(json)?;
            Ending::NAMED.into_iter().find(|(known, _)| *known == name).map(|(_, ending)| Self(ending))
        })
    }
}

#[derive(Clone, Copy)]
pub struct MaxMoves(Cap);

impl<'de> Deserialize<'de> for MaxMoves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        field(deserializer, "expected-cap", |json| {
            let unlimited = || (string(json)? == "unlimited").then_some(Cap::Unlimited);
            whole(json).map(Cap::AtMost).or_else(unlimited).map(Self)
        })
    }
}

/// The cap that a request asks for. Only a puzzle that has one takes `max_moves`.
pub fn cap_of<P: Puzzle>(max_moves: Option<MaxMoves>) -> Result<Cap, Problem> {
    match (max_moves, P::CAP) {
        (None, cap) | (Some(MaxMoves(cap)), Cap::AtMost(_)) => Ok(cap),
        (Some(_), Cap::Unlimited) => Err(RequestFault::NoCap { puzzle: P::NAME }.in_field("max_moves")),
    }
}

/// A `variant`, as a string or as a number.
pub struct ProblemNumber(pub String);

impl<'de> Deserialize<'de> for ProblemNumber {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        field(deserializer, "expected-variant", |json| {
            whole(json).map(|number: i128| number.to_string()).or_else(|| string(json).map(String::from)).map(Self)
        })
    }
}

/// The problem of that number, or the usual one.
pub fn problem_of<P: Problems>(given: Option<&ProblemNumber>) -> Result<(&'static str, Variant), Problem> {
    let Some(ProblemNumber(given)) = given else { return Ok(P::PROBLEMS[0]) };
    P::PROBLEMS.iter().copied().find(|(number, _)| number == given).ok_or_else(|| {
        let known = P::PROBLEMS.iter().map(|&(number, _)| number).collect::<Vec<_>>().join(", ");
        RequestFault::UnknownVariant { shown: quoted(given), known }.in_field("variant")
    })
}
