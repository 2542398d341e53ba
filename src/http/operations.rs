//! What each route does with one board, for any puzzle.

use super::call::{Call, Halt};
use super::problem::Problem;
use super::reply::Reply;
use super::wire::json;
use super::wire::requests::{GenerateRequest, HintRequest, JudgeRequest, Solvable, SolveRequest, Submitted};
use super::wire::responses::{Generated, GeneratedCase, HintReply, Judged, MistakeList, Suite, SuiteCase};
use crate::cases::{self, Boards};
use crate::judge::mistakes::{Behaviour, Mistakes};
use crate::judge::{self, Diagnosis, Evidence, Variant};
use crate::solver::Puzzle;

pub fn solve<P: Puzzle>(call: &mut Call<'_>, body: &str) -> Result<Reply, Halt> {
    let (Solvable { board, cap }, trace, echo) = call.parse(|| {
        if json::is_object(body) {
            let SolveRequest { board, max_moves, trace, echo } = json::read_with_board::<P, SolveRequest<P>>(body)?;
            Ok::<_, Problem>((Solvable::new(board, max_moves)?, trace == Some(true), echo == Some(true)))
        } else {
            Ok((Solvable { board: P::parse(body)?, cap: P::CAP }, false, false))
        }
    })?;
    call.weigh(&board, trace)?;
    let solved = call.solve(&board, cap)?;
    call.reply(&solved.with_extras(&board, trace, echo))
}

pub fn judge<P: Mistakes>(call: &mut Call<'_>, body: &str) -> Result<Reply, Halt> {
    let (case, trace, diagnose) = call.parse(|| {
        let JudgeRequest { board, max_moves, answer, moves, trace, diagnose } =
            json::read_with_board::<P, JudgeRequest<P>>(body)?;
        Ok::<_, Problem>((
            Submitted::new(board, max_moves, answer, moves)?,
            trace == Some(true),
            diagnose == Some(true),
        ))
    })?;
    call.weigh(&case.board, trace || diagnose)?;
    let mut judged = judge_case(call, &case)?;
    if diagnose {
        diagnose_cases(call, &mut [(&case, &mut judged)])?;
    }
    call.reply(&judged.with_trace(trace.then_some((&case.board, case.submission.moves()))))
}

pub fn judge_case<P: Puzzle>(call: &mut Call<'_>, case: &Submitted<P>) -> Result<Judged<P>, Problem> {
    let expected = call.solve(&case.board, case.cap)?;
    let fault = call.work(|_| judge::judge(&case.board, expected.solution(), &case.submission)).err();
    call.metrics.judged(P::NAME, fault.as_ref().map(|fault| fault.reason));
    Ok(Judged::new(fault, expected))
}

/// Gives each case its own suspects, and returns those of all the cases together.
pub fn diagnose_cases<P: Mistakes>(
    call: &mut Call<'_>,
    cases: &mut [(&Submitted<P>, &mut Judged<P>)],
) -> Result<Vec<judge::Suspect>, Problem> {
    let evidence: Vec<Evidence<'_, P>> = (cases.iter())
        .map(|(case, judged)| Evidence {
            board: &case.board,
            variant: Variant { cap: case.cap, ..Variant::original::<P>() },
            right: judged.expected.answer,
            behaviour: Behaviour::Answers(case.submission.answer()),
        })
        .collect();
    let Diagnosis { suspects, per_board } = call.work(|stop| judge::diagnose(&evidence, stop))?;
    for ((_, judged), own) in cases.iter_mut().zip(per_board) {
        judged.suspects = Some(own);
    }
    Ok(suspects)
}

pub fn hint<P: Puzzle>(call: &mut Call<'_>, body: &str) -> Result<Reply, Halt> {
    let (Solvable { board, cap }, played) = call.parse(|| {
        let HintRequest { board, max_moves, moves } = json::read_with_board::<P, HintRequest<P>>(body)?;
        Ok::<_, Problem>((Solvable::new(board, max_moves)?, moves.map(|moves| moves.0).transpose()?))
    })?;
    call.weigh(&board, false)?;
    let hint = call.work(|stop| judge::hint(&board, &played.unwrap_or_default(), cap, stop))?;
    call.reply(&HintReply::from(hint))
}

pub fn generate<P: Boards>(call: &mut Call<'_>, body: &str) -> Result<Reply, Halt> {
    let request: GenerateRequest = call.parse(|| json::read(if body.trim().is_empty() { "{}" } else { body }))?;
    let order = request.into();
    let boards = call.work(|stop| cases::generate::<P>(order, stop))?;
    call.reply(&Generated { seed: order.seed, cases: boards.iter().map(GeneratedCase::of).collect() })
}

pub fn suite<P: Boards>(call: &mut Call<'_>, _body: &str) -> Result<Reply, Halt> {
    let cases = cases::suite::cases::<P>();
    let cases = call.work(|_| cases.iter().map(SuiteCase::of).collect());
    call.reply(&Suite { cases })
}

pub fn mistakes<P: Mistakes>(call: &mut Call<'_>, _body: &str) -> Result<Reply, Halt> {
    call.reply(&MistakeList { mistakes: P::mistakes().iter().map(|mistake| mistake.explanation).collect() })
}
