//! Verdicts and hints, against the naive rules.

use gridjudge::judge::{Submission, hint, judge};
use gridjudge::{BlockMove, Candies, Cap, Move, Puzzle, State, Stop};
use serde_json::json;

use crate::boards::{self, ELEVEN_TILTS, FIVE_TILTS, SEVEN_MOVES, for_all};
use crate::client::Client;
use crate::naive::{Naive, NaiveCandies, NaiveRobot, Status};
use crate::solvers::board;

type Ruling = Option<(&'static str, Option<usize>)>;

fn naive_ruling(naive: &impl Naive, shortest: Option<usize>, cap: usize, moves: &[&str]) -> Ruling {
    let mut pieces = naive.start();
    for (index, name) in moves.iter().enumerate() {
        if naive.status(pieces) == Status::Won {
            return Some(("moves_after_goal", Some(index)));
        }
        let Some(next) = naive.play(pieces, name) else { return Some(("illegal_move", Some(index))) };
        if naive.status(next) == Status::Lost {
            return Some(("blue_escaped", Some(index)));
        }
        pieces = next;
    }
    let checks = [
        (naive.status(pieces) != Status::Won, "goal_not_reached"),
        (moves.len() > cap, "over_limit"),
        (Some(moves.len()) != shortest, "not_shortest"),
    ];
    checks.into_iter().find(|check| check.0).map(|(_, reason)| (reason, None))
}

fn every_sequence<P: Puzzle, N: Naive>(rows: &[String], longest: u32, cap: usize) {
    let (board, naive) = (board::<P>(rows), N::new(rows));
    let (expected, shortest) = (board.solve(Cap::AtMost(cap)), naive.distance(naive.start()));
    let kinds = N::MOVES.len();
    for (length, code) in (0..=longest).flat_map(|length| (0..kinds.pow(length)).map(move |code| (length, code))) {
        let picks = || (0..length).map(|place| code / kinds.pow(place) % kinds);
        let names: Vec<&str> = picks().map(|pick| N::MOVES[pick]).collect();
        let submission = Submission::Moves { moves: picks().map(|pick| P::Move::ALL[pick]).collect(), answer: None };
        let ruling = judge(&board, &expected, &submission).err().map(|fault| (fault.reason.name(), fault.failed_move));
        assert_eq!(ruling, naive_ruling(&naive, shortest, cap, &names), "{rows:?} {names:?}");
    }
}

#[test]
fn every_short_sequence_gets_the_first_reason_that_holds() {
    for_all(120, boards::candies(2..=5), |rows| every_sequence::<Candies, NaiveCandies>(&rows, 5, 3));
    for_all(30, boards::block_move(2..=4), |rows| every_sequence::<BlockMove, NaiveRobot>(&rows, 5, usize::MAX));
}

fn follow_hints<P: Puzzle, N: Naive>(rows: &[String]) {
    let (board, naive) = (board::<P>(rows), N::new(rows));
    let (mut played, mut pieces) = (Vec::new(), naive.start());
    loop {
        let hint = hint(&board, &played, P::CAP, &Stop::default()).unwrap().unwrap();
        assert_eq!(hint.remaining, naive.distance(pieces));
        let legal = N::MOVES.iter().filter(|_| naive.status(pieces) == Status::Playing);
        let mut options: Vec<_> =
            legal.filter_map(|&name| Some((name, naive.distance(naive.play(pieces, name)?)))).collect();
        options.sort_by_key(|(_, remaining)| remaining.unwrap_or(usize::MAX));
        assert_eq!(
            hint.options.iter().map(|option| (option.chosen.name(), option.remaining)).collect::<Vec<_>>(),
            options
        );
        if hint.state == State::Won || hint.remaining.is_none() {
            assert_eq!(hint.remaining.map(|_| played.len()), naive.distance(naive.start()));
            return;
        }
        played.push(hint.options[0].chosen);
        pieces = naive.play(pieces, options[0].0).unwrap();
    }
}

#[test]
fn hints_give_true_distances_and_the_first_wins_soonest() {
    for_all(400, boards::candies(2..=9), |rows| follow_hints::<Candies, NaiveCandies>(&rows));
    for_all(200, boards::block_move(2..=8), |rows| follow_hints::<BlockMove, NaiveRobot>(&rows));
}

#[test]
fn an_answer_alone_gets_its_reason() {
    let client = Client::new();
    let hopeless = "#####\n#ORB#\n#####";
    for (board, answer, reason) in [
        (FIVE_TILTS, 5, None),
        (FIVE_TILTS, -1, Some("missed_solution")),
        (FIVE_TILTS, -2, Some("too_low")),
        (FIVE_TILTS, 4, Some("too_low")),
        (FIVE_TILTS, 11, Some("too_high")),
        (ELEVEN_TILTS, -1, None),
        (ELEVEN_TILTS, 11, Some("over_limit")),
        (hopeless, 1, Some("no_solution")),
    ] {
        let verdict = if reason.is_none() { "accepted" } else { "wrong_answer" };
        (client.post("/candies/judge", json!({"board": board, "answer": answer})))
            .has(json!({"verdict": verdict, "reason": reason, "failed_move": null, "suspects": null}));
    }
    let judged = |request| client.post("/candies/judge", request);
    judged(json!({"board": hopeless, "answer": -1, "moves": []})).has(json!({"verdict": "accepted"}));
    judged(json!({"board": FIVE_TILTS, "answer": 4.0, "moves": "l d,rdl"})).has(json!({"reason": "count_mismatch"}));
    judged(json!({"board": ELEVEN_TILTS, "answer": 11, "max_moves": "unlimited"})).has(json!({"verdict": "accepted"}));
    judged(json!({"board": FIVE_TILTS})).fails(422, "invalid_request");
    judged(json!({"board": FIVE_TILTS, "moves": ["L", "LD"]}))
        .fails(422, "unknown_move")
        .has(json!({"failed_move": 1}));
}

#[test]
fn a_message_names_the_move_and_the_cell() {
    let client = Client::new();
    (client.post("/block-move/judge", json!({"board": ["000", "001", "000"], "moves": "r a-cw D", "trace": true})))
        .has(json!({"failed_move": 1, "failed_cell": {"row": 1, "col": 2}, "trace": [{}, {"b": {"row": 0, "col": 2}}]}))
        .says("the 2nd move (A-CW) would sweep through the wall at (row 1, col 2)");
    (client.post("/candies/judge", json!({"board": ["ORB"], "moves": "UL", "trace": true})))
        .has(json!({"reason": "blue_escaped", "trace": [{}, {}, {"red": null, "blue": null}]}))
        .says("in the 2nd move (L) blue falls");
}

#[test]
fn diagnosis_names_the_mistake_behind_one_answer() {
    let client = Client::new();
    let suspects = |path, board, answer| client.post(path, json!({"board": board, "answer": answer, "diagnose": true}));
    assert_eq!(suspects("/candies/judge", ELEVEN_TILTS, 11).json["suspects"][0]["id"], "accepts-eleven");
    suspects("/candies/judge", ELEVEN_TILTS, -1).has(json!({"suspects": []}));
    suspects("/block-move/judge", "00000\n00000\n01000\n00011\n00000", 7).says("time-per-cell");
}

#[test]
fn a_hint_is_enough_to_play() {
    let client = Client::new();
    let hint = |request| client.post("/candies/hint", request);
    hint(json!({"board": FIVE_TILTS, "moves": "LD", "max_moves": 1})).has(json!({
        "state": "playing", "remaining": 3, "moves_left": 0,
        "options": [{"move": "R", "remaining": 2, "state": "playing"}, {}, {}, {}],
    }));
    hint(json!({"board": ["ORB"], "moves": "L"})).has(json!({"state": "lost", "remaining": null, "options": []}));
    hint(json!({"board": FIVE_TILTS, "moves": "LDRDLU"})).fails(422, "illegal_move").has(json!({"failed_move": 5}));
    client.post("/block-move/hint", json!({"board": SEVEN_MOVES})).has(json!({"remaining": 7, "moves_left": null}));
    (client.post("/block-move/hint", json!({"board": SEVEN_MOVES, "moves": "R R"})))
        .fails(422, "illegal_move")
        .has(json!({"failed_move": 1, "row": 0, "col": 3}));
}
