//! `gridjudge stress` on source files, and the Python example. These need more than Rust, so they run
//! only with `cargo test -- --ignored`.

use std::process::Command;

use serde_json::{Value, json};

use crate::client::{BINARY, Exit, Server, assert_contains};

const PYTHON: &str = include_str!("../submissions/block_move.py");
pub const CPP: &str = include_str!("../submissions/block_move.cpp");
pub const C: &str = include_str!("../submissions/block_move.c");
const JAVA: &str = include_str!("../submissions/BlockMove.java");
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
fn passes(puzzle: &str, name: &str, source: impl AsRef<[u8]>) {
    let report = stress(puzzle, name, source).json();
    assert_contains(&report, json!({"found": false, "cases_run": CASES, "observations": []}));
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

#[track_caller]
fn observed(report: &Value, code: &str, words: &str) {
    let mut facts = report["observations"].as_array().unwrap().iter();
    assert!(facts.any(|fact| fact["code"] == code && fact["message"].as_str().unwrap().contains(words)), "{report}");
}

/// The file opens `input.txt` and `output.txt` on these lines, and is right but for that.
#[track_caller]
fn passes_with_local_files(name: &str, source: &str, (reads, writes): (usize, usize)) {
    let files = [(name, source.as_bytes()), ("input.txt", b"stale"), ("output.txt", b"precious")];
    let report = stress_with("13460", &files, &[]).json();
    assert_contains(&report, json!({"found": false, "cases_run": CASES}));
    observed(&report, "reads_file", &format!("Line {reads} "));
    observed(&report, "writes_file", &format!("Line {writes} "));
}

#[track_caller]
fn crashes(name: &str, source: &str, words: &str) {
    let report = stress("block-move", name, source).json();
    assert!(report["verdict"] == "runtime_error" && report["stderr"].as_str().unwrap().contains(words), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn python_files_run_as_submitted() {
    passes("block-move", "collections.py", PYTHON);
    passes(
        "block-move",
        "블록 이동.py",
        format!("\u{feff}{PYTHON}\nprint('답', solution([[0] * 5] * 5))\nexit()").replace('\n', "\r\n"),
    );
    passes("block-move", "a.py", [b"# -*- coding: cp949 -*-\n# \xb4\xe4\n", PYTHON.as_bytes()].concat());
    passes("block-move", "a.py", format!("{PYTHON}\nif __name__ == '__main__':\n    raise ValueError"));
    crashes("a.py", "def solution(board):\n    return board[999]", "return board[999]");
    stress("block-move", "a.py", "def solution(board)\n").fails(2, "SyntaxError");
    stress("block-move", "a.py", "print(7)").fails(2, "-- COMMAND");
}

#[test]
#[ignore = "needs g++"]
fn cpp_files_run_as_submitted() {
    passes("block-move", "풀이 \"1\".cpp", format!("\u{feff}{CPP}// no last line end"));
    passes("block-move", "a.cpp", format!("{CPP}\nint main() {{ return solution({{{{0, 0}}}}) + 1; }}"));
    let wide = CPP.replace("using namespace std;", "using namespace std;\n#define int long long");
    passes("block-move", "a.cpp", wide.replace("vector<vector<int>> board", "const vector<vector<int>> &board"));
    let deep = "volatile char deep[50 << 20]; deep[0] = 0; int rows, cols, hole = deep[0];";
    passes("candies", "a.cc", edited(CANDIES_C, "int rows, cols, hole = 0;", deep));
    let guarded = "#if !defined(ONLINE_JUDGE) || !defined(BOJ)\n#error not the judge\n#endif\n#include \"mine.h\"";
    let files = [("a.cxx", guarded.as_bytes()), ("mine.h", CANDIES_C.as_bytes())];
    assert_eq!(stress_with("candies", &files, &[]).code, 0);
    crashes(
        "a.cpp",
        "#include <vector>\nint solution(std::vector<std::vector<int>> b) { return b.at(999)[0]; }",
        "out_of_range",
    );
    stress("block-move", "mine.cpp", "\nint solution(int x) { return y; }").fails(2, "mine.cpp:2:");
    stress("block-move", "a.cpp", "int main() {}").fails(2, "-- COMMAND");
    stress_with("candies", &[("a.cpp", b"int main() {}")], &[("PATH", "/nowhere")]).fails(2, "cannot run `g++`");
}

#[test]
#[ignore = "needs a JDK"]
fn java_files_run_as_submitted() {
    passes("block-move", "answer 2.java", JAVA);
    let korean = JAVA
        .replace("class BlockMove", "public class 블록이동하기")
        .replace("public int solution", "static int solution");
    passes(
        "block-move",
        "블록.java",
        format!("\u{feff}package 프로그래머스.level3;\n{korean}\nclass Driver {{}} class Scanner {{}}"),
    );
    passes("candies", "a.java", format!("package boj; {}", edited(CANDIES_JAVA, "class Candies", "class 구슬")));
    crashes(
        "a.java",
        "class Solution { int solution(int[][] b) { return b[999][0]; } }",
        "Solution.solution(a.java:1)",
    );
    stress("block-move", "mine.java", "\nclass Solution { int x = y; }").fails(2, "mine.java:2:");
    stress("block-move", "a.java", "class Solution {}").fails(2, "-- COMMAND");
}

#[test]
#[ignore = "needs python3"]
fn python_programs_with_odd_habits_are_not_accused() {
    let ending = |ending: &str| edited(CANDIES_PYTHON, "print(search())", ending);
    let threads = "import threading as t\nb = t.Barrier(12)\n\
                   for _ in range(11): t.Thread(target=b.wait).start()\n\
                   t.Thread(target=lambda: (b.wait(), print(search()))).start()";
    for source in [
        ending("if __name__ == '__main__':\n    print(search())\n    exit(0)"),
        ending("import os, sys\nsys.stdin.close()\nprint(search(), flush=True)\nos._exit(0)"),
        // State that outlives a namespace, which only a fresh process or a fork forgets.
        ending("import math\nmath.runs = getattr(math, 'runs', -1) + 1\nprint(search() + math.runs)"),
        ending(threads),
        format!("input = iter(open(0).read().splitlines()).__next__\n{CANDIES_PYTHON}"),
    ] {
        passes("candies", "a.py", source);
    }
    let files = [("a.py", &b"import mine"[..]), ("mine.py", CANDIES_PYTHON.as_bytes())];
    assert_eq!(stress_with("candies", &files, &[]).code, 0);
    let local = "import sys\nsys.stdin = open('input.txt')\nsys.stdout = open('output.txt', 'w')\n";
    passes_with_local_files("a.py", &format!("{local}{CANDIES_PYTHON}"), (2, 3));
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
        (candies("print(search())", "print(grid)\nprint(search())"), "extra_output", "Print nothing else"),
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
#[ignore = "needs gcc and g++"]
fn c_files_run_and_their_faults_are_placed_on_a_line() {
    passes("60063", "a.c", C);
    let local = r#"freopen("input.txt", "r", stdin);
        freopen("output.txt", "w", stdout); int rows,"#;
    passes_with_local_files("a.c", &edited(CANDIES_C, "int rows,", local), (20, 21));
    is_named("candies", "a.c", &edited(CANDIES_C, "next > 10", "next > 9"), "stops-at-nine");

    let overflowing = edited(CANDIES_C, "finish(next);", "finish(ways[next + 3]);");
    observed(&stress("candies", "a.c", overflowing).json(), "memory_error", "line 34 ");
    let no_return = stress("candies", "a.cpp", edited(CANDIES_C, "return cell;", "")).json();
    observed(&no_return, "compiler_warning", "line 12 ");
    assert_eq!(no_return["suspects"], json!([]));
}

#[test]
#[ignore = "needs a JDK"]
fn java_programs_with_local_files_are_tested_and_their_mistakes_named() {
    let local = r#"throws Exception {
        System.setIn(new java.io.FileInputStream("input.txt"));
        System.setOut(new java.io.PrintStream("output.txt"));"#;
    passes_with_local_files("a.java", &edited(CANDIES_JAVA, "args) {", &format!("args) {local}")), (23, 24));
    is_named("candies", "a.java", &edited(CANDIES_JAVA, "* way > 0", "* way < 0"), "wrong-candy-backs-off");
}

#[test]
#[ignore = "needs node"]
fn javascript_files_run_as_submitted() {
    passes("block-move", "a.js", JAVASCRIPT);
    passes("candies", "a.js", CANDIES_JAVASCRIPT);
    let reading = r#"require("fs").readFileSync(0, "utf8").trim().split("\n");"#;
    let by_line = format!(
        "const all = []; require('readline').createInterface({{ input: process.stdin }})\n\
         .on('line', (line) => all.push(line)).on('close', () => {{\n{}}});",
        edited(CANDIES_JAVASCRIPT, reading, "all;")
    );
    passes("candies", "a.js", by_line);
    let local = edited(CANDIES_JAVASCRIPT, "readFileSync(0", r#"readFileSync("input.txt""#);
    passes_with_local_files("a.js", &format!("require('fs').writeFileSync('output.txt', '');\n{local}"), (3, 1));
    is_named("block-move", "a.js", &edited(JAVASCRIPT, "[[0, 0, 0, 0]]", "[[0, 0, 0, 1]]"), "start-counted");
    crashes("a.js", "function solution(board) {\n  return board[999][0];\n}", "a.js:2");
    stress("block-move", "a.js", "function solution( {").fails(2, "SyntaxError");
}

#[test]
#[ignore = "needs python3, g++, a JDK and node"]
fn a_queue_is_recorded_in_each_language_with_no_change_to_the_file() {
    let by_queue_class = edited(PYTHON, "from collections import deque", "import queue as q")
        .replace(
            "queue, seen = deque([((0, 0), (0, 1), 0)]), set()",
            "queue, seen = q.Queue(), set(); queue.put(((0, 0), (0, 1), 0))",
        )
        .replace("popleft", "get")
        .replace("append", "put");
    let misses_walls = |source| edited(source, "[col] == 0", "[col] == 0 or row == col");
    let cpp = include_str!("../../benches/targets/programs/block-move.cpp");
    for (puzzle, name, source, line) in [
        ("block-move", "a.py", misses_walls(PYTHON) + "solution([[0] * 6] * 6)", "queue.append"),
        ("block-move", "a.py", misses_walls(&by_queue_class), "queue.put((min"),
        (
            "block-move",
            "a.cpp",
            edited(cpp, r#"getenv("MISTAKE")"#, r#""corner-not-checked""#),
            "waiting.push_back(to)",
        ),
        ("candies", "a.java", edited(CANDIES_JAVA, "* way > 0", "* way < 0"), "if (seen.add"),
        ("candies", "a.js", edited(CANDIES_JAVASCRIPT, "toRed -= way", "toRed += 0"), "queue.push"),
        ("block-move", "a.js", edited(JAVASCRIPT, "upright, upright)) continue", "upright, upright));"), "upright ?"),
    ] {
        let line = source.lines().position(|code| code.contains(line)).unwrap() + 1;
        let report = stress(puzzle, name, &source).json();
        assert_contains(&report, json!({"departure": {"kind": "illegal_step", "line": line}}));
    }
}

#[test]
#[ignore = "needs python3"]
fn the_back_end_example_grades_through_the_service() {
    let server = Server::start(&["--token", "t"]);
    let mut command = Command::new("python3");
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/backend.py")).arg(format!("http://{}", server.address));
    let printed = Exit::of(command.env("GRIDJUDGE_TOKEN", "t")).stdout;
    let lines: Vec<&str> = printed.lines().collect();
    assert!(
        lines[0] == "LDRDL: accepted" && lines[1].contains("can be done in 5") && lines[2].contains("unknown move"),
        "{printed}"
    );
}

#[test]
#[ignore = "needs python3"]
#[cfg(unix)]
fn the_stress_back_end_example_reports_on_a_program_however_much_it_prints() {
    let server = Server::start(&["--deadline", "600"]);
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
