//! `gridjudge grade` and `gridjudge package`.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use gridjudge::{Candies, Move, Puzzle, Stop};
use gridjudge_hunt::cases::suite;
use gridjudge_testing::assert_contains;
use gridjudge_testing::process::Exit;
use serde_json::{Value, json};

use crate::languages::{C, CANDIES_C, CANDIES_JAVA, CANDIES_JAVASCRIPT, CANDIES_PYTHON, CPP, JAVASCRIPT, edited};
use crate::{BINARY, gridjudge};

pub fn class(files: &[(&str, String)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
    }
    folder
}

/// Confined, as by default, on Linux with bubblewrap. The tests in `confinement` do not go without it.
pub fn grade(folder: &Path, args: &[&str]) -> Exit {
    static CAN_CONFINE: LazyLock<bool> =
        LazyLock::new(|| !gridjudge(&["grade", "candies", "absent.py"], "").stderr.contains("--no-sandbox"));
    let unconfined = (!*CAN_CONFINE).then_some("--no-sandbox");
    Exit::of(Command::new(BINARY).arg("grade").args(args).args(unconfined).current_dir(folder))
}

/// Each file is in a folder that is named after the verdict that it should get.
#[track_caller]
fn check_verdicts(marks: &Value, files: usize) {
    assert_eq!(marks.as_array().unwrap().len(), files);
    for mark in marks.as_array().unwrap() {
        let folder = Path::new(mark["file"].as_str().unwrap()).parent().unwrap().file_name().unwrap();
        assert_eq!(mark["verdict"], folder.to_str().unwrap(), "{mark}");
        assert_eq!(mark["verdict"] == "accepted", mark["passed"] == mark["total"], "{mark}");
    }
}

/// Right on the public suite, and on nothing else.
fn table_of_answers() -> String {
    let mut source = "#include <iostream>\n#include <string>\nint main() {\nstd::string all, row;\n".to_owned();
    source += "while (std::cin >> row) all += row;\n";
    for case in suite::cases::<Candies>() {
        let (key, answer) = (case.board.text().replace([' ', '\n'], ""), case.board.solve(Candies::CAP).answer());
        writeln!(source, "if (all == \"{key}\") return std::cout << {answer}, 0;").unwrap();
    }
    source + "std::cout << -1;\n}"
}

#[test]
#[ignore = "needs g++"]
fn only_the_right_programs_of_a_class_pass_whatever_the_seed() {
    let candies = [
        ("accepted/a.c", CANDIES_C.to_owned()),
        ("accepted/b.cpp", CANDIES_C.to_owned()),
        ("wrong_answer/table.cpp", table_of_answers()),
        ("wrong_answer/eleven.c", edited(CANDIES_C, "next > 10", "next > 11")),
        ("wrong_answer/nine.c", edited(CANDIES_C, "next > 10", "next > 9")),
        ("wrong_answer/both_fall.c", edited(CANDIES_C, "(to_blue == hole)", "(to_blue == hole && to_red != hole)")),
        ("wrong_answer/leader_backs_off.c", edited(CANDIES_C, "ways[way] > 0", "ways[way] < 0")),
    ];
    let block_move = [
        ("accepted/a.c", C.to_owned()),
        ("accepted/b.cpp", CPP.to_owned()),
        ("wrong_answer/corner.cpp", edited(CPP, "if (!clear(r + way * !v, c + way * v, v)) continue;", "")),
        ("wrong_answer/one_pivot.cpp", edited(CPP, "{0, 1})", "{0})")),
        ("wrong_answer/byte.cpp", edited(CPP, "return y1 - 1", "return (y1 - 1) % 256")),
    ];
    for (puzzle, files) in [("candies", &candies[..]), ("block-move", &block_move)] {
        let folder = class(files);
        for seed in ["1", "2"] {
            let exit = grade(folder.path(), &[puzzle, ".", "--json", "--seed", seed]);
            assert_eq!(exit.code, 0);
            check_verdicts(&exit.json(), files.len());
        }
    }
}

#[test]
#[ignore = "needs python3, g++, a JDK and node"]
fn each_language_is_run_as_its_judge_would_and_no_file_spoils_another() {
    let reads_a_file = "freopen(\"input.txt\", \"r\", stdin); int rows, cols";
    let files = [
        ("accepted/Main.java", CANDIES_JAVA.to_owned()),
        ("accepted/a.js", CANDIES_JAVASCRIPT.to_owned()),
        (
            "accepted/falls_back.py",
            format!("import sys\ntry: sys.stdin = open('in')\nexcept OSError: pass\n{CANDIES_PYTHON}"),
        ),
        ("compile_error/Main.java", "class Main {".to_owned()),
        ("compile_error/a.c", "int main() { return }".to_owned()),
        ("compile_error/borrows.c", "#include \"../accepted/right.h\"".to_owned()),
        ("output_limit_exceeded/a.c", "#include <stdio.h>\nint main() { for (;;) puts(\"flood\"); }".to_owned()),
        ("runtime_error/local_file.c", edited(CANDIES_C, "int rows, cols", reads_a_file)),
        ("runtime_error/local_file.js", CANDIES_JAVASCRIPT.replace("(0, ", "('input.txt', ")),
        ("runtime_error/local_file.py", "open('input.txt')".to_owned()),
        ("time_limit_exceeded/a.c", "int main() { for (;;); }".to_owned()),
    ];
    let folder =
        class(&[&files[..], &[("accepted/right.h", CANDIES_C.to_owned()), (".git/a.py", String::new())]].concat());
    let exit = grade(folder.path(), &["candies", ".", "--json"]);
    assert!(exit.code == 0 && exit.stderr.starts_with("seed "), "{exit:?}");
    let marks = exit.json();
    check_verdicts(&marks, files.len());
    let note = |nth: usize| marks[nth]["note"].as_str().unwrap();
    assert!(note(4).starts_with("a.c:1:") && note(9).contains("FileNotFoundError"), "{marks}");
    assert!(note(10).contains("did not run; failed groups: ") && marks[10]["slowest_ms"].as_u64() >= Some(2000));
}

#[test]
#[ignore = "needs node"]
fn names_and_notes_stay_text_and_a_missing_tool_is_no_verdict() {
    // As macOS stores it.
    let decomposed = "\u{1100}\u{1175}\u{11b7}, a.js";
    let files =
        [("=1+1.js", "const solution = @".to_owned()), (decomposed, "1".to_owned()), ("a.py", JAVASCRIPT.to_owned())];
    let folder = class(&files);
    let args = ["block-move", files[0].0, decomposed, "a.py", "absent.js", "--python", "./absent", "--seed", "1"];
    let csv = grade(folder.path(), &[&args[..], &["--csv"]].concat());
    let lines: Vec<&str> = csv.stdout.split("\r\n").collect();
    assert_eq!((csv.code, lines[0]), (2, "\u{feff}file,verdict,passed,total,slowest_ms,note,score,seed,version"));
    assert!(lines[1].starts_with("'=1+1.js,compile_error,0,100,,SyntaxError"), "{}", lines[1]);
    assert!(lines[2].starts_with("\"김, a.js\",compile_error,"), "{}", lines[2]);
    assert!(lines[3].starts_with("a.py,,0,100,,") && lines[3].contains("found no Python"), "{}", lines[3]);
    assert_contains(&grade(folder.path(), &[&args[..], &["--json"]].concat()).json()[3], json!({"verdict": null}));
    assert!(grade(folder.path(), &args).stdout.starts_with("file       verdict        passed"));
}

#[test]
fn a_system_that_cannot_confine_refuses_and_says_what_to_do() {
    let refusal = Exit::of(Command::new(BINARY).args(["grade", "candies", "a.py"]).env("PATH", ""));
    refusal.fails(2, "--no-sandbox");
    refusal.fails(2, if cfg!(target_os = "linux") { "apt install bubblewrap" } else { "only on Linux" });
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn a_signal_keeps_the_rows_that_are_finished_and_what_an_earlier_run_wrote() {
    use gridjudge_testing::process::{eventually, signal};

    let folder = class(&[("class/a.c", CANDIES_C.into()), ("class/c.c", CANDIES_C.into())]);
    let at = |name| folder.path().join(name);
    let waits = format!("int main() {{ creat(\"{}\", 0600); sleep(600); }}", at("started").display());
    fs::write(at("class/b.c"), waits).unwrap();
    let interrupted = || {
        let mut command = Command::new(BINARY);
        command.args(["grade", "candies", "class", "--no-sandbox", "--time-limit", "600"]);
        command.args(["--out", "marks.json", "--feedback", "notes"]).stderr(std::process::Stdio::piped());
        let child = command.current_dir(&folder).spawn().unwrap();
        eventually(|| fs::remove_file(at("started")).is_ok());
        signal(&child, rustix::process::Signal::INT);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        String::from_utf8(output.stderr).unwrap()
    };
    let check = |name| {
        let rows: Value = fs::read_to_string(at(name)).unwrap().parse().unwrap();
        assert!(rows[0]["score"] == 100 && rows[1]["verdict"].is_null() && rows[2]["score"].is_null(), "{rows}");
    };
    interrupted();
    check("marks.json");

    let earlier = [at("marks.json"), at("notes/class_c.c.txt")];
    for file in &earlier {
        fs::write(file, "finished").unwrap();
    }
    let said = interrupted();
    assert!(earlier.iter().all(|file| fs::read_to_string(file).unwrap() == "finished"));
    assert!(said.contains("marks.partial.json") && at("notes.partial/class_c.c.txt").exists(), "{said}");
    check("marks.partial.json");
}

fn package(problem: &str, out: &Path) -> Exit {
    gridjudge(&["package", problem, "--seed", "1", "--out", out.to_str().unwrap()], "")
}

#[test]
fn a_package_is_written_for_every_problem_and_never_over_other_files() {
    let folder = tempfile::tempdir().unwrap();
    for (problem, output) in [
        ("13460", "win in $10$ moves or fewer.\n"),
        ("13459", "and $0$ otherwise.\n"),
        ("15644", "Any shortest sequence is accepted.\n"),
        ("15653", "if you cannot win.\n"),
        ("60063", "can arrive.\n"),
    ] {
        let out = folder.path().join(problem);
        assert_eq!(package(problem, &out).stderr.lines().count(), 1);
        let statement = fs::read_to_string(out.join("problem_statement/problem.en.tex")).unwrap();
        assert!(statement.ends_with(output) && !statement.contains("% if"), "{statement}");
        assert_eq!(out.join("output_validators").exists(), problem == "15644");
        for sample in out.join("data/sample").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let is_input = sample.extension().unwrap() == "in";
            assert!(!is_input || gridjudge(&["solve", problem, sample.to_str().unwrap()], "").stderr.is_empty());
        }
        assert_eq!(out.join("data/secret").read_dir().unwrap().count(), 200);
    }
    let out = folder.path().join("13460");
    assert_eq!(package("13460", &out).code, 0);
    package("13459", &out).fails(2, "holds other files");
    fs::write(out.join("problem.yaml"), "edited").unwrap();
    package("13460", &out).fails(2, "holds other files: problem.yaml;");
    assert!(package("13460", &folder.path().join("Two-Candies")).stderr.contains("only a to z and digits"));
}

#[test]
fn a_package_for_domjudge_is_a_zip_with_a_time_limit_and_a_plain_statement() {
    let folder = tempfile::tempdir().unwrap();
    for (problem, seconds, words) in [("15644", 8, "(3 ≤ N, M ≤ 10)"), ("60063", 10, "블록 이동하기")] {
        let out = folder.path().join(format!("{problem}.zip"));
        assert_eq!(package(problem, &out).code, 0);
        let zip = rawzip::ZipArchive::from_slice(fs::read(&out).unwrap()).unwrap();
        let text = |name: &str| {
            let record = zip.entries().flatten().find(|record| record.file_path().as_bytes() == name.as_bytes());
            let data = zip.get_entry(record.unwrap().wayfinder()).unwrap().data();
            std::io::read_to_string(flate2::read::DeflateDecoder::new(data)).unwrap()
        };
        assert!(text("problem.yaml").starts_with("name: "));
        assert_eq!(text("domjudge-problem.ini"), format!("timelimit = {seconds}\n"));
        let statement = text("problem.txt");
        assert!(statement.contains(words) && !statement.contains(['\\', '{', '$']), "{statement}");
        package("13460", &out).fails(2, "cannot write");
    }
    package("13460", &folder.path().join("구슬 탈출.zip")).fails(2, "only English letters");
}

#[test]
#[ignore = "needs python3"]
#[cfg(unix)]
fn a_packages_python_solution_is_right_for_every_problem() {
    let folder = tempfile::tempdir().unwrap();
    for problem in ["13460", "13459", "15644", "15653", "60063"] {
        package(problem, &folder.path().join(problem));
        let file = folder.path().join(problem).join("submissions/accepted/search.py");
        // A block-move file would be taken for a function.
        let as_a_command = if problem == "60063" { &["--", "python3"][..] } else { &[] };
        let exit =
            gridjudge(&[&["stress", problem, "--cases", "100"], as_a_command, &[file.to_str().unwrap()]].concat(), "");
        assert_eq!(exit.code, 0, "{exit:?}");
    }
}

/// The output of a program that takes the last of the best moves each time.
fn another_way(board: &Candies) -> String {
    let mut played = Vec::new();
    while let Ok(Ok(hint)) =
        gridjudge_solver::judge::hint(board, &played, gridjudge_solver::Cap::Unlimited, &Stop::default())
        && let Some(left @ 1..) = hint.remaining
    {
        played.extend(hint.options.iter().rfind(|option| option.remaining == Some(left - 1)).map(|best| best.chosen));
    }
    format!("{}\n{}\n", played.len(), played.iter().map(|tilt| tilt.name()).collect::<String>())
}

#[test]
#[ignore = "needs g++"]
fn a_packages_programs_agree_with_the_checker() {
    // The usual one is under the user's name, which GCC on Windows may be unable to spell.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let run = |program: &str, args: &[&str], stdin: &str| {
        fs::write(folder.path().join("stdin"), stdin).unwrap();
        let stdin = fs::File::open(folder.path().join("stdin")).unwrap();
        Exit::of(Command::new(folder.path().join(program)).args(args).current_dir(&folder).stdin(stdin)).code
    };
    let compile = |source: &str, program: &str| {
        let mut compiler = Command::new("g++");
        compiler.args(["-std=c++11", "-Wall", "-Wextra", "-Werror", "-o", program, source]);
        compiler.current_dir(&folder).envs(["TMP", "TEMP"].map(|name| (name, ".")));
        assert_eq!(Exit::of(&mut compiler).stderr, "");
    };
    // On Windows a program reads CRLF as LF.
    let line_end = if cfg!(windows) { " \n" } else { "\r\n" };
    for (problem, good, bad) in [
        (
            "60063",
            "5\n0 0 0 0 0\n0 0 0 0 0\n1 1 1 0 0\n0 0 0 0 0\n0 0 0 0 0\n",
            [("1 0 0", "1 1 1"), ("5\n0", "5\n1"), ("1 1", "1 2")],
        ),
        ("15644", "4 5\n#####\n#R..#\n#B.O#\n#####\n", [("R.", "RR"), (".#\n", "..\n"), ("\n", line_end)]),
    ] {
        package(problem, &folder.path().join(problem));
        compile(&format!("{problem}/input_validators/validate.cpp"), "validate");
        assert_eq!(run("validate", &[], good), 42);
        assert_eq!(bad.map(|(from, to)| run("validate", &[], &good.replacen(from, to, 1))), [43; 3]);
    }

    compile("15644/output_validators/replay.cpp", "replay");
    let variant = <Candies as gridjudge_solver::judge::Problems>::PROBLEMS[2].1;
    let (input, answer) = (folder.path().join("in"), folder.path().join("ans"));
    let mut accepted = 0;
    for board in suite::cases::<Candies>().into_iter().map(|case| case.board) {
        let solution = board.solve(variant.cap);
        let right = variant.print(&solution);
        fs::write(&input, board.text()).and_then(|()| fs::write(&answer, &right)).unwrap();
        let swaps = [("U", "U"), ("U", "D"), ("LD", "DL"), ("RU", "UR"), ("DR", "RD"), ("\n", "\n1"), ("L", "l")];
        for output in swaps.map(|(from, to)| right.replacen(from, to, 1)).into_iter().chain([another_way(&board)]) {
            let is_right = variant.read(&output).is_ok_and(|claim| claim.judge(&board, &solution).is_ok());
            assert_eq!(run("replay", &["in", "ans", "."], &output), 43 - i32::from(is_right), "{output}");
            accepted += usize::from(is_right && output.to_uppercase() != right);
        }
    }
    assert!(accepted > 0, "no other shortest sequence was tried");
}
