//! Many boards in one request. A case fails alone; only a limit or the deadline fails them all.

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::call::{Call, Halt};
use super::operations::{diagnose_cases, judge_case};
use super::problem::{Code, Problem};
use super::reply::Reply;
use super::wire::fields::{MAX_MOVES, too_many_moves};
use super::wire::json;
use super::wire::requests::{JudgeBatch, JudgeCase, Solvable, SolveBatch, SolveCase, Submitted};
use super::wire::responses::{JudgeResult, JudgedBatch, SolveResult, SolvedBatch};
use crate::judge::mistakes::Mistakes;
use crate::solver::Puzzle;

fn read_case<T: DeserializeOwned, C>(
    index: usize,
    raw: &RawValue,
    check: impl FnOnce(T) -> Result<C, Problem>,
) -> Result<C, Problem> {
    json::read_part(raw.get()).and_then(check).map_err(|problem| problem.within(&format!("/cases/{index}")))
}

pub fn solve<P: Puzzle>(call: &mut Call<'_>, body: &str) -> Result<Reply, Halt> {
    let cases = call.parse(|| json::read::<SolveBatch<'_>>(body)?.cases.checked())?;
    let mut results = Vec::with_capacity(cases.len());
    for (index, raw) in cases.into_iter().enumerate() {
        let case = call.parse(|| read_case(index, raw, |case: SolveCase<P>| Solvable::new(case.board, case.max_moves)));
        results.push(match case {
            Ok(case) => SolveResult { result: Some(call.solve(&case.board, case.cap)?), error: None },
            Err(problem) => SolveResult { result: None, error: Some(problem) },
        });
    }
    call.reply(&SolvedBatch { results })
}

/// Every case is read before any is judged, so that too many moves are refused at once.
fn read_submissions<P: Puzzle>(cases: &[&RawValue]) -> Result<Vec<Result<Submitted<P>, Problem>>, Problem> {
    let mut moves = 0;
    let each = |(index, raw): (usize, &&RawValue)| {
        let case = read_case(index, raw, |case: JudgeCase<P>| {
            Submitted::new(case.board, case.max_moves, case.answer, case.moves)
        });
        moves += case.as_ref().map_or(0, |case| case.submission.moves().len());
        match case {
            Err(problem) if problem.code() == Code::TooManyMoves => Err(problem),
            _ if moves > MAX_MOVES => Err(too_many_moves().within(&format!("/cases/{index}"))),
            case => Ok(case),
        }
    };
    cases.iter().enumerate().map(each).collect()
}

pub fn judge<P: Mistakes>(call: &mut Call<'_>, body: &str) -> Result<Reply, Halt> {
    let (cases, diagnose) = call.parse(|| {
        let batch: JudgeBatch<'_> = json::read(body)?;
        Ok::<_, Problem>((read_submissions::<P>(&batch.cases.checked()?)?, batch.diagnose == Some(true)))
    })?;
    let mut results = Vec::with_capacity(cases.len());
    for case in &cases {
        results.push(match case {
            Ok(case) => JudgeResult { result: Some(judge_case(call, case)?), error: None },
            Err(problem) => JudgeResult { result: None, error: Some(problem.clone()) },
        });
    }
    let suspects = if diagnose {
        let judged =
            cases.iter().zip(&mut results).filter_map(|(case, slot)| case.as_ref().ok().zip(slot.result.as_mut()));
        Some(diagnose_cases(call, &mut judged.collect::<Vec<_>>())?.iter().map(|suspect| suspect.explanation).collect())
    } else {
        None
    };
    call.reply(&JudgedBatch::new(results, suspects))
}
