//! `gridjudge grade` on a class as it is handed in: who gets a row, what it scores, and the feedback.

use std::fs;
use std::io::Write;

use gridjudge::{Candies, Stop};
use gridjudge_hunt::cases::suite;
use gridjudge_testing::assert_contains;
use gridjudge_testing::process::Exit;
use serde_json::{Value, json};

use crate::grading::{class, grade};
use crate::languages::{CANDIES_C, CANDIES_PYTHON, edited};

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    for &(name, content) in files {
        let path = rawzip::path::EntryPath::verbatim(name.as_bytes());
        let (mut entry, config) = zip.new_file(path).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(content).unwrap();
        let descriptor = writer.finish().unwrap().1;
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

pub fn grade_zip(zip: &[u8], flags: &[&str]) -> (Exit, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("export.zip"), zip).unwrap();
    (grade(folder.path(), &[&["candies", "export.zip", "--json", "--seed", "1"], flags].concat()), folder)
}

pub fn column(rows: &Value, name: &str) -> Vec<String> {
    rows.as_array().unwrap().iter().map(|row| row[name].as_str().unwrap_or("null").to_owned()).collect()
}

#[test]
fn each_systems_export_gives_each_student_one_row() {
    for (names, students) in [
        (
            &[
                "Kim Minsu_11_assignsubmission_file_/a.pdf",
                "Kim Minsu_11_assignsubmission_onlinetext_/onlinetext.html",
                "Kim Minsu_12_assignsubmission_file/a.pdf",
                "Lee_13_assignsubmission_file_a_b.txt",
                "__MACOSX/._a.py",
            ][..],
            &["Kim Minsu_11", "Kim Minsu_12", "Lee_13"][..],
        ),
        (&["Kim_11_assignsubmission_file_/a.pdf", "Kim_11_assignsubmission_file_/b.pdf"], &["Kim_11"]),
        (&["kim_LATE_21_901_a.pdf", "kim_LATE_21_902_b.kt", "lee_22_text.html"], &["kim_21", "lee_22"]),
        (
            &[
                "HW_1_k_1_attempt_2026-03-01-12-00-00.txt",
                "HW_1_k_1_attempt_2026-03-01-12-00-00_a.pdf",
                "HW_1_lee_attempt_2026-03-02-12-00-00.txt",
            ],
            &["k_1", "lee"],
        ),
        (
            &["export/submission_1/a.pdf", "export/submission_2/a.pdf", "export/submission_metadata.yml"],
            &["submission_1", "submission_2"],
        ),
        (
            &[
                "a_1_1_a.md",
                "a_1_2_b.md",
                "a_1_3_c.md",
                "a_1_4_d.md",
                "a_1_5_e.md",
                "a_1_6_f.md",
                "a_1_7_g.md",
                "a_1_8_h.md",
                "b_2_9_a.md",
            ],
            &["a_1", "b_2"],
        ),
        // Numbers in a group's name, and at the start of a file's.
        (
            &["team_1_101_551_a.pdf", "team_2_102_552_a.pdf", "lee_103_553_a.pdf", "oh_104_554_2024001_oh.pdf"],
            &["lee_103", "oh_104", "team_1_101", "team_2_102"],
        ),
        (&["team_1_101_551_a.pdf", "team_2_LATE_102_552_13460_a.pdf"], &["team_1_101", "team_2_102"]),
        (&["hw_1_2001_kim.pdf", "hw_1_2002_lee.pdf"], &["hw_1_2001_kim", "hw_1_2002_lee"]),
        (&["hw1-submissions/hw1-ann/README.md", "hw1-submissions/hw1-bo.b/a/b.md"], &["ann", "bo.b"]),
        (&["Drive/hw/a - Kim.pdf", "Drive/hw/main.txt", "Drive/hw/main(1).txt"], &["a - Kim", "main", "main(1)"]),
        // As macOS stores it, as Windows PowerShell does, and a name that leads out.
        (&["\u{1100}\u{1175}\u{11b7}/a.pdf", "김\\b.pdf", "../../lee/a.pdf"], &["lee", "김"]),
    ] {
        let files: Vec<_> = names.iter().map(|&name| (name, &b"x"[..])).collect();
        let (exit, _) = grade_zip(&zipped(&files), &["--by-student"]);
        assert_eq!(column(&exit.json(), "student"), students);
        assert_eq!(exit.code, 2);
        assert!(exit.json().as_array().unwrap().iter().all(|row| row["score"].is_null() && row["note"] != ""));
    }
}

#[test]
fn a_name_from_korean_windows_is_read_and_a_bad_zip_spoils_only_its_own_row() {
    let nested = (0..4).fold(b"x".to_vec(), |inner, _| zipped(&[("in.zip", &inner)]));
    let mut huge = zipped(&[("a.py", b"x")]);
    let central = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[central + 24..central + 28].copy_from_slice(&(2_u32 << 30).to_le_bytes());
    let mut zip = zipped(&[
        ("XX/a.pdf", b"x"),
        ("Ȳöȣ/a.pdf", b"x"),
        ("broken.zip", b"PK"),
        ("deep.zip", &nested),
        ("huge.zip", &huge),
    ]);
    while let Some(at) = zip.windows(4).position(|bytes| bytes == b"XX/a") {
        zip[at..at + 2].copy_from_slice(b"\xb1\xe8");
    }
    let rows = grade_zip(&zip, &["--by-student"]).0.json();
    assert_eq!(column(&rows, "student"), ["broken", "deep", "huge", "김", "황철호"]);
    for (note, words) in column(&rows, "note").iter().zip(["read as a zip", "too many other zips", "100 MiB", "a.pdf"])
    {
        assert!(note.contains(words), "{note}");
    }
    grade_zip(&huge, &["--by-student"]).0.fails(2, "and 1024 MiB once unpacked");
}

/// Sets one of the general purpose flags of the entry with this name.
fn flag(zip: &mut [u8], name: &str, bit: u16) {
    let header = zip.windows(name.len()).rposition(|bytes| bytes == name.as_bytes()).unwrap() - 46;
    let flags = u16::from_le_bytes([zip[header + 8], zip[header + 9]]) | 1 << bit;
    zip[header + 8..header + 10].copy_from_slice(&flags.to_le_bytes());
}

#[test]
fn names_in_two_encodings_stay_apart_and_a_password_is_named() {
    let mut zip =
        zipped(&["이지은/a.pdf", "이지우/a.pdf", "XX/a.pdf", "YY/a.pdf", "ZZ/a.pdf"].map(|name| (name, &b"x"[..])));
    flag(&mut zip, "이지은/a.pdf", 11);
    flag(&mut zip, "이지우/a.pdf", 11);
    // The last two are in neither encoding.
    for (stand_in, name) in [(b"XX/a", b"\xb1\xe8"), (b"YY/a", b"\xff\xfe"), (b"ZZ/a", b"\xff\xff")] {
        while let Some(at) = zip.windows(4).position(|bytes| bytes == stand_in) {
            zip[at..at + 2].copy_from_slice(name);
        }
    }
    let students = column(&grade_zip(&zip, &["--by-student"]).0.json(), "student");
    assert_eq!(students, ["%ff%fe", "%ff%ff", "김", "이지우", "이지은"]);
    flag(&mut zip, "이지은/a.pdf", 0);
    grade_zip(&zip, &["--by-student"]).0.fails(2, "protected by a password");
}

#[test]
fn the_commands_own_output_is_no_student_and_an_empty_folder_is_one() {
    let folder = class(&[("=kim/a.pdf", String::new())]);
    fs::create_dir(folder.path().join("lee")).unwrap();
    for _ in 0..2 {
        let exit = grade(folder.path(), &["candies", ".", "--by-student", "--out", "marks.csv", "--feedback", "notes"]);
        let sheet = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
        let lines: Vec<&str> = sheet.lines().collect();
        assert_eq!((exit.stdout.as_str(), lines.len()), ("", 3));
        assert_eq!(lines[0], "\u{feff}student,file,verdict,passed,total,slowest_ms,note,score,seed,version");
        assert!(
            lines[1].starts_with("'=kim,") && lines[2].starts_with("lee,,,0,100,,no file was handed in,,"),
            "{sheet}"
        );
    }
    assert!(fs::read_to_string(folder.path().join("notes/lee.txt")).unwrap().contains("no file was handed in"));
    grade(folder.path(), &["candies", ".", "--by-student", "--out", "absent/a.csv"]).fails(2, "cannot write");
    grade(folder.path(), &["candies", ".", "--out", "marks.xlsx"]).fails(2, "promises a format");
    grade(folder.path(), &["candies", ".", "--json", "--out", "marks.csv"]).fails(2, "promises a format");
}

#[test]
#[ignore = "needs python3 and gcc"]
fn feedback_explains_a_failure_and_tells_nothing_of_the_secret_suite() {
    let cases = suite::seeded::<Candies>(1, &Stop::default()).unwrap();
    let secret = gridjudge::Puzzle::text(&cases[99].board);
    let hoards = "import os, sys\nfile = os.open('hoard', os.O_RDWR | os.O_CREAT | os.O_APPEND)\n\
        os.write(file, sys.stdin.read().encode())\nos.lseek(file, 0, 0)\nos.write(2, os.read(file, 1 << 20))\nexit(1)";
    let knows_one = edited(
        CANDIES_PYTHON,
        "print(search())",
        &format!("print(search() + (grid == {:?}))", secret.lines().skip(1).collect::<Vec<_>>()),
    );
    let eleven = edited(CANDIES_C, "next > 10", "next > 11");
    let zip = zipped(&[
        ("eleven.c", eleven.as_bytes()),
        ("four.c", edited(CANDIES_C, "next > 10", "next > 10 || next == 4").as_bytes()),
        ("hoards.py", hoards.as_bytes()),
        ("right.c", CANDIES_C.as_bytes()),
        ("secret.py", knows_one.as_bytes()),
        ("typo.c", b"int main() { return }"),
    ]);
    let (exit, folder) = grade_zip(&zip, &["--by-student", "--feedback", "notes", "--lang", "ko"]);
    assert!(exit.json()[0]["note"].as_str().unwrap().ends_with("틀린 그룹: 10번 이상 기울이기"), "{exit:?}");
    let told =
        |student: &str| fs::read_to_string(folder.path().join(format!("notes/{student}.txt"))).unwrap_or_default();
    assert!(told("right").contains("100점 만점에 100점") && told("right").matches("25점 중 25점").count() == 4);
    assert!(!told("eleven").contains("10번 이상 기울이기: 25점 중 25점") && !told("eleven").contains("번째 보드"));
    for (student, words) in [
        ("eleven", "accepts-eleven"),
        ("four", "틀렸습니다"),
        ("hoards", "런타임 에러"),
        ("secret", "보여 줄 보드가 없습니다"),
        ("typo", "\ntypo.c:"),
    ] {
        let told = told(student);
        assert!(told.contains(words) && !told.contains("gridjudge-") && !told.contains("127.0.0.1"), "{told}");
        assert!(!told.contains("@push"), "{told}");
        let squeezed = told.replace(' ', "");
        assert!(
            cases[10..].iter().all(|case| !squeezed.contains(&gridjudge::Puzzle::text(&case.board).replace(' ', "")))
        );
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_row_whose_programs_disagree_or_were_not_all_tried_is_left_to_the_teacher() {
    let (right, wrong) = (CANDIES_C.as_bytes(), &b"int main() { puts(\"-1\"); }"[..]);
    let with_header = format!("#include \"board.h\"\n{}", edited(CANDIES_C, "next > 10", "next > MOST"));
    let nine: Vec<String> = (0..9).map(|nth| format!("nine/{nth}.c")).collect();
    let mut files = vec![
        ("agree/a.c", right),
        ("agree/a (1).c", right),
        ("broken/a.c", right),
        ("broken/b.zip", b"PK"),
        ("differ/lecture.c", right),
        ("differ/mine.c", wrong),
        ("resent/board-1.h", b"#define MOST 10"),
        ("resent/main-1.c", with_header.as_bytes()),
        ("twice/main.c", right),
        ("twice/main.c", wrong),
    ];
    files.extend(nine.iter().map(|name| (name.as_str(), &b"int main() {"[..])));
    let rows = grade_zip(&zipped(&files), &["--by-student"]).0.json();
    assert_eq!(column(&rows, "verdict"), ["accepted", "null", "null", "null", "accepted", "null"], "{rows}");
    assert_contains(
        &rows[2],
        json!({"note": "no one score can be given: lecture.c (score 100), mine.c (score 0)", "seed": 1}),
    );
    assert!(column(&rows, "note")[3].ends_with("and not 8.c"), "{rows}");
}

#[test]
fn all_of_a_students_zips_share_one_budget() {
    let mut large = zipped(&[("a.pdf", b"x")]);
    let central = large.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    large[central + 24..central + 28].copy_from_slice(&(60_u32 << 20).to_le_bytes());
    let rows =
        grade_zip(&zipped(&[("kim/a.zip", &large), ("lee/a.zip", &large), ("lee/b.zip", &large)]), &["--by-student"]);
    let notes = column(&rows.0.json(), "note");
    assert!(notes[0].ends_with("only a.pdf") && notes[1].contains("b.zip goes past the limit"), "{notes:?}");
}

#[test]
#[ignore = "needs python3 and gcc"]
fn a_program_that_is_right_but_for_a_local_file_other_text_or_its_exit_code_is_told_just_that() {
    let file = edited(CANDIES_C, "int rows, cols", "freopen(\"input.txt\", \"r\", stdin); int rows, cols");
    let and_wrong = edited(&file, "next > 10", "next > 11");
    let prompt = format!("print('Board:', end=' ')\n{CANDIES_PYTHON}");
    let exits = format!("{CANDIES_PYTHON}\nexit(1)");
    let debugs = edited(CANDIES_PYTHON, "print(search())", "len(grid) == 5 and print('here')\nprint(search())");
    let files = [("a.c", file), ("b.py", prompt), ("c.c", and_wrong), ("d.py", exits), ("e.py", debugs)];
    let zip = zipped(&files.each_ref().map(|(name, source)| (*name, source.as_bytes())));
    let (exit, folder) = grade_zip(&zip, &["--by-student", "--feedback", "notes"]);
    let notes = column(&exit.json(), "note");
    for (nth, student, words) in [
        (0, "a", "but it uses a local file"),
        (1, "b", "such as a prompt"),
        (3, "d", "right on every board, but it exited with code 1"),
        (4, "e", "other text"),
    ] {
        let told = fs::read_to_string(folder.path().join(format!("notes/{student}.txt"))).unwrap();
        assert!(notes[nth].contains(words) && told.contains(words) && !told.contains("line"), "{told}");
    }
    assert!(!notes[2].contains("right on every board"), "{notes:?}");
}
