//! A suite for one problem, and the mark that a program gets on it. `grade` and the `score` route both mark by this.

use gridjudge_solver::judge::Variant;
use gridjudge_solver::{Puzzle, Solution};
use gridjudge_words::Message;

use super::file::Case;
use super::groups::{Group, groups};
use crate::cases::Generate;

pub struct Exam<P: Puzzle> {
    pub variant: Variant,
    pub cases: Vec<Case<P>>,
    /// Of each case, under the variant's cap.
    pub solutions: Vec<Solution<P::Move>>,
    pub groups: Vec<Group>,
}

/// How a program did in one group.
#[derive(Clone)]
pub struct GroupMark {
    pub id: &'static str,
    pub name: Message,
    pub points: u8,
    pub worth: u8,
    pub passed: usize,
    pub total: usize,
}

impl<P: Generate> Exam<P> {
    pub fn new(cases: Vec<Case<P>>, variant: Variant) -> Self {
        let solutions: Vec<_> = cases.iter().map(|case| case.board.solve(variant.cap)).collect();
        let answers: Vec<i64> = solutions.iter().map(|solution| variant.number(solution.answer())).collect();
        Self { groups: groups(&cases, &answers, variant), variant, cases, solutions }
    }

    /// Given which of the boards were passed.
    pub fn marks(&self, passed: &[bool]) -> Vec<GroupMark> {
        let mark = |group: &Group| {
            let boards = group.boards();
            GroupMark {
                id: group.id,
                name: group.name(),
                points: group.points(passed),
                worth: group.worth,
                passed: boards.iter().filter(|&&board| passed[board]).count(),
                total: boards.len(),
            }
        };
        self.groups.iter().map(mark).collect()
    }

    /// Stands for the boards and their order, which another build may give otherwise for the same seed.
    pub fn fingerprint(&self) -> u64 {
        self.cases.iter().fold(0, |all: u64, case| all.rotate_left(7) ^ case.board.grid().fingerprint())
    }
}

/// From 0 to 100.
pub fn score(marks: &[GroupMark]) -> u8 {
    marks.iter().map(|mark| mark.points).sum()
}
