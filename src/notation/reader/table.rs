//! CSV and other tables that have a board in one field of each row.

use std::io::{Cursor, SeekFrom};

use super::field;
use super::labels::{Label, label};
use super::record::{Found, Record};
use super::row::LONG;
use crate::error::{Fault, Place};
use crate::notation::exact::Sizes;

#[derive(Default)]
pub(super) struct Table {
    /// The last line's delimiter, and a reader for it, which is slow to make.
    reader: Option<(u8, csv::Reader<Cursor<Vec<u8>>>)>,
    /// The number of fields, once a header or a row has shown it.
    width: usize,
    boards: Vec<usize>,
    goal: Option<usize>,
}

fn digits(text: &str) -> usize {
    text.matches(char::is_numeric).count()
}

fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic() || c.is_ascii_hexdigit()).any(|word| word.len() > 1)
}

impl Table {
    /// The delimiter is a tab, or else the first one that is not in quotes.
    fn fields(&mut self, line: &str) -> Option<csv::StringRecord> {
        let mut unquoted = line.split('"').step_by(2).flat_map(str::bytes);
        let first = unquoted.find(|byte| b",;|\t".contains(byte))?;
        let delimiter = if line.trim().contains('\t') { b'\t' } else { first };
        self.reader.take_if(|(last, _)| *last != delimiter);
        let (_, reader) = self.reader.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(delimiter).trim(csv::Trim::All).has_headers(false).flexible(true);
            (delimiter, builder.from_reader(Cursor::default()))
        });
        *reader.get_mut().get_mut() = line.replace(", \"", ",\"").into();
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        reader.records().next()?.ok()
    }

    /// The records in a line, if it is a table's header or row. A row without its board is an error.
    pub fn row(&mut self, line: &str, place: Place, sizes: Sizes) -> Option<Vec<Record>> {
        self.width *= usize::from(!line.is_empty());
        let is_title = line.starts_with(['#', '%', '/']) || line.ends_with(':');
        (!is_title && line.contains(char::is_alphanumeric)).then_some(())?;
        let width = std::mem::take(&mut self.width);
        let is_cells = line.split([',', ';', '|', '\t']).all(|field| field.trim().len() < 3);
        (line.matches('"').count().is_multiple_of(2)
            && (!is_cells || width == 2 || width > 0 && line.contains('"')))
        .then_some(())?;
        let fields = self.fields(line.trim_end_matches(' '))?;
        let columns = |is_wanted: &dyn Fn(&str) -> bool| {
            Vec::from_iter((0..fields.len()).filter(|&at| is_wanted(&fields[at])))
        };
        let named = |wanted| columns(&|name| label(&format!("{name}:")) == Some(wanted)).pop();
        let is_bare = |field: &str| {
            !field.contains([':', '='])
                && !has_word(field)
                && (!field.contains(' ') || field.split([' ', ',']).all(|word| word.len() < LONG))
        };
        let boards = columns(&|field| is_bare(field) && field::is_board(field, sizes));
        let is_header =
            digits(line) < 4 && !line.contains([':', '=']) && !line.ends_with([',', ';']);
        if let Some(column) =
            is_header.then(|| named(Label::Start).or(named(Label::Board))).flatten()
        {
            (self.width, self.boards, self.goal) = (fields.len(), vec![column], named(Label::Goal));
            return Some(vec![Record::Title(None)]);
        }
        if boards.is_empty() && fields.len() > LONG + 1 {
            // Each cell has a column, and free text reads those. Only a row with none is read here.
            let is_lacking = fields.len() == width && fields.iter().skip(1).all(str::is_empty);
            self.width = if is_lacking || !is_bare(&fields[0]) && digits(line) >= LONG {
                fields.len()
            } else {
                0
            };
            return is_lacking.then(|| vec![Record::Board(Found::refused(Fault::NoBoard, place))]);
        }
        if fields.len() != width {
            // The other fields may be the other rows of a wide board.
            let rows = columns(&|field| digits(field) >= LONG && field.contains([' ', ',']));
            let filled = columns(&|field| !field.is_empty());
            (!boards.is_empty() && rows.len() <= boards.len() && filled.len() > 1).then_some(())?;
            (self.boards, self.goal) = (Vec::new(), None);
        }
        if boards.len() >= self.boards.len() + usize::from(self.goal.is_some()) {
            self.boards = boards.into_iter().filter(|&column| Some(column) != self.goal).collect();
        }
        self.width = fields.len();
        let at = |field: &str| place.after(&line[..line.rfind(field).unwrap_or(0)]);
        let goal =
            self.goal.and_then(|column| fields.get(column)).filter(|field| !field.is_empty());
        let goal = goal.map(|field| field::goal(field, at(field), sizes));
        let records = self.boards.iter().flat_map(|&column| {
            let [name, text] =
                [column.wrapping_sub(1), column].map(|at| fields.get(at).unwrap_or(""));
            let found = Found {
                goal: goal.clone(),
                is_noise: false,
                ..field::board(text, at(text), sizes)
            };
            [Record::Title(label(name)), Record::Board(found)]
        });
        Some(records.collect())
    }
}
