//! What touches one value in code, in the notation that the usual languages share.

use std::ops::Range;

use super::runs::{is_break, is_quote};
use crate::solver::text::line::is_blank;
use crate::solver::text::literal::skip_space;

/// Nothing further away is looked at, so that a text with a great many values takes linear time.
const REACH_BYTES: usize = 200;

/// Methods that give the same cells in another type. So does any `toList` or the like.
const CONVERSIONS: [&str; 12] = [
    "astype",
    "chars",
    "clone",
    "collect",
    "copy",
    "into",
    "lines",
    "split",
    "splitlines",
    "strip",
    "trim",
    "trimindent",
];
/// The starts of methods that give a size or make an assertion, after which the value is no board any more.
const QUESTIONS: [&str; 7] = ["equal", "is", "join", "len", "shape", "should", "size"];

/// The text before a value, and the text after it.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub lead: &'a str,
    pub tail: &'a str,
}

impl<'a> Setting<'a> {
    pub fn of(text: &'a str, value: Range<usize>) -> Self {
        Self { lead: last_bytes(&text[..value.start]), tail: first_bytes(&text[value.end..]) }
    }

    /// The setting of the string that this value fills, if it fills one.
    pub fn outside_quotes(self) -> Option<Self> {
        let (lead, tail) = (self.lead.trim_end_matches(is_blank), self.tail.trim_start_matches(is_blank));
        (lead.ends_with(is_quote) && tail.starts_with(is_quote)).then(|| {
            let lead = lead.trim_end_matches(is_quote);
            // Spreading a string makes a list of its cells.
            let spread =
                ["*", "..."].iter().find_map(|spread| lead.strip_suffix(spread).filter(|rest| rest.ends_with('[')));
            Self { lead: spread.unwrap_or(lead), tail: tail.trim_start_matches(is_quote) }
        })
    }

    /// The setting of the whole `f(…)` or `new int[][]{…}` for a value that is its brackets, and that name.
    pub fn with_callee(self) -> (Self, &'a str) {
        let named = last_bytes(self.lead).trim_end_matches(' ');
        // Three dots spread what follows, and are no part of its name.
        let lead = &named[..without_name(named).len().max(named.rfind("...").map_or(0, |dots| dots + 3))];
        (Self { lead: lead.strip_suffix("new ").unwrap_or(lead), ..self }, &named[lead.len()..])
    }

    /// The variable that the value is assigned to.
    pub fn assigned_name(self) -> Option<&'a str> {
        let target = last_line(self.lead.trim_end_matches(is_blank)).strip_suffix('=')?.trim_end_matches([':', ' ']);
        // A type may follow the name, as in `board: List[str]` and `var board []string`.
        let target = match (target.rsplit_once("var "), target.rsplit_once(':')) {
            (_, Some((name, _))) if !name.ends_with(':') => name,
            (Some((_, declared)), _) => declared.split(' ').next()?,
            _ => target,
        };
        let (before, variable) = target.split_at(without_name(target).len());
        let name = variable.split('[').next()?.rsplit(|mark| !is_word(mark)).next()?;
        (!name.is_empty() && !is_among_others(before)).then_some(name)
    }

    /// The code that makes another value of this one.
    pub fn action(self) -> Option<&'a str> {
        action_before(last_bytes(self.lead)).or_else(|| action_after(first_bytes(self.tail)))
    }

    /// The same for a value that starts with a name. `1 - walls` is code, though a dash before a list is prose.
    pub fn action_on_name(self) -> Option<&'a str> {
        let lead = self.lead.trim_end_matches(' ');
        let subtraction = lead.strip_suffix('-').filter(|number| number.trim_end_matches(' ').ends_with('1'));
        self.action().or(subtraction.map(|number| &lead[number.len()..]))
    }

    pub fn has_an_item_written(self) -> bool {
        after_index(self.tail).is_some_and(starts_assignment)
    }

    /// For a mention of a board's name. It may be handed on whole, be measured, and have single cells read.
    pub fn may_change_a_variable(self) -> bool {
        let lead = self.lead.trim_end_matches(' ');
        let row = after_index(self.tail);
        let cell = row.and_then(after_index);
        let tail = cell.or(row).unwrap_or(self.tail);
        let is_keyword_argument = is_among_others(lead) && self.tail.starts_with('=');
        let is_written = starts_assignment(tail) && !is_keyword_argument
            || ["++", "--", "del", "delete"].iter().any(|end| lead.ends_with(end));
        let is_measured = lead.ends_with("len(") || member(tail).is_some_and(|(name, _)| is_question(name));
        is_written
            || match (row, cell) {
                // As in a swap, or an assignment to several places.
                (_, Some(tail)) => tail.starts_with(','),
                _ if is_measured => false,
                // A row or a second name can be written through.
                (Some(_), None) => true,
                (None, None) => self.assigned_name().is_some() || self.action_on_name().is_some(),
            }
    }
}

/// Whether what follows is an argument, or one of several names that are assigned at once.
fn is_among_others(lead: &str) -> bool {
    lead.trim_end_matches(' ').ends_with(['(', ','])
}

fn action_before(lead: &str) -> Option<&str> {
    let code = lead.trim_end_matches(is_blank);
    let line = last_line(code);
    let ending = |end: &&str| line.strip_suffix(end).map(|rest| &line[rest.len()..]);
    let is_looped_over = [" in", " of", " :"].iter().any(|end| line.ends_with(end))
        && line.split(|mark| !is_word(mark)).any(|word| word == "for");
    if is_looped_over {
        return line.rfind("for").map(|at| &line[at..]);
    }
    // A title may end in any mark.
    if lead[code.len()..].contains(is_break) {
        return [" +", "+="].iter().find_map(ending);
    }
    // Stars also start comments and make words bold, and dots are also a prompt.
    let is_prose = line.ends_with("**") || line.chars().all(|mark| is_blank(mark) || "/*#>".contains(mark));
    let operator = ["+", "+=", "*", "*=", "~"].iter().find_map(ending).filter(|_| !is_prose);
    operator.or_else(|| ending(&"...").filter(|_| lead.ends_with('.')))
}

fn action_after(mut tail: &str) -> Option<&str> {
    loop {
        let own_line = tail.trim_start_matches([' ', '\t']);
        let is_prose = own_line.starts_with("*/") || own_line.starts_with("**");
        let has_operator = ["*", "^", "@", "<< [", "- [", "[:"].iter().any(|start| own_line.starts_with(start));
        if tail.starts_with('[') || has_operator && !is_prose {
            return Some(own_line);
        }
        // A sum or a chain of methods may go on below.
        let next = skip_space(own_line.trim_start_matches('\\'), true);
        match member(next) {
            Some((name, _)) if is_question(name) => return None,
            Some((name, rest)) if is_conversion(name) => tail = rest,
            Some(_) => return Some(next),
            None => return next.starts_with('+').then_some(next),
        }
    }
}

/// The name in `.name` or `.name(…)`, and what follows that.
fn member(text: &str) -> Option<(&str, &str)> {
    let named = text.strip_prefix('.').filter(|named| named.starts_with(|mark: char| mark.is_ascii_alphabetic()))?;
    let rest = named.trim_start_matches(is_word);
    let after_call = rest.strip_prefix('(').and_then(|arguments| Some(&arguments[closing(arguments)? + 1..]));
    Some((&named[..named.len() - rest.len()], after_call.unwrap_or(rest)))
}

fn is_question(method: &str) -> bool {
    QUESTIONS.iter().any(|start| method.to_ascii_lowercase().starts_with(start))
}

fn is_conversion(method: &str) -> bool {
    let method = method.to_ascii_lowercase();
    // JavaScript's `toReversed`, `toSorted` and `toSpliced` are none.
    CONVERSIONS.contains(&&*method) || method.starts_with("to") && !method.ends_with("ed")
}

fn starts_assignment(tail: &str) -> bool {
    let tail = tail.trim_start_matches(' ');
    let value = tail.trim_start_matches(['+', '-', '*', '^', '|', '&']).strip_prefix('=');
    tail.starts_with("++") || tail.starts_with("--") || value.is_some_and(|value| !value.starts_with(['=', '>']))
}

fn after_index(tail: &str) -> Option<&str> {
    let index = tail.trim_start_matches(' ').strip_prefix('[')?;
    Some(closing(index).map_or("", |end| &index[end + 1..]))
}

/// Less what ends it, such as `np.array`, `vec!` or `int[5][5]`.
fn without_name(mut text: &str) -> &str {
    loop {
        text = text.trim_end_matches(|mark| is_word(mark) || ".:!<>".contains(mark));
        let Some(open) = text.strip_suffix(']').and_then(opening) else { return text };
        text = &text[..open];
    }
}

pub fn is_word(mark: char) -> bool {
    mark.is_ascii_alphanumeric() || mark == '_'
}

/// The offset of the last bracket that `lead` leaves open.
pub fn opening(lead: &str) -> Option<usize> {
    first_unmatched(lead.bytes().enumerate().rev(), b"[{(", b"]})")
}

/// The offset of the first bracket that closes what began before `tail`.
pub fn closing(tail: &str) -> Option<usize> {
    first_unmatched(tail.bytes().enumerate(), b"]})", b"[{(")
}

fn first_unmatched(mut bytes: impl Iterator<Item = (usize, u8)>, sought: &[u8], others: &[u8]) -> Option<usize> {
    let mut depth = 0_isize;
    let found = bytes.find(|(_, byte)| {
        depth += isize::from(others.contains(byte)) - isize::from(sought.contains(byte));
        depth < 0
    });
    found.map(|(at, _)| at)
}

fn last_line(text: &str) -> &str {
    text.rsplit(is_break).next().unwrap_or_default()
}

fn first_bytes(text: &str) -> &str {
    &text[..text.floor_char_boundary(REACH_BYTES)]
}

fn last_bytes(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(REACH_BYTES))..]
}
