//! Gathers rows into paragraphs, and cuts each paragraph into boards by its layout.

use super::cells::Mark;
use super::header::{Header, column_names};
use super::labels::Role;
use super::layout::{LOOK_AHEAD, Layout, completes_grid, is_numbered, starts_too_large};
use super::line::Part;
use super::row::{Row, Style, tiles_of};
use super::{Record, Settings, grid};
use crate::error::{Error, Fault, Place};
use crate::notation::exact::Sizes;
use crate::puzzle::{Board, Size};

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub(super) struct Paragraphs {
    pub records: Vec<Record>,
    settings: Settings,
    /// The rows of this paragraph that are not yet part of a board.
    rows: Vec<Row>,
    /// The title above them, if it could be their first row with a word for a cell.
    title: Option<Row>,
    layout: Option<Layout>,
    is_numbered: bool,
    /// Whether a gap or a rule has come since the last row, and whether any row has come without.
    is_after_break: bool,
    has_close_rows: bool,
    /// The header that waits for its board, and the last shape that a header or a title stated.
    header: Option<Header>,
    shape: Option<Size>,
    /// Whether boards come under their sizes, and whether it is too late for a count.
    has_sizes: bool,
    has_started: bool,
}

impl Paragraphs {
    pub fn take(&mut self, part: Part, settings: Settings) {
        self.settings = settings;
        match part {
            Part::Row(row) => self.add(row),
            Part::Title(Some(row)) if self.is_continued_by(&row) => self.add(row),
            // The rows of a drawn grid have rules between them, and pasted rows may have gaps.
            Part::Rule if !self.is_after_break => self.is_after_break = true,
            Part::Gap if !self.is_after_break && !self.has_close_rows => self.is_after_break = true,
            Part::Rule | Part::Gap | Part::Break => self.end(),
            Part::Title(row) => {
                self.end();
                self.title = row;
                self.records.push(Record::Title);
            }
            Part::Shape(size) => {
                self.end();
                self.shape = Some(size);
            }
            Part::Board(rows) => {
                self.end();
                self.give_rows(rows);
            }
            Part::Record(mut record) => {
                self.end();
                if let Record::Board(found) = &mut record {
                    self.check_header(&mut found.board);
                }
                self.records.push(record);
            }
        }
    }

    /// Reads all that is left. A judge's input may end with a line of `0` or `0 0`.
    pub fn finish(&mut self) {
        self.rows.pop_if(|row| ["0", "0 0"].contains(&row.text.trim()));
        self.end();
        self.records
            .extend(self.header.take().map(|it| Record::board(Err(it.refusal()), it.place)));
    }

    fn sizes(&self) -> Sizes {
        Sizes { hint: self.shape.or(self.settings.sizes.hint), ..self.settings.sizes }
    }

    fn add(&mut self, row: Row) {
        let is_list = |row: &Row| row.style == Style::Bracketed;
        if !self.is_after_break
            && self.rows.last().is_none_or(|last| is_list(last) == is_list(&row))
        {
            self.has_close_rows |= !self.rows.is_empty();
        } else if !self.is_continued_by(&row) {
            self.end();
        }
        self.is_after_break = false;
        self.rows.push(row);
        while self.rows.len() > LOOK_AHEAD {
            self.cut_first_board();
        }
    }

    /// Whether a row belongs with those before it in spite of a break, because it is as long as they
    /// are and brings new tiles. In a drawn grid, it may be a cell shorter or longer. Long
    /// lines with a gap after each stay together too, since they may be numbered or have a header.
    fn is_continued_by(&self, row: &Row) -> bool {
        let is_long = |row: &Row| row.len() >= 9;
        if !self.has_close_rows && is_long(row) && self.rows.last().is_some_and(is_long) {
            return true;
        }
        let slack = usize::from(!self.has_close_rows);
        if self.rows.last().is_none_or(|last| last.len().abs_diff(row.len()) > slack) {
            return false;
        }
        let tiles = tiles_of(&[&self.rows[..], std::slice::from_ref(row)].concat());
        let (earlier, own) = tiles.split_at(tiles.len() - row.len());
        2 * own.iter().filter(|tile| earlier.contains(tile)).count() <= own.len()
    }

    fn end(&mut self) {
        while !self.rows.is_empty() {
            self.cut_first_board();
        }
        self.title = None;
        self.layout = None;
        self.is_after_break = false;
        self.has_close_rows = false;
    }

    /// Takes a header, or the rows of one board, from the top of the paragraph.
    fn cut_first_board(&mut self) {
        if let Some(top) = self.title.take().filter(|title| completes_grid(title, &self.rows)) {
            self.rows.insert(0, top);
        }
        self.cut_comments();
        if self.rows.is_empty() || self.cut_header() {
            return;
        }
        let sizes = self.sizes();
        let layout = *self.layout.get_or_insert_with(|| {
            self.is_numbered = is_numbered(&self.rows, sizes);
            Layout::of(&self.rows, self.is_numbered, sizes)
        });
        let height = layout.height().min(self.rows.len());
        let mut rows: Vec<Row> = self.rows.drain(..height).collect();
        if self.is_numbered {
            rows = rows.iter_mut().map(|row| row.split_off(1)).collect();
        }
        match layout {
            Layout::Lines { length } => self.give_line(rows.swap_remove(0), length),
            Layout::Grid { .. } => {
                self.give_rows(rows);
                self.layout = Some(Layout::Refused { height: LOOK_AHEAD });
            }
            Layout::Stack(size) => self.give_stacked(rows, size),
            Layout::Refused { .. } => {
                self.records.push(Record::refusal(Fault::OutOfStep, rows[0].place));
            }
        }
    }

    /// A `#` in a short row is the blank only if there are rows without one, and they have no blank.
    fn cut_comments(&mut self) {
        let hash = |row: &Row| {
            let is_short = row.len() < 8 && row.style != Style::Packed;
            is_short.then(|| row.cells.iter().position(|cell| cell.mark == Mark::Hash))?
        };
        if self.rows.iter().any(|row| hash(row).is_some()) {
            let others: Vec<&Row> = self.rows.iter().filter(|row| hash(row).is_none()).collect();
            if others.is_empty() || others.into_iter().any(Row::has_blank) {
                for row in &mut self.rows {
                    row.cells.truncate(hash(row).unwrap_or(row.len()));
                }
                self.rows.retain(|row| row.len() > 0);
            }
        }
    }

    fn cut_header(&mut self) -> bool {
        let is_at_top = self.layout.is_none();
        let is_between_boards =
            self.has_sizes && !matches!(self.layout, Some(Layout::Refused { .. }));
        // If there are two headers, the first must be the count.
        let has_room =
            self.header.as_ref().is_none_or(|it| it.number.is_some() && !self.has_started);
        if (is_at_top || is_between_boards)
            && has_room
            && let Some(header) =
                Header::of(&self.rows, self.sizes(), self.shape.filter(|_| self.has_sizes))
        {
            if let Some(count) = self.header.take() {
                self.take_count(&count);
            }
            self.shape = header.size.filter(|_| header.number.is_none()).or(self.shape);
            self.header = Some(header);
            self.layout = None;
        } else if is_at_top && let Some(verdict) = column_names(&self.rows, self.settings) {
            if let Err(error) = verdict {
                self.give(Err(error), self.rows[0].place);
                // Not knowing whether that line is a start, we could not tell starts from goals.
                self.layout = self.settings.is_paired.then_some(Layout::Refused { height: 1 });
            }
        } else {
            return false;
        }
        self.rows.remove(0);
        true
    }

    /// Gives the board on a line, or with `pairs` the start and the goal that fill it.
    fn give_line(&mut self, mut row: Row, usual_length: usize) {
        let sizes = self.sizes();
        let is_board = |length: usize| sizes.of_list(length).is_some();
        let half = row.len() / 2;
        // What is left of a line that was cut short must not pass as a smaller board.
        let may_be_remains =
            is_board(row.len()) && row.len() < usual_length && (row.len() < 9 || !row.has_blank());
        if self.settings.is_paired
            && row.len() == 2 * half
            && is_board(half)
            && !is_board(row.len())
        {
            let goal = row.split_off(half);
            self.records.push(Record::Label(Role::Start, row.place));
            self.give_rows(vec![row]);
            self.give_rows(vec![goal]);
        } else if let Some(size) = sizes.of_list(usual_length).filter(|_| may_be_remains) {
            self.give(Err(size.wrong_count(row.len()).at(row.place)), row.place);
        } else {
            self.give_rows(vec![row]);
        }
    }

    /// Gives one grid of a stack. If it does not fit, there is no telling where the next one starts.
    fn give_stacked(&mut self, rows: Vec<Row>, size: Size) {
        let place = rows[0].place;
        let is_taller =
            !self.has_sizes && self.header.is_none() && starts_too_large(&self.rows, size);
        let cells = rows.iter().map(Row::len).sum();
        let is_cut_short = rows.len() < size.rows();
        let mut board = match grid::board(rows, self.sizes()) {
            Err(error) if !is_cut_short || error.code() == "empty-column" => Err(error),
            Ok(board) if board.size() == size && !is_taller => Ok(board),
            _ if is_cut_short => Err(size.wrong_count(cells).at(place)),
            _ => Err(Fault::OutOfStep.at(place)),
        };
        self.check_header(&mut board);
        if board.is_err() {
            self.layout = Some(Layout::Refused { height: size.rows() });
        }
        self.records.push(Record::board(board, place));
    }

    fn give_rows(&mut self, rows: Vec<Row>) {
        let place = rows[0].place;
        self.give(grid::board(rows, self.sizes()), place);
    }

    fn give(&mut self, mut board: Result<Board, Error>, place: Place) {
        self.check_header(&mut board);
        self.records.push(Record::board(board, place));
    }

    /// A header must be the size of the board under it, or else the count of all the boards.
    fn check_header(&mut self, board: &mut Result<Board, Error>) {
        let size = board.as_ref().ok().map(Board::size);
        if let Some(header) = self.header.take() {
            let agrees = size.is_none() || size == header.size;
            self.has_sizes |= agrees;
            if !agrees && !self.take_count(&header) {
                if header.has_rows || header.number.is_none() {
                    *board = Err(header.refusal());
                } else {
                    self.records.push(Record::board(Err(header.refusal()), header.place));
                }
            }
        }
        self.has_started = true;
    }

    fn take_count(&mut self, header: &Header) -> bool {
        let count = header.number.filter(|_| !self.has_started);
        self.records.extend(count.map(|count| Record::Count(count, header.place)));
        self.has_started = true;
        count.is_some()
    }
}
