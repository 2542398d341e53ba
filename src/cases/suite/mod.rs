//! The fixed boards that between them expose every known mistake.

mod build;

pub use build::build;

use super::Boards;

pub struct Case<P> {
    pub name: &'static str,
    pub board: P,
}

/// The suite, small boards first.
pub fn cases<P: Boards>() -> Vec<Case<P>> {
    // A checkout with CRLF line ends must read the same, so entries are split at their marker alone.
    let entries = P::SUITE.split(build::MARKER).skip(1);
    entries
        .map(|entry| {
            let (name, text) = entry.split_once('\n').expect("a suite entry is a name and a board");
            Case { name: name.trim(), board: P::parse(text).expect("a test reads every suite board") }
        })
        .collect()
}

/// The mistakes of which some form answers this board wrongly in at least half of its styles.
pub fn catches<P: Boards>(board: &P) -> Vec<&'static str> {
    let right = board.solve(P::CAP).answer();
    let caught = |&flaw: &P::Flaw| {
        let exposed = board.exposes(flaw, right);
        2 * exposed.iter().filter(|&&wrong| wrong).count() >= exposed.len()
    };
    P::mistakes()
        .iter()
        .filter(|mistake| mistake.flaws.iter().any(caught))
        .map(|mistake| mistake.explanation.id)
        .collect()
}
