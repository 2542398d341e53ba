//! The routes that every puzzle has.

mod boards;
mod judge;
pub mod solve;
mod stress;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use crate::http::state::AppState;
use crate::puzzles::{Contest, each_puzzle};

pub fn routes() -> Router<Arc<AppState>> {
    each_puzzle!(|P| of_puzzle::<P>()).into_iter().fold(Router::new(), Router::merge)
}

fn of_puzzle<P: Contest>() -> Router<Arc<AppState>> {
    // `nest` would rebuild each request's URI.
    let path = |route| format!("/{}/{route}", P::NAME);
    let suite = Arc::new(boards::CachedSuite::new());
    Router::new()
        .route(&path("solve"), post(solve::one::<P>))
        .route(&path("solve/batch"), post(solve::batch::<P>))
        .route(&path("hint"), post(solve::hint::<P>))
        .route(&path("judge"), post(judge::one::<P>))
        .route(&path("judge/batch"), post(judge::batch::<P>))
        .route(&path("stress"), post(stress::turn::<P>))
        .route(&path("mistakes"), get(judge::mistakes::<P>))
        .route(&path("generate"), post(boards::generate::<P>))
        .route(&path("suite"), get(move |job, uri| boards::suite::<P>(suite, job, uri)))
}
