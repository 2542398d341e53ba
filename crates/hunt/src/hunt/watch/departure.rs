//! A step at which a program's search leaves the rules, and its words.

use gridjudge_solver::{Count, State};
use gridjudge_words::{Message, Worded, causes};

use crate::puzzles::{Pieces, Place};

/// A larger number in an item is an address or padding, not one that the program chose.
const LARGEST_QUOTED: i64 = 999_999;

causes! {
    enum Words {
        Illegal { moves: Count, from: Message, to: Message, line: usize, why: Message } = "departure-illegal",
        NoMove = "departure-no-move",
        Torn = "departure-torn",
        Passed { why: Message } = "departure-passed",
        GameOver = "departure-game-over",
        Blocked { chosen: Message, obstacle: Message } = "departure-blocked",
        GivesAnother { chosen: Message, result: Message } = "departure-gives-another",
        Lost { moves: Count, from: Message, chosen: Message, to: Message, how: Message } = "departure-lost",
        Missing = "departure-missing",
        DeadEnd = "departure-dead-end",
        Dropped = "departure-dropped",
        Late { late: Count } = "departure-late",
        NotQueued = "departure-not-queued",
        MadeFromThere { how: Message } = "departure-made-from-there",
        NotMadeFromThere { how: Message } = "departure-not-made-from-there",
        MissedWin { moves: Count, from: Message, chosen: Message } = "departure-missed-win",
        OneItem { step: Message, from: String } = "departure-one-item",
        TwoItems { step: Message, from: String, to: String } = "departure-two-items",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure<M> {
    pub kind: Kind,
    /// How many moves led to `from`.
    pub depth: usize,
    pub from: Place,
    pub to: Place,
    pub chosen: Option<M>,
    /// The program's own numbers for `from`.
    pub item: Vec<i64>,
    /// Whether the program makes a step that it lost, when it is started at `from`. `None` if that was not seen.
    pub is_made_from_there: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It went on from `to`, which no move from `from` gives.
    Illegal { line: Option<usize>, item: Vec<i64> },
    /// It was not seen to queue `to`, which is on a shortest way. `went_on` says whether it queued anything from `from`.
    Missing { went_on: bool },
    /// It took `from` up for the first time, and dropped it as it drops what it has visited.
    Dropped,
    /// It did not queue `to`, which is on a shortest way, until so many moves were made.
    Late { depth: usize },
    /// It went past `from`, where a move wins.
    MissedWin,
}

impl<M: Copy> Departure<M> {
    pub fn is_illegal(&self) -> bool {
        matches!(self.kind, Kind::Illegal { .. })
    }

    /// Of several steps, the one with the least is shown. A position that is never reached is easier to see than one
    /// that is reached late.
    pub(super) fn obscurity(&self) -> u16 {
        matches!(self.kind, Kind::Late { .. }).into()
    }

    pub fn line(&self) -> Option<usize> {
        if let Kind::Illegal { line, .. } = self.kind { line } else { None }
    }

    pub fn words<P: Pieces<Move = M>>(&self, board: &P) -> Message {
        let (moves, from, to) = (Count::after_moves(self.depth), board.name(self.from), board.name(self.to));
        let chosen = || P::name_move(self.chosen.expect("a missing step has its move"));
        let step = Message::from(match self.kind {
            Kind::Illegal { line, .. } => {
                Words::Illegal { moves, from, to, line: line.unwrap_or(0), why: self.why_illegal(board).into() }
            }
            Kind::MissedWin => Words::MissedWin { moves, from, chosen: chosen() },
            _ => Words::Lost { moves, from, chosen: chosen(), to, how: self.how_lost().into() },
        });
        Message::from(match &self.kind {
            Kind::Illegal { item, .. } => Words::TwoItems { step, from: quote(&self.item), to: quote(item) },
            _ => Words::OneItem { step, from: quote(&self.item) },
        })
    }

    fn how_lost(&self) -> Words {
        let how = match (&self.kind, self.is_made_from_there) {
            (&Kind::Late { depth }, _) => Words::Late { late: Count::moves(depth) },
            (Kind::Dropped, _) => Words::Dropped,
            (_, Some(_)) => Words::NotQueued,
            (Kind::Missing { went_on: false }, None) => Words::DeadEnd,
            (_, None) => Words::Missing,
        };
        match self.is_made_from_there {
            Some(true) => Words::MadeFromThere { how: how.into() },
            Some(false) => Words::NotMadeFromThere { how: how.into() },
            None => how,
        }
    }

    fn why_illegal<P: Pieces<Move = M>>(&self, board: &P) -> Words {
        let Some(from) = board.position(self.from) else { return Words::NoMove };
        let why = match self.chosen.map(|chosen| (P::name_move(chosen), board.step(from, chosen))) {
            _ if board.state(from) == State::Lost => return Words::GameOver,
            None if P::is_torn(self.to) => Words::Torn,
            None => Words::NoMove,
            Some((chosen, Ok(result))) => Words::GivesAnother { chosen, result: board.name(board.place(result)) },
            Some((chosen, Err(blocked))) => Words::Blocked { chosen, obstacle: blocked.message() },
        };
        if P::have_passed(self.from, self.to) { Words::Passed { why: why.into() } } else { why }
    }
}

pub(super) fn quote(item: &[i64]) -> String {
    let word = |number: &i64| if number.abs() <= LARGEST_QUOTED { number.to_string() } else { "_".to_owned() };
    format!("({})", item.iter().map(word).collect::<Vec<_>>().join(", "))
}
