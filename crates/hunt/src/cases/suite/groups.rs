//! A suite's boards in groups, by the rule that they test, and the mark that follows from them.

use std::collections::BTreeSet;

use gridjudge_solver::judge::Variant;
use gridjudge_words::Message;

use super::file::Case;
use super::table::Table;
use crate::cases::boards::{Criterion, Generate};
use crate::mistakes::Style;

impl Criterion {
    fn holds_of<P: Generate>(&self, board: &P) -> bool {
        match *self {
            Self::SideFrom(side) => board.rows() >= side,
            Self::ShortestFrom(moves) => board.shortest() >= Some(moves),
            Self::Exposes(ids) => {
                let right = board.solve(P::CAP).answer();
                let mistakes = P::mistakes().iter().filter(|mistake| ids.contains(&mistake.id));
                mistakes.flat_map(|mistake| &mistake.flaws).any(|&flaw| board.exposes(flaw, Style::nth(0), right))
            }
            Self::Any => true,
        }
    }
}

pub struct Group {
    pub id: &'static str,
    /// The points that it is worth.
    pub worth: u8,
    /// Boards by their places in the suite: those with the lower answers, those with the higher, and those of either
    /// on which a table of the fixed suite is wrong.
    parts: [Vec<usize>; 3],
}

impl Group {
    pub fn name(&self) -> Message {
        crate::WORDS.message(format!("group-{}", self.id))
    }

    pub fn boards(&self) -> BTreeSet<usize> {
        self.parts.iter().flatten().copied().collect()
    }

    /// A program that always prints the same fails one of the first two parts whole, and a table fails the third.
    /// So neither gets anything. There is no step at a full pass, where one board would swing a score.
    pub(super) fn points(&self, passed: &[bool]) -> u8 {
        let parts = || self.parts.iter().filter(|part| !part.is_empty());
        let right: usize = parts().map(|part| part.iter().filter(|&&board| passed[board]).count()).product();
        (usize::from(self.worth) * right / parts().map(Vec::len).product::<usize>()) as u8
    }
}

/// The place of the first group that takes this board.
pub(super) fn group_of<P: Generate>(board: &P) -> Option<usize> {
    P::GROUPS.iter().position(|(_, criterion)| criterion.holds_of(board))
}

/// A group that lacks boards for a part borrows one.
pub(super) fn groups<P: Generate>(cases: &[Case<P>], answers: &[i64], variant: Variant) -> Vec<Group> {
    let homes: Vec<Option<usize>> = cases.iter().map(|case| group_of(&case.board)).collect();
    let table = Table::of::<P>(variant);
    let unguessed: Vec<usize> =
        (0..cases.len()).filter(|&nth| !table.gives(cases[nth].board.grid(), answers[nth])).collect();
    let group = |(nth, &(id, _)): (usize, &(&'static str, Criterion))| {
        let mut boards: Vec<usize> = (0..cases.len()).filter(|&board| homes[board] == Some(nth)).collect();
        let first = answers[*boards.first()?];
        if boards.iter().all(|&board| answers[board] == first) {
            // The last group's boards test the fewest rules.
            boards.extend((0..cases.len()).filter(|&board| answers[board] != first).max_by_key(|&board| homes[board]));
        }
        let mut hard: Vec<usize> = unguessed.iter().copied().filter(|board| boards.contains(board)).collect();
        if hard.is_empty() {
            hard.extend(unguessed.iter().max_by_key(|&&board| homes[board]));
        }
        boards.sort_by_key(|&board| answers[board]);
        let steps = (1..boards.len()).filter(|&at| answers[boards[at - 1]] < answers[boards[at]]);
        let higher = boards.split_off(steps.min_by_key(|at| at.abs_diff(boards.len() / 2))?);
        Some(Group { id, worth: (100 / P::GROUPS.len()) as u8, parts: [boards, higher, hard] })
    };
    let groups = P::GROUPS.iter().enumerate().map(group);
    groups.collect::<Option<_>>().expect("every board of a seeded suite stays in its group, and answers differ")
}
