//! Two candies: tilt the box until red, and only red, falls out.

mod board;
mod rules;
mod search;

use std::ops::RangeInclusive;

use gridjudge_words::{Message, causes};

use super::sealed::Sealed;
use super::{Blocked, BoardError, BoardFault, Cap, Cell, Engine, Format, Grid, Puzzle, Search, State, Stop, Stopped};
use board::MAX_SIDE;
pub use board::{BLUE, EXIT, FREE, RED, WALL};
pub use board::{Candies, CandyPosition, Tilt};

causes! {
    enum Words {
        Cells = "candies-cells",
        Zero = "candies-zero",
        Ellipsis = "candies-ellipsis",
        NotWalled = "candies-not-walled",
        Exit = "candies-exit",
        Red = "candies-red",
        Blue = "candies-blue",
        Missing { piece: Message, letter: char } = "candies-missing",
        Repeated { piece: Message, letter: char, first: Cell } = "candies-repeated",
        Position { red: Message, blue: Message } = "candies-position",
        At { cell: Cell } = "candies-at",
        Out = "candies-out",
        BlueFalls { chosen: Message, exit: Cell } = "candies-blue-falls",
    }
}

fn advice(written: char) -> Message {
    Message::from(match written {
        '0' => Words::Zero,
        '…' => Words::Ellipsis,
        _ => Words::Cells,
    })
}

#[inline]
fn only_cell(grid: &Grid, symbol: u8, piece: fn() -> Words) -> Result<Cell, BoardError> {
    let letter = char::from(symbol);
    let mut found = memchr::memchr_iter(symbol, grid.cells()).map(|index| grid.cell(index));
    match (found.next(), found.next()) {
        (Some(only), None) => Ok(only),
        (Some(first), Some(second)) => {
            Err(BoardFault::own(Words::Repeated { piece: piece().into(), letter, first }).at(second.row, second.col))
        }
        (None, _) => Err(BoardFault::own(Words::Missing { piece: piece().into(), letter }).error()),
    }
}

impl Candies {
    fn has_open_border(&self) -> bool {
        let last = self.grid.rows() - 1;
        self.grid.lines().enumerate().any(|(row, line)| {
            let whole = row == 0 || row == last;
            if whole { line.iter().any(|&cell| cell != WALL) } else { line[0] != WALL || line[line.len() - 1] != WALL }
        })
    }
}

impl Sealed for Candies {}

impl Puzzle for Candies {
    type Position = CandyPosition;
    type Move = Tilt;

    const NAME: &'static str = "candies";
    const CAP: Cap = Cap::AtMost(10);

    fn start(&self) -> CandyPosition {
        CandyPosition { red: Some(self.red), blue: Some(self.blue) }
    }

    fn state(&self, position: CandyPosition) -> State {
        match (position.red, position.blue) {
            (_, None) => State::Lost,
            (None, Some(_)) => State::Won,
            (Some(_), Some(_)) => State::Playing,
        }
    }

    #[inline]
    fn step(&self, position: CandyPosition, tilt: Tilt) -> Result<CandyPosition, Blocked> {
        let (red, blue) = position.red.zip(position.blue).ok_or(Blocked::GameOver)?;
        Ok(self.tilt(red, blue, tilt))
    }

    fn search(&self, from: CandyPosition, stop: &Stop) -> Result<Search<Tilt>, Stopped> {
        match from.red.zip(from.blue) {
            Some((red, blue)) => search::shortest(self, red, blue, stop),
            None => Ok(Search { moves: from.blue.map(|_| Vec::new()), states: 0 }),
        }
    }
}

impl Engine<CandyPosition> for Candies {
    const FORMAT: &'static Format = &Format {
        symbols: Format::symbols(&[WALL, FREE, EXIT, RED, BLUE]),
        max_side: MAX_SIDE,
        numeric: false,
        advice,
        header_as_row: None,
    };
    const ORIGINAL_SIDES: RangeInclusive<usize> = 3..=10;
    const WARNINGS: &'static [&'static str] = &["size_outside_original", "open_border"];

    fn from_grid(grid: Grid) -> Result<Self, BoardError> {
        let exit = only_cell(&grid, EXIT, || Words::Exit)?;
        let red = only_cell(&grid, RED, || Words::Red)?;
        let blue = only_cell(&grid, BLUE, || Words::Blue)?;
        Ok(Self { grid, exit, red, blue })
    }

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn goal(&self) -> Cell {
        self.exit
    }

    fn odd_shape(&self) -> Option<Message> {
        self.has_open_border().then(|| Words::NotWalled.into())
    }

    fn oddities(&self, _solvable: bool) -> impl Iterator<Item = &'static str> {
        let holds = [!self.has_original_size(), self.has_open_border()];
        Self::WARNINGS.iter().zip(holds).filter_map(|(&code, holds)| holds.then_some(code))
    }

    fn distances(&self, positions: &[CandyPosition], stop: &Stop) -> Result<Vec<Option<usize>>, Stopped> {
        positions.iter().map(|&from| Ok(self.search(from, stop)?.moves.map(|moves| moves.len()))).collect()
    }

    fn position_count(&self) -> usize {
        self.grid.cells().len().pow(2)
    }

    fn position_index(&self, position: CandyPosition) -> usize {
        let index = |candy: Option<Cell>| self.grid.index(candy.unwrap_or(self.exit));
        index(position.red) * self.grid.cells().len() + index(position.blue)
    }

    /// Both candies may cross the board, cell by cell.
    fn move_cost(&self) -> usize {
        self.grid.rows().max(self.grid.cols())
    }

    fn describe(&self, position: CandyPosition) -> Message {
        let place = |candy: Option<Cell>| candy.map_or(Words::Out, |cell| Words::At { cell }).into();
        Words::Position { red: place(position.red), blue: place(position.blue) }.into()
    }

    fn describe_loss(&self, chosen: Message) -> Message {
        Words::BlueFalls { chosen, exit: self.exit }.into()
    }
}
