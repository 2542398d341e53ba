//! The judge and hint routes.

use std::cell::RefCell;
use std::collections::HashMap;

use gridjudge_testing::boards::{self, ELEVEN_TILTS, FIVE_TILTS, SEVEN_MOVES, for_all};
use proptest::collection::vec;
use proptest::sample::select;
use serde_json::json;

use crate::client::Client;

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
    hint(json!({"board": FIVE_TILTS, "moves": "LD", "max_moves": 4})).has(json!({
        "state": "playing", "remaining": 3, "moves_left": 2,
        "options": [{"move": "R", "remaining": 2, "state": "playing"}, {}, {}, {}],
    }));
    let after = |moves, cap| hint(json!({"board": FIVE_TILTS, "moves": moves, "max_moves": cap}));
    after("LD", 2).has(json!({"state": "lost", "remaining": 3, "moves_left": 0, "options": []}));
    after("LDR", 2).fails(422, "illegal_move").has(json!({"failed_move": 2}));
    after("LDRD", 5)
        .has(json!({"options": [{"state": "won"}, {"state": "lost"}, {"state": "lost"}, {"state": "lost"}]}));
    after("LDRDL", 5).has(json!({"state": "won"}));
    hint(json!({"board": ["ORB"], "moves": "L"})).has(json!({"state": "lost", "remaining": null, "options": []}));
    hint(json!({"board": FIVE_TILTS, "moves": "LDRDLU"})).fails(422, "illegal_move").has(json!({"failed_move": 5}));
    client.post("/block-move/hint", json!({"board": SEVEN_MOVES})).has(json!({"remaining": 7, "moves_left": null}));
    (client.post("/block-move/hint", json!({"board": SEVEN_MOVES, "moves": "R R"})))
        .fails(422, "illegal_move")
        .has(json!({"failed_move": 1, "row": 0, "col": 3}));
}

#[test]
fn hint_and_judge_agree_on_whether_moves_win() {
    let client = Client::new();
    for_all(300, (vec(select(vec!["U", "L", "D", "R"]), 0..3), 3..8), |(detour, cap)| {
        let request = json!({"board": FIVE_TILTS, "moves": detour.concat() + "LDRDL", "max_moves": cap});
        let reason = client.post("/candies/judge", request.clone()).json["reason"].clone();
        let is_a_win = reason.is_null() || reason == "not_shortest";
        assert_eq!(client.post("/candies/hint", request).json["state"] == "won", is_a_win, "{reason}");
    });
}

/// Wrong submissions of one kind get one reply, whatever the board, its answer and what was printed.
#[test]
fn a_hidden_verdict_tells_nothing_but_its_kind() {
    let (client, replies) = (Client::new(), RefCell::new(HashMap::new()));
    let variants = select(vec!["13460", "13459", "15644", "15653"]);
    let printed = (-2..14_i64, vec(select(vec!["U", "L", "D", "R"]), 0..12), 0..4);
    for_all(1500, (boards::candies(3..=7), variants, printed), |(board, variant, (number, moves, form))| {
        let output = match form {
            0 => format!("{number}"),
            1 => format!("{}\n{}", moves.len(), moves.concat()),
            2 => format!("{number}\n{}", board.join("\n")),
            _ => board.join("\n"),
        };
        let mut case = json!({"board": board, "variant": variant, "output": output});
        let revealed = client.post("/candies/judge", case.clone()).json;
        let batch = client.post("/candies/judge/batch", json!({"cases": [case], "reveal": false})).json;
        case["reveal"] = false.into();
        let mut hidden = client.post("/candies/judge", case).json;
        hidden.as_object_mut().unwrap().remove("suspects_left_out");
        assert_eq!((&hidden, &hidden["verdict"]), (&batch["results"][0]["result"], &revealed["verdict"]));
        let kind = match revealed["reason"].as_str() {
            Some("too_low" | "too_high" | "no_solution" | "missed_solution") => json!("wrong_number"),
            Some("over_limit") if variant != "15644" => json!("wrong_number"),
            _ => revealed["reason"].clone(),
        };
        assert_eq!(hidden["reason"], kind);
        assert_eq!(*replies.borrow_mut().entry(kind.to_string()).or_insert(hidden.clone()), hidden);
    });
    assert!(replies.borrow().len() >= 6, "{replies:?}");
    let diagnosed = json!({"board": FIVE_TILTS, "answer": 1, "reveal": false, "diagnose": true});
    client.post("/candies/judge", diagnosed).fails(422, "invalid_request").has(json!({"pointer": "/diagnose"}));
    let cases = json!([{"board": FIVE_TILTS, "answer": 1}]);
    client
        .post("/candies/judge/batch", json!({"cases": cases, "reveal": false, "diagnose": true}))
        .fails(422, "invalid_request");
}
