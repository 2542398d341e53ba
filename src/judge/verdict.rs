//! Whether a submission is right, and if not, the first reason why.

use serde::{Serialize, Serializer};

use super::nth_move;
use crate::solver::{Blocked, Cell, Outcome, Puzzle, Solution, State, counted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Submission<M> {
    Answer(i64),
    Moves { moves: Vec<M>, answer: Option<i64> },
}

impl<M> Submission<M> {
    /// `None` if there is nothing to judge.
    pub fn new(answer: Option<i64>, moves: Option<Vec<M>>) -> Option<Self> {
        match (answer, moves) {
            (Some(-1), Some(moves)) if moves.is_empty() => Some(Self::Answer(-1)),
            (answer, Some(moves)) => Some(Self::Moves { moves, answer }),
            (answer, None) => answer.map(Self::Answer),
        }
    }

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    IllegalMove,
    BlueEscaped,
    MovesAfterGoal,
    GoalNotReached,
    OverLimit,
    NotShortest,
    CountMismatch,
    MissedSolution,
    NoSolution,
    TooLow,
    TooHigh,
}

impl Reason {
    pub const ALL: [Self; 11] = [
        Self::IllegalMove,
        Self::BlueEscaped,
        Self::MovesAfterGoal,
        Self::GoalNotReached,
        Self::OverLimit,
        Self::NotShortest,
        Self::CountMismatch,
        Self::MissedSolution,
        Self::NoSolution,
        Self::TooLow,
        Self::TooHigh,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::IllegalMove => "illegal_move",
            Self::BlueEscaped => "blue_escaped",
            Self::MovesAfterGoal => "moves_after_goal",
            Self::GoalNotReached => "goal_not_reached",
            Self::OverLimit => "over_limit",
            Self::NotShortest => "not_shortest",
            Self::CountMismatch => "count_mismatch",
            Self::MissedSolution => "missed_solution",
            Self::NoSolution => "no_solution",
            Self::TooLow => "too_low",
            Self::TooHigh => "too_high",
        }
    }

    pub(super) fn because(self, message: String) -> Fault {
        Fault { reason: self, message, failed_move: None, failed_cell: None }
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// Why a submission is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub reason: Reason,
    pub message: String,
    pub failed_move: Option<usize>,
    pub failed_cell: Option<Cell>,
}

impl Fault {
    fn at(self, index: usize, cell: Option<Cell>) -> Self {
        Self { failed_move: Some(index), failed_cell: cell, ..self }
    }
}

/// Judges by replay, so every shortest sequence is accepted.
pub fn judge<P: Puzzle>(board: &P, expected: &Solution<P::Move>, submitted: &Submission<P::Move>) -> Result<(), Fault> {
    match submitted {
        Submission::Answer(answer) => judge_answer(expected, *answer),
        Submission::Moves { moves, answer } => {
            replay_to_win(board, moves)?;
            judge_length(expected, moves.len(), *answer)
        }
    }
}

fn replay_to_win<P: Puzzle>(board: &P, moves: &[P::Move]) -> Result<(), Fault> {
    let mut position = board.start();
    for (index, &chosen) in moves.iter().enumerate() {
        let this_move = || nth_move(index, chosen);
        position = board.step(position, chosen).map_err(|blocked| {
            let fault = if blocked == Blocked::GameOver {
                let played = counted(index, "move");
                Reason::MovesAfterGoal
                    .because(format!("the game is won after {played}; drop {} and any after it", this_move()))
            } else {
                Reason::IllegalMove.because(format!(
                    "{} {blocked}; before it {}",
                    this_move(),
                    board.describe(position)
                ))
            };
            fault.at(index, blocked.cell())
        })?;
        if board.state(position) == State::Lost {
            let message = format!(
                "in {} blue falls through the exit at {}; that loses, even if red falls in the same tilt",
                this_move(),
                board.goal()
            );
            return Err(Reason::BlueEscaped.because(message).at(index, Some(board.goal())));
        }
    }
    if board.state(position) == State::Won {
        return Ok(());
    }
    Err(Reason::GoalNotReached.because(format!(
        "after {} {}; the goal at {} is not reached",
        counted(moves.len(), "move"),
        board.describe(position),
        board.goal()
    )))
}

fn judge_length<M>(expected: &Solution<M>, length: usize, answer: Option<i64>) -> Result<(), Fault> {
    let played = || counted(length, "move");
    let fault = match (expected.cap.limit(), expected.shortest(), answer) {
        (Some(limit), ..) if length > limit => Reason::OverLimit.because(format!(
            "the sequence wins in {}, but the limit is {limit}; the answer is {}",
            played(),
            expected.answer()
        )),
        (_, Some(shortest), _) if length > shortest => {
            Reason::NotShortest.because(format!("the sequence wins in {}, but it can be done in {shortest}", played()))
        }
        (.., Some(answer)) if answer != length as i64 => Reason::CountMismatch
            .because(format!("the sequence is right and has {}, but the answer says {answer}", played())),
        _ => return Ok(()),
    };
    Err(fault)
}

pub(super) fn judge_answer<M>(expected: &Solution<M>, answer: i64) -> Result<(), Fault> {
    let right = expected.answer();
    if answer == right {
        return Ok(());
    }
    Err(match expected.outcome {
        Outcome::Solved(ref moves) if answer == -1 => Reason::MissedSolution
            .because(format!("the answer says there is no way, but there is one of {}", counted(moves.len(), "move"))),
        Outcome::OverLimit(shortest) => Reason::OverLimit.because(format!(
            "the shortest way takes {}, past the limit of {}, so the answer is -1, not {answer}",
            counted(shortest, "move"),
            expected.cap.limit().unwrap_or_default()
        )),
        Outcome::Impossible => {
            Reason::NoSolution.because(format!("no sequence wins, so the answer is -1, not {answer}"))
        }
        Outcome::Solved(_) if answer < right => Reason::TooLow
            .because(format!("{answer} is too low: the fewest is {right}; look for an illegal move or a miscount")),
        Outcome::Solved(_) => Reason::TooHigh.because(format!(
            "{answer} is too high: the fewest is {right}; look for a move or position that is skipped"
        )),
    })
}
