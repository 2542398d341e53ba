//! Every route, by what it serves.

mod docs;
mod health;
mod playground;
mod puzzle;
pub mod runtimes;

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::http::Method;

#[cfg(feature = "cli")]
pub use self::puzzle::solve;
use super::error::{Error, HttpFault};
use super::spec::ENDPOINTS;
use super::state::AppState;
use crate::puzzles::each_puzzle;
use crate::solver::Puzzle;
use crate::wire::problem::Code;

type Routes = Router<Arc<AppState>>;

fn for_callers() -> Routes {
    puzzle::routes()
        .merge(docs::routes())
        .merge(playground::routes())
        .merge(runtimes::routes())
        .merge(health::readiness())
}

pub fn all() -> Routes {
    let routes = for_callers().merge(health::watching());
    routes.fallback(async || Error::not_found()).method_not_allowed_fallback(async |method: Method| {
        let fault = if method == Method::POST { HttpFault::UseGet } else { HttpFault::UseAllowed };
        Error::from(Code::MethodNotAllowed.because(fault))
    })
}

/// The same paths, of which only those that watch the server answer.
#[cfg(feature = "cli")]
pub fn refusing() -> Routes {
    async fn refuse(_: axum::extract::Request) -> Result<axum::extract::Request, Error> {
        Err(super::error::Refusal::Connections.into())
    }
    let refusal = async || Error::from(super::error::Refusal::Connections);
    for_callers().layer(axum::middleware::map_request(refuse)).merge(health::watching()).fallback(refusal)
}

/// Each route's template, with the error statuses that it is known to give.
pub fn templates() -> impl Iterator<Item = (&'static str, &'static [u16])> {
    static OF_PUZZLES: LazyLock<Vec<(String, &[u16])>> = LazyLock::new(|| {
        let of_one = |name| ENDPOINTS.iter().map(move |each| (format!("/{name}/{}", each.path), each.error_statuses()));
        each_puzzle!(|P| P::NAME).into_iter().flat_map(of_one).collect()
    });
    let others =
        health::TEMPLATES.iter().chain(docs::TEMPLATES).chain(playground::TEMPLATES).chain(runtimes::TEMPLATES);
    let of_puzzles = OF_PUZZLES.iter().map(|(template, statuses)| (template.as_str(), *statuses));
    of_puzzles.chain(others.map(|&template| (template, &[500, 503][..])))
}
