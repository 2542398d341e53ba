//! Keeping a score steady between seeds.
//!
//! A board that changes gains some mistakes that it exposes, and loses others. Left to chance that would move a wrong
//! program's score by a quarter. So each board is chosen, from several, to make up for those before it in its group.

use std::collections::HashMap;

use crate::cases::Generate;
use crate::mistakes::Style;

#[derive(Default)]
pub struct Balance {
    /// For each group and each flaw, how many more of the new boards expose it than of the fixed ones.
    excess: HashMap<Option<usize>, Vec<i32>>,
}

impl Balance {
    /// Of the `boards` that could take the place of a fixed one in `group`, the best that `is_fit`. That is dear to
    /// tell, so it is asked of one at a time. `before` is what [`exposed`] gives for the fixed board.
    pub fn choose<P: Generate>(
        &mut self,
        group: Option<usize>,
        before: &[i32],
        mut boards: Vec<P>,
        is_fit: impl Fn(&P) -> bool,
    ) -> Option<P> {
        if boards.len() <= 1 {
            return boards.pop().filter(is_fit);
        }
        let excess = self.excess.entry(group).or_insert_with(|| vec![0; before.len()]);
        let with = |board: P| {
            let changes = exposed(&board).into_iter().zip(before).map(|(after, before)| after - before);
            (changes.zip(excess.iter()).map(|(change, excess)| change + excess).collect::<Vec<_>>(), board)
        };
        let mut ranked: Vec<(Vec<i32>, P)> = boards.into_iter().rev().map(with).collect();
        ranked.sort_by_key(|(excess, _)| excess.iter().map(|excess| excess * excess).sum::<i32>());
        let (new_excess, board) = ranked.into_iter().find(|(_, board)| is_fit(board))?;
        *excess = new_excess;
        Some(board)
    }
}

/// For each flaw, 1 if the board exposes it.
pub fn exposed<P: Generate>(board: &P) -> Vec<i32> {
    let answer = board.solve(P::CAP).answer();
    P::flaws().map(|flaw| board.exposes(flaw, Style::nth(0), answer).into()).collect()
}
