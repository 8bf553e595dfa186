//! Reads boards as people and programs write them. `docs/input.md` lists the formats.
//!
//! Bytes become `lines`. `json` and the rows of a `table` go to exact parsers.
//! Any other line is free `text`, whose rows gather in a `block` that is held to one of the
//! `formats`. Each yields a `record`, and last comes its `meaning`: a header, a start or a goal.

mod block;
mod cut;
mod field;
mod formats;
mod header;
mod json;
mod labels;
mod lines;
mod markup;
mod meaning;
mod record;
mod row;
mod table;
mod text;
mod tokens;

use std::collections::VecDeque;

pub use lines::Lines;

use super::exact;
use crate::error::{Error, Fault, Place};
use crate::puzzle::{Board, Size};
use record::{Found, Record};

/// No board is longer than this, so a longer line of free text is read in pieces.
const LONGEST_PIECE: usize = 16 << 10;

/// How `.xlsx`, `.ods` and `.xls` files start.
const SPREADSHEETS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

/// A board that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// Its goal, if the input gives one. It has the board's size.
    pub goal: Option<Board>,
    /// The line on which its cells start.
    pub line: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Flow {
    #[default]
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
#[derive(Default)]
pub struct Reader {
    flow: Flow,
    bytes: VecDeque<u8>,
    has_started: bool,
    lines: Lines,
    json: json::Json,
    /// Lines that are not JSON. Those before `at` have been read, and `place` is there.
    rest: String,
    at: usize,
    place: Place,
    table: table::Table,
    text: text::Text,
    block: block::Block,
    meaning: meaning::Meaning,
}

impl Reader {
    /// With a `size`, every board must have it, and cells in a plain list take that shape.
    pub fn new(size: Option<Size>) -> Self {
        let mut reader = Self::default();
        reader.meaning.sizes.required = size;
        reader
    }

    /// Gives a shape for cells in a plain list, without refusing boards of other sizes.
    #[must_use]
    pub fn suggest(mut self, size: Option<Size>) -> Self {
        self.meaning.sizes.hint = size;
        self
    }

    /// Takes each second board as the goal of the one before it, though no label says so.
    #[must_use]
    pub fn pairs(mut self) -> Self {
        self.meaning.is_paired = true;
        self
    }

    /// Takes the next piece of input.
    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes.iter().filter(|_| !self.meaning.is_over));
        self.flow = Flow::Running;
    }

    /// Says that the input has paused, so that a whole board is given out without waiting to see
    /// whether it is only the top of a taller one, or has a goal after it.
    pub fn pause(&mut self) {
        self.flow = Flow::Paused;
    }

    /// Says that the input has ended.
    pub fn finish(&mut self) {
        self.flow = Flow::Ended;
    }

    /// Whether these, which are all that was read, may be a start and a goal that nothing labels.
    #[doc(hidden)]
    pub fn may_be_pair(&self, all: &[Option<Size>]) -> bool {
        !self.meaning.has_roles && matches!(all, [one @ Some(_), other] if one == other)
    }

    /// Reads a text that must hold one board, and at most its goal besides.
    pub(crate) fn one(mut self, text: &str) -> Result<Entry, Error> {
        if let (Ok(board), None) = (exact::board(text), self.meaning.sizes.required) {
            return Ok(Entry { board, goal: None, line: 1 });
        }
        self.push(text.as_bytes());
        self.finish();
        let first = self.next().ok_or(Fault::NoBoard)??;
        match self.try_fold(1, |count, entry| entry.map(|_| count + 1))? {
            1 => Ok(first),
            count => Err(Fault::SeveralBoards { count }.into()),
        }
    }

    /// Reads a text that must hold one board and nothing else, whatever it calls the board.
    pub(crate) fn only(mut self, text: &str) -> Result<Board, Error> {
        self.meaning.ignores_goals = true;
        match self.one(text)? {
            Entry { board, goal: None, .. } => Ok(board),
            _ => Err(Fault::SeveralBoards { count: 2 }.into()),
        }
    }

    /// Bytes are decoded a few at a time, since a line costs more memory than its bytes.
    fn next_line(&mut self) -> Option<Result<(u32, String), Error>> {
        if !self.has_started && SPREADSHEETS.iter().any(|sign| self.bytes.iter().take(4).eq(*sign))
        {
            self.meaning.fail(Fault::Spreadsheet.into());
            return None;
        }
        self.has_started |= self.bytes.len() >= 4 || self.flow != Flow::Running;
        while self.has_started && !self.bytes.is_empty() {
            if let Some(line) = self.lines.next() {
                return Some(line);
            }
            let count = self.bytes.len().min(LONGEST_PIECE);
            self.lines.push(&Vec::from_iter(self.bytes.drain(..count)));
        }
        if self.flow == Flow::Ended {
            self.lines.finish();
        }
        self.lines.next()
    }

    /// Reads one line, or as much of a very long one as ends at a bracket or a separator.
    fn read_rest(&mut self) {
        let (rest, place) = (&self.rest[self.at..], self.place);
        let end = (0..=rest.len().min(LONGEST_PIECE)).rfind(|&end| rest.is_char_boundary(end));
        let head = &rest[..end.unwrap_or(0)];
        let end = head.find('\n').or_else(|| head.rfind(']')).or_else(|| head.rfind([' ', ',']));
        let piece = end.map_or(head, |end| &head[..=end]);
        (self.at, self.place) = (self.at + piece.len(), place.after(piece));
        let line = piece.strip_suffix('\n');
        match line.and_then(|line| self.table.row(line, place, self.meaning.sizes)) {
            Some(records) => records.into_iter().for_each(|record| self.text.give(record)),
            None => self.text.add(line.unwrap_or(piece), place),
        }
    }

    /// Takes one step, and says whether there was anything to do.
    fn advance(&mut self) -> bool {
        let sizes = self.meaning.sizes;
        if let Some(record) = self.json.next() {
            self.text.give(record);
        } else if self.at < self.rest.len() {
            self.read_rest();
        } else {
            let rest = match self.next_line() {
                Some(Ok((line, text))) => self.json.add(text, Place { line, column: 1 }, sizes),
                Some(Err(error)) => {
                    self.text.give(Record::Board(Found::new(Err(error), self.place)));
                    None
                }
                None if self.flow == Flow::Ended && self.json.is_open() => self.json.close(),
                None => return false,
            };
            if let Some((text, place)) = rest {
                (self.rest, self.at, self.place) = (text, 0, place);
            }
        }
        true
    }
}

impl Iterator for Reader {
    type Item = Result<Entry, Error>;

    /// The next board, if one is ready. More may follow another [`Reader::push`].
    fn next(&mut self) -> Option<Self::Item> {
        while self.meaning.ready.is_empty() && !self.meaning.is_over {
            let has_read = self.advance();
            if !has_read && self.flow == Flow::Ended {
                self.text.give(Record::Title(None));
            }
            self.text
                .records
                .drain(..)
                .for_each(|record| self.block.take(record, &mut self.meaning));
            match self.flow {
                _ if has_read => continue,
                Flow::Running => {}
                Flow::Paused => {
                    self.block.drain(Flow::Paused, &mut self.meaning);
                    self.meaning.pause();
                }
                Flow::Ended => self.meaning.finish(self.text.unread.take()),
            }
            break;
        }
        self.meaning.ready.pop_front()
    }
}
