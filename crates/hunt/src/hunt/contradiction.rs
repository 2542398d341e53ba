//! A program against its own answers. Any position of the candies is a board, so a program in any language and of any
//! style can be asked about the positions one tilt on. Its answer must be one more than the least of those.

use gridjudge_solver::judge::{Printout, Variant};
use gridjudge_solver::{Move, State};
use gridjudge_words::{Message, causes};

use super::observation::{Observation, Topic};
use crate::puzzles::{Contest, Place};

causes! {
    enum Words {
        Leads { chosen: Message, to: Message, says: i64 } = "contradiction-leads",
        LeadsBest { chosen: Message, to: Message, says: i64 } = "contradiction-leads-best",
        NoWayOn { tilts: Message } = "contradiction-no-way-on",
        Gives { chosen: Message, to: Message } = "contradiction-gives",
        Loses { chosen: Message } = "contradiction-loses",
        Then { first: Message, second: Message } = "contradiction-then",
        NoMove { said: i64, tilts: Message } = "contradiction-no-move",
        Implies { why: Message, implied: i64, said: i64 } = "contradiction-implies",
        PastCap { why: Message, cap: usize, said: i64 } = "contradiction-past-cap",
    }
}

/// The moves from the start that change something and do not lose, each with where it leads.
fn moves_on<P: Contest>(board: &P) -> impl Iterator<Item = (P::Move, P::Position)> {
    let moved = P::Move::ALL.iter().filter_map(|&chosen| Some((chosen, board.step(board.start(), chosen).ok()?)));
    moved.filter(|&(_, to)| to != board.start() && board.state(to) != State::Lost)
}

/// The boards whose answers are needed.
pub fn boards_one_move_on<P: Contest>(board: &P) -> impl Iterator<Item = P> {
    moves_on(board).filter_map(|(_, to)| board.starting_at(to))
}

/// `says` gives the number that the program printed on a board, if it printed one. Where a move wins, the verdict has
/// said all.
pub fn contradiction<P: Contest>(board: &P, variant: Variant, says: impl Fn(&P) -> Option<i64>) -> Option<Observation> {
    let said = says(board).filter(|_| variant.printout != Printout::YesOrNo)?;
    let with_its_answer = |(chosen, to)| Some((says(&board.starting_at(to)?)?, chosen, board.place(to)));
    let ways_on = moves_on(board).map(with_its_answer).collect::<Option<Vec<_>>>()?;
    if ways_on.is_empty() {
        return (said != -1).then(|| told(&Words::NoMove { said, tilts: each_move(board) }, None));
    }
    let Some((least, chosen, to)) = ways_on.into_iter().filter(|way| way.0 != -1).min_by_key(|way| way.0) else {
        let why = Words::NoWayOn { tilts: each_move(board) }.into();
        return (said != -1).then(|| told(&Words::Implies { why, implied: -1, said }, None));
    };
    let passed_cap = variant.cap.limit().filter(|&cap| least >= cap as i64);
    let implied = if passed_cap.is_some() { -1 } else { least.checked_add(1)? };
    // No game that goes on needs fewer than one move, so such a number is no count to add to.
    if implied == said || least < 1 {
        return None;
    }
    let is_too_high = implied != -1 && (said == -1 || said > implied);
    let why = Message::from(if is_too_high {
        Words::Leads { chosen: P::name_move(chosen), to: board.name(to), says: least }
    } else {
        Words::LeadsBest { chosen: P::name_move(chosen), to: board.name(to), says: least }
    });
    let words = match passed_cap {
        Some(cap) => Words::PastCap { why, cap, said },
        None => Words::Implies { why, implied, said },
    };
    Some(told(&words, Some([board.place(board.start()), to])))
}

/// What the rules make of each move from the start, for the reader to hold their own code against.
fn each_move<P: Contest>(board: &P) -> Message {
    let outcomes = P::Move::ALL.iter().filter_map(|&chosen| {
        let (to, chosen) = (board.step(board.start(), chosen).ok()?, P::name_move(chosen));
        Some(Message::from(match board.state(to) {
            State::Lost => Words::Loses { chosen },
            _ => Words::Gives { chosen, to: board.name(board.place(to)) },
        }))
    });
    outcomes.reduce(|first, second| Words::Then { first, second }.into()).unwrap_or_else(|| Message::verbatim(""))
}

fn told(words: &Words, places: Option<[Place; 2]>) -> Observation {
    Observation { topic: Topic::Contradiction, places, ..Observation::new("contradicts_itself", words) }
}
