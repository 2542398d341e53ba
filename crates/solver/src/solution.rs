//! A search's result, seen under a cap on the number of moves.

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Search<M> {
    /// A shortest winning sequence, if there is any.
    pub moves: Option<Vec<M>>,
    /// How many positions were expanded.
    pub states: usize,
}

/// The most moves that count as a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cap {
    /// Longer wins do not count.
    AtMost(usize),
    /// Every win counts.
    Unlimited,
}

impl Cap {
    /// Whether a win in so many moves counts.
    pub fn allows(self, moves: usize) -> bool {
        self.limit().is_none_or(|limit| moves <= limit)
    }

    /// The most moves that count, if there is a most.
    pub fn limit(self) -> Option<usize> {
        match self {
            Self::AtMost(limit) => Some(limit),
            Self::Unlimited => None,
        }
    }
}

/// How a board comes out under a cap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome<M> {
    /// A shortest sequence, which the cap allows.
    Solved(Vec<M>),
    /// The length of the shortest sequence, which the cap does not allow.
    OverLimit(usize),
    /// No sequence wins.
    Impossible,
}

/// A solved board.
///
/// ```
/// # use gridjudge_solver::{Candies, Cap, Outcome, Puzzle};
///
/// let board = Candies::parse("######\n#..RB#\n#.####\n#...O#\n######")?;
/// assert_eq!(board.solve(Candies::CAP).answer(), 3);
/// assert_eq!(board.solve(Cap::AtMost(2)).outcome, Outcome::OverLimit(3));
/// # Ok::<(), gridjudge_solver::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<M> {
    /// How the board comes out.
    pub outcome: Outcome<M>,
    /// The cap that it was solved under.
    pub cap: Cap,
    /// How many positions were expanded. This may change between releases.
    pub states: usize,
}

impl<M> Solution<M> {
    pub(super) fn new(search: Search<M>, cap: Cap) -> Self {
        let outcome = match search.moves {
            Some(moves) if cap.allows(moves.len()) => Outcome::Solved(moves),
            Some(moves) => Outcome::OverLimit(moves.len()),
            None => Outcome::Impossible,
        };
        Self { outcome, cap, states: search.states }
    }

    /// What the original judge expects: the fewest moves, or -1.
    pub fn answer(&self) -> i64 {
        self.moves().map_or(-1, |moves| moves.len() as i64)
    }

    /// The fewest moves whatever the cap.
    pub fn shortest(&self) -> Option<usize> {
        match &self.outcome {
            Outcome::Solved(moves) => Some(moves.len()),
            Outcome::OverLimit(shortest) => Some(*shortest),
            Outcome::Impossible => None,
        }
    }

    /// A shortest sequence, if the cap allows one.
    pub fn moves(&self) -> Option<&[M]> {
        match &self.outcome {
            Outcome::Solved(moves) => Some(moves),
            Outcome::OverLimit(_) | Outcome::Impossible => None,
        }
    }
}
