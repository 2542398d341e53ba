//! `generate`

use std::marker::PhantomData;

use gridjudge_hunt::cases::{GenerateError, GenerateOptions, random_seed};
use gridjudge_solver::judge::Variant;
use gridjudge_solver::{Puzzle, Solution};
use serde::{Deserialize, Serialize};

use crate::board::GivenBoard;
use crate::json::{self, FromBody, Whole};
use crate::problem::{Code, Overtime, Problem};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GenerateRequest<P> {
    seed: Option<Whole<u64>>,
    count: Option<Whole<usize>>,
    rows: Option<Whole<usize>>,
    cols: Option<Whole<usize>>,
    min_shortest: Option<Whole<usize>>,
    max_shortest: Option<Whole<usize>>,
    #[serde(skip)]
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> FromBody for GenerateRequest<P> {
    const OVERTIME: Overtime = Overtime::Generate;

    fn from_body(body: &str) -> Result<Self, Problem> {
        json::read_options::<P, _>(body)
    }
}

impl<P> GenerateRequest<P> {
    pub fn options(self) -> GenerateOptions {
        let given = [self.count, self.rows, self.cols, self.min_shortest, self.max_shortest];
        let [count, rows, cols, min_shortest, max_shortest] = given.map(|number| number.map(|number| number.0));
        let seed = self.seed.map_or_else(random_seed, |seed| seed.0);
        GenerateOptions { seed, count, rows, cols, min_shortest, max_shortest }
    }
}

impl From<GenerateError> for Problem {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Invalid { field, rule } => {
                Code::InvalidRequest.because(rule.with("field", &format!("`{field}`"))).within(field)
            }
            GenerateError::NotGenerated { shortfall, nearest } => {
                Code::NotGenerated.because(shortfall).with_nearest(nearest)
            }
            GenerateError::Stopped(stopped) => stopped.into(),
        }
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct AnsweredBoard<P: Puzzle> {
    #[serde(flatten)]
    board: GivenBoard<P>,
    /// The number that the variant prints.
    answer: i64,
    /// The fewest moves whatever the cap; null if there is no way.
    shortest: Option<usize>,
}

impl<P: Puzzle> AnsweredBoard<P> {
    pub fn new(board: P, solution: &Solution<P::Move>, variant: Variant) -> Self {
        Self { board: board.into(), answer: variant.number(solution.answer()), shortest: solution.shortest() }
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Generated<P: Puzzle> {
    seed: u64,
    version: &'static str,
    cases: Vec<AnsweredBoard<P>>,
}

impl<P: Puzzle> Generated<P> {
    pub fn new(seed: u64, cases: Vec<AnsweredBoard<P>>) -> Self {
        Self { seed, version: super::VERSION, cases }
    }
}
