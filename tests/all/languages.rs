//! `gridjudge stress` on source files, and the Python example. These need more than Rust, so they run
//! only with `cargo test -- --ignored`.

use std::process::Command;

use serde_json::json;

use crate::client::{BINARY, Exit, Server, assert_contains};

const PYTHON: &str = include_str!("../submissions/block_move.py");
const CPP: &str = include_str!("../submissions/block_move.cpp");
const JAVA: &str = include_str!("../submissions/BlockMove.java");

fn stress_with(puzzle: &str, name: &str, source: impl AsRef<[u8]>, environment: &[(&str, &str)]) -> Exit {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), source).unwrap();
    let mut command = Command::new(BINARY);
    command.args(["stress", puzzle, name, "--json", "--cases", "2"]).current_dir(&folder).env("LC_ALL", "C");
    let exit = Exit::of(command.envs(environment.iter().copied()));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    exit
}

fn stress(puzzle: &str, name: &str, source: impl AsRef<[u8]>) -> Exit {
    stress_with(puzzle, name, source, &[])
}

#[track_caller]
fn passes(puzzle: &str, name: &str, source: impl AsRef<[u8]>) {
    assert_contains(&stress(puzzle, name, source).json(), json!({"found": false, "cases_run": 2}));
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
    passes(
        "candies",
        "a.py",
        "import sys\nif __name__ == '__main__':\n    sys.stdin.buffer.read()\n    print(1)\n    exit(0)",
    );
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
    passes(
        "candies",
        "a.cpp",
        "#include <cstdio>\nint main() { volatile char deep[50 << 20]; deep[0] = 1; printf(\"%d\", deep[0]); }",
    );
    crashes(
        "a.cpp",
        "#include <vector>\nint solution(std::vector<std::vector<int>> b) { return b.at(999)[0]; }",
        "out_of_range",
    );
    stress("block-move", "mine.cpp", "\nint solution(int x) { return y; }").fails(2, "mine.cpp:2:");
    stress("block-move", "a.cpp", "int main() {}").fails(2, "-- COMMAND");
    stress_with("candies", "a.cpp", "int main() {}", &[("PATH", "/nowhere")]).fails(2, "cannot run `g++`");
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
    passes(
        "candies",
        "a.java",
        "package boj; class A {} public class 구슬 { public static void main(String[] a) { System.out.println(1); } }",
    );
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
