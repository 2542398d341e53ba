//! Request fields that are counted or checked while they are read, so that no body multiplies in memory.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::http::problem::{Code, Problem};
use crate::solver::{Cap, Move, MoveError, Puzzle, move_named, read_moves};

/// A batch of the costliest candies boards then fits the default deadline.
pub const MAX_CASES: usize = 1000;
/// Twice the longest shortest win on the largest board.
pub const MAX_MOVES: usize = 500_000;

/// A whole number, which JSON may also write as `5.0`.
#[derive(Clone, Copy)]
pub struct Whole<T>(pub T);

impl<'de, T: TryFrom<i64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WholeVisitor { word: None }).map(Self)
    }
}

struct WholeVisitor<T> {
    /// A word that may stand for a number.
    word: Option<(&'static str, T)>,
}

impl<T: TryFrom<i64>> Visitor<'_> for WholeVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if T::try_from(-1).is_ok() { "a whole number" } else { "a whole number from 0" })?;
        self.word.as_ref().map_or(Ok(()), |(word, _)| write!(f, " or \"{word}\""))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        T::try_from(number).map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        self.visit_i64(number.try_into().map_err(|_| E::custom(format_args!("{number} is too large")))?)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<T, E> {
        if number.fract() == 0.0 && number.abs() <= crate::cases::MAX_SEED as f64 {
            self.visit_i64(number as i64)
        } else {
            Err(E::invalid_value(Unexpected::Float(number), &self))
        }
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        match self.word {
            Some((word, value)) if word == text => Ok(value),
            _ => Err(E::invalid_type(Unexpected::Str(text), &self)),
        }
    }
}

/// `max_moves`, which only a puzzle with a cap has.
pub struct MaxMoves<P>(pub Cap, PhantomData<P>);

impl<'de, P: Puzzle> Deserialize<'de> for MaxMoves<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if P::CAP == Cap::Unlimited {
            return Err(Error::custom(format_args!("unknown field `max_moves`; {} has no cap", P::NAME)));
        }
        let limit = deserializer.deserialize_any(WholeVisitor { word: Some(("unlimited", usize::MAX)) })?;
        Ok(Self(if limit == usize::MAX { Cap::Unlimited } else { Cap::AtMost(limit) }, PhantomData))
    }
}

/// Moves as a list or as one string.
pub struct MovesField<M>(pub Result<Vec<M>, Problem>);

pub fn too_many_moves() -> Problem {
    Code::TooManyMoves.because(format!("the request has more than {MAX_MOVES} moves in all")).within("/moves")
}

impl<'de, M: Move> Deserialize<'de> for MovesField<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(deserializer.deserialize_any(MovesVisitor(PhantomData))?.map_err(|error| match error {
            MoveError::Unknown { index, .. } => Code::UnknownMove.because(error.to_string()).at_move(index),
            MoveError::TooMany => too_many_moves(),
        })))
    }
}

struct MovesVisitor<M>(PhantomData<M>);

/// Borrows from the body unless it has escapes.
#[derive(Deserialize)]
#[serde(transparent)]
struct Word<'a>(#[serde(borrow)] std::borrow::Cow<'a, str>);

impl<'de, M: Move> Visitor<'de> for MovesVisitor<M> {
    type Value = Result<Vec<M>, MoveError>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves, or a string of them")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(read_moves(text, MAX_MOVES))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut moves = Vec::new();
        while let Some(Word(word)) = list.next_element()? {
            match if moves.len() < MAX_MOVES { move_named(&word, moves.len()) } else { Err(MoveError::TooMany) } {
                Ok(found) => moves.push(found),
                Err(error) => return IgnoredAny.visit_seq(list).map(|_| Err(error)),
            }
        }
        Ok(Ok(moves))
    }
}

/// A batch's cases, each still unread so that it can fail alone. Holds at most one past the limit.
pub struct Cases<'a>(Vec<&'a RawValue>);

impl<'a> Cases<'a> {
    pub fn checked(self) -> Result<Vec<&'a RawValue>, Problem> {
        let problem = match self.0.len() {
            0 => Code::InvalidRequest.because("the batch is empty; give at least one case"),
            1..=MAX_CASES => return Ok(self.0),
            _ => Code::TooManyCases.because(format!("the batch has more than {MAX_CASES} cases; split it")),
        };
        Err(problem.within("/cases"))
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Cases<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Cases(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Cases<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of cases")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(case) = list.next_element()? {
            self.0.push(case);
            if self.0.len() > MAX_CASES {
                return IgnoredAny.visit_seq(list).map(|_| self);
            }
        }
        Ok(self)
    }
}
