//! How quickly a seeded suite is made, and whether it catches the benchmark's bugs as the fixed one does.

use std::collections::HashSet;
use std::time::Instant;

use gridjudge::{BlockMove, Candies, Stop};
use gridjudge_hunt::cases::suite::{self, Case};
use gridjudge_hunt::{Huntable, Isolation, Trial};
use gridjudge_solver::judge::Variant;
use gridjudge_tools::runner::{Launcher, Runnable};

use crate::measure::Target::AtMost;
use crate::measure::{median, row, time};
use crate::submissions::{Switched, built, edited_bugs, session};

const SEEDS: u64 = 50;

/// For each suite, whether the program fails on it.
fn failures<P: Huntable>(launcher: &Launcher, runnable: &Runnable, suites: &[Vec<Case<P>>]) -> Vec<bool> {
    let mut session = session(launcher, runnable);
    let fails = |suite: &Vec<Case<P>>| {
        let inputs: Vec<String> = suite.iter().map(|case| case.board.text()).collect();
        let (mut cases, mut has_failed) = (suite.iter(), false);
        let judge = |run| {
            has_failed = Trial::judge(cases.next().unwrap().board.clone(), Variant::original::<P>(), run).is_failure();
            !has_failed
        };
        session.run(&inputs, Isolation::Warm, judge).unwrap();
        has_failed
    };
    suites.iter().map(fails).collect()
}

fn measure<P: Huntable>() {
    let (mut suites, mut seconds) = (vec![suite::cases::<P>()], Vec::new());
    for seed in 1..=SEEDS {
        let started = Instant::now();
        suites.push(suite::seeded(seed, &Stop::default()).unwrap());
        seconds.push(started.elapsed().as_secs_f64());
    }
    let slowest = seconds.iter().copied().fold(0.0, f64::max);
    let what = format!("{}: a seeded suite, slowest of {SEEDS}", P::NAME);
    row(&what, format!("median {}", time(median(seconds))), "", (slowest, " s"), AtMost(2.0));

    let texts: Vec<HashSet<String>> =
        suites.iter().map(|suite| suite.iter().map(|case| case.board.text()).collect()).collect();
    let pairs = (0..texts.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let shared = pairs.map(|(one, other)| texts[one].intersection(&texts[other]).count()).max().unwrap();
    row(&format!("{}: most boards that two suites share", P::NAME), "", "", (shared as f64, ""), AtMost(20.0));

    let launcher = Launcher::new().unwrap();
    let switched = Switched::of::<P>(&launcher);
    let mut caught: Vec<(String, Vec<bool>)> = Vec::new();
    for bug in &switched.bugs {
        caught.push((bug.clone(), failures(&launcher, &switched.making(bug), &suites)));
    }
    for bug in edited_bugs::<P>() {
        let program = built::<P>(&launcher, bug.file, bug.source);
        caught.push((bug.name.to_owned(), failures(&launcher, &program.runnable, &suites)));
    }
    let mut passes = 0;
    for (bug, by_suite) in &caught {
        let missed = by_suite.iter().filter(|&&is_caught| !is_caught).count();
        if missed > 0 {
            eprintln!("{}: {bug}: passes {missed} suites; caught by the fixed one: {}", P::NAME, by_suite[0]);
        }
        passes += missed;
    }
    let what =
        format!("{}: times that one of {} bugs passes the fixed suite or one of {SEEDS} seeded", P::NAME, caught.len());
    row(&what, "", "", (passes as f64, ""), AtMost(0.0));
}

pub fn run() {
    measure::<Candies>();
    measure::<BlockMove>();
}
