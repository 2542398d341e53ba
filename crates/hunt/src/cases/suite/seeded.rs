//! A seed's own suite, as strong as the fixed one: each fixed board takes a short random walk.
//!
//! Choosing strong boards from scratch takes minutes. Keeping one strong is cheap, once it is known what it is there
//! for. So each model of a mistake is first made the duty of some boards that expose it, and a walk that fails in a
//! duty is taken back. Every board also keeps about its size and answer, and how few shortest ways it has, which is
//! what catches mistakes that nobody listed. Both change a little, so that a table of the fixed suite is of no use.

use std::collections::HashSet;

use gridjudge_solver::{Grid, Stop, Stopped};

use super::balance::{Balance, exposed};
use super::file::{self, Case};
use super::groups::group_of;
use crate::cases::aim::{Survey, survey};
use crate::cases::{Generate, Rng};
use crate::mistakes::Style;

/// A real program tries its moves in an order of its own, so a flaw that depends on the order is held to rarer ones too.
const ORDERS: usize = 4 * Style::COUNT;
/// How many boards answer for a flaw that does not.
const COVER: usize = 3;
/// Larger boards are there for their size, and are too dear to run many models on.
const SMALL_CELLS: usize = 200;
/// The changes tried in each walk. If one fails in a duty, the next is shorter, and so likelier to hold.
const WALKS: [usize; 6] = [160, 80, 40, 40, 20, 20];
/// In the second half of a walk. The board that is kept is one of those at which it paused.
const PAUSES: usize = 2;
/// Tries at turning and enlarging a board before its walk.
const DISGUISES: usize = 6;
/// A board whose duties leave it no walk tries so many single changes, of a cell or of its frame.
const LAST_TRIES: usize = 500;
/// Each step is held to so many models of each duty, and the walk's end to all of them.
const MODELS_PER_STEP: usize = 2;
/// Enough for `catches`, which the fixed suite has worked out on all styles.
const SAMPLED_STYLES: usize = 4;

struct Duty<F> {
    flaw: F,
    styles: Vec<Style>,
}

/// A board of the fixed suite, and what any board that takes its place must keep of it.
pub struct Start<P: Generate> {
    case: Case<P>,
    answer: i64,
    shortest: Option<usize>,
    group: Option<usize>,
    duties: Vec<Duty<P::Flaw>>,
    /// For the balance. A large board has one walk with one end, and so needs none.
    exposed: Vec<i32>,
}

fn cells(board: &impl Generate) -> usize {
    board.grid().cells().len()
}

/// These are the same for every seed, and so are worked out once.
fn starts<P: Generate>(stop: &Stop) -> Result<&'static [Start<P>], Stopped> {
    if let Some(starts) = P::starts().get() {
        return Ok(starts);
    }
    let start = |case: Case<P>| Start {
        answer: case.board.solve(P::CAP).answer(),
        shortest: case.board.shortest(),
        group: group_of(&case.board),
        exposed: if cells(&case.board) <= SMALL_CELLS { exposed(&case.board) } else { Vec::new() },
        case,
        duties: Vec::new(),
    };
    let mut starts =
        file::cases().into_iter().map(|case| stop.check().map(|()| start(case))).collect::<Result<Vec<_>, _>>()?;
    for flaw in P::flaws() {
        stop.check()?;
        assign(flaw, &mut starts);
    }
    Ok(P::starts().get_or_init(|| starts))
}

/// The same seed gives the same suite, small boards first.
pub fn seeded<P: Generate>(seed: u64, stop: &Stop) -> Result<Vec<Case<P>>, Stopped> {
    let starts = starts::<P>(stop)?;
    let rng = &mut Rng::new(seed, 0);
    let mut taken: HashSet<Grid> = starts.iter().map(|start| start.case.board.grid().clone()).collect();
    let (mut cases, mut balance) = (Vec::new(), Balance::default());
    for start in starts {
        stop.check()?;
        let own = &start.case.board;
        let is_fit = |end: &P| !taken.contains(end.grid()) && start.is_kept_by(end);
        let walked = WALKS
            .iter()
            .find_map(|&changes| balance.choose(start.group, &start.exposed, start.walk(changes, rng), is_fit));
        let changed = |nth| if nth < LAST_TRIES / 2 { own.mutated(rng) } else { own.randomly_framed(rng) };
        let neighbour = || (0..LAST_TRIES).filter_map(changed).find(|next| next.is_original() && is_fit(next));
        let board = walked.or_else(neighbour).unwrap_or_else(|| own.clone());
        taken.insert(board.grid().clone());
        let catches = start.still_caught(&board);
        cases.push((rng.below(usize::MAX), Case { name: start.case.name.clone(), catches, board }));
    }
    // Shuffled within each size, so that a board's place does not give its answer away.
    cases.sort_by_key(|(lot, case)| (cells(&case.board), *lot));
    let numbered = |(index, (_, case)): (usize, (_, Case<P>))| Case { name: file::name(index, case.kind()), ..case };
    Ok(cases.into_iter().enumerate().map(numbered).collect())
}

/// Makes each model of a flaw the duty of some boards, those with the fewest duties first so that all can still move.
fn assign<P: Generate>(flaw: P::Flaw, starts: &mut [Start<P>]) {
    let id = P::id_of(flaw);
    let (orders, cover) = match (P::depends_on_style(flaw), P::shows_from_side(flaw)) {
        (false, _) => (1, COVER),
        (true, None) => (ORDERS, 1),
        (true, Some(_)) => (Style::COUNT, 1),
    };
    let mut needed: Vec<(Style, usize)> = (0..orders).map(|nth| (Style::nth(nth), cover)).collect();
    let is_known_to_catch = |start: &Start<P>| start.case.catches.contains(&id);
    let mut able: Vec<&mut Start<P>> = (starts.iter_mut())
        .filter(|start| orders == 1 || cells(&start.case.board) <= SMALL_CELLS)
        .filter(|start| is_known_to_catch(start) || orders > 1 && start.case.kind() == "aimed")
        .collect();
    able.sort_by_key(|start| (!is_known_to_catch(start), cells(&start.case.board) > SMALL_CELLS, start.duties.len()));
    for start in able {
        let mut styles = Vec::new();
        for (style, count) in needed.iter_mut().filter(|(_, count)| *count > 0) {
            if start.case.board.exposes(flaw, *style, start.answer) {
                styles.push(*style);
                *count -= 1;
            }
        }
        start.duties.extend((!styles.is_empty()).then_some(Duty { flaw, styles }));
    }
}

impl<P: Generate> Start<P> {
    /// The boards at which a walk of so many changes pauses.
    fn walk(&self, changes: usize, rng: &mut Rng) -> Vec<P> {
        let own = &self.case.board;
        // So few boards of the least size exist that one of them may stay as it is.
        let keeps_its_size = self.case.kind() == "smallest";
        let disguised = |_| {
            let framed = if keeps_its_size { own.clone() } else { own.randomly_framed(rng)? };
            Some(framed.random_symmetry(rng)).filter(|board| board.is_original() && self.is_kept_by(board))
        };
        let mut board = (0..DISGUISES).find_map(disguised).unwrap_or_else(|| own.clone());
        let (length, strength) = (board.shortest(), strength(&board));
        let is_as_good = |board: &P, has_drifted: bool| {
            let shortest = board.shortest();
            self.is_about(length, shortest)
                && !(has_drifted && shortest == self.shortest)
                && board.is_original()
                && strength
                    .as_ref()
                    .is_none_or(|own| self::strength(board).is_some_and(|new| new.is_as_fragile_as(own)))
                && self.does_its_duties(board, MODELS_PER_STEP)
        };
        let (changes, pauses) = if cells(own) <= SMALL_CELLS { (changes, PAUSES) } else { (changes / 4, 1) };
        let (mut stops, mut has_drifted) = (Vec::new(), length != self.shortest);
        for left in (0..changes).rev() {
            if let Some(next) = board.mutated(rng).filter(|next| is_as_good(next, has_drifted)) {
                (has_drifted, board) = (next.shortest() != self.shortest, next);
            }
            let stretch = changes.div_ceil(2 * pauses);
            stops.extend((left % stretch == 0 && left / stretch < pauses).then(|| board.clone()));
        }
        stops.dedup_by(|one, other| one.grid() == other.grid());
        stops
    }

    fn is_kept_by(&self, board: &P) -> bool {
        group_of(board) == self.group && self.does_its_duties(board, usize::MAX)
    }

    /// An answer may drift a little, so that the fixed board's is no use; but not across the cap, or out of its name.
    fn is_about(&self, own: Option<usize>, new: Option<usize>) -> bool {
        let (Some(own), Some(new)) = (own, new) else { return own == new };
        let is_near_the_cap = |length: usize| P::CAP.limit().is_some_and(|cap| (cap..=cap + 1).contains(&length));
        let size = (self.case.board.rows(), self.case.board.cols());
        let landmark = P::LANDMARKS.iter().find(|&&(kind, own_size, _)| kind == self.case.kind() && own_size == size);
        let drift = if is_near_the_cap(own) || is_near_the_cap(new) { 0 } else { 1 + own / 16 };
        own.abs_diff(new) <= drift && landmark.is_none_or(|(.., lengths)| lengths.contains(&new))
    }

    fn does_its_duties(&self, board: &P, models: usize) -> bool {
        let answer = board.solve(P::CAP).answer();
        let is_done =
            |duty: &Duty<_>| duty.styles.iter().take(models).all(|&style| board.exposes(duty.flaw, style, answer));
        self.duties.iter().all(is_done)
    }

    /// Those of the fixed board's mistakes that `board` is seen to catch too. A large board is tried on its duties alone.
    fn still_caught(&self, board: &P) -> Vec<&'static str> {
        let answer = board.solve(P::CAP).answer();
        let is_caught = |&flaw: &P::Flaw| {
            if cells(&self.case.board) > SMALL_CELLS {
                return self.duties.iter().any(|duty| duty.flaw == flaw);
            }
            let styles = board.styles(flaw).take(SAMPLED_STYLES);
            let half = styles.len().div_ceil(2);
            styles.filter(|&style| board.exposes(flaw, style, answer)).take(half).count() == half
        };
        let mistakes = P::mistakes().iter().filter(|mistake| self.case.catches.contains(&mistake.id));
        mistakes.filter(|mistake| mistake.flaws.iter().any(is_caught)).map(|mistake| mistake.id).collect()
    }
}

fn strength<P: Generate>(board: &P) -> Option<Survey> {
    (cells(board) <= SMALL_CELLS).then(|| survey(board, usize::MAX))?
}
