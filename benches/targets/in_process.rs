//! The searches, judging and generating, called directly.

use std::hint::black_box;
use std::time::Instant;

use gridjudge::{BlockMove, Candies, Cap, Puzzle, RobotMove, Stop};
use gridjudge_api::FromBody;
use gridjudge_api::solve::{SolveBatch, SolveRequest};
use gridjudge_hunt::cases::{Generate, GenerateOptions, generate};
use gridjudge_solver::judge::{Submission, hint, judge};
use gridjudge_solver::text::decode;
use serde_json::{Value, json};

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::{median, race, row, time};
use crate::{baselines, boards};

/// A processor learns the branches of one board that is solved over and over, so random kinds come in sets.
const SET: usize = 25;

fn solving(boards: &[BlockMove]) -> impl FnMut() {
    let answers: Vec<i64> = boards.iter().map(|board| baselines::block_move(&boards::numbers(board))).collect();
    move || assert!(boards.iter().map(|board| black_box(board).solve(Cap::Unlimited).answer()).eq(answers.clone()))
}

/// The set that is slowest to solve.
fn worst(sets: &[Vec<BlockMove>]) -> &[BlockMove] {
    let timed = sets.iter().map(|boards| (race(solving(boards), || ()).0, boards));
    timed.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap().1
}

pub fn search() {
    let maze = AtMost(1.2);
    let of_seeds = |make: fn(usize, u64) -> BlockMove| (0..SET as u64).map(|seed| make(100, seed)).collect();
    for (what, boards, target) in [
        ("10% walls", boards::solvable(100, 10, SET), AtLeast(10.0)),
        ("20% walls", boards::solvable(100, 20, SET), AtLeast(10.0)),
        ("winding maze, corridors 1 wide", vec![boards::winding(100, 1)], maze),
        ("winding maze, corridors 2 wide", vec![boards::winding(100, 2)], maze),
        ("winding maze, upright corridors 2 wide", vec![boards::winding_upright(100, 2)], maze),
        ("winding maze, rough corridors", of_seeds(boards::rough_maze), maze),
        ("carved maze, corridors 2 wide", of_seeds(boards::carved_maze), maze),
        ("unsolvable, open, goal walled in", boards::goal_walled_in(100, 0, 1), AtLeast(1.0)),
        ("unsolvable, 15% walls, goal walled in", boards::goal_walled_in(100, 15, SET), AtLeast(1.0)),
        ("unsolvable, 15% walls, cut in half", boards::cut_in_half(100, 15, SET), AtLeast(1.0)),
    ] {
        let rows: Vec<_> =
            boards.iter().map(|board| (boards::numbers(board), board.solve(Cap::Unlimited).answer())).collect();
        let (ours, queue) = race(solving(&boards), || {
            assert!(rows.iter().all(|(rows, answer)| baselines::block_move(black_box(rows)) == *answer));
        });
        let each = |seconds| time(seconds / boards.len() as f64);
        let result = match target {
            AtLeast(_) => (queue / ours, "x as fast"),
            AtMost(_) => (ours / queue, "x the time"),
        };
        row(&format!("Block move 100x100, {what}"), each(ours), each(queue), result, target);
    }

    // One large board has as many cells as a set of small ones.
    let (large, small) = (boards::worst_cases(500, 1), boards::worst_cases(100, SET));
    let (large, small) = race(solving(worst(&large)), solving(worst(&small)));
    let (large, small) = (large / 250_000.0, small / 250_000.0);
    row("Worst time per cell, 500x500 against 100x100", time(large), time(small), (large / small, "x"), AtMost(2.0));

    let texts: Vec<_> =
        boards::candies(1000).iter().map(|board| (board.text(), baselines::candies(&board.text()))).collect();
    let on_all = |solve: fn(&str) -> i64| {
        let texts = &texts;
        move || texts.iter().for_each(|(text, answer)| assert_eq!(solve(black_box(text)), *answer))
    };
    let (ours, textbook) =
        race(on_all(|text| Candies::parse(text).unwrap().solve(Candies::CAP).answer()), on_all(baselines::candies));
    let what = "Candies 10x10, 20% walls, text to answer";
    row(what, time(ours / 1000.0), time(textbook / 1000.0), (ours / textbook, "x"), AtMost(0.5));
}

/// From a body's bytes to checked boards, as a route reads them.
pub fn reading() {
    const IN_A_BATCH: usize = 100;
    let boards = boards::solvable(100, 15, IN_A_BATCH);
    let cases: Vec<Value> = boards.iter().map(|board| json!({"board": boards::numbers(board)})).collect();
    let singly = |bodies: Vec<String>| {
        let boards = &boards;
        move || {
            for (body, board) in bodies.iter().zip(boards) {
                assert_eq!(
                    SolveRequest::<BlockMove>::from_body(&decode(black_box(body.as_bytes())))
                        .unwrap()
                        .board
                        .checked()
                        .unwrap(),
                    *board
                );
            }
        }
    };
    let requests = || singly(cases.iter().map(Value::to_string).collect());
    let batch = json!({"cases": cases}).to_string();
    let in_a_batch = || {
        let read = SolveBatch::<BlockMove>::from_body(&decode(black_box(batch.as_bytes()))).unwrap();
        assert!(read.checked().unwrap().iter().map(|case| &case.checked.as_ref().unwrap().0).eq(&boards));
    };
    for (what, (ours, single)) in [
        ("an input file", race(singly(boards.iter().map(Puzzle::text).collect()), requests())),
        ("a batch", race(in_a_batch, requests())),
    ] {
        let each = |seconds| time(seconds / IN_A_BATCH as f64);
        let what = format!("A 100x100 board from {what}, against a single JSON request");
        row(&what, each(ours), each(single), (ours / single, "x"), AtMost(1.5));
    }
}

pub fn judging() {
    let hardest = boards::worst_cases(100, SET);
    let hinting = |boards: &[BlockMove]| {
        let cases: Vec<_> = boards.iter().map(|board| (board.clone(), board.shortest())).collect();
        move || {
            for (board, shortest) in &cases {
                assert_eq!(hint(board, &[], Cap::Unlimited, &Stop::default()).unwrap().unwrap().remaining, *shortest);
            }
        }
    };
    let slowest = worst(&hardest);
    let all = [boards::solvable(100, 10, SET)].into_iter().chain(hardest.clone());
    let races = all.map(|boards| race(hinting(&boards), solving(slowest)));
    let (hinted, solved) = races.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
    let (hinted, solved) = (hinted / SET as f64, solved / SET as f64);
    row("Worst hint against worst solve, 100x100", time(hinted), time(solved), (hinted / solved, "x"), AtMost(3.0));

    let board = &boards::solvable(100, 0, 1)[0];
    let replaying = |count: usize| {
        let pacing = Submission::Moves { moves: [RobotMove::Right, RobotMove::Left].repeat(count / 2), answer: None };
        move || {
            assert_eq!(
                judge(board, &board.solve(Cap::Unlimited), &pacing).unwrap_err().reason.name(),
                "goal_not_reached"
            );
        }
    };
    let (long, short) = race(replaying(500_000), replaying(50_000));
    let (long, short) = (long / 500_000.0, short / 50_000.0);
    row("Judging, time per move, 500,000 against 50,000", time(long), time(short), (long / short, "x"), AtMost(1.2));
}

fn generated<P: Generate>(side: usize, min: usize, max: Option<usize>, seeds: u64, target_ms: f64) {
    let one = |seed| {
        let order = GenerateOptions {
            seed,
            rows: Some(side),
            min_shortest: Some(min),
            max_shortest: max,
            ..GenerateOptions::default()
        };
        let started = Instant::now();
        let board = generate::<P>(order, &Stop::default()).unwrap().remove(0);
        assert!((min..=max.unwrap_or(usize::MAX)).contains(&board.shortest().unwrap()));
        started.elapsed().as_secs_f64()
    };
    let times: Vec<f64> = (0..seeds).map(one).collect();
    let slowest = times.iter().copied().fold(0.0, f64::max);
    let what = format!(
        "{} {side}x{side} needing {min}{}, slowest of {seeds} seeds",
        P::NAME,
        if max.is_none() { "+" } else { "" }
    );
    row(&what, format!("median {}", time(median(times))), "", (slowest * 1e3, " ms"), AtMost(target_ms));
}

pub fn generating() {
    generated::<Candies>(10, 10, Some(10), 100, 20.0);
    generated::<Candies>(10, 11, Some(11), 100, 20.0);
    generated::<Candies>(10, 25, None, 100, 20.0);
    generated::<Candies>(10, 60, None, 30, 5000.0);
    generated::<BlockMove>(100, 2000, None, 30, 1000.0);
}
