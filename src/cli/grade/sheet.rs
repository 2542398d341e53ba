//! Marks as a table, as CSV or as JSON.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::marking::{Mark, Standing};
use crate::cli::console::harmless;
use crate::words::{Language, Message, Worded};

#[derive(Serialize)]
struct Row {
    file: String,
    verdict: Option<&'static str>,
    passed: usize,
    total: usize,
    slowest_ms: Option<u64>,
    note: String,
}

impl Row {
    fn of(mark: &Mark, language: Language) -> Self {
        Self {
            file: mark.file.clone(),
            verdict: match mark.standing {
                Standing::Ran(verdict) => Some(verdict.name()),
                Standing::CompileError => Some("compile_error"),
                Standing::NotGraded => None,
            },
            passed: mark.passed,
            total: mark.total,
            slowest_ms: mark.slowest.map(|took| took.as_millis() as u64),
            note: mark.note.as_ref().map(|note| note.say(language)).unwrap_or_default(),
        }
    }
}

/// On one line, and with Korean as whole syllables, which macOS keeps apart in file names.
fn readable(text: &str) -> String {
    harmless(&text.nfc().collect::<String>()).replace(['\n', '\t'], " ")
}

pub fn json(marks: &[Mark], language: Language) -> String {
    let rows: Vec<Row> = marks.iter().map(|mark| Row::of(mark, language)).collect();
    serde_json::to_string(&rows).expect("marks are plain data") + "\n"
}

pub fn csv(marks: &[Mark], language: Language) -> String {
    // A spreadsheet takes a cell that starts with one of these for a formula, and one after `'` for text.
    let as_text = |text: &str| {
        let text = readable(text);
        if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
    };
    // Without the byte order mark, Excel reads the system's own encoding.
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    for row in marks.iter().map(|mark| Row::of(mark, language)) {
        writer
            .serialize(Row { file: as_text(&row.file), note: as_text(&row.note), ..row })
            .expect("marks are plain data");
    }
    String::from_utf8(writer.into_inner().expect("a vector takes all")).expect("every field is text")
}

pub fn table(marks: &[Mark], language: Language) -> String {
    let heading = |column: &str| Message::new("grade-heading").with("column", column).say(language);
    let cells = |row: Row| {
        let slowest = row.slowest_ms.map(|ms| format!("{ms} ms")).unwrap_or_default();
        let score = row.verdict.map(|_| format!("{}/{}", row.passed, row.total)).unwrap_or_default();
        [readable(&row.file), row.verdict.unwrap_or("-").to_owned(), score, slowest, readable(&row.note)]
    };
    let headings = ["file", "verdict", "passed", "slowest", "note"].map(heading);
    let rows: Vec<[String; 5]> =
        [headings].into_iter().chain(marks.iter().map(|mark| cells(Row::of(mark, language)))).collect();
    let widths = [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or_default());
    let line = |row: &[String; 5]| {
        let gap = |column: usize| " ".repeat(widths[column] - row[column].width());
        let [file, verdict, passed, slowest, note] = row;
        let line = format!("{file}{}  {verdict}{}  {}{passed}  {}{slowest}  {note}", gap(0), gap(1), gap(2), gap(3));
        line.trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
