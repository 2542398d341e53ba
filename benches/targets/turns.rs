//! What the dearest turn of a hunt costs the `stress` route, over every bug of the benchmark's C++ programs.

use std::time::Instant;

use gridjudge::hunt::{Recording, Run};
use gridjudge::judge::Ending;
use gridjudge::puzzles::Contest;
use gridjudge::runner::{Launcher, Runnable, Session};
use gridjudge::wire::FromBody;
use gridjudge::wire::stress::{StressReply, TurnRequest};
use gridjudge::words::Language;
use gridjudge::{BlockMove, Candies, Stop};
use serde_json::{Value, json};

use crate::measure::Target::AtMost;
use crate::measure::{median, row, time};
use crate::submissions::{Switched, session};

/// The seconds that each turn of one hunt takes, from the request's body to the reply's.
fn turns<P: Contest>(mut session: Session<'_>, recorded: impl Fn(Recording) -> Option<Runnable>) -> Vec<f64> {
    let (mut request, mut seconds) = (json!({"seed": 1}), Vec::new());
    loop {
        let (body, started) = (request.to_string(), Instant::now());
        let (opening, journal, batch) = TurnRequest::<P>::from_body(&body).unwrap().play(&Stop::default()).unwrap();
        let reply = serde_json::to_string(&StressReply::new(opening, journal, batch.as_ref(), Language::English));
        seconds.push(started.elapsed().as_secs_f64());
        let Some(batch) = batch else { return seconds };
        let mut runs = Vec::new();
        let keep = |Run { ending, output, stderr, .. }| {
            runs.push(json!({"ending": ending, "output": output, "stderr": stderr}));
            ending != Ending::TimedOut
        };
        session.run_batch(&batch, &recorded, keep).unwrap();
        request = json!({"state": reply.unwrap().parse::<Value>().unwrap()["state"], "runs": runs});
    }
}

fn measure<P: Contest>() {
    let launcher = Launcher::new().unwrap();
    let switched = Switched::of::<P>(&launcher);
    let of_bug = |bug| turns::<P>(session(&launcher, &switched.making(bug)), switched.recorded(bug));
    let seconds: Vec<f64> = switched.bugs.iter().map(String::as_str).flat_map(of_bug).collect();
    let dearest = seconds.iter().copied().fold(0.0, f64::max);
    let what = format!("{}: the slowest of {} turns in {} hunts", P::NAME, seconds.len(), switched.bugs.len());
    row(&what, format!("median {}", time(median(seconds))), "", (dearest, " s"), AtMost(1.0));
}

pub fn run() {
    measure::<Candies>();
    measure::<BlockMove>();
}
