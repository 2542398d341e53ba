//! What the recorded runs show together: a step, that the steps are right, or why neither can be said.

use std::cell::LazyCell;

use super::blame;
use super::departure::{Departure, Kind};
use super::habits::{Habits, Witness};
use super::layout::{self, Layout};
use super::recordings::Recorded;
use super::search::{Search, Truth};
use super::tree::Tree;
use super::view::Logs;
use crate::hunt::notebook::Notebook;
use crate::hunt::record::Record;
use crate::hunt::trial::{Trial, Verdict, cells};
use crate::puzzles::Contest;
use crate::words::causes;

/// The steps are called right only on so many failures.
const MIN_BOARDS: usize = 3;
/// So many steps are checked at once, in case the first do not hold.
const MAX_CHECKS: usize = 3;
/// Holding a search beside the rules costs about so many of the notebook's steps, for each item and each cell.
const STEPS_PER_ITEM: usize = 8;

causes! {
    pub enum NoStep {
        NoTime = "no-step-time",
        NoEnd = "no-step-end",
        NoNumber = "no-step-number",
        TooLarge { cells: usize } = "no-step-large",
        NoQueue = "no-step-queue",
        Unsteady = "no-step-unsteady",
        NoLayout = "no-step-layout",
        UnusualSearch = "no-step-unusual",
        Unclear = "no-step-unclear",
    }
}

/// What could be told from the program's queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading<M> {
    Departs(Departure<M>),
    StepsRight { boards: usize },
    NoStep(NoStep),
}

impl<M> Reading<M> {
    pub fn departure(&self) -> Option<&Departure<M>> {
        if let Self::Departs(departure) = self { Some(departure) } else { None }
    }
}

pub enum Conclusion<'a, P: Contest> {
    /// With the failure that it is on.
    Step(Departure<P::Move>, &'a Trial<P>),
    /// A step is shown, but is not to be claimed before these boards are recorded too.
    Check(Vec<P>),
    NoStep(Reading<P::Move>),
}

pub(super) fn read<'a, P: Contest>(runs: &'a [Recorded<P>], record: &Record<P>, may_check: bool) -> Conclusion<'a, P> {
    let (notebook, none) = (&record.notebook, |why| Conclusion::NoStep(Reading::NoStep(why)));
    let Some((trees, layouts)) = fit(runs, notebook) else { return none(NoStep::NoLayout) };
    let truths: Vec<_> = runs.iter().map(|run| LazyCell::new(|| Truth::of(&run.trial.board, record.variant))).collect();
    let search = |nth: usize, layout: &Layout| {
        let Recorded { trial, behaviour, .. } = &runs[nth];
        notebook.spend(STEPS_PER_ITEM * (trees[nth].items.len() + cells(&trial.board)));
        Search::new(&trial.board, &truths[nth], &trees[nth], layout, *behaviour)
    };
    let searches: Vec<_> = (0..runs.len())
        .map(|nth| {
            LazyCell::new({
                let (search, layout) = (&search, &layouts[0]);
                move || search(nth, layout)
            })
        })
        .collect();
    let getters: Vec<_> = searches.iter().map(|search| move || &**search).collect();
    let witness = |(run, search): (&Recorded<P>, _)| Witness { is_right: !run.trial.is_failure(), search };
    let witnesses: Vec<_> = runs.iter().zip(getters.iter().map(|getter| getter as _)).map(witness).collect();
    let habits = Habits::of(&witnesses, notebook);

    // Each of the layouts could be the program's, so only what they agree on is said.
    let failures: Vec<usize> = (0..runs.len()).filter(|&nth| runs[nth].can_be_reported).collect();
    let obscurity = |nth: usize| {
        let step = blame::departure(&searches[nth], &habits)?;
        let agrees = |layout| blame::departure(&search(nth, layout), &habits).as_ref() == Some(&step);
        layouts[1..].iter().all(agrees).then(|| step.obscurity())
    };
    let noted =
        |&nth: &usize| Some((notebook.count(|| obscurity(nth).map_or(0, |rank| rank + 1)).checked_sub(1)?, nth));
    let mut shown: Vec<(u16, usize)> = failures.iter().filter_map(noted).collect();
    shown.sort_unstable();

    let mut checks = Vec::new();
    for &(_, nth) in shown.iter().take(MAX_CHECKS) {
        let (trial, Some(step)) = (&runs[nth].trial, blame::departure(&searches[nth], &habits)) else { continue };
        let from_there = trial.board.position(step.from).and_then(|from| trial.board.starting_at(from));
        let run_from_there = |board: &P| runs.iter().position(|run| run.trial.board.grid() == board.grid());
        let checked = match from_there.filter(|_| step.depth > 0).map(|board| run_from_there(&board).ok_or(board)) {
            None => Some(step),
            Some(Ok(other)) => checked(step, &searches[other], &runs[other].trial),
            Some(Err(board)) => {
                checks.extend(may_check.then_some(board));
                None
            }
        };
        if let Some(step) = checked.filter(|_| checks.is_empty()) {
            return Conclusion::Step(step, trial);
        }
    }
    if !checks.is_empty() {
        return Conclusion::Check(checks);
    }

    let is_faultless = |nth| layouts.iter().all(|layout| notebook.holds(|| search(nth, layout).is_faultless()));
    let boards = failures.len();
    if boards >= MIN_BOARDS
        && failures.iter().all(|&nth| runs[nth].trial.verdict == Verdict::WrongAnswer && is_faultless(nth))
    {
        return Conclusion::NoStep(Reading::StepsRight { boards });
    }
    none(if habits.counts_as_the_tree == Some(false) { NoStep::UnusualSearch } else { NoStep::Unclear })
}

/// A step, after a second look at it in a search that starts at its `from`, where it can have no other parent.
fn checked<P: Contest>(
    step: Departure<P::Move>,
    from_there: &Search<'_, P>,
    trial: &Trial<P>,
) -> Option<Departure<P::Move>> {
    let is_made = from_there.nodes.iter().any(|node| (node.place, node.depth) == (step.to, 1));
    match step.kind {
        Kind::Illegal { .. } => is_made.then_some(step),
        Kind::MissedWin => trial.is_failure().then_some(step),
        Kind::Dropped => Some(step),
        // A search that wins at once may end before it makes the step.
        Kind::Missing { .. } | Kind::Late { .. } => {
            let has_gone_on = from_there.deepest_taken() > 0 || from_there.found_no_way();
            Some(Departure { is_made_from_there: (is_made || has_gone_on).then_some(is_made), ..step })
        }
    }
}

/// The trees of the first view that some layout fits, and the layouts that do.
fn fit<P: Contest>(runs: &[Recorded<P>], notebook: &Notebook) -> Option<(Vec<Tree>, Vec<Layout>)> {
    let logs = Logs::new(runs.iter().map(|run| &run.log).collect());
    logs.views().into_iter().find_map(|view| {
        let trees = logs.trees(view);
        let layouts =
            layout::fitting(&runs.iter().map(|run| &run.trial.board).zip(&trees).collect::<Vec<_>>(), notebook);
        (!layouts.is_empty()).then_some((trees, layouts))
    })
}
