//! A program's `@push` and `@pop` lines, as the tree of items that its search grew.

use std::collections::{HashMap, VecDeque};

/// The drivers are told to stop here too.
pub const MAX_LOG_LINES: usize = 8000;
const MAX_NUMBERS: usize = 16;
/// A driver's sign that it has stopped recording, and the runner's that it has dropped some of stderr.
const CUTS: [&str; 2] = ["@cut", "[...]"];
/// A driver's sign that what came before was the file's own test, on another board.
const BEGIN: &str = "\n@begin\n";

#[derive(Clone)]
struct Event {
    is_push: bool,
    line: Option<usize>,
    numbers: Vec<i64>,
}

impl Event {
    fn read(text: &str) -> Option<Self> {
        let (head, rest) = text.split_once(char::is_whitespace)?;
        let (kind, line) = head.split_once(':').unwrap_or((head, ""));
        let is_push = [("@push", true), ("@pop", false)].iter().find(|(name, _)| *name == kind)?.1;
        // Brackets and commas are passed over, so that a tuple can be printed as it is.
        let words = rest.split(|mark: char| !mark.is_ascii_digit() && mark != '-');
        let numbers: Vec<i64> = words.filter_map(|word| word.parse::<i32>().ok()).map(i64::from).collect();
        (!numbers.is_empty()).then(|| Self { is_push, line: line.parse().ok().filter(|&line| line > 0), numbers })
    }
}

pub fn is_log_line(line: &str) -> bool {
    ["@push", "@pop", "@begin", "@cut"].iter().any(|start| line.starts_with(start))
}

/// The lines of one run.
pub struct Log {
    events: Vec<Event>,
    is_cut: bool,
}

/// One item that entered the queue.
pub struct Item {
    pub numbers: Vec<i64>,
    pub line: Option<usize>,
    /// The item that had last left the queue when this one entered it.
    pub parent: Option<usize>,
    pub depth: usize,
    pub was_taken: bool,
    /// Something was queued from it. Many right programs queue anything, and drop what is illegal when it comes up.
    pub went_on: bool,
}

pub struct Tree {
    pub items: Vec<Item>,
    pub last_taken: Option<usize>,
    /// Whether it is all of the search, so that what is absent was never queued.
    pub is_whole: bool,
}

impl Log {
    pub fn read(stderr: &str) -> Self {
        let lines: Vec<&str> = stderr.rsplit(BEGIN).next().unwrap_or_default().lines().collect();
        // The line before a cut may be half a line.
        let end = lines.iter().position(|line| CUTS.contains(line)).map(|cut| cut.saturating_sub(1));
        let events: Vec<Event> = lines[..end.unwrap_or(lines.len())]
            .iter()
            .filter_map(|line| Event::read(line))
            .take(MAX_LOG_LINES)
            .collect();
        Self { is_cut: end.is_some() || events.len() == MAX_LOG_LINES, events }
    }

    pub fn len(&self) -> usize {
        self.events.len()
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// With so many lines to an item, for a program that keeps its numbers in several queues side by side.
    pub fn tree(&self, lines_per_item: usize) -> Tree {
        let mut tree = Tree { items: Vec::new(), last_taken: None, is_whole: false };
        let mut waiting: HashMap<Vec<i64>, VecDeque<usize>> = HashMap::new();
        let mut has_taken_a_marker = false;
        for parts in self.events.chunks(lines_per_item) {
            let numbers: Vec<i64> = parts.iter().flat_map(|part| &part.numbers).copied().take(MAX_NUMBERS).collect();
            // Such as the one that ends each level. It is passed over, unless positions are queued from it.
            let is_marker = tree.items.first().is_some_and(|first| numbers.len() < first.numbers.len());
            let is_push = parts[0].is_push;
            if parts.iter().any(|part| part.is_push != is_push) || is_push && !is_marker && has_taken_a_marker {
                return tree;
            }
            if !is_push {
                has_taken_a_marker = is_marker;
            }
            if is_marker {
                continue;
            }
            // A queue is often made with its first item in it.
            if is_push || tree.items.is_empty() {
                waiting.entry(numbers.clone()).or_default().push_back(tree.items.len());
                tree.grow(numbers.clone(), parts[0].line);
            }
            if !is_push {
                let Some(taken) = waiting.get_mut(&numbers).and_then(VecDeque::pop_front) else { return tree };
                (tree.items[taken].was_taken, tree.last_taken) = (true, Some(taken));
            }
        }
        Tree { is_whole: !self.is_cut, ..tree }
    }
}

impl Tree {
    fn grow(&mut self, numbers: Vec<i64>, line: Option<usize>) {
        let parent = self.last_taken;
        let depth = parent.map_or(0, |parent| {
            self.items[parent].went_on = true;
            self.items[parent].depth + 1
        });
        self.items.push(Item { numbers, line, parent, depth, was_taken: false, went_on: false });
    }

    /// Each item that the search went on from, after its parent.
    pub fn steps(&self) -> impl Iterator<Item = (usize, usize)> {
        let gone_on_from = self.items.iter().enumerate().filter(|(_, item)| item.went_on);
        gone_on_from.filter_map(|(child, item)| Some((item.parent?, child)))
    }
}
