//! Test suites, and the score of a program's runs on one.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{RawQuery, State};
use gridjudge_api::practice::suite::{Score, ScoreRequest, Suite, SuiteRequest, in_query};
use gridjudge_api::problem::RequestFault;
use gridjudge_hunt::Contest;
use gridjudge_hunt::cases::suite::{self, Exam, SuiteName};
use gridjudge_solver::judge::{Claim, CoarseReason};
use gridjudge_solver::{Count, Stop, Stopped};
use quick_cache::sync::Cache;
use serde_json::value::{RawValue, to_raw_value};

use crate::http::error::ApiError;
use crate::http::json::Json;
use crate::http::state::AppState;
use crate::http::work::{Weight, Work};

/// For each puzzle. One of block move takes about 300 KB.
const KEPT_SUITES: usize = 16;

/// The suites that were asked for lately, so that a class's submissions make theirs once.
pub struct Suites<P: Contest>(Cache<SuiteName, Arc<Made<P>>>);

struct Made<P: Contest> {
    exam: Exam<P>,
    /// The reply of `suite`. It is written once, so that giving it again needs no worker.
    reply: Arc<RawValue>,
}

impl<P: Contest> Suites<P> {
    pub fn new() -> Self {
        Self(Cache::new(KEPT_SUITES))
    }

    /// The first caller makes the suite. Any that come meanwhile wait for it, and take no worker.
    async fn get(&self, name: SuiteName, work: &Arc<Work>) -> Result<Arc<Made<P>>, ApiError> {
        self.0.get_or_insert_async(&name, work.run(Weight::Heavy, move |stop| Ok(Arc::new(make(name, stop)?)))).await
    }
}

fn make<P: Contest>(name: SuiteName, stop: &Stop) -> Result<Made<P>, Stopped> {
    let cases = name.seed.map_or_else(|| Ok(suite::cases()), |seed| suite::seeded(seed, stop))?;
    let exam = Exam::new(cases, name.variant);
    let reply = to_raw_value(&Suite::new(name, &exam)).expect("a suite is plain data").into();
    Ok(Made { exam, reply })
}

pub async fn by_query<P: Contest>(
    Extension(suites): Extension<Arc<Suites<P>>>,
    Extension(work): Extension<Arc<Work>>,
    RawQuery(parameters): RawQuery,
) -> Result<Json<Arc<RawValue>>, ApiError> {
    let name = in_query::<P>(&parameters.unwrap_or_default())?;
    Ok(Json(Arc::clone(&suites.get(name, &work).await?.reply)))
}

pub async fn by_body<P: Contest>(
    Extension(suites): Extension<Arc<Suites<P>>>,
    Extension(work): Extension<Arc<Work>>,
    Json(request): Json<SuiteRequest<P>>,
) -> Result<Json<Arc<RawValue>>, ApiError> {
    Ok(Json(Arc::clone(&suites.get(request.checked()?, &work).await?.reply)))
}

pub async fn score<P: Contest>(
    State(state): State<Arc<AppState>>,
    Extension(suites): Extension<Arc<Suites<P>>>,
    Extension(work): Extension<Arc<Work>>,
    Json(request): Json<ScoreRequest<P>>,
) -> Result<Json<Score>, ApiError> {
    let ((key, runs), language) = (request.checked()?, work.language);
    let made = suites.get(key.name, &work).await?;
    if made.exam.fingerprint() != key.fingerprint {
        return Err(RequestFault::OldKey.in_field("key").into());
    }
    if runs.len() != made.exam.cases.len() {
        let boards = Count::boards(made.exam.cases.len());
        return Err(RequestFault::RunsForBoards { runs: runs.len(), boards }.in_field("runs").into());
    }
    // The boards are solved already. Runs that are long to replay came in a large body, and so have a worker.
    let score = work.run(Weight::Light, move |stop| {
        let (exam, mut reasons) = (&made.exam, Vec::new());
        for ((case, solution), (ending, output)) in exam.cases.iter().zip(&exam.solutions).zip(runs) {
            let claim = exam.variant.read_run(ending, &output);
            let has_moves = !claim.as_ref().map_or(&[][..], Claim::moves).is_empty();
            let judged =
                claim.map_or_else(|fault| Ok(Err(fault)), |claim| claim.judge_until(&case.board, solution, stop))?;
            let reason = judged.err().map(|fault| fault.reason);
            state.metrics.verdicts(P::NAME, reason).inc();
            reasons.push(reason.map(|reason| CoarseReason::of(reason, has_moves)));
        }
        let passed: Vec<bool> = reasons.iter().map(Option::is_none).collect();
        Ok(Score::new(&reasons, &exam.marks(&passed), language))
    });
    Ok(Json(score.await?))
}
