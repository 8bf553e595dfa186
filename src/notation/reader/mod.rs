//! Reads boards as people and programs write them. `docs/input.md` shows the forms.
//!
//! Bytes become `lines`, which lose their `markup`, become `atoms`, and after a `tidy` `rows` of cells.
//! `layouts` finds each way in which the rows make a board, `choice` picks one, and `blame` explains
//! a failure. `records` sees that no row of a table of boards is lost.

mod atoms;
mod blame;
mod choice;
mod layouts;
mod lines;
mod markup;
mod records;
mod rows;
mod tidy;

pub use lines::Lines;

use crate::error::{Error, Fault, Place};
use crate::puzzle::{Board, Size};
use choice::{Context, FORESIGHT};
use layouts::Cursor;
use records::Records;
use rows::{Line, Row};

/// The cells to have in hand before choosing: the largest board, and those foreseen after it.
const LOOKAHEAD: usize = (FORESIGHT + 2) * (Size::MOST_CELLS + Size::LONGEST_SIDE);

/// A board that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// The line on which its cells start.
    pub line: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Running,
    Paused,
    Ended,
}

/// Reads any number of boards from a stream, in bounded memory.
///
/// Push bytes in, and iterate to take out the boards that are ready. A bad board gives one error,
/// and reading goes on after it.
///
/// ```
/// let mut reader = eight_solver::Reader::new(None);
/// reader.push(b"2\n2 3 4 1 5 x 7 6 8\n[[4,1,2],[5,0,3]]\n");
/// reader.finish();
/// let boards: Vec<String> = reader.map(|entry| entry.unwrap().board.to_string()).collect();
/// assert_eq!(boards, ["23415x768", "4,1,2/5,x,3"]);
/// ```
pub struct Reader {
    lines: Lines,
    records: Records,
    rows: Vec<Row>,
    at: Cursor,
    /// How much lies ahead of `at`: one for each row and one for each cell.
    ahead: usize,
    after_break: bool,
    /// A line that was refused. It is reported once the rows before it are read.
    refusal: Option<Error>,
    first_word: Option<(String, Place)>,
    first_line: u32,
    context: Context,
    flow: Flow,
}

impl Reader {
    /// With a `size`, every board must have it, and cells in a plain list take that shape.
    pub fn new(size: Option<Size>) -> Self {
        Self {
            lines: Lines::default(),
            records: Records::default(),
            rows: Vec::new(),
            at: Cursor::default(),
            ahead: 0,
            after_break: true,
            refusal: None,
            first_word: None,
            first_line: 0,
            context: Context { required: size, ..Context::default() },
            flow: Flow::Running,
        }
    }

    /// Gives a shape for cells in a plain list, without refusing boards of other sizes.
    #[must_use]
    pub fn suggest(mut self, size: Option<Size>) -> Self {
        self.context.hint = size;
        self
    }

    /// Takes the next piece of input.
    pub fn push(&mut self, bytes: &[u8]) {
        self.lines.push(bytes);
        self.flow = Flow::Running;
    }

    /// Says that the input has paused, so that a whole board is given out without waiting to see
    /// whether it is only the top of a taller one.
    pub fn pause(&mut self) {
        self.flow = Flow::Paused;
    }

    /// Says that the input has ended.
    pub fn finish(&mut self) {
        self.lines.finish();
        self.flow = Flow::Ended;
    }

    /// Reads a text that must hold one board and nothing else.
    pub(crate) fn only(mut self, text: &str) -> Result<Board, Error> {
        self.push(text.as_bytes());
        self.finish();
        let first = self.next().ok_or(Fault::NoBoard)??;
        match self.try_fold(1, |count, entry| entry.map(|_| count + 1))? {
            1 => Ok(first.board),
            count => Err(Fault::SeveralBoards { count }.into()),
        }
    }

    fn fill(&mut self) {
        while self.ahead < LOOKAHEAD && self.refusal.is_none() {
            match self.lines.next() {
                None => break,
                Some(Err(refusal)) => self.refusal = Some(refusal),
                Some(Ok((number, text))) => self.add_line(number, &text),
            }
        }
    }

    fn add_line(&mut self, number: u32, text: &str) {
        let mut line = rows::split(number, text);
        if self.records.lacks_board(text, &line) {
            line = Line::Refused(Fault::NoBoard.at(Place { line: number, column: 1 }));
        }
        match line {
            Line::Rule => {}
            Line::Refused(error) => self.refusal = Some(error),
            Line::Break(word) => {
                self.after_break = true;
                self.first_word = self.first_word.take().or(word);
            }
            Line::Rows(mut rows) => {
                rows[0].after_break = std::mem::replace(&mut self.after_break, rows[0].skippable);
                self.ahead += rows.iter().map(|row| 1 + row.cells.len()).sum::<usize>();
                self.rows.append(&mut rows);
            }
        }
    }

    fn advance(&mut self, to: Cursor) {
        let rows = self.rows[self.at.row..to.row].iter().map(|row| 1 + row.cells.len());
        self.ahead = self.ahead + self.at.cell - rows.sum::<usize>() - to.cell;
        self.at = to;
        if 2 * to.row >= self.rows.len() {
            self.rows.drain(..to.row);
            self.at.row = 0;
        }
    }

    /// What is left to say once every row has been read.
    fn closing_error(&mut self) -> Option<Error> {
        if self.refusal.is_some() {
            self.context.boards = self.context.boards.saturating_add(1);
            return self.refusal.take();
        }
        if self.flow != Flow::Ended {
            return None;
        }
        let found = self.context.boards;
        // Words beside a board are its title, but words alone are a mistake.
        if let Some((text, place)) = self.first_word.take().filter(|_| found == 0) {
            return Some(Fault::StrayCharacter { text }.at(place));
        }
        let stated = self.context.announced.take()?;
        let place = Place { line: self.first_line, column: 1 };
        (stated != found).then(|| Fault::WrongBoardCount { stated, found }.at(place))
    }
}

impl Iterator for Reader {
    type Item = Result<Entry, Error>;

    /// The next board, if one is ready. More may follow another [`Reader::push`].
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.fill();
            let Some(row) = self.rows.get(self.at.row) else {
                return self.closing_error().map(Err);
            };
            let sees_enough =
                self.ahead >= LOOKAHEAD || self.flow == Flow::Ended || self.refusal.is_some();
            if !sees_enough && self.flow == Flow::Running {
                return None;
            }
            if self.context.boards == 0 {
                self.first_line = row.line;
            }

            if let Some(reading) = choice::choose(&self.rows, self.at, &self.context) {
                let end = reading.layout.end;
                let is_closed = match self.rows.get(end.row) {
                    Some(next) => next.after_break || !blame::may_grow(&self.rows, self.at),
                    None => self.after_break,
                };
                if !(sees_enough || is_closed || reading.is_self_evident(&self.rows, &self.context))
                {
                    return None;
                }
                let place = self.rows[reading.row].place(self.at.cell);
                self.context = reading.after;
                self.advance(end);
                let entry = reading.layout.board.map(|board| Entry { board, line: place.line });
                return Some(entry.map_err(|fault| fault.at(place)));
            }

            let is_aside = self.at.cell >= row.before_hash && self.at.cell > 0
                || choice::is_aside(&self.rows, self.at.row, &self.context);
            if is_aside {
                let next = Cursor::row(self.at.row + 1);
                // It may yet turn out to start a board, unless another one can be read after it.
                let starts_board =
                    |row| choice::choose(&self.rows, Cursor::row(row), &self.context).is_some();
                if !sees_enough && !(next.row..self.rows.len()).any(starts_board) {
                    return None;
                }
                let titled = row.header.filter(|header| matches!(header, rows::Header::Size(..)));
                self.context.hint = titled.and_then(choice::header_size).or(self.context.hint);
                self.first_word = self.first_word.take().or(row.oddity.clone());
                self.advance(next);
                continue;
            }

            let blame = blame::blame(&self.rows, self.at, &self.context);
            if blame.unfinished && !sees_enough {
                return None;
            }
            self.context.announced = self.context.announced.or(blame.announced);
            self.context.boards = self.context.boards.saturating_add(1);
            self.context.last_number =
                self.context.last_number.map(|number| number.saturating_add(1));
            self.advance(blame.end);
            return Some(Err(blame.error));
        }
    }
}
