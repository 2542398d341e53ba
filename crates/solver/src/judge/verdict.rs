//! Whether a submission is right, and if not, the first reason why.

use super::fault::{Cause, Fault, Reason, nth_move};
use crate::{Blocked, Count, Outcome, Puzzle, Solution, State, Stop, Stopped};

/// What a learner hands in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Submission<M> {
    /// The fewest moves, or -1.
    Answer(i64),
    /// A sequence, which is replayed.
    Moves {
        /// From the start.
        moves: Vec<M>,
        /// The count that goes with them, if one is given.
        answer: Option<i64>,
    },
}

impl<M> Submission<M> {
    /// An answer, moves or both. `None` if there is nothing to judge.
    pub fn new(answer: Option<i64>, moves: Option<Vec<M>>) -> Option<Self> {
        match (answer, moves) {
            (Some(-1), Some(moves)) if moves.is_empty() => Some(Self::Answer(-1)),
            (answer, Some(moves)) => Some(Self::Moves { moves, answer }),
            (answer, None) => answer.map(Self::Answer),
        }
    }

    /// The moves, of which an answer alone has none.
    pub fn moves(&self) -> &[M] {
        match self {
            Self::Answer(_) => &[],
            Self::Moves { moves, .. } => moves,
        }
    }

    /// The number that the submission states or, by its length, implies.
    pub fn answer(&self) -> i64 {
        match self {
            Self::Answer(answer) => *answer,
            Self::Moves { moves, answer } => answer.unwrap_or(moves.len() as i64),
        }
    }
}

/// Judges by replay, so every shortest sequence is accepted. `expected` is this board's solution.
pub fn judge<P: Puzzle>(board: &P, expected: &Solution<P::Move>, submitted: &Submission<P::Move>) -> Result<(), Fault> {
    judge_until(board, expected, submitted, &Stop::default()).expect("the default stop never fires")
}

/// Judges as [`judge`] does, unless `stop` fires first.
pub fn judge_until<P: Puzzle>(
    board: &P,
    expected: &Solution<P::Move>,
    submitted: &Submission<P::Move>,
    stop: &Stop,
) -> Result<Result<(), Fault>, Stopped> {
    Ok(match submitted {
        Submission::Answer(answer) => judge_answer(expected, *answer),
        Submission::Moves { moves, answer } => match first_slip(board, moves, stop)? {
            Some(fault) => Err(fault),
            None => judge_length(expected, moves.len(), *answer),
        },
    })
}

/// Why the moves do not win, if they do not.
fn first_slip<P: Puzzle>(board: &P, moves: &[P::Move], stop: &Stop) -> Result<Option<Fault>, Stopped> {
    let (mut position, goal) = (board.start(), board.goal());
    for (index, &played) in moves.iter().enumerate() {
        stop.check_after(index + 1)?;
        let chosen = || nth_move(index, played);
        let fault = match board.step(position, played) {
            Ok(next) if board.state(next) != State::Lost => {
                position = next;
                continue;
            }
            Ok(_) => Reason::BlueEscaped.because(board.describe_loss(chosen())).at(index, Some(goal)),
            Err(Blocked::GameOver) => {
                let cause = Cause::MovesAfterGoal { played: Count::moves(index), chosen: chosen() };
                Reason::MovesAfterGoal.because(cause).at(index, None)
            }
            Err(blocked) => {
                let cause = Cause::IllegalMove { chosen: chosen(), blocked, position: board.describe(position) };
                Reason::IllegalMove.because(cause).at(index, blocked.cell())
            }
        };
        return Ok(Some(fault));
    }
    let short =
        || Cause::GoalNotReached { played: Count::after_moves(moves.len()), position: board.describe(position), goal };
    Ok((board.state(position) != State::Won).then(|| Reason::GoalNotReached.because(short())))
}

fn judge_length<M>(expected: &Solution<M>, length: usize, answer: Option<i64>) -> Result<(), Fault> {
    let played = Count::moves(length);
    Err(match (expected.cap.limit(), expected.shortest(), answer) {
        (Some(limit), ..) if length > limit => {
            Reason::OverLimit.because(Cause::SequenceOverLimit { played, limit, right: expected.answer() })
        }
        (_, Some(shortest), _) if length > shortest => {
            Reason::NotShortest.because(Cause::NotShortest { played, shortest })
        }
        (.., Some(answer)) if answer != length as i64 => {
            Reason::CountMismatch.because(Cause::CountMismatch { played, answer })
        }
        _ => return Ok(()),
    })
}

pub(super) fn judge_answer<M>(expected: &Solution<M>, answer: i64) -> Result<(), Fault> {
    let right = expected.answer();
    Err(match expected.moves() {
        _ if answer == right => return Ok(()),
        None => unwinnable(expected, right, answer),
        Some(moves) if answer == -1 => {
            Reason::MissedSolution.because(Cause::MissedSolution { shortest: Count::moves(moves.len()) })
        }
        Some(_) if answer < right => Reason::TooLow.because(Cause::TooLow { answer, right }),
        Some(_) => Reason::TooHigh.because(Cause::TooHigh { answer, right }),
    })
}

pub(super) fn judge_yes_or_no<M>(expected: &Solution<M>, answer: i64) -> Result<(), Fault> {
    match (expected.moves(), answer) {
        (Some(_), 1) | (None, 0) => Ok(()),
        (Some(moves), 0) => Err(Reason::MissedSolution.because(Cause::MissedYes { shortest: moves.len() })),
        (None, 1) => Err(unwinnable(expected, 0, answer)),
        _ => Err(Reason::UnreadableOutput.because(Cause::NeitherYesNorNo { answer })),
    }
}

/// The fault of any `answer` but the `right` one on a board that cannot be won within the cap.
fn unwinnable<M>(expected: &Solution<M>, right: i64, answer: i64) -> Fault {
    match (&expected.outcome, expected.cap.limit()) {
        (&Outcome::OverLimit(shortest), Some(limit)) => {
            Reason::OverLimit.because(Cause::OverLimit { shortest: Count::moves(shortest), limit, right, answer })
        }
        _ => Reason::NoSolution.because(Cause::NoSolution { right, answer }),
    }
}
