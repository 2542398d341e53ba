//! The ways in which the usual languages make a list, beyond its brackets.

use super::lines::is_blank;

const MAX_TYPE_LENGTH: usize = 100;

/// The words that constructors are made of, as in `np.array(`, `new int[][]{`, `vec![` or `List.of(`.
pub fn is_constructor_word(word: &str) -> bool {
    let is_a_type = matches!(word, "int" | "long" | "char" | "byte" | "rune" | "string" | "String");
    let is_a_list = matches!(word, "vector" | "vec" | "np" | "numpy" | "array" | "list" | "Array" | "Arrays" | "List");
    let is_kotlin =
        matches!(word, "arrayOf" | "intArrayOf" | "charArrayOf" | "listOf" | "mutableListOf" | "arrayListOf");
    is_a_type || is_a_list || is_kotlin || matches!(word, "new" | "asList" | "of")
}

/// What turns a string or an array into a list of the same cells.
const CONVERSIONS: [&str; 4] = ["toCharArray()", "ToCharArray()", "tolist()", "to_string()"];

pub fn is_word(mark: char) -> bool {
    mark.is_alphanumeric() || mark == '_'
}

/// Web pages turn spaces into no-break ones.
pub fn is_space(mark: char) -> bool {
    mark == ' ' || mark == '\u{a0}'
}

pub fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| !byte.is_ascii_alphanumeric() && byte != b'_').unwrap_or(text.len()))
}

/// What follows a size in a type, such as `[]`, `[5]` or `[5, 5]`. No size is 0 or 1, so none is a row.
fn after_size(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?;
    let mut rest = inside;
    loop {
        let (size, after) = split_word(rest.trim_start_matches(is_space));
        if matches!(size, "0" | "1") || !size.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        match after.strip_prefix(',') {
            Some(next) => rest = next,
            None => return after.strip_prefix(']'),
        }
    }
}

/// What follows a type's arguments, such as `<vector<int>>`.
fn after_type_arguments(text: &str) -> Option<&str> {
    let arguments = text.strip_prefix('<')?;
    let mut depth = 1;
    for (at, mark) in arguments.char_indices().take(MAX_TYPE_LENGTH) {
        match mark {
            '<' if depth < 2 => depth += 1,
            '>' if depth == 1 => return Some(&arguments[at + 1..]),
            '>' => depth -= 1,
            _ if is_word(mark) || is_space(mark) || matches!(mark, ':' | ',') => {}
            _ => break,
        }
    }
    None
}

/// What follows the constructor that `text` starts with, if it starts with one.
pub fn after_constructor(text: &str) -> Option<&str> {
    const MAX_PARTS: usize = 6;
    let (mut rest, mut is_named) = (text, false);
    for _ in 0..MAX_PARTS {
        let (word, after) = split_word(rest.strip_prefix("std::").unwrap_or(rest));
        rest = if is_constructor_word(word) {
            is_named = true;
            after_type_arguments(after)
                .unwrap_or(after)
                .trim_start_matches(|mark| is_space(mark) || matches!(mark, '.' | '!' | '*'))
        } else if let Some(after) = after_size(rest) {
            after.trim_start_matches(is_space)
        } else {
            break;
        };
    }
    is_named.then_some(rest)
}

/// The text from the bracket of a list, and whether a constructor came before it.
#[inline]
pub fn opening(text: &str) -> (&str, bool) {
    // C casts a list, as in `(int[]){`, and Rust borrows one.
    let cast = || after_constructor(text.strip_prefix('(')?)?.strip_prefix(')');
    let constructed = match text.as_bytes() {
        [b'&', b'[', ..] => Some(&text[1..]),
        [b'(', b'A'..=b'Z' | b'a'..=b'z', ..] => cast(),
        [b'A'..=b'Z' | b'a'..=b'z', ..] | [b'[', b']' | b'2'..=b'9', ..] => after_constructor(text),
        _ => None,
    };
    (constructed.unwrap_or(text), constructed.is_some())
}

/// What follows the `)` of a constructor that takes a whole list or string, as `np.array([…], dtype=int)` does.
pub fn after_call(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_blank);
    let dtype = text.strip_prefix(',').and_then(|rest| rest.trim_start_matches(is_blank).strip_prefix("dtype="));
    dtype.map_or(text, |rest| rest.trim_start_matches(|mark| is_word(mark) || mark == '.')).strip_prefix(')')
}

pub fn after_conversion(text: &str) -> &str {
    let method = text.strip_prefix('.');
    method.and_then(|method| CONVERSIONS.iter().find_map(|known| method.strip_prefix(known))).unwrap_or(text)
}
