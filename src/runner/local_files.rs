//! Local files that a submission opens, such as the `input.txt` that was left in from testing.
//!
//! The drivers hand it the board in place of any file that it reads, keep it from writing any, and leave an empty
//! file such as `reads-12` in the temporary folder to say on which line it happened.

use super::workbench::Workbench;
use crate::hunt::Observation;
use crate::words::causes;

const SHOWN_CHARS: usize = 100;

causes! {
    enum FileUse {
        Reads { line: usize, code: String } = "fact-reads-file",
        Writes { line: usize, code: String } = "fact-writes-file",
    }
}

pub fn observations(bench: &Workbench<'_>) -> Vec<Observation> {
    let names = bench.folder().read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mark =
        |name: &str| name.split_once('-').and_then(|(kind, line)| Some((line.parse::<usize>().ok()?, kind.to_owned())));
    let mut marks: Vec<_> = names.filter_map(|name| mark(name.to_str()?)).collect();
    marks.sort();
    let observe = |(line, kind): (usize, String)| {
        let code = quote_line(&bench.source, line);
        match kind.as_str() {
            "reads" => Some(Observation::new("reads_file", &FileUse::Reads { line, code })),
            "writes" => Some(Observation::new("writes_file", &FileUse::Writes { line, code })),
            _ => None,
        }
    };
    marks.into_iter().filter_map(observe).collect()
}

pub fn quote_line(source: &str, line: usize) -> String {
    source.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim().chars().take(SHOWN_CHARS).collect()
}
