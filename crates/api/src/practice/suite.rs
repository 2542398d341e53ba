//! `suite` and `score`

use std::marker::PhantomData;

use gridjudge_hunt::Contest;
use gridjudge_hunt::cases::random_seed;
use gridjudge_hunt::cases::suite::{self, Case, Exam, GroupMark, Key, SuiteName};
use gridjudge_solver::judge::{CoarseReason, Ending};
use gridjudge_solver::{Puzzle, Solution};
use gridjudge_words::{Language, Worded};
use serde::{Deserialize, Serialize};

use super::checked_seed;
use super::generate::AnsweredBoard;
use crate::batch::List;
use crate::json::{self, FromBody, ProblemNumber, RunEnding, Whole, problem_of};
use crate::judge::verdict_name;
use crate::problem::{Overtime, Problem, RequestFault};
use crate::query;

/// The suite that the parameters of a GET ask for.
pub fn in_query<P: Contest>(parameters: &str) -> Result<SuiteName, Problem> {
    let [seed, variant] = query::read(parameters, ["seed", "variant"])?;
    let seed = seed.map(|text| checked_seed(text.parse().ok())).transpose()?;
    let (problem, variant) = problem_of::<P>(variant.map(ProblemNumber).as_ref())?;
    Ok(SuiteName { seed, problem, variant })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SuiteRequest<P> {
    seed: Option<Whole<u64>>,
    variant: Option<ProblemNumber>,
    #[serde(skip)]
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> FromBody for SuiteRequest<P> {
    const OVERTIME: Overtime = Overtime::NothingSent;

    fn from_body(body: &str) -> Result<Self, Problem> {
        json::read_options::<P, _>(body)
    }
}

impl<P: Contest> SuiteRequest<P> {
    pub fn checked(self) -> Result<SuiteName, Problem> {
        let seed = checked_seed(Some(self.seed.map_or_else(random_seed, |seed| seed.0)))?;
        let (problem, variant) = problem_of::<P>(self.variant.as_ref())?;
        Ok(SuiteName { seed: Some(seed), problem, variant })
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Suite<'a, P: Puzzle> {
    seed: Option<u64>,
    variant: &'static str,
    version: &'static str,
    key: String,
    cases: Vec<SuiteCase<'a, P>>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct SuiteCase<'a, P: Puzzle> {
    name: &'a str,
    #[serde(flatten)]
    board: AnsweredBoard<P>,
    /// All that an accepted program prints, with one of the shortest sequences if the variant has them.
    output: String,
    catches: &'a [&'static str],
}

impl<'a, P: Contest> Suite<'a, P> {
    pub fn new(name: SuiteName, exam: &'a Exam<P>) -> Self {
        let case = |(Case { name, catches, board }, solution): (&'a Case<P>, &Solution<P::Move>)| {
            let board = AnsweredBoard::new(board.clone(), solution, exam.variant);
            SuiteCase { name, board, output: exam.variant.print(solution), catches }
        };
        let key = Key { name, fingerprint: exam.fingerprint() }.encode();
        let cases = exam.cases.iter().zip(&exam.solutions).map(case).collect();
        Self { seed: name.seed, variant: name.problem, version: super::VERSION, key, cases }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct ScoreRequest<P: Puzzle> {
    key: String,
    runs: List<P, ScoredRun>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoredRun {
    output: Option<String>,
    ending: Option<RunEnding>,
}

impl<P: Puzzle> FromBody for ScoreRequest<P> {
    const OVERTIME: Overtime = Overtime::NothingSent;

    fn from_body(body: &str) -> Result<Self, Problem> {
        json::read::<P, _>(body)
    }
}

impl<P: Contest> ScoreRequest<P> {
    /// The key, and how each run ended and what it printed.
    pub fn checked(self) -> Result<(Key, Vec<(Ending, String)>), Problem> {
        let run =
            |run: ScoredRun| (run.ending.map(|ending| ending.0).unwrap_or_default(), run.output.unwrap_or_default());
        let runs = self.runs.whole("runs")?.into_iter().map(run).collect();
        Ok((Key::decode::<P>(&self.key).ok_or_else(|| RequestFault::BadKey.in_field("key"))?, runs))
    }
}

/// Safe to show a learner: it is made from coarse reasons and counts alone.
#[derive(Serialize)]
#[expect(clippy::struct_field_names, reason = "the fields are those of the reply")]
pub struct Score {
    verdict: &'static str,
    score: u8,
    passed: usize,
    total: usize,
    first_failure: Option<usize>,
    reason: Option<CoarseReason>,
    groups: Vec<GroupScore>,
}

#[derive(Serialize)]
struct GroupScore {
    id: &'static str,
    name: String,
    points: u8,
    of: u8,
    passed: usize,
    total: usize,
}

impl Score {
    /// `reasons` has one for each board that was failed.
    pub fn new(reasons: &[Option<CoarseReason>], marks: &[GroupMark], language: Language) -> Self {
        let group = |&GroupMark { id, ref name, points, worth, passed, total }: &GroupMark| GroupScore {
            id,
            name: name.say(language),
            points,
            of: worth,
            passed,
            total,
        };
        let first_failure = reasons.iter().position(Option::is_some);
        Self {
            verdict: verdict_name(first_failure.is_none()),
            score: suite::score(marks),
            passed: reasons.iter().filter(|reason| reason.is_none()).count(),
            total: reasons.len(),
            first_failure,
            reason: first_failure.and_then(|board| reasons[board]),
            groups: marks.iter().map(group).collect(),
        }
    }
}
