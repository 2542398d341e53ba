//! Verdicts.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use gridjudge_api::json::is_set;
use gridjudge_api::judge::{
    Disclosure, Hidden, JudgeBatch, JudgeReply, JudgeRequest, Judged, JudgedBatch, Lead, Revealed, Submitted,
};
use gridjudge_api::solve::Trace;
use gridjudge_solver::judge::{CoarseReason, Problems};
use gridjudge_solver::{Puzzle, Stop, Stopped};
use gridjudge_words::Language;

use super::error::ApiError;
use super::json::Json;
use super::solve::solve_board;
use super::state::AppState;
use super::work::{Weight, Work};

/// What `diagnose` asks of a puzzle. The practice routes supply it, from the known mistakes.
pub trait Diagnose: Puzzle {
    /// Gives each case its own suspects, and returns those of all the cases together. If time runs out, each has none.
    fn diagnose<'a>(
        cases: impl Iterator<Item = (&'a Submitted<Self>, &'a mut Judged<Self>)>,
        language: Language,
        stop: &Stop,
    ) -> Result<Vec<Lead>, Stopped>;
}

pub async fn judge<P: Problems + Diagnose>(
    State(state): State<Arc<AppState>>,
    Extension(work): Extension<Arc<Work>>,
    Json(request): Json<JudgeRequest<P>>,
) -> Result<Json<JudgeReply<P>>, ApiError> {
    let (trace, language) = (is_set(request.trace), work.language);
    let (case, disclosure) = request.checked()?;
    let diagnoses = disclosure == Disclosure::Diagnosed;
    let reply = work.run(Weight::of(&case.board, case.moves().len()).unless(trace || diagnoses), move |stop| {
        let mut judged = judge_case(&state, &case, disclosure, language, stop)?;
        let suspects_left_out = diagnoses && P::diagnose([(&case, &mut judged)].into_iter(), language, stop).is_err();
        let trace = trace.then(|| Trace { moves: case.moves().to_vec(), board: case.board });
        Ok(JudgeReply { judged, suspects_left_out, trace })
    });
    Ok(Json(reply.await?))
}

/// A case fails alone; only a limit or the deadline fails them all.
pub async fn batch<P: Problems + Diagnose>(
    State(state): State<Arc<AppState>>,
    Extension(work): Extension<Arc<Work>>,
    Json(request): Json<JudgeBatch<P>>,
) -> Result<Json<JudgedBatch<P>>, ApiError> {
    let ((cases, disclosure), language) = (request.checked()?, work.language);
    let reply = work.run(Weight::Heavy, move |stop| {
        let judge = |case: &Submitted<P>| judge_case(&state, case, disclosure, language, stop);
        let mut results = cases.iter().map(|case| case.answer(language, judge)).collect::<Result<Vec<_>, _>>()?;
        let judged = cases.iter().zip(&mut results);
        let judged = judged.filter_map(|(case, slot)| case.checked.as_ref().ok().zip(slot.result.as_mut()));
        let diagnosis = (disclosure == Disclosure::Diagnosed).then(|| P::diagnose(judged, language, stop));
        let suspects_left_out = matches!(diagnosis, Some(Err(_)));
        Ok(JudgedBatch::new(results, diagnosis.map(Result::unwrap_or_default), suspects_left_out))
    });
    Ok(Json(reply.await?))
}

fn judge_case<P: Puzzle>(
    state: &AppState,
    case: &Submitted<P>,
    disclosure: Disclosure,
    language: Language,
    stop: &Stop,
) -> Result<Judged<P>, Stopped> {
    let mut expected = solve_board(state, &case.board, case.variant.cap, language, stop)?;
    expected.answer = case.variant.number(expected.answer);
    let fault = match &case.claim {
        Ok(claim) => claim.judge_until(&case.board, &expected.solution, stop)?.err(),
        Err(fault) => Some(fault.clone()),
    };
    let reason = fault.as_ref().map(|fault| fault.reason);
    state.metrics.verdicts(P::NAME, reason).inc();
    Ok(if disclosure == Disclosure::Hidden {
        Judged::Hidden(Hidden::new(reason.map(|reason| CoarseReason::of(reason, !case.moves().is_empty())), language))
    } else {
        Judged::Revealed(Revealed::new(fault.as_ref(), expected, language))
    })
}
