//! Choosing the layout. A wrong guess fits half the steps, so every layout is tried on many boards, and only one that
//! fits clearly is trusted.

use super::layout::{Layout, candidates, is_legal};
use super::tree::Tree;
use crate::hunt::notebook::Notebook;
use crate::puzzles::{Pieces, Place};

const STEPS_PER_BOARD: usize = 100;
const MIN_BOARDS: usize = 5;
/// Under the program's own layout, at most one step in so many is idle.
const STEPS_PER_IDLE_STEP: usize = 20;
/// A cell and a direction always make a whole robot, and so can score better than the two cells that a wrong program
/// really holds. So four plain numbers are preferred unless they score less than one in so many of the best.
const BEST_PER_PLAIN: usize = 2;
/// Layouts that are so few legal steps behind the best could each be the program's.
const TIED: usize = 2;

/// How many of the steps must be legal under a layout for it to be trusted.
struct Bar {
    steps: usize,
    /// A step from a place where no game goes on cannot be judged.
    percent_of_judged: usize,
    percent_of_all: usize,
}

/// Every robot starts in one corner, so only its steps tell the layout. Even a wrong program's are mostly legal.
const BAR_WITH_ONE_START: Bar = Bar { steps: 30, percent_of_judged: 67, percent_of_all: 33 };
/// Where each board has a start of its own, matching those is most of the proof.
const BAR_WITH_MANY_STARTS: Bar = Bar { steps: 10, percent_of_judged: 33, percent_of_all: 10 };

/// The step to an item that a search went on from.
struct Step<'a, P> {
    /// Which search it is of.
    search: usize,
    board: &'a P,
    tree: &'a Tree,
    item: usize,
}

/// The layouts that the searches can be trusted to have: none, or the best and any that are as good.
pub fn fitting<P: Pieces>(searches: &[(&P, &Tree)], notebook: &Notebook) -> Vec<Layout> {
    if searches.iter().filter(|(_, tree)| tree.stepped_to().next().is_some()).count() < MIN_BOARDS {
        return Vec::new();
    }
    let mut steps = Vec::new();
    for (search, &(board, tree)) in searches.iter().enumerate() {
        steps.extend(tree.stepped_to().take(STEPS_PER_BOARD).map(|item| Step { search, board, tree, item }));
    }
    let count = |layout: &Layout, is_counted: fn(Option<bool>) -> bool| {
        usize::from(notebook.count(|| {
            notebook.spend(steps.iter().map(|step| 1 + step.tree.items[step.item].parents.len()).sum());
            let steps = if leaves_a_number_out(layout, &steps) { &[] } else { &steps[..] };
            steps.iter().filter(|step| is_counted(step.is_coherent(layout))).count() as u16
        }))
    };
    let score = |layout: Layout| (count(&layout, |verdict| verdict == Some(true)), layout);
    let mut scored: Vec<(usize, Layout)> = candidates(searches).into_iter().map(score).collect();
    let most_of_any = scored.iter().map(|(legal, _)| *legal).max().unwrap_or_default();
    if scored.iter().any(|(legal, layout)| layout.gaps().is_some() && legal * BEST_PER_PLAIN >= most_of_any) {
        scored.retain(|(_, layout)| layout.gaps().is_some());
    }

    let Some(&(most, ref best)) = scored.iter().max_by_key(|(legal, _)| *legal) else { return Vec::new() };
    let judged = count(best, |verdict| verdict.is_some());
    let bar = if P::STARTS_ANYWHERE { BAR_WITH_MANY_STARTS } else { BAR_WITH_ONE_START };
    if most < bar.steps || 100 * most < (bar.percent_of_judged * judged).max(bar.percent_of_all * steps.len()) {
        return Vec::new();
    }
    scored.retain(|(legal, layout)| legal + TIED >= most && layout.fits_the_starts(searches));
    // Exchanging the columns of a whole robot's cells changes nothing, so that reading always ties. It differs only for
    // a torn robot, and a program writes its two cells in the same way.
    let is_regular = |layout: &Layout| layout.gaps().is_some_and(|[first, second]| first == second);
    let has_a_regular = scored.iter().any(|(_, layout)| is_regular(layout));
    scored.into_iter().map(|(_, layout)| layout).filter(|layout| is_regular(layout) || !has_a_regular).collect()
}

/// Each move takes a robot to a place of its own, though a tilt may change nothing. So if steps seem to lead nowhere,
/// or two to one place, the layout leaves out a number that differs, such as the orientation.
fn leaves_a_number_out<P: Pieces>(layout: &Layout, steps: &[Step<'_, P>]) -> bool {
    // The steps from one parent come in a row.
    let (mut last_parent, mut reached) = (None, Vec::new());
    let is_idle = |&&Step { search, board, tree, item }: &&Step<'_, P>| {
        let (ends, parents) = (|item: usize| layout.ends(board, &tree.items[item].numbers), &tree.items[item].parents);
        if last_parent.replace((search, parents.start)) != Some((search, parents.start)) {
            reached.clear();
            reached.extend((parents.len() == 1).then(|| ends(parents.start)));
        }
        let to = ends(item);
        let is_idle = reached.contains(&to);
        reached.push(to);
        is_idle
    };
    P::IS_ONE_PIECE && steps.iter().filter(is_idle).count() * STEPS_PER_IDLE_STEP > steps.len()
}

impl<P: Pieces> Step<'_, P> {
    /// Whether it is legal from some parent; `None` if that cannot be judged. A robot whose cells have come apart and
    /// then slide as one shows the layout as well as a legal move does.
    fn is_coherent(&self, layout: &Layout) -> Option<bool> {
        let place = |item: usize| layout.place(self.board, &self.tree.items[item].numbers);
        let to = place(self.item);
        let slides_torn = |from: Place| {
            P::is_torn(from) && from[0].way_to(to[0]) == from[1].way_to(to[1]) && self.board.meant(from, to).is_some()
        };
        let judge = |from| {
            is_legal(self.board, from, to).or_else(|| (layout.gaps().is_some() && slides_torn(from)).then_some(true))
        };
        self.tree.items[self.item].parents.clone().map(place).filter_map(judge).max()
    }
}
