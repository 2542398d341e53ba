//! What a puzzle supplies so that its known mistakes can be run and explained.

use std::fmt::Debug;
use std::hash::Hash;

use gridjudge_solver::judge::Variant;
use gridjudge_solver::{Cap, Puzzle};
use gridjudge_words::{Language, Message, Worded};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::style::Style;

/// Past this many cells a run is dear, and a flaw that depends on order shows under any order.
const MANY_STYLES_CELLS: usize = 400;
const FEW_STYLES: usize = 4;

/// What a program does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Answers(i64),
    Crashes,
}

impl Behaviour {
    /// As a program for this variant would show it.
    #[must_use]
    pub fn printed_for(self, variant: Variant) -> Self {
        match self {
            Self::Answers(answer) => Self::Answers(variant.number(answer)),
            Self::Crashes => Self::Crashes,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ModelRun {
    pub behaviour: Behaviour,
    /// The work done, in positions expanded.
    pub steps: usize,
}

#[derive(Debug)]
pub struct Mistake<F> {
    pub id: &'static str,
    /// The forms that the mistake takes, such as which of the eight turns is missing.
    pub flaws: Vec<F>,
}

impl<F> Mistake<F> {
    pub(super) fn new(id: &'static str, flaws: impl IntoIterator<Item = F>) -> Self {
        Self { id, flaws: flaws.into_iter().collect() }
    }
}

/// A mistake as it is explained to a learner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Explanation {
    pub id: &'static str,
    pub description: String,
    pub fix: String,
}

/// A mistake, with how many of a program's wrong answers it gives exactly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Lead {
    #[serde(flatten)]
    pub explanation: Explanation,
    pub explains: usize,
    pub failures: usize,
}

impl Explanation {
    pub fn of<P: Puzzle>(id: &'static str, cap: Cap, language: Language) -> Self {
        let cap = cap.limit().or(P::CAP.limit()).unwrap_or_default();
        let say = |part| {
            let words = crate::WORDS.message(format!("{}-mistake-{id}{part}", P::NAME)).with("cap", &cap);
            words.with("over", &cap.saturating_add(1)).with("under", &cap.saturating_sub(1)).say(language)
        };
        Self { id, description: say(""), fix: say(".fix") }
    }
}

/// A puzzle whose known mistakes can be run.
pub trait Mistakes: Puzzle {
    type Flaw: Copy + Eq + Hash + Debug + Send + Sync + Serialize + DeserializeOwned;

    /// The original problem promises a way, so what a program gives when it finds none is anyone's guess.
    const ALWAYS_WINNABLE: bool;

    /// The commoner mistakes come first, which breaks ties in a diagnosis.
    fn mistakes() -> &'static [Mistake<Self::Flaw>];

    /// Whether the flaw's answer can change with the [`Style`].
    fn depends_on_style(flaw: Self::Flaw) -> bool;

    /// Whether a search with the flaw can make a step that the rules forbid.
    fn breaks_rules(flaw: Self::Flaw) -> bool;

    /// Whether it can leave out a step that they allow.
    fn loses_steps(flaw: Self::Flaw) -> bool;

    /// Runs the plain search with a flaw; with none it is a correct program.
    fn run_flawed(&self, flaw: Option<Self::Flaw>, style: Style, cap: Cap) -> ModelRun;

    /// For a flaw that is a set of parts, such as missing moves: those with one part more or less.
    fn variations(_flaw: Self::Flaw) -> Vec<Self::Flaw> {
        Vec::new()
    }

    /// Whether `flaw` has every part of `other`, and more.
    fn includes(_flaw: Self::Flaw, _other: Self::Flaw) -> bool {
        false
    }

    /// Which parts a flaw has, in words.
    fn particulars(_flaw: Self::Flaw) -> Option<Message> {
        None
    }

    /// The least side at which the flaw can show, if that is more than a small board's.
    fn shows_from_side(_flaw: Self::Flaw) -> Option<usize> {
        None
    }

    /// The mistake of which this is a form, listed or a variation.
    fn id_of(flaw: Self::Flaw) -> &'static str {
        Self::listed_id(flaw).expect("without variations, every flaw is listed")
    }

    fn listed_id(flaw: Self::Flaw) -> Option<&'static str> {
        Self::mistakes().iter().find(|mistake| mistake.flaws.contains(&flaw)).map(|mistake| mistake.id)
    }

    /// Whether a flaw that came from outside is one that the models can run.
    fn is_known(flaw: Self::Flaw) -> bool {
        Self::listed_id(flaw).is_some() || !Self::variations(flaw).is_empty()
    }

    /// Every listed form of every mistake.
    fn flaws() -> impl Iterator<Item = Self::Flaw> {
        Self::mistakes().iter().flat_map(|mistake| mistake.flaws.iter().copied())
    }

    fn all_styles(flaw: Self::Flaw) -> impl ExactSizeIterator<Item = Style> + use<Self> {
        (0..if Self::depends_on_style(flaw) { Style::COUNT } else { 1 }).map(Style::nth)
    }

    /// The styles worth telling apart for a flaw on this board.
    fn styles(&self, flaw: Self::Flaw) -> impl ExactSizeIterator<Item = Style> + use<Self> {
        let is_small = self.grid().cells().len() <= MANY_STYLES_CELLS;
        Self::all_styles(flaw).take(if is_small { Style::COUNT } else { FEW_STYLES })
    }

    /// Whether this style of the flaw gives anything but `right` under the original cap.
    fn exposes(&self, flaw: Self::Flaw, style: Style, right: i64) -> bool {
        self.run_flawed(Some(flaw), style, Self::CAP).behaviour != Behaviour::Answers(right)
    }

    /// An answer as the models would give it: -1 for whatever stands for "no way found".
    fn as_modelled(&self, answer: i64) -> i64 {
        let is_no_count = answer <= 0 || answer > self.position_count() as i64;
        if Self::ALWAYS_WINNABLE && is_no_count && self.has_original_size() { -1 } else { answer }
    }
}
