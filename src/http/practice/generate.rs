//! Boards made to order.

use std::sync::Arc;

use axum::Extension;
use gridjudge_api::practice::generate::{AnsweredBoard, GenerateRequest, Generated};
use gridjudge_hunt::cases::{self, Generate};
use gridjudge_solver::judge::Variant;

use crate::http::error::ApiError;
use crate::http::json::Json;
use crate::http::work::{Weight, Work};

pub async fn generate<P: Generate>(
    Extension(work): Extension<Arc<Work>>,
    Json(request): Json<GenerateRequest<P>>,
) -> Result<Json<Generated<P>>, ApiError> {
    let options = request.options();
    let cases = work.run(Weight::Heavy, move |stop| {
        let answered = |board: P| {
            let solution = board.solve_until(P::CAP, stop)?;
            Ok(AnsweredBoard::new(board, &solution, Variant::original::<P>()))
        };
        cases::generate::<P>(options, stop)?.into_iter().map(answered).collect()
    });
    Ok(Json(Generated::new(options.seed, cases.await?)))
}
