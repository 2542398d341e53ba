//! Keeping a score steady between seeds.
//!
//! A board that changes gains some mistakes that it exposes, and loses others. Left to chance that would move a wrong
//! program's score by a quarter. So each board is chosen, from several, to make up for those before it in its group.

use std::collections::HashMap;

use super::groups::group_of;
use crate::cases::Generate;
use crate::mistakes::{Behaviour, Style};

#[derive(Default)]
pub struct Balance {
    /// For each group and each flaw, how many more of the new boards expose it than of the fixed ones.
    excess: HashMap<Option<usize>, Vec<i32>>,
}

impl Balance {
    /// The board to take the place of `fixed`.
    pub fn choose<P: Generate>(&mut self, fixed: &P, mut boards: Vec<P>) -> P {
        if boards.len() == 1 {
            return boards.remove(0);
        }
        let before = exposed(fixed);
        let excess = self.excess.entry(group_of(fixed)).or_insert_with(|| vec![0; before.len()]);
        let with = |board: P| {
            let changes = exposed(&board).into_iter().zip(&before).map(|(after, before)| after - before);
            (changes.zip(excess.iter()).map(|(change, excess)| change + excess).collect::<Vec<_>>(), board)
        };
        let imbalance = |(excess, _): &(Vec<i32>, P)| excess.iter().map(|excess| excess * excess).sum::<i32>();
        let (new_excess, board) = boards.into_iter().rev().map(with).min_by_key(imbalance).expect("there are several");
        *excess = new_excess;
        board
    }
}

pub fn exposes<P: Generate>(board: &P, answer: i64, flaw: P::Flaw, style: Style) -> bool {
    board.run_flawed(Some(flaw), style, P::CAP).behaviour != Behaviour::Answers(answer)
}

fn exposed<P: Generate>(board: &P) -> Vec<i32> {
    let answer = board.solve(P::CAP).answer();
    P::flaws().map(|flaw| exposes(board, answer, flaw, Style::nth(0)).into()).collect()
}
