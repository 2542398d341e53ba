//! How well `gridjudge stress` finds and names the bugs of standalone programs, which share no code with its models.

use std::time::{Duration, Instant};

use gridjudge::{BlockMove, Candies};
use gridjudge_hunt::cases::{Rng, uniform};
use gridjudge_hunt::{Huntable, Isolation, Report, Trial};
use gridjudge_kit::SourceLanguage;
use gridjudge_solver::judge::Variant;
use gridjudge_tools::runner::{Launcher, Runnable};
use gridjudge_words::Language;

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::row;
use crate::submissions::{EditedBug, Switched, built, edited_bugs, hunt, session};

/// What a default run reaches in the slowest language.
const CASES: usize = 5000;
/// Uniform boards get the time for which a default run seeks.
const SEEKING: Duration = Duration::from_secs(5);

/// The bugs of the C++ programs that a known mistake describes under another name.
const ALSO_KNOWN_AS: [(&str, &str); 13] = [
    ("key-four-bits", "visited-key-collides"),
    ("key-times-rows", "visited-key-collides"),
    ("key-times-cols", "visited-key-collides"),
    ("key-in-base-rows", "visited-key-collides"),
    ("key-in-base-cols", "visited-key-collides"),
    ("key-side-less-one", "visited-key-collides"),
    ("key-omits-blue-col", "visited-omits-a-coordinate"),
    ("key-omits-red-row", "visited-omits-a-coordinate"),
    ("no-sideways-slides", "no-sideways-slide"),
    ("never-lies-down-again", "missing-moves"),
    ("key-concatenated", "visited-key-collides"),
    ("key-base-ten", "visited-key-collides"),
    ("only-right-and-down", "missing-moves"),
];

/// Words in the names of their bugs that are in the count, the limit, the input, the order of the queue or the end.
const NOT_IN_A_STEP: [&str; 20] = [
    "eleven",
    "nine",
    "cap",
    "counted",
    "exhausted",
    "gives-up",
    "crashes",
    "swapped",
    "transposed",
    "depth-first",
    "nearest-first",
    "goal",
    "byte",
    "time-per",
    "are-free",
    "infinity",
    "queue-of",
    "arrays-of",
    "also-starts",
    "wins-although",
];

#[derive(Default)]
struct Tally {
    programs: usize,
    false_names: usize,
    listed: usize,
    listed_and_named: usize,
    wrong_in_a_step: usize,
    shown_the_step: usize,
}

impl Tally {
    fn count_step<P: Huntable>(&mut self, bug: &str, report: &Report<P>) {
        let is_shown = report.departure().is_some_and(|step| !step.is_illegal() || step.line().is_some());
        self.wrong_in_a_step += 1;
        self.shown_the_step += usize::from(is_shown);
        if !is_shown {
            eprintln!("{}: {bug}: no step: {:?}", P::NAME, report.finding.as_ref().map(|finding| &finding.reading));
        }
    }

    fn count<P: Huntable>(&mut self, bug: &str, true_names: &[&str], report: &Report<P>) {
        let name = report.suspect(Language::English).map(|lead| lead.explanation.id);
        let (is_listed, is_true) = (!true_names.is_empty(), name.is_some_and(|name| true_names.contains(&name)));
        self.programs += 1;
        self.false_names += usize::from(name.is_some() && !is_true);
        self.listed += usize::from(is_listed);
        self.listed_and_named += usize::from(is_true);
        if !is_true && (is_listed || name.is_some()) {
            eprintln!("{}: {bug}: named {name:?}", P::NAME);
        }
    }
}

/// One C++ program, with each of the mistakes that it can be asked to make.
fn try_switched_bugs<P: Huntable>(tally: &mut Tally) {
    let launcher = Launcher::new().unwrap();
    let switched = Switched::of::<P>(&launcher);
    let making = |bug: &str| hunt::<P>(&launcher, &switched.making(bug), switched.recorded(bug), CASES);
    assert!(making("none").finding.is_none());
    for bug in &switched.bugs {
        let own = P::mistakes().iter().map(|mistake| mistake.id).filter(|&id| id == bug);
        let others = ALSO_KNOWN_AS.iter().filter(|(name, _)| *name == bug).map(|&(_, id)| id);
        let report = making(bug);
        if report.finding.is_none() {
            eprintln!("{}: {bug}: not caught", P::NAME);
        }
        if !NOT_IN_A_STEP.iter().any(|word| bug.contains(word)) {
            tally.count_step(bug, &report);
        } else if let Some(step) = report.departure() {
            eprintln!("{}: {bug}: {}", P::NAME, step.words(&report.finding.as_ref().unwrap().trial.board));
        }
        tally.count(bug, &own.chain(others).collect::<Vec<_>>(), &report);
    }
}

/// Uniform over the original sizes.
fn fails_on_uniform_boards<P: Huntable>(launcher: &Launcher, runnable: &Runnable) -> bool {
    let (started, rng, mut session) = (Instant::now(), &mut Rng::new(1, 0), session(launcher, runnable));
    let mut has_failed = false;
    while !has_failed && started.elapsed() < SEEKING {
        let board = |_| {
            let size = P::random_size(rng, *P::ORIGINAL_SIDES.end());
            uniform::<P>(rng, size)
        };
        let boards: Vec<P> = (0..64).filter_map(board).collect();
        let (inputs, mut boards) = (boards.iter().map(P::text).collect::<Vec<_>>(), boards.into_iter());
        let judge = |run| {
            has_failed = Trial::judge(boards.next().unwrap(), Variant::original::<P>(), run).is_failure();
            !has_failed
        };
        session.run(&inputs, Isolation::Warm, judge).unwrap();
    }
    has_failed
}

fn try_new_bugs<P: Huntable>(tally: &mut Tally) {
    let (mut all, mut caught, mut by_chance) = (0, 0, 0);
    for EditedBug { name: bug, file, source, is_in_a_step, true_names } in edited_bugs::<P>() {
        let launcher = Launcher::new().unwrap();
        let program = built::<P>(&launcher, file, source);
        // First, since no plain run may follow a recorded one.
        by_chance += usize::from(fails_on_uniform_boards::<P>(&launcher, &program.runnable));
        let report = hunt::<P>(&launcher, &program.runnable, |recording| program.recorded(recording), CASES);
        if report.finding.is_none() {
            eprintln!("{}: {bug}: not caught", P::NAME);
        }
        tally.count(bug, &true_names, &report);
        all += 1;
        caught += usize::from(report.finding.is_some());
        // A C file has no queue to record.
        if is_in_a_step && program.language != SourceLanguage::C {
            tally.count_step(bug, &report);
        } else {
            assert!(is_in_a_step || report.departure().is_none(), "{bug}: a step is blamed for a miscount");
        }
    }
    let what = format!("{}: new bugs caught, against uniform boards for 5 s", P::NAME);
    row(&what, counted(caught, all), counted(by_chance, all), share(caught, all), AtLeast(90.0));
}

fn counted(hits: usize, all: usize) -> String {
    format!("{hits} of {all}")
}

fn share(hits: usize, all: usize) -> (f64, &'static str) {
    (100.0 * hits as f64 / all as f64, "%")
}

fn try_puzzle<P: Huntable>(percent_of_steps: f64) {
    let mut tally = Tally::default();
    try_switched_bugs::<P>(&mut tally);
    try_new_bugs::<P>(&mut tally);
    let Tally { programs, false_names, listed, listed_and_named: named, wrong_in_a_step: steps, shown_the_step: shown } =
        tally;
    row(
        &format!("{}: false names", P::NAME),
        counted(false_names, programs),
        "",
        (false_names as f64, ""),
        AtMost(0.0),
    );
    row(
        &format!("{}: listed mistakes named", P::NAME),
        counted(named, listed),
        "",
        share(named, listed),
        AtLeast(90.0),
    );
    row(
        &format!("{}: wrong steps shown", P::NAME),
        counted(shown, steps),
        "",
        share(shown, steps),
        AtLeast(percent_of_steps),
    );
}

pub fn run() {
    try_puzzle::<Candies>(90.0);
    // Five of these bugs are in a program that never queues its start, without which no step can be placed for certain.
    try_puzzle::<BlockMove>(80.0);
}
