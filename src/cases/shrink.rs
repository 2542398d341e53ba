//! Making a failing board smaller and plainer while it still fails.

use std::collections::HashSet;

use super::Generate;
use crate::solver::Grid;

/// Tries reductions within the original constraints until none fails or `max_runs` boards were tried.
///
/// `first_failing` is given candidates and returns the index of the first on which the failure stays,
/// with whatever it saw there. It may try them in parallel: the result does not depend on that.
pub fn shrink<P: Generate, T, E>(
    mut failing: (P, T),
    max_runs: usize,
    mut first_failing: impl FnMut(&[P]) -> Result<Option<(usize, T)>, E>,
) -> Result<(P, T), E> {
    let mut tried: HashSet<Grid> = HashSet::new();
    while tried.len() < max_runs {
        let mut offered = HashSet::new();
        let mut candidates: Vec<P> = (failing.0.reductions())
            .filter(|grid| !tried.contains(grid) && offered.insert(grid.clone()))
            .filter_map(|grid| P::from_grid(grid).ok())
            .filter(P::is_original)
            .take(max_runs - tried.len())
            .collect();
        let Some((index, seen)) = first_failing(&candidates)? else { break };
        tried.extend(candidates[..=index].iter().map(|board| board.grid().clone()));
        failing = (candidates.swap_remove(index), seen);
    }
    Ok(failing)
}
