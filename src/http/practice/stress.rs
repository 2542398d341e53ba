//! One turn of a hunt over HTTP: runs in, boards or a report out.

use std::sync::Arc;

use axum::Extension;
use gridjudge_api::json::is_set;
use gridjudge_api::practice::stress::{StressReply, StressRequest, Turn};
use gridjudge_api::problem::{Problem, RequestFault};
use gridjudge_hunt::{Huntable, Journal, Run};
use gridjudge_solver::Count;

use crate::http::error::ApiError;
use crate::http::json::Json;
use crate::http::work::{Weight, Work};

pub async fn turn<P: Huntable>(
    Extension(work): Extension<Arc<Work>>,
    Json(request): Json<StressRequest<P>>,
) -> Result<Json<StressReply<P>>, ApiError> {
    let (finish, cut_short, language) = (is_set(request.finish), is_set(request.cut_short), work.language);
    let turn = request.checked()?;
    let reply = work.run(Weight::Heavy, move |stop| {
        let (resumed, runs) = match turn {
            Turn::First(opening) => (Journal::open(&opening, stop)?.map(|journal| (opening, journal)), Vec::new()),
            Turn::Later { state, runs } => (Journal::unpack(&state, stop)?, runs),
        };
        let (opening, mut journal) = resumed.ok_or_else(|| RequestFault::BadState.in_field("state"))?;
        if !runs.is_empty() {
            take_runs(&mut journal, runs)?;
        }
        if finish {
            journal.finish();
        }
        if cut_short {
            journal.cut_short();
        }
        let batch = journal.batch()?;
        Ok(StressReply::new(opening, journal, batch, language))
    });
    Ok(Json(reply.await?))
}

fn take_runs<P: Huntable>(journal: &mut Journal<P>, runs: Vec<Run>) -> Result<(), Problem> {
    let asked = journal.batch()?;
    let boards = asked.as_ref().map_or(0, |batch| batch.boards.len());
    let too_many = || RequestFault::TooManyRuns { runs: runs.len(), boards: Count::boards(boards) }.in_field("runs");
    let asked = asked.filter(|_| runs.len() <= boards).ok_or_else(too_many)?;
    journal.take(&asked, runs);
    Ok(())
}
