//! Boards with the code or prose round them, as people copy them.

use gridjudge::puzzles::read_each;
use gridjudge::{BlockMove, Candies, Puzzle};
use serde_json::json;

use crate::boards::{self, FIVE_TILTS, SEVEN_MOVES, for_all};
use crate::client::{Client, gridjudge};
use crate::reader::refuses;

const CANDIES: [&str; 4] = ["######", "#RO..#", "#.B#.#", "######"];
const ROBOT: [&str; 5] = ["00011", "00010", "01011", "11001", "00000"];

/// What comes before the rows, between them and after them, and what parts a row's cells. `SIZE` is the header.
const WRAPPINGS: &[(&str, &str, &str, &str)] = &[
    ("board\tresult\n[[", "],[", "]]\t7\n", ", "),
    ("| board | result |\n|---|---|\n| [[", "], [", "]] | 10 |", ", "),
    ("입력값 〉\t[[", "], [", "]]\n기댓값 〉\t11\n실행 결과 〉\t테스트를 통과하였습니다.", ", "),
    ("board = [[", "],\n         [", "]]\nprint(solution(board))  # 11", ","),
    ("dx = [0, 0, 1, -1]\ndy = [1, -1, 0, 0]\nq = deque([((0, 0), (0, 1))])\n\nprint(f([[", "], [", "]]), 7)", ", "),
    ("# grid = [[", "],\n#         [", "]]\n", ","),
    ("// int b[9][9] = {\n//   {'", "'},\n//   {'", "'},\n// };", "','"),
    ("b = [\n  [", "],  # one more row\n  [", "]  # the last\n]\nsolve(b)", ", "),
    ("new int[][]{new int[]{", "}, new int[]{", "}}", ","),
    ("arrayOf(intArrayOf(", "), intArrayOf(", "))", ", "),
    ("let b = vec![\n    vec![", "],\n    vec![", "],\n];", ", "),
    ("b := [][]int{{", "}, {", "}}\nfmt.Println(b)", ", "),
    ("((", "), (", "))", ", "),
    ("A = [", "; ", "];", " "),
    ("List.of(\"", "\", \"", "\")", ""),
    ("{\"", "\".toCharArray(),\n \"", "\".toCharArray()};", ""),
    ("[list('", "'), list('", "')]", ""),
    (">>> b = [[", "],\n...      [", "]]\n>>> f(b)\n7", ", "),
    ("['", "']\n['", "']\n", "', '"),
    ("[", "]\n[", "]\n7\n", ", "),
    ("//SIZE\n//", "\n//", "\n//\n//1\n", ""),
    ("# SIZE\n# ", "\n# ", "", ""),
    ("/*\n * SIZE\n * ", "\n * ", "\n */", " "),
    ("/* SIZE\n", "\n", " */", ""),
    ("> ", "\n> ", "", " "),
    ("-- ", "\n-- ", "", ""),
    ("\"SIZE\\n", "\\n", "\\n\"", ""),
    ("'SIZE\\r\\n", "\\r\\n", "'", " "),
    ("String s = \"SIZE\\n\"\n    + \"", "\\n\"\n    + \"", "\\n\";", ""),
    ("sample = \"\"\"SIZE\n", "\n", "\"\"\"\n", ""),
    ("const input = `", "\n", "`.split('\\n');", ""),
    ("istringstream in(R\"(SIZE\n", "\n", ")\");", ""),
    ("cat <<EOF\n", "\n", "\nEOF", ""),
    ("### 예제 입력 1\n\n```text\n", "\n", "\n```\n", ""),
    ("<pre>", "\n", "</pre>", ""),
    ("<p>SIZE<br>", "<br>", "</p>", ""),
    ("board:\r\n", "\r\n", "\r\n답: 3", ""),
    ("13460\nSIZE\n", "\n", "\n", ""),
    ("60063\n", "\n", "\n", " "),
    ("1\nSIZE\n", "\n", "\n", " "),
    ("SIZE ", " ", "", ""),
    ("| ", " |\n| ", " |", " | "),
    ("assert solution([[", "], [", "]]) + 1 == 8", ", "),
    ("expect(fewest([[", "], [", "]])).to.equal(7);", ", "),
    ("assertThat(s.run(new int[][] {{", "}, {", "}})).isEqualTo(7);", ", "),
    ("tests = [([[", "], [", "]], 7)]\nfor b, n in tests: check(b, n)", ", "),
    ("answer = solution([[", "], [", "]])\nprint(\"got \" + answer)", ", "),
    ("val b: List<Row> = listOf(listOf(", "), listOf(", ")).toTypedArray()\nprintln(f(b) + b.size)", ", "),
    ("board = np.array([[", "], [", "]]).tolist()\nn, m = len(board) - 1, len(board[0])", ", "),
    ("int[][] b = {{", "}, {", "}};\nint f(int[][] b) { return b[x][y] == 1 ? b[0].length : b.length * 2; }", ", "),
    ("b = [[*'", "'], [*'", "']]\nprint(f(b))", ""),
    ("s = \"", "\" + \"\\n\"\n  + \"", "\" + \"\\n\";", ""),
    ("cout << fewest({{", "}, {", "}}) << endl;", ", "),
    ("board = [[", "], [", "]]\nseen[0][1] = True\nsolution(board=board)", ", "),
    ("Example 1 - [[", "], [", "]] -> 7", ", "),
    ("```c++\n{{", "}, {", "}}\n```\n* the board above takes 7", ", "),
    ("/*\n * board = [[", "], [", "]] */\n// That board is the first example.", ", "),
    ("**Input** [[", "], [", "]] **Output** 7", ", "),
];

fn wrap(rows: &[impl AsRef<str>], size: &str, (before, between, after, parting): (&str, &str, &str, &str)) -> String {
    let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(parting);
    let rows: Vec<String> = rows.iter().map(|row| cells(row.as_ref())).collect();
    format!("{}{}{after}", before.replace("SIZE", size), rows.join(between))
}

fn size_of(rows: &[impl AsRef<str>]) -> String {
    format!("{} {}", rows.len(), rows[0].as_ref().len())
}

fn misread<P: Puzzle + PartialEq>(rows: &[impl AsRef<str>]) -> Vec<String> {
    let clean = P::parse(&wrap(rows, "", ("", "\n", "", ""))).unwrap();
    let texts = WRAPPINGS.iter().map(|&wrapping| wrap(rows, &size_of(rows), wrapping));
    texts
        .filter_map(|text| {
            Some(P::parse(&text)).filter(|read| read.as_ref() != Ok(&clean)).map(|read| format!("{text}\n{read:?}"))
        })
        .collect()
}

#[test]
fn a_board_is_found_in_whatever_it_was_copied_with() {
    let misread = [misread::<Candies>(&CANDIES), misread::<BlockMove>(&ROBOT)].concat();
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
    for text in [
        "b[0] = \"######\"\nb[1] = \"#RO..#\"\nb[2] = \"#.B#.#\"\nb[3] = \"######\"",
        "1: ######\n2: #RO..#\n3: #.B#.#\n4: ######",
        "title\n######\n#RO..#   <- the exit\n#.B#.#\n######",
    ] {
        assert_eq!(Candies::parse(text), Candies::parse(&CANDIES.join("\n")), "{text}");
    }
    assert_eq!(BlockMove::parse("x = (\n(0.0, 0.0, 1.0),\n(1.0, 0.0, 0.0))"), BlockMove::parse("001\n100"));
}

#[test]
fn boards_of_any_size_are_found() {
    for_all(60, boards::block_move(7..=30), |rows| assert_eq!(misread::<BlockMove>(&rows), [""; 0]));
    for_all(60, boards::candies(6..=20), |rows| assert_eq!(misread::<Candies>(&rows), [""; 0]));
}

/// With any one row spoilt, a text is refused or read whole, but never read as a board without that row.
fn never_skips_a_row<P: Puzzle>(rows: &[&str]) {
    let mut skipped = Vec::new();
    for (&wrapping, spoilt) in WRAPPINGS.iter().flat_map(|wrapping| (0..rows.len()).map(move |row| (wrapping, row))) {
        let row = rows[spoilt];
        let edits = (0..row.len())
            .flat_map(|at| ["x", "?", "2", "", "＃"].map(|mark| format!("{}{mark}{}", &row[..at], &row[at + 1..])));
        for edited in edits.chain([format!("{row}{}", &row[..1]), format!("{row}x"), row[..3].to_owned()]) {
            let mut damaged = rows.to_vec();
            damaged[spoilt] = &edited;
            let text = wrap(&damaged, &size_of(rows), wrapping);
            skipped.extend(
                P::parse(&text)
                    .is_ok_and(|board| (board.rows(), board.cols()) != (rows.len(), row.len()))
                    .then_some(text),
            );
        }
    }
    assert!(skipped.is_empty(), "{} such as\n{}", skipped.len(), skipped[..skipped.len().min(12)].join("\n\n"));
}

#[test]
fn a_damaged_row_is_never_taken_for_a_note() {
    never_skips_a_row::<Candies>(&CANDIES);
    never_skips_a_row::<BlockMove>(&["00011", "00010", "00011", "00001", "00000"]);
}

#[test]
fn what_could_be_a_row_or_a_second_board_is_an_error() {
    let stray = "damaged or commented-out row";
    refuses::<BlockMove>(&[
        ("title\n0 0 0\n// 0 1 0\n0 0 0\n0 0 0", stray),
        ("title\n// 0 1 0\n0 0 0\n0 0 0\n0 0 0", stray),
        ("title\n0 0 0\n0 0 0\n0 0 0\n# 0 1 0", stray),
        ("title\n0 0 0\n// 0 0 0\n// 0 0 0", stray),
        ("title\n00000\n00000\n00000\nand one more:\n00000", stray),
        ("title\n00000\n00000\n00000\n10", stray),
        ("b = [[0,0,0],\n# [0,1,0],\n[0,0,0],\n[0,0,0]]\nf(b)", stray),
        ("f(g((0,0,0), (0,0,0), (0,0,0), ...))", stray),
        ("f(g((0,0,0), (0), (0,0,0)))", stray),
        ("f(g((0,0,0), (0,0,0), (0,0", "closing bracket"),
        ("(0,0,0), (0,0,0), (0,0,0))", "opening bracket"),
        ("//4\n//000\n//000\n//000", "the size line says 4 rows"),
        ("f(g((0,0,-1), (0,0,-1), (0,0,-1)))", "one line"),
        ("a = [[0,0,0],[0,0,0]]\nb = [[0,0,0],[0,0,0]]", "one board at a time"),
        ("a = ((0,0,0),(0,0,0))\nb = ((0,0,0,0),(0,0,0,0))", "one board at a time"),
        ("title\n000\n000\n\n000\n000", "one board at a time"),
    ]);
    refuses::<Candies>(&[
        ("```\n#####\n#RO.#\n#.B#\n#####\n```", stray),
        ("```\n#####\n#RO.#\n#.B.#\n#####?\n```", stray),
        ("b[0] = \"#####\"\nb[2] = \"#RO.#\"\nb[1] = \"#.B.#\"\nb[3] = \"#####\"", stray),
        ("2\n3 5\n#####\n#BOR#\n#####\n3 6\n######\n#O.RB#\n######\n", "one board at a time"),
    ]);
    assert_eq!(Candies::parse("//3 5\n//#####\n//#BxR#\n//#####").unwrap_err().line, Some(3));
}

/// `LIST` is a whole literal in any notation, `BRACES` is one in C's, and `ROWS` is its rows as one string.
const CHANGES: &[(&str, &str)] = &[
    ("solution(LIST + [[0]*5])", "'+ [[0]*5])'"),
    ("solution(LIST  # the top\n    + more)", "'+ more)'"),
    ("LIST * 3", "'* 3'"),
    ("LIST << [0]", "'<< [0]'"),
    ("3 * LIST", "'*'"),
    ("b = top + LIST", "'+'"),
    ("b = (top +\n  LIST)", "' +'"),
    ("b += LIST", "'+='"),
    ("f(LIST[::-1])", "'[::-1])'"),
    ("f(list(zip(*LIST)))", "'*'"),
    ("f([...LIST, last])", "'...'"),
    ("b = [row[::-1] for row in LIST]", "'for row in'"),
    ("const b = LIST\n  .map(flip);", "'.map(flip);'"),
    ("const b = LIST.toReversed();", "'.toReversed();'"),
    ("solution(np.array(LIST, dtype=int).T)", "'.T)'"),
    ("b = 1 - np.array(LIST)", "'-'"),
    ("b = json.loads(\"LIST\").copy()[1:]", "'[1:]'"),
    ("board = LIST\nboard[2][2] = 1\nprint(solution(board))", "'board[2][2] = 1'"),
    ("board = LIST\nprint(solution(board))\nboard[2][2] ^= 1", "'board[2][2] ^= 1'"),
    ("LIST\nboard[2][2] = 1", "'board[2][2] = 1'"),
    ("보드 = LIST\n보드[2][2] = 1", "'보드[2][2] = 1'"),
    ("b, n = LIST, 5\nb[2][2] = 1", "'b[2][2] = 1'"),
    ("boards = [LIST]\nboards[0][2][2] += 1", "'boards[0][2][2] += 1'"),
    ("board = LIST; board.append(last)", "'board.append(last)'"),
    ("board = LIST\nboard = rotate(board)", "'board = rotate(board)'"),
    ("board = LIST\ndel board[3]", "'board[3]'"),
    ("board = LIST\nsolution(board + more)", "'board + more)'"),
    ("board = LIST\nsolution(board[:3])", "'board[:3])'"),
    ("board = LIST\nsame = board\nsame[2][2] = 1", "'board'"),
    ("board = LIST\nfor row in board: row.pop()", "'board: row.pop()'"),
    ("board = np.array(LIST)\nboard[2, 2] = 1", "'board[2, 2] = 1'"),
    ("self.b: List[List[int]] = LIST\nself.b[2][2] = 1", "'b[2][2] = 1'"),
    ("int b[9][9] = LIST;\nswap(b[2][2], wall);", "'b[2][2], wall);'"),
    ("int[][] b = new int[][] BRACES;\nArrays.fill(b[2], 1);", "'b[2], 1);'"),
    ("vector<vector<int>> b BRACES;\nb[2][2]++;", "'b[2][2]++;'"),
    ("let mut b: [[u8; 5]; 5] = LIST;\nb.reverse();", "'b.reverse();'"),
    ("var b [][]int = [][]int BRACES\nb[2][2] = 1", "'b[2][2] = 1'"),
    ("b := [][]int BRACES\nb[2][2] = 1", "'b[2][2] = 1'"),
    ("s = \"ROWS\\n\" * 3", "'* 3'"),
    ("s = top + \"ROWS\"", "'+'"),
    ("s = \"ROWS\".replace(x, y)", "'.replace(x, y)'"),
    ("s = \"ROWS\".split()\ns.pop()", "'s.pop()'"),
];

#[test]
fn a_board_that_code_may_have_changed_is_refused_with_that_code() {
    fn misread<P: Puzzle>(rows: &[&str], list: &str) -> Vec<String> {
        let wrong = |&(code, shown): &(&str, &str)| {
            let text = code
                .replace("LIST", list)
                .replace("BRACES", &wrap(rows, "", ("{{'", "'}, {'", "'}}", "','")))
                .replace("ROWS", &rows.join("\\n"));
            let detail = P::parse(&text).err().map(|error| error.detail).unwrap_or_default();
            (!detail.starts_with(&format!("{shown} may change the board"))).then(|| format!("{text}\n{detail}"))
        };
        CHANGES.iter().filter_map(wrong).collect()
    }
    let misread = [
        misread::<BlockMove>(&ROBOT, &wrap(&ROBOT, "", ("[[", "], [", "]]", ", "))),
        misread::<BlockMove>(&ROBOT, &wrap(&ROBOT, "", ("{\n  {", "},\n  {", "},\n}", ","))),
        misread::<BlockMove>(&ROBOT, &wrap(&ROBOT, "", ("rows(row(", "), row(", "))", ", "))),
        misread::<Candies>(&CANDIES, &wrap(&CANDIES, "", ("['", "', '", "']", ""))),
    ];
    assert!(misread.iter().all(Vec::is_empty), "{}", misread.concat().join("\n\n"));
    refuses::<BlockMove>(&[
        ("[[0,0,0]*2, [0,1,0]*2, [0,0,0]*2]", "may change the board"),
        ("b.add([0,0,0])\nb.add([0,1,0])\nb.add([0,0,0])\nb.reverse()", "may change the board"),
    ]);
    assert_eq!(BlockMove::parse("b = [[0,0,0],\n[0,0,0]]\n\nb[1][1] = 1").unwrap_err().line, Some(4));
}

#[test]
fn coordinates_in_a_program_are_no_board_but_a_small_board_still_is() {
    let coordinates = [
        "deque([((0, 0), (0, 1))])",
        "q = deque([[0, 0], [0, 1]])",
        "q.push({{0, 0}, {0, 1}});",
        "start = ((0, 0), (0, 1))",
        "seen = {((0, 0), (0, 1))}",
        "square = [(0, 0), (0, 1), (1, 0), (1, 1)]\nwalk(square)",
        "left_end, right_end = 0, 0\nleft, right = 0, 0",
        r#"times = {"08:00", "09:00", "09:00", "09:00"};"#,
        "q = deque([[(0, 0, 0), (0, 1, 0)]])",
    ];
    refuses::<BlockMove>(&coordinates.map(|text| (text, "may be coordinates")));
    for (text, rows) in [
        ("[[0, 0], [0, 1]]", "00\n01"),
        ("int[][] b = {{0, 0}, {0, 1}};", "00\n01"),
        ("assert solution([[0, 0], [0, 1]]) == -1", "00\n01"),
        ("assert f([[0, 0], [0, 0]]) == 1", "00\n00"),
        ("// 2 2\n// 00\n// 01", "00\n01"),
        ("arrayOf(intArrayOf(0, 0), intArrayOf(0, 0))", "00\n00"),
        ("np.array([[0, 0, 1], [0, 0, 0]])", "001\n000"),
    ] {
        assert_eq!(BlockMove::parse(text), BlockMove::parse(rows), "{text}");
    }
}

#[test]
fn a_board_of_the_other_puzzle_is_told_so_wherever_it_is_given() {
    let client = Client::new();
    let numbers = json!([[0, 0, 0], [0, 1, 0], [0, 0, 0]]);
    for board in [numbers.clone(), json!(SEVEN_MOVES), json!(ROBOT)] {
        let reply = client.post("/candies/judge", json!({"board": board, "answer": 7}));
        reply.fails(422, "invalid_board").says("this is a board of block move, not of two candies");
    }
    client.post("/candies/solve/batch", json!({"cases": [{"board": numbers}]})).says("`block-move`");
    client.post_raw("/block-move/solve", FIVE_TILTS).fails(422, "invalid_board").says("a board of two candies");
    gridjudge(&["solve", "candies"], SEVEN_MOVES).fails(2, "a board of block move");
}

#[test]
fn curl_is_named_only_for_a_body_that_is_the_board() {
    let (client, one_line) = (Client::new(), FIVE_TILTS.replace('\n', ""));
    client.post_raw("/candies/solve", &*one_line).says("--data-binary");
    assert!(!client.post("/candies/solve", json!({"board": one_line})).says("one line").text.contains("curl"));
    assert!(!gridjudge(&["solve", "candies"], one_line).stderr.contains("curl"));
}

#[test]
fn each_board_of_a_file_is_solved() {
    let ten = format!("10\n{}", "0000000000\n".repeat(10));
    let (bare, literal) = (ROBOT.join("\n"), BlockMove::parse(SEVEN_MOVES).map(|_| format!("{ROBOT:?}")).unwrap());
    for (text, answers) in [
        (format!("2\n{ten}{SEVEN_MOVES}"), "17\n7\n"),
        (format!("title\n{SEVEN_MOVES}7\n\n{ten}17\n"), "7\n17\n"),
        (format!("{bare}\n\n{bare}\n"), "7\n7\n"),
        (format!("2\n{bare}\n\n{bare}\n"), "7\n7\n"),
        (format!("board\tresult\n{literal}\t7\n[[0,0,0],[0,0,0]]\t2\n"), "7\n2\n"),
        (format!("[{literal}, {literal}]"), "7\n7\n"),
        (format!("b = {literal}\nprint(f(b))\nb = {literal}\nprint(f(b))\n"), "7\n7\n"),
        (SEVEN_MOVES.to_owned(), "7\n"),
    ] {
        let exit = gridjudge(&["solve", "block-move", "--each"], &text);
        assert_eq!(exit.stdout, answers, "{text}: {}", exit.stderr);
    }
    gridjudge(&["solve", "block-move", "--each"], format!("a = {literal}\nb = a + {literal}")).fails(2, "may change");
    let two = format!("{FIVE_TILTS}3 5\n#####\n#ORB#\n#####\n");
    gridjudge(&["solve", "candies"], &two).fails(2, "solve them all with --each");
    assert_eq!(gridjudge(&["solve", "15644", "--each"], &two).stdout, "5 LDRDL\n-1\n");
    gridjudge(&["solve", "candies", "--each"], format!("3\n{two}")).fails(2, "promises 3 boards but the file has 2");
    assert_eq!(read_each::<Candies>(&format!("2\n{}", two.replace("#ORB#", "#OxB#"))).unwrap_err().line, Some(12));
    assert!(read_each::<Candies>(&two.replacen("#######", "###x###", 1)).is_err());
}
