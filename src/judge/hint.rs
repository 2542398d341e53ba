//! Where a game stands and what each move would lead to.

use super::nth_move;
use crate::solver::{Cap, Cell, Move, Puzzle, State, Stop, Stopped};

#[derive(Debug)]
pub struct Hint<P: Puzzle> {
    pub state: State,
    pub position: P::Position,
    pub remaining: Option<usize>,
    pub moves_left: Option<usize>,
    /// Every legal move, best first.
    pub options: Vec<HintOption<P>>,
}

#[derive(Debug)]
pub struct HintOption<P: Puzzle> {
    pub chosen: P::Move,
    pub state: State,
    pub position: P::Position,
    pub remaining: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
pub enum HintError {
    #[error("{message}")]
    IllegalMove { index: usize, cell: Option<Cell>, message: String },
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The game after `played`. The cap decides `moves_left` and nothing else.
pub fn hint<P: Puzzle>(board: &P, played: &[P::Move], cap: Cap, stop: &Stop) -> Result<Hint<P>, HintError> {
    let position = played.iter().enumerate().try_fold(board.start(), |position, (index, &chosen)| {
        board.step(position, chosen).map_err(|blocked| HintError::IllegalMove {
            index,
            cell: blocked.cell(),
            message: format!("{} {blocked}", nth_move(index, chosen)),
        })
    })?;
    let (moves, positions): (Vec<_>, Vec<_>) =
        P::Move::ALL.iter().filter_map(|&chosen| Some((chosen, board.step(position, chosen).ok()?))).unzip();
    let distances = board.distances(&positions, stop)?;
    let mut options: Vec<HintOption<P>> = (moves.into_iter().zip(positions).zip(distances))
        .map(|((chosen, position), remaining)| HintOption { chosen, state: board.state(position), position, remaining })
        .collect();
    options.sort_by_key(|option| option.remaining.unwrap_or(usize::MAX));

    let state = board.state(position);
    let remaining = match state {
        State::Won => Some(0),
        State::Playing | State::Lost => options.first().and_then(|best| best.remaining).map(|rest| rest + 1),
    };
    let moves_left = cap.limit().map(|limit| limit.saturating_sub(played.len()));
    Ok(Hint { state, position, remaining, moves_left, options })
}
