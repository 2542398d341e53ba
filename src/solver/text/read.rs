//! From bytes to a grid: as a plain form if the text is one, or else from wherever the board lies in it.

use std::borrow::Cow;

use super::line::{Lines, is_separator};
use super::{embedded, plain};
use crate::solver::{BoardError, BoardErrorKind, BoardFault, Format, Grid};

/// The largest board at 16 bytes a cell. Only undecodable bytes make a longer text, which is not worth a copy.
const MAX_DECIMAL_BYTES: usize = 4 << 20;

/// Bytes as text: UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub fn read(text: &str, format: &'static Format) -> Result<Grid, BoardError> {
    match plain::read(text, format) {
        // One row of a commented-out literal reads as a list of rows of one cell.
        Ok(column) if column.cols() == 1 => Ok(embedded::find(text, format).and_then(Result::ok).unwrap_or(column)),
        Ok(grid) => Ok(grid),
        Err(error) => read_another_way(text, format, error),
    }
}

#[cold]
fn read_another_way(text: &str, format: &'static Format, mut error: BoardError) -> Result<Grid, BoardError> {
    let whole_numbers = (format.numeric && text.len() <= MAX_DECIMAL_BYTES).then(|| without_decimals(text)).flatten();
    let text = whole_numbers.as_deref().unwrap_or(text);
    if whole_numbers.is_some() && error.col.is_some() {
        error = match plain::read(text, format) {
            Ok(grid) => return Ok(grid),
            Err(error) => error,
        };
    }
    if error.kind == BoardErrorKind::TooLarge || *error.fault == BoardFault::JsonObject || is_about_code(&error) {
        return Err(error);
    }
    match embedded::find(text, format) {
        Some(Ok(grid)) => Ok(grid),
        Some(Err(other)) if is_nearer_the_cause(&other, &error, text, format) => Err(other),
        _ => Err(error),
    }
}

/// Such a fault is found only once the rows have been read whole.
fn is_about_code(error: &BoardError) -> bool {
    matches!(*error.fault, BoardFault::ChangedByCode { .. } | BoardFault::MayBeCoordinates)
}

/// The plain reader knows the row and the column, but only if it got as far as the board. Before that, it is
/// complaining of a title or a comment sign.
fn is_nearer_the_cause(embedded: &BoardError, plain: &BoardError, text: &str, format: &Format) -> bool {
    let is_on_prose =
        || Lines::new(text).find(|line| Some(line.number) == plain.line).is_some_and(|line| line.is_prose(format));
    // For a row that both readers find fault with, the plain one has the column too.
    let is_the_same_row = *embedded.fault == BoardFault::StrayRow && plain.line == embedded.line;
    match *plain.fault {
        _ if *embedded.fault == BoardFault::SecondBoard || is_about_code(embedded) => true,
        BoardFault::UnknownCell { .. } | BoardFault::RowStart { .. } => {
            !is_the_same_row && (plain.row == Some(0) || is_on_prose())
        }
        BoardFault::OneLine
        | BoardFault::HeaderNeedsTwo
        | BoardFault::SecondBoard
        | BoardFault::Unclosed
        | BoardFault::AfterLiteral { .. } => true,
        _ => false,
    }
}

/// Spreadsheets and `NumPy` write 1 as `1.0`, `1.` or `1.00E+00`. `None` if the text has no such cell.
fn without_decimals(text: &str) -> Option<String> {
    memchr::memchr3_iter(b'.', b'e', b'E', text.as_bytes()).find(|&at| text[..at].ends_with(['0', '1']))?;
    let ends_word = |mark| is_separator(mark) || "[]{}()".contains(mark);
    let mut plain = String::with_capacity(text.len());
    for piece in text.split_inclusive(ends_word) {
        let word = piece.trim_end_matches(ends_word);
        let is_digit = matches!(word.as_bytes(), [digit @ b'0'..=b'9', b'.' | b'e' | b'E', ..]
            if word.parse() == Ok(f64::from(digit - b'0')));
        if is_digit { plain.extend([&word[..1], &piece[word.len()..]]) } else { plain.push_str(piece) }
    }
    (plain.len() < text.len()).then_some(plain)
}
