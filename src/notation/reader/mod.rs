//! Reads boards as people and programs write them. `docs/input.md` lists the formats.
//!
//! Bytes become `lines`. Eight's own notation, `json` and the rows of a `table` have exact parsers.
//! Any other line is free `text`. Its rows gather in a `block`, which is held to one of the
//! `formats` and `cut` into records. Last comes a record's `meaning`: a header, a start or a goal.

mod block;
mod cut;
mod field;
mod formats;
mod headed;
mod header;
mod json;
mod labels;
mod markup;
mod meaning;
mod record;
mod row;
mod table;
mod text;
mod tokens;
mod yaml;

use std::collections::VecDeque;

use super::Lines;

use crate::error::{Error, Fault, Place};
use crate::puzzle::{Board, Size};
use record::{Found, Record};

/// No board is longer than this, so a longer line of free text is read in pieces.
const LONGEST_PIECE: usize = 16 << 10;

/// How `.xlsx` and `.ods` files start, and `.xls` files, once decoded.
const SPREADSHEETS: [&str; 2] = ["PK\u{3}\u{4}", "\u{fffd}\u{11}"];

type Line = Result<(u32, String), Error>;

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
    /// Bytes are decoded a few at a time, since a line costs more memory than its bytes.
    chunks: VecDeque<Vec<u8>>,
    lines: Lines,
    yaml: yaml::Yaml,
    /// The line that ended a YAML item, which is read after it.
    held: Option<Line>,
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
        self.chunks
            .extend(bytes.chunks(LONGEST_PIECE).filter(|_| !self.meaning.is_over).map(Vec::from));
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
    #[doc(hidden)]
    pub fn one(mut self, text: &str) -> Result<Entry, Error> {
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

    fn next_written(&mut self) -> Option<Line> {
        loop {
            if let Some(line) = self.lines.next() {
                return Some(line);
            }
            match self.chunks.pop_front() {
                Some(chunk) => self.lines.push(&chunk),
                None if self.flow == Flow::Ended => break self.lines.finish(),
                None => break,
            }
        }
        self.lines.next()
    }

    /// The next line, where a whole YAML item counts as one.
    fn next_line(&mut self) -> Option<Line> {
        while let Some(line) = self.held.take().or_else(|| self.next_written()) {
            if !line.as_ref().is_ok_and(|(number, text)| self.yaml.take(text, *number)) {
                let Some(item) = self.yaml.close() else { return Some(line) };
                self.held = Some(line);
                return Some(Ok(item));
            }
        }
        (self.flow == Flow::Ended).then(|| self.yaml.close().map(Ok))?
    }

    /// Reads one line, or as much of a very long one as ends at a bracket or a separator.
    fn read_rest(&mut self) {
        let (rest, place, sizes) = (&self.rest[self.at..], self.place, self.meaning.sizes);
        let end = (0..=rest.len().min(LONGEST_PIECE)).rfind(|&end| rest.is_char_boundary(end));
        let head = &rest[..end.unwrap_or(0)];
        let end = head.find('\n').or_else(|| head.rfind(']')).or_else(|| head.rfind([' ', ',']));
        let piece = end.map_or(head, |end| &head[..=end]);
        (self.at, self.place) = (self.at + piece.len(), place.after(piece));
        let line = piece.strip_suffix('\n');
        if let Some(found) = line.and_then(|line| Found::exactly(line, place, sizes)) {
            self.table.end();
            self.text.give(Record::Board(found));
        } else if let Some(records) = line.and_then(|line| self.table.row(line, place, sizes)) {
            for record in records {
                self.text.give(record);
            }
        } else {
            self.text.add(line.unwrap_or(piece), place);
        }
    }

    /// Takes one step, and says whether there was anything to do.
    fn advance(&mut self) -> bool {
        let mut rest = None;
        if let Some(record) = self.json.next() {
            self.text.give(record);
        } else if self.at < self.rest.len() {
            self.read_rest();
        } else {
            match self.next_line() {
                Some(Ok((1, text))) if SPREADSHEETS.iter().any(|sign| text.starts_with(sign)) => {
                    self.meaning.fail(Fault::Spreadsheet.into());
                }
                Some(Ok((line, text))) => rest = self.json.add(text, line, self.meaning.sizes),
                Some(Err(error)) => {
                    self.text.give(Record::Board(Found::new(Err(error), self.place)));
                }
                None if self.flow == Flow::Ended && self.json.is_open() => rest = self.json.close(),
                None => return false,
            }
        }
        if let Some((text, place)) = rest {
            (self.rest, self.at, self.place) = (text, 0, place);
        }
        true
    }
}

impl Iterator for Reader {
    type Item = Result<Entry, Error>;

    /// The next board, if one is ready. More may follow another [`Reader::push`].
    fn next(&mut self) -> Option<Self::Item> {
        let mut has_read = true;
        while has_read && self.meaning.ready.is_empty() && !self.meaning.is_over {
            has_read = self.advance();
            let flow = if has_read { Flow::Running } else { self.flow };
            if flow == Flow::Ended {
                self.text.give(Record::Title(None));
            }
            for record in self.text.records.drain(..) {
                self.block.take(record, &mut self.meaning);
            }
            if flow == Flow::Paused {
                self.block.drain(flow, &mut self.meaning);
                self.meaning.pause();
            } else if flow == Flow::Ended {
                self.meaning.finish(self.text.first);
            }
        }
        self.meaning.ready.pop_front()
    }
}
