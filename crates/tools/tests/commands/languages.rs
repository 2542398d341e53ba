//! What `gridjudge stress` tells of source files, and the Python examples. These need more than Rust, so they run
//! only with `cargo test -- --ignored`. How awkward files are run is in `crates/tools/tests/corpus`.

use std::process::Command;

use gridjudge_testing::assert_contains;
use gridjudge_testing::process::Exit;
use serde_json::{Value, json};

use crate::BINARY;

pub const PYTHON: &str = include_str!("../submissions/block_move.py");
pub const CPP: &str = include_str!("../submissions/block_move.cpp");
pub const C: &str = include_str!("../submissions/block_move.c");
pub const JAVASCRIPT: &str = include_str!("../submissions/block_move.js");
pub const CANDIES_PYTHON: &str = include_str!("../submissions/candies.py");
pub const CANDIES_C: &str = include_str!("../submissions/candies.c");
pub const CANDIES_JAVA: &str = include_str!("../submissions/Candies.java");
pub const CANDIES_JAVASCRIPT: &str = include_str!("../submissions/candies.js");

/// Enough of the suite for answers of every kind, and short of its slow boards.
const CASES: usize = 60;

/// Tests the first of the files, and checks that nothing in their folder was written to.
fn stress_with(puzzle: &str, files: &[(&str, &[u8])], environment: &[(&str, &str)]) -> Exit {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    let mut command = Command::new(BINARY);
    command.args(["stress", puzzle, files[0].0, "--json", "--seed", "1", "--cases", &CASES.to_string()]);
    let exit = Exit::of(command.current_dir(&folder).env("LC_ALL", "C").envs(environment.iter().copied()));
    assert_eq!(folder.path().read_dir().unwrap().count(), files.len());
    assert!(files.iter().all(|(name, content)| std::fs::read(folder.path().join(name)).unwrap() == *content));
    exit
}

fn stress(puzzle: &str, name: &str, source: impl AsRef<[u8]>) -> Exit {
    stress_with(puzzle, &[(name, source.as_ref())], &[])
}

#[track_caller]
pub fn edited(source: &str, from: &str, to: &str) -> String {
    assert!(source.contains(from), "no {from}");
    source.replacen(from, to, 1)
}

#[track_caller]
fn is_named(puzzle: &str, name: &str, source: &str, mistake: &str) {
    let report = stress(puzzle, name, source).json();
    assert_contains(&report, json!({"verdict": "wrong_answer", "suspects": [{"id": mistake}]}));
}

/// An illegal step is blamed on the line that holds `text`.
#[track_caller]
fn is_shown_its_step(puzzle: &str, name: &str, source: &str, text: &str) {
    let line = source.lines().position(|code| code.contains(text)).unwrap() + 1;
    assert_contains(&stress(puzzle, name, source).json(), json!({"departure": {"kind": "illegal_step", "line": line}}));
}

#[track_caller]
fn observed(report: &Value, code: &str, words: &str) {
    let mut facts = report["observations"].as_array().unwrap().iter();
    assert!(facts.any(|fact| fact["code"] == code && fact["message"].as_str().unwrap().contains(words)), "{report}");
}

#[test]
#[ignore = "needs python3 and g++"]
fn a_file_may_use_its_siblings_and_one_that_cannot_be_run_is_told_why() {
    let files = [("a.py", &b"import mine"[..]), ("mine.py", CANDIES_PYTHON.as_bytes())];
    assert_eq!(stress_with("candies", &files, &[]).code, 0);
    // Windows allows no quotation mark in a name.
    let name = if cfg!(windows) { "a.cxx" } else { "\"a\".cxx" };
    let files = [(name, &b"#include \"mine.h\""[..]), ("mine.h", CANDIES_C.as_bytes())];
    assert_eq!(stress_with("candies", &files, &[]).code, 0);
    stress("block-move", "a.py", "print(7)").fails(2, "-- COMMAND");
    stress_with("candies", &[("a.cpp", b"int main() {}")], &[("PATH", "/nowhere")]).fails(2, "cannot run `g++`");
}

#[test]
#[ignore = "needs python3"]
fn a_dozen_threads_fit_in_the_memory_limit() {
    let threads = "import threading as t\nb = t.Barrier(12)\n\
                   for _ in range(11): t.Thread(target=b.wait).start()\n\
                   t.Thread(target=lambda: (b.wait(), print(search()))).start()";
    let report = stress("candies", "a.py", edited(CANDIES_PYTHON, "print(search())", threads)).json();
    assert_contains(&report, json!({"found": false, "cases_run": CASES}));
}

#[test]
#[ignore = "needs python3"]
fn mistakes_are_named_only_when_shown_and_facts_are_stated() {
    let candies = |from, to| edited(CANDIES_PYTHON, from, to);
    is_named("candies", "a.py", &candies("count >= 10", "count > 10"), "accepts-eleven");
    is_named("block-move", "a.py", &edited(PYTHON, ", (a, c), (b, d)]", ", (a, c)]"), "one-pivot");
    for (source, code, words) in [
        ("print(1)".to_owned(), "same_output", "same thing"),
        ("1 / 0".to_owned(), "always_crashes", "crashed"),
        (candies("print(search())", "print(grid)\nprint(search())"), "extra_output", "Only the other text is wrong"),
        (candies("print(search())", "print(int(search() > 0))"), "other_variant", "13459"),
        (candies("print(search())", "print(search() + (max(rows, cols) > 8))"), "fails_from_size", "9"),
        (candies("print(search())", "print(search() + (rows != cols))"), "fails_unless_square", "square"),
    ] {
        let report = stress("candies", "a.py", source).json();
        observed(&report, code, words);
        assert_eq!(report["suspects"], json!([]), "{report}");
    }
    // It agrees with accepts-eleven on half of all boards that need eleven.
    let look_alike = stress("candies", "a.py", candies("count >= 10", "count >= 10 + where['R'][0] % 2")).json();
    assert_contains(&look_alike, json!({"found": true, "suspects": []}));
}

#[test]
#[ignore = "needs python3"]
fn a_recursive_search_with_a_visited_set_is_named_in_any_order_and_is_told_of_no_queue() {
    let recursive = |ways: &str, after_a_win: &str| {
        let head = "wins, seen = [], set()\ndef go(red, blue, count):\n    if count < 10:\n";
        let (start, end) =
            (CANDIES_PYTHON.find("def search").unwrap(), CANDIES_PYTHON.find("        for down").unwrap());
        [
            (&CANDIES_PYTHON[start..end], head),
            ("(0, 1), (1, 0), (0, -1), (-1, 0)", ways),
            ("return count + 1", &format!("wins.append(count + 1); {after_a_win}")),
            ("queue.append((new_red, new_blue, count + 1))", "go(new_red, new_blue, count + 1)"),
            ("print(search())", "go(where['R'], where['B'], 0)\nprint(min(wins, default=-1))"),
        ]
        .iter()
        .fold(CANDIES_PYTHON.to_owned(), |source, (from, to)| edited(&source, from, to))
    };
    is_named("candies", "a.py", &recursive("(-1, 0), (1, 0), (0, -1), (0, 1)", "return"), "depth-first");
    is_named("candies", "a.py", &recursive("(0, 1), (1, 0), (0, -1), (-1, 0)", "continue"), "depth-first");
    let topics = stress("candies", "a.py", recursive("(0, 1), (1, 0), (0, -1)", "return")).stdout;
    assert!(topics.contains("wrong_answer") && !topics.contains("recording"), "{topics}");
}

#[test]
#[ignore = "needs gcc, a JDK and node"]
fn a_mistake_is_named_in_each_language() {
    is_named("candies", "a.c", &edited(CANDIES_C, "next > 10", "next > 9"), "stops-at-nine");
    is_named("candies", "a.java", &edited(CANDIES_JAVA, "* way > 0", "* way < 0"), "wrong-candy-backs-off");
    is_named("block-move", "a.js", &edited(JAVASCRIPT, "[[0, 0, 0, 0]]", "[[0, 0, 0, 1]]"), "start-counted");
}

#[test]
#[ignore = "needs g++"]
#[cfg(not(windows))]
fn a_missing_return_is_placed_on_its_line() {
    let no_return = stress("candies", "a.cpp", edited(CANDIES_C, "return cell;", "")).json();
    observed(&no_return, "compiler_warning", "line 12 ");
    assert_eq!(no_return["suspects"], json!([]));
}

#[test]
#[ignore = "needs python3, a JDK and node"]
fn a_queue_is_recorded_in_each_language_with_no_change_to_the_file() {
    let by_queue_class = edited(PYTHON, "from collections import deque", "import queue as q")
        .replace(
            "queue, seen = deque([((0, 0), (0, 1), 0)]), set()",
            "queue, seen = q.Queue(), set(); queue.put(((0, 0), (0, 1), 0))",
        )
        .replace("popleft", "get")
        .replace("append", "put");
    let misses_walls = |source| edited(source, "[col] == 0", "[col] == 0 or row == col");
    for (puzzle, name, source, line) in [
        ("block-move", "a.py", misses_walls(PYTHON) + "solution([[0] * 6] * 6)", "queue.append"),
        ("block-move", "a.py", misses_walls(&by_queue_class), "queue.put((min"),
        ("candies", "a.java", edited(CANDIES_JAVA, "* way > 0", "* way < 0"), "if (seen.add"),
        ("candies", "a.js", edited(CANDIES_JAVASCRIPT, "toRed -= way", "toRed += 0"), "queue.push"),
        ("block-move", "a.js", edited(JAVASCRIPT, "upright, upright)) continue", "upright, upright));"), "upright ?"),
    ] {
        is_shown_its_step(puzzle, name, &source, line);
    }
}

#[test]
#[ignore = "needs python3, a JDK and node"]
fn a_list_a_look_at_the_head_and_a_queue_of_input_lines_are_recorded() {
    let python = edited(CANDIES_PYTHON, "* right > 0", "* right < 0");
    let in_a_list = edited(&python, r#"deque([(where["R"], where["B"], 0)])"#, r#"[(where["R"], where["B"], 0)]"#);
    let in_a_list = edited(&in_a_list, "popleft()", "pop(0)");
    let pops_its_input =
        edited(&in_a_list, "grid = [input()", "lines = [input() for _ in range(rows)]\ngrid = [lines.pop(0)");
    let looks_first = edited(
        &edited(&python, "queue.popleft()", "queue[0]"),
        "    return -1",
        "        queue.popleft()\n    return -1",
    );
    let java = edited(&edited(CANDIES_JAVA, "* way > 0", "* way < 0"), "queue.poll()", "queue.peek()");
    let java = edited(&java, "        }\n        finish(-1)", "queue.poll(); }\n        finish(-1)");
    let javascript = edited(&edited(CANDIES_JAVASCRIPT, "toRed -= way", "toRed += 0"), "[, ...lines]", "lines");
    let javascript = edited(&javascript, "const cells", "lines.shift();\nconst cells");
    for (name, source, line) in [
        ("a.py", pops_its_input, "queue.append"),
        ("a.py", looks_first, "queue.append"),
        ("a.java", java, "if (seen.add"),
        ("a.js", javascript, "queue.push"),
    ] {
        is_shown_its_step("candies", name, &source, line);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_queue_of_small_fields_is_recorded_and_so_is_a_queue_for_each_candy() {
    let source = |queues: &str, push: &str, pop: &str| {
        include_str!("../submissions/candies_never_backs_off.cpp")
            .replace("/* queues */", queues)
            .replace("/* push */", push)
            .replace("/* pop */", pop)
    };
    let whole = |field: &str| {
        let queue = format!("struct Item {{ {field} a, b, c, d; int count; }}; queue<Item> items;");
        let push = format!("items.push({{({field})a, ({field})b, ({field})c, ({field})d, count}});");
        source(&queue, &push, "if (items.empty()) break; auto [a, b, c, d, count] = items.front(); items.pop();")
    };
    let apart = source(
        "queue<pair<int, int>> reds, blues; queue<int> counts;",
        "blues.push({c, d}), reds.push({a, b}), counts.push(count);",
        "if (reds.empty()) break; auto [a, b] = reds.front(); auto [c, d] = blues.front(); int count = counts.front();\
         reds.pop(), blues.pop(), counts.pop();",
    );
    for source in [whole("char"), whole("short"), apart] {
        is_shown_its_step("candies", "a.cpp", &source, ".push(");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_queue_is_recorded() {
    let source = include_str!("../../../../benches/targets/programs/block-move.cpp");
    let source = edited(source, r#"getenv("MISTAKE")"#, r#""corner-not-checked""#);
    is_shown_its_step("block-move", "a.cpp", &source, "waiting.push_back(to)");
}

#[test]
#[ignore = "needs python3"]
#[cfg(unix)]
fn the_back_end_example_scores_a_program_however_much_it_prints() {
    let server = gridjudge_testing::process::Server::start(BINARY, &["--token", "t", "--deadline", "600"]);
    for (program, expected) in [
        (r#""$0" solve 15644"#, json!({"score": 100})),
        ("head -c 4096 /dev/zero", json!({"score": 0, "reason": "unreadable_output"})),
        ("head -c 500000 /dev/zero", json!({"score": 0, "reason": "output_limit_exceeded"})),
    ] {
        let mut example = Command::new("python3");
        example.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/backend.py")).env("GRIDJUDGE_TOKEN", "t");
        example.args([&format!("http://{}", server.address), "15644", "sh", "-c", program, BINARY]);
        assert_contains(&Exit::of(&mut example).json(), expected);
    }
}

#[test]
#[ignore = "needs python3"]
#[cfg(unix)]
fn the_stress_back_end_example_reports_on_a_program_however_much_it_prints() {
    let server = gridjudge_testing::process::Server::start(BINARY, &["--deadline", "600"]);
    for (program, expected) in [
        (
            r#"n=$("$0" solve 15653); [ "$n" -le 11 ] && echo "$n" || echo -1"#,
            json!({"suspects": [{"id": "accepts-eleven"}]}),
        ),
        (r#"head -c 50000 /dev/zero >&2; printf %50000s; "$0" solve 13460"#, json!({"found": false, "cases_run": 200})),
        (r#"yes debug | head -n 9000; "$0" solve 13460"#, json!({"observations": [{"code": "extra_output"}]})),
        ("head -c 5000000 /dev/zero", json!({"verdict": "output_limit_exceeded"})),
    ] {
        let mut example = Command::new("python3");
        example.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/stress_backend.py"));
        example.args([&format!("http://{}", server.address), "candies", "sh", "-c", program, BINARY]);
        assert_contains(&Exit::of(&mut example).json(), expected);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_file_that_builds_only_as_another_standard_is_told_so() {
    let older = format!(
        "#include <bits/stdc++.h>\nint visit[9];\nint f() {{\nusing namespace std; return visit[0]; }}\n{CANDIES_C}"
    );
    let report = stress("candies", "a.cpp", older).json();
    assert_contains(&report, json!({"verdict": null, "observations": [{"code": "other_standard"}]}));
    let message = report["observations"][0]["message"].as_str().unwrap();
    assert!(message.contains("line 4") && message.contains("as C++14"), "{message}");
}
