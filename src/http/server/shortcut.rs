//! The way past the router for the solve routes. Finding the route and copying its layers cost a small solve about as
//! much as its search, so these requests go straight to the same handler, in the same frame.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::Request;
use axum::handler::Handler;
use axum::http::Method;
use axum::response::Response;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use hyper::body::Incoming;

use crate::http::layers::{Observer, caught, framed};
use crate::http::routes::solve;
use crate::http::state::AppState;
use crate::puzzles::each_puzzle;
use crate::solver::Puzzle;

type Solve = fn(Request, Arc<AppState>) -> BoxFuture<'static, Response>;

pub struct Shortcut {
    state: Arc<AppState>,
    observer: Arc<Observer>,
    /// By path.
    routes: Vec<(String, Solve)>,
}

pub struct Route<'a>(&'a Shortcut, &'a str, Solve);

impl Shortcut {
    pub fn new(state: &Arc<AppState>) -> Self {
        let all = each_puzzle!(|P| {
            let handler: Solve = |request, state| solve::one::<P>.call(request, state);
            (format!("/{}/solve", P::NAME), handler)
        });
        // CORS is a layer of the router.
        let routes = if state.config.cors_origins.is_empty() { all.into() } else { Vec::new() };
        Self { state: Arc::clone(state), observer: Arc::new(Observer::new(state)), routes }
    }

    pub fn route(&self, request: &Request<Incoming>) -> Option<Route<'_>> {
        let (path, solve) = self.routes.iter().find(|(path, _)| path == request.uri().path())?;
        (request.method() == Method::POST).then_some(Route(self, path, *solve))
    }
}

impl Route<'_> {
    pub fn call(self, request: Request<Incoming>) -> impl Future<Output = Result<Response, Infallible>> + use<> {
        let (Self(shortcut, path, solve), request) = (self, request.map(Body::new));
        let record = Arc::clone(&shortcut.observer).begin(path, &request);
        framed(record, request, &mut |request| caught(solve(request, Arc::clone(&shortcut.state)).map(Ok)))
    }
}
