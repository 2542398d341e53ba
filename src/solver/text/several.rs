//! Cutting a text of several boards into one part for each. The parts cover it all, so the reader of each part
//! still sees any damaged row or board that no cut was made for.

use super::header::Header;
use super::line::{Line, Lines, is_blank, line_at, width};
use super::literal;
use crate::solver::{BoardError, BoardFault, Count, Format};

pub struct Part<'a> {
    pub text: &'a str,
    /// How many lines of the whole come before it.
    pub lines_above: usize,
}

/// Cuts at each header; failing that at each literal; failing that at blank lines. A first line that is one number,
/// and no header, must be the number of boards.
pub fn split<'a>(text: &'a str, format: &'static Format) -> Result<Vec<Part<'a>>, BoardError> {
    let mut lines = Lines::new(text);
    let first = lines.next();
    let count = first.filter(|&line| !heads_a_board(line, lines.clone(), format)).and_then(|line| {
        let word = line.text.trim_matches(is_blank);
        Some((word.parse::<usize>().ok().filter(|_| !word.starts_with('0'))?, line))
    });
    let (lines, from) = count.map_or((Lines::new(text), 0), |(_, line)| (lines, line.range().end));

    let cutters = [at_headers, at_literals, at_blank_lines];
    let mut starts =
        cutters.iter().map(|cut| cut(lines.clone(), format)).find(|starts| !starts.is_empty()).unwrap_or(vec![from]);
    // A title belongs to the first board, but the brackets of a list of boards belong to none.
    let is_a_list = ["[", "{"].contains(&text[from..starts[0]].trim_matches(is_blank));
    let end = text.rfind([']', '}']).filter(|&closing| is_a_list && closing > starts[starts.len() - 1]);
    if !is_a_list {
        starts[0] = from;
    }
    if let Some((promised, line)) = count.filter(|&(promised, _)| promised != starts.len()) {
        return Err(
            BoardFault::WrongCount { promised: Count::boards(promised), found: starts.len() }.on_line(line.number)
        );
    }
    let ends = starts.iter().skip(1).copied().chain([end.unwrap_or(text.len())]);
    let mut lines_above = line_at(text, starts[0]) - 1;
    let part = |(&start, end)| {
        let part = Part { text: &text[start..end], lines_above };
        lines_above += line_at(part.text, part.text.len()) - 1;
        part
    };
    Ok(starts.iter().zip(ends).map(part).collect())
}

/// A count may stand above a header that looks like cells, such as `10`; but no board starts with a wall.
fn heads_a_board(line: Line<'_>, mut below: Lines<'_>, format: &Format) -> bool {
    let is_row =
        |(cols, next): (usize, Line<'_>)| Header::parse(next).is_none() && width(next.text, format) == Some(cols);
    Header::parse(line).and_then(|header| header.cols(format)).zip(below.next()).is_some_and(is_row)
}

fn at_headers(mut lines: Lines<'_>, format: &'static Format) -> Vec<usize> {
    let mut starts = Vec::new();
    while let Some(line) = lines.next() {
        if let Some(header) = Header::parse(line).filter(|_| heads_a_board(line, lines.clone(), format)) {
            starts.push(line.range().start);
            lines.nth(header.rows - 1);
        }
    }
    starts
}

fn at_literals(mut lines: Lines<'_>, format: &'static Format) -> Vec<usize> {
    let text = lines.text();
    let (mut starts, mut from) = (Vec::new(), lines.next().map_or(0, |first| first.range().start));
    let mut last_end = from;
    while let Some(opening) = literal::find_opening(text, from..text.len()) {
        // Rows printed as lists of marks would each read as a board of one column.
        let board = literal::read(text, opening, format).ok().filter(|(grid, _)| grid.cols() > 1);
        if let Some((_, end)) = board {
            // The code that leads up to a board on its line is read with that board, not with the one before.
            let line_start = text[last_end..opening].rfind(['\n', '\r']).filter(|_| !starts.is_empty());
            starts.push(line_start.map_or(opening, |at| last_end + at + 1));
            last_end = end;
        }
        from = last_end.max(opening + 1);
    }
    starts
}

fn at_blank_lines(lines: Lines<'_>, _: &'static Format) -> Vec<usize> {
    let mut previous = None;
    let follows_a_gap =
        |line: &Line<'_>| previous.replace(line.number).is_none_or(|previous| line.number > previous + 1);
    lines.filter(follows_a_gap).map(|line| line.range().start).collect()
}
