//! Verdicts, and the known mistakes behind them.

use crate::http::call::Call;
use crate::http::extract::Parsed;
use crate::http::job::{Job, Timed, Weight};
use crate::judge::mistakes::{Behaviour, Explanation, Lead, Mistakes};
use crate::judge::{self, Diagnosis, Evidence, Suspect, Variant};
use crate::solver::{Puzzle, Stopped};
use crate::wire::requests::{JudgeMany, JudgeOne, Submitted};
use crate::wire::responses::{JudgeResult, Judged, JudgedBatch, MistakeList};

pub async fn one<P: Mistakes>(Parsed(job, JudgeOne { case, trace, diagnose }): Parsed<JudgeOne<P>>) -> Timed {
    let weight = Weight::of(&case.board, case.submission.moves().len()).unless(trace || diagnose);
    job.run(weight, move |call| {
        let mut judged = judge_case(call, &case)?;
        if diagnose {
            diagnose_cases(call, &mut [(&case, &mut judged)])?;
        }
        call.reply(&judged.with_trace(trace.then_some((&case.board, case.submission.moves()))))
    })
    .await
}

/// A case fails alone; only a limit or the deadline fails them all.
pub async fn batch<P: Mistakes>(Parsed(job, JudgeMany { cases, diagnose }): Parsed<JudgeMany<P>>) -> Timed {
    job.run(Weight::Heavy, move |call| {
        let mut results = Vec::with_capacity(cases.len());
        for case in &cases {
            results.push(match case {
                Ok(case) => JudgeResult { result: Some(judge_case(call, case)?), error: None },
                Err(problem) => JudgeResult { result: None, error: Some(problem.clone().details(call.language)) },
            });
        }
        let pairs = cases.iter().zip(&mut results);
        let mut judged: Vec<_> =
            pairs.filter_map(|(case, slot)| case.as_ref().ok().zip(slot.result.as_mut())).collect();
        let suspects = diagnose.then(|| diagnose_cases(call, &mut judged)).transpose()?;
        call.reply(&JudgedBatch::new(results, suspects))
    })
    .await
}

pub async fn mistakes<P: Mistakes>(job: Job) -> Timed {
    job.run(Weight::Light, |call| {
        let mistakes = P::mistakes().iter().map(|mistake| Explanation::of::<P>(mistake.id, P::CAP, call.language));
        call.reply(&MistakeList { mistakes: mistakes.collect() })
    })
    .await
}

fn judge_case<P: Puzzle>(call: &mut Call<'_>, case: &Submitted<P>) -> Result<Judged<P>, Stopped> {
    let expected = call.solve(&case.board, case.cap)?;
    let fault = call.timed(|stop| judge::judge_until(&case.board, expected.solution(), &case.submission, stop))?.err();
    call.state.metrics.verdicts(P::NAME, fault.as_ref().map(|fault| fault.reason)).inc();
    Ok(Judged::new(fault, expected, call.language))
}

/// Gives each case its own suspects, and returns those of all the cases together.
fn diagnose_cases<P: Mistakes>(
    call: &mut Call<'_>,
    cases: &mut [(&Submitted<P>, &mut Judged<P>)],
) -> Result<Vec<Lead>, Stopped> {
    let evidence: Vec<Evidence<'_, P>> = (cases.iter())
        .map(|(case, judged)| Evidence {
            board: &case.board,
            variant: Variant { cap: case.cap, ..Variant::original::<P>() },
            right: judged.expected.answer,
            behaviour: Behaviour::Answers(case.board.as_modelled(case.submission.answer())),
        })
        .collect();
    let Diagnosis { suspects, per_board } = call.timed(|stop| judge::diagnose(&evidence, stop))?;
    let explain = |id, cap| Explanation::of::<P>(id, cap, call.language);
    // Words that name a cap are those of the first case for which the mistake is a lead.
    let cap_for =
        |id| cases.iter().zip(&per_board).find(|(_, own)| own.contains(&id)).map_or(P::CAP, |((case, _), _)| case.cap);
    let lead = |Suspect { id, explains, failures }| Lead { explanation: explain(id, cap_for(id)), explains, failures };
    let leads = suspects.into_iter().map(lead).collect();
    for ((case, judged), own) in cases.iter_mut().zip(per_board) {
        judged.suspects = Some(own.into_iter().map(|id| explain(id, case.cap)).collect());
    }
    Ok(leads)
}
