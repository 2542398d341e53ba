//! Chooses the suite: landmarks, a greedy cover of the known mistakes, then fragile and unusual boards.

use std::collections::HashSet;

use gridjudge_solver::Stop;

use super::file;
use super::groups::group_of;
use crate::cases::aim::{against, broken_styles, climb_from, fragile, stumble_on};
use crate::cases::{Generate, GenerateOptions, Rng, Size, generate};
use crate::mistakes::Style;

const SEED: u64 = 1;
const SIZE: usize = 100;
/// Every style of every flaw should fail on this many boards.
const COVER: usize = 3;
/// Climbs for each flaw at each largest side, so that small boards get their chance.
const CANDIDATES: usize = 8;
const SIDES: [usize; 5] = [5, 6, 7, 8, 10];
const CLIMB_TRIES: usize = 1500;
const FRAGILE_TRIES: usize = 400;
const WALK_STEPS: usize = 100_000;
const RARE_ORDERS: usize = 2000;
const UNUSUAL_BOARDS: usize = 10;
const UNUSUAL_DRAWS: usize = 2000;
/// The last group has only what the others leave, and with fewer boards than this each would swing a score.
const LEAST_BASICS: usize = 14;

/// The suite's file, from scratch. It takes minutes, which is why the result is kept.
pub fn build<P: Generate>() -> String {
    let mut rng = Rng::new(SEED, 0);
    let mut chosen: Vec<(&str, P)> = landmarks();
    let largest = *P::ORIGINAL_SIDES.end();
    chosen.extend(P::random(&mut rng, (largest, largest), 0).map(|board| ("largest-open", board)));
    cover(&mut chosen, &mut rng);
    P::flaws()
        .filter(|&flaw| P::depends_on_style(flaw))
        .for_each(|flaw| cover_rare_orders(flaw, &mut chosen, &mut rng));

    let mut top_up = |name, until: usize, make: &dyn Fn(&mut Rng) -> Option<P>, chosen: &mut Vec<(&str, P)>| {
        while chosen.len() < until.min(SIZE) {
            let board = make(&mut rng).filter(P::is_original).map(|board| board.random_symmetry(&mut rng));
            let new = board.filter(|board| chosen.iter().all(|(_, other)| other.grid() != board.grid()));
            let is_basic = |board: &P| group_of(board) == Some(P::GROUPS.len() - 1);
            let basics = chosen.iter().filter(|(_, board)| is_basic(board)).count();
            let has_spare_places = SIZE - chosen.len() + basics > LEAST_BASICS;
            chosen.extend(new.filter(|board| has_spare_places || is_basic(board)).map(|board| (name, board)));
        }
    };
    top_up("unusual", chosen.len() + UNUSUAL_BOARDS, &P::unusual, &mut chosen);
    let any_fragile = |rng: &mut Rng| {
        let size = P::random_size(rng, 12);
        fragile(rng, size, FRAGILE_TRIES)
    };
    top_up("fragile", SIZE, &any_fragile, &mut chosen);

    chosen.sort_by_key(|(_, board)| board.grid().cells().len());
    file::write(&chosen)
}

fn landmarks<P: Generate>() -> Vec<(&'static str, P)> {
    let make = |seed, (rows, cols), lengths: &std::ops::RangeInclusive<usize>| {
        let (min_shortest, max_shortest) = (Some(*lengths.start()), Some(*lengths.end()));
        let order =
            GenerateOptions { seed, count: None, rows: Some(rows), cols: Some(cols), min_shortest, max_shortest };
        generate::<P>(order, &Stop::default()).expect("every landmark can be generated").remove(0)
    };
    (P::LANDMARKS.iter().zip(SEED..)).map(|((name, size, lengths), seed)| (*name, make(seed, *size, lengths))).collect()
}

/// For every style of every flaw, whether the board exposes it. Large boards stand for all styles
/// with a few.
fn exposure<P: Generate>(board: &P, style_counts: &[usize]) -> Vec<bool> {
    let right = board.solve(P::CAP).answer();
    let each = |(flaw, &styles): (P::Flaw, &usize)| {
        let exposed: Vec<bool> = board.styles(flaw).map(|style| board.exposes(flaw, style, right)).collect();
        if exposed.len() == styles { exposed } else { vec![false; styles] }
    };
    P::flaws().zip(style_counts).flat_map(each).collect()
}

/// Boards that expose one flaw, found the slow way if climbing gives too few that break every style.
fn candidates<P: Generate>(flaw: P::Flaw, rng: &mut Rng) -> Vec<P> {
    let mut sizes: Vec<Size> =
        SIDES.iter().flat_map(|&side| [side; CANDIDATES]).map(|side| P::random_size(rng, side)).collect();
    if let Some(least) = P::shows_from_side(flaw) {
        sizes = (0..2 * CANDIDATES).map(|nth| (least + nth % 2, least + nth % 2)).collect();
    }
    let climbed = sizes
        .iter()
        .filter_map(|&size| against::<P>(rng, flaw, size, CLIMB_TRIES).map(|board| board.random_symmetry(rng)));
    let mut found: Vec<P> = climbed.collect();
    let is_strong = |board: &P| broken_styles(board, flaw) == board.styles(flaw).len();
    let mut strong = found.iter().filter(|&board| is_strong(board)).count();
    for &size in sizes.iter().rev().step_by(1 + sizes.len() / 20) {
        if strong >= 2 * COVER {
            break;
        }
        let Some(board) = stumble_on::<P>(rng, flaw, size, WALK_STEPS, CLIMB_TRIES) else { continue };
        strong += usize::from(is_strong(&board));
        // A flaw that shows under few orders needs the board turned every way.
        found.extend((0..CANDIDATES).map(|_| board.clone().random_symmetry(rng)));
    }
    // Some flaws show only on a shape that no walk comes to.
    if strong == 0 {
        let drawn = (0..UNUSUAL_DRAWS).filter_map(|_| Some(P::unusual(rng)?.random_symmetry(rng)));
        found.extend(drawn.filter(|board| board.is_original() && broken_styles(board, flaw) > 0));
    }
    let mut distinct = HashSet::new();
    found.retain(|board| distinct.insert(board.grid().clone()));
    found
}

/// Adds boards until every style of every flaw is exposed often enough, or no candidate helps.
fn cover<P: Generate>(chosen: &mut Vec<(&'static str, P)>, rng: &mut Rng) {
    let style_counts: Vec<usize> = P::flaws().map(|flaw| chosen[0].1.styles(flaw).len()).collect();
    let pool = P::flaws().flat_map(|flaw| candidates::<P>(flaw, rng));
    let mut pool: Vec<(Vec<bool>, P)> = pool.map(|board| (exposure(&board, &style_counts), board)).collect();

    // A flaw with many styles must weigh no more than a flaw with one.
    let weights: Vec<usize> = style_counts.iter().flat_map(|&styles| vec![Style::COUNT / styles; styles]).collect();
    let mut needed = vec![COVER; weights.len()];
    let record = |needed: &mut Vec<usize>, exposed: &[bool]| {
        for (need, &wrong) in needed.iter_mut().zip(exposed) {
            *need = need.saturating_sub(wrong.into());
        }
    };
    while chosen.len() < SIZE - UNUSUAL_BOARDS {
        // Small boards are worth far more: they are what a learner can trace by hand.
        // But every model gets one board before any gets a second, or the suite would fill up with small ones.
        let most_needed = |model: usize| pool.iter().any(|(exposed, _)| exposed[model]).then_some(needed[model]);
        let most = (0..needed.len()).filter_map(most_needed).max().unwrap_or_default();
        let worth = |(exposed, board): &(Vec<bool>, P)| {
            let gains = || (0..needed.len()).filter(|&model| exposed[model]);
            let is_urgent = gains().any(|model| needed[model] == most);
            let gain: usize = gains().filter(|_| is_urgent).map(|model| needed[model] * weights[model]).sum();
            gain * 1_000_000_000 / board.grid().cells().len().pow(3)
        };
        let Some(best) =
            (0..pool.len()).filter(|&index| worth(&pool[index]) > 0).max_by_key(|&index| worth(&pool[index]))
        else {
            break;
        };
        let (exposed, board) = pool.swap_remove(best);
        if chosen.iter().all(|(_, other)| other.grid() != board.grid()) {
            record(&mut needed, &exposed);
            chosen.push(("aimed", board));
        }
    }
}

/// Adds boards for the orders of moves, beyond the styles, in which a flaw would pass all the chosen ones.
fn cover_rare_orders<P: Generate>(flaw: P::Flaw, chosen: &mut Vec<(&'static str, P)>, rng: &mut Rng) {
    /// Enough of the orders that are left to steer a climb.
    const SAMPLE: usize = 24;
    const CLIMBS: usize = 60;
    let exposes = |board: &P, style| board.exposes(flaw, style, board.solve(P::CAP).answer());
    let starts: Vec<P> =
        chosen.iter().map(|(_, board)| board).filter(|&board| broken_styles(board, flaw) > 0).cloned().collect();
    let mut left: Vec<Style> = (Style::COUNT..RARE_ORDERS).map(Style::nth).collect();
    left.retain(|&style| !starts.iter().any(|board| exposes(board, style)));
    for start in starts.iter().cycle().take(CLIMBS) {
        if left.is_empty() || chosen.len() >= SIZE - UNUSUAL_BOARDS {
            break;
        }
        // Any style that still shows the flaw keeps the walk near boards that can.
        let score = |board: &P| {
            let is_near = (0..Style::COUNT).step_by(5).any(|nth| exposes(board, Style::nth(nth)));
            (
                if is_near { left.iter().take(SAMPLE).filter(|&&style| exposes(board, style)).count() } else { 0 },
                is_near,
            )
        };
        let board = climb_from(rng, start.clone(), 4 * CLIMB_TRIES, score);
        let before = left.len();
        left.retain(|&style| !exposes(&board, style));
        chosen.extend((left.len() < before).then_some(("aimed", board)));
    }
}
