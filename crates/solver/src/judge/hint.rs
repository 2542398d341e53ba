//! Where a game stands and what each move would lead to.

use super::fault::{Cause, Fault, Reason, nth_move};
use crate::{Blocked, Cap, Move, Puzzle, State, Stop, Stopped};

/// Where a game stands.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint<P: Puzzle> {
    /// Whether it goes on.
    pub state: State,
    /// After the moves played.
    pub position: P::Position,
    /// The fewest moves still needed, if the game can be won at all, whatever the cap.
    pub remaining: Option<usize>,
    /// What the cap still allows, if there is one.
    pub moves_left: Option<usize>,
    /// Every legal move, best first. A game that is over has none.
    pub options: Vec<HintOption<P>>,
}

/// Where one move leads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HintOption<P: Puzzle> {
    /// The move.
    pub chosen: P::Move,
    /// Whether the game goes on after it.
    pub state: State,
    /// After it.
    pub position: P::Position,
    /// The fewest moves still needed after it.
    pub remaining: Option<usize>,
}

/// The game after `played`, or the fault in them. A game that has used the cap's last move without a win is lost.
pub fn hint<P: Puzzle>(
    board: &P,
    played: &[P::Move],
    cap: Cap,
    stop: &Stop,
) -> Result<Result<Hint<P>, Fault>, Stopped> {
    let state_after = |moves: usize, position| match board.state(position) {
        State::Playing if !cap.allows(moves + 1) => State::Lost,
        state => state,
    };
    let mut position = board.start();
    for (index, &chosen) in played.iter().enumerate() {
        stop.check_after(index + 1)?;
        let stepped = if cap.allows(index + 1) { board.step(position, chosen) } else { Err(Blocked::GameOver) };
        position = match stepped {
            Ok(next) => next,
            Err(blocked) => {
                let cause = Cause::Blocked { chosen: nth_move(index, chosen), blocked };
                return Ok(Err(Reason::IllegalMove.because(cause).at(index, blocked.cell())));
            }
        };
    }
    let (moves, positions): (Vec<_>, Vec<_>) =
        P::Move::ALL.iter().filter_map(|&chosen| Some((chosen, board.step(position, chosen).ok()?))).unzip();
    let distances = board.distances(&positions, stop)?;
    let mut options: Vec<HintOption<P>> = (moves.into_iter().zip(positions).zip(distances))
        .map(|((chosen, position), remaining)| HintOption {
            chosen,
            state: state_after(played.len() + 1, position),
            position,
            remaining,
        })
        .collect();
    options.sort_by_key(|option| option.remaining.unwrap_or(usize::MAX));

    let state = state_after(played.len(), position);
    let remaining = match state {
        State::Won => Some(0),
        State::Playing | State::Lost => options.first().and_then(|best| best.remaining).map(|rest| rest + 1),
    };
    options.retain(|_| state == State::Playing);
    let moves_left = cap.limit().map(|limit| limit.saturating_sub(played.len()));
    Ok(Ok(Hint { state, position, remaining, moves_left, options }))
}
