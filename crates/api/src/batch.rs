//! Lists in a request, and the cases of a batch, each of which can fail alone.

use std::fmt;
use std::marker::PhantomData;

use gridjudge_solver::Puzzle;
use gridjudge_words::Language;
use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::json::{field, read_object, string, whole};
use crate::problem::{Code, Details, Problem, RequestFault};

/// A batch of the costliest candies boards then fits the default deadline.
const MAX_ITEMS: usize = 1000;
const MAX_ID_CHARS: usize = 200;

/// Gives `take` the JSON text of each item of a list, until it returns false. `None` if `json` is no list.
pub(crate) fn each_item<'a>(json: &'a str, take: impl FnMut(&'a str) -> bool) -> Option<()> {
    struct Items<F>(F);

    impl<'de, F: FnMut(&'de str) -> bool> Visitor<'de> for Items<F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
            while let Some(item) = list.next_element::<&RawValue>()? {
                (self.0)(item.get()).then_some(()).ok_or_else(|| A::Error::custom("enough"))?;
            }
            Ok(())
        }
    }

    // The syntax was checked when the field was read, so the only error is that `take` has had enough.
    json.starts_with('[').then(|| drop(serde_json::Deserializer::from_str(json).deserialize_seq(Items(take))))
}

/// The caller's own name for a case of a batch.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum CaseId {
    Number(i128),
    Text(String),
}

impl<'de> Deserialize<'de> for CaseId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        field(deserializer, "expected-id", |json| {
            let text = || string(json).filter(|text| text.chars().nth(MAX_ID_CHARS).is_none());
            whole(json).map(Self::Number).or_else(|| text().map(|text| Self::Text(text.into())))
        })
    }
}

/// One that cannot be read keeps its id, so that its error says whose it is.
type Item<T> = Result<T, (Option<CaseId>, Problem)>;

/// A list of objects for a route of `P`. They are counted before any is read, so that too many are refused at once.
pub struct List<P, T> {
    /// `None` if there are too many.
    items: Option<Vec<Item<T>>>,
    puzzle: PhantomData<P>,
}

impl<'de, P: Puzzle, T: DeserializeOwned> Deserialize<'de> for List<P, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        field(deserializer, "expected-list", |json| {
            let mut unread = Vec::new();
            each_item(json, |item| {
                unread.push(item);
                unread.len() <= MAX_ITEMS
            })?;
            let read = |item| read_object::<P, T>(item).map_err(|problem| (id_of::<P>(item), problem));
            let items = (unread.len() <= MAX_ITEMS).then(|| unread.into_iter().map(read).collect());
            Some(Self { items, puzzle: PhantomData })
        })
    }
}

fn id_of<P: Puzzle>(item: &str) -> Option<CaseId> {
    #[derive(Deserialize)]
    struct Named {
        id: CaseId,
    }
    read_object::<P, Named>(item).ok().map(|named| named.id)
}

pub type Cases<T> = Vec<Case<T>>;

/// One case of a batch, read and checked.
pub struct Case<T> {
    pub id: Option<CaseId>,
    pub checked: Result<T, Problem>,
}

impl<P, T> List<P, T> {
    /// The items of a `field` that fails as a whole.
    pub fn whole(self, field: &str) -> Result<Vec<T>, Problem> {
        let items = self.items.ok_or_else(|| RequestFault::TooManyItems { limit: MAX_ITEMS }.in_field(field))?;
        let placed = |(index, item): (usize, Result<T, (_, Problem)>)| {
            item.map_err(|(_, problem)| problem.within(index).within(field))
        };
        items.into_iter().enumerate().map(placed).collect()
    }

    /// The `cases` of a batch, each put through `check`.
    pub fn cases<C>(self, mut check: impl FnMut(T) -> Case<C>) -> Result<Vec<Case<C>>, Problem> {
        let too_many = || Code::TooManyCases.because(RequestFault::TooManyCases { limit: MAX_ITEMS }).within("cases");
        let items = self.items.ok_or_else(too_many)?;
        if items.is_empty() {
            return Err(RequestFault::EmptyBatch.in_field("cases"));
        }
        let case = |(index, item): (usize, Result<T, _>)| {
            let case = item.map_or_else(|(id, problem)| Case { id, checked: Err(problem) }, &mut check);
            Case { id: case.id, checked: case.checked.map_err(|problem| problem.within(index).within("cases")) }
        };
        Ok(items.into_iter().enumerate().map(case).collect())
    }
}

/// Exactly one of `result` and `error` is null.
#[derive(Serialize)]
pub struct CaseResult<T> {
    id: Option<CaseId>,
    pub result: Option<T>,
    error: Option<Details>,
}

impl<T> Case<T> {
    /// Works on the case, unless it has an error of its own. An error of the work fails the whole batch.
    pub fn answer<R, E>(&self, language: Language, work: impl FnOnce(&T) -> Result<R, E>) -> Result<CaseResult<R>, E> {
        // Every batch route is as deep as this one.
        let error = self.checked.as_ref().err().map(|problem| problem.clone().details(language, "/puzzle/route/batch"));
        Ok(CaseResult { id: self.id.clone(), result: self.checked.as_ref().ok().map(work).transpose()?, error })
    }
}
