//! The puzzle routes. Each is declared once, and both the router and the spec are built from this table.

use std::sync::{LazyLock, OnceLock};

use super::call::{Call, Halt};
use super::puzzles::Served;
use super::reply::Reply;
use super::spec::PuzzleSpec;
use super::{batch, operations};
use crate::solver::{BlockMove, Candies};

pub type Operation = fn(&mut Call<'_>, &str) -> Result<Reply, Halt>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    /// Tried on the I/O thread if the body is small.
    ByBoard,
    Heavy,
}

pub struct Route {
    pub path: String,
    pub summary: &'static str,
    pub description: &'static str,
    /// The request's schema and an example. A route without one is a GET.
    pub request: Option<(&'static str, String)>,
    /// The response's schema.
    pub response: &'static str,
    pub weight: Weight,
    pub run: Operation,
    /// The reply to a GET, which never changes.
    pub kept: OnceLock<Reply>,
}

pub struct PuzzleRoutes {
    pub routes: Vec<Route>,
    pub spec: fn() -> PuzzleSpec,
}

pub static PUZZLES: LazyLock<[PuzzleRoutes; 2]> = LazyLock::new(|| [routes::<Candies>(), routes::<BlockMove>()]);

pub fn all() -> impl Iterator<Item = &'static Route> {
    PUZZLES.iter().flat_map(|puzzle| &puzzle.routes)
}

fn routes<P: Served>() -> PuzzleRoutes {
    let (board, moves) = (P::EXAMPLE_BOARD, P::EXAMPLE_MOVES);
    let route = |path, run: Operation, weight, request, response, summary, description| Route {
        path: format!("/{}/{path}", P::NAME),
        summary,
        description,
        request,
        response,
        weight,
        run,
        kept: OnceLock::new(),
    };
    let routes = vec![
        route(
            "solve",
            operations::solve::<P>,
            Weight::ByBoard,
            Some(("SolveRequest", format!(r#"{{"board": {board}}}"#))),
            "SolveResponse",
            "Solve a board",
            "A body that starts with `{`, but not `{{`, is JSON. Any other is board text, whatever its content type.",
        ),
        route(
            "judge",
            operations::judge::<P>,
            Weight::ByBoard,
            Some(("JudgeRequest", format!(r#"{{"board": {board}, "moves": "{moves}"}}"#))),
            "JudgeResponse",
            "Judge an answer, moves or both",
            "Moves are replayed, so every shortest sequence is accepted. A wrong submission is a 200.",
        ),
        route(
            "hint",
            operations::hint::<P>,
            Weight::ByBoard,
            Some(("HintRequest", format!(r#"{{"board": {board}, "moves": "{moves}"}}"#))),
            "Hint",
            "Show where a game stands",
            "The position after the moves played, and every legal move with the distance left, best first.",
        ),
        route(
            "solve/batch",
            batch::solve::<P>,
            Weight::Heavy,
            Some(("SolveBatch", format!(r#"{{"cases": [{{"board": {board}}}, {{"board": []}}]}}"#))),
            "SolvedBatch",
            "Solve many boards",
            "Results come in order. A bad case gets its own error and does not spoil the rest.",
        ),
        route(
            "judge/batch",
            batch::judge::<P>,
            Weight::Heavy,
            Some(("JudgeBatch", format!(r#"{{"cases": [{{"board": {board}, "answer": -1}}], "diagnose": true}}"#))),
            "JudgedBatch",
            "Judge many submissions",
            "Post a program's answers for the suite with `diagnose` to learn its likely mistake without its code.",
        ),
        route(
            "generate",
            operations::generate::<P>,
            Weight::Heavy,
            Some((
                "GenerateRequest",
                r#"{"seed": 1, "rows": 6, "cols": 6, "min_shortest": 9, "max_shortest": 10}"#.into(),
            )),
            "Generated",
            "Make boards of a given size and difficulty",
            "Within a release, a seed gives the same boards on every machine.",
        ),
        route(
            "suite",
            operations::suite::<P>,
            Weight::Heavy,
            None,
            "Suite",
            "Get the test suite",
            "Boards within the original constraints, small ones first, that between them expose every known mistake.",
        ),
        route(
            "mistakes",
            operations::mistakes::<P>,
            Weight::ByBoard,
            None,
            "MistakeList",
            "List the known mistakes",
            "The mistakes that a diagnosis can name, each with its fix.",
        ),
    ];
    PuzzleRoutes { routes, spec: PuzzleSpec::of::<P> }
}
