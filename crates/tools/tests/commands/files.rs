//! The commands other than `serve` and `stress`.

use std::fs;

use gridjudge_solver::Candies;
use gridjudge_solver::registry::read_each;
use gridjudge_testing::assert_contains;
use gridjudge_testing::boards::{ELEVEN_TILTS, FIVE_TILTS, SEVEN_MOVES};
use serde_json::json;

use crate::gridjudge;

#[test]
fn solve_prints_what_each_variant_accepts() {
    for (variant, five, eleven) in
        [("13460", "5\n", "-1\n"), ("13459", "1\n", "0\n"), ("15644", "5\nLDRDL\n", "-1\n"), ("15653", "5\n", "11\n")]
    {
        let printed = [FIVE_TILTS, ELEVEN_TILTS]
            .map(|board| gridjudge(&["solve", "candies", "--variant", variant], board).stdout);
        assert_eq!(printed, [five, eleven]);
    }
    assert_contains(
        &gridjudge(&["solve", "block-move", "--json"], SEVEN_MOVES).json(),
        json!({"answer": 7, "outcome": "solved"}),
    );
}

#[test]
fn errors_go_to_stderr_with_exit_2() {
    gridjudge(&["solve", "candies"], "RBO\n.0.").fails(2, "stdin: line 2, row 1, col 1: unknown cell '0'");
    gridjudge(&["solve", "candies", "absent.txt"], "").fails(2, "cannot read absent.txt");
    gridjudge(&["solve", "candies"], vec![b'#'; 5 << 20]).fails(2, "over 4 MiB");
    gridjudge(&["solve", "block-move", "--variant", "13459"], "").fails(2, "candies only");
    gridjudge(&["generate", "candies", "--rows", "33"], "").fails(2, "--rows must be from 3 to 32");
    gridjudge(&["--cors-origin", "example.com"], "").fails(2, "scheme");
}

fn check(variant: &str, files: &[&[u8]]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = |index: usize| folder.path().join(index.to_string()).to_str().unwrap().to_owned();
    let mut args = ["check", "candies", "--variant", variant].map(String::from).to_vec();
    for (index, bytes) in files.iter().enumerate() {
        fs::write(path(index), bytes).unwrap();
        args.push(path(index));
    }
    let exit = gridjudge(&args.iter().map(String::as_str).collect::<Vec<_>>(), "");
    (exit.code, fs::read_to_string(path(3)).unwrap_or(exit.stderr))
}

#[test]
fn check_has_testlibs_exit_codes() {
    let board = FIVE_TILTS.as_bytes();
    let flood = vec![b'5'; 5 << 20];
    let cases: [(&str, &[u8], i32); 16] = [
        ("13460", b"5", 0),
        ("13460", b"\xef\xbb\xbf\r\n 5 \r\n\r\n", 0),
        ("13460", b"\xff\xfe5\0\r\0\n\0", 0),
        ("13460", b"-1\n", 1),
        ("13460", b"", 2),
        ("13460", b"5 5", 2),
        ("13460", b"\x80\x00five", 2),
        ("13460", b"99999999999999999999", 2),
        ("13460", &flood, 2),
        ("13459", b"1", 0),
        ("13459", b"5", 1),
        ("15644", b"5\r\nLDRDL \r\n", 0),
        ("15644", b"5\nLDRDU", 1),
        ("15644", b"5\nLDRDX", 2),
        ("15644", b"5\n", 2),
        ("15653", b"5\n", 0),
    ];
    for (variant, output, code) in cases {
        assert_eq!(check(variant, &[board, output]).0, code, "{variant} {:.40}", output.escape_ascii().to_string());
    }
    assert_eq!(check("13460", &[board, b"4", b"4"]).0, 3);
    assert_eq!(check("13460", &[b"junk", b"5"]).0, 3);
    assert_eq!(check("13460", &[board]).0, 3);
    assert_eq!(check("15644", &[board, b"5 LDRDL", b"5"]).0, 0);
    let (code, report) = check("13460", &[board, b"6", b"5", b""]);
    assert!(code == 1 && report.starts_with("too_high: 6 is too high"), "{report}");
}

#[test]
fn suite_writes_pairs_that_check_accepts_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("new/tests");
    assert_eq!(gridjudge(&["suite", "candies", "--variant", "15644", "--out", out.to_str().unwrap()], "").code, 0);
    let mut paths: Vec<_> = fs::read_dir(out).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert_eq!(paths.len(), 200);
    for pair in paths.chunks(2) {
        assert_eq!((pair[0].with_extension("in"), pair[0].with_extension("out")), (pair[0].clone(), pair[1].clone()));
        assert_eq!(check("15644", &[&fs::read(&pair[0]).unwrap(), &fs::read(&pair[1]).unwrap()]).0, 0);
    }
}

#[test]
fn a_problems_number_names_its_puzzle_and_its_variant() {
    assert_eq!(gridjudge(&["solve", "13459"], FIVE_TILTS).stdout, "1\n");
    assert_eq!(gridjudge(&["solve", "60063"], SEVEN_MOVES).stdout, "7\n");
    assert_eq!(gridjudge(&["solve", "15653", "--variant", "15653"], ELEVEN_TILTS).stdout, "11\n");
    gridjudge(&["solve", "13460", "--variant", "13459"], FIVE_TILTS).fails(2, "different problems");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_stderr_changes_no_exit_code() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), "RBO\n...").unwrap();
    fs::write(folder.path().join("out"), "-1").unwrap();
    for (args, code) in [
        ("check candies in in", 2),
        ("check 13459 in out", 1),
        ("solve candies in", 0),
        ("solve candies absent", 2),
        ("generate candies", 0),
        ("suite candies --out suite", 0),
        ("--no-such-flag", 2),
    ] {
        let full = fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let mut command = std::process::Command::new(crate::BINARY);
        assert_eq!(
            gridjudge_testing::process::Exit::of(command.args(args.split(' ')).current_dir(&folder).stderr(full)).code,
            code,
            "{args}"
        );
    }
}

#[test]
fn check_takes_all_of_testlibs_command_line() {
    let folder = tempfile::tempdir().unwrap();
    let [input, output, answer, report] =
        ["in", "out", "ans", "xml"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&input, FIVE_TILTS).and_then(|()| fs::write(&answer, "5")).unwrap();
    for (printed, lang, code, wanted) in [
        ("5", "en", 0, "\"accepted\">the answer is 5</result>\n"),
        ("4", "ko", 1, "\"wrong-answer\">too_low: &#"),
        ("<a&>", "en", 2, "\"presentation-error\">expected a whole number, found '&#60;a&#38;&#62;'</result>"),
    ] {
        fs::write(&output, printed).unwrap();
        let args = ["check", "13460", "--testset", "tests", "--group", "", &input, &output, &answer, &report];
        assert_eq!(
            gridjudge(&[&args[..], &[["-appes", "-APPES"][code % 2], "--lang", lang]].concat(), "").code,
            code as i32
        );
        let xml = fs::read_to_string(&report).unwrap();
        assert!(xml.starts_with("<?xml version=\"1.0\"") && xml.is_ascii() && xml.contains(wanted), "{xml}");
    }
    assert_eq!(gridjudge(&["check", "13460", &input, &output, &answer, &report, "-other"], "").code, 3);
}

#[test]
fn each_board_of_a_file_is_solved() {
    let rows = ["00011", "00010", "01011", "11001", "00000"];
    let ten = format!("10\n{}", "0000000000\n".repeat(10));
    let (bare, literal) = (rows.join("\n"), format!("{rows:?}"));
    for (text, answers) in [
        (format!("2\n{ten}{SEVEN_MOVES}"), "17\n7\n"),
        (format!("title\n{SEVEN_MOVES}7\n\n{ten}17\n"), "7\n17\n"),
        (format!("{bare}\n\n{bare}\n"), "7\n7\n"),
        (format!("2\n{bare}\n\n{bare}\n"), "7\n7\n"),
        (format!("board\tresult\n{literal}\t7\n[[0,0,0],[0,0,0],[0,0,0]]\t3\n"), "7\n3\n"),
        (format!("[{literal}, {literal}]"), "7\n7\n"),
        (format!("b = {literal}\nprint(solution(b))\nb = {literal}\nprint(solution(b))\n"), "7\n7\n"),
        (format!("{SEVEN_MOVES}{literal}").replace('\n', "\n// ").replacen('5', "// 5", 1), "7\n7\n"),
        (SEVEN_MOVES.to_owned(), "7\n"),
    ] {
        let exit = gridjudge(&["solve", "block-move", "--each"], &text);
        assert_eq!(exit.stdout, answers, "{text}: {}", exit.stderr);
    }
    gridjudge(&["solve", "block-move", "--each"], format!("a = {literal}\nb = a + {literal}")).fails(2, "'b = a +'");
    gridjudge(&["solve", "block-move", "--each"], format!("a = {literal}\nb = {literal}\na.pop()"))
        .fails(2, "'a.pop()'");
    gridjudge(&["solve", "block-move", "--each"], format!("{literal}\n// 3\n// 000\n// 000\n// 000"))
        .fails(2, "reads as a row");
    let two = format!("{FIVE_TILTS}3 5\n#####\n#ORB#\n#####\n");
    gridjudge(&["solve", "candies"], &two).fails(2, "solve them all with --each");
    assert_eq!(gridjudge(&["solve", "15644", "--each"], &two).stdout, "5 LDRDL\n-1\n");
    gridjudge(&["solve", "candies", "--each"], format!("3\n{two}")).fails(2, "promises 3 boards but the file has 2");
    assert_eq!(read_each::<Candies>(&format!("2\n{}", two.replace("#ORB#", "#OxB#"))).unwrap_err().line, Some(12));
    assert!(read_each::<Candies>(&two.replacen("#######", "###x###", 1)).is_err());
}

#[test]
fn a_refused_board_is_told_its_true_cause() {
    gridjudge(&["solve", "candies"], SEVEN_MOVES).fails(2, "a board of block move");
    assert!(!gridjudge(&["solve", "candies"], FIVE_TILTS.replace('\n', "")).stderr.contains("curl"));
}

#[test]
fn writing_a_suite_says_what_it_overwrote_and_what_it_is_mixed_with() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.in"), "").unwrap();
    let write = |puzzle| gridjudge(&["suite", puzzle, "--out", folder.path().to_str().unwrap()], "").stderr;
    assert_eq!(write("candies").lines().count(), 1);
    let again = write("13459");
    assert!(again.contains("overwrote 200 files that were there: 001-") && !again.contains("warning"), "{again}");
    assert!(write("block-move").contains("files of another suite"));
}
