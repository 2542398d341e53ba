//! Generated boards, the suite, the known mistakes and shrinking.

use std::collections::HashSet;

use gridjudge::cases::shrink::Shrinker;
use gridjudge::cases::{Generate, Rng, aimed_block, suite};
use gridjudge::judge::mistakes::Behaviour;
use gridjudge::judge::{Evidence, Variant, diagnose};
use gridjudge::{BlockMove, Candies, Puzzle, Stop};
use serde_json::{Value, json};

use crate::boards;
use crate::client::Client;
use crate::naive::{Naive, NaiveCandies, NaiveRobot};

fn naive_shortest<N: Naive>(text: &str) -> Option<usize> {
    let naive = N::new(&text.lines().skip(1).map(|line| line.replace(' ', "")).collect::<Vec<_>>());
    naive.distance(naive.start())
}

#[test]
fn random_numbers_are_the_same_everywhere() {
    let draws = |mut rng: Rng| [(); 4].map(|()| rng.below(1000));
    assert_eq!([Rng::new(1, 0), Rng::new(1, 1)].map(draws), [[148, 89, 875, 915], [368, 826, 825, 208]]);
}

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
fn a_size_that_is_too_small_is_told_its_hardest_board_which_can_then_be_had() {
    let client = Client::with(&["--deadline", "600"]);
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
    for case in suite::cases::<P>() {
        assert_eq!(case.catches, suite::catches(&case.board), "{} is stale; rebuild the suite", case.name);
    }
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

/// A form of every mistake, in one of its styles, is a lead from its answers to the suite.
fn check_diagnoses<P: Generate>() {
    let boards: Vec<P> =
        suite::cases::<P>().into_iter().map(|case| case.board).filter(|board| board.rows() <= 14).collect();
    let mut rng = Rng::new(3, 0);
    for mistake in P::mistakes() {
        let flaw = *rng.pick(&mistake.flaws);
        let style = *rng.pick(&boards[0].styles(flaw).collect::<Vec<_>>());
        let evidence: Vec<_> = (boards.iter())
            .map(|board| {
                let right = board.solve(P::CAP).answer();
                assert_eq!(board.run_flawed(None, style, P::CAP).behaviour, Behaviour::Answers(right));
                let behaviour = board.run_flawed(Some(flaw), style, P::CAP).behaviour;
                Evidence { board, variant: Variant::original::<P>(), right, behaviour }
            })
            .collect();
        let suspects = diagnose(&evidence, &Stop::default()).unwrap().suspects;
        let tells_nothing = evidence.iter().all(|seen| seen.behaviour == evidence[0].behaviour)
            || !evidence.iter().any(Evidence::is_wrong);
        let is_lead = suspects.iter().any(|suspect| suspect.id == mistake.id);
        assert_eq!(is_lead, !tells_nothing, "{flaw:?} {style:?}: {suspects:?}");
    }
}

#[test]
fn every_candies_mistake_is_named_from_the_suite() {
    check_diagnoses::<Candies>();
}

#[test]
fn every_block_move_mistake_is_named_from_the_suite() {
    check_diagnoses::<BlockMove>();
}

#[test]
fn posting_answers_for_the_suite_gives_a_diagnosis() {
    let up_to_eleven = |case: &Value| json!({"board": case["board"], "answer": case["shortest"].as_i64().filter(|&n| n <= 11).unwrap_or(-1)});
    let cases: Vec<Value> = suite_of("candies").iter().map(up_to_eleven).collect();
    let reply =
        Client::with(&["--deadline", "600"]).post("/candies/judge/batch", json!({"cases": cases, "diagnose": true}));
    assert_eq!(reply.has(json!({"verdict": "wrong_answer"})).json["suspects"][0]["id"], "accepts-eleven");
}

#[test]
fn answers_that_no_search_would_give_have_no_leads() {
    let client = Client::with(&["--deadline", "600"]);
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

#[test]
fn the_suite_exposes_every_form_of_every_mistake_in_every_order_of_the_moves() {
    fn check<P: Generate>() {
        let suite = suite::cases::<P>();
        for flaw in P::flaws() {
            for style in suite[0].board.styles(flaw) {
                let exposes = |board: &P| {
                    board.run_flawed(Some(flaw), style, P::CAP).behaviour
                        != Behaviour::Answers(board.solve(P::CAP).answer())
                };
                assert!(suite.iter().any(|case| exposes(&case.board)), "{flaw:?} {style:?}");
            }
        }
    }
    check::<Candies>();
    check::<BlockMove>();
}

#[test]
fn aimed_boards_are_original_and_depend_on_the_seed_and_index_alone() {
    fn check<P: Generate + PartialEq>() {
        let suite = suite::cases::<P>();
        let block = aimed_block(5, 1, &suite);
        assert!(block.iter().all(P::is_original) && block == aimed_block(5, 1, &suite));
        assert!(block != aimed_block(6, 1, &suite) && block != aimed_block(5, 2, &suite));
        let has_middling = block.iter().any(|board| (11..=30).contains(&board.rows()));
        assert_eq!(has_middling, *P::ORIGINAL_SIDES.end() > 10);
    }
    check::<Candies>();
    check::<BlockMove>();
}

#[test]
fn shrinking_keeps_the_failure_and_the_constraints_within_its_runs() {
    let fails = |board: &BlockMove| board.shortest() > Some(10);
    let mut runs = 0;
    let mut small: BlockMove = crate::solvers::board(&boards::winding(60));
    let mut shrinker = Shrinker::default();
    while let candidates @ [_, ..] = shrinker.candidates(&small, 400).as_slice() {
        for candidate in candidates {
            runs += 1;
            shrinker.tried(candidate);
            if fails(candidate) {
                small = candidate.clone();
                break;
            }
        }
    }
    assert!(
        fails(&small) && small.is_original() && small.text().lines().count() <= 8 && runs <= 400,
        "{}",
        small.text()
    );
}
