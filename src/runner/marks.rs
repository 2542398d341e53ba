//! What a driver notices while a submission runs, such as the `input.txt` that was left in from testing.
//!
//! A driver hands the program the board in place of any local file that it reads, keeps it from writing any, and passes
//! over its own tests. To say so, it leaves an empty file in the temporary folder: `reads-12` is a read on line 12.

use super::workbench::Workbench;
use crate::hunt::Observation;
use crate::words::causes;

const SHOWN_CHARS: usize = 100;

causes! {
    enum Mark {
        Reads { line: usize, code: String } = "fact-reads-file",
        Writes { line: usize, code: String } = "fact-writes-file",
        Tests = "fact-own-test",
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
            "reads" => Some(Observation::new("reads_file", &Mark::Reads { line, code })),
            "writes" => Some(Observation::new("writes_file", &Mark::Writes { line, code })),
            "tests" => Some(Observation::new("own_test", &Mark::Tests)),
            _ => None,
        }
    };
    marks.into_iter().filter_map(observe).collect()
}

pub fn quote_line(source: &str, line: usize) -> String {
    source.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim().chars().take(SHOWN_CHARS).collect()
}
