//! Which of a program's numbers are the position. A wrong guess fits half the steps, so every layout is tried on
//! many boards, and only one that fits clearly is trusted.

use std::collections::BTreeSet;

use super::log::Tree;
use crate::hunt::notebook::Notebook;
use crate::puzzles::{Pieces, Place, Point};
use crate::solver::{Move, State};

/// The number that a program gives the first row, with or without padding.
const ORIGINS: [i64; 3] = [0, 1, 2];
const FIXED_STRIDES: [i64; 9] = [10, 11, 12, 16, 100, 101, 102, 128, 1000];
const DIRECTIONS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const STEPS_PER_BOARD: usize = 100;
const MIN_LEGAL_STEPS: usize = 30;
const MIN_BOARDS: usize = 5;
/// Sixteen numbers that all start at zero could be read in a million ways, and are left unread.
const MAX_CANDIDATES: usize = 30_000;
/// Layouts that are so few legal steps behind the best could each be the program's.
const TIED: usize = 2;

/// Where a point is among an item's numbers.
#[derive(Clone, Copy)]
enum Source {
    Pair {
        row: usize,
        col: usize,
    },
    /// One number: the row times a stride, plus the column. The stride may count from the board's width.
    Flat {
        field: usize,
        stride: i64,
        adds_width: bool,
    },
}

#[derive(Clone)]
enum Second {
    Point(Source),
    /// A neighbour of the first point, by the value of this field.
    Direction {
        field: usize,
        table: Vec<(i64, (i64, i64))>,
    },
}

#[derive(Clone)]
pub struct Layout {
    origin: i64,
    first: Source,
    second: Second,
}

impl Source {
    fn point(self, numbers: &[i64], origin: i64, width: usize) -> Point {
        let (row, col) = match self {
            Self::Pair { row, col } => (numbers[row], numbers[col]),
            Self::Flat { field, stride, adds_width } => {
                let stride = stride + if adds_width { width as i64 } else { 0 };
                (numbers[field].div_euclid(stride), numbers[field].rem_euclid(stride))
            }
        };
        Point { row: row - origin, col: col - origin }
    }
}

impl Layout {
    pub fn place<P: Pieces>(&self, board: &P, numbers: &[i64]) -> Place {
        let first = self.first.point(numbers, self.origin, board.cols());
        let second = match &self.second {
            Second::Point(source) => source.point(numbers, self.origin, board.cols()),
            Second::Direction { field, table } => {
                first.moved(table.iter().find(|(value, _)| *value == numbers[*field]).map_or((0, 0), |entry| entry.1))
            }
        };
        if P::IS_ONE_PIECE { [first.min(second), first.max(second)] } else { [first, second] }
    }
}

/// Whether a move leads from one place to the other; `None` if no game goes on at `from`, or nothing moved.
pub fn is_legal<P: Pieces>(board: &P, from: Place, to: Place) -> Option<bool> {
    let position = board.position(from).filter(|&position| board.state(position) == State::Playing && from != to)?;
    Some(P::Move::ALL.iter().any(|&chosen| board.step(position, chosen).is_ok_and(|next| board.place(next) == to)))
}

/// The layouts that the searches can be trusted to have: none, or the best and any that are as good.
pub fn fitting<P: Pieces>(searches: &[(&P, &Tree)], notebook: &Notebook) -> Vec<Layout> {
    let steps = || {
        searches.iter().flat_map(|&(board, tree)| {
            let numbers = |(from, to): (usize, usize)| [from, to].map(|item| &tree.items[item].numbers);
            tree.steps().take(STEPS_PER_BOARD).map(move |step| (board, numbers(step)))
        })
    };
    if searches.iter().filter(|(_, tree)| tree.steps().next().is_some()).count() < MIN_BOARDS {
        return Vec::new();
    }
    let candidates = candidates(searches);
    if candidates.len() > MAX_CANDIDATES {
        return Vec::new();
    }
    let verdicts = |layout: &Layout| -> Vec<bool> {
        let judge = |(board, [from, to]): (&P, [&Vec<i64>; 2])| {
            notebook.spend(1);
            is_legal(board, layout.place(board, from), layout.place(board, to))
        };
        steps().filter_map(judge).collect()
    };
    let score = |layout: Layout| {
        let legal = notebook.count(|| verdicts(&layout).into_iter().filter(|&is_legal| is_legal).count() as u16);
        (usize::from(legal), layout)
    };
    let scored: Vec<(usize, Layout)> = candidates.into_iter().map(score).collect();
    let Some(&(most, ref best)) = scored.iter().max_by_key(|(legal, _)| *legal) else { return Vec::new() };
    let judged = usize::from(notebook.count(|| verdicts(best).len() as u16));
    if most < MIN_LEGAL_STEPS || 3 * most < 2 * judged || 3 * most < steps().count() {
        return Vec::new();
    }
    scored.into_iter().filter(|(legal, _)| legal + TIED >= most).map(|(_, layout)| layout).collect()
}

/// Every layout under which each search sets out from its board's start.
fn candidates<P: Pieces>(searches: &[(&P, &Tree)]) -> Vec<Layout> {
    let items = || searches.iter().flat_map(|(_, tree)| &tree.items);
    let width = items().map(|item| item.numbers.len()).min().unwrap_or_default();
    let values: Vec<BTreeSet<i64>> =
        (0..width).map(|field| items().map(|item| item.numbers[field]).collect()).collect();
    let fields: Vec<usize> = (0..width).filter(|&field| values[field].len() > 1).collect();
    let starts = || {
        let firsts = searches.iter().filter_map(|&(board, tree)| Some((board, &tree.items.first()?.numbers)));
        firsts.map(|(board, numbers)| (board, board.place(board.start()), numbers))
    };

    let mut layouts = Vec::new();
    for origin in ORIGINS {
        let mut sources = sources(&fields);
        sources.retain(|source| {
            starts().all(|(board, start, numbers)| start.contains(&source.point(numbers, origin, board.cols())))
        });
        let mut seconds: Vec<Second> = sources.iter().copied().map(Second::Point).collect();
        // The direction may be constant, in a search so wrong that the robot never turns.
        for field in (0..width).filter(|&field| P::IS_ONE_PIECE && values[field].len() <= DIRECTIONS.len()) {
            seconds.extend(tables(&values[field]).map(|table| Second::Direction { field, table }));
        }
        let all = sources.iter().flat_map(|&first| seconds.iter().map(move |second| (first, second.clone())));
        let fitting = all
            .map(|(first, second)| Layout { origin, first, second })
            .filter(|layout| starts().all(|(board, start, numbers)| layout.place(board, numbers) == start));
        layouts.extend(fitting.take(MAX_CANDIDATES + 1));
    }
    layouts
}

fn sources(fields: &[usize]) -> Vec<Source> {
    let strides = FIXED_STRIDES.map(|stride| (stride, false)).into_iter().chain((0..3).map(|stride| (stride, true)));
    let mut sources = Vec::new();
    for &field in fields {
        sources.extend(fields.iter().filter(|&&col| col != field).map(|&col| Source::Pair { row: field, col }));
        sources.extend(strides.clone().map(|(stride, adds_width)| Source::Flat { field, stride, adds_width }));
    }
    sources
}

/// Every way to give each value a direction.
fn tables(values: &BTreeSet<i64>) -> impl Iterator<Item = Vec<(i64, (i64, i64))>> {
    (0..1_usize << (2 * values.len())).map(move |digits| {
        values.iter().enumerate().map(|(nth, &value)| (value, DIRECTIONS[digits >> (2 * nth) & 3])).collect()
    })
}
