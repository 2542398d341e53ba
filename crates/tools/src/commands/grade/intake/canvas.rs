//! The names in an export from Canvas: `NAME_ID_FILEID_` and the file's own name, or `NAME_ID_text.html`.
//!
//! `LATE_` may come before the id. A group's name may hold underscores and numbers, and so may the file's.

use std::collections::HashSet;

/// Canvas's ids have at least so many digits, where a group's number has fewer.
const USUAL_DIGITS: usize = 3;

pub struct Name<'a> {
    owner: &'a str,
    id: &'a str,
    pub own: &'a str,
}

impl Name<'_> {
    pub fn student(&self) -> String {
        format!("{}_{}", self.owner, self.id)
    }
}

#[derive(Clone, Copy)]
pub struct Canvas {
    /// The length of an id in the names that can be read in only one way.
    id_digits: Option<usize>,
}

impl Canvas {
    /// `None` unless these are the names of an export. Names such as `hw_1_2024001_kim.py` have the form too, but read
    /// so they would all be one student's. In a real export the names differ, and no id belongs to two of them.
    pub fn of(tops: &[&str]) -> Option<Self> {
        let plain = tops.iter().find_map(|top| <[Name<'_>; 1]>::try_from(readings(top)).ok());
        let canvas = Self { id_digits: plain.map(|[name]| name.id.len()) };
        let read: Vec<Name<'_>> = tops.iter().filter_map(|top| canvas.read(top)).collect();
        let students: HashSet<(&str, &str)> = read.iter().map(|name| (name.owner, name.id)).collect();
        let (owners, ids): (HashSet<&str>, HashSet<&str>) = students.iter().copied().unzip();
        let differ = owners.len() > 1 || owners.contains("anon") || read.len() == 1;
        (2 * read.len() > tops.len() && differ && ids.len() == students.len()).then_some(canvas)
    }

    /// Of several readings, the first whose id is most like the others.
    pub fn read(self, top: &str) -> Option<Name<'_>> {
        readings(top).into_iter().min_by_key(|name| match self.id_digits {
            Some(digits) => name.id.len().abs_diff(digits),
            None => USUAL_DIGITS.saturating_sub(name.id.len()),
        })
    }
}

fn readings(top: &str) -> Vec<Name<'_>> {
    let is_a_number = |word: &str| word.parse::<u64>().is_ok();
    let top = top.strip_prefix("LATE_").unwrap_or(top);
    let reading = |(at, _)| {
        let (owner, (id, rest)) = (top[..at].trim_end_matches("_LATE"), top[at + 1..].split_once('_')?);
        let own = match rest.split_once('_') {
            _ if matches!(rest, "text.html" | "link.html") => rest,
            Some((file_id, own)) if is_a_number(file_id) => own,
            _ => return None,
        };
        // With anonymous grading the id has letters.
        (is_a_number(id) || owner == "anon").then_some(Name { owner, id, own })
    };
    top.match_indices('_').filter_map(reading).collect()
}
