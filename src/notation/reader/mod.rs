//! Reads boards as people and programs write them, by the rules in `docs/input.md`.
//!
//! Lines are `gathered` while a bracket is open. The text is then `json`, a row of a
//! `table`, or free `text`. In free text each `line` is understood alone, as a title, a `row` of
//! `cells` or a whole board. Rows gather in a `paragraph`, whose `layout` says which of them make a
//! `grid`. All of these give records, and `puzzles` joins each start to its goal.

pub(crate) mod cells;
mod columns;
mod gathered;
mod grid;
mod header;
mod json;
mod labels;
mod layout;
mod line;
mod lists;
mod paragraph;
mod puzzles;
mod row;
mod run;
mod span;
mod table;
mod text;
mod tidy;
pub(crate) mod tokens;
mod unsupported;
mod whole;

pub use columns::Columns;
pub(super) use labels::bad_goal;

use super::exact::{self, Sizes};
use super::lines::{LONGEST_LINE, Lines};
use crate::error::{Error, Fault, Place};
use crate::puzzle::{Board, Goal, Size};
use gathered::Gathered;
use labels::Role;
use line::Part;
use paragraph::Paragraphs;
use puzzles::Puzzles;
use span::Span;
use table::Table;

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

/// What free text, JSON and tables all give to the last stage of the reader.
enum Record {
    /// A label that says whether the next board is a start or a goal.
    Label(Role, Place),
    /// A line of words, which separates any label before it from the next board.
    Title,
    /// The number of puzzles, as the first line states it.
    Count(u32, Place),
    Board(Found),
    /// A goal that needs no label, such as the one in `Goal: snail`.
    Goal(Result<Goal, Error>, Place),
}

/// What stands in the place of one board.
struct Found {
    board: Result<Board, Error>,
    goal: Option<Result<Goal, Error>>,
    place: Place,
}

impl Record {
    fn board(board: Result<Board, Error>, place: Place) -> Self {
        Self::Board(Found { board, goal: None, place })
    }

    fn refusal(fault: Fault, place: Place) -> Self {
        Self::board(Err(fault.at(place)), place)
    }
}

/// What the caller has said about the input.
#[derive(Clone, Copy, Default)]
struct Settings {
    sizes: Sizes,
    columns: Option<Columns>,
    is_paired: bool,
    is_stream: bool,
    /// Whether one board is wanted, whatever its label calls it.
    ignores_labels: bool,
}

/// Reads any number of boards from a stream of text, in bounded memory.
///
/// Push text in, and iterate to take out the boards that are ready. A bad board gives one error,
/// and reading goes on after it. The results do not depend on how the text is split into pieces.
///
/// ```
/// let mut reader = eight_solver::Reader::new(None);
/// reader.push("2\n2 3 4 1 5 x 7 6 8\n[[4,1,2],[5,0,3]]\n");
/// reader.finish();
/// let boards: Vec<String> = reader.map(|entry| entry.unwrap().board.to_string()).collect();
/// assert_eq!(boards, ["23415x768", "4,1,2/5,x,3"]);
/// ```
#[derive(Default)]
pub struct Reader {
    settings: Settings,
    lines: Lines,
    previous_line: String,
    gathered: Gathered,
    table: Option<Table>,
    paragraphs: Paragraphs,
    puzzles: Puzzles,
    /// The first line that is neither empty nor a comment.
    first_words: Option<Place>,
    undecoded_line: Option<u32>,
    is_done: bool,
}

impl Reader {
    /// With a `size`, every board must have it, and cells in a plain list take that shape.
    pub fn new(size: Option<Size>) -> Self {
        let mut reader = Self::default();
        reader.settings.sizes.required = size;
        reader
    }

    /// Gives a shape for cells in a plain list, without refusing boards of other sizes.
    #[must_use]
    pub fn suggest(mut self, size: Option<Size>) -> Self {
        self.settings.sizes.hint = size;
        self
    }

    /// Takes each second board as the goal of the one before it, though no label says so.
    #[must_use]
    pub fn pairs(mut self) -> Self {
        self.settings.is_paired = true;
        self
    }

    /// Looks for the board in these columns of each line, and passes over the other numbers.
    #[must_use]
    pub fn columns(mut self, columns: Columns) -> Self {
        self.settings.columns = Some(columns);
        self
    }

    /// Takes each line as one board, and gives it out at once. Otherwise a board is held back until
    /// 1,000 more have come or the input has ended, in case its goal is still to come.
    #[must_use]
    pub fn stream(mut self) -> Self {
        self.settings.is_stream = true;
        self
    }

    /// Takes the next piece of input.
    pub fn push(&mut self, text: &str) {
        if !self.is_done {
            self.lines.push(text);
        }
    }

    /// Says that the input has ended.
    pub fn finish(&mut self) {
        self.lines.finish();
    }

    /// The first line with characters that could not be decoded. A label there has been missed.
    #[doc(hidden)]
    pub fn undecoded_line(&self) -> Option<u32> {
        self.undecoded_line
    }

    /// Whether these, which are all that was read, may be a start and a goal that nothing labels.
    #[doc(hidden)]
    pub fn may_be_pair(&self, all: &[Option<Size>]) -> bool {
        let has_roles = self.settings.is_paired || self.puzzles.has_roles();
        !has_roles && matches!(all, [one @ Some(_), other] if one == other)
    }

    /// Reads a text that must hold one board, and at most its goal besides.
    #[doc(hidden)]
    pub fn one(mut self, text: &str) -> Result<Entry, Error> {
        self.push(text);
        self.finish();
        let first = self.next().ok_or(Fault::NoBoard)??;
        let Some(second) = self.next().transpose()? else { return Ok(first) };
        let count = self.try_fold(2, |count, entry| entry.map(|_| count + 1))?;
        Err(Fault::SeveralBoards { count }.at(Place { line: second.line, column: 1 }))
    }

    /// Reads a text that must hold one board and nothing else, whatever it calls the board.
    pub(crate) fn only(mut self, text: &str) -> Result<Board, Error> {
        self.settings.ignores_labels = true;
        match self.one(text)? {
            Entry { board, goal: None, .. } => Ok(board),
            Entry { line, .. } => {
                Err(Fault::SeveralBoards { count: 2 }.at(Place { line, column: 1 }))
            }
        }
    }

    /// Reads one more line, or the end of the input. It is false if there is nothing to read yet.
    fn advance(&mut self) -> bool {
        let line = self.lines.next();
        let is_end = line.is_none();
        match line {
            Some(Ok((number, text))) => {
                let text = tidy::without_colours(text);
                if let Err(error) =
                    self.read_line(Span { text: &text, place: Place { line: number, column: 1 } })
                {
                    self.puzzles.refuse_all(error);
                    self.is_done = true;
                    return true;
                }
                self.previous_line = text;
            }
            Some(Err(error)) => self.give(Record::board(Err(error), Place::default())),
            None if self.lines.has_ended() => {}
            None => return false,
        }
        if is_end || self.settings.is_stream {
            self.refuse_gathered();
            self.paragraphs.finish();
        }
        for record in self.paragraphs.records.drain(..) {
            self.puzzles.take(record, self.settings);
        }
        if is_end {
            self.puzzles.finish(self.first_words);
            self.is_done = true;
        }
        true
    }

    /// Takes a line. An error means that the whole input is refused.
    fn read_line(&mut self, line: Span) -> Result<(), Error> {
        if self.first_words.is_none() && !["", "--"].contains(&tidy::tidy(line.text).trim()) {
            self.first_words = Some(line.place);
        }
        // Eight's own notation needs none of the rules, and a million boards of it should be quick.
        let is_plain =
            self.settings.columns.is_none() && self.table.is_none() && !self.gathered.is_open();
        if is_plain && let Some(board) = exact::sized(line.text, self.settings.sizes.required) {
            self.give(Record::board(Ok(board), line.place));
            return Ok(());
        }
        if let Some(fault) = unsupported::check(line.text, &self.previous_line) {
            return Err(fault.at(line.place));
        }
        if line.text.contains(char::REPLACEMENT_CHARACTER) {
            self.undecoded_line.get_or_insert(line.place.line);
        }
        if self.gathered.is_cut_by(line.text) {
            self.refuse_gathered();
        }
        if !self.gathered.take(line, self.table.as_ref()) {
            self.read_text(line);
        } else if self.gathered.text.len() > LONGEST_LINE {
            return Err(Fault::ListTooLong { limit: LONGEST_LINE }.at(self.gathered.place));
        } else if !self.gathered.is_open() {
            let Gathered { text, place, .. } = std::mem::take(&mut self.gathered);
            self.read_text(Span { text: text.trim_end(), place });
        }
        Ok(())
    }

    /// Reads a line, or several that a bracket or a quote holds together.
    fn read_text(&mut self, text: Span) {
        if let Some(records) = json::read(text, self.settings) {
            return records.into_iter().for_each(|record| self.give(record));
        }
        if table::is_total(text.text) {
            return self.give(Record::refusal(Fault::TotalRow, text.place));
        }
        if let Some(row) = self.read_table_row(text) {
            // This overrules a header such as `name,goal`, which free text took for a label.
            self.give(Record::Label(Role::Board, text.place));
            return self.give(row);
        }
        text::read(text, self.settings, &mut self.paragraphs);
    }

    /// Reads a row of the present table. Any other line ends that table, and may start another.
    fn read_table_row(&mut self, line: Span) -> Option<Record> {
        let is_rule = !line.text.contains(char::is_alphanumeric) || tidy::is_comment(line.text);
        if is_rule || self.settings.columns.is_some() {
            return None;
        }
        if let Some(header) = Table::named_by(line.text) {
            self.table = Some(header);
            return None;
        }
        let read = |table: &Table| table.read(line, self.settings);
        if let Some(row) = self.table.as_ref().and_then(read) {
            return Some(row);
        }
        self.table = Table::starting_at(line.text);
        // Free text would lose the board of `Group #A,23415x768` in a comment.
        self.table.as_ref().filter(|_| tidy::comment_start(line.text).is_some()).and_then(read)
    }

    /// Refuses the lines of a list that was never closed.
    fn refuse_gathered(&mut self) {
        if self.gathered.is_open() {
            let Gathered { text, place, .. } = std::mem::take(&mut self.gathered);
            let fault = if text.starts_with("{\"") { Fault::CutJson } else { Fault::OpenBracket };
            self.give(Record::refusal(fault, place));
        }
    }

    fn give(&mut self, record: Record) {
        self.paragraphs.take(Part::Record(record), self.settings);
    }
}

impl Iterator for Reader {
    type Item = Result<Entry, Error>;

    /// The next board, if one is ready. More may follow another [`Reader::push`].
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let entry = self.puzzles.next(self.is_done, self.settings);
            if entry.is_some() || self.is_done || !self.advance() {
                return entry;
            }
        }
    }
}
