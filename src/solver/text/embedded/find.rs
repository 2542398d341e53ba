//! Choosing the runs that are the board, and making sure that nothing else could belong to it.

use super::code::{Form, Written};
use super::edges::{Check, Edges};
use super::glue::{Glue, unmatched_brackets, whole_lines};
use super::runs::{CellRun, SOFT_BREAK, Tally, runs};
use crate::solver::text::line::{is_blank, line_at};
use crate::solver::{BoardError, BoardFault, Format, Grid, GridBuilder};

/// Holds the largest board as a spaced literal, and bounds the work on text that has no board.
const MAX_TEXT_BYTES: usize = 1 << 20;
/// Runs that are further apart are not rows of one board.
const MAX_GLUE_BYTES: usize = 200;
/// Pairs such as `(0, 1)` are all over a program, and are no sign of a second board.
const MIN_SECOND_WIDTH: usize = 3;

/// What starts a comment in one language or another.
const COMMENT_SIGNS: &str = "/#%;*-!";

/// `None` if the text has no two runs of one width.
pub fn find(text: &str, format: &'static Format) -> Option<Result<Grid, BoardError>> {
    if text.len() > MAX_TEXT_BYTES {
        return None;
    }
    let text = &unescaped(text);
    let mut runs = runs(text, format);
    runs.sort_by_key(|run| run.width);
    let are_neighbours = |one: &CellRun, next: &CellRun| {
        let glue = || &text[one.span.end..next.span.start];
        let has_content =
            |line: &str| line.contains(|mark: char| mark.is_alphanumeric() || format.symbol(mark).is_some());
        one.width == next.width && glue().len() <= MAX_GLUE_BYTES && !whole_lines(glue()).any(has_content)
    };
    let repeated = runs.chunk_by(|one, next| one.width == next.width).filter(|alike| alike.len() > 1);
    let groups: Vec<&[CellRun]> = repeated.flat_map(|alike| alike.chunk_by(are_neighbours)).collect();
    // Of two that are as large, the first, so that the other is the second board.
    let rows = *groups.iter().rev().max_by_key(|rows| (rows.len() > 1, rows.len() * rows[0].width))?;
    let written =
        Candidate { text, rows, format }.check(&groups).map_err(|(fault, at)| fault.on_line(line_at(text, at)));
    Some(written.and_then(|written| written.untouched(to_grid(text, rows, format)?, format)))
}

fn unescaped(text: &str) -> String {
    let soft = &SOFT_BREAK.to_string();
    let breaks = [r"\r\n", r"\n", "<br>", "<br/>", "<br />"].map(|written| (written, soft.as_str()));
    let others = [("\r\n", "\n"), ("\r", "\n"), (r"\t", "\t"), (r#"\""#, "\"")];
    breaks
        .into_iter()
        .chain(others)
        .fold(text.to_owned(), |text, (from, to)| if text.contains(from) { text.replace(from, to) } else { text })
}

fn to_grid(text: &str, rows: &[CellRun], format: &'static Format) -> Result<Grid, BoardError> {
    let mut grid = GridBuilder::new(format);
    for row in rows {
        text[row.span.clone()]
            .chars()
            .filter(|&mark| format.symbol(mark).is_some())
            .try_for_each(|mark| grid.push(mark))?;
        grid.end_row()?;
    }
    grid.finish()
}

struct Candidate<'a> {
    text: &'a str,
    rows: &'a [CellRun],
    format: &'a Format,
}

impl<'a> Candidate<'a> {
    fn check(&self, groups: &[&[CellRun]]) -> Check<Written<'a>> {
        let Self { text, rows, format } = *self;
        let (first, last, width) = (&rows[0], &rows[rows.len() - 1], rows[0].width);
        let others = || groups.iter().filter(|other| !(first.span.start..last.span.end).contains(&other[0].span.start));
        let next_line = |offset: usize| offset + text[offset..].find('\n').map_or(0, |at| at + 1);
        if rows.len() == 1 {
            return Err((BoardFault::StrayRow, next_line(first.span.end)));
        }
        if rows.len() > format.max_side {
            return Err((BoardFault::TooManyRows { limit: format.max_side }, rows[format.max_side].span.start));
        }
        let glue = self.even_glue()?;
        let is_one_line = glue.is_bare() && !glue.has_break;
        let edges = Edges { text, board: first.span.start..last.span.end, rows: rows.len(), width, glue, format };
        let second = others().find(|other| other.len() > 1 && other[0].width >= MIN_SECOND_WIDTH.min(width));
        let second = second.map(|other| (BoardFault::SecondBoard, other[0].span.start.max(first.span.start)));

        let header = edges.header();
        let is_whole_list = edges.is_whole_list()?;
        if !is_whole_list {
            edges.check_neighbours(matches!(header, Ok(Some(_))))?;
        }
        second.map_or(Ok(()), Err)?;
        let header = header?;
        if header.is_none() && !is_whole_list && is_one_line {
            return Err((BoardFault::OneLine, first.span.start));
        }
        if let Some(far_row) = others().find(|other| !is_whole_list && other[0].width == width) {
            return Err((BoardFault::StrayRow, far_row[0].span.start));
        }
        let (inside, form) = if is_whole_list {
            (edges.board.clone(), Form::ListAmongText)
        } else {
            (header.unwrap_or(first.span.start)..last.span.end + self.last_line_end().len(), Form::Rows)
        };
        Ok(Written { text, inside, brackets: edges.brackets_per_row() + usize::from(is_whole_list), form })
    }

    /// What ends the last row as it ends the others, such as `" + "\n`.
    fn last_line_end(&self) -> &str {
        let Self { text, rows, .. } = *self;
        let glue = &text[rows[0].span.end..rows[1].span.start];
        let line_end = glue.split_inclusive(SOFT_BREAK).next().filter(|end| end.ends_with(SOFT_BREAK));
        line_end.filter(|end| text[rows[rows.len() - 1].span.end..].starts_with(end)).unwrap_or_default()
    }

    /// The glue between the first two rows, if that between all the others is the same, and hides no row.
    fn even_glue(&self) -> Check<Glue> {
        let Self { text, rows, format } = *self;
        let width = rows[0].width;
        let between = |index: usize| &text[rows[index - 1].span.end..rows[index].span.start];
        let usual = Glue::of(between(1), width, format);
        let (mut previous, mut sign) = (usual.clone(), self.first_comment_sign());
        for (index, row) in rows.iter().enumerate().skip(1) {
            let glue = Glue::of(between(index), width, format);
            let own_sign = between(index).rsplit_once('\n').map(|(_, start)| comment_sign(start));
            let signs_agree = own_sign.is_none_or(|own| *sign.get_or_insert(own) == own);
            let hides_row = between(index).split('\n').any(|line| Tally::of(line, format).resembles_row(width));
            if !previous.is_repeated_by(&glue) || !signs_agree || hides_row || row.is_spaced != rows[0].is_spaced {
                let closings = |glue: &Glue| unmatched_brackets(&glue.marks).0.len();
                let starts_anew = closings(&glue) > closings(&usual) || whole_lines(between(index)).next().is_some();
                return Err((if starts_anew { BoardFault::SecondBoard } else { BoardFault::StrayRow }, row.span.start));
            }
            previous = glue;
        }
        // With nothing to compare it to, glue may hold only what also comes before the first row.
        let lead = &text[..rows[0].span.start];
        let is_new = |mark: char| {
            (mark.is_alphanumeric() || format.symbol(mark).is_some()) && (mark == '0' || !lead.contains(mark))
        };
        if rows.len() == 2 && (usual.marks.contains(is_new) || usual.marks.matches(',').count() > 1) {
            return Err((BoardFault::StrayRow, rows[1].span.start));
        }
        Ok(usual)
    }

    /// The sign that every row's line must start with, or `None` if the first opens a comment that holds the rest.
    #[expect(clippy::option_option, reason = "no sign, and no rule about signs, differ")]
    fn first_comment_sign(&self) -> Option<Option<char>> {
        let (lead, rest) = self.text.split_at(self.rows[0].span.start);
        let (start, end) = (lead.rsplit('\n').next().unwrap_or_default(), rest.split('\n').next().unwrap_or_default());
        (!start.contains("/*") || end.contains("*/")).then(|| comment_sign(start))
    }
}

fn comment_sign(line_start: &str) -> Option<char> {
    line_start.trim_start_matches(is_blank).chars().next().filter(|&mark| COMMENT_SIGNS.contains(mark))
}
