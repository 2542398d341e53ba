//! A learner's recursive search for two candies, in which a long way to a position hides a short one.

use gridjudge_solver::{Candies, CandyPosition, Cap, Engine, Puzzle, State, Tilt};

use super::flaw::OnWin;
use crate::mistakes::{Behaviour, ModelRun, Style};

struct Recursion<'a> {
    board: &'a Candies,
    on_win: OnWin,
    tilts: [Tilt; 4],
    /// A position that is too deep to go on from is marked all the same.
    marks_before_the_limit: bool,
    skips_idle_tilts: bool,
    /// The most tilts that a win may still take.
    limit: usize,
    best: Option<usize>,
    visited: Vec<bool>,
    steps: usize,
}

pub(super) fn run(board: &Candies, on_win: OnWin, marks_start: bool, style: Style, cap: Cap) -> ModelRun {
    // A search that leaves its start unmarked marks in the caller, and so before the limit. Only there does a tilt
    // that moves nothing matter. So each kind has one habit for the style to decide.
    let has_the_habit = style.marks_on_pop();
    let mut search = Recursion {
        board,
        on_win,
        tilts: style.arrange([Tilt::Up, Tilt::Down, Tilt::Left, Tilt::Right]),
        marks_before_the_limit: !marks_start || has_the_habit,
        skips_idle_tilts: has_the_habit,
        limit: cap.limit().unwrap_or(usize::MAX),
        best: None,
        visited: vec![false; board.position_count()],
        steps: 1,
    };
    search.visited[board.position_index(board.start())] = marks_start;
    search.go_on(board.start(), 0);
    ModelRun { behaviour: Behaviour::Answers(search.best.map_or(-1, |best| best as i64)), steps: search.steps }
}

impl Recursion<'_> {
    fn visit(&mut self, position: CandyPosition, count: usize) {
        let is_too_deep = count >= self.limit;
        let visited = &mut self.visited[self.board.position_index(position)];
        let is_new = !*visited;
        *visited |= !is_too_deep || self.marks_before_the_limit;
        if is_new {
            self.go_on(position, count);
        }
    }

    fn go_on(&mut self, position: CandyPosition, count: usize) {
        if count >= self.limit {
            return;
        }
        self.steps += 1;
        for tilt in self.tilts {
            let Ok(next) = self.board.step(position, tilt) else { continue };
            match (self.board.state(next), self.on_win) {
                (_, OnWin::Ends) if self.best.is_some() => return,
                (State::Won, OnWin::Ends) => self.best = Some(count + 1),
                (State::Won, OnWin::GoesOn { skips_tilts, prunes }) => {
                    self.best = Some(self.best.map_or(count + 1, |best| best.min(count + 1)));
                    self.limit = if prunes { self.limit.min(count) } else { self.limit };
                    if skips_tilts {
                        return;
                    }
                }
                _ if self.skips_idle_tilts && next == position => {}
                (State::Playing, _) => self.visit(next, count + 1),
                _ => {}
            }
        }
    }
}
