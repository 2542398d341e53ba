//! Timing, and one table row for each target.

use std::fmt::Display;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

const ROUNDS: usize = 9;
const ROUND: Duration = Duration::from_millis(60);

static MISSES: AtomicUsize = AtomicUsize::new(0);

pub fn misses() -> usize {
    MISSES.load(Ordering::Relaxed)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn seconds_per_call(work: &mut impl FnMut()) -> f64 {
    let (started, mut calls) = (Instant::now(), 0);
    while started.elapsed() < ROUND {
        work();
        calls += 1;
    }
    started.elapsed().as_secs_f64() / f64::from(calls)
}

/// The median seconds of each, from alternating rounds, so that a noisy moment hits both.
pub fn race(mut ours: impl FnMut(), mut baseline: impl FnMut()) -> (f64, f64) {
    let (ours, baseline) = (0..ROUNDS).map(|_| (seconds_per_call(&mut ours), seconds_per_call(&mut baseline))).unzip();
    (median(ours), median(baseline))
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.1} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn row(what: &str, ours: impl Display, baseline: impl Display, (result, unit): (f64, &str), target: Target) {
    let (met, sign, bound) = match target {
        Target::AtLeast(bound) => (result >= bound, "≥", bound),
        Target::AtMost(bound) => (result <= bound, "≤", bound),
    };
    let decimals = if result < 10.0 { 2 } else { 0 };
    MISSES.fetch_add(usize::from(!met), Ordering::Relaxed);
    let mark = if met { "met" } else { "MISSED" };
    println!("| {what} | {ours} | {baseline} | {result:.decimals$}{unit} | {sign} {bound}{unit} | {mark} |");
}
