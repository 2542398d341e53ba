//! The known mistakes, as programs that can be run: each is a flaw in one plain search per puzzle.

mod block_move;
mod candies;

use std::fmt::Debug;

use crate::solver::{Cap, Puzzle};
use crate::words::{Language, Message, Worded};

/// Habits of a program that are not wrong, but change what some flaws do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Which of the orders of trying moves.
    order: usize,
    /// Positions are marked as visited when they leave the queue, not when they enter it.
    marks_on_pop: bool,
}

const ORDERS: usize = 24;
const ALL_STYLES: usize = 2 * ORDERS;
/// Past this many cells a run is dear, and a flaw that depends on order shows under any order.
const MANY_STYLES_CELLS: usize = 144;
const FEW_STYLES: usize = 4;

impl Style {
    fn nth(index: usize) -> Self {
        // 7 is coprime to 24, so that the first few styles differ widely.
        Self { order: index / 2 * 7 % ORDERS, marks_on_pop: index % 2 == 1 }
    }

    /// This style's permutation of four things.
    fn arrange<T>(self, mut items: [T; 4]) -> [T; 4] {
        let mut rest = self.order;
        for first in 0..3 {
            items.swap(first, first + rest % (4 - first));
            rest /= 4 - first;
        }
        items
    }
}

/// What a program does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Answers(i64),
    Crashes,
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub behaviour: Behaviour,
    /// The work done, in positions expanded.
    pub steps: usize,
}

#[derive(Debug)]
pub struct Mistake<F> {
    pub id: &'static str,
    /// The forms that the mistake takes, such as which of the eight turns is missing.
    pub flaws: Vec<F>,
}

impl<F> Mistake<F> {
    fn new(id: &'static str, flaws: impl IntoIterator<Item = F>) -> Self {
        Self { id, flaws: flaws.into_iter().collect() }
    }
}

/// A mistake as it is explained to a learner.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Explanation {
    pub id: &'static str,
    pub description: String,
    pub fix: String,
}

impl Explanation {
    pub fn of<P: Puzzle>(id: &'static str, language: Language) -> Self {
        let say = |part| Message::new(format!("{}-mistake-{id}{part}", P::NAME)).say(language);
        Self { id, description: say(""), fix: say(".fix") }
    }
}

/// A puzzle whose known mistakes can be run.
pub trait Mistakes: Puzzle {
    type Flaw: Copy + Debug + Send + Sync;

    /// The commoner mistakes come first, which breaks ties in a diagnosis.
    fn mistakes() -> &'static [Mistake<Self::Flaw>];

    /// Whether the flaw's answer can change with the [`Style`].
    fn depends_on_style(flaw: Self::Flaw) -> bool;

    /// Runs the plain search with a flaw; with none it is a correct program.
    fn run_flawed(&self, flaw: Option<Self::Flaw>, style: Style, cap: Cap) -> Run;

    /// Every form of every mistake.
    fn flaws() -> impl Iterator<Item = Self::Flaw> {
        Self::mistakes().iter().flat_map(|mistake| mistake.flaws.iter().copied())
    }

    /// The styles worth telling apart for a flaw on this board.
    fn styles(&self, flaw: Self::Flaw) -> impl ExactSizeIterator<Item = Style> + use<Self> {
        let count = match (Self::depends_on_style(flaw), self.grid().cells().len()) {
            (false, _) => 1,
            (true, ..=MANY_STYLES_CELLS) => ALL_STYLES,
            (true, _) => FEW_STYLES,
        };
        (0..count).map(Style::nth)
    }

    /// For each style, whether the flaw gives anything but `right` under the original cap.
    fn exposes(&self, flaw: Self::Flaw, right: i64) -> Vec<bool> {
        let behaviour = |style| self.run_flawed(Some(flaw), style, Self::CAP).behaviour;
        self.styles(flaw).map(|style| behaviour(style) != Behaviour::Answers(right)).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_styles_are_every_order_with_both_ways_of_marking() {
        let distinct: HashSet<_> =
            (0..ALL_STYLES).map(Style::nth).map(|style| (style.arrange([0, 1, 2, 3]), style.marks_on_pop)).collect();
        assert_eq!(distinct.len(), 48);
    }
}
