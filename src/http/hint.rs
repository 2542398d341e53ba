//! Where a game stands.

use std::sync::Arc;

use axum::Extension;
use gridjudge_api::hint::{HintReply, HintRequest};
use gridjudge_api::json::cap_of;
use gridjudge_api::moves::Moves;
use gridjudge_solver::{Puzzle, judge};

use super::error::ApiError;
use super::json::Json;
use super::work::{Weight, Work};

pub async fn hint<P: Puzzle>(
    Extension(work): Extension<Arc<Work>>,
    Json(request): Json<HintRequest<P>>,
) -> Result<Json<HintReply<P>>, ApiError> {
    let (cap, board) = (cap_of::<P>(request.max_moves)?, request.board.checked()?);
    let played = request.moves.map(Moves::checked).transpose()?.unwrap_or_default();
    let hint = work.run(Weight::of(&board, played.len()), move |stop| Ok(judge::hint(&board, &played, cap, stop)??));
    Ok(Json(hint.await?.into()))
}
