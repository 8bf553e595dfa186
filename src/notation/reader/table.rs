//! CSV and other tables that have a board in one field of each row.

use std::io::{Cursor, SeekFrom};

use csv::StringRecord;

use super::field;
use super::labels::{Label, label, name};
use super::record::{Found, Record};
use super::row::LONG;
use crate::error::{Fault, Place};
use crate::notation::characters::digits;
use crate::notation::exact::Sizes;

const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];

#[derive(Default)]
pub(super) struct Table {
    /// The last line's delimiter, and a reader for it, which is slow to make.
    reader: Option<(char, csv::Reader<Cursor<Vec<u8>>>)>,
    /// The number of fields, while a table is being read.
    width: usize,
    /// The columns that hold boards, and the one that holds goals.
    boards: Vec<usize>,
    goal: Option<usize>,
    has_header: bool,
}

fn columns(fields: &StringRecord, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..fields.len()).filter(|&at| is_wanted(&fields[at])).collect()
}

/// Whether a field has no label, no word, and no other column within it.
fn is_bare(field: &str) -> bool {
    let mut words = field.split(|c: char| !c.is_alphabetic() || c.is_ascii_hexdigit());
    let is_one = !field.contains(' ') || field.split([' ', ',']).all(|cell| cell.len() < LONG);
    is_one && !field.contains([':', '=']) && words.all(|word| word.len() < 2)
}

impl Table {
    /// The delimiter is a tab, or else the first one that is not in quotes.
    fn fields(&mut self, line: &str) -> Option<StringRecord> {
        let mut unquoted = line.split('"').step_by(2).flat_map(str::chars);
        let first = unquoted.find(|character| DELIMITERS.contains(character))?;
        let delimiter = if line.trim().contains('\t') { '\t' } else { first };
        self.reader.take_if(|(last, _)| *last != delimiter);
        let (_, reader) = self.reader.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(delimiter as u8).trim(csv::Trim::All).has_headers(false);
            (delimiter, builder.flexible(true).from_reader(Cursor::default()))
        });
        *reader.get_mut().get_mut() = line.trim_end_matches(' ').replace(", \"", ",\"").into();
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        reader.records().next()?.ok()
    }

    pub fn end(&mut self) {
        self.width = 0;
    }

    /// The records in a line, if it is a table's header or row. A row without its board is an error.
    pub fn row(&mut self, line: &str, place: Place, sizes: Sizes) -> Option<Vec<Record>> {
        let is_rule = !line.is_empty() && !line.contains(char::is_alphanumeric);
        if is_rule || line.starts_with(['#', '%', '/']) || line.ends_with(':') {
            return None;
        }
        let width = std::mem::take(&mut self.width);
        let quotes = line.contains(DELIMITERS).then(|| line.matches('"').count())?;
        let is_cells = line.split(DELIMITERS).all(|field| field.trim().len() < 3);
        if quotes % 2 == 1 || is_cells && width != 2 && (width == 0 || quotes == 0) {
            return None;
        }
        let fields = self.fields(line)?;
        let filled = fields.iter().filter(|field| !field.is_empty()).count();
        let named = |wanted| columns(&fields, |field| name(field) == Some(wanted)).pop();
        let is_header = digits(line) < 4 && !line.contains([':', '=']) && filled > 1;
        if is_header && let Some(column) = named(Label::Start).or(named(Label::Board)) {
            (self.width, self.boards, self.goal) = (fields.len(), vec![column], named(Label::Goal));
            self.has_header = true;
            return Some(vec![Record::Title(None)]);
        }
        let boards = columns(&fields, |field| is_bare(field) && field::is_board(field, sizes));
        if boards.is_empty() && fields.len() > LONG + 1 {
            // Each cell has a column, and free text reads those. Only a row with none is read here.
            let is_lacking = fields.len() == width && filled == 1;
            let is_named = !is_bare(&fields[0]) && digits(line) >= LONG;
            self.width = if is_lacking || is_named { fields.len() } else { 0 };
            return is_lacking.then(|| vec![Record::Board(Found::refused(Fault::NoBoard, place))]);
        }
        if fields.len() != width {
            // The other fields may be the other rows of a wide board.
            let rows =
                columns(&fields, |field| digits(field) >= LONG && field.contains([' ', ',']));
            if boards.is_empty() || rows.len() > boards.len() || filled < 2 {
                return None;
            }
            (self.boards, self.goal, self.has_header) = (Vec::new(), None, false);
        }
        let is_as_named = self.has_header && self.boards.iter().all(|it| boards.contains(it));
        if !is_as_named && boards.len() >= self.boards.len() + usize::from(self.goal.is_some()) {
            self.boards = boards.into_iter().filter(|&column| Some(column) != self.goal).collect();
        }
        self.width = fields.len();
        Some(self.records(
            &fields,
            |field| place.after(&line[..line.rfind(field).unwrap_or(0)]),
            sizes,
        ))
    }

    /// Each board of a row, under the field before it, which may label it.
    fn records(
        &self,
        fields: &StringRecord,
        at: impl Fn(&str) -> Place,
        sizes: Sizes,
    ) -> Vec<Record> {
        let goal = self.goal.and_then(|column| fields.get(column)).filter(|goal| !goal.is_empty());
        let goal = goal.map(|goal| field::goal(goal, at(goal), sizes));
        let records = self.boards.iter().flat_map(|&column| {
            let [title, text] =
                [column.wrapping_sub(1), column].map(|at| fields.get(at).unwrap_or(""));
            let found = field::board(text, at(text), sizes);
            [
                Record::Title(label(title)),
                Record::Board(Found { goal: goal.clone(), is_noise: false, ..found }),
            ]
        });
        records.collect()
    }
}
