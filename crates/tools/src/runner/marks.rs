//! What a driver notices while a submission runs, such as the `input.txt` that was left in from testing.
//!
//! A driver hands the program the board in place of any local file that it reads, keeps it from writing any, and passes
//! over its own tests. To say so, it leaves an empty file in the temporary folder: `reads-12` is a read on line 12.

use gridjudge_hunt::Observation;
use gridjudge_kit::Note;
use gridjudge_words::{Message, causes};

use super::workbench::Workbench;

const SHOWN_CHARS: usize = 100;

causes! {
    enum Quoting {
        Line { text: Message, line: usize, code: String } = "fact-on-line",
    }
}

pub fn observations(bench: &Workbench<'_>) -> Vec<Observation> {
    let names = bench.folder().read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mark =
        |name: &str| name.split_once('-').and_then(|(kind, line)| Some((line.parse::<usize>().ok()?, kind.to_owned())));
    let mut marks: Vec<_> = names.filter_map(|name| mark(name.to_str()?)).collect();
    marks.sort();
    let observe = |(line, kind): (usize, String)| {
        Note::ALL.into_iter().find(|note| note.sign() == kind).map(|note| noted(note, &bench.source, line))
    };
    marks.into_iter().filter_map(observe).collect()
}

/// A note, with the line that it is about.
pub fn noted(note: Note, source: &str, line: usize) -> Observation {
    let text = note.about(&line.to_string());
    let quoting = || Quoting::Line { text: text.clone(), line, code: quote_line(source, line) };
    match note {
        Note::OwnTest => Observation::aside(note.code(), &text),
        Note::ReadsFile | Note::WritesFile | Note::NeedsCpp14 | Note::NeedsCpp20 => {
            Observation::aside(note.code(), &quoting())
        }
        Note::MissingReturn | Note::VoidMain => Observation::new(note.code(), &quoting()),
    }
}

pub fn quote_line(source: &str, line: usize) -> String {
    source.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim().chars().take(SHOWN_CHARS).collect()
}
