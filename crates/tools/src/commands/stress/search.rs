//! Running the boards that a hunt asks for, with an eye on the clock and a progress bar.

use std::io;
use std::time::{Duration, Instant};

use gridjudge_hunt::{Hunt, Huntable, Isolation, Phase, Plan, Report};
use gridjudge_solver::judge::Variant;
use gridjudge_words::{Language, Worded, causes};
use indicatif::ProgressBar;

use crate::runner::{Built, Runnable, Session};

causes! {
    enum Doing {
        Testing { boards: usize } = "stress-testing",
        Shrinking = "stress-shrinking",
        Diagnosing = "stress-diagnosing",
    }
}

pub struct Search<'a> {
    /// A command has none.
    pub built: Option<&'a Built<'a>>,
    /// How long to seek after the suite, if that is limited.
    pub seeking: Option<Duration>,
    pub progress: &'a ProgressBar,
    pub language: Language,
}

impl Search<'_> {
    pub fn plan(runnable: &Runnable, seed: u64, cases: usize, variant: Variant) -> Plan {
        let isolation = if runnable.warm.is_empty() { Isolation::Fresh } else { Isolation::Warm };
        Plan { seed, cases, variant, isolation }
    }

    /// The hunt's report, with what the drivers and the compiler can add to it.
    pub fn run<P: Huntable>(&self, mut hunt: Hunt<P>, session: &mut Session<'_>) -> io::Result<Report<P>> {
        self.drive(&mut hunt, session)?;
        let mut report = hunt.report();
        if let Some(built) = self.built {
            let failure = report.finding.iter().map(|finding| &finding.trial);
            let placed = failure.flat_map(|trial| built.explain(&trial.board.text(), trial.verdict));
            report.observations.extend(built.marks().into_iter().chain(placed));
            report.may_have_a_queue = built.may_have_a_queue();
        }
        Ok(report)
    }

    fn drive<P: Huntable>(&self, hunt: &mut Hunt<P>, session: &mut Session<'_>) -> io::Result<()> {
        let Self { built, seeking, progress, language } = *self;
        let mut suite_ended = None;
        while let Some(batch) = hunt.batch() {
            let doing = match hunt.phase() {
                Phase::Testing => Doing::Testing { boards: hunt.cases_run() },
                Phase::Shrinking => Doing::Shrinking,
                Phase::Diagnosing | Phase::Done => Doing::Diagnosing,
            };
            progress.set_message(doing.say(language));
            let build_recorded = |recording| built?.recorded(recording);
            session.run_batch(&batch, build_recorded, |run| {
                let wants_more = hunt.take(run);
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
}
