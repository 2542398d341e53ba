//! Running the boards that a hunt asks for, with an eye on the clock and a progress bar.

use std::cell::Cell;
use std::io;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::hunt::{Hunt, Phase, Recording, Run};
use crate::puzzles::Contest;
use crate::runner::{Runnable, Session};
use crate::words::{Language, Worded, causes};

causes! {
    enum Doing {
        Testing { boards: usize } = "stress-testing",
        Shrinking = "stress-shrinking",
        Diagnosing = "stress-diagnosing",
    }
}

/// Seeks for so long after the suite, if a time is given.
pub fn drive<P: Contest>(
    hunt: &mut Hunt<P>,
    session: &mut Session<'_>,
    recorded: impl Fn(Recording) -> Option<Runnable>,
    seeking: Option<Duration>,
    language: Language,
) -> io::Result<()> {
    let style = ProgressStyle::with_template("{spinner} {msg}").expect("the template is fixed");
    let progress = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(100));
    let mut suite_ended = None;
    while let Some(batch) = hunt.batch() {
        let doing = match hunt.phase() {
            Phase::Testing => Doing::Testing { boards: hunt.cases_run() },
            Phase::Shrinking => Doing::Shrinking,
            Phase::Diagnosing | Phase::Done => Doing::Diagnosing,
        };
        progress.set_message(doing.say(language));
        // Runs overlap, so the hunt is told how long each was waited for. Neither a build nor its own work counts.
        let waiting_since = Cell::new(Instant::now());
        let build_recorded = |recording| {
            let program = recorded(recording);
            waiting_since.set(Instant::now());
            program
        };
        session.run_batch(&batch, build_recorded, |run| {
            let wants_more = hunt.take(Run { took: waiting_since.get().elapsed(), ..run });
            waiting_since.set(Instant::now());
            let is_past_the_suite = hunt.phase() == Phase::Testing && hunt.is_past_the_suite();
            let has_sought_enough = is_past_the_suite
                && seeking.is_some_and(|limit| suite_ended.get_or_insert_with(Instant::now).elapsed() >= limit);
            if has_sought_enough {
                hunt.finish();
            }
            wants_more && !has_sought_enough
        })?;
    }
    Ok(())
}
