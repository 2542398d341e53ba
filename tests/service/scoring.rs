//! A submission scored in two calls.

use gridjudge::Candies;
use gridjudge_hunt::cases::suite::Key;
use serde_json::{Value, json};

use crate::client::Client;

fn runs(suite: &Value, output: impl Fn(&Value) -> Value) -> Vec<Value> {
    suite["cases"].as_array().unwrap().iter().map(|case| json!({"output": output(case)})).collect()
}

#[test]
fn a_right_program_gets_100_in_every_variant_on_any_replica_and_a_constant_gets_0() {
    let (client, replica) = (Client::new(), Client::new());
    for (puzzle, variant) in [
        ("candies", "13460"),
        ("candies", "13459"),
        ("candies", "15644"),
        ("candies", "15653"),
        ("block-move", "60063"),
    ] {
        let suite = client.post(&format!("/{puzzle}/suite"), json!({"seed": 7, "variant": variant})).json;
        assert_eq!(suite, client.get(&format!("/{puzzle}/suite?seed=7&variant={variant}")).json);
        let score = |runs| replica.post(&format!("/{puzzle}/score"), json!({"key": suite["key"], "runs": runs}));
        let full = json!({"points": 25, "of": 25});
        score(runs(&suite, |case| case["output"].clone())).has(json!({
            "verdict": "accepted", "score": 100, "passed": 100, "total": 100, "first_failure": null, "reason": null,
            "groups": [full, full, full, full],
        }));
        score(runs(&suite, |_| json!("1"))).has(json!({"verdict": "wrong_answer", "score": 0}));
    }
}

#[test]
fn a_score_holds_counts_and_a_coarse_reason_and_nothing_of_the_suite() {
    let client = Client::new();
    let suite = client.post_raw("/candies/suite", "").json;
    assert_ne!(suite["seed"], client.post_raw("/candies/suite", "").json["seed"]);
    let score_with = |run: Value| {
        let mut runs = runs(&suite, |case| case["output"].clone());
        runs[15] = run;
        client.post("/candies/score", json!({"key": suite["key"], "runs": runs}))
    };
    let [low, high] = ["-5", "99"].map(|output| score_with(json!({"output": output})));
    assert_eq!(low.has(json!({"passed": 99, "first_failure": 15, "reason": "wrong_number"})).text, high.text);
    let points = low.json["groups"].as_array().unwrap().iter().map(|group| group["points"].as_u64().unwrap());
    assert!(low.json["score"] == points.sum::<u64>() && low.json["score"] != 100);
    let echoed = score_with(json!({"output": suite["cases"][15]["text"]}));
    assert_eq!(echoed.has(json!({"reason": "unreadable_output"})).text, score_with(json!({"output": null})).text);
    score_with(json!({"output": suite["cases"][15]["output"], "ending": "crashed"}))
        .has(json!({"reason": "runtime_error"}));
}

#[test]
fn a_key_or_a_number_of_runs_that_does_not_fit_is_refused() {
    let client = Client::new();
    let key = client.get("/candies/suite").json["key"].as_str().unwrap().to_owned();
    let score = |route, key: &str, count| client.post(route, json!({"key": key, "runs": vec![json!({}); count]}));
    score("/candies/score", &key, 100).has(json!({"score": 0}));
    for count in [0, 99, 101, 1001] {
        score("/candies/score", &key, count).fails(422, "invalid_request").has(json!({"pointer": "/runs"}));
    }
    let changed = (0..key.len())
        .map(|at| format!("{}{}{}", &key[..at], if &key[at..=at] == "A" { "B" } else { "A" }, &key[at + 1..]));
    for damaged in changed.chain([String::new(), key[1..].to_owned()]) {
        score("/candies/score", &damaged, 100).fails(422, "invalid_request").says("damaged");
    }
    score("/block-move/score", &key, 100).fails(422, "invalid_request").says("another puzzle");
    let of_other_boards = Key { fingerprint: 1, ..Key::decode::<Candies>(&key).unwrap() }.encode();
    score("/candies/score", &of_other_boards, 100).fails(422, "invalid_request").says("other boards");
}
