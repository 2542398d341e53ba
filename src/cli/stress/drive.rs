//! Running the boards that a hunt asks for, with an eye on the clock and a progress bar.

use std::io;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::hunt::{Hunt, Phase};
use crate::puzzles::Contest;
use crate::runner::{Program, Session};
use crate::words::{Language, Worded, causes};

/// What follows a failure is counted in boards, which takes a program that needs a second for each too long.
const PATIENCE: Duration = Duration::from_secs(40);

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
    recorded: impl Fn() -> Program,
    seeking: Option<Duration>,
    language: Language,
) -> io::Result<()> {
    let style = ProgressStyle::with_template("{spinner} {msg}").expect("the template is fixed");
    let progress = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(100));
    let mut clock = Clock { seeking, suite_ended: None, failed: None };
    while let Some(batch) = hunt.batch() {
        let doing = match hunt.phase() {
            Phase::Testing => Doing::Testing { boards: hunt.cases_run() },
            Phase::Shrinking => Doing::Shrinking,
            Phase::Diagnosing | Phase::Done => Doing::Diagnosing,
        };
        progress.set_message(doing.say(language));
        session.run_batch(&batch, &recorded, |run| {
            let wants_more = hunt.take(run);
            clock.allows_more(hunt) && wants_more
        })?;
    }
    Ok(())
}

struct Clock {
    seeking: Option<Duration>,
    suite_ended: Option<Instant>,
    failed: Option<Instant>,
}

impl Clock {
    fn allows_more<P: Contest>(&mut self, hunt: &mut Hunt<P>) -> bool {
        let since = |start: &mut Option<Instant>| start.get_or_insert_with(Instant::now).elapsed();
        match hunt.phase() {
            Phase::Testing
                if hunt.is_past_the_suite()
                    && self.seeking.is_some_and(|limit| since(&mut self.suite_ended) >= limit) =>
            {
                hunt.finish();
            }
            Phase::Testing => return true,
            _ if since(&mut self.failed) >= PATIENCE => {
                hunt.cut_short();
            }
            _ => return true,
        }
        false
    }
}
