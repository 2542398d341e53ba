//! The routes that hand out boards: `generate` and `suite`.

use std::collections::HashSet;

use gridjudge::{BlockMove, Candies};
use gridjudge_hunt::cases::Generate;
use gridjudge_testing::naive::{Naive, NaiveCandies, NaiveRobot, naive_shortest};
use serde_json::{Value, json};

use crate::client::Client;

#[test]
fn generated_boards_are_distinct_repeatable_and_as_hard_as_asked() {
    let client = Client::new();
    for (puzzle, rows, cols, min, max) in [
        ("candies", 10, 10, 10, 10),
        ("candies", 10, 10, 11, 11),
        ("candies", 9, 10, 25, 99),
        ("block-move", 7, 12, 30, 30),
        ("block-move", 100, 100, 2000, 9999),
    ] {
        let order =
            json!({"seed": 7, "count": 3, "rows": rows, "cols": cols, "min_shortest": min, "max_shortest": max});
        let [reply, again] = [(); 2].map(|()| client.post(&format!("/{puzzle}/generate"), order.clone()));
        assert_eq!(reply.json, again.json);
        let cases = reply.json["cases"].as_array().unwrap();
        assert_eq!(cases.iter().map(|case| &case["text"]).collect::<HashSet<_>>().len(), 3);
        for case in cases {
            let solver =
                if puzzle == "candies" { naive_shortest::<NaiveCandies> } else { naive_shortest::<NaiveRobot> };
            let shortest = solver(case["text"].as_str().unwrap()).unwrap();
            assert!((min..=max).contains(&shortest) && case["shortest"] == shortest);
            assert_eq!(case["board"].as_array().unwrap().len(), rows);
        }
    }
}

#[test]
fn generate_has_defaults_and_refuses_what_it_cannot_do() {
    let client = Client::new();
    let plain = client.post_raw("/candies/generate", "");
    assert!(plain.json["seed"].is_u64() && plain.json["cases"][0]["answer"].as_i64() > Some(0));
    for (order, pointer) in [
        (json!({"count": 101}), "/count"),
        (json!({"count": 5, "rows": 500}), "/count"),
        (json!({"cols": 501}), "/cols"),
        (json!({"rows": 1}), "/rows"),
        (json!({"rows": 1, "cols": 1}), "/cols"),
        (json!({"seed": 1_u64 << 53}), "/seed"),
        (json!({"min_shortest": 9, "max_shortest": 8}), "/max_shortest"),
    ] {
        client.post("/block-move/generate", order).fails(422, "invalid_request").has(json!({"pointer": pointer}));
    }
}

#[test]
fn a_board_to_play_can_be_won_within_the_cap_unless_more_is_asked_for() {
    let client = Client::new();
    let answers = |least: usize| {
        let reply = client.post("/candies/generate", json!({"seed": 1, "count": 60, "min_shortest": least}));
        reply.json["cases"]
            .as_array()
            .unwrap()
            .iter()
            .map(|case| case["answer"].as_i64().unwrap())
            .collect::<HashSet<_>>()
    };
    assert_eq!([answers(8), answers(11)], [HashSet::from([8, 9, 10]), HashSet::from([-1])]);
}

#[test]
fn a_size_that_is_too_small_is_told_its_hardest_board_which_can_then_be_had() {
    let client = Client::new();
    for (puzzle, rows, cols, hardest) in [
        ("candies", 3, 5, 1),
        ("candies", 3, 20, 1),
        ("candies", 4, 5, 3),
        ("candies", 5, 5, 7),
        ("block-move", 3, 3, 3),
        ("block-move", 4, 6, 11),
        ("block-move", 5, 5, 13),
    ] {
        for seed in 0..5 {
            let ask = |least: usize| {
                let order = json!({"seed": seed, "rows": rows, "cols": cols, "min_shortest": least});
                client.post(&format!("/{puzzle}/generate"), order)
            };
            for least in [hardest + 1, 99] {
                ask(least).fails(422, "not_generated").has(json!({"nearest": hardest}));
            }
            ask(hardest).has(json!({"cases": [{"shortest": hardest}]}));
            assert_eq!(ask(hardest - 1).status, 200);
        }
    }
}

fn suite_of(puzzle: &str) -> Vec<Value> {
    Client::new().get(&format!("/{puzzle}/suite")).json["cases"].as_array().unwrap().clone()
}

fn check_suite<P: Generate, N: Naive>() -> Vec<(usize, Option<usize>)> {
    let cases = suite_of(P::NAME);
    let facts: Vec<_> = (cases.iter())
        .map(|case| {
            let text = case["text"].as_str().unwrap();
            assert!(P::parse(text).unwrap().is_original() && case["shortest"] == json!(naive_shortest::<N>(text)));
            (text.split_once('\n').unwrap().1.replace([' ', '\n'], "").len(), naive_shortest::<N>(text))
        })
        .collect();
    assert!(cases.len() <= 100 && facts.is_sorted_by_key(|fact| fact.0));
    let mistakes = Client::new().get(&format!("/{}/mistakes", P::NAME)).json["mistakes"].as_array().unwrap().clone();
    assert!(mistakes.len() >= 10);
    for mistake in mistakes {
        let catching = cases.iter().filter(|case| case["catches"].as_array().unwrap().contains(&mistake["id"]));
        assert!(catching.count() >= 3, "{mistake}");
    }
    facts
}

#[test]
fn the_candies_suite_is_right_and_covers_the_mistakes_the_sizes_and_the_cap() {
    let facts = check_suite::<Candies, NaiveCandies>();
    assert_eq!((facts[0].0, facts.last().unwrap().0), (15, 100));
    assert!([None, Some(9), Some(10), Some(11)].iter().all(|length| facts.iter().any(|fact| fact.1 == *length)));
}

#[test]
fn the_block_move_suite_is_right_and_covers_the_mistakes_the_sizes_and_long_answers() {
    let facts = check_suite::<BlockMove, NaiveRobot>();
    assert_eq!((facts[0].0, facts.last().unwrap().0), (25, 10_000));
    assert!(facts.iter().filter(|fact| fact.1 > Some(255)).count() >= 3);
}

#[test]
fn posting_answers_for_the_suite_gives_a_diagnosis() {
    let up_to_eleven = |case: &Value| json!({"board": case["board"], "answer": case["shortest"].as_i64().filter(|&n| n <= 11).unwrap_or(-1)});
    let cases: Vec<Value> = suite_of("candies").iter().map(up_to_eleven).collect();
    let reply = Client::new().post("/candies/judge/batch", json!({"cases": cases, "diagnose": true}));
    assert_eq!(reply.has(json!({"verdict": "wrong_answer"})).json["suspects"][0]["id"], "accepts-eleven");
}

#[test]
fn answers_that_no_search_would_give_have_no_leads() {
    let client = Client::new();
    let answers = |puzzle| suite_of(puzzle).iter().map(|case| case["answer"].clone()).collect::<Vec<_>>();
    for (puzzle, other) in [("candies", "block-move"), ("block-move", "candies")] {
        let shifted = answers(puzzle)[1..].to_vec();
        for answers in [vec![json!(0); 100], shifted, answers(other)] {
            let cases = suite_of(puzzle).into_iter().zip(answers).take(80);
            let cases: Vec<_> = cases.map(|(case, answer)| json!({"board": case["board"], "answer": answer})).collect();
            let reply = client.post(&format!("/{puzzle}/judge/batch"), json!({"cases": cases, "diagnose": true}));
            reply.has(json!({"verdict": "wrong_answer", "suspects": []}));
        }
    }
}
