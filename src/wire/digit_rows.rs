//! A short cut for boards sent as rows of numbers, which cost a JSON parser many times their search.
//! `[0,1,0]` means the same as `"010"`, and rewriting the one to the other is a vector loop.

const KEY: &str = r#""board":"#;

/// The request with its leading rows of 0 and 1 as strings, if it has any, up to `max_rows`. The parser judges
/// the rest.
pub fn as_strings(request: &str, max_rows: usize) -> Option<String> {
    let mut rest = request.split_once(KEY)?.1.trim_ascii_start().strip_prefix('[')?;
    let mut rewritten = Vec::new();
    let mut copied = 0;
    for _ in 0..max_rows {
        let Some((row, after)) = rest.trim_ascii_start().strip_prefix('[').and_then(|row| row.split_once(']')) else {
            break;
        };
        let before = rewritten.len();
        rewritten.reserve((request.len() - copied) / 2);
        rewritten.extend_from_slice(&request.as_bytes()[copied..request.len() - after.len() - row.len() - 2]);
        rewritten.push(b'"');
        let is_plain = match row.as_bytes() {
            [_, b',', b' ', ..] => push_digits::<3>(row.as_bytes(), &mut rewritten),
            _ => push_digits::<2>(row.as_bytes(), &mut rewritten),
        };
        if !is_plain {
            rewritten.truncate(before);
            break;
        }
        rewritten.push(b'"');
        copied = request.len() - after.len();
        rest = after.strip_prefix(',').unwrap_or_default();
    }
    if copied == 0 {
        return None;
    }
    rewritten.extend_from_slice(&request.as_bytes()[copied..]);
    String::from_utf8(rewritten).ok()
}

/// Whether the row is nothing but digits `STRIDE` bytes apart, with a comma and any space between.
fn push_digits<const STRIDE: usize>(row: &[u8], digits: &mut Vec<u8>) -> bool {
    let (cells, &[last]) = row.as_chunks::<STRIDE>() else { return false };
    let not_a_cell = |digit: u8| (digit & !1) ^ b'0';
    let faults = |cell: &[u8; STRIDE]| not_a_cell(cell[0]) | (cell[1] ^ b',') | (cell[STRIDE - 1] ^ b", "[STRIDE - 2]);
    digits.extend(cells.iter().map(|cell| cell[0]));
    digits.push(last);
    cells.iter().fold(not_a_cell(last), |seen, cell| seen | faults(cell)) == 0
}

#[cfg(test)]
mod tests {
    use super::as_strings;

    #[test]
    fn only_plain_rows_are_rewritten() {
        for (board, rewritten) in [
            ("[[0,1],[1,0]]", Some(r#"["01","10"]"#)),
            (" [\n [0, 1, 1],\n [1]\n]", Some(" [\n \"011\",\n \"1\"\n]")),
            ("[[0,1],[0,2],[0,0]]", Some(r#"["01",[0,2],[0,0]]"#)),
            ("[[0,1][0,0]]", Some(r#"["01"[0,0]]"#)),
            ("[[0],[0],[0],[0]]", Some(r#"["0","0","0",[0]]"#)),
            ("[[0,1,]]", None),
            ("[[0, 1,0]]", None),
            ("[[0 1]]", None),
            ("[[01]]", None),
            ("[[]]", None),
            ("[[[0]]]", None),
            ("[0,1]", None),
            (r#"["01"]"#, None),
        ] {
            let request = |board| format!(r#"{{"trace":true,"board":{board},"moves":[[0]]}}"#);
            assert_eq!(as_strings(&request(board), 3), rewritten.map(request), "{board}");
        }
    }
}
