//! The lines of a text, and places in it.

/// White space, and the invisible marks that editors, web pages and DOS leave behind.
#[inline]
pub fn is_blank(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// What may stand between cells. Spreadsheets put quotes around them.
#[inline]
pub fn is_separator(mark: char) -> bool {
    matches!(mark, ',' | ';' | '"') || is_blank(mark)
}

/// The offset at which `part`, a slice of `text`, starts.
pub fn offset_of(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// All of `text` that comes before its slice `part`.
pub fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset_of(text, part)]
}

/// The text up to its first line end.
#[inline]
pub fn first_line(text: &str) -> &str {
    &text[..memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())]
}

/// The text after each line end. LF, CRLF and CR each end one line.
pub fn line_starts(text: &str) -> impl Iterator<Item = &str> {
    let ends = text
        .bytes()
        .enumerate()
        .filter(|&(at, byte)| byte == b'\n' || byte == b'\r' && !text[at..].starts_with("\r\n"));
    ends.map(|(at, _)| &text[at + 1..])
}

/// The first line that lies wholly in the `gap` between two rows.
#[inline]
pub fn whole_line_in(gap: &str) -> Option<&str> {
    // Most gaps are one line end.
    let mut starts = line_starts(Some(gap).filter(|gap| !matches!(gap.as_bytes(), [_] | b"\r\n"))?);
    starts.next().filter(|_| starts.next().is_some())
}

/// The lines that hold more than separators.
#[derive(Clone)]
pub struct Lines<'a> {
    /// What is not read yet.
    pub rest: &'a str,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let content = Some(self.rest.trim_start_matches(is_separator)).filter(|content| !content.is_empty())?;
        let start = before(self.rest, content).bytes().rposition(|byte| byte == b'\n' || byte == b'\r');
        let (read, rest) = self.rest.split_at(offset_of(self.rest, content) + first_line(content).len());
        self.rest = rest;
        Some(&read[start.map_or(0, |end| end + 1)..])
    }
}

/// What follows the comment that `text` starts with, if it starts with one.
#[inline]
pub fn after_comment(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'/', b'/', ..] | [b'#', ..] => Some(&text[first_line(text).len()..]),
        [b'/', b'*', ..] => Some(text[2..].split_once("*/").map_or(&text[text.len()..], |(_, after)| after)),
        _ => None,
    }
}

#[inline]
pub fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

/// Skips blanks and comments.
#[inline]
pub fn skip_comments(text: &str) -> &str {
    let mut rest = skip_blanks(text);
    while let Some(after) = after_comment(rest) {
        rest = skip_blanks(after);
    }
    rest
}
