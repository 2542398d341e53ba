//! Runs of cells in a text, and text that looks like one.

use std::ops::Range;

use crate::solver::Format;
use crate::solver::text::line::is_blank;

/// Stands for a line break that is written inside a line, as `\n` is, so that lines keep their numbers.
pub const SOFT_BREAK: char = '\u{2028}';

pub fn is_break(mark: char) -> bool {
    matches!(mark, '\n' | SOFT_BREAK)
}

pub fn is_quote(mark: char) -> bool {
    matches!(mark, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

/// What may stand between the cells of one row.
pub fn parts_cells(mark: char) -> bool {
    is_blank(mark) && !is_break(mark) || is_quote(mark) && mark != '`' || matches!(mark, ',' | ';' | '|')
}

/// Two or more cells that could be a whole row.
#[derive(Clone)]
pub struct CellRun {
    pub span: Range<usize>,
    pub width: usize,
    /// Written `0 0 1`, not `001`.
    pub is_spaced: bool,
}

/// Cells and letters that touch, so that the `o` of `board` is no exit.
struct Word {
    span: Range<usize>,
    length: usize,
    is_cells: bool,
}

fn words<'a>(text: &'a str, format: &'a Format) -> impl Iterator<Item = Word> + 'a {
    let bytes = text.as_bytes();
    let belongs = move |&(at, mark): &(usize, char)| {
        // The sign or the point of a number spoils its digits.
        let in_number = || bytes.get(at + 1).is_some_and(u8::is_ascii_digit) && !text[..at].ends_with(mark);
        format.symbol(mark).is_some() || mark.is_alphanumeric() || mark == '_' || "-.".contains(mark) && in_number()
    };
    let mut marks = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = marks.find(belongs)?;
        let mut word =
            Word { span: start..start + first.len_utf8(), length: 1, is_cells: format.symbol(first).is_some() };
        while let Some((at, mark)) = marks.next_if(belongs) {
            (word.span.end, word.length) = (at + mark.len_utf8(), word.length + 1);
            word.is_cells &= format.symbol(mark).is_some();
        }
        Some(word)
    })
}

/// Every run: one word of cells, or single cells that are all parted in the same way.
pub fn runs(text: &str, format: &Format) -> Vec<CellRun> {
    let punctuation = |gap: &str| gap.chars().filter(|&mark| !is_blank(mark) && !is_quote(mark)).count();
    let solid = |gap: &str| gap.chars().filter(|&mark| !is_blank(mark)).count();
    // The text between two words, if they could be neighbours in a row. Two commas would mean a missing cell.
    let gap = |from: usize, to: usize| {
        Some(&text[from..to]).filter(|gap| gap.chars().all(parts_cells) && punctuation(gap) < 2)
    };
    // A longer item in the same list, such as `-1` or `None`, is a cell gone wrong.
    let spoils = |word: &Word, gap: Option<&str>| {
        let has_digit = text[word.span.clone()].contains(|mark: char| mark.is_ascii_digit());
        word.length > 1 && gap.is_some_and(|gap| has_digit || gap.contains(','))
    };

    let mut found = Vec::new();
    let (mut words, mut previous) = (words(text, format).peekable(), None::<Word>);
    while let Some(mut word) = words.next() {
        let (start, is_spaced, mut width, mut is_clean) =
            (word.span.start, word.length == 1, word.length, word.is_cells);
        if is_spaced {
            is_clean &= !previous.is_some_and(|previous| spoils(&previous, gap(previous.span.end, start)));
            let mut parting = None;
            while let Some(next) = words.next_if(|next| {
                let this = gap(word.span.end, next.span.start).map(solid);
                next.length == 1 && this.is_some() && *parting.get_or_insert(this) == this
            }) {
                (width, is_clean, word) = (width + 1, is_clean && next.is_cells, next);
            }
            is_clean &= !words.peek().is_some_and(|next| spoils(next, gap(word.span.end, next.span.start)));
        }
        if is_clean && width > 1 {
            found.push(CellRun { span: start..word.span.end, width, is_spaced });
        }
        previous = Some(word);
    }
    found
}

/// What a piece of text is made of.
#[derive(Default)]
pub struct Tally {
    /// Cells, and what people type for them.
    pub cells: usize,
    /// Other marks among those.
    strays: usize,
    /// The marks of words that have two or more letters besides cells.
    pub prose: usize,
    items: usize,
}

impl Tally {
    pub fn of(text: &str, format: &Format) -> Self {
        let is_cell = |mark: char| {
            // Korean keyboards can type any ASCII mark at full width.
            let narrow = u32::from(mark).checked_sub(0xfee0).filter(|&code| code < 0x7f).and_then(char::from_u32);
            format.symbol(narrow.unwrap_or(mark)).is_some() || format.look_alikes.contains(mark)
        };
        let mut tally = Self::default();
        let parts = |mark| parts_cells(mark) || is_break(mark) || "[]{}()<>`".contains(mark);
        for item in text.split(parts).filter(|item| !item.is_empty()) {
            let count = |counts: &dyn Fn(char) -> bool| item.chars().filter(|&mark| counts(mark)).count();
            let (cells, length) = (count(&is_cell), item.chars().count());
            let letters = count(&|mark| mark.is_alphabetic() && !is_cell(mark));
            let is_mostly_cells = 2 * count(&|mark| is_cell(mark) && !mark.is_alphabetic()) >= length;
            if letters > 1 && !is_mostly_cells || cells == 0 && letters > 0 && !item.is_ascii() {
                tally.prose += length;
            } else {
                (tally.cells, tally.strays, tally.items) =
                    (tally.cells + cells, tally.strays + length - cells, tally.items + 1);
            }
        }
        tally
    }

    /// Whether this could be a row of that width, with a slip or a comment sign in it.
    pub fn resembles_row(&self, width: usize) -> bool {
        let nearly_whole = self.cells > 1 && self.cells + 1 >= width;
        let bare = self.prose == 0 && (self.cells > 1 && 2 * self.cells > width || width > 2 && self.items == width);
        nearly_whole || bare
    }

    /// Whether this could be what is left of a row of any width.
    pub fn is_mostly_cells(&self) -> bool {
        self.cells > self.strays + self.prose
    }
}
