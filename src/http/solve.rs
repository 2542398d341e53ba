//! Solving boards.

use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::State;
use gridjudge_api::json::{cap_of, is_set};
use gridjudge_api::solve::{SolveBatch, SolveReply, SolveRequest, Solved, SolvedBatch};
use gridjudge_solver::{Cap, Puzzle, Stop, Stopped};
use gridjudge_words::Language;

use super::error::ApiError;
use super::json::Json;
use super::state::AppState;
use super::work::{Weight, Work};

pub async fn solve<P: Puzzle>(
    State(state): State<Arc<AppState>>,
    Extension(work): Extension<Arc<Work>>,
    Json(request): Json<SolveRequest<P>>,
) -> Result<Json<SolveReply<P>>, ApiError> {
    let (cap, board) = (cap_of::<P>(request.max_moves)?, request.board.checked()?);
    let (trace, echo, language) = (is_set(request.trace), is_set(request.echo), work.language);
    let reply = work.run(Weight::of(&board, 0).unless(trace), move |stop| {
        let solved = solve_board(&state, &board, cap, language, stop)?;
        Ok(SolveReply::new(board, solved, trace, echo))
    });
    Ok(Json(reply.await?))
}

/// A case fails alone; only a limit or the deadline fails them all.
pub async fn batch<P: Puzzle>(
    State(state): State<Arc<AppState>>,
    Extension(work): Extension<Arc<Work>>,
    Json(request): Json<SolveBatch<P>>,
) -> Result<Json<SolvedBatch<P>>, ApiError> {
    let (cases, language) = (request.checked()?, work.language);
    let results = work.run(Weight::Heavy, move |stop| {
        let solve = |(board, cap): &(P, Cap)| solve_board(&state, board, *cap, language, stop);
        Ok(cases.into_iter().map(|case| case.answer(language, solve)).collect::<Result<_, _>>()?)
    });
    Ok(Json(SolvedBatch { results: results.await? }))
}

/// Solves one board, and counts it in the metrics.
pub fn solve_board<P: Puzzle>(
    state: &AppState,
    board: &P,
    cap: Cap,
    language: Language,
    stop: &Stop,
) -> Result<Solved<P>, Stopped> {
    stop.check()?;
    let started = Instant::now();
    let solution = board.solve_until(cap, stop)?;
    let took = started.elapsed();
    let solved = Solved::new(board, solution, took, language);
    state.metrics.solved(P::NAME, solved.outcome, took);
    Ok(solved)
}
