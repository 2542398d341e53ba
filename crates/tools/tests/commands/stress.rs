//! `gridjudge stress` on shell commands, with `gridjudge solve` standing in for a right program.
#![cfg(unix)]

use gridjudge::{BlockMove, Candies, Puzzle};
use gridjudge_hunt::cases::Generate;
use gridjudge_testing::assert_contains;
use gridjudge_testing::process::Exit;
use serde_json::json;

use crate::{BINARY, gridjudge};

/// In `script`, `$0` is the binary.
fn stress(options: &[&str], script: &str) -> Exit {
    gridjudge(&[&["stress", "--seed", "1"], options, &["--", "sh", "-c", script, BINARY]].concat(), "")
}

const ELEVEN: &str = r#"n=$("$0" solve candies --variant 15653); [ "$n" -le 11 ] && echo "$n" || echo -1"#;

#[test]
fn a_right_program_is_not_called_wrong_nor_correct() {
    for options in [&["block-move"][..], &["candies", "--variant", "15644"], &["candies", "--variant", "13459"]] {
        let exit =
            stress(&[options, &["--cases", "110", "--json"]].concat(), &format!(r#""$0" solve {}"#, options.join(" ")));
        assert_eq!(exit.code, 0);
        assert_contains(
            &exit.json(),
            json!({"found": false, "seed": 1, "cases_run": 110, "verdict": null, "suspects": null}),
        );
    }
    assert!(stress(&["candies", "--cases", "3"], r#""$0" solve candies"#).stdout.contains("does not prove"));
}

#[test]
fn a_known_mistake_is_found_shrunk_and_named_whatever_the_number_of_jobs() {
    let [one, many] = ["1", "5"].map(|jobs| stress(&["candies", "--json", "--jobs", jobs], ELEVEN));
    assert_eq!((one.code, &one.stdout), (1, &many.stdout));
    let report = one.json();
    assert_contains(&report, json!({"found": true, "verdict": "wrong_answer", "expected": "-1\n", "actual": "11\n"}));
    let board = Candies::parse(report["input"].as_str().unwrap()).unwrap();
    assert!(board.is_original() && board.shortest() == Some(11) && board.text().len() < 60);
    assert_eq!(report["suspects"][0]["id"], "accepts-eleven");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_is_kept_waiting_gets_the_same_report() {
    let options = ["candies", "--json", "--jobs", "4"];
    assert_eq!(stress(&options, &format!("sleep 0.1; {ELEVEN}")).stdout, stress(&options, ELEVEN).stdout);
}

#[test]
fn the_report_has_a_board_to_paste_and_the_way_to_repeat_it() {
    let report = stress(&["block-move"], r"printf '7\033[2J'").stdout;
    let paragraphs: Vec<&str> = report.split("\n\n").collect();
    assert_eq!(BlockMove::parse(paragraphs[1]).unwrap(), BlockMove::parse(paragraphs[2]).unwrap());
    assert!(paragraphs[2].starts_with("[[0, 0, ") && !report.contains('\x1b'), "{report}");
    let repeat = shlex::split(report.split_once("Repeat: ").unwrap().1).unwrap();
    assert_eq!(gridjudge(&repeat[1..].iter().map(String::as_str).collect::<Vec<_>>(), "").stdout, report);
}

#[test]
fn the_failing_board_is_saved_and_can_be_retried_alone() {
    let report = stress(&["13460"], ELEVEN).stdout;
    let retry = shlex::split(report.split_once("Retry: ").unwrap().1.lines().next().unwrap()).unwrap();
    let saved = &retry[retry.iter().position(|word| word == "--input").unwrap() + 1];
    assert!(report.contains(&std::fs::read_to_string(saved).unwrap()), "{report}");
    let again = gridjudge(&retry[1..].iter().map(String::as_str).collect::<Vec<_>>(), "");
    assert!(again.code == 1 && again.stdout.starts_with("Wrong answer on board 1:"), "{}", again.stdout);
    assert_eq!(stress(&["candies", "--input", saved], r#""$0" solve candies"#).stdout, "Right on this board.\n");
}

#[test]
fn badly_behaved_programs_get_their_verdicts() {
    for (script, expected) in [
        ("echo oops >&2; exit 3", json!({"verdict": "runtime_error", "stderr": "oops\n"})),
        ("kill -SEGV $$", json!({"verdict": "runtime_error"})),
        ("yes", json!({"verdict": "output_limit_exceeded"})),
        ("true", json!({"verdict": "wrong_answer", "actual": ""})),
        ("yes | head -c 3000000 >&2; \"$0\" solve candies", json!({"found": false})),
    ] {
        assert_contains(&stress(&["candies", "--json", "--cases", "4", "--time-limit", "60"], script).json(), expected);
    }
    let hung = stress(&["candies", "--json", "--time-limit", "0.1", "--cases", "100"], "while :; do :; done").json();
    assert_contains(&hung, json!({"verdict": "time_limit_exceeded", "cases_run": 1}));
    gridjudge(&["stress", "candies", "--", "./absent"], "").fails(2, "cannot run `./absent`");
    gridjudge(&["stress", "candies", "solution.rb"], "").fails(2, "-- COMMAND");
}

#[test]
fn slow_is_not_wrong_and_does_not_hide_a_wrong_answer() {
    let slow = r#"b=$(cat); [ "${#b}" -gt 1000 ] && sleep 600; echo "$b" | "$0" solve block-move"#;
    let report = stress(&["block-move", "--time-limit", "0.5", "--cases", "100"], slow).stdout;
    assert!(
        report.starts_with("No wrong answer, but too slow on a board of 26x26. Boards that it got right: "),
        "{report}"
    );

    let folder = tempfile::tempdir().unwrap();
    let timed_out = folder.path().join("timed-out").display().to_string();
    let then_wrong = format!(
        "[ -e {timed_out} ] && echo 0 && exit; {}",
        slow.replace("&& sleep", &format!("&& touch {timed_out} && sleep"))
    );
    let report = stress(&["block-move", "--time-limit", "0.5", "--jobs", "1", "--json"], &then_wrong).json();
    assert_contains(&report, json!({"verdict": "wrong_answer"}));
}

#[test]
fn a_time_limit_counts_the_work_of_a_program_and_its_children_but_not_a_short_wait() {
    let options = ["candies", "--json", "--time-limit", "0.3", "--cases", "1"];
    assert_eq!(stress(&options, r#"sleep 0.6; "$0" solve candies"#).json()["found"], false);
    for (script, words) in [("(while :; do :; done); :", "0.3 s of processor time"), ("sleep 600", "still waiting")] {
        let report = stress(&options, script).json();
        assert!(
            report["verdict"] == "time_limit_exceeded" && report["message"].as_str().unwrap().contains(words),
            "{report}"
        );
    }
}
