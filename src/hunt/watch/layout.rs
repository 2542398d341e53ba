//! Which of a program's numbers are the position. A wrong guess fits half the steps, so every layout is tried on
//! many boards, and only one that fits clearly is trusted.

use std::collections::{BTreeSet, HashSet};

use super::tree::Tree;
use crate::hunt::notebook::Notebook;
use crate::puzzles::{Pieces, Place, Point};
use crate::solver::{Move, State};

/// The number that a program gives the first row, with or without padding.
const ORIGINS: [i64; 3] = [0, 1, 2];
const FIXED_STRIDES: [i64; 9] = [10, 11, 12, 16, 100, 101, 102, 128, 1000];
const DIRECTIONS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const STEPS_PER_BOARD: usize = 100;
const STEPS_PER_IDLE_STEP: usize = 20;
const MIN_BOARDS: usize = 5;
/// A cell and a direction always make a whole robot, and so can score better than the two cells that a wrong program
/// really holds. So four plain numbers are preferred unless they score less than one in so many of the best.
const BEST_PER_PLAIN: usize = 2;
/// Sixteen numbers that all start at zero could be read in a million ways, and are left unread.
const MAX_CANDIDATES: usize = 30_000;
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
    fn fields(self) -> [usize; 2] {
        match self {
            Self::Pair { row, col } => [row, col],
            Self::Flat { field, .. } => [field; 2],
        }
    }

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
    /// If it is two cells of two numbers each: how far each cell's column comes after its row.
    fn gaps(&self) -> Option<[isize; 2]> {
        let gap =
            |source| if let Source::Pair { row, col } = source { Some(col as isize - row as isize) } else { None };
        let Second::Point(second) = self.second else { return None };
        Some([gap(self.first)?, gap(second)?])
    }

    /// No program keeps two of its coordinates in one number, though a wrong start can make it look so.
    fn reads_a_field_twice(&self) -> bool {
        let own = self.first.fields();
        match self.second {
            Second::Point(second) => second.fields().iter().any(|field| own.contains(field)),
            Second::Direction { field, .. } => own.contains(&field),
        }
    }

    pub fn place<P: Pieces>(&self, board: &P, numbers: &[i64]) -> Place {
        let [first, second] = self.ends(board, numbers);
        if P::IS_ONE_PIECE { [first.min(second), first.max(second)] } else { [first, second] }
    }

    /// The two points in the program's own order.
    fn ends(&self, board: &impl Pieces, numbers: &[i64]) -> Place {
        let first = self.first.point(numbers, self.origin, board.cols());
        let second = match &self.second {
            Second::Point(source) => source.point(numbers, self.origin, board.cols()),
            Second::Direction { field, table } => {
                first.moved(table.iter().find(|(value, _)| *value == numbers[*field]).map_or((0, 0), |entry| entry.1))
            }
        };
        [first, second]
    }
}

/// Whether a move leads from one place to the other; `None` if no game goes on at `from`, or nothing moved.
pub fn is_legal<P: Pieces>(board: &P, from: Place, to: Place) -> Option<bool> {
    let position = board.position(from).filter(|&position| board.state(position) == State::Playing && from != to)?;
    Some(P::Move::ALL.iter().any(|&chosen| board.step(position, chosen).is_ok_and(|next| board.place(next) == to)))
}

/// The same, but a robot whose cells have come apart and then slide as one shows the layout as well as a legal move.
fn is_coherent<P: Pieces>(board: &P, layout: &Layout, from: Place, to: Place) -> Option<bool> {
    let slides_torn =
        || P::is_torn(from) && from[0].way_to(to[0]) == from[1].way_to(to[1]) && P::meant(from, to).is_some();
    is_legal(board, from, to).or_else(|| (layout.gaps().is_some() && slides_torn()).then_some(true))
}

/// The layouts that the searches can be trusted to have: none, or the best and any that are as good.
pub fn fitting<P: Pieces>(searches: &[(&P, &Tree)], notebook: &Notebook) -> Vec<Layout> {
    let steps = || {
        searches
            .iter()
            .flat_map(|&(board, tree)| tree.stepped_to().take(STEPS_PER_BOARD).map(move |item| (board, tree, item)))
    };
    if searches.iter().filter(|(_, tree)| tree.stepped_to().next().is_some()).count() < MIN_BOARDS {
        return Vec::new();
    }
    let candidates = candidates(searches);
    if candidates.len() > MAX_CANDIDATES {
        return Vec::new();
    }
    let verdicts = |layout: &Layout| -> Vec<bool> {
        let judge = |(board, tree, item): (&P, &Tree, usize)| {
            let (place, parents) =
                (|item: usize| layout.place(board, &tree.items[item].numbers), &tree.items[item].parents);
            notebook.spend(parents.len());
            parents.clone().filter_map(|parent| is_coherent(board, layout, place(parent), place(item))).max()
        };
        steps().filter_map(judge).collect()
    };
    // Each move takes a robot to a place of its own, though a tilt may change nothing. So if steps seem to lead nowhere,
    // or two to one place, the layout leaves out a number that differs. A count of moves can pass for a column that way.
    let leaves_a_number_out = |layout: &Layout| {
        let mut seen = HashSet::new();
        let is_idle = |&(board, tree, item): &(&P, &Tree, usize)| {
            let (ends, parents) =
                (|item: usize| layout.ends(board, &tree.items[item].numbers), &tree.items[item].parents);
            let is_repeated = !seen.insert((std::ptr::from_ref(tree), parents.start, ends(item)));
            is_repeated || parents.len() == 1 && ends(item) == ends(parents.start)
        };
        notebook.spend(steps().count());
        P::IS_ONE_PIECE && steps().filter(is_idle).count() * STEPS_PER_IDLE_STEP > steps().count()
    };
    let score = |layout: Layout| {
        let legal = || verdicts(&layout).into_iter().filter(|&is_legal| is_legal).count() as u16;
        let legal = notebook.count(|| if leaves_a_number_out(&layout) { 0 } else { legal() });
        (usize::from(legal), layout)
    };
    let mut scored: Vec<(usize, Layout)> = candidates.into_iter().map(score).collect();
    let most_of_any = scored.iter().map(|(legal, _)| *legal).max().unwrap_or_default();
    if scored.iter().any(|(legal, layout)| layout.gaps().is_some() && legal * BEST_PER_PLAIN >= most_of_any) {
        scored.retain(|(_, layout)| layout.gaps().is_some());
    }
    let Some(&(most, ref best)) = scored.iter().max_by_key(|(legal, _)| *legal) else { return Vec::new() };
    let judged = usize::from(notebook.count(|| verdicts(best).len() as u16));
    let bar = if P::STARTS_ANYWHERE { BAR_WITH_MANY_STARTS } else { BAR_WITH_ONE_START };
    if most < bar.steps || 100 * most < (bar.percent_of_judged * judged).max(bar.percent_of_all * steps().count()) {
        return Vec::new();
    }
    scored.retain(|(legal, _)| legal + TIED >= most);
    // Exchanging the columns of a whole robot's cells changes nothing, so that reading always ties. It differs only for
    // a torn robot, and a program writes its two cells in the same way.
    let is_regular = |layout: &Layout| layout.gaps().is_some_and(|[first, second]| first == second);
    let has_a_regular = scored.iter().any(|(_, layout)| is_regular(layout));
    scored.into_iter().map(|(_, layout)| layout).filter(|layout| is_regular(layout) || !has_a_regular).collect()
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
            .filter(|layout| !layout.reads_a_field_twice())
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
