//! Batches: order, cases that fail alone, and limits on the whole.

use gridjudge_testing::boards::{FIVE_TILTS, SEVEN_MOVES};
use serde_json::{Value, json};

use crate::client::Client;

#[test]
fn a_bad_case_fails_alone_and_points_at_itself() {
    let error = |code, pointer| json!({"result": null, "error": {"code": code, "pointer": pointer}});
    let cases = json!([
        {"board": FIVE_TILTS, "max_moves": 4}, {"board": ["###"]}, 7, [FIVE_TILTS], null,
        {"board": FIVE_TILTS, "trace": true}, {"board": FIVE_TILTS},
    ]);
    Client::new().post("/candies/solve/batch", json!({"cases": cases})).has(json!({"results": [
        {"result": {"outcome": "over_limit"}, "error": null},
        error("invalid_board", "/cases/1/board"),
        error("invalid_request", "/cases/2"),
        error("invalid_request", "/cases/3"),
        error("invalid_request", "/cases/4"),
        error("invalid_request", "/cases/5/trace"),
        {"result": {"answer": 5}, "error": null},
    ]}));
}

#[test]
fn a_wrong_case_outranks_an_error_in_the_verdict() {
    let client = Client::new();
    let [right, wrong] = [7, 8].map(|answer| json!({"board": SEVEN_MOVES, "answer": answer}));
    let bad = json!({"board": SEVEN_MOVES, "moves": "X"});
    for (cases, verdict, passed, first_failure) in [
        (json!([right, right]), json!("accepted"), 2, Value::Null),
        (json!([right, bad]), Value::Null, 1, json!(1)),
        (json!([bad, wrong]), json!("wrong_answer"), 0, json!(0)),
    ] {
        (client.post("/block-move/judge/batch", json!({"cases": cases}))).has(
            json!({"verdict": verdict, "passed": passed, "total": 2, "first_failure": first_failure, "suspects": null}),
        );
    }
}

#[test]
fn limits_hold_for_all_the_cases_together() {
    let client = Client::new();
    let batch = |count, moves| {
        let case = json!({"board": ["RBO"], "moves": "U".repeat(moves)});
        client.post("/candies/judge/batch", json!({"cases": vec![case; count]}))
    };
    batch(0, 1).fails(422, "invalid_request");
    batch(1000, 500).has(json!({"total": 1000}));
    batch(1001, 1).fails(422, "too_many_cases");
    batch(1000, 501).fails(422, "too_many_moves");
    batch(1, 500_001).fails(422, "too_many_moves");
    client.post("/candies/hint", json!({"board": ["RBO"], "moves": vec!["U"; 500_001]})).fails(422, "too_many_moves");
}

#[test]
fn what_a_program_printed_is_judged_in_every_variant_and_each_case_keeps_its_id() {
    let board = "#######\n#...RB#\n#.#####\n#.....#\n#####.#\n#O....#\n#######";
    let cases = [
        (json!({"output": " 5\r\n"}), json!(null)),
        (json!({"output": "1", "variant": 13459}), json!(null)),
        (json!({"answer": 1, "variant": "13459"}), json!(null)),
        (json!({"output": "5", "variant": "13459"}), json!("unreadable_output")),
        (json!({"output": "0", "variant": "13459"}), json!("missed_solution")),
        (json!({"output": "5\nLDRDL\n", "variant": "15644"}), json!(null)),
        (json!({"output": "5\nLDRDR\n", "variant": "15644"}), json!("goal_not_reached")),
        (json!({"output": "5", "variant": "15644"}), json!("unreadable_output")),
        (json!({"output": "answer: 5"}), json!("unreadable_output")),
        (json!({"output": "5", "ending": "crashed"}), json!("runtime_error")),
        (json!({"ending": "timed_out"}), json!("time_limit_exceeded")),
        (json!({"ending": "out_of_memory"}), json!("memory_limit_exceeded")),
        (json!({"ending": "flooded"}), json!("output_limit_exceeded")),
        (json!({"output": format!("5{}", " ".repeat(1 << 20))}), json!("output_limit_exceeded")),
    ];
    let (mut sent, mut expected) = (Vec::new(), Vec::new());
    for (id, (mut case, reason)) in cases.into_iter().enumerate() {
        (case["board"], case["id"]) = (board.into(), id.into());
        sent.push(case);
        expected.push(json!({"id": id, "result": {"reason": reason}}));
    }
    for (mut case, pointer) in [
        (json!({"output": "5", "answer": 5}), "output"),
        (json!({"output": "5", "variant": "13460", "max_moves": 3}), "max_moves"),
        (json!({"output": "5", "variant": "60063"}), "variant"),
        (json!({"nothing": 1}), "nothing"),
    ] {
        (case["board"], case["id"]) = (board.into(), "풀이 1".into());
        expected.push(json!({"id": "풀이 1", "error": {"pointer": format!("/cases/{}/{pointer}", sent.len())}}));
        sent.push(case);
    }
    let client = Client::new();
    client.post("/candies/judge/batch", json!({"cases": sent, "diagnose": true})).has(json!({"results": expected}));
    let solved = client.post("/candies/solve/batch", json!({"cases": [{"board": board, "id": 7}, {"board": board}]}));
    solved.has(json!({"results": [{"id": 7}, {"id": null}]}));
    let yes = client.post("/candies/judge", json!({"board": board, "output": "0", "variant": "13459"}));
    yes.has(json!({"expected": {"answer": 1, "shortest": 5}}));
}

#[test]
fn verdicts_outlive_a_diagnosis_that_runs_out_of_time() {
    let cases = vec![json!({"board": gridjudge_testing::boards::winding(100), "answer": 1}); 100];
    let batch = |deadline: f64| {
        let client = Client::with_deadline(deadline);
        client.post("/block-move/judge/batch", json!({"cases": cases, "diagnose": true}))
    };
    // Judging takes a small part of the time that diagnosing does, so on any machine some deadline lies between them.
    let hurried =
        (0..20).map(|doublings| batch(0.01 * 2_f64.powi(doublings))).find(|reply| reply.status == 200).unwrap();
    let wrong = json!({"result": {"reason": "too_low", "suspects": []}});
    hurried.has(
        json!({"verdict": "wrong_answer", "suspects": [], "suspects_left_out": true, "results": vec![wrong; 100]}),
    );

    let one = json!({"board": ["#####", "#ORB#", "#####"], "answer": 1, "diagnose": true});
    let judged = Client::new().post("/candies/judge", one);
    assert!(judged.has(json!({"suspects_left_out": false})).json["suspects"][0].is_object());
}
