//! Holding the parts of a text to the forms of the grammar.

use std::collections::HashSet;

use gridjudge_words::Message;

use super::lines::Lines;
use super::parts::{Kind, Literal, Part, Parts};
use super::refusal::Refusal;
use super::row::Row;
use super::rows::{Doubt, Found, Rows};
use super::size::Size;
use super::statement::{Place, solved_name, words};
use super::strays::Strays;
use crate::{BoardFault, Puzzle};

type Step<'a> = Result<(), Refusal<'a>>;

/// The last line of one or two numbers, which is the size line of a literal below it.
type SizeAbove<'a> = Option<(Size, &'a str)>;

/// What has been read so far. Of each kind of line it keeps only the first, which is the one to name in an error.
pub struct Reader<'a, P> {
    takes_several: bool,
    boards: Vec<P>,
    /// Literals that are too small or too odd to be sure of. They are the boards if there is no other, else code.
    unsure: Vec<(Literal<'a>, Place<'a>, SizeAbove<'a>)>,
    size_above: SizeAbove<'a>,
    /// The words of the boards' declarations, among which are their names.
    declared: HashSet<&'a str>,
    /// Whether some board's form allows only harmless lines round it.
    forbids_code: bool,
    code: Option<&'a str>,
    /// How some board that has no size line lacks the original's shape. Then there may be no `doubt`.
    odd_shape: Option<Message>,
    doubt: Option<Doubt<'a>>,
    strays: Strays<'a>,
}

impl<'a, P: Puzzle> Reader<'a, P> {
    pub fn new(takes_several: bool, doubt: Option<Doubt<'a>>) -> Self {
        Self {
            takes_several,
            boards: Vec::new(),
            unsure: Vec::new(),
            size_above: None,
            declared: HashSet::new(),
            forbids_code: false,
            code: None,
            odd_shape: None,
            doubt,
            strays: Strays::default(),
        }
    }

    pub fn read(mut self, text: &'a str) -> Result<Vec<P>, Refusal<'a>> {
        self.text(text).map(|()| self.boards)
    }

    fn text(&mut self, text: &'a str) -> Step<'a> {
        // One line of cells may be a ruler in a title, but two are a board.
        let first_rows = Lines::of(text).take(2).take_while(|line| Row::Marks(line).has_cells_at_both_ends(P::FORMAT));
        let is_sized = Lines::of(text).next().is_some_and(|first| Size::parse(first, P::FORMAT).is_some());
        if !is_sized && first_rows.count() == 2 { self.rows_alone(text) } else { self.parts(text) }?;

        if let Some(row) = self.boards.iter().find_map(|board| self.strays.beside(board.cols())) {
            return Err(Refusal::new(BoardFault::StrayRow, row));
        }
        if let Some(code) = self.code.filter(|_| self.forbids_code) {
            return Err(Refusal::of_code(code));
        }
        self.doubt.zip(self.odd_shape.clone()).map_or(Ok(()), |(doubt, shape)| Err(doubt.refusal(shape)))
    }

    fn rows_alone(&mut self, text: &'a str) -> Step<'a> {
        let mut lines = Lines::of(text);
        while let Some(first) = lines.peek() {
            let rows = Rows::alone(&mut lines, self.takes_several, P::FORMAT)?;
            if rows.grid.rows() == 1 {
                return Err(Refusal::new(BoardFault::OneLine, first));
            }
            self.add(rows.finish(), first)?;
        }
        Ok(())
    }

    fn parts(&mut self, text: &'a str) -> Step<'a> {
        let mut parts = Parts::of(text, P::FORMAT);
        while let Some(part) = parts.next() {
            match part {
                Part::Literal(literal, place) => self.literal(literal, place)?,
                Part::Tail(text, kind) => self.other_text(text, kind),
                Part::Line(line, kind) => match Size::parse(line, P::FORMAT) {
                    Some(size) if self.heads_rows(size, parts.rest) => {
                        parts.rest = self.input_file(size, line, parts.rest)?;
                    }
                    size => {
                        self.size_above = size.map(|size| (size, line)).or(self.size_above);
                        self.doubt.get_or_insert(Doubt::Line(line));
                        self.other_text(line, kind);
                    }
                },
            }
        }
        match (self.unsure.first(), self.code) {
            (Some((first, ..)), _) if !self.boards.is_empty() => {
                self.code.get_or_insert(first.text());
                self.doubt.get_or_insert(Doubt::Line(first.text()));
            }
            (Some(_), Some(code)) => return Err(self.blame(code)),
            (Some(_), None) => {
                for (literal, place, size) in std::mem::take(&mut self.unsure) {
                    self.board(&literal, place, size)?;
                }
            }
            (None, _) if self.boards.is_empty() => return Err(self.why_no_board(text)),
            (None, _) => {}
        }
        Ok(())
    }

    /// Whether rows follow a size line. Below a board, numbers are more often its answer, so the width must agree.
    fn heads_rows(&self, size: Size, below: &str) -> bool {
        Lines::of(below).next().is_some_and(|next| match size.cols {
            _ if self.boards.is_empty() => {
                Size::parse(next, P::FORMAT).is_none()
                    && !next.contains('\\')
                    && Row::Marks(next).is_mostly_cells(P::FORMAT)
            }
            Some(2..) => Row::Marks(next).width(P::FORMAT) == size.cols,
            _ => false,
        })
    }

    /// Reads the rows `below` a size line, and gives the text that follows them.
    fn input_file(&mut self, size: Size, line: &'a str, below: &'a str) -> Result<&'a str, Refusal<'a>> {
        self.expect_room(line)?;
        self.strays.forget_rulers();
        let mut lines = Lines::of(below);
        self.add(Rows::below_size(size, line, &mut lines, P::FORMAT).and_then(Rows::finish), line)?;
        Ok(lines.rest)
    }

    #[inline]
    fn other_text(&mut self, text: &'a str, kind: Kind) {
        let is_a_call = || solved_name(text).is_some_and(|name| self.declared.contains(name));
        if self.code.is_none() && kind == Kind::Code && !is_a_call() {
            self.code = Some(text);
        }
        self.strays.note(text, P::FORMAT);
    }

    fn literal(&mut self, literal: Literal<'a>, place: Place<'a>) -> Step<'a> {
        let size = self.size_above.take();
        if literal.is_a_board(place, P::FORMAT) {
            self.board(&literal, place, size)?;
        } else if self.takes_several || self.unsure.len() < 2 {
            self.unsure.push((literal, place, size));
        } else {
            // Two are enough to refuse a text that should hold one board.
            return Ok(());
        }
        if let Place::Declared(declaration) = place {
            self.declared.extend(words(declaration));
        }
        Ok(())
    }

    fn board(&mut self, literal: &Literal<'a>, place: Place<'a>, size_above: SizeAbove<'a>) -> Step<'a> {
        self.expect_room(literal.text())?;
        match place {
            Place::InCode(code) => return Err(literal.slip(P::FORMAT).unwrap_or_else(|| self.blame(code))),
            Place::Alone | Place::Declared(_) => self.forbids_code = true,
            Place::Solved => {}
        }
        let mut found: Found<'a, P> = match literal {
            Literal::List(list) => list.read(P::FORMAT).and_then(Rows::finish)?,
            Literal::String(string) => {
                let mut inner = Reader::new(false, None);
                inner.text(&string.value).map_err(|refusal| refusal.in_original(&string.value, string.text))?;
                // Strings that follow one another may be a board each.
                let doubt = string.is_joined.then_some(Doubt::Line(string.text));
                Found { board: inner.boards.remove(0), is_sized: inner.odd_shape.is_none(), doubt }
            }
        };
        if let Some((size, line)) = size_above {
            // Any other number is a problem's, or the answer to the board above.
            let is_meant = self.boards.is_empty() && size.cols.is_some() && size.rows <= P::FORMAT.max_side;
            match size.check(found.board.rows(), found.board.cols(), P::FORMAT) {
                Ok(()) => found.is_sized = true,
                Err(error) if is_meant => return Err(Refusal { error, at: Some(line) }),
                Err(_) => {}
            }
        }
        self.add(Ok(found), literal.text())
    }

    /// Refuses `code`, unless it is only what remains of a list above it that has a slip.
    fn blame(&self, code: &'a str) -> Refusal<'a> {
        self.unsure.iter().find_map(|(literal, ..)| literal.slip(P::FORMAT)).unwrap_or_else(|| Refusal::of_code(code))
    }

    fn expect_room(&self, board: &'a str) -> Step<'a> {
        let has_room = self.takes_several || self.boards.is_empty();
        if has_room { Ok(()) } else { Err(Refusal::new(BoardFault::SecondBoard, board)) }
    }

    fn add(&mut self, found: Result<Found<'a, P>, Refusal<'a>>, start: &'a str) -> Step<'a> {
        // Among several, an error of a whole board must say which.
        let which = self.takes_several.then_some(start);
        let found = found.map_err(|refusal| Refusal { at: refusal.at.or(which), ..refusal })?;
        if !found.is_sized && self.odd_shape.is_none() {
            self.odd_shape = found.board.odd_shape();
            self.doubt = found.doubt.or(self.doubt);
        }
        self.boards.push(found.board);
        Ok(())
    }

    /// With no size line and no literal, the text can only have been meant as rows alone.
    fn why_no_board(&mut self, text: &'a str) -> Refusal<'a> {
        let mut lines = Lines::of(text);
        let Some(first) = lines.next() else { return BoardFault::Empty.error().into() };
        let is_a_row = Row::Marks(first).is_mostly_cells(P::FORMAT);
        if is_a_row && lines.next().is_none() {
            return Refusal::new(BoardFault::OneLine, first);
        }
        let as_rows = (is_a_row || self.strays.has_any()).then(|| self.rows_alone(text).err());
        as_rows.flatten().unwrap_or_else(|| BoardFault::NoBoard.error().into())
    }
}
