//! Boards with the code or prose round them, as people copy them.

use std::cell::Cell;

use gridjudge_solver::text::read_each;
use gridjudge_solver::{BlockMove, Candies, Puzzle};
use gridjudge_testing::boards::for_all;
use proptest::collection::vec;
use proptest::sample::select;

use crate::forms::{CANDIES, LISTS, ROBOT, Wrapping, squares, wrap};
use crate::reader::refuses;

#[test]
fn what_people_paste_round_a_board_is_passed_over() {
    let list = wrap(&ROBOT, "", LISTS[0]);
    let rows = ROBOT.join("\n");
    for text in [
        format!("5\n{list}"),
        format!("60063\n{list}\n7"),
        format!("{:?}", [&["5"], &ROBOT[..]].concat()),
        format!("5\n{rows}\n\nstart: (0, 0), (0, 1)\n(0, 0), (0, 1)\n(0, 0, 0, 1)\n[[0, 0], [0, 1]]\n101\n10 ms"),
        format!("#####\n# Bob's \"test 1.\"\n=====\n001\n5\n{rows}\n\"the end\""),
        format!("vector<vector<int>>\u{a0}b\u{a0}=\u{a0}{list};\ncout << solution(b) << \"\\n\";"),
        format!("/* see solve(b)\n   for more = */\nb = {list}"),
        format!("{:?}", ROBOT.map(|row| format!("{row}\r\n"))),
        rows.replace('\n', "\\n"),
    ] {
        assert_eq!(BlockMove::parse(&text), BlockMove::parse(&rows), "{text}");
    }
}

#[test]
fn a_board_of_another_shape_needs_a_size_line_if_any_line_was_passed_over() {
    let rows = ROBOT[..3].join("\n");
    let list = wrap(&ROBOT[..3], "", LISTS[0]);
    for text in [
        format!("\n\n{rows}\n\n"),
        format!("b = {list}; // -1"),
        format!("case\n3 5\n{rows}"),
        format!("case\n3 5\n{list}"),
    ] {
        assert_eq!(BlockMove::parse(&text).map(|board| board.rows()), Ok(3), "{text}");
    }
    refuses::<BlockMove>(&[
        (&format!("case\n{list}"), "is not square"),
        (&format!("```\n{rows}\n```"), "add a size line"),
        (&rows.replace('\n', "\n\n"), "is not square"),
        ("0,0,0\n0,0,0\n,,", "is not square"),
        ("[[0,0,0],\n# two rows of walls\n[0,0,0]]", "is not square"),
    ]);
    refuses::<Candies>(&[("['#####', '#ROB#']\nand so on", "is not walled all round")]);
}

#[test]
fn several_boards_are_read_in_any_notation() {
    let decimals = wrap(&ROBOT, "", ("", ".0\n", ".0\n", ".0 "));
    let list = wrap(&ROBOT, "", LISTS[0]);
    let named = [0, 1, 2].map(|name| format!("b{name} = {list}\n")).concat();
    for text in [
        format!("{decimals}\n{decimals}\n{decimals}"),
        format!("3\n5\n{decimals}5\n{decimals}5\n{decimals}"),
        format!("{named}print(solution(b0))\nprint(solution(b2))"),
        format!("[\n  {list},\n  {list},\n  {list},\n]"),
        format!("{list}\n7\n{list}\n7\n{list}\n7"),
        format!("dirs = [[0, 1], [1, 0]]\n{}", format!("print(solution({list}))\n").repeat(3)),
    ] {
        assert_eq!(read_each(&text), Ok(vec![BlockMove::parse(&list).unwrap(); 3]), "{text}");
    }
}

#[test]
fn what_could_be_a_row_or_a_second_board_is_an_error() {
    let (stray, second, empty) = ("reads as a row", "one board at a time", "a cell is empty");
    refuses::<BlockMove>(&[
        ("title\n000\n000\n000", "only round rows that have a size line"),
        ("00000\n01000\n00000\n... (2 more rows)", "this line is no row"),
        ("3\n000\nand then\n000\n000", "this line is no row"),
        ("b = [[0,0,0],\n# [0,1,0],\n[0,0,0],\n[0,0,0]]", stray),
        ("[0,0,0]\n[0,0,0]\n[0,0,0]\n0,1,0]", stray),
        ("[0,0,0]\n[0,0,0]\n...", "is not square"),
        ("[[0,0,0],[0,0,0],[0,0,0]]\n[0,0,0]]", stray),
        ("3\n000\n000\n000\nand\n0000\n0000", stray),
        ("4\n[[0,0,0],[0,0,0],[0,0,0]]", "the size line says 4 rows"),
        ("['2 3', '000', '000', '000']", "another row follows"),
        ("000\n0 0 0\n000", "one separator"),
        ("0,0;0\n0,0 0", "one separator"),
        ("def solution(board):\n    dirs = [[0,0],[0,1]]\n    return search(board)", "may be code"),
        ("s = '000' + '000' + '000'", "on a line of its own"),
        ("[[0,0,0],\n...,\n[0,0,0],\n[0,0,0],\n[0,0,0]]", "where a row should start"),
        ("[[0,0,0], [0,0,0], [0,0", "closing bracket"),
        ("//4\n//000\n//000\n//000", "the size line says 4 rows"),
        ("a = [[0,0],[0,0]]\nb = [[0,0,0],[0,0,0]]", "may be code"),
        ("solution([[0,0,0],[0,0,0]])\n# b = [[0,0,0],\n#      [0,0,0]]", second),
        ("solution([[0,0,0],[0,0,0]])\n// 4\n// 0000\n// 0000", stray),
        ("b = [[0,0,0],[0,0,0]]\nsolution([[0,0,2],[0,0,0]])", second),
        ("2\n00\n00\n# solution([[0,0,0],[0,0,0]])", second),
        ("000\n000\n000\n\n000\n000\n000", second),
        ("0\t0\t\t0\n0\t\t0\t0", empty),
        ("\t0\t0\n0\t0\t", empty),
        (",0,0\n0,0,", empty),
        ("0,0,\n0,0,\n0,0,", empty),
        ("0 0  0\n0  0 0", empty),
        ("\"0\" \"\" \"0\"\n\"0\" \"0\" \"\"", empty),
        ("[[0,0,,0],[0,,0,0]]", empty),
        ("0,0,0\n,,\n0,0,0", "this row is empty"),
        ("def solution(board):\n    return 0", "no board was found"),
    ]);
}

/// `LIST` is a whole list, and `ROWS` is its rows with `\n` between them.
const CHANGES: &[(&str, &str)] = &[
    ("solution(LIST + [[0]*5])", "'solution('"),
    ("solution(np.rot90(LIST))", "'solution(np.rot90('"),
    ("my_solution(LIST)", "'my_solution('"),
    ("LIST * 3", "'* 3'"),
    ("b = np.array(LIST) == 0", "'== 0'"),
    ("b = LIST if small else other", "'if small else other'"),
    ("b = 1 - np.array(LIST)", "'b = 1 -'"),
    ("b += LIST", "'b +='"),
    ("a, b = LIST", "'a, b ='"),
    ("b = (top +\n  LIST\n)", "'b = (top +'"),
    ("const b = LIST\n  .map(flip);", "'.map(flip);'"),
    ("q = deque(LIST)", "'q = deque('"),
    ("b = LIST\nb.toggle(2, 2)", "'b.toggle(2, 2)'"),
    ("b = LIST\nset_wall(b, 1, 1)\nsolution(b)", "'set_wall(b, 1, 1)'"),
    ("def spoil():\n  보드[2][2] = 1\n보드 = LIST", "'def spoil():'"),
    ("array = LIST\narray.pop()", "'array.pop()'"),
    ("var b [][]int = LIST\nsolution(b[1:])", "'solution(b[1:])'"),
    ("s = \"ROWS\\n\" * 3", "'* 3'"),
    ("s = top + \"ROWS\"", "'s = top +'"),
    ("s = \"ROWS\"\ns += more", "'s += more'"),
    ("s = \"ROWS\"\n  + more;", "'+ more;'"),
    ("b = LIST\nb.flip(); solution(b)", "'b.flip(); solution(b)'"),
    ("b = LIST\nsolution(c)", "'solution(c)'"),
    ("LIST[1:]", "'[1:]'"),
];

#[test]
fn a_board_with_other_code_beside_it_is_refused_with_that_code() {
    fn check<P: Puzzle>(rows: &[&str], list: Wrapping) {
        for (code, shown) in CHANGES {
            refuses::<P>(&[(&code.replace("LIST", &wrap(rows, "", list)).replace("ROWS", &rows.join("\\n")), shown)]);
        }
    }
    check::<BlockMove>(&ROBOT, LISTS[0]);
    check::<Candies>(&CANDIES, LISTS[2]);
    assert_eq!(BlockMove::parse("b = [[0,0,0],\n[0,0,0]]\n\nb[1][1] = 1").unwrap_err().line, Some(4));
}

/// The tokens before and after a list are so few that the ones which make a listed form can be told by their letters.
#[test]
fn among_random_code_a_list_is_read_exactly_when_its_form_is_listed() {
    let before =
        ["", "", "b = ", "solution(", "f(", "1 - ", "x + ", "*", "[", "not ", "max_moves=2 ", "b.flip()\n", "go()\n"];
    let after =
        ["", "", ")", ";", " == 0", ".T", "[1:]", " * 2", "]", ", 2", " or x", "\nb.flip()", "\ngo()", "&max_moves=2"];
    let tokens = |choices: &[&'static str]| vec(select(choices.to_vec()), 0..4);
    let read = Cell::new(0);
    for_all(6000, (squares(3..=6), select(LISTS), tokens(&before), tokens(&after)), |(rows, list, before, after)| {
        let (before, after) = (before.concat(), after.concat());
        let text = format!("{before}{}{after}", wrap(&rows, "", list));
        let (lead, tail) = (before.rsplit('\n').next().unwrap(), after.split('\n').next().unwrap());
        let is_alone = before == lead && after == tail && ["", ";"].contains(&tail);
        let is_listed = match lead {
            _ if text.contains("max_moves") => false,
            _ if lead.ends_with("solution(") && tail.starts_with(')') => true,
            // Any word may be a type, and a star may be a pointer's.
            _ => {
                is_alone
                    && lead
                        .strip_suffix("b = ")
                        .map_or(lead.into(), |words| words.replace("not ", "").replace('*', ""))
                        .is_empty()
            }
        };
        if let Ok(board) = BlockMove::parse(&text) {
            assert!(is_listed, "{text}");
            assert_eq!(Ok(board), BlockMove::parse(&rows.join("\n")), "{text}");
            read.update(|count| count + 1);
        } else {
            assert!(!is_listed, "{text}");
        }
    });
    assert!(read.get() > 300, "{read:?}");
}

#[test]
fn an_error_about_a_cell_has_its_offset_in_characters() {
    fn check<P: Puzzle>(marked: &str) {
        let (before, after) = marked.split_once('^').unwrap();
        let error = P::parse(&format!("{before}{after}")).unwrap_err();
        assert_eq!(error.offset, Some(before.chars().count()), "{marked}: {error}");
        assert_eq!(error.line, Some(1 + before.matches('\n').count()), "{marked}");
    }
    check::<Candies>("예제 🍬\r\n3 6\r\n######\r\n#ROB^B#\r\n######");
    check::<Candies>("// 3 5\n// # # # # #\n// # R ^0 B #\n// # # # # #");
    check::<Candies>("s = \"3 5\\n#####\\n#RO^?#\\n#####\"");
    check::<Candies>("[['#', 'R'],\n ['O', '^OB']]");
    check::<Candies>("#######\n#...RB#\n#^0....#\n#######");
    check::<Candies>("s = \"#####\\n\" +\n  \"#RO^?#\\n#####\"");
    check::<BlockMove>("0.0;^1.0;0.0\n0.0;0.0;0.0");
    check::<BlockMove>("0.0;0.0;0.0\n0.0;0.0;^2.0");
    check::<BlockMove>("0,0,0\n0,^,0");
    check::<BlockMove>("보드 = [[0, 0, 0], [0, /* 벽 */ ^-1, 0]]");
    assert_eq!(BlockMove::parse("000\n00").unwrap_err().offset, None);
}
