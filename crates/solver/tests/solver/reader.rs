//! Boards as people save and type them.

use gridjudge_solver::{BlockMove, BoardErrorKind, Candies, Puzzle};
use gridjudge_testing::boards::{FIVE_TILTS, SEVEN_MOVES, for_all};
use proptest::prelude::*;

const CANDIES: &str = "#####\n#RO.#\n#.B.#\n#####";
const ROBOT: &str = "001\n100\n000";

#[test]
fn every_form_of_a_candies_board_reads_the_same() {
    let clean = Candies::parse(CANDIES).unwrap();
    for text in [
        "4 5\n#####\n#RO.#\n#.B.#\n#####\n",
        "\u{feff}4 5\r\n#####\r\n#ro.#\r\n#.b.#\r\n#####",
        "4 5\r#####\r#RO.#\r#.B.#\r#####\r\u{1a}",
        "\n\n  4\u{a0}5 \n\n\t#####  \n\n #RO.#\n #.B.#\n #####\n\n",
        "예제 입력 1\n4 5\n#####\n#RO.#\n#.B.#\n#####\n답: 3\n",
        "[input]\n4 5\n#####\n#RO.#\n#.B.#\n#####\n\n[output]\n1\nR\n",
        "4,5,,,\n#,#,#,#,#\n#,R,O,.,#\n#,.,B,.,#\n#,#,#,#,#\n,,,,\n",
        "# # # # #\n#\tR\tO\t.\t#\n#  .  B  .  #\n\"#\" \"#\" \"#\" \"#\" \"#\"",
        "[\"#####\", \"#RO.#\", \"#.B.#\", \"#####\",]",
        "board = [\n  '#####',  # top\n  '#RO.#',\n  “#.B.#”,\n  '#####'\n]",
        "char b[4][5] = {{'#','#','#','#','#'},{'#','R','O','.','#'},{'#','.','B','.','#'},{'#','#','#','#','#'}};",
    ] {
        assert_eq!(Candies::parse(text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn every_form_of_a_block_move_board_reads_the_same() {
    let clean = BlockMove::parse(ROBOT).unwrap();
    for text in [
        "3\n0 0 1\n1 0 0\n0 0 0\n",
        "3 3\n001\n100\n000\nanswer: 3",
        "0,0;0,0;1,0\n1,0;0,0;0,0\n0,0;0,0;0,0",
        ",0,0,1,\n,1,0,0,\n,0,0,0,",
        "0 0  1\n1 0 0\n0 0 0",
        "3;;\n0;0;1\n1;0;0\n0;0;0",
        "[[0, 0, 1], [1, 0, 0], [0, 0, 0]]",
        "0.0,0.0,1.0\n1.00E+00,0E+00,0\n0.000000e+00,0.00,0",
        "array([[0., 0., 1.],\n [1., 0., 0.],\n [0., 0., 0.]])",
        "[[0 0 1]\n [1 0 0]\n [0 0 0]]",
        "int[][] board = new int[][]{{0, 0, 1,}, {1, 0, 0}, /* last */ {0, 0, 0},};",
        "vector<vector<int>> board = {\n{0,0,1}, // start\n{1,0,0},\n{0,0,0}\n};",
        "print(solution([[0,0,1],[1,0,0],[0,0,0]]))",
    ] {
        assert_eq!(BlockMove::parse(text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_board_is_written_as_its_input_file() {
    assert_eq!(Candies::parse(FIVE_TILTS).unwrap().text(), FIVE_TILTS);
    assert_eq!(BlockMove::parse(SEVEN_MOVES).unwrap().text(), SEVEN_MOVES);
    assert_eq!(BlockMove::parse("001\n100").unwrap().text(), "2 3\n0 0 1\n1 0 0\n");
}

pub fn refuses<P: Puzzle>(cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let error = P::parse(text).expect_err(text);
        assert_eq!(error.kind, BoardErrorKind::Invalid, "{text}");
        assert!(error.detail.contains(cause), "{text}: {error}");
    }
}

#[test]
fn what_is_ambiguous_is_an_error_that_names_the_cause() {
    refuses::<Candies>(&[
        ("", "empty"),
        ("5 5\n#####\n#RO.#\n#.B.#\n#####", "only 4 rows follow"),
        ("5 4\n#####\n#RO.#\n#.B.#\n#####", "rows first"),
        ("3 5\n#####\n#RO.#\n#.B.#\n#####", "another row follows"),
        ("4\n#####\n#RO.#\n#.B.#\n#####", "needs two"),
        (&format!("{FIVE_TILTS}\n4 5\n{CANDIES}"), "second board"),
        (&format!("{CANDIES}\n\n{CANDIES}"), "one board at a time"),
        ("#####\n#RO.#\n#.B#\n#####", "ragged"),
        ("#####\n#R0.#\n#.B.#\n#####", "letter O"),
        ("#####\n#0...#\n#.BR#\n#####", "unknown cell '0';"),
        ("#####\n#RO.#\n#…B#\n#####", "three dots"),
        ("#####\n#RO.#\n#...#\n#####", "no blue"),
        ("#####\n#RO.#\n#OB.#\n#####", "second exit"),
        (&FIVE_TILTS.replace('\n', ""), "on a line of its own"),
        ("10 10\n##########\n#RO.....B#\n##########", "only 3 rows follow"),
        ("[\"#####\", \"#RO", "closing bracket"),
        ("{\"board\": [\"RBO\"]}", "JSON object"),
    ]);
    refuses::<BlockMove>(&[
        ("010\n000", "under the robot"),
        ("100\n000\n000", "under the robot"),
        ("0\n0", "one column"),
        ("0,0,1\n0,,0,0\n0,0,0", "a cell is empty"),
        ("0.0,0.5\n0.0,0.0", "unknown cell '0.5'"),
        ("0.0,0.0\n0.0,1e1", "unknown cell '1e1'"),
        ("[[0,0],[10]]", "unknown cell '10'"),
        ("[[0,0],[0,0]] [[0,0],[0,0]]", "second board"),
        (&"0".repeat(10_000), "on a line of its own"),
    ]);
}

#[test]
fn an_error_says_where() {
    let error = Candies::parse("title\n4 5\n#####\n\n#RO.#\n# . B x #\n#####").unwrap_err();
    assert_eq!((error.row, error.col, error.line), (Some(2), Some(3), Some(6)));
}

#[test]
fn one_row_or_column_past_the_limit_is_too_large() {
    for text in [format!("{0}\n{0}", "0".repeat(501)), "00\n".repeat(501), format!("[{}]", "[0,0],".repeat(501))] {
        assert_eq!(BlockMove::parse(&text).unwrap_err().kind, BoardErrorKind::TooLarge);
    }
    assert_eq!(Candies::parse(&format!("RBO\n{}", "...\n".repeat(32))).unwrap_err().kind, BoardErrorKind::TooLarge);
}

#[test]
fn any_text_is_refused_or_survives_a_round_trip() {
    fn round_trip<P: Puzzle + PartialEq>(text: &str) {
        match P::parse(text) {
            Ok(board) => assert!(P::parse(&board.text()) == Ok(board)),
            Err(error) => assert!(!error.detail.contains(char::is_control), "{error}"),
        }
    }
    let scraps =
        ["0", "00", "1", "2", "\n", "\r", " ", ",", "[", "]", "{", "}", "\"", "'", "#", "RBO", ".", "답", "/*", "="];
    for_all(20_000, prop::collection::vec(prop::sample::select(scraps.to_vec()), 0..16), |scraps| {
        round_trip::<Candies>(&scraps.concat());
        round_trip::<BlockMove>(&scraps.concat());
    });
}
