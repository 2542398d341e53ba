//! Generated boards, the suite, the known mistakes and shrinking.

use std::collections::HashSet;
use std::convert::Infallible;

use gridjudge::cases::shrink::shrink;
use gridjudge::cases::{Generate, Rng, aimed_board, suite};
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
    let patient = Client::with(&["--deadline", "600"]);
    let order = json!({"rows": 5, "min_shortest": 99});
    patient.post("/block-move/generate", order).fails(422, "not_generated").says("the nearest needs 13");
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

/// Every form of every mistake, in a sample of styles, is caught by the suite and named from its answers.
fn check_diagnoses<P: Generate>() {
    let boards: Vec<P> =
        suite::cases::<P>().into_iter().map(|case| case.board).filter(|board| board.text().len() < 2000).collect();
    let mut rng = Rng::new(3, 0);
    for (mistake, &flaw) in
        P::mistakes().iter().flat_map(|mistake| mistake.flaws.iter().map(move |flaw| (mistake, flaw)))
    {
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
        assert!(suspects.iter().any(|suspect| suspect.id == mistake.id), "{flaw:?} {style:?}: {suspects:?}");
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
fn aimed_boards_are_original_and_depend_on_the_seed_and_index_alone() {
    fn check<P: Generate + PartialEq>() {
        for index in 0..20 {
            let board: P = aimed_board(5, index);
            assert!(board.is_original() && board == aimed_board(5, index));
        }
        assert!(aimed_board::<P>(5, 0) != aimed_board(6, 0));
    }
    check::<Candies>();
    check::<BlockMove>();
}

#[test]
fn shrinking_keeps_the_failure_and_the_constraints_within_its_runs() {
    let fails = |board: &BlockMove| board.shortest() > Some(10);
    let mut runs = 0;
    let start: BlockMove = crate::solvers::board(&boards::winding(60));
    let Ok((small, ())) = shrink((start, ()), 400, |candidates| {
        let found = candidates.iter().position(fails);
        runs += found.map_or(candidates.len(), |index| index + 1);
        Ok::<_, Infallible>(found.map(|index| (index, ())))
    });
    assert!(
        fails(&small) && small.is_original() && small.text().lines().count() <= 8 && runs <= 400,
        "{}",
        small.text()
    );
}
