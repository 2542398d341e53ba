//! Picking the step to blame. Right programs have many harmless oddities, so a step is picked only if it can account for
//! the failure: an illegal one on the way to a crash or to a win that is too short, or the loss of the last shortest way.

use std::collections::HashMap;

use super::departure::{Departure, Kind};
use super::habits::{Habits, Wins};
use super::layout::is_legal;
use super::search::Search;
use crate::mistakes::Behaviour;
use crate::puzzles::{Contest, Place};

pub fn departure<P: Contest>(search: &Search<'_, P>, habits: &Habits) -> Option<Departure<P::Move>> {
    if habits.counts_as_the_tree == Some(false) || !search.sets_out_once() {
        return None;
    }
    let blame = Blame { search, habits };
    match (search.behaviour, search.truth.shortest) {
        (Behaviour::Crashes, _) => blame.step_before_the_crash(),
        (Behaviour::Answers(answer), Some(shortest)) if search.found_no_way() || answer > shortest as i64 => {
            blame.loss(shortest)
        }
        (Behaviour::Answers(answer @ 1..), _) => blame.shortcut(answer),
        (Behaviour::Answers(_), _) => None,
    }
}

struct Blame<'a, P: Contest> {
    search: &'a Search<'a, P>,
    habits: &'a Habits,
}

impl<P: Contest> Blame<'_, P> {
    fn departure_from(&self, item: usize, kind: Kind, chosen: Option<P::Move>, to: Place) -> Departure<P::Move> {
        let (node, item) = (&self.search.nodes[item], self.search.tree.items[item].numbers.clone());
        Departure { kind, depth: node.depth, from: node.place, to, chosen, item, is_made_from_there: None }
    }

    /// The step to this item, if it is illegal, and no other item that had been taken up could be its parent.
    fn illegal_step(&self, child: usize) -> Option<Departure<P::Move>> {
        let Search { board, nodes, tree, .. } = self.search;
        let (own, to) = (&tree.items[child], nodes[child].place);
        let parent =
            nodes[child].parent.filter(|&parent| own.parents.len() == 1 && self.search.is_illegal(parent, child))?;
        let leads_there =
            |other: usize| tree.items[other].was_taken && is_legal(*board, nodes[other].place, to) == Some(true);
        let kind = Kind::Illegal { line: own.line, item: own.numbers.clone() };
        (!(0..parent).any(leads_there))
            .then(|| self.departure_from(parent, kind, board.meant(nodes[parent].place, to), to))
    }

    /// The first item on the way to `end` that an illegal step comes to sooner than any moves can.
    fn first_shortcut(&self, end: Option<usize>) -> Option<Departure<P::Move>> {
        let Search { nodes, truth, .. } = self.search;
        let way: Vec<usize> = std::iter::successors(end, |&item| nodes[item].parent).collect();
        let is_too_soon =
            |item: usize| truth.distances.get(&nodes[item].place).is_none_or(|&least| nodes[item].depth < least);
        let is_illegal = |item: usize| nodes[item].parent.is_some_and(|parent| self.search.is_illegal(parent, item));
        self.illegal_step(way.into_iter().rev().find(|&item| is_too_soon(item) && is_illegal(item))?)
    }

    /// It crashed on the item that it had last taken up. In a program that queues anything, that item being illegal is
    /// no fault, so only the way to it counts.
    fn step_before_the_crash(&self) -> Option<Departure<P::Move>> {
        let Search { nodes, tree, .. } = self.search;
        let last = tree.last_taken.filter(|_| tree.is_whole)?;
        let is_to_be_dropped = self.habits.drops_the_illegal && !tree.items[last].went_on;
        self.first_shortcut(if is_to_be_dropped { nodes[last].parent } else { Some(last) })
    }

    /// The illegal step on the way to the item that gave too low an answer.
    fn shortcut(&self, answer: i64) -> Option<Departure<P::Move>> {
        let Search { nodes, tree, truth, .. } = self.search;
        let is_the_answer = |moves: usize| truth.variant.number(moves as i64) == answer;
        let last = tree.last_taken.filter(|_| tree.is_whole);
        // Any other item may have been dropped as illegal when it came up.
        let were_used = last.into_iter().chain(self.search.items().filter(|&item| tree.items[item].went_on));
        let before_the_last = || {
            let last = last.filter(|&last| is_the_answer(nodes[last].depth) || is_the_answer(nodes[last].depth + 1))?;
            if tree.items[last].went_on || !self.habits.drops_the_illegal && is_the_answer(nodes[last].depth + 1) {
                Some(last)
            } else {
                nodes[last].parent
            }
        };
        let gives_the_answer = |&item: &usize| self.search.win_through(item).is_some_and(is_the_answer);
        // A program that notes a win and searches on queues nothing from it. Candies are left out, since a program may
        // write a lost game in a way of its own that looks like a win.
        let may_note_wins = P::IS_ONE_PIECE && !self.habits.drops_the_illegal;
        let taken = self.search.items().filter(|&item| tree.items[item].was_taken && may_note_wins);
        self.first_shortcut(were_used.chain(taken).find(gives_the_answer).or_else(before_the_last))
    }

    /// The step at which the last shortest way is lost, or the illegal one that the search makes in its place.
    fn loss(&self, shortest: usize) -> Option<Departure<P::Move>> {
        let Search { board, nodes, tree, .. } = self.search;
        let on_a_way = self.search.on_shortest_ways(shortest);
        let on_time =
            || self.search.items().filter(|&item| on_a_way.get(&nodes[item].place) == Some(&nodes[item].depth));
        let depth = on_time().map(|item| nodes[item].depth).max()?;
        let mut last_on_time: Vec<usize> = on_time().filter(|&item| nodes[item].depth == depth).collect();
        // Of the items at one place, one that was gone on from speaks for all. But a robot's copy that is still waiting
        // may have its ends exchanged, and be the one that moves.
        last_on_time.sort_by_key(|&item| (nodes[item].place, !tree.items[item].went_on, !tree.items[item].was_taken));
        let is_a_copy_waiting = last_on_time.iter().any(|&item| !tree.items[item].was_taken);
        last_on_time.dedup_by_key(|item| nodes[*item].place);
        let were_taken =
            last_on_time.iter().all(|&item| tree.items[item].was_taken) && !(P::IS_ONE_PIECE && is_a_copy_waiting);

        let has_gone_deeper = self.search.deepest_taken() > depth;
        let ran_dry = self.search.is_drained() && self.search.found_no_way() && self.habits.deepest_queued > depth;
        let is_understood = self.habits.counts_as_the_tree.is_some() || ran_dry;
        if !(were_taken && is_understood && (has_gone_deeper || ran_dry)) {
            return None;
        }
        if depth + 1 == shortest {
            // A program may note a win and search on, or stop at the win and then miscount.
            let has_missed_it = self.habits.wins.is_some_and(|wins| wins == Wins::ByQueuing || has_gone_deeper);
            let is_shown = has_missed_it && !self.search.has_queued_a_win(shortest);
            let (chosen, won) = self.search.winning_move(last_on_time[0]).filter(|_| is_shown)?;
            return Some(self.departure_from(last_on_time[0], Kind::MissedWin, Some(chosen), board.place(won)));
        }

        let mut soonest: HashMap<Place, usize> = HashMap::new();
        for node in nodes {
            soonest.entry(node.place).and_modify(|depth| *depth = node.depth.min(*depth)).or_insert(node.depth);
        }
        let lost = last_on_time.iter().flat_map(|&item| {
            let ways = self.search.moves(item).map(move |(chosen, to)| (item, chosen, board.place(to)));
            ways.filter(|(.., to)| on_a_way.get(to) == Some(&(depth + 1)))
        });
        let steps = lost.map(|(item, chosen, to)| self.lost_step(item, chosen, to, soonest.get(&to).copied()));
        // If one of the ways was not lost after all, no loss accounts for the answer.
        steps.collect::<Option<Vec<_>>>()?.into_iter().min_by_key(Departure::obscurity)
    }

    /// What became of this legal step. `soonest` is the least depth at which `to` was queued.
    fn lost_step(&self, item: usize, chosen: P::Move, to: Place, soonest: Option<usize>) -> Option<Departure<P::Move>> {
        let Search { nodes, tree, .. } = self.search;
        let went_on = tree.items[item].went_on || tree.is_gathered;
        let kind = match soonest {
            Some(depth) if depth <= nodes[item].depth + 1 => return None,
            _ if !went_on && self.habits.drops_the_visited => Kind::Dropped,
            Some(depth) => self.habits.counts_as_the_tree.map(|_| Kind::Late { depth })?,
            None => Kind::Missing { went_on },
        };
        let children = self.search.items().filter(|&child| nodes[child].parent == Some(item));
        let illegal: Vec<_> =
            children.filter_map(|child| Some((self.illegal_step(child)?, tree.items[child].went_on))).collect();
        // A step that resembles no move may be any. But one that was not gone on from may be the program's own way to
        // write a game that is over.
        let like_the_lost = |(step, went_on): &&(Departure<P::Move>, bool)| {
            step.chosen == Some(chosen) && (*went_on || !self.habits.drops_the_illegal)
        };
        let like_none = || illegal.iter().find(|(step, went_on)| step.chosen.is_none() && *went_on);
        let in_its_place = illegal.iter().find(like_the_lost).or_else(like_none);
        Some(in_its_place.map_or_else(|| self.departure_from(item, kind, Some(chosen), to), |found| found.0.clone()))
    }
}
