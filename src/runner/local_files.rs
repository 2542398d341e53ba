//! Local files that a submission opens, such as the `input.txt` that was left in from testing.
//!
//! The drivers hand it the board in place of any file that it reads, keep it from writing any, and leave an empty
//! file such as `reads-12` in the temporary folder to say on which line it happened.

use std::ops::Range;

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
    let names = bench.launcher.folder().read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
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

/// A call in C, C++ or Java.
pub struct Call<'a> {
    /// All the code before its opening bracket, with comments and the insides of strings blanked.
    pub before: &'a str,
    pub first_argument: &'a str,
    /// The rest of the line after that argument.
    pub after: &'a str,
    pub line: usize,
}

impl Call<'_> {
    /// The words before the bracket, nearest first: for `std::ifstream in(`, they are `in`, `ifstream` and `std`.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let is_name = |mark: char| mark.is_alphanumeric() || mark == '_';
        let statement =
            self.before.rsplit(|mark: char| !is_name(mark) && !mark.is_whitespace() && !":.".contains(mark)).next();
        statement.unwrap_or_default().rsplit(move |mark| !is_name(mark)).filter(|name| !name.is_empty())
    }
}

/// The source with the first argument of some calls replaced. Every line keeps its number.
pub fn redirect(source: &str, replacement: impl Fn(&Call<'_>) -> Option<String>) -> String {
    let code = blank_out_text(source);
    let (mut rewritten, mut copied, mut line) = (String::new(), 0, 1);
    for (at, byte) in code.bytes().enumerate() {
        line += usize::from(byte == b'\n');
        let Some(argument) = (byte == b'(' && at >= copied).then(|| first_argument(&code, at + 1)).flatten() else {
            continue;
        };
        let after = source[argument.end..].lines().next().unwrap_or_default();
        let call = Call { before: &code[..at], first_argument: source[argument.clone()].trim(), after, line };
        if let Some(new) =
            replacement(&call).filter(|_| !call.first_argument.is_empty() && !call.first_argument.contains("/dev/"))
        {
            let breaks = "\n".repeat(source[argument.clone()].matches('\n').count());
            rewritten.extend([&source[copied..argument.start], &new, &breaks]);
            copied = argument.end;
        }
    }
    rewritten + &source[copied..]
}

fn first_argument(code: &str, start: usize) -> Option<Range<usize>> {
    let mut depth = 0;
    let length = code[start..].bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth < 0 || depth == 0 && byte == b','
    })?;
    Some(start..start + length)
}

/// The same bytes at the same offsets, but with spaces for comments and for what is between quotes.
pub fn blank_out_text(source: &str) -> String {
    let (bytes, mut code, mut at) = (source.as_bytes(), String::with_capacity(source.len()), 0);
    while let Some(mark) = source[at..].chars().next() {
        let rest = &source[at..];
        let length = match mark {
            '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
            '"' | '\'' => {
                let mut is_escaped = true;
                let closes = |byte: &u8| {
                    let closes = *byte == b'\n' || !is_escaped && *byte == bytes[at];
                    is_escaped = !is_escaped && *byte == b'\\';
                    closes
                };
                rest.as_bytes().iter().position(closes).map_or(rest.len(), |end| end + 1)
            }
            _ => {
                code.push(mark);
                at += mark.len_utf8();
                continue;
            }
        };
        code.extend(bytes[at..at + length].iter().map(|&byte| if byte == b'\n' { '\n' } else { ' ' }));
        at += length;
    }
    code
}

/// The source with `prefix` before each of these names that `is_meant`, going by the code before it and after it.
pub fn prefixed(source: &str, names: &[&str], prefix: &str, is_meant: impl Fn(&str, &str) -> bool) -> String {
    let code = blank_out_text(source);
    let is_in_a_name = |mark: char| mark.is_alphanumeric() || mark == '_';
    let mut starts: Vec<usize> = (names.iter().flat_map(|name| code.match_indices(name)))
        .filter(|&(at, name)| {
            let (before, after) = (&code[..at], &code[at + name.len()..]);
            !before.ends_with(is_in_a_name)
                && !after.starts_with(is_in_a_name)
                && is_meant(before.trim_end(), after.trim_start())
        })
        .map(|(at, _)| at)
        .collect();
    starts.sort_unstable();
    let mut source = source.to_owned();
    // From the end, so that the offsets hold.
    starts.into_iter().rev().for_each(|at| source.insert_str(at, prefix));
    source
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_calls_in_code_are_redirected_and_lines_keep_their_numbers() {
        let source = "// open(\"a\")\nputs(\"open(\\\"한\\\")\"); char c = '(';\nopen(join(\"a,\",\n b), 1); open(\"/dev/stdin\");";
        let rewritten =
            redirect(source, |call| (call.names().next() == Some("open")).then(|| format!("at({})", call.line)));
        assert_eq!(rewritten, source.replace("join(\"a,\",\n b)", "at(3)\n"));
    }
}
