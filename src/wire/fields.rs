//! Request fields. Each is counted or checked while it is read, so that no body multiplies in memory.

use std::marker::PhantomData;

use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::body::{read_part, unrepresentable};
use super::json::{Expected, FromJson, Lenient, Read, mismatch, text_mismatch};
use super::problem::{Code, MAX_MOVES, Problem, RequestFault};
use crate::solver::{Cap, Move, MoveError, Puzzle, move_named, read_moves};
use crate::words::Message;

/// A batch of the costliest candies boards then fits the default deadline.
const MAX_CASES: usize = 1000;

impl FromJson for bool {
    const EXPECTED: Expected = Expected::Boolean;

    fn boolean(value: bool) -> Read<Self> {
        Ok(value)
    }
}

macro_rules! whole_numbers {
    ($($kind:ty: $expected:ident),+) => {$(
        impl FromJson for $kind {
            const EXPECTED: Expected = Expected::$expected;

            fn whole(number: i128) -> Read<Self> {
                number.try_into().map_err(|_| mismatch::<Self>(Message::verbatim(number)))
            }
        }
    )+};
}
whole_numbers!(i64: Whole, u64: Count, usize: Count);

/// `max_moves`, which only a puzzle with a cap has.
pub struct MaxMoves<P>(Cap, PhantomData<P>);

impl<P: Puzzle> MaxMoves<P> {
    fn new(cap: Cap) -> Read<Self> {
        match P::CAP {
            Cap::AtMost(_) => Ok(Self(cap, PhantomData)),
            Cap::Unlimited => Err(Code::InvalidRequest.because(RequestFault::NoCap { puzzle: P::NAME })),
        }
    }
}

pub fn cap_of<P: Puzzle>(max_moves: Option<MaxMoves<P>>) -> Cap {
    max_moves.map_or(P::CAP, |given| given.0)
}

impl<P: Puzzle> FromJson for MaxMoves<P> {
    const EXPECTED: Expected = Expected::Cap;

    fn whole(number: i128) -> Read<Self> {
        Self::new(Cap::AtMost(number.try_into().map_err(|_| mismatch::<Self>(Message::verbatim(number)))?))
    }

    fn text(text: &str) -> Read<Self> {
        if text == "unlimited" { Self::new(Cap::Unlimited) } else { Err(text_mismatch::<Self>(text)) }
    }
}

/// Moves as a list or as one string.
pub struct Moves<M>(pub Vec<M>);

impl<M: Move> FromJson for Moves<M> {
    const EXPECTED: Expected = Expected::Moves;

    fn text(text: &str) -> Read<Self> {
        Ok(Self(read_moves(text, MAX_MOVES)?))
    }

    fn list<'de, A: SeqAccess<'de>>(mut list: A) -> Result<Read<Self>, A::Error> {
        let mut moves = Vec::new();
        while let Some(Lenient(listed)) = list.next_element::<Lenient<ListedMove<M>>>()? {
            let problem = match listed.map(|listed| listed.0) {
                Ok(_) if moves.len() == MAX_MOVES => MoveError::TooMany.into(),
                Ok(Ok(found)) => {
                    moves.push(found);
                    continue;
                }
                Ok(Err(error)) => error.at(moves.len()).into(),
                Err(not_a_string) => not_a_string.within(moves.len()),
            };
            return IgnoredAny.visit_seq(list).map(|_| Err(problem));
        }
        Ok(Ok(Self(moves)))
    }
}

struct ListedMove<M>(Result<M, MoveError>);

impl<M: Move> FromJson for ListedMove<M> {
    const EXPECTED: Expected = Expected::Text;

    fn text(text: &str) -> Read<Self> {
        Ok(Self(move_named(text)))
    }
}

/// A batch's cases, each of which can fail alone.
pub struct Cases<P, T>(pub Vec<Read<T>>, PhantomData<P>);

impl<P: Puzzle, T: FromJson> FromJson for Cases<P, T> {
    const EXPECTED: Expected = Expected::Cases;

    /// Cases are counted before any is read, so that too many are refused at once.
    fn list<'de, A: SeqAccess<'de>>(mut list: A) -> Result<Read<Self>, A::Error> {
        let mut unread: Vec<&RawValue> = Vec::new();
        while let Some(case) = list.next_element()? {
            if unread.len() == MAX_CASES {
                let too_many = Code::TooManyCases.because(RequestFault::TooManyCases { limit: MAX_CASES });
                return IgnoredAny.visit_seq(list).map(|_| Err(too_many));
            }
            unread.push(case);
        }
        if unread.is_empty() {
            return Ok(Err(Code::InvalidRequest.because(RequestFault::EmptyBatch)));
        }
        let read = |(index, case): (usize, &RawValue)| {
            let case = read_part::<P, T>(case.get()).unwrap_or_else(|| Err(unrepresentable()));
            case.map_err(|problem| within_case(problem, index))
        };
        Ok(Ok(Self(unread.into_iter().enumerate().map(read).collect(), PhantomData)))
    }
}

pub fn within_case(problem: Problem, index: usize) -> Problem {
    problem.within(index).within("cases")
}
