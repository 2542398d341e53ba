//! Small changes to C, C++ and Java source that keep every line's number.

use std::ops::Range;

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
fn blank_out_text(source: &str) -> String {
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

/// The source with each of these names changed where it `is_meant`, going by the code before it and after it.
pub fn renamed(source: &str, names: &[(&str, &str)], is_meant: impl Fn(&str, &str) -> bool) -> String {
    let code = blank_out_text(source);
    let is_in_a_name = |mark: char| mark.is_alphanumeric() || mark == '_';
    let mut places: Vec<(Range<usize>, &str)> = (names.iter())
        .flat_map(|&(old, new)| code.match_indices(old).map(move |(at, _)| (at..at + old.len(), new)))
        .filter(|(place, _)| {
            let (before, after) = (&code[..place.start], &code[place.end..]);
            !before.ends_with(is_in_a_name)
                && !after.starts_with(is_in_a_name)
                && is_meant(before.trim_end(), after.trim_start())
        })
        .collect();
    // From the end, so that the offsets hold.
    places.sort_by_key(|(place, _)| std::cmp::Reverse(place.start));
    let mut source = source.to_owned();
    for (place, new) in places {
        source.replace_range(place, new);
    }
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
