//! Every form of a board is read, and no damage to one gives another board.

use std::cell::Cell;
use std::ops::RangeInclusive;

use gridjudge_solver::{BlockMove, Candies, Puzzle};
use gridjudge_testing::boards::{self, for_all};
use proptest::prelude::*;
use proptest::sample::Index;

pub const CANDIES: [&str; 4] = ["######", "#RO..#", "#.B#.#", "######"];
pub const ROBOT: [&str; 5] = ["00011", "00010", "01011", "11001", "00000"];

/// What comes before the rows, between them and after them, and what parts a row's cells. `SIZE` is the size line.
pub type Wrapping = (&'static str, &'static str, &'static str, &'static str);

/// A list in each language, with nothing round it.
pub const LISTS: &[Wrapping] = &[
    ("[[", "], [", "]]", ", "),
    ("((", "), (", "))", ", "),
    ("['", "', '", "']", ""),
    ("[['", "'],\n ['", "']]", "', '"),
    ("[list('", "'), list('", "')]", ""),
    ("np.array([[", "],\n [", "]], dtype=np.int8)", " "),
    ("[\n  [", "],  # one more row\n  [", "]  # the last\n]", ", "),
    ("new int[][]{new int[]{", "}, new int[]{", "}}", ","),
    ("new int[,] { {", "}, {", "} }", ","),
    ("new List<List<int>> { new List<int> {", "}, new List<int> {", "} }", ","),
    ("{\"", "\".toCharArray(),\n \"", "\".toCharArray()}", ""),
    ("List.of(\"", "\", \"", "\")", ""),
    ("Arrays.asList(Arrays.asList(\"", "\"), Arrays.asList(\"", "\"))", "\", \""),
    ("std::vector<std::vector<int>>{{", "}, {", "}}", ", "),
    ("(int*[]){(int[]){", "}, (int[]){", "}}", ", "),
    ("arrayOf(intArrayOf(", "), intArrayOf(", "))", ", "),
    ("[][]int{{", "}, {", "}}", ", "),
    ("vec![\n    vec![", "],\n    vec![", "],\n]", ", "),
];

/// What may stand before and after any list.
const SETTINGS: &[(&str, &str)] = &[
    ("", ""),
    ("board\tresult\n", "\t-1\n"),
    ("| board | result |\n|---|---|\n| ", " | 10 |"),
    ("입력값 〉\t", "\n기댓값 〉\t11\n실행 결과 〉\t테스트를 통과하였습니다."),
    ("```c++\n", ";\n```"),
    ("board = ", "\nprint(solution(board))  # 11"),
    ("# see solution(grid)\n\n보드 =\n  ", "  # the first example"),
    ("static final int[][] b = ", ";\nSystem.out.println(new Solution().solution(b));"),
    ("let mut b: Vec<Vec<u8>> = ", "; // 7\nsolution(&b)"),
    ("vector<vector<int>> b ", ";"),
    ("b := ", "\nfmt.Println(solution(b))"),
    ("dx = [0, 0, 1, -1]\nstart = [[0, 0], [0, 1]]\nq = deque([start, (0, 1, 0)])\n\nassert solution(", ") + 1 == 8"),
    ("q = [[0, 0, 0, 1, 0]]\nq.pop()\nprint(\"got\", solution(\n  ", ",\n))"),
];

const OTHER_FORMS: &[Wrapping] = &[
    ("['", "']\n['", "']\n", "', '"),
    ("[", "]\n[", "]\n7\n", ", "),
    ("# grid = [[", "],\n#         [", "]]\n", ","),
    ("// int b[9][9] = {\n//   {'", "'},\n//   {'", "'},\n// };", "','"),
    ("//SIZE\n//", "\n//", "\n//\n//1\n", ""),
    ("# SIZE\n# ", "\n# ", "", ""),
    ("# ", "\n# ", "", ""),
    ("/*\n * SIZE\n * ", "\n * ", "\n */", " "),
    ("/* SIZE\n", "\n", " */", ""),
    (" * SIZE\n * ", "\n * ", "\n", ""),
    ("{", "},\n{", "},\n", ", "),
    ("SIZE\n[\"", "\", \"", "\"]", ""),
    ("[\"SIZE\", \"", "\", \"", "\"]", ""),
    ("String s = \"", "\\n\" +\n  \"", "\";", ""),
    ("char *s = \"SIZE\\n\"\n  \"", "\\n\"\n  \"", "\\n\";", " "),
    ("> ", "\n> ", "", " "),
    ("-- ", "\n-- ", "", ""),
    ("```text\n", "\n", "\n```\n", ""),
    ("\"SIZE\\n", "\\n", "\\n\"", ""),
    ("'SIZE\\r\\n", "\\r\\n", "'", " "),
    ("sample = \"\"\"\\\nSIZE\n", "\n", "\"\"\"\n", ""),
    ("const input = `", "\n", "`;\nsolution(input)", ""),
    ("13460\nSIZE\n", "\n", "\n", ""),
    ("### 예제 입력 1\n\n```text\nSIZE\n", "\n", "\n```\n답: 3", " "),
];

/// Rows on lines of their own, which may have any of the `SEPARATORS`.
const FILES: &[(&str, &str)] =
    &[("", ""), ("\n", "\n\n"), ("SIZE\n", "\n"), ("예제 1\nSIZE\n", "\n답: 3\n"), ("```\n", "\n```")];

/// What comes before a cell, after it, and between two. Only block move has the decimals.
const SEPARATORS: &[(&str, &str, &str)] = &[
    ("", "", ""),
    ("", "", " "),
    ("", "", "\u{a0}"),
    ("", "", "\t"),
    ("", "", ","),
    ("", "", ", "),
    ("", "", ";"),
    ("\"", "\"", ","),
    ("", ".0", " "),
    ("", ".00E+00", ","),
    ("", ",0", ";"),
    ("\"", ",0\"", ","),
];

pub fn wrap(
    rows: &[impl AsRef<str>],
    size: &str,
    (before, between, after, parting): (&str, &str, &str, &str),
) -> String {
    let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(parting);
    let rows: Vec<String> = rows.iter().map(|row| cells(row.as_ref())).collect();
    format!("{}{}{after}", before.replace("SIZE", size), rows.join(between))
}

/// The rows in every form, with a size line for `size` wherever the form has one.
fn every_form<P: Puzzle>(rows: &[impl AsRef<str>], size: (usize, usize)) -> impl Iterator<Item = String> {
    forms::<P>().into_iter().map(move |form| written(rows, size, &form))
}

fn written(
    rows: &[impl AsRef<str>],
    (height, width): (usize, usize),
    [before, between, after, parting]: &[String; 4],
) -> String {
    wrap(rows, &format!("{height} {width}"), (before, between, after, parting))
}

/// Each is a `Wrapping`.
fn forms<P: Puzzle>() -> Vec<[String; 4]> {
    let mut forms: Vec<_> = OTHER_FORMS.iter().map(|&form| <[&str; 4]>::from(form).map(String::from)).collect();
    for (open, between, close, parting) in LISTS {
        let set = |(before, after)| {
            [format!("{before}{open}"), between.to_string(), format!("{close}{after}"), parting.to_string()]
        };
        forms.extend(SETTINGS.iter().copied().map(set));
    }
    for (open, close, gap) in SEPARATORS.iter().filter(|(_, close, _)| P::FORMAT.numeric || !close.contains('0')) {
        for ((before, after), end) in FILES.iter().zip(["\n", "\r\n", "\r"].iter().cycle()) {
            forms.push([
                format!("{before}{open}"),
                format!("{close}{end}{open}"),
                format!("{close}{after}"),
                format!("{close}{gap}{open}"),
            ]);
        }
    }
    forms
}

fn size_of(rows: &[impl AsRef<str>]) -> (usize, usize) {
    (rows.len(), rows[0].as_ref().len())
}

/// The rows that were read, taken cell by cell so that no text is involved.
fn read<P: Puzzle>(text: &str) -> Option<Vec<String>> {
    let board = P::parse(text).ok()?;
    let cell = |row, col| board.cell(gridjudge_solver::Cell::new(row, col)).unwrap();
    Some((0..board.rows()).map(|row| (0..board.cols()).map(|col| cell(row, col)).collect()).collect())
}

pub fn squares(sides: RangeInclusive<usize>) -> impl Strategy<Value = Vec<String>> {
    sides.prop_flat_map(|side| boards::block_move(side..=side))
}

fn boxes() -> impl Strategy<Value = Vec<String>> {
    boards::candies(2..=12).prop_map(|inside| {
        let wall = "#".repeat(inside[0].len() + 2);
        [vec![wall.clone()], inside.iter().map(|row| format!("#{row}#")).collect(), vec![wall]].concat()
    })
}

#[test]
fn a_board_is_read_in_every_form() {
    fn check<P: Puzzle>(rows: &[impl AsRef<str>]) {
        let clean: Vec<String> = rows.iter().map(|row| row.as_ref().into()).collect();
        for text in every_form::<P>(rows, size_of(rows)) {
            assert_eq!(read::<P>(&text).as_ref(), Some(&clean), "{text}\n{:?}", P::parse(&text));
        }
    }
    check::<Candies>(&CANDIES);
    check::<BlockMove>(&ROBOT);
    check::<BlockMove>(&["00", "00"]);
    for_all(20, squares(3..=14), |rows| check::<BlockMove>(&rows));
    for_all(20, boxes(), |rows| check::<Candies>(&rows));
}

/// With any one row spoilt, a text is refused or read whole, but never read as a board without that row.
fn never_skips_a_row<P: Puzzle>(rows: &[&str]) {
    for (spoilt, row) in rows.iter().enumerate() {
        let edits = [0, 2]
            .into_iter()
            .flat_map(|at| ["x", "2", "", "＃"].map(|mark| format!("{}{mark}{}", &row[..at], &row[at + 1..])));
        for edited in edits.chain([format!("{row}{}", &row[..1]), format!("{row}x"), row[..3].to_owned()]) {
            let mut damaged = rows.to_vec();
            damaged[spoilt] = &edited;
            for text in every_form::<P>(&damaged, size_of(rows)) {
                assert!(read::<P>(&text).is_none_or(|read| size_of(&read) == size_of(rows)), "{text}");
            }
        }
    }
}

#[test]
fn a_damaged_row_is_never_taken_for_a_note() {
    never_skips_a_row::<Candies>(&CANDIES);
    never_skips_a_row::<BlockMove>(&["00011", "00010", "00011", "00001", "00000"]);
}

/// Damages one form of a board in each way. What is still read must be the whole board, or all that a cut has left.
fn survives_damage<P: Puzzle>(rows: &[String], other: &[String], picks: [Index; 4], accepted: &Cell<usize>) {
    let [form, other_form, place, choice] = picks;
    let forms = forms::<P>();
    // Lists in their settings are most of the forms, so half of the picks are among the others.
    let written = |rows: &[String], size, form: Index| {
        let lists = OTHER_FORMS.len()..OTHER_FORMS.len() + LISTS.len() * SETTINGS.len();
        let kind: Vec<_> = forms
            .iter()
            .enumerate()
            .filter(|(at, _)| lists.contains(at) == form.index(1000).is_multiple_of(2))
            .collect();
        written(rows, size, form.get(&kind).1)
    };
    let text = written(rows, size_of(rows), form);
    let is_whole_or_refused = |damaged: &str| {
        let board = read::<P>(damaged);
        assert!(board.as_ref().is_none_or(|board| board == rows), "{damaged}");
        accepted.update(|count| count + usize::from(board.is_some()));
    };

    for second in [written(other, size_of(other), form), written(other, size_of(other), other_form)] {
        for both in [format!("{text}\n\n{second}"), format!("{second}\n\n{text}")] {
            assert_eq!(read::<P>(&both), None, "{both}");
        }
    }

    let mut others = rows.to_vec();
    let moved = others.remove(place.index(rows.len()));
    let notation = *choice.get(&[("", "", "", ""), ("", "", "", " "), ("[", "", "],", ", "), ("// \"", "", "\",", "")]);
    let (rest, row) = (written(&others, size_of(rows), form), wrap(&[moved], "", notation));
    for damaged in [format!("{rest}\nand\n{row}"), format!("{row}\nand\n{rest}")] {
        assert_eq!(read::<P>(&damaged), None, "{damaged}");
    }

    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    let line = place.index(lines.len());
    lines[line].insert_str(0, ["# ", "// ", "-- "][choice.index(3)]);
    is_whole_or_refused(&lines.join("\n"));

    let (before, after) =
        choice.get(&[("b = 1 - ", ""), ("", " * 2"), ("go()\n", "\nb.flip()"), ("flip(", ")"), ("", "[1:]")]);
    is_whole_or_refused(&format!("{before}{text}{after}"));

    let cut = &text[..text.floor_char_boundary(place.index(text.len()))];
    if let Some(left) = read::<P>(cut).filter(|left| left != rows) {
        // Rows that have no size line and no closing bracket are a board wherever they end.
        let is_a_row =
            |line: &&str| line.chars().filter(|&mark| P::FORMAT.symbol(mark).is_some()).count() >= rows[0].len();
        let lines = cut.split(['\n', '\r']).filter(is_a_row);
        assert!(rows.starts_with(&left) && lines.count() == left.len(), "{cut}");
    }
}

#[test]
fn a_damaged_text_is_refused_or_gives_the_board_that_was_written() {
    let accepted = Cell::new(0);
    for_all(1500, (squares(3..=14), squares(3..=14), any::<[Index; 4]>()), |(rows, other, picks)| {
        survives_damage::<BlockMove>(&rows, &other, picks, &accepted);
    });
    for_all(1500, (boxes(), boxes(), any::<[Index; 4]>()), |(rows, other, picks)| {
        survives_damage::<Candies>(&rows, &other, picks, &accepted);
    });
    assert!(accepted.get() > 50, "{accepted:?}");
}
