//! `POST /{puzzle}/stress`, driven by programs that are closures.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridjudge::{BlockMove, Candies, Cap, Puzzle};
use gridjudge_hunt::mistakes::{Behaviour, Mistakes, Style};
use gridjudge_hunt::{Huntable, Isolation, Plan, Run, StressReport};
use gridjudge_solver::judge::Ending;
use gridjudge_testing::assert_contains;
use gridjudge_testing::programs::{self, Bug, accepts_eleven, prints, right, robot_search};
use gridjudge_words::Language;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde_json::{Value, json};

use crate::client::{Client, Reply};

/// Every reply, the last with the report. The program is told whether its run is fresh.
fn drive<P: Huntable>(first: Value, at_once: usize, mut program: impl FnMut(&P, bool) -> Run) -> Vec<Value> {
    let (mut replies, mut request) = (Vec::new(), first);
    request.as_object_mut().unwrap().entry("seed").or_insert(json!(1));
    loop {
        // Each turn goes to a replica that has seen none before it.
        let reply = Client::new().post(&format!("/{}/stress", P::NAME), request);
        assert_eq!(reply.status, 200, "{}", reply.text);
        let run = |board: &Value| {
            let run = program(&P::parse(board["text"].as_str().unwrap()).unwrap(), reply.json["fresh"] == true);
            json!({"output": run.output, "ending": run.ending, "stderr": run.stderr})
        };
        let runs: Vec<Value> = reply.json["boards"].as_array().unwrap().iter().take(at_once).map(run).collect();
        let is_done = !reply.json["report"].is_null();
        assert!(!is_done || runs.is_empty());
        request = json!({"state": reply.json["state"], "runs": runs});
        replies.push(reply.json);
        if is_done {
            return replies;
        }
    }
}

fn report<P: Huntable>(first: Value, program: impl FnMut(&P, bool) -> Run) -> Value {
    drive(first, usize::MAX, program).pop().unwrap()["report"].take()
}

fn in_process<P: Huntable>(cases: usize, program: impl Fn(&P) -> Run) -> Value {
    let plan = Plan { cases, isolation: Isolation::Warm, ..programs::plan::<P>(7) };
    json!(StressReport::new(&programs::hunt(plan, &program), Language::English))
}

/// The server works on, and wants no runs meanwhile.
fn is_paused(reply: &Value) -> bool {
    reply["boards"] == json!([]) && reply["report"].is_null()
}

#[test]
fn the_route_reports_what_the_library_does_however_the_runs_are_sent() {
    let expected = in_process(300, accepts_eleven);
    assert_eq!(expected["suspects"][0]["id"], "accepts-eleven");
    for at_once in [usize::MAX, 90] {
        let replies = drive(json!({"seed": 7, "cases": 300}), at_once, |board, _| accepts_eleven(board));
        let mut stages: Vec<&Value> = replies.iter().map(|reply| &reply["stage"]).collect();
        stages.dedup();
        assert_eq!(stages, ["testing", "shrinking", "diagnosing", "done"]);
        assert_eq!(replies.last().unwrap()["report"], expected);
    }
}

#[test]
fn a_late_failure_is_reported_alike_and_right_answers_do_not_grow_the_state() {
    let late = |board: &BlockMove| if board.rows() == 17 { prints(1) } else { right(board) };
    let expected = in_process(5000, late);
    assert!(expected["cases_run"].as_u64() > Some(300), "{expected}");
    assert_eq!(report(json!({"seed": 7, "cases": 5000}), |board, _| late(board)), expected);

    let replies = drive::<Candies>(json!({}), usize::MAX, |board, _| right(board));
    assert_contains(&replies.last().unwrap()["report"], json!({"found": false, "cases_run": 2000, "passed": 2000}));
    assert!(replies.iter().all(|reply| reply["state"].as_str().unwrap().len() < 2000));
}

#[test]
fn a_failure_that_no_fresh_run_repeats_is_not_reported_and_runs_stay_fresh() {
    let leaky = |board: &Candies, is_fresh| if is_fresh { right(board) } else { prints(99) };
    let replies = drive(json!({"cases": 20}), usize::MAX, leaky);
    assert!(replies[1..replies.len() - 1].iter().all(|reply| reply["fresh"] == true));
    assert_contains(&replies.last().unwrap()["report"], json!({"found": false, "cases_run": 20}));
}

#[test]
fn a_failure_that_only_a_fresh_run_shows_is_found_and_counted_on_its_own_board() {
    let fails_when_lost = |board: &Candies| if right(board).output == "-1" { prints("") } else { right(board) };
    let found =
        report(json!({"cases": 300}), |board, is_fresh| if is_fresh { fails_when_lost(board) } else { right(board) });
    let expected = in_process(300, fails_when_lost);
    let counts = json!({"cases_run": expected["cases_run"], "passed": expected["passed"]});
    assert_contains(&found, json!({"verdict": "wrong_answer", "expected": "-1\n"}));
    assert_contains(&found, counts);
}

#[test]
fn each_ending_gets_its_verdict_and_a_long_output_the_same_as_a_short_one() {
    let ended = |ending| move |_: &Candies, _| Run { ending, stderr: "oops".into(), ..Run::default() };
    assert_contains(&report(json!({}), ended(Ending::Crashed)), json!({"verdict": "runtime_error", "stderr": "oops"}));
    let timed_out = drive(json!({}), usize::MAX, ended(Ending::TimedOut));
    assert_eq!(timed_out.last().unwrap()["report"]["verdict"], "time_limit_exceeded");
    assert!(timed_out.iter().any(|reply| reply["recording"] == "time"));
    assert_eq!(report(json!({}), ended(Ending::Flooded))["verdict"], "output_limit_exceeded");
    assert_eq!(report(json!({}), ended(Ending::OutOfMemory))["verdict"], "memory_limit_exceeded");

    let padded = |board: &Candies, _| prints(" \n".repeat(3000) + &right(board).output);
    assert_eq!(report(json!({"cases": 5}), padded)["found"], false);
    let chatty = |board: &Candies, _| prints("debug line\n".repeat(300) + &right(board).output);
    let replies = drive(json!({}), 100, chatty);
    assert_contains(&replies.last().unwrap()["report"], json!({"observations": [{"code": "extra_output"}]}));
}

#[test]
fn a_state_stays_bounded_whatever_is_printed() {
    let rng = &mut gridjudge_hunt::cases::Rng::new(1, 0);
    let noise = |_: &Candies, _| prints((0..2000).map(|_| char::from(rng.within(1..=126) as u8)).collect::<String>());
    let replies = drive(json!({}), 200, noise);
    assert!(replies.iter().all(|reply| reply["state"].as_str().unwrap().len() < 2 << 20));
    assert_eq!(replies.last().unwrap()["report"]["verdict"], "wrong_answer");
}

#[test]
fn finish_ends_the_seeking_and_one_board_can_be_tried_alone() {
    let client = Client::new();
    let state = client.post("/candies/stress", json!({"seed": 1, "variant": 13459})).json["state"].take();
    let finished = client.post("/candies/stress", json!({"state": state, "runs": [{"output": "1"}], "finish": true}));
    finished.has(json!({"stage": "done", "boards": [], "report": {"found": false, "cases_run": 1}}));

    let alone = json!({"board": "#####\n#ORB#\n#####", "variant": "15644"});
    let expected = json!({"cases_run": 1, "expected": "-1\n", "input": "3 5\n#####\n#ORB#\n#####\n"});
    assert_contains(&report::<Candies>(alone, |_, _| prints("1 L")), expected);
}

#[test]
fn a_damaged_state_never_passes_for_another() {
    let client = Client::new();
    let resume = |state: &str| client.post("/candies/stress", json!({"state": state}));
    let assert_refused = |reply: Reply| {
        reply.fails(422, "invalid_request").has(json!({"pointer": "/state"}));
    };
    for seed in 30..40 {
        let opened = client.post("/candies/stress", json!({"seed": seed, "cases": 2})).json;
        let state = opened["state"].as_str().unwrap();
        for at in 0..state.len() {
            let mut changed = state.to_owned();
            changed.replace_range(at..=at, if &state[at..=at] == "A" { "g" } else { "A" });
            let reply = resume(&changed);
            // Some changes, such as to deflate's padding bits, unpack to the very same journal.
            if reply.json != opened {
                assert_refused(reply);
            }
            assert_refused(resume(&state[..at]));
        }
    }
}

/// The state with its JSON edited, and a true checksum.
fn forged(state: &Value, edit: impl FnOnce(&mut Value)) -> String {
    let stamped = decompress_to_vec_zlib(&URL_SAFE_NO_PAD.decode(state.as_str().unwrap()).unwrap()).unwrap();
    let (stamp, json) = str::from_utf8(&stamped).unwrap().split_once('\n').unwrap();
    let mut json: Value = json.parse().unwrap();
    edit(&mut json["saved"]);
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(format!("{stamp}\n{json}").as_bytes(), 1))
}

#[test]
fn a_state_that_holds_more_than_a_hunt_can_is_refused() {
    type Edit = fn(&Value) -> Value;
    fn repeated(list: &Value, times: usize) -> Value {
        json!(vec![&list[0]; times])
    }
    let replies = drive(json!({"cases": 300}), usize::MAX, |board, _| accepts_eleven(board));
    let (client, state) = (Client::new(), &replies.last().unwrap()["state"]);
    let resume = |state: String| client.post("/candies/stress", json!({"state": state}));
    resume(forged(state, |_| ())).has(json!({"stage": "done"}));
    let edits: [(&str, Edit); 9] = [
        ("/rounds/0/tests/0/boards", |_| json!(vec!["a"; 900_000])),
        ("/rounds/0/tests/0/boards", |_| (0..200_000).collect()),
        ("/rounds/0/tests", |tests| repeated(tests, 4000)),
        ("/rounds/0/standing", |flaws| repeated(flaws, 2000)),
        ("/rounds/0/boards", |boards| repeated(boards, 2000)),
        ("/rounds", |rounds| repeated(rounds, 7)),
        ("/entries", |_| json!(vec!["Finish"; 200_000])),
        ("/entries", |entries| repeated(entries, 9000)),
        ("/entries/0/Run/1", |_| json!("1\n".repeat(500_000))),
    ];
    for (pointer, edit) in edits {
        let edited =
            forged(state, |story| *story.pointer_mut(pointer).unwrap() = edit(story.pointer(pointer).unwrap()));
        resume(edited).fails(422, "invalid_request").has(json!({"pointer": "/state"}));
    }
}

#[test]
fn a_state_from_another_build_is_refused() {
    let stamp = gridjudge_hunt::stamp::<Candies>();
    let (client, story) = (Client::new(), r#""saved":{"entries":[],"rounds":[],"notes":""}"#);
    let resume = |stamp: &str| {
        let state = format!(r#"{stamp}{{"opening":{{"seed":1,"cases":2,"problem":"13460","board":null}},{story}}}"#);
        client.post(
            "/candies/stress",
            json!({"state": URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(state.as_bytes(), 1))}),
        )
    };
    resume(&stamp).has(json!({"stage": "testing"}));
    resume("0000000000000000 candies\n").fails(422, "invalid_request").says("another build");
}

#[test]
fn a_long_diagnosis_is_spread_over_turns_and_ends_as_it_would_in_one() {
    let flaw = BlockMove::mistakes().iter().find(|mistake| mistake.id == "visited-per-cell").unwrap().flaws[0];
    let program = |board: &BlockMove| match board.run_flawed(Some(flaw), Style::nth(0), Cap::Unlimited).behaviour {
        Behaviour::Answers(answer) => prints(answer),
        Behaviour::Crashes => unreachable!(),
    };
    let expected = in_process(300, program);
    assert_eq!(expected["suspects"][0]["id"], "visited-per-cell");
    let replies = drive(json!({"seed": 7, "cases": 300}), usize::MAX, |board, _| program(board));
    assert_eq!(replies.last().unwrap()["report"], expected);

    let (client, state) = (Client::new(), &replies.iter().find(|reply| is_paused(reply)).unwrap()["state"]);
    let resume = |request: Value| client.post("/block-move/stress", request);
    let next = resume(json!({"state": state})).json;
    assert!(replies.contains(&next) && next["state"] != *state);
    assert_eq!(resume(json!({"state": state, "runs": []})).json, next);
    resume(json!({"state": state, "cut_short": true})).has(json!({"report": {"input": expected["input"]}}));
}

/// A search that never goes up, and logs items with so many numbers that a great many layouts are tried.
fn wide_items_never_up(board: &BlockMove) -> Run {
    robot_search(board, Bug::NeverUp, |[a, b], moves| {
        format!("{} {} {} {} {:?}", a.row, a.col, b.row, b.col, [3, 5, 7, 9, 11].map(|divisor| moves % divisor))
    })
}

#[test]
fn reading_a_queue_is_spread_over_turns_too() {
    let program = |board: &BlockMove, is_fresh: bool| {
        let run = wide_items_never_up(board);
        if is_fresh { run } else { prints(run.output) }
    };
    let replies = drive(json!({"seed": 7, "cases": 300}), usize::MAX, program);
    // Nothing but the queue is read in the turn that brings it.
    assert!(replies.windows(2).any(|turns| turns[0]["recording"] == "queue" && is_paused(&turns[1])));
    let report = &replies.last().unwrap()["report"];
    assert_contains(report, json!({"departure": {"kind": "missing_step"}}));
    assert_eq!(*report, in_process(300, wide_items_never_up));
}

#[test]
fn a_bad_request_is_refused_and_the_deadline_holds() {
    let client = Client::new();
    let state = client.post("/candies/stress", json!({"seed": 1, "cases": 2})).json["state"].take();
    let refused = |puzzle: &str, body: Value, pointer: &str| {
        client.post(&format!("/{puzzle}/stress"), body).fails(422, "invalid_request").has(json!({"pointer": pointer}));
    };
    refused("block-move", json!({"state": state}), "/state");
    refused("candies", json!({"state": state, "seed": 1}), "/seed");
    refused("candies", json!({"state": state, "runs": [{}, {}, {}]}), "/runs");
    refused("candies", json!({"state": state, "runs": [{"ending": "hung"}]}), "/runs/0/ending");
    refused("candies", json!({"runs": []}), "/runs");
    refused("candies", json!({"cases": 0}), "/cases");
    refused("block-move", json!({"variant": "13460"}), "/variant");
    client.post("/block-move/stress", json!({"board": ["00", "00"]})).fails(422, "invalid_board");
    Client::with_deadline(0.0).post("/candies/stress", json!({})).fails(503, "deadline_exceeded");
}

/// Line 38 runs on boards with five rows, and spoils the answer on those with an even number of walls.
fn has_a_slip_on_line_38(board: &Candies) -> Run {
    let (runs_it, walls) = (board.rows() == 5, board.text().matches('#').count());
    let run = if runs_it && walls % 2 == 0 { prints(77) } else { right(board) };
    Run { stderr: format!("@lines 1 2\n@lines [40, {}]\n", if runs_it { 38 } else { 39 }), ..run }
}

#[test]
fn a_caller_that_sends_lines_gets_them_ranked_and_one_that_does_not_is_asked_once() {
    let replies = drive(json!({"seed": 7, "cases": 300}), 50, |board, _| has_a_slip_on_line_38(board));
    let report = &replies.last().unwrap()["report"];
    assert_contains(report, json!({"stderr": "", "lines": [{"line": 38}]}));
    assert_eq!(*report, in_process(300, has_a_slip_on_line_38));

    let silent = |board: &Candies, _| Run { stderr: String::new(), ..has_a_slip_on_line_38(board) };
    let replies = drive(json!({}), usize::MAX, silent);
    let asking: Vec<&Value> = replies.iter().filter(|reply| reply["recording"] == "lines").collect();
    assert_contains(&json!(asking), json!([{"trace": true, "boards": [{}]}]));
    assert_contains(&replies.last().unwrap()["report"], json!({"found": true, "lines": []}));
}
