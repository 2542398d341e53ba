//! The text before the first row and after the last: a header, the brackets of a list, and the nearest lines.

use std::ops::Range;

use super::glue::{Glue, unmatched_brackets, without_remark};
use super::runs::{Tally, is_break, is_quote, parts_cells};
use crate::solver::text::header::disagreement;
use crate::solver::text::line::is_blank;
use crate::solver::{BoardFault, Format};

/// A fault, and the offset at which it is.
pub type Check<T = ()> = Result<T, (BoardFault, usize)>;

pub struct Edges<'a> {
    pub text: &'a str,
    /// From the first cell to the last.
    pub board: Range<usize>,
    pub rows: usize,
    pub width: usize,
    pub glue: Glue,
    pub format: &'a Format,
}

impl Edges<'_> {
    fn lead(&self) -> &str {
        &self.text[..self.board.start]
    }

    fn tail(&self) -> &str {
        &self.text[self.board.end..]
    }

    /// The offset of a header that stands right before the board. One that disagrees with it is an error.
    pub fn header(&self) -> Check<Option<usize>> {
        let up_to = self.lead().trim_end_matches(|mark: char| !mark.is_alphanumeric());
        let before = up_to
            .trim_end_matches(|mark: char| mark.is_ascii_digit() || mark == ',' || is_blank(mark) && !is_break(mark));
        let written = up_to[before.len()..].split(|mark: char| !mark.is_ascii_digit()).filter(|word| !word.is_empty());
        // No header starts with 0; a row that is cut short may.
        let numbers: Vec<Option<usize>> =
            written.map(|word| word.parse().ok().filter(|_| !word.starts_with('0'))).collect();
        // One number is a header only on a line of its own, and not as `Example 1` or a problem's number.
        let stands_alone = self.lead()[up_to.len()..].contains(is_break)
            && !before
                .rsplit(|mark| is_break(mark) || is_quote(mark))
                .next()
                .unwrap_or_default()
                .contains(char::is_alphanumeric);
        let promised = match numbers[..] {
            [Some(rows), Some(cols)] => (rows, cols),
            [Some(side @ 2..)] if stands_alone && side <= self.format.max_side && self.format.numeric => (side, side),
            [Some(side @ 2..)] if stands_alone && side <= self.format.max_side => {
                return Err((BoardFault::HeaderNeedsTwo, up_to.len()));
            }
            _ => return Ok(None),
        };
        let found = (self.rows, self.width);
        if promised == found { Ok(Some(before.len())) } else { Err((disagreement(promised, found), up_to.len())) }
    }

    pub fn brackets_per_row(&self) -> usize {
        unmatched_brackets(&self.glue.marks).1.len()
    }

    /// Whether the rows are all the items of one list, in which case nothing outside it can be a row of theirs.
    pub fn is_whole_list(&self) -> Check<bool> {
        let per_row = self.brackets_per_row();
        if per_row == 0 && !self.glue.marks.contains([',', ';']) {
            return Ok(false);
        }
        let (opened, closed) = (unmatched_brackets(self.lead()).1, unmatched_brackets(self.tail()).0);
        let (start, end) = match (opened.iter().rev().nth(per_row), closed.get(per_row)) {
            (Some(&start), Some(&end)) => (start + 1, end),
            (None, None) if closed.len() == per_row => return Ok(false),
            (None, Some(_)) => return Err((BoardFault::Unopened, self.board.start)),
            _ => return Err((BoardFault::Unclosed, self.board.end)),
        };
        // What lies inside the brackets but round the rows is the two halves of one more glue, and no more.
        let (before, after) = (&self.lead()[start..], &self.tail()[..end]);
        let essence = |marks: &str| marks.replace(&self.glue.margin, "").replace([',', ';'], "");
        let [closing, opening] = [after, before].map(|half| essence(&Glue::of(half, self.width, self.format).marks));
        let usual = essence(&self.glue.marks);
        match usual.strip_suffix(&opening) {
            Some(rest) if rest == closing => Ok(true),
            Some(_) => Err((BoardFault::StrayRow, self.board.end + after.trim_end_matches(is_blank).len())),
            None => Err((BoardFault::StrayRow, self.board.start - before.trim_start_matches(is_blank).len())),
        }
    }

    /// With no list to end the board, what touches it and the nearest line on each side must be no row.
    pub fn check_neighbours(&self, has_header: bool) -> Check {
        let (start, end) = (self.board.start, self.board.end);
        let own_line = self.lead().rsplit(is_break).next().unwrap_or_default().trim_end_matches(is_blank);
        let opens_well = |last: char| {
            let as_in_glue = self.glue.marks.ends_with(if last.is_ascii_digit() { '0' } else { last });
            as_in_glue || is_quote(last) || "[{(:=>".contains(last) || own_line.ends_with("/*")
        };
        let closes_well = |next: char| {
            is_blank(next) || is_quote(next) || "]}),;<*\\".contains(next) || self.glue.marks.starts_with(next)
        };
        if !has_header && !own_line.chars().next_back().is_none_or(opens_well) {
            return Err((BoardFault::StrayRow, start));
        }
        if !self.tail().chars().next().is_none_or(closes_well) {
            return Err((BoardFault::StrayRow, end));
        }
        let above = (!has_header).then(|| self.row_among(self.lead().rsplit(is_break), false)).flatten();
        let mut below = self.tail().split(is_break);
        let rest_of_row = below.next().map(|line| without_remark(line, self.width, self.format));
        match above.or_else(|| self.row_among(rest_of_row.into_iter().chain(below), has_header)) {
            Some(line) => Err((BoardFault::StrayRow, line.as_ptr().addr() - self.text.as_ptr().addr())),
            None => Ok(()),
        }
    }

    /// Looks at the rest of a row's own line, and at the first of the other `lines` that is more than glue.
    fn row_among<'a>(&self, mut lines: impl Iterator<Item = &'a str>, is_counted: bool) -> Option<&'a str> {
        let is_glue = |mark: char| parts_cells(mark) || !mark.is_ascii_digit() && self.glue.marks.contains(mark);
        // A comment sign that is a cell too may also be all that a commented-out row is made of.
        let is_only_glue = |line: &str| {
            line.chars().all(is_glue) && line.chars().filter(|&mark| !is_blank(mark)).count() <= self.glue.marks.len()
        };
        let own = lines.next().filter(|line| !is_only_glue(line));
        let next = lines.find(|line| !is_only_glue(line));
        // Where a header has counted the rows, a short line of digits below them is the answer.
        let could_be_row = |line: &str, is_counted: bool| {
            // A row may share its line with the code that opens or closes a string.
            let mut pieces =
                line.split(|mark| is_quote(mark) || "<>".contains(mark)).map(|piece| Tally::of(piece, self.format));
            let tally = Tally::of(line, self.format);
            tally.resembles_row(self.width)
                || !is_counted
                    && (tally.is_mostly_cells() || pieces.any(|piece| piece.cells > 2 && piece.is_mostly_cells()))
        };
        let is_numbered = self.glue.marks.contains('0');
        (own.filter(|line| !is_numbered && could_be_row(line, false)))
            .or(next.filter(|line| could_be_row(line, is_counted)))
    }
}
