//! What a row is, and what its cells are.

use gridjudge_words::quoted;

use super::lines::{after_comment, before, is_blank, is_separator, skip_blanks};
use super::refusal::Refusal;
use super::size::Size;
use crate::{BoardError, BoardFault, Format, GridBuilder};

/// The first cells are enough to tell a row from words.
const SAMPLED_CELLS: usize = 12;

/// A row of a board, as a slice of its text.
#[derive(Clone, Copy)]
pub enum Row<'a> {
    /// A line or a string: `011` or `0, 1, 1`.
    Marks(&'a str),
    /// The inside of a list, in which each item is a cell, so that `10` is no pair of them.
    Items(&'a str),
}

/// What stands in a cell's place.
pub struct Written<'a> {
    /// What parts it from the cell before, in a line or a string.
    pub gap: &'a str,
    pub cell: &'a str,
}

/// How the cells of one row are parted.
#[derive(Clone, Copy, Default)]
pub struct Spacing<'a> {
    /// A comma, a semicolon, a tab or a space. Cells that are run together have none.
    pub separator: Option<u8>,
    /// The first run of spaces that is unlike the row's first, with its column. It may hide an empty cell.
    pub uneven: Option<(usize, &'a str)>,
}

impl Spacing<'_> {
    /// Tabs and spaces are one separator, as they are to a program that reads the board.
    pub fn allows(self, separator: Option<u8>) -> bool {
        self.separator == separator || matches!((self.separator, separator), (Some(b' ' | b'\t'), Some(b' ' | b'\t')))
    }
}

impl<'a> Row<'a> {
    pub fn text(self) -> &'a str {
        let (Self::Marks(text) | Self::Items(text)) = self;
        text
    }

    pub fn cells(self, format: &Format) -> impl Iterator<Item = Written<'a>> {
        let (mut rest, style) = match self {
            Self::Marks(text) => {
                let cells = text.trim_matches(is_separator);
                (cells, Style::of(cells, format))
            }
            Self::Items(text) => (text, Style::Items),
        };
        std::iter::from_fn(move || style.next_cell(&mut rest))
    }

    /// For each place in the row, whether it holds a cell.
    pub fn are_cells(self, format: &Format) -> impl Iterator<Item = bool> {
        self.cells(format).map(|written| symbol_of(written.cell).and_then(|mark| format.symbol(mark)).is_some())
    }

    /// How many cells the row has, if it has nothing else. Counting stops past the largest side.
    pub fn width(self, format: &Format) -> Option<usize> {
        self.are_cells(format).take(format.max_side + 1).try_fold(0, |width, is_cell| is_cell.then_some(width + 1))
    }

    /// Whether it starts with nothing but cells and ends with one. Asking a long row's width costs more than reading it.
    pub fn has_cells_at_both_ends(self, format: &Format) -> bool {
        /// Past the middle of a title's banner.
        const START: usize = 48;
        let last = self.text().trim_end_matches(is_separator).chars().next_back();
        last.is_some_and(|last| format.symbol(last).is_some())
            && self.are_cells(format).take(START).all(|is_cell| is_cell)
    }

    /// Whether this is a row, perhaps with a slip in it, and not words.
    pub fn is_mostly_cells(self, format: &Format) -> bool {
        let vote = |written: Written<'_>| match written.cell.chars().next() {
            // A wrong decimal still starts with a cell.
            Some(mark) if format.symbol(mark).is_some() => 1,
            _ => -1,
        };
        let votes = self.cells(format).take(SAMPLED_CELLS).map(vote);
        votes.sum::<i32>() > 0 && memchr::memchr3(b'[', b'{', b'(', self.text().as_bytes()).is_none()
    }

    #[inline]
    pub fn push_to(self, grid: &mut GridBuilder) -> Result<Spacing<'a>, Refusal<'a>> {
        let text = self.text().trim_ascii();
        let spaced_by = |at: usize| text.as_bytes().get(at).copied().filter(|&byte| is_separator(byte.into()));
        // A row that is evenly written is taken at once. Any other, and any error, is left to `cells`.
        let (is_plain, separator) = match (self, text.as_bytes()) {
            (_, [b'"', b'0' | b'1', b'"', .., b'"']) => {
                (grid.push_digits(&text[1..text.len() - 1], &[r#"",""#, r#"", ""#]), spaced_by(3))
            }
            (Self::Items(_), [b'\'', .., b'\'']) => {
                (grid.push_digits(&text[1..text.len() - 1], &["','", "', '"]), None)
            }
            (Self::Items(_), _) => (grid.push_digits(text, &[",", ", ", " "]), None),
            (Self::Marks(_), marks) => {
                (grid.push_digits(text, &["", " ", ",", "\t", ";", ", "]) || grid.push_all(marks), spaced_by(1))
            }
        };
        let spacing = if is_plain { Spacing { separator, uneven: None } } else { self.push_cell_by_cell(grid)? };
        grid.end_row().map_err(|error| Refusal { at: error.row.and(Some(self.text())), error })?;
        Ok(spacing)
    }

    fn push_cell_by_cell(self, grid: &mut GridBuilder) -> Result<Spacing<'a>, Refusal<'a>> {
        let (mut spacing, mut first_gap) = (Spacing::default(), "");
        for (col, Written { gap, cell }) in self.cells(grid.format()).enumerate() {
            let refuse = |fault, at| Refusal { error: grid.fault(fault), at: Some(at) };
            if col == 1 {
                spacing.separator = separator_in(gap, grid)?;
                first_gap = gap;
            } else if !gap.bytes().eq(first_gap.bytes()) {
                let separator = separator_in(gap, grid)?;
                if !spacing.allows(separator) {
                    return Err(refuse(BoardFault::MixedSeparators, gap));
                }
                if separator == Some(b' ') && gap.chars().count() != first_gap.chars().count() {
                    spacing.uneven.get_or_insert(if gap.len() > first_gap.len() { (col, gap) } else { (1, first_gap) });
                }
            }
            push_cell(grid, cell).map_err(|error| Refusal { at: error.row.and(Some(cell)), error })?;
        }
        Ok(spacing)
    }
}

/// The separator in a gap between two cells, or what is wrong with that gap and where.
fn separator_in<'a>(gap: &'a str, grid: &GridBuilder) -> Result<Option<u8>, Refusal<'a>> {
    let refuse = |fault, at| Refusal { error: grid.fault(fault), at: Some(at) };
    let is_line_break = |mark| matches!(mark, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    if gap.contains(is_line_break) {
        return Err(refuse(BoardFault::BreakInRow, gap));
    }
    // Tabs after a comma only line up columns, and two quotes belong to the cells on either side.
    let delimiters: &[char] = if gap.contains([',', ';']) { &[',', ';'] } else { &['\t'] };
    let mut found = gap.matches(delimiters);
    let first = found.next().map_or(b' ', |delimiter| delimiter.as_bytes()[0]);
    match found.next().or_else(|| gap.matches('"').nth(2)) {
        Some(empty_cell) => Err(refuse(BoardFault::MissingCell, empty_cell)),
        None => Ok((!gap.is_empty()).then_some(first)),
    }
}

/// How a row is cut into cells.
#[derive(Clone, Copy)]
enum Style {
    /// Each mark is a cell.
    Marks,
    /// Each word between separators is a cell, and may be a decimal.
    Numbers,
    /// The same, from a spreadsheet that writes 1.0 as `1,0`.
    DecimalCommas,
    Items,
}

impl Style {
    fn of(cells: &str, format: &Format) -> Self {
        let is_cell = |byte: u8| format.symbol(byte.into()).is_some();
        // Such a spreadsheet parts its cells with semicolons or tabs, or quotes them.
        let has_decimal_comma =
            |rest: &[u8]| matches!(rest.iter().find(|byte| !byte.is_ascii_digit()), Some(b';' | b'\t' | b'"' | b'E'));
        match *cells.as_bytes() {
            _ if !format.numeric => Self::Marks,
            [first, second, ..] if is_cell(first) && is_cell(second) => Self::Marks,
            [b'0'..=b'9', b',', b'0'..=b'9', ref rest @ ..] if has_decimal_comma(rest) => Self::DecimalCommas,
            _ if cells.contains(is_separator) => Self::Numbers,
            _ => Self::Marks,
        }
    }

    #[inline]
    fn next_cell<'a>(self, rest: &mut &'a str) -> Option<Written<'a>> {
        if let Self::Items = self {
            return next_item(rest).map(|cell| Written { gap: &cell[..0], cell });
        }
        let start = rest.trim_start_matches(is_separator);
        let first = start.chars().next()?;
        let is_in_number = |byte: &u8| match self {
            Self::Numbers => byte.is_ascii_graphic() && !matches!(byte, b',' | b';' | b'"'),
            Self::DecimalCommas => byte.is_ascii_graphic() && !matches!(byte, b';' | b'"'),
            _ => false,
        };
        let length = start.bytes().take_while(is_in_number).count().max(first.len_utf8());
        let (gap, (cell, after)) = (before(rest, start), start.split_at(length));
        *rest = after;
        Some(Written { gap, cell })
    }
}

/// Commas are optional, since `NumPy` prints none. A missing item is an empty slice at its place.
#[inline]
fn next_item<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let start = Some(skip_between_items(rest)).filter(|start| !start.is_empty())?;
    let (item, after) = between_quotes(start).unwrap_or_else(|| {
        let ends_item = |&(at, mark): &(usize, char)| is_blank(mark) || mark == ',' || mark == '/' && at > 0;
        start.split_at(start.char_indices().find(ends_item).map_or(start.len(), |(at, _)| at))
    });
    let after = skip_between_items(after);
    *rest = after.strip_prefix(',').unwrap_or(after);
    Some(item)
}

/// Inside a row `#` is a wall, so only a slash starts a comment.
#[inline]
fn skip_between_items(text: &str) -> &str {
    let mut rest = skip_blanks(text);
    while let Some(after) = rest.starts_with('/').then(|| after_comment(rest)).flatten() {
        rest = skip_blanks(after);
    }
    rest
}

/// Blogs and word processors curl the quotes.
#[inline]
pub fn is_quote(mark: char) -> bool {
    matches!(mark, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// What the string at the start of `text` holds, and what follows it.
#[inline]
pub fn between_quotes(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(is_quote)?;
    // Curled quotes start with this byte.
    let mut ends = memchr::memchr3_iter(b'"', b'\'', 0xe2, inside.as_bytes());
    ends.find_map(|end| Some((&inside[..end], inside[end..].strip_prefix(is_quote)?)))
}

/// The one mark that a cell is. Spreadsheets and `NumPy` write 1 as `1.0`, `1,0`, `1.` or `1.00E+00`.
#[inline]
pub fn symbol_of(written: &str) -> Option<char> {
    match written.as_bytes() {
        [symbol] => Some(char::from(*symbol)),
        [digit @ b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..] => is_zero(&written[1..]).then_some(char::from(*digit)),
        _ => written.parse().ok(),
    }
}

/// Whether a number's decimals and exponent are all zeros.
fn is_zero(fraction: &str) -> bool {
    let digits = fraction.strip_prefix(['.', ',']).unwrap_or(fraction).as_bytes();
    match &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..] {
        [] => true,
        [b'e' | b'E', b'+' | b'-', power @ ..] | [b'e' | b'E', power @ ..] => power.iter().all(|&digit| digit == b'0'),
        _ => false,
    }
}

/// Adds one string of a JSON list. The first may be a size line, and a blank one adds nothing.
#[inline]
pub fn push_row(grid: &mut GridBuilder, row: &str) -> Result<(), BoardError> {
    if row.chars().all(is_blank) || grid.take_size(|format| Size::parse(row, format)) {
        return Ok(());
    }
    Row::Marks(row).push_to(grid).map(drop).map_err(|refusal| refusal.error)
}

/// Adds one cell.
#[inline]
pub fn push_cell(grid: &mut GridBuilder, written: &str) -> Result<(), BoardError> {
    match symbol_of(written) {
        Some(symbol) if written.len() == symbol.len_utf8() || grid.format().numeric => grid.push(symbol),
        _ if written.is_empty() => Err(grid.fault(BoardFault::MissingCell)),
        _ => Err(grid.unknown(quoted(written))),
    }
}
