//! Handing out boards: made to order, or the suite.

use std::sync::Arc;

use tokio::sync::OnceCell;

use crate::cases::{self, Generate, GenerateOptions};
use crate::http::call::Call;
use crate::http::error::Error;
use crate::http::extract::Parsed;
use crate::http::job::{Job, Timed, Weight};
use crate::http::reply::Reply;
use crate::solver::{Puzzle, Stopped};
use crate::wire::responses::{Generated, GeneratedCase, Suite, SuiteCase};

pub type CachedSuite = OnceCell<Reply>;

pub async fn generate<P: Generate>(Parsed(job, options): Parsed<GenerateOptions>) -> Timed {
    job.run(Weight::Heavy, move |call| {
        let boards = call.timed(|stop| cases::generate::<P>(options, stop))?;
        let cases = boards.iter().map(|board| with_answer(call, board)).collect::<Result<_, _>>()?;
        call.reply(&Generated { seed: options.seed, cases })
    })
    .await
}

/// The first caller writes the reply, and any that come meanwhile wait for it and take no worker.
pub async fn suite<P: Generate>(cached: Arc<CachedSuite>, job: Job) -> Timed {
    let write = async || job.twin().run(Weight::Heavy, write_suite::<P>).await.outcome.map(|reply| reply.to_cached());
    let reply = cached.get_or_try_init(write).await.cloned();
    job.finish(reply)
}

fn write_suite<P: Generate>(call: &mut Call<'_>) -> Result<Reply, Error> {
    let suite = cases::suite::cases::<P>();
    let mut cases = Vec::new();
    for case in &suite {
        cases.push(SuiteCase { name: case.name, case: with_answer(call, &case.board)?, catches: &case.catches });
    }
    call.reply(&Suite { cases })
}

fn with_answer<'a, P: Puzzle>(call: &mut Call<'_>, board: &'a P) -> Result<GeneratedCase<'a, P>, Stopped> {
    Ok(GeneratedCase::new(board, &call.timed(|stop| board.solve_until(P::CAP, stop))?))
}
