//! `judge` and `judge/batch`

use std::sync::Arc;

pub use gridjudge_hunt::mistakes::{Explanation, Lead};
use gridjudge_solver::judge::{Cause, Claim, CoarseReason, Fault, Printout, Problems, Reason, Submission, Variant};
use gridjudge_solver::{Cell, MoveError, Puzzle};
use gridjudge_words::{Language, Worded};
use serde::{Deserialize, Serialize};

use crate::batch::{Case, CaseId, CaseResult, Cases, List};
use crate::board::Board;
use crate::json::{self, Flag, FromBody, MaxMoves, ProblemNumber, RunEnding, Whole, cap_of, is_set, problem_of};
use crate::moves::{MAX_MOVES, Moves};
use crate::problem::{Code, Problem, RequestFault};
use crate::solve::{Solved, Trace};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct JudgeRequest<P: Puzzle> {
    board: Board<P>,
    max_moves: Option<MaxMoves>,
    answer: Option<Whole<i64>>,
    moves: Option<Moves<P::Move>>,
    output: Option<String>,
    ending: Option<RunEnding>,
    variant: Option<ProblemNumber>,
    pub trace: Option<Flag>,
    reveal: Option<Flag>,
    diagnose: Option<Flag>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct JudgeBatch<P: Puzzle> {
    cases: List<P, JudgeCase<P>>,
    reveal: Option<Flag>,
    diagnose: Option<Flag>,
}

/// It needs `answer`, `moves` or both; or in their place a program's `output`, its `ending` or both.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
struct JudgeCase<P: Puzzle> {
    board: Board<P>,
    max_moves: Option<MaxMoves>,
    answer: Option<Whole<i64>>,
    moves: Option<Moves<P::Move>>,
    output: Option<String>,
    ending: Option<RunEnding>,
    variant: Option<ProblemNumber>,
    id: Option<CaseId>,
}

impl<P: Puzzle> FromBody for JudgeRequest<P> {
    fn from_body(body: &str) -> Result<Self, Problem> {
        json::read::<P, _>(body)
    }
}

impl<P: Puzzle> FromBody for JudgeBatch<P> {
    fn from_body(body: &str) -> Result<Self, Problem> {
        json::read::<P, _>(body)
    }
}

/// How much a verdict tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Disclosure {
    Hidden,
    Revealed,
    Diagnosed,
}

impl Disclosure {
    fn of(reveal: Option<Flag>, diagnose: Option<Flag>) -> Result<Self, Problem> {
        match (reveal == Some(Flag(false)), is_set(diagnose)) {
            (true, true) => Err(RequestFault::HiddenDiagnosis.in_field("diagnose")),
            (true, false) => Ok(Self::Hidden),
            (false, true) => Ok(Self::Diagnosed),
            (false, false) => Ok(Self::Revealed),
        }
    }
}

/// A board, and what is claimed of it.
pub struct Submitted<P: Puzzle> {
    pub board: P,
    pub variant: Variant,
    /// Or why a program's run fails on any board.
    pub claim: Result<Claim<P::Move>, Fault>,
}

impl<P: Puzzle> Submitted<P> {
    pub fn moves(&self) -> &[P::Move] {
        self.claim.as_ref().map_or(&[], Claim::moves)
    }
}

impl<P: Problems> JudgeCase<P> {
    fn checked(self) -> Result<Submitted<P>, Problem> {
        let conflict = |field, other| Err(RequestFault::Conflict { field, other }.in_field(field));
        let cap = cap_of::<P>(self.max_moves)?;
        let (board, moves) = (self.board.checked()?, self.moves.map(Moves::checked).transpose()?);
        let variant = match (&self.variant, self.max_moves) {
            (Some(_), Some(_)) => return conflict("max_moves", "variant"),
            (None, _) => Variant { cap, ..Variant::original::<P>() },
            (number, None) => problem_of::<P>(number.as_ref())?.1,
        };
        let of_a_run = self.output.as_ref().map(|_| "output").or(self.ending.map(|_| "ending"));
        let claim = match (of_a_run, self.answer.map(|answer| answer.0), moves) {
            (Some(_), None, None) => {
                let ending = self.ending.map(|ending| ending.0).unwrap_or_default();
                variant.read_run(ending, &self.output.unwrap_or_default())
            }
            (Some(field), answer, _) => return conflict(field, if answer.is_some() { "answer" } else { "moves" }),
            (None, Some(said), None) if variant.printout == Printout::YesOrNo => Ok(Claim::YesOrNo(said)),
            (None, _, Some(_)) if variant.printout == Printout::YesOrNo => return conflict("moves", "variant"),
            (None, answer, moves) => {
                let nothing = || Code::InvalidRequest.because(RequestFault::NothingToJudge);
                Ok(Claim::Submission(Submission::new(answer, moves).ok_or_else(nothing)?))
            }
        };
        Ok(Submitted { board, variant, claim })
    }
}

impl<P: Problems> JudgeRequest<P> {
    pub fn checked(self) -> Result<(Submitted<P>, Disclosure), Problem> {
        let Self { board, max_moves, answer, moves, output, ending, variant, reveal, diagnose, .. } = self;
        let disclosure = Disclosure::of(reveal, diagnose)?;
        Ok((JudgeCase { board, max_moves, answer, moves, output, ending, variant, id: None }.checked()?, disclosure))
    }
}

impl<P: Problems> JudgeBatch<P> {
    /// A case fails alone, unless it takes the batch past the limit on moves.
    pub fn checked(self) -> Result<(Cases<Submitted<P>>, Disclosure), Problem> {
        let (disclosure, mut moves) = (Disclosure::of(self.reveal, self.diagnose)?, 0);
        let cases = self.cases.cases(|case| {
            let (id, checked) = (case.id.clone(), case.checked());
            moves += checked.as_ref().map_or(0, |case| case.moves().len());
            let too_many = || Problem::from(MoveError::TooMany).within("moves");
            Case { id, checked: if moves > MAX_MOVES { Err(too_many()) } else { checked } }
        })?;
        let mut errors = cases.iter().filter_map(|case| case.checked.as_ref().err());
        match errors.find(|problem| problem.code() == Code::TooManyMoves) {
            Some(problem) => Err(problem.clone()),
            None => Ok((cases, disclosure)),
        }
    }
}

pub fn verdict_name(is_accepted: bool) -> &'static str {
    if is_accepted { "accepted" } else { "wrong_answer" }
}

#[derive(Serialize)]
#[serde(untagged, bound = "")]
pub enum Judged<P: Puzzle> {
    Revealed(Revealed<P>),
    Hidden(Hidden),
}

impl<P: Puzzle> Judged<P> {
    fn is_accepted(&self) -> bool {
        matches!(self, Self::Revealed(Revealed { reason: None, .. }) | Self::Hidden(Hidden { reason: None, .. }))
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Revealed<P: Puzzle> {
    verdict: &'static str,
    reason: Option<Reason>,
    message: String,
    failed_move: Option<usize>,
    failed_cell: Option<Cell>,
    pub expected: Solved<P>,
    /// The cases of a batch share these, since a thousand copies would take megabytes.
    pub suspects: Option<Vec<Arc<Explanation>>>,
}

impl<P: Puzzle> Revealed<P> {
    pub fn new(fault: Option<&Fault>, expected: Solved<P>, language: Language) -> Self {
        let message = fault.map_or_else(|| Cause::Correct { answer: expected.answer }.message(), Fault::message);
        Self {
            verdict: verdict_name(fault.is_none()),
            reason: fault.map(|fault| fault.reason),
            message: message.say(language),
            failed_move: fault.and_then(|fault| fault.failed_move),
            failed_cell: fault.and_then(|fault| fault.failed_cell),
            expected,
            suspects: None,
        }
    }
}

/// A verdict that a learner may see. It is made from a coarse reason alone, and its other fields can only be null.
#[derive(Serialize)]
pub struct Hidden {
    verdict: &'static str,
    reason: Option<CoarseReason>,
    message: String,
    failed_move: (),
    failed_cell: (),
    expected: (),
    suspects: (),
}

impl Hidden {
    pub fn new(reason: Option<CoarseReason>, language: Language) -> Self {
        let (verdict, message) = (verdict_name(reason.is_none()), CoarseReason::message(reason).say(language));
        Self { verdict, reason, message, failed_move: (), failed_cell: (), expected: (), suspects: () }
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct JudgeReply<P: Puzzle> {
    #[serde(flatten)]
    pub judged: Judged<P>,
    /// The diagnosis ran out of time, so `suspects` is empty whether or not a mistake fits.
    pub suspects_left_out: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Trace<P>>,
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct JudgedBatch<P: Puzzle> {
    /// `wrong_answer` if any case is; else null if any has an error; else `accepted`.
    verdict: Option<&'static str>,
    passed: usize,
    total: usize,
    first_failure: Option<usize>,
    /// The mistakes that give most of the answers, right and wrong.
    suspects: Option<Vec<Lead>>,
    suspects_left_out: bool,
    results: Vec<CaseResult<Judged<P>>>,
}

impl<P: Puzzle> JudgedBatch<P> {
    pub fn new(results: Vec<CaseResult<Judged<P>>>, suspects: Option<Vec<Lead>>, suspects_left_out: bool) -> Self {
        let verdicts = || results.iter().map(|case| case.result.as_ref().map(Judged::is_accepted));
        let first_failure = verdicts().position(|is_accepted| is_accepted != Some(true));
        let is_decided = first_failure.is_none() || verdicts().any(|is_accepted| is_accepted == Some(false));
        Self {
            verdict: is_decided.then(|| verdict_name(first_failure.is_none())),
            passed: verdicts().filter(|&is_accepted| is_accepted == Some(true)).count(),
            total: results.len(),
            first_failure,
            suspects,
            suspects_left_out,
            results,
        }
    }
}
