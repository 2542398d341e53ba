//! The standalone programs that `stress` is measured on, and hunting them within this process.

use std::path::Path;

use gridjudge::hunt::{Hunt, Isolation, Plan, Report};
use gridjudge::judge::Variant;
use gridjudge::puzzles::Contest;
use gridjudge::runner::{Built, Launcher, Program, Session, Submission, build};

pub fn read(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// A right solution of the tests, without its debugging print.
pub fn right_solution(name: &str) -> String {
    let source = read(&format!("tests/submissions/{name}"));
    source.split_inclusive('\n').filter(|line| !line.contains("로봇")).collect()
}

pub fn built<'a, P: Contest>(launcher: &'a Launcher, name: &str, source: String) -> Built<'a> {
    build(launcher, Path::new(name), source, P::SITE).unwrap_or_else(|error| panic!("{name}: {error:?}"))
}

pub fn session<'a>(launcher: &'a Launcher, submission: &'a Submission) -> Session<'a> {
    Session::new(launcher, submission, std::thread::available_parallelism().unwrap().get())
}

/// A hunt of so many boards, which gives the same report on any machine.
pub fn hunt<P: Contest>(
    launcher: &Launcher,
    submission: &Submission,
    recorded: impl Fn() -> Program,
    cases: usize,
) -> Report<P> {
    let mut hunt = Hunt::new(Plan { seed: 1, cases, variant: Variant::original::<P>(), isolation: Isolation::Warm });
    let mut session = session(launcher, submission);
    while let Some(batch) = hunt.batch() {
        session.run_batch(&batch, &recorded, |run| hunt.take(run)).unwrap();
    }
    hunt.report()
}
