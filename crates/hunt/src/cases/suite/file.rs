//! The suite as it is kept: for each board, a line with its name and what it catches, then its input file.

use std::fmt::Write;

use crate::cases::Generate;

/// Starts the line that names a board.
const MARKER: &str = "> ";

#[derive(Clone)]
pub struct Case<P> {
    /// Its place in the suite, then its kind, as in `017-aimed`.
    pub name: String,
    /// What [`catches`] gives, kept because it takes seconds to work out for the whole suite.
    pub catches: Vec<&'static str>,
    pub board: P,
}

impl<P> Case<P> {
    pub fn kind(&self) -> &str {
        self.name.split_once('-').unwrap_or_default().1
    }
}

pub(super) fn name(index: usize, kind: &str) -> String {
    format!("{:03}-{kind}", index + 1)
}

/// The suite, small boards first.
pub fn cases<P: Generate>() -> Vec<Case<P>> {
    let read = |entry: &'static str| {
        let (title, text) = entry.split_once('\n')?;
        let mut words = title.split_whitespace();
        Some(Case { name: words.next()?.to_owned(), catches: words.collect(), board: P::parse(text).ok()? })
    };
    // A checkout with CRLF line ends must read the same, so entries are split at their marker alone.
    P::SUITE.split(MARKER).skip(1).map(|entry| read(entry).expect("a test reads every suite board")).collect()
}

pub(super) fn write<P: Generate>(boards: &[(&str, P)]) -> String {
    let mut file = "Written by `cargo run --release --example rebuild-suite`; do not edit.\n".to_owned();
    for (index, (kind, board)) in boards.iter().enumerate() {
        let text = board.text();
        let (header, rows) = text.split_once('\n').unwrap_or_default();
        let title = format!("{} {}", name(index, kind), catches(board).join(" "));
        let _ = write!(file, "\n{MARKER}{}\n{header}\n{}", title.trim_end(), rows.replace(' ', ""));
    }
    file
}

/// The mistakes of which some form answers this board wrongly in at least half of its styles.
pub fn catches<P: Generate>(board: &P) -> Vec<&'static str> {
    let right = board.solve(P::CAP).answer();
    let caught = |&flaw: &P::Flaw| {
        2 * board.styles(flaw).filter(|&style| board.exposes(flaw, style, right)).count() >= board.styles(flaw).len()
    };
    P::mistakes().iter().filter(|mistake| mistake.flaws.iter().any(caught)).map(|mistake| mistake.id).collect()
}
