//! One search beside the rules. Right programs have many harmless oddities, so a step is picked only if it can
//! account for the wrong answer: an illegal one on the way to a win that is too short, or the loss of a shortest way.

use std::collections::{HashMap, HashSet, VecDeque};

use super::departure::{Departure, Kind};
use super::layout::{Layout, is_legal};
use super::log::Tree;
use crate::judge::Variant;
use crate::puzzles::{Contest, Place};
use crate::solver::{Move, State, Stop};

/// What the rules say of one board.
pub struct Truth {
    variant: Variant,
    /// The fewest moves from the start to each place at which the game goes on.
    distances: HashMap<Place, usize>,
    /// The fewest moves to a win, if that is within the cap.
    shortest: Option<usize>,
}

impl Truth {
    pub fn of(board: &impl Contest, variant: Variant) -> Self {
        Self { variant, distances: distances(board), shortest: usize::try_from(board.solve(variant.cap).answer()).ok() }
    }
}

pub struct Search<'a, P: Contest> {
    board: &'a P,
    truth: &'a Truth,
    tree: &'a Tree,
    /// What the program printed.
    answer: i64,
    /// For each item.
    places: Vec<Place>,
}

impl<'a, P: Contest> Search<'a, P> {
    pub fn new(board: &'a P, truth: &'a Truth, tree: &'a Tree, layout: &Layout, answer: i64) -> Self {
        let places = tree.items.iter().map(|item| layout.place(board, &item.numbers)).collect();
        Self { board, truth, tree, answer, places }
    }

    /// `stops_at_wins` says that the program, where it is right, ends its search at the first win.
    pub fn departure(&self, stops_at_wins: bool) -> Option<Departure<P::Move>> {
        match self.truth.shortest {
            _ if self.starts_again() => None,
            Some(shortest) if self.found_no_way() || self.answer > shortest as i64 => {
                self.loss(shortest, stops_at_wins)
            }
            _ if self.answer > 0 => self.shortcut(),
            _ => None,
        }
    }

    /// Whether it took up anything further away than a shortest win, on a board that has one.
    pub fn goes_past_the_win(&self) -> Option<bool> {
        Some(self.deepest_taken() > self.truth.shortest?)
    }

    /// Whether it made only legal steps, and left out none, for as long as a right search goes on.
    pub fn is_faultless(&self) -> bool {
        let items = &self.tree.items;
        let far_enough = self.truth.shortest.map_or(0, |shortest| shortest - 1);
        let deepest = self.deepest_taken().min(self.truth.shortest.map_or(usize::MAX, |_| far_enough));
        let queued: HashSet<(Place, usize)> =
            self.places.iter().zip(items).map(|(&at, item)| (at, item.depth)).collect();
        self.tree.is_whole
            && !self.starts_again()
            && (!self.found_no_way() || deepest >= far_enough)
            && items
                .iter()
                .zip(&self.places)
                .all(|(item, at)| item.depth > 0 || self.truth.distances.get(at) == Some(&0))
            && self.tree.steps().all(|(_, child)| self.illegal_step(child).is_none())
            && self
                .truth
                .distances
                .iter()
                .all(|(&at, &distance)| distance > deepest || queued.contains(&(at, distance)))
    }

    /// Whether the first item comes again from nowhere. Then there were two searches, and one may be of another board.
    fn starts_again(&self) -> bool {
        let items = &self.tree.items;
        let mut parents = items.iter().filter(|item| item.numbers == items[0].numbers).filter_map(|item| item.parent);
        parents.any(|parent| {
            let (from, start) = (self.places[parent], self.places[0]);
            from != start && is_legal(self.board, from, start) != Some(true)
        })
    }

    fn found_no_way(&self) -> bool {
        self.answer == self.board.as_modelled(self.truth.variant.number(-1))
    }

    fn deepest_taken(&self) -> usize {
        self.tree.items.iter().filter(|item| item.was_taken).map(|item| item.depth).max().unwrap_or_default()
    }

    fn state(&self, item: usize) -> Option<State> {
        self.board.position(self.places[item]).map(|position| self.board.state(position))
    }

    /// The legal moves from a place, each with where it leads.
    fn moves(&self, from: Place) -> impl Iterator<Item = (P::Move, P::Position)> {
        let from = self.board.position(from);
        P::Move::ALL.iter().filter_map(move |&chosen| Some((chosen, self.board.step(from?, chosen).ok()?)))
    }

    fn winning_move(&self, item: usize) -> Option<(P::Move, P::Position)> {
        self.moves(self.places[item]).find(|&(_, to)| self.board.state(to) == State::Won)
    }

    fn departure_from(&self, item: usize, kind: Kind, chosen: Option<P::Move>, to: Place) -> Departure<P::Move> {
        let own = &self.tree.items[item];
        Departure { kind, depth: own.depth, from: self.places[item], to, chosen, item: own.numbers.clone() }
    }

    /// The step to this item, if it is illegal. Going on from a win is not.
    fn illegal_step(&self, child: usize) -> Option<Departure<P::Move>> {
        let own = &self.tree.items[child];
        let parent = own.parent?;
        let (from, to) = (self.places[parent], self.places[child]);
        let is_illegal = self.state(parent) == Some(State::Lost) || is_legal(self.board, from, to) == Some(false);
        let kind = Kind::Illegal { line: own.line, item: own.numbers.clone() };
        is_illegal.then(|| self.departure_from(parent, kind, P::meant(from, to), to))
    }

    /// The first illegal step on the way to the item that gave the answer.
    fn shortcut(&self) -> Option<Departure<P::Move>> {
        let items = &self.tree.items;
        let is_the_answer = |moves: usize| self.truth.variant.number(moves as i64) == self.answer;
        let gives_the_answer = |&item: &usize| {
            let is_won = self.state(item).map_or(P::IS_ONE_PIECE, |state| state == State::Won)
                && self.places[item].contains(&self.board.goal().into());
            is_won && is_the_answer(items[item].depth)
                || self.winning_move(item).is_some() && is_the_answer(items[item].depth + 1)
        };
        let last = self.tree.last_taken.filter(|_| self.tree.is_whole);
        // Any other item may have been dropped as illegal when it came up.
        let mut were_used = last.into_iter().chain((0..items.len()).filter(|&item| items[item].went_on));
        let before_the_last = || {
            let last = last.filter(|&last| is_the_answer(items[last].depth) || is_the_answer(items[last].depth + 1))?;
            if items[last].went_on { Some(last) } else { items[last].parent }
        };
        let end = were_used.find(gives_the_answer).or_else(before_the_last);
        std::iter::successors(end, |&item| items[item].parent).filter_map(|item| self.illegal_step(item)).last()
    }

    /// The first step of a shortest way that the search never makes, or the illegal one that it makes in its place.
    fn loss(&self, shortest: usize, stops_at_wins: bool) -> Option<Departure<P::Move>> {
        let items = &self.tree.items;
        let is_drained = items.iter().all(|item| item.was_taken);
        let (on_a_way, deepest) = (self.on_shortest_ways(shortest), self.deepest_taken());
        let mut on_time: Vec<usize> = (0..items.len())
            .filter(|&item| items[item].was_taken && on_a_way.get(&self.places[item]) == Some(&items[item].depth))
            .collect();
        on_time.sort_by_key(|&item| (items[item].depth, !items[item].went_on));

        if let Some(&last) = on_time.iter().find(|&&item| items[item].depth + 1 == shortest) {
            let queued_a_win =
                (0..items.len()).any(|item| items[item].depth <= shortest && self.state(item) == Some(State::Won));
            // A program may note a win and search on, or give up at the limit: neither has missed the move.
            let has_missed_it = if self.found_no_way() {
                self.truth.variant.cap.limit() != Some(shortest)
                    && self.tree.last_taken != Some(last)
                    && (is_drained || deepest >= shortest)
            } else {
                stops_at_wins && deepest >= shortest && deepest + 1 >= self.answer as usize
            };
            let (chosen, won) = self.winning_move(last).filter(|_| has_missed_it && !queued_a_win)?;
            let missed = self.departure_from(last, Kind::MissedWin, Some(chosen), self.board.place(won));
            return self.tree.is_whole.then_some(missed);
        }

        let mut soonest: HashMap<Place, usize> = HashMap::new();
        for (&at, item) in self.places.iter().zip(items) {
            soonest.entry(at).and_modify(|depth| *depth = item.depth.min(*depth)).or_insert(item.depth);
        }
        let passed = on_time.iter().filter(|&&item| is_drained || deepest > items[item].depth);
        let lost = passed.flat_map(|&item| {
            let ways = self.moves(self.places[item]).map(|(chosen, to)| (chosen, self.board.place(to)));
            let onward = ways.filter(|(_, to)| on_a_way.get(to) == Some(&(items[item].depth + 1)));
            onward
                .filter_map(|(chosen, to)| self.lost_step(item, chosen, to, soonest.get(&to).copied()))
                .collect::<Vec<_>>()
        });
        lost.min_by_key(Departure::is_late)
    }

    /// What became of this legal step, unless the `soonest` depth at which `to` was queued is in time.
    fn lost_step(&self, item: usize, chosen: P::Move, to: Place, soonest: Option<usize>) -> Option<Departure<P::Move>> {
        let items = &self.tree.items;
        let kind = match soonest {
            Some(depth) if depth <= items[item].depth + 1 => return None,
            Some(depth) => Kind::Late { depth },
            None => Kind::Missing { went_on: items[item].went_on },
        };
        let own_steps = self.tree.steps().filter(|&(parent, _)| parent == item);
        let in_its_place =
            own_steps.filter_map(|(_, child)| self.illegal_step(child)).find(|step| step.chosen == Some(chosen));
        in_its_place.or_else(|| self.tree.is_whole.then(|| self.departure_from(item, kind, Some(chosen), to)))
    }

    /// The places on any shortest way, each with its distance from the start.
    fn on_shortest_ways(&self, shortest: usize) -> HashMap<Place, usize> {
        let near: Vec<(Place, usize)> = self
            .truth
            .distances
            .iter()
            .map(|(&at, &moves)| (at, moves))
            .filter(|&(_, moves)| moves < shortest)
            .collect();
        let positions: Vec<P::Position> = near.iter().filter_map(|&(at, _)| self.board.position(at)).collect();
        let left = self.board.distances(&positions, &Stop::default()).expect("the default stop never fires");
        near.into_iter()
            .zip(left)
            .filter(|((_, made), left)| *left == Some(shortest - made))
            .map(|both| both.0)
            .collect()
    }
}

fn distances<P: Contest>(board: &P) -> HashMap<Place, usize> {
    let mut distances = HashMap::from([(board.place(board.start()), 0)]);
    let mut queue = VecDeque::from([(board.start(), 0)]);
    while let Some((position, moves)) = queue.pop_front() {
        for next in P::Move::ALL.iter().filter_map(|&chosen| board.step(position, chosen).ok()) {
            if board.state(next) == State::Playing && !distances.contains_key(&board.place(next)) {
                distances.insert(board.place(next), moves + 1);
                queue.push_back((next, moves + 1));
            }
        }
    }
    distances
}
