//! A hunt for a caller that runs the program itself.

use crate::http::extract::Parsed;
use crate::http::job::{Timed, Weight};
use crate::puzzles::Contest;
use crate::wire::stress::{StressReply, TurnRequest};

pub async fn turn<P: Contest>(Parsed(job, turn): Parsed<TurnRequest<P>>) -> Timed {
    job.run(Weight::Heavy, move |call| {
        let (opening, journal, batch) = call.timed(|stop| turn.play(stop))?;
        call.reply(&StressReply::new(opening, journal, batch.as_ref(), call.language))
    })
    .await
}
