//! How well `gridjudge stress` finds and names the mistakes in two standalone C++ programs.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use gridjudge::cases::{Generate, Rng};
use gridjudge::{BlockMove, Candies, Puzzle};
use serde_json::Value;

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::{median, row};

const BOARDS: usize = 300;

fn output(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

/// Uniform over the original sizes, with 10% to 35% walls.
fn uniform<P: Generate>() -> Vec<P> {
    let mut rng = Rng::new(1, 0);
    let board = || {
        let mut any_side = || rng.within(P::ORIGINAL_SIDES);
        let rows = any_side();
        let size = (rows, if P::CAP == Candies::CAP { any_side() } else { rows });
        (0..1000).find_map(|_| {
            let wall_percent = rng.within(10..=35);
            P::random(&mut rng, size, wall_percent).filter(P::is_original)
        })
    };
    std::iter::repeat_with(board).flatten().take(BOARDS).collect()
}

fn try_puzzle<P: Generate>() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("program");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/targets/programs/{}.cpp", P::NAME));
    assert!(
        Command::new("g++")
            .arg("-O2")
            .arg(source)
            .arg("-o")
            .arg(&program)
            .status()
            .expect("g++ must be installed")
            .success()
    );
    let mut slowest = 0_f64;
    let mut sides = Vec::new();
    let mut stress = |mistake: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridjudge"));
        let started = Instant::now();
        let report =
            output(command.args(["stress", P::NAME, "--json", "--seed", "1", "--"]).arg(&program).arg(mistake), "");
        slowest = slowest.max(started.elapsed().as_secs_f64());
        let report: Value = report.parse().unwrap();
        if report["verdict"] == "wrong_answer" {
            let header = report["input"].as_str().unwrap().lines().next().unwrap();
            sides.push(header.split(' ').map(|side| side.parse().unwrap()).fold(0.0, f64::max));
        }
        report
    };
    let share = |hits: usize, all: usize| (100.0 * hits as f64 / all as f64, "%");
    let counted = |hits: usize, all: usize| format!("{hits} of {all}");

    assert_eq!(stress("none")["found"], false);
    let ids: Vec<&str> = P::mistakes().iter().map(|mistake| mistake.id).collect();
    let is_named = |id: &&str| {
        let report = stress(id);
        let in_suite = report["found"] == true && report["cases_run"].as_u64() <= Some(100);
        let named = in_suite && report["suspects"].as_array().unwrap().iter().any(|suspect| suspect["id"] == *id);
        if !named {
            eprintln!("not named: {id}: {report}");
        }
        named
    };
    let named = ids.iter().copied().filter(is_named).count();
    let what = format!("{}: known mistakes caught by the suite and named", P::NAME);
    row(&what, counted(named, ids.len()), "", share(named, ids.len()), AtLeast(100.0));

    let (unlisted, random) = (output(Command::new(&program).arg("--unlisted"), ""), uniform::<P>());
    let (mut all, mut caught, mut by_chance) = (0, 0, 0);
    for mistake in unlisted.lines() {
        let fails = |board: &P| {
            output(Command::new(&program).arg(mistake), &board.text()).trim()
                != board.solve(P::CAP).answer().to_string()
        };
        all += 1;
        by_chance += usize::from(random.iter().any(fails));
        if stress(mistake)["found"] == true { caught += 1 } else { eprintln!("not caught: {mistake}") }
    }
    let what = format!("{}: other mistakes caught, against {BOARDS} uniform random boards", P::NAME);
    row(&what, counted(caught, all), counted(by_chance, all), share(caught, all), AtLeast(95.0));
    row(&format!("{}: median longer side of a shrunk board", P::NAME), "", "", (median(sides), ""), AtMost(7.0));
    row(&format!("{}: slowest run, the right program's included", P::NAME), "", "", (slowest, " s"), AtMost(5.0));
}

pub fn run() {
    try_puzzle::<Candies>();
    try_puzzle::<BlockMove>();
}
