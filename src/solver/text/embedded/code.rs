//! The code round a board. None of it is run, so a board is read only if nothing acts on it: no operator, index,
//! method or loop, whether on the board as it is written, on a call that wraps it, or later on its name.

use std::ops::Range;

use super::runs::is_break;
use super::touch::{Setting, closing, is_word, opening};
use crate::solver::text::line::{is_blank, line_at};
use crate::solver::{BoardError, BoardFault, Format, Grid};
use crate::words::quoted;

/// How many calls round a board are followed outwards.
const MAX_CALLS: usize = 8;

/// A board, and how it is written in its text.
pub struct Written<'a> {
    pub text: &'a str,
    /// What lies inside all of its brackets and quotes.
    pub inside: Range<usize>,
    /// The brackets that are the board's own: those of a row, and of the list of rows if there is one.
    pub brackets: usize,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// One literal, which ends the text.
    Literal,
    ListAmongText,
    /// No list holds the rows. Each may have a statement of its own.
    Rows,
}

/// What the code does with a board that it leaves alone.
#[derive(Default)]
struct Use<'a> {
    /// It goes to the problem's function, so it is a board, and what is further out concerns the answer.
    is_solved: bool,
    is_argument: bool,
    is_item_of_a_list: bool,
    name: Option<&'a str>,
}

impl<'a> Written<'a> {
    /// Gives the grid back if it is the board that the text means.
    pub fn untouched(&self, grid: Grid, format: &Format) -> Result<Grid, BoardError> {
        let changed = |code: &str| {
            let shown = quoted(code.split(is_break).next().unwrap_or_default().trim_end_matches(is_blank));
            let offset = code.as_ptr().addr() - self.text.as_ptr().addr();
            BoardFault::ChangedByCode { shown }.on_line(line_at(self.text, offset))
        };
        let used = self.follow_outwards().map_err(changed)?;
        if format.numeric && self.may_be_coordinates(&grid, &used) {
            return Err(BoardFault::MayBeCoordinates.on_line(line_at(self.text, self.inside.start)));
        }
        let later = &self.text[self.inside.end..];
        let change = match used.name {
            Some(name) => change_to(name, later),
            None if used.is_solved => None,
            // It may have a name that was not seen, or not copied.
            None => write_to_any_cell(later),
        };
        change.map_or(Ok(grid), |code| Err(changed(code)))
    }

    /// From the rows through the board's own brackets, and on through each call that wraps it, since any of those
    /// may be a list's constructor. Fails with the code that acts on it.
    fn follow_outwards(&self) -> Result<Use<'a>, &'a str> {
        let mut at = Setting { lead: &self.text[..self.inside.start], tail: &self.text[self.inside.end..] };
        let mut used = Use::default();
        for level in 0..=self.brackets + MAX_CALLS {
            let (string, is_whole) = (at.outside_quotes(), level >= self.brackets);
            at = string.unwrap_or(at);
            // Bare rows are no value, so what touches them is prose.
            if level > 0 || string.is_some() {
                let (call, callee) = at.with_callee();
                if level > self.brackets && is_the_problems_function(callee) {
                    return Ok(Use { is_solved: true, ..used });
                }
                let on_call = || (!callee.is_empty()).then(|| call.action_on_name()).flatten();
                at.action().or_else(on_call).map_or(Ok(()), Err)?;
                used.name = is_whole.then(|| call.assigned_name().or_else(|| self.name_in(callee, call))).flatten();
            }
            let (Some(open), Some(close), None) = (opening(at.lead), closing(at.tail), used.name) else { break };
            if is_whole && !at.lead[open..].starts_with('(') {
                return Ok(Use { is_item_of_a_list: at.lead[open..].starts_with('['), ..used });
            }
            used.is_argument |= is_whole;
            at = Setting { lead: &at.lead[..open], tail: &at.tail[close + 1..] };
        }
        Ok(used)
    }

    /// The name in `rows.append(` for each row, or in C++'s `vector<string> rows{`.
    fn name_in(&self, callee: &'a str, call: Setting<'_>) -> Option<&'a str> {
        match callee.split_once('.') {
            Some((receiver, _)) => (self.form == Form::Rows).then_some(receiver),
            None => call.lead.trim_end_matches(' ').ends_with('>').then_some(callee),
        }
        .filter(|name| !name.is_empty())
    }

    /// Programs are full of short lists of 0s and 1s that are no boards.
    fn may_be_coordinates(&self, grid: &Grid, used: &Use<'_>) -> bool {
        // Such as the robot's start. Places do not repeat, and a board two cells wide is won only if its rows do.
        let is_new = |(nth, row)| grid.lines().take(nth).all(|earlier| earlier != row);
        let are_places =
            || (used.is_argument || self.form == Form::ListAmongText) && grid.lines().enumerate().all(is_new);
        // Such as `x, y = 0, 0` twice over.
        let rows_have_brackets =
            self.form == Form::Literal || self.brackets > usize::from(self.form == Form::ListAmongText);
        let rows = self.text[self.inside.clone()].trim_start_matches(|mark| mark != '0');
        let are_loose = || !rows_have_brackets && rows.contains(|mark| is_word(mark) && !"01".contains(mark));
        let are_pairs = grid.cols() == 2 && (are_places() || are_loose());
        !used.is_solved && (are_pairs || used.is_item_of_a_list && grid.rows().min(grid.cols()) <= 2)
    }
}

fn change_to<'a>(name: &str, later: &'a str) -> Option<&'a str> {
    let mut mentions = later.match_indices(name).map(|(at, _)| (at, Setting::of(later, at..at + name.len())));
    let (at, _) = mentions.find(|(_, mention)| {
        !mention.lead.ends_with(is_word) && !mention.tail.starts_with(is_word) && mention.may_change_a_variable()
    })?;
    Some(&later[at..])
}

fn write_to_any_cell(later: &str) -> Option<&str> {
    let (at, _) = later.match_indices("][").find(|&(at, _)| Setting::of(later, at..at + 1).has_an_item_written())?;
    Some(&later[later[..at].trim_end_matches(|mark| !is_blank(mark)).len()..])
}

fn is_the_problems_function(callee: &str) -> bool {
    let name = callee.rsplit(|mark| !is_word(mark)).next().unwrap_or_default();
    ["solution", "solve"].iter().any(|known| known.eq_ignore_ascii_case(name))
}
