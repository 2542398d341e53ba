//! Where a list or a string stands. No code is run or understood, so a board is read only where none can have acted
//! on it: alone, declared, or as the argument of `solution`.

use super::constructors::{after_constructor, is_word};
use super::lines::{is_blank, skip_blanks};

/// Far more than the modifiers, the type and the name of any declaration.
const MAX_DECLARATION_BYTES: usize = 200;
/// Programmers ends its labels with an angle bracket, which copying may turn into either of its look-alikes.
pub const LABEL_ENDS: [char; 4] = [':', '\u{232a}', '\u{3009}', '\u{27e9}'];

#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// On lines of its own, but for a label or the other cells of a table.
    Alone,
    /// After this declaration.
    Declared(&'a str),
    /// The whole argument of `solution`.
    Solved,
    /// Beside this code.
    InCode(&'a str),
}

impl<'a> Place<'a> {
    /// `above` is all the text before the literal, `lead` is the part of that in its statement, and `tail` is all
    /// the text after it.
    pub fn of(above: &str, lead: &'a str, tail: &'a str) -> Self {
        if is_solved(above, tail) {
            return Self::Solved;
        }
        // The tail is looked at first. At most one literal in a statement can end it, so a lead is read only once.
        let is_ended = ends_statement(tail);
        if !is_ended && !are_cells_of_a_table(tail) {
            let is_plain = lead.trim_end_matches(is_blank).chars().next_back().is_none_or(|last| last == '=');
            return Self::InCode(if is_plain { skip_blanks(tail) } else { lead });
        }
        match lead {
            _ if is_label(lead) => Self::Alone,
            _ if !is_declaration(lead) => Self::InCode(lead),
            _ if is_ended => Self::Declared(lead),
            _ => Self::InCode(skip_blanks(tail)),
        }
    }
}

/// Whether what stands between `above` and `tail` is the whole argument of `solution`.
fn is_solved(above: &str, tail: &str) -> bool {
    let callee = above.trim_end_matches(|mark| is_blank(mark) || mark == '&').strip_suffix('(');
    callee.and_then(|callee| callee.trim_end().strip_suffix("solution")).is_some_and(|rest| !rest.ends_with(is_word))
        && tail.trim_start_matches(|mark| is_blank(mark) || mark == ',').starts_with(')')
}

fn ends_statement(tail: &str) -> bool {
    let is_in_line = |mark| is_blank(mark) && !matches!(mark, '\n' | '\r');
    let tail = tail.trim_start_matches(is_in_line);
    let rest = tail.strip_prefix([';', ',']).unwrap_or(tail).trim_start_matches(is_in_line);
    match rest.as_bytes() {
        // The next line may add to the value, or call a method on it.
        [b'\n' | b'\r', ..] => !matches!(skip_blanks(tail).as_bytes(), [b'+', ..] | [b'.', b'A'..=b'z', ..]),
        // A bracket starts another statement, which must be a board or is code.
        [] | [b'#' | b'[' | b'{' | b'(', ..] | [b'/', b'/' | b'*', ..] => true,
        _ => false,
    }
}

fn is_plain_text(mark: char) -> bool {
    is_word(mark) || is_blank(mark) || matches!(mark, '#' | '-' | '|')
}

/// The cells on a board's right, such as its answer. A table's tab may have been copied as spaces.
fn are_cells_of_a_table(tail: &str) -> bool {
    let length = tail.find(|mark| matches!(mark, '\n' | '\r') || !is_plain_text(mark)).unwrap_or(tail.len());
    let (cells, after) = tail.split_at(length);
    matches!(after.as_bytes(), [] | [b'\n' | b'\r', ..])
        && (cells.starts_with('\t') || cells.trim_end().ends_with('|') || cells.trim().parse::<u32>().is_ok())
}

/// Nothing, words such as `입력값 〉` or `Input:`, or the cells on a board's left.
fn is_label(lead: &str) -> bool {
    let words = lead.trim_end_matches(is_blank);
    let is_in_table = lead.trim_end_matches(' ').ends_with('\t') || words.starts_with('|') && words.ends_with('|');
    let words = words.strip_suffix(LABEL_ENDS).or((is_in_table || words.is_empty()).then_some(words));
    words.is_some_and(|words| words.chars().all(is_plain_text))
}

/// Such as `int[][] board =`, `let b: [[u8; 5]; 5] =` or `vector<string> b`.
fn is_declaration(lead: &str) -> bool {
    let lead = lead.trim_end_matches(is_blank);
    if lead.len() > MAX_DECLARATION_BYTES {
        return false;
    }
    let Some(target) = lead.strip_suffix(":=").or(lead.strip_suffix('=')) else {
        // C++ needs no sign between a name and its braces.
        return after_constructor(lead).is_some_and(|name| name.chars().all(is_word) && lead.contains('<'));
    };
    let depth = target.chars().try_fold(0, |depth, mark| match mark {
        '[' | '<' => Some(depth + 1),
        ']' | '>' => Some(depth - 1),
        ',' | ';' if depth > 0 => Some(depth),
        _ => (is_word(mark) || is_blank(mark) || ".:&*".contains(mark)).then_some(depth),
    });
    // `*=` and `&=` change something else.
    depth == Some(0) && target.trim_end_matches(is_blank).ends_with(|mark| is_word(mark) || mark == ']' || mark == '>')
}

pub fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|mark| !is_word(mark)).filter(|word| !word.is_empty())
}

/// The name that a line passes to `solution`, if the line is one statement and does nothing else with that name.
pub fn solved_name(line: &str) -> Option<&str> {
    let (above, call) = line.split_once("solution")?;
    let argument = skip_blanks(call).strip_prefix('(')?.trim_start_matches(|mark| is_blank(mark) || mark == '&');
    let (name, tail) = argument.split_at(argument.find(|mark| !is_word(mark))?);
    let code = tail.split(['#', '/']).next()?;
    let is_used_again = words(above).chain(words(code)).any(|word| word == name);
    let is_one_statement =
        !above.contains(';') && !code.trim_end_matches(|mark| is_blank(mark) || mark == ';').contains(';');
    (is_one_statement && !is_used_again && is_solved(&line[..line.len() - argument.len()], tail)).then_some(name)
}
