//! Boards of a given size and difficulty, as a user asks for them.

use std::ops::RangeInclusive;

use gridjudge_solver::{Count, Stop, Stopped};
use gridjudge_words::{Message, Worded, causes};

use super::boards::{Generate, Size};
use super::effort::Effort;
use super::generator::Generator;
use super::rng::{MAX_SEED, Rng};

/// The most boards in one call.
pub const MAX_COUNT: usize = 100;
/// The most cells in one call, which keeps a reply near 4 MB.
pub const MAX_CELLS: usize = 1_000_000;
const DEFAULT_SIDE: usize = 10;

/// The effort of one call. Spending all of it takes under two seconds, well inside the default deadline.
const STEP_BUDGET: usize = 90_000_000;

/// What is asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct GenerateOptions {
    pub seed: u64,
    pub count: Option<usize>,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub min_shortest: Option<usize>,
    pub max_shortest: Option<usize>,
}

#[derive(Debug)]
pub enum GenerateError {
    /// `rule` lacks the variable `field`, which each front end spells in its own way.
    Invalid {
        field: &'static str,
        rule: Message,
    },
    NotGenerated {
        shortfall: Message,
        /// Of the lengths seen, the closest to those asked for.
        nearest: Option<usize>,
    },
    Stopped(Stopped),
}

causes! {
    enum Shortfall {
        NoneWinnable { rows: usize, cols: usize } = "generate-none-winnable",
        NoneFound { rows: usize, cols: usize, wanted: Wanted, nearest: usize } = "generate-none",
        TooFew { rows: usize, cols: usize, wanted: Wanted, made: usize, count: usize } = "generate-too-few",
    }
}

causes! {
    enum Wanted {
        Any = "generate-wanted-any",
        From { min: usize } = "generate-wanted-from",
        Exactly { moves: Count } = "generate-wanted-exactly",
        Between { min: usize, max: usize } = "generate-wanted-between",
    }
}

impl GenerateOptions {
    fn checked<P: Generate>(self) -> Result<(usize, Size, RangeInclusive<usize>), GenerateError> {
        let invalid = |field, rule| Err(GenerateError::Invalid { field, rule });
        let count = self.count.unwrap_or(1);
        let rows = self.rows.or(self.cols).unwrap_or(DEFAULT_SIDE);
        let cols = self.cols.unwrap_or(rows);
        let (max_side, (min_rows, min_cols)) = (P::FORMAT.max_side, P::MIN_SIZE);
        // A side that stands for both must suit both.
        let rows_rule =
            if self.cols.is_none() && min_cols > min_rows { "generate-range-as-cols" } else { "generate-range" };
        let least = |own: usize, other: Option<usize>| if other.is_some() { own } else { min_rows.max(min_cols) };
        for (field, value, rule, min, max) in [
            ("count", self.count, "generate-range", 1, MAX_COUNT),
            ("rows", self.rows, rows_rule, least(min_rows, self.cols), max_side),
            ("cols", self.cols, "generate-range", least(min_cols, self.rows), max_side),
        ] {
            if value.is_some_and(|value| !(min..=max).contains(&value)) {
                return invalid(field, crate::WORDS.message(rule).with("min", &min).with("max", &max));
            }
        }
        if self.seed > MAX_SEED {
            return invalid("seed", crate::WORDS.message("generate-range").with("min", &0).with("max", &MAX_SEED));
        }
        if count * rows * cols > MAX_CELLS {
            return invalid("count", crate::WORDS.message("generate-too-many-cells").with("max", &MAX_CELLS));
        }
        let min = self.min_shortest.unwrap_or(0);
        // A board is for playing, so it can be won within the cap unless more is asked for.
        let max = self.max_shortest.or(P::CAP.limit().filter(|&cap| min <= cap));
        if max.is_some_and(|max| max < min) {
            return invalid("max_shortest", crate::WORDS.message("generate-bounds-crossed"));
        }
        Ok((count, (rows, cols), min..=max.unwrap_or(usize::MAX)))
    }
}

/// Distinct boards as asked. The same options give the same boards.
pub fn generate<P: Generate>(options: GenerateOptions, stop: &Stop) -> Result<Vec<P>, GenerateError> {
    let (count, (rows, cols), lengths) = options.checked::<P>()?;
    let mut generator = Generator::new(Effort::new(Rng::new(options.seed, 0), STEP_BUDGET, stop));
    let boards: Vec<P> = std::iter::from_fn(|| generator.make((rows, cols), &lengths)).take(count).collect();
    if boards.len() == count {
        return Ok(boards);
    }
    stop.check().map_err(GenerateError::Stopped)?;
    let wanted = match lengths.into_inner() {
        (0, usize::MAX) => Wanted::Any,
        (min, usize::MAX) => Wanted::From { min },
        (min, max) if min == max => Wanted::Exactly { moves: Count::moves(min) },
        (min, max) => Wanted::Between { min, max },
    };
    let shortfall = match (boards.len(), generator.nearest) {
        (0, None) => Shortfall::NoneWinnable { rows, cols },
        (0, Some(nearest)) => Shortfall::NoneFound { rows, cols, wanted, nearest },
        (made, _) => Shortfall::TooFew { rows, cols, wanted, made, count },
    };
    Err(GenerateError::NotGenerated { shortfall: shortfall.message(), nearest: generator.nearest })
}
