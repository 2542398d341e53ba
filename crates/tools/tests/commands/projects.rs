//! Which of a student's files `gridjudge grade` takes for the program, and when it leaves that to the teacher.

use gridjudge_testing::assert_contains;
use serde_json::{Value, json};

use crate::classes::{column, grade_zip, zipped};
use crate::grading::{class, grade};
use crate::languages::{CANDIES_C, CANDIES_JAVA, CANDIES_JAVASCRIPT, CANDIES_PYTHON, edited};

fn rows_of(files: &[(&str, String)]) -> Value {
    grade(class(files).path(), &["candies", ".", "--by-student", "--json", "--seed", "1"]).json()
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn projects_notebooks_and_second_attempts_are_graded_as_their_owners_meant() {
    let roll = "static int roll(int cell, int way) {";
    let java = edited(CANDIES_JAVA, roll, &format!("{roll} Helper.nothing();"));
    let java = edited(&java, "import java.util.ArrayDeque;", "package app; import java.util.ArrayDeque;");
    let cpp = format!("#include \"one.h\"\n{}", edited(CANDIES_C, "next > 10", "next > 10 * one()"));
    let cells = json!([{"cell_type": "markdown", "source": "A B"}, {"cell_type": "code", "source": ["%%time\n", CANDIES_PYTHON]}]);
    let notebook = json!({"cells": cells}).to_string();
    let python = format!("from tools.most import TILTS\n{}", edited(CANDIES_PYTHON, ">= 10", ">= TILTS"));
    let inner = zipped(&[("project/main.py", python.as_bytes()), ("project/tools/most.py", b"TILTS = 10")]);
    let zip = zipped(&[
        ("a/Main.java", java.as_bytes()),
        ("a/Helper-1.java", "\u{feff}package app; public class Helper { static void nothing() {} }".as_bytes()),
        ("b/main.cpp", cpp.as_bytes()),
        ("b/one.h", b"int one();"),
        ("b/one.cpp", b"#include \"one.h\"\nint one() { return 1; }"),
        ("c/main.c", CANDIES_C.as_bytes()),
        ("c/stray.c", b"does not compile"),
        ("d.ipynb", notebook.as_bytes()),
        ("e.zip", &inner),
        ("f/main.py", b"print(1)"),
        ("f/main (1).py", CANDIES_PYTHON.as_bytes()),
        ("g/Main.java", b"class Main { public static void main(String[] a) { missing(); } }"),
        ("h/a.pdf", b""),
    ]);
    let rows = grade_zip(&zip, &["--by-student", "--best"]).0.json();
    assert_eq!(column(&rows, "verdict"), [&["accepted"; 6][..], &["compile_error", "null"]].concat(), "{rows}");
    assert_contains(&rows[5], json!({"score": 100, "note": "also handed in: main.py (score 0)"}));
    assert!(rows[6]["note"].as_str().unwrap().ends_with("cannot find symbol: method missing()"), "{rows}");

    let (by_file, _) = grade_zip(&zipped(&[("a/a.py", b"print(1)"), ("b/a.pdf", b""), ("c.zip", &inner)]), &[]);
    assert_eq!((by_file.code, column(&by_file.json(), "verdict")), (0, vec!["wrong_answer".to_owned()]));
    assert!(by_file.stderr.contains("b gave no row") && by_file.stderr.contains("c.zip gave no row"), "{by_file:?}");
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn the_tools_decide_which_file_is_the_program() {
    let using = |start: &str| format!("{start}\n{}", edited(CANDIES_C, "next > 10", "next > most()"));
    let roll = "static int roll(int cell, int way) {";
    let rows = rows_of(&[
        ("a/main.cpp", using("int most();")),
        ("a/a.cpp", "// called from main()\nint most() { return 10; }".into()),
        ("b/src/main.cpp", using("#include <most.h>")),
        ("b/include/most.h", "extern \"C\" int most();".into()),
        ("b/src/most.c", "int most(void) { int *class = 0; return 10 + !!class; }".into()),
        ("c/Main.java", edited(CANDIES_JAVA, roll, &format!("{roll} Aid.nothing();"))),
        ("c/Aid.java", "/** For main. */ class Aid { static void nothing() {} }".into()),
        ("d/main.py", format!("import aid\n{CANDIES_PYTHON}")),
        ("d/aid.py", "import sys\nif __name__ == '__main__': print('a test of my own')".into()),
        ("d2/aid.py", "MOST = 10".into()),
        ("d2/main.py", "import aid\nprint(aid.LEAST)".into()),
        ("e/main.py", CANDIES_PYTHON.into()),
        ("e/test.py", "import main\nprint('all 3 tests pass')".into()),
        ("f/lecture.py", CANDIES_PYTHON.into()),
        ("f/mine.py", "# import lecture\npass".into()),
    ]);
    assert_eq!(column(&rows, "verdict"), [&["accepted"; 4][..], &["runtime_error", "null", "null"]].concat(), "{rows}");
    // On Windows the C++ helper builds too, into the same program, so its row may bear either name.
    let first = usize::from(cfg!(windows));
    assert!(column(&rows, "file")[first..5].iter().all(|file| file.to_lowercase().contains("main.")), "{rows}");
}

#[test]
#[ignore = "needs python3 and node"]
fn a_module_that_is_not_installed_or_a_magic_that_matters_gives_no_verdict() {
    let notebook = |first: &str, second: &str| {
        json!({"cells": [{"cell_type": "code", "source": first}, {"cell_type": "code", "source": second}]}).to_string()
    };
    let limited = edited(CANDIES_PYTHON, ">= 10", ">= most");
    let rows = rows_of(&[
        ("a.ipynb", notebook("%matplotlib inline\nmost = (21\n% 11\n)", &limited)),
        ("b.ipynb", notebook("%time most = 10", &limited)),
        ("c.ipynb", notebook("%run most.py", &limited)),
        ("d.ipynb", notebook("%%bash\nls", CANDIES_PYTHON)),
        ("e.py", format!("import not_installed\n{CANDIES_PYTHON}")),
        ("f.js", format!("require('not-installed');\n{CANDIES_JAVASCRIPT}")),
    ]);
    assert_eq!(column(&rows, "verdict"), [&["accepted"; 2][..], &["null"; 4]].concat(), "{rows}");
    for (note, words) in column(&rows, "note")[2..].iter().zip(["magic", "magic", "not_installed", "not-installed"]) {
        assert!(note.contains(words), "{note}");
    }
}
