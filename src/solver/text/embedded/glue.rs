//! What stands between two rows.

use super::runs::{Tally, is_break, is_quote};
use crate::solver::Format;
use crate::solver::text::line::is_blank;

/// Glue, without what may differ from row to row: its spacing and a remark at the end of a line.
#[derive(Clone)]
pub struct Glue {
    /// With a 0 for each number.
    pub marks: String,
    /// Of lines, or of the elements that the rows are assigned to.
    numbers: Vec<usize>,
    /// The marks that start the next row's line, such as a comment sign or a prompt.
    pub margin: String,
    blank_lines: usize,
    pub has_break: bool,
}

impl Glue {
    pub fn of(text: &str, width: usize, format: &Format) -> Self {
        let (rest_of_row, below) =
            text.split_once('\n').map_or((text, ""), |(line, below)| (without_remark(line, width, format), below));
        let (mut marks, mut numbers, mut in_number) = (String::new(), Vec::<usize>::new(), false);
        for mark in rest_of_row.chars().chain([' ']).chain(below.chars()) {
            match (mark.to_digit(10), numbers.last_mut()) {
                (Some(digit), Some(number)) if in_number => {
                    *number = number.saturating_mul(10).saturating_add(digit as usize);
                }
                (Some(digit), _) => {
                    marks.push('0');
                    numbers.push(digit as usize);
                }
                (None, _) if !is_blank(mark) => marks.push(mark),
                (None, _) => {}
            }
            in_number = mark.is_ascii_digit();
        }
        let blank_lines = whole_lines(text).filter(|line| line.chars().all(is_blank)).count();
        let last_line = text.rsplit_once('\n').unwrap_or_default().1.trim_start_matches(is_blank);
        let in_margin =
            |&mark: &char| !(is_blank(mark) || is_quote(mark) || mark.is_alphanumeric() || "[{(".contains(mark));
        let margin = last_line.chars().take_while(in_margin).collect();
        Self { marks, numbers, margin, blank_lines, has_break: text.contains(is_break) }
    }

    /// Whether `next` parts two rows just as this does, but for numbers that count the rows.
    pub fn is_repeated_by(&self, next: &Self) -> bool {
        let counts_on = self
            .numbers
            .iter()
            .zip(&next.numbers)
            .all(|(&this, &next)| next == this || Some(next) == this.checked_add(1));
        // A list may be wrapped anywhere, but bare rows are parted by nothing else.
        let breaks_agree = !self.is_bare() || self.has_break == next.has_break;
        self.marks == next.marks && self.blank_lines == next.blank_lines && counts_on && breaks_agree
    }

    /// Whether it has nothing that could not also stand between two cells.
    pub fn is_bare(&self) -> bool {
        !self.marks.contains(|mark: char| is_quote(mark) || "[]{}()<>".contains(mark))
    }
}

/// The lines that start and end within `text`.
pub fn whole_lines(text: &str) -> impl Iterator<Item = &str> {
    let inner = text.split_once('\n').and_then(|(_, rest)| rest.rsplit_once('\n'));
    inner.into_iter().flat_map(|(lines, _)| lines.split('\n'))
}

/// The end of a row's line without words such as `// start` or `<- the exit`.
pub fn without_remark<'a>(line: &'a str, width: usize, format: &Format) -> &'a str {
    let starts = line.match_indices(['/', '#', '<', '-', '←']).map(|(at, _)| at);
    let is_remark = |&at: &usize| {
        let tally = Tally::of(&line[at..], format);
        (line[..at].ends_with(is_blank) || line[at..].starts_with("//"))
            && tally.prose > 0
            && !tally.resembles_row(width)
    };
    starts.take(4).find(is_remark).map_or(line, |at| &line[..at])
}

/// The offsets of the brackets that close what began before `text`, and of those that it leaves open.
pub fn unmatched_brackets(text: &str) -> (Vec<usize>, Vec<usize>) {
    let (mut closing, mut opening) = (Vec::new(), Vec::new());
    for (at, byte) in text.bytes().enumerate() {
        if b"[{(".contains(&byte) {
            opening.push(at);
        } else if b"]})".contains(&byte) && opening.pop().is_none() {
            closing.push(at);
        }
    }
    (closing, opening)
}
