//! What other systems, other tools and a busy machine do otherwise, shown here with stand-ins.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use gridjudge_testing::assert_contains;
use gridjudge_testing::process::Exit;
use serde_json::json;

use crate::BINARY;
use crate::languages::{CANDIES_C, CANDIES_JAVA, CANDIES_JAVASCRIPT, CANDIES_PYTHON, CPP, edited};

fn stress(setting: &str, stand_ins: &[(&str, &str)], args: &str, file: (&str, &[u8])) -> Exit {
    run(setting, stand_ins, &format!("stress --cases 30 {args}"), file)
}

fn grade(setting: &str, stand_ins: &[(&str, &str)], file: (&str, &[u8])) -> Exit {
    // The stand-ins need the shell's environment.
    run(setting, stand_ins, "grade candies --no-sandbox", file)
}

/// Runs the command on a file, in a shell that has run `setting` and has these scripts first on its PATH.
fn run(setting: &str, stand_ins: &[(&str, &str)], args: &str, (name, source): (&str, &[u8])) -> Exit {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    for (tool, script) in stand_ins {
        fs::write(folder.path().join(tool), format!("#!/bin/sh\nPATH=$REAL_PATH\n{script}\n")).unwrap();
        fs::set_permissions(folder.path().join(tool), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let script = format!(r#"export REAL_PATH="$PATH" PATH="$PWD:$PATH"; {setting}; "$0" {args} {name} --json"#);
    Exit::of(Command::new("sh").args(["-c", &script, BINARY]).current_dir(&folder))
}

#[track_caller]
fn passes(exit: &Exit) {
    assert_contains(&exit.json(), json!({"found": false, "cases_run": 30}));
}

const STORE_STUB: &str =
    "echo 'Python was not found; run without arguments to install from the Microsoft Store' >&2; exit 49";

#[test]
#[ignore = "needs python3"]
fn python_is_found_under_any_name_and_a_stub_is_not_blamed_on_the_file() {
    let (file, real) = (("a.py", CANDIES_PYTHON.as_bytes()), r#"exec python3 "$@""#);
    let stubs = [("python3", STORE_STUB), ("python", STORE_STUB)];
    passes(&stress(":", &[stubs[0], stubs[1], ("py", real)], "candies", file));
    let all_stubs = [stubs[0], stubs[1], ("py", STORE_STUB), ("mine", real)];
    stress(":", &all_stubs, "candies", file)
        .fails(2, "found no Python 3.7 or later under the names python3, python, py");
    passes(&stress(":", &all_stubs, "candies --python mine", file));
    passes(&stress("export GRIDJUDGE_PYTHON=mine PYTHONSAFEPATH=1", &all_stubs, "candies", file));
}

#[test]
#[ignore = "needs pypy3"]
fn pypy_runs_and_is_recorded() {
    let wrong = include_str!("../../../../examples/wrong_solution.py");
    let report = stress(":", &[], "block-move --python pypy3 --seed 1", ("a.py", wrong.as_bytes())).json();
    assert_contains(&report, json!({"departure": {"line": 27}, "suspects": [{"id": "corner-not-checked"}]}));
    let source = format!("import __pypy__\n{CANDIES_PYTHON}");
    passes(&stress(":", &[], "candies --python pypy3", ("a.py", source.as_bytes())));
}

#[test]
#[ignore = "needs python3"]
fn a_python_file_is_read_in_the_encoding_that_it_names() {
    // `답 = 1` and a check of that letter, in CP949.
    let korean = b"\xb4\xe4 = 1\nassert '\xb4\xe4' == chr(0xB2F5)\n";
    let source = [b"# coding: cp949\n", &korean[..], CANDIES_PYTHON.as_bytes()].concat();
    passes(&stress(":", &[], "candies", ("a.py", &source)));
    let source = [b"# coding test\nword = '\xb4\xe4'\n", CANDIES_PYTHON.as_bytes()].concat();
    passes(&stress(":", &[], "candies", ("a.py", &source)));
}

#[test]
#[ignore = "needs clang and libc++"]
fn the_usual_header_is_supplied_where_the_compiler_is_clang_with_libcxx() {
    let as_on_macos = ("g++", r#"exec clang++ -stdlib=libc++ "$@""#);
    let only_libcxx = "#include <bits/stdc++.h>\n#ifndef _LIBCPP_VERSION\n#error\n#endif\n";
    let lenient = "int narrowed(double real) { return std::array<int, 1>{real}[0] + std::__gcd(4, 6); }\n";
    let source = format!("{only_libcxx}{lenient}{CANDIES_C}");
    passes(&stress(":", &[as_on_macos], "candies", ("a.cpp", source.as_bytes())));
    let source = edited(CPP, "#include <vector>", only_libcxx);
    passes(&stress("export CXX='clang++ -stdlib=libc++'", &[], "block-move", ("a.cpp", source.as_bytes())));
    let older = format!(
        "{only_libcxx}int visit[9], size, data;\nint f() {{ using namespace std; return visit[size + data]; }}\n{CANDIES_C}"
    );
    passes(&stress(":", &[as_on_macos], "candies", ("a.cpp", older.as_bytes())));
    let source = format!("#ifndef __clang__\n#error\n#endif\n{CANDIES_C}");
    passes(&stress("export CC=clang", &[], "candies", ("a.c", source.as_bytes())));
}

#[test]
#[ignore = "needs gcc"]
fn a_linker_for_macos_or_windows_is_asked_for_a_large_stack_and_a_stub_is_not_blamed_on_the_file() {
    let file = ("a.c", CANDIES_C.as_bytes());
    for (system, flag) in
        [("__APPLE__", "-Wl,-stack_size,"), ("__MINGW32__", "-Wl,--stack,"), ("_MSC_VER", "-Wl,/stack:")]
    {
        // None of these is given `-pthread` or `-lm`, which some lack.
        let script = format!(
            r#"case "$*" in *-dM*) printf '#define %s 1\n' __STDC_HOSTED__ {system};; *"-c "*) exec gcc "$@";;
               *-pthread*|*-lm*) exit 1;; *{flag}*) exec gcc $(echo "$@" | sed 's|{flag}0x20000000||');; *) exit 1;; esac"#
        );
        passes(&stress(":", &[("gcc", &script)], "candies", file));
    }
    let stub = ("gcc", "echo 'xcode-select: note: No developer tools were found' >&2; exit 1");
    stress(":", &[stub], "candies", file).fails(2, "`gcc` does not work, whatever the file");
}

#[test]
#[ignore = "needs python3 and node"]
fn deep_recursion_works_where_the_first_threads_stack_cannot_grow() {
    // Each level passes through C, and so takes the real stack in any version of Python.
    let python = "import sys\nsys.setrecursionlimit(10**6)\ndeep = lambda n: n and sum(map(deep, [n - 1]))\ndeep(400)\n\
                  import json\nif sys.version_info < (3, 12): json.loads('[' * 50000 + ']' * 50000)\n";
    let javascript = "const deep = (n) => n && 1 + deep(n - 1);\ndeep(100000);\n";
    let reads_lines = "require('readline').createInterface({ input: process.stdin }).once('line', (first) => {\n\
                       deep(100000); throw new Error(first); });";
    let small_stack = "ulimit -s 1024";
    for (name, deep, right) in [("a.py", python, CANDIES_PYTHON), ("a.js", javascript, CANDIES_JAVASCRIPT)] {
        passes(&stress(small_stack, &[], "candies", (name, format!("{deep}{right}").as_bytes())));
        assert_eq!(grade(small_stack, &[], (name, right.as_bytes())).json()[0]["verdict"], "accepted");
    }
    let report = stress(small_stack, &[], "candies", ("a.js", format!("{javascript}{reads_lines}").as_bytes())).json();
    assert!(
        report["verdict"] == "runtime_error" && report["stderr"].as_str().unwrap().contains("Error: 3 5"),
        "{report}"
    );
    let wrong = edited(CANDIES_JAVASCRIPT, "way > 0", "way < 0");
    assert!(stress(small_stack, &[], "candies", ("a.js", wrong.as_bytes())).json()["departure"].is_object());
    assert_eq!(stress(small_stack, &[], "candies", ("a.py", b"exit(3)")).json()["verdict"], "runtime_error");
}

#[test]
#[ignore = "needs a JDK"]
fn an_older_java_ahead_of_javac_is_passed_over() {
    let older = ("java", "echo java.lang.UnsupportedClassVersionError >&2; exit 1");
    passes(&stress(":", &[older], "candies", ("a.java", CANDIES_JAVA.as_bytes())));
}

#[test]
#[ignore = "needs g++, a JDK and node"]
fn tools_that_fail_on_a_right_program_give_no_verdict() {
    let no_linker =
        ("g++", r#"case "$*" in *-dM*|*"-c "*) exec g++ "$@";; *) echo 'cannot find -lstdc++' >&2; exit 1;; esac"#);
    let no_run = ("node", r#"case "$*" in *" check "*) exec node "$@";; *) echo 'out of order' >&2; exit 1;; esac"#);
    let no_heap = "export _JAVA_OPTIONS=-XX:CompressedClassSpaceSize=1";
    for (setting, tool, name, source, words) in [
        (":", Some(no_linker), "a.cpp", CANDIES_C, "MinGW-w64 from MSYS2"),
        (":", Some(no_run), "a.js", CANDIES_JAVASCRIPT, "out of order"),
        (":", Some(("node", "exit 9")), "a.js", CANDIES_JAVASCRIPT, "Install Node.js"),
        (no_heap, None, "a.java", CANDIES_JAVA, "whatever the file"),
    ] {
        let file = (name, source.as_bytes());
        stress(setting, tool.as_slice(), "candies", file).fails(2, words);
        let graded = grade(setting, tool.as_slice(), file);
        assert!(
            graded.code == 2 && graded.json()[0]["verdict"].is_null() && graded.stdout.contains(words),
            "{graded:?}"
        );
    }
}
