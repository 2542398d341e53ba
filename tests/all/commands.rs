//! The commands other than `serve` and `stress`.

use std::fs;

use serde_json::json;

use crate::boards::{ELEVEN_TILTS, FIVE_TILTS, SEVEN_MOVES};
use crate::client::{Client, Server, assert_contains, gridjudge};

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
fn generate_prints_the_routes_boards() {
    let printed =
        gridjudge(&["generate", "block-move", "--seed", "4", "--rows", "8", "--min-shortest", "20"], "").stdout;
    let reply = Client::new().post("/block-move/generate", json!({"seed": 4, "rows": 8, "min_shortest": 20}));
    assert_eq!(reply.json["cases"][0]["text"], printed);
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
fn healthcheck_follows_the_server() {
    let server = Server::start(&["--token", "t"]);
    let port = server.address.rsplit_once(':').unwrap().1.to_owned();
    assert_eq!(gridjudge(&["healthcheck", "--host", "0.0.0.0", "--port", &port], "").code, 0);
    drop(server);
    gridjudge(&["healthcheck", "--port", &port], "").fails(1, "unhealthy");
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
        let mut command = std::process::Command::new(crate::client::BINARY);
        assert_eq!(
            crate::client::Exit::of(command.args(args.split(' ')).current_dir(&folder).stderr(full)).code,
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
