//! A short cut for boards sent as rows of numbers, which cost a JSON parser many times their search.
//! `[0,1,0]` means the same as `"010"`, and rewriting the one to the other is a vector loop.

use gridjudge_solver::gather_digits;

const KEY: &str = r#""board":"#;

/// The request with each board's leading rows of 0 and 1 as strings, if it has any, up to `max_rows` of them.
///
/// The parser judges the result, and is not misled by it. The key's quotes cannot both stand bare inside a string,
/// so in valid JSON what follows the key is a value; and one valid element takes the place of another.
pub fn as_strings(request: &str, max_rows: usize) -> Option<String> {
    let mut rewritten = Vec::new();
    // Everything before this offset is in `rewritten`.
    let mut copied = 0;
    let key = memchr::memmem::Finder::new(KEY);
    let mut searched = 0;
    while let Some(found) = key.find(&request.as_bytes()[searched..]) {
        searched += found + KEY.len();
        let mut rest = request[searched..].trim_ascii_start().strip_prefix('[').unwrap_or_default();
        for nth in 0..max_rows {
            // As a string, a first row that starts with 1 would be a size line.
            let Some((row, after)) = leading_row(rest).filter(|(row, _)| nth > 0 || row.starts_with('0')) else {
                break;
            };
            let (before, end) = (rewritten.len(), request.len() - after.len());
            rewritten.reserve((request.len() - copied) / 2);
            rewritten.extend_from_slice(&request.as_bytes()[copied..end - row.len() - "[]".len()]);
            rewritten.push(b'"');
            if !gather_digits(row.as_bytes(), &[",", ", "], &mut rewritten) {
                rewritten.truncate(before);
                // Each later key would copy the same text again, only to drop it.
                return finish(rewritten, &request[copied..]);
            }
            rewritten.push(b'"');
            (copied, searched, rest) = (end, end, after.strip_prefix(',').unwrap_or_default());
        }
    }
    finish(rewritten, &request[copied..])
}

/// What is between the brackets that `text` starts with, and what comes after them.
fn leading_row(text: &str) -> Option<(&str, &str)> {
    let inside = text.trim_ascii_start().strip_prefix('[')?;
    let length = memchr::memchr2(b']', b'"', inside.as_bytes())?;
    Some((&inside[..length], inside[length..].strip_prefix(']')?))
}

fn finish(mut rewritten: Vec<u8>, rest: &str) -> Option<String> {
    if rewritten.is_empty() {
        return None;
    }
    rewritten.extend_from_slice(rest.as_bytes());
    String::from_utf8(rewritten).ok()
}

#[cfg(test)]
mod tests {
    use super::as_strings;

    #[test]
    fn every_board_of_a_batch_is_rewritten() {
        let batch = r#"{"cases":[{"board":[[0,1]]},{"board":"00"},{"board": [[0, 0]]}]}"#;
        assert_eq!(as_strings(batch, 3).unwrap(), r#"{"cases":[{"board":["01"]},{"board":"00"},{"board": ["00"]}]}"#);
    }

    #[test]
    fn only_plain_rows_are_rewritten() {
        for (board, rewritten) in [
            ("[[0,1],[1,0]]", Some(r#"["01","10"]"#)),
            (" [\n [0, 1, 1],\n [1, 0]\n]", Some(" [\n \"011\",\n \"10\"\n]")),
            ("[[0,1],[0,2],[0,0]]", Some(r#"["01",[0,2],[0,0]]"#)),
            ("[[0,1][0,0]]", Some(r#"["01"[0,0]]"#)),
            ("[[0,0],[0,0],[0,0],[0,0]]", Some(r#"["00","00","00",[0,0]]"#)),
            ("[[1,0],[0,0]]", None),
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
