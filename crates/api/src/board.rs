//! A board in JSON, read into a flat grid and written from one.

use std::fmt;

use gridjudge_solver::text::{push_cell, push_row};
use gridjudge_solver::{BoardError, BoardErrorExt, BoardFault, GridBuilder, Puzzle, registry};
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::json::{field, string};
use crate::problem::Problem;

/// A `board`. A fault in it waits until it is asked for, so that one in the request's shape is told first.
pub struct Board<P>(pub(crate) Result<P, BoardError>);

impl<P> Board<P> {
    pub fn checked(self) -> Result<P, Problem> {
        self.0.map_err(|error| Problem::from(error).within("board"))
    }
}

impl<'de, P: Puzzle> Deserialize<'de> for Board<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        field(deserializer, "expected-board", |json| {
            if json.starts_with('[') { read_rows(json) } else { string(json).map(|text| registry::read(&text)) }
                .map(Self)
        })
    }
}

/// `None` if the list holds a number or a character that cannot be represented.
fn read_rows<P: Puzzle>(json: &str) -> Option<Result<P, BoardError>> {
    let (mut grid, mut fault) = (GridBuilder::new(P::FORMAT), None);
    let list = Element { depth: Depth::Board, grid: &mut grid, fault: &mut fault };
    let board = match list.deserialize(&mut serde_json::Deserializer::from_str(json)) {
        Ok(()) => grid.finish().and_then(P::from_grid),
        Err(_) => Err(fault?),
    };
    Some(board.map_err(|error| registry::blame_other_puzzle::<P>(json).into_iter().fold(error, BoardError::because)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Board,
    Row,
    Cell,
}

/// A board, a row or a cell, which goes into the grid as it is read.
struct Element<'a> {
    depth: Depth,
    grid: &'a mut GridBuilder,
    /// serde's error can only stop the reading, so the cause is left here.
    fault: &'a mut Option<BoardError>,
}

impl Element<'_> {
    #[inline]
    fn apply<E: Error>(self, step: impl FnOnce(&mut GridBuilder) -> Result<(), BoardError>) -> Result<(), E> {
        step(self.grid).map_err(|error| {
            *self.fault = Some(error);
            E::custom("a bad board")
        })
    }

    #[cold]
    fn refuse<E: Error>(self, shown: impl fmt::Display) -> Result<(), E> {
        match self.depth {
            Depth::Cell => self.apply(|grid| Err(grid.unknown(shown))),
            _ => self.apply(|grid| Err(BoardFault::NotARow { shown: shown.to_string() }.in_row(grid.rows()))),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Element<'_> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Element<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row or a cell")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let depth = match self.depth {
            Depth::Board => Depth::Row,
            Depth::Row => Depth::Cell,
            Depth::Cell => return self.refuse("[...]"),
        };
        while list.next_element_seed(Element { depth, grid: self.grid, fault: self.fault })?.is_some() {}
        if self.depth == Depth::Row { self.apply(GridBuilder::end_row) } else { Ok(()) }
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        let push = if self.depth == Depth::Row { push_row } else { push_cell };
        self.apply(|grid| push(grid, text))
    }

    #[inline]
    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        if self.depth == Depth::Cell { self.apply(|grid| grid.push_number(number)) } else { self.refuse(number) }
    }

    /// `NumPy` and spreadsheets write 1 as 1.0.
    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        let is_a_digit = (0.0..=9.0).contains(&number) && number.fract() == 0.0;
        if is_a_digit { self.visit_u64(number as u64) } else { self.refuse(format_args!("{number:?}")) }
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.refuse(number)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.refuse(value)
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.refuse("null")
    }

    fn visit_map<A: MapAccess<'de>>(self, _: A) -> Result<(), A::Error> {
        self.refuse("{...}")
    }
}

/// A board in the form that its original problem uses: rows of numbers, or row strings.
struct Rows<P>(P);

impl<P: Puzzle> Serialize for Rows<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lines = self.0.grid().lines();
        if P::FORMAT.numeric {
            serializer.collect_seq(lines.map(|line| line.iter().map(|digit| digit - b'0').collect::<Vec<u8>>()))
        } else {
            serializer.collect_seq(lines.map(String::from_utf8_lossy))
        }
    }
}

/// A board in both of the forms in which a program may be given it.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct GivenBoard<P: Puzzle> {
    board: Rows<P>,
    /// As an input file.
    text: String,
}

impl<P: Puzzle> From<P> for GivenBoard<P> {
    fn from(board: P) -> Self {
        Self { text: board.text(), board: Rows(board) }
    }
}
