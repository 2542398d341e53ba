//! Responses. A field is always present, null when empty, unless it has to be asked for.

use std::time::Duration;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::board::Rows;
use super::fields::CaseId;
use super::problem::Details;
use super::refs;
use crate::judge::mistakes::{Explanation, Lead};
use crate::judge::{Cause, Fault, Hint, Reason, Variant};
use crate::solver::{Cell, Move, Outcome, Puzzle, Solution, State, Stopped, Warning};
use crate::words::{Language, Worded};

/// Declares an enum of words that are both sent and used as metric labels.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $word:literal),+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
        // utoipa does not see a `rename` whose word comes from a macro's argument.
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($variant),+ }

        impl $name {
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }
    };
}

words! {
    /// `over_limit` can be won, but not within the cap.
    OutcomeName { Solved = "solved", OverLimit = "over_limit", Impossible = "impossible" }
}

words! {
    Verdict { Accepted = "accepted", WrongAnswer = "wrong_answer" }
}

impl OutcomeName {
    pub const ALL: [Self; 3] = [Self::Solved, Self::OverLimit, Self::Impossible];
}

impl Verdict {
    pub fn of(accepted: bool) -> Self {
        if accepted { Self::Accepted } else { Self::WrongAnswer }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Stats {
    /// Positions expanded by the search.
    states: usize,
    /// The search's time, in microseconds.
    solve_us: f64,
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct Solved<P: Puzzle> {
    /// What the original judge expects: the fewest moves, or -1.
    pub answer: i64,
    #[schema(value_type = refs::Outcome)]
    pub outcome: OutcomeName,
    /// The fewest moves whatever the cap; null if there is no way.
    #[schema(required)]
    shortest: Option<usize>,
    /// A shortest sequence; null unless solved.
    #[serde(serialize_with = "moves_of")]
    #[schema(value_type = Option<Vec<refs::Move>>, required)]
    moves: Solution<P::Move>,
    /// How the board falls outside the original constraints.
    #[schema(value_type = Vec<refs::Warning>)]
    pub warnings: Vec<Warning>,
    stats: Stats,
}

fn moves_of<S: Serializer, M: Move>(solution: &Solution<M>, serializer: S) -> Result<S::Ok, S::Error> {
    solution.moves().serialize(serializer)
}

impl<P: Puzzle> Solved<P> {
    pub fn new(board: &P, solution: Solution<P::Move>, took: Duration, language: Language) -> Self {
        let oddities = board.oddities(solution.shortest().is_some());
        Self {
            answer: solution.answer(),
            outcome: match solution.outcome {
                Outcome::Solved(_) => OutcomeName::Solved,
                Outcome::OverLimit(_) => OutcomeName::OverLimit,
                Outcome::Impossible => OutcomeName::Impossible,
            },
            shortest: solution.shortest(),
            warnings: oddities.map(|code| Warning::new::<P>(code, language)).collect(),
            stats: Stats { states: solution.states, solve_us: took.as_nanos() as f64 / 1000.0 },
            moves: solution,
        }
    }

    pub fn solution(&self) -> &Solution<P::Move> {
        &self.moves
    }

    pub fn with_extras<'a>(&'a self, board: &'a P, trace: bool, echo: bool) -> SolveResponse<'a, P> {
        SolveResponse {
            solved: self,
            trace: trace.then(|| Trace(self.solution().moves().map(|moves| (board, moves)))),
            board: echo.then_some(Rows(board)),
            text: echo.then(|| board.text()),
        }
    }
}

/// Positions are worked out as they are written, so the longest trace is never held twice.
struct Trace<'a, P: Puzzle>(Option<(&'a P, &'a [P::Move])>);

impl<P: Puzzle> Serialize for Trace<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some((board, moves)) => serializer.collect_seq(board.trace(moves)),
            None => serializer.serialize_none(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct SolveResponse<'a, P: Puzzle> {
    #[serde(flatten)]
    #[schema(value_type = refs::Solution)]
    solved: &'a Solved<P>,
    /// With `trace`: the start, then the position after each move; null unless solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<refs::Position>>)]
    trace: Option<Trace<'a, P>>,
    /// With `echo`: the board as it was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<refs::Rows>, nullable = false)]
    board: Option<Rows<'a, P>>,
    /// With `echo`: the board as an input file.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    text: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct Judged<P: Puzzle> {
    verdict: Verdict,
    /// The first reason that holds; null if accepted.
    #[schema(value_type = Option<refs::Reason>, required)]
    reason: Option<Reason>,
    /// The verdict in words that a learner can act on.
    message: String,
    /// The index of the move at fault.
    #[schema(required)]
    failed_move: Option<usize>,
    /// The wall that the move hit, or the exit through which blue fell.
    #[schema(value_type = Option<refs::Cell>, required)]
    failed_cell: Option<Cell>,
    #[schema(value_type = refs::Solution)]
    pub expected: Solved<P>,
    /// With `diagnose`: the known mistakes that give this wrong answer here, best fit first. Leads, not proof.
    #[schema(value_type = Option<Vec<refs::Mistake>>, required)]
    pub suspects: Option<Vec<Explanation>>,
}

impl<P: Puzzle> Judged<P> {
    pub fn new(fault: Option<Fault>, expected: Solved<P>, language: Language) -> Self {
        let verdict = Verdict::of(fault.is_none());
        let (reason, message, failed_move, failed_cell) = match fault {
            Some(fault) => (Some(fault.reason), fault.say(language), fault.failed_move, fault.failed_cell),
            None => (None, Cause::Correct { answer: expected.answer }.say(language), None, None),
        };
        Self { verdict, reason, message, failed_move, failed_cell, expected, suspects: None }
    }

    pub fn as_response<'a>(
        &'a self,
        replay: Option<(&'a P, &'a [P::Move])>,
        suspects_left_out: bool,
    ) -> JudgeResponse<'a, P> {
        JudgeResponse { judged: self, suspects_left_out, trace: replay.map(|replay| Trace(Some(replay))) }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct JudgeResponse<'a, P: Puzzle> {
    #[serde(flatten)]
    #[schema(value_type = refs::Judgement)]
    judged: &'a Judged<P>,
    /// The diagnosis ran out of time, so `suspects` is empty whether or not a mistake fits.
    suspects_left_out: bool,
    /// With `trace`: the start, then the position after each submitted move, as far as they are legal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<refs::Position>>, nullable = false)]
    trace: Option<Trace<'a, P>>,
}

/// Exactly one of `result` and `error` is null.
#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct SolveResult<P: Puzzle> {
    #[schema(value_type = Option<refs::Id>, required)]
    pub id: Option<CaseId>,
    #[schema(value_type = Option<refs::Solution>, required)]
    pub result: Option<Solved<P>>,
    #[schema(value_type = Option<refs::Problem>, required)]
    pub error: Option<Details>,
}

/// Exactly one of `result` and `error` is null.
#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct JudgeResult<P: Puzzle> {
    #[schema(value_type = Option<refs::Id>, required)]
    pub id: Option<CaseId>,
    #[schema(value_type = Option<refs::Judgement>, required)]
    pub result: Option<Judged<P>>,
    #[schema(value_type = Option<refs::Problem>, required)]
    pub error: Option<Details>,
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct SolvedBatch<P: Puzzle> {
    #[schema(value_type = Vec<refs::SolveResult>)]
    pub results: Vec<SolveResult<P>>,
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct JudgedBatch<P: Puzzle> {
    /// `wrong_answer` if any case is; else null if any has an error; else `accepted`.
    #[schema(required)]
    verdict: Option<Verdict>,
    passed: usize,
    total: usize,
    /// The index of the first case that is not accepted.
    #[schema(required)]
    first_failure: Option<usize>,
    /// With `diagnose`: at most three mistakes that give most of the answers, right and wrong. Leads, not proof.
    #[schema(value_type = Option<Vec<refs::Lead>>, required)]
    suspects: Option<Vec<Lead>>,
    /// The diagnosis ran out of time, so every `suspects` is empty whether or not a mistake fits.
    suspects_left_out: bool,
    #[schema(value_type = Vec<refs::JudgeResult>)]
    results: Vec<JudgeResult<P>>,
}

impl<P: Puzzle> JudgedBatch<P> {
    pub fn new(results: Vec<JudgeResult<P>>, diagnosis: Option<Result<Vec<Lead>, Stopped>>) -> Self {
        let verdicts = || results.iter().map(|slot| slot.result.as_ref().map(|judged| judged.verdict));
        let first_failure = verdicts().position(|verdict| verdict != Some(Verdict::Accepted));
        let wrong = verdicts().flatten().find(|&verdict| verdict == Verdict::WrongAnswer);
        Self {
            verdict: wrong.or(first_failure.is_none().then_some(Verdict::Accepted)),
            passed: verdicts().filter(|&verdict| verdict == Some(Verdict::Accepted)).count(),
            total: results.len(),
            first_failure,
            suspects_left_out: matches!(diagnosis, Some(Err(_))),
            suspects: diagnosis.map(Result::unwrap_or_default),
            results,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct HintReply<P: Puzzle> {
    #[schema(value_type = refs::State)]
    state: State,
    #[schema(value_type = refs::Position)]
    position: P::Position,
    /// The fewest moves still needed; null if the game cannot be won whatever the cap.
    #[schema(required)]
    remaining: Option<usize>,
    /// What the cap still allows, never below 0; null without a cap.
    #[schema(required)]
    moves_left: Option<usize>,
    /// Every legal move by `remaining`, null last; none once the game is over.
    #[schema(value_type = Vec<refs::HintOption>)]
    options: Vec<OptionReply<P>>,
}

/// Where one move leads.
#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct OptionReply<P: Puzzle> {
    #[schema(value_type = refs::Move)]
    r#move: P::Move,
    #[schema(value_type = refs::State)]
    state: State,
    #[schema(value_type = refs::Position)]
    position: P::Position,
    /// The fewest moves still needed after this one.
    #[schema(required)]
    remaining: Option<usize>,
}

impl<P: Puzzle> From<Hint<P>> for HintReply<P> {
    fn from(Hint { state, position, remaining, moves_left, options }: Hint<P>) -> Self {
        let options = options.into_iter().map(|option| OptionReply {
            r#move: option.chosen,
            state: option.state,
            position: option.position,
            remaining: option.remaining,
        });
        Self { state, position, remaining, moves_left, options: options.collect() }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct GeneratedCase<'a, P: Puzzle> {
    #[schema(value_type = refs::Rows)]
    board: Rows<'a, P>,
    /// The board as an input file.
    text: String,
    /// What the original judge expects.
    answer: i64,
    /// The fewest moves whatever the cap; null if there is no way.
    #[schema(required)]
    shortest: Option<usize>,
}

impl<'a, P: Puzzle> GeneratedCase<'a, P> {
    pub fn new(board: &'a P, solution: &Solution<P::Move>, variant: Variant) -> Self {
        Self {
            board: Rows(board),
            text: board.text(),
            answer: variant.number(solution.answer()),
            shortest: solution.shortest(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct Generated<'a, P: Puzzle> {
    /// Send it again for the same boards.
    pub seed: u64,
    /// All distinct.
    #[schema(value_type = Vec<refs::Case>)]
    pub cases: Vec<GeneratedCase<'a, P>>,
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct SuiteCase<'a, P: Puzzle> {
    pub name: &'a str,
    #[serde(flatten)]
    #[schema(value_type = refs::Case)]
    pub case: GeneratedCase<'a, P>,
    /// All that an accepted program prints, with one of the shortest sequences if the variant has them.
    pub output: String,
    /// The ids of known mistakes that answer this board wrongly in the usual variant.
    pub catches: &'a [&'static str],
}

#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub struct Suite<'a, P: Puzzle> {
    /// Null for the fixed suite.
    #[schema(required)]
    pub seed: Option<u64>,
    #[schema(value_type = refs::Variant)]
    pub variant: &'static str,
    #[schema(value_type = Vec<refs::SuiteCase>)]
    pub cases: Vec<SuiteCase<'a, P>>,
}

#[derive(Serialize, ToSchema)]
pub struct MistakeList {
    #[schema(value_type = Vec<refs::Mistake>)]
    pub mistakes: Vec<Explanation>,
}
