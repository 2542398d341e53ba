//! The routes for practice: boards to play, suites and their scores, known mistakes, and the hunt for a program's fault.

mod generate;
mod mistakes;
mod stress;
mod suite;

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Extension, Router};
use gridjudge_solver::{BlockMove, Candies};

use self::suite::Suites;
use super::router::Routes;

pub fn routes() -> Routes {
    Router::new()
        .route("/candies/generate", post(generate::generate::<Candies>))
        .route("/candies/suite", get(suite::by_query::<Candies>).post(suite::by_body::<Candies>))
        .route("/candies/score", post(suite::score::<Candies>))
        .route("/candies/mistakes", get(mistakes::list::<Candies>))
        .route("/candies/stress", post(stress::turn::<Candies>))
        .route("/block-move/generate", post(generate::generate::<BlockMove>))
        .route("/block-move/suite", get(suite::by_query::<BlockMove>).post(suite::by_body::<BlockMove>))
        .route("/block-move/score", post(suite::score::<BlockMove>))
        .route("/block-move/mistakes", get(mistakes::list::<BlockMove>))
        .route("/block-move/stress", post(stress::turn::<BlockMove>))
        .layer(Extension(Arc::new(Suites::<Candies>::new())))
        .layer(Extension(Arc::new(Suites::<BlockMove>::new())))
}
