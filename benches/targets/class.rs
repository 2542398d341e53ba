//! What feedback adds to the time of grading a class.

use std::fs;
use std::process::Command;
use std::time::Instant;

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::{row, time};
use crate::submissions::right_solution;

/// Each language has each edit once, and as many right programs.
const STUDENTS: usize = 18;
/// For each language: its right solution, the name to hand it in under, and edits that make it wrong.
const LANGUAGES: [(&str, &str, [[&str; 2]; 3]); 3] = [
    ("candies.py", "main.py", [["count >= 10", "count > 10"], ["* right > 0", "* right < 0"], ["(-1, 0):", "(1, 0):"]]),
    ("candies.c", "main.cpp", [["next > 10", "next > 11"], ["ways[way] > 0", "ways[way] < 0"], ["way < 4", "way < 3"]]),
    ("Candies.java", "Main.java", [["[2] < 10", "[2] <= 10"], ["* way > 0", "* way < 0"], [", -cols}", "}"]]),
];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    for student in 0..STUDENTS {
        let (solution, name, edits) = LANGUAGES[student % 3];
        let [right, wrong] = edits[student / 6 % 3];
        let source = right_solution(solution).replace(right, if student % 2 == 0 { right } else { wrong });
        let own = folder.path().join(format!("class/{student}"));
        fs::create_dir_all(&own).and_then(|()| fs::write(own.join(name), source)).unwrap();
    }
    let seconds = |flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridjudge"));
        command
            .args(["grade", "candies", "class", "--by-student", "--lang", "en", "--seed", "1", "--out", "marks.csv"])
            .args(flags);
        let started = Instant::now();
        assert!(command.current_dir(&folder).status().unwrap().success());
        started.elapsed().as_secs_f64()
    };
    let (alone, with_feedback) = (seconds(&[]), seconds(&["--feedback", "notes"]));
    let what = format!("grading {STUDENTS} students with feedback");
    row(&what, time(with_feedback), format!("{} without", time(alone)), (with_feedback / alone, "x"), AtMost(3.0));
    let notes =
        folder.path().join("notes").read_dir().unwrap().map(|note| fs::read_to_string(note.unwrap().path()).unwrap());
    let reports = notes.filter(|note| note.contains("Expected")).count();
    row(
        "wrong programs whose feedback shows a failing board",
        "",
        "",
        (reports as f64, ""),
        AtLeast((STUDENTS / 2) as f64),
    );
}
