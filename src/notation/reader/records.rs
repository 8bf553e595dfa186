//! Follows a table that has one board in each row, beside a name or a number. A row that lacks its
//! board looks like a title, and passing over it would move every later answer up a line.

use super::rows::{LONG_PASSAGE, Line};
use crate::notation::characters::{spells, starts};

const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

/// What a header calls the column of boards.
const BOARD_COLUMNS: [&str; 6] = ["board", "puzzle", "state", "start", "tiles", "棋盘"];

#[derive(Default)]
pub(super) struct Records {
    /// The separator and the number of fields, while the lines are such a table.
    shape: Option<(char, usize)>,
}

impl Records {
    /// Takes each line in turn, and says whether it is a row of the table without a board.
    pub fn lacks_board(&mut self, text: &str, line: &Line) -> bool {
        let rows = match line {
            Line::Rule | Line::Refused(_) => return false,
            Line::Break(_) => &[][..],
            Line::Rows(rows) => rows,
        };
        if self.shape.is_none() && !text.contains(SEPARATORS) {
            return false;
        }
        let text: Vec<char> = text.chars().collect();
        let content = trimmed(&text);
        if ["#", "//", "%"].iter().any(|sign| starts(content, sign)) {
            return false;
        }
        let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
        let is_worded = rows.iter().any(|row| row.worded);
        let opened = SEPARATORS.into_iter().find_map(|separator| {
            let fields = fields(&text, separator);
            let opens = match cells {
                0 => is_header(&fields),
                LONG_PASSAGE.. => is_record(&fields, is_worded),
                _ => false,
            };
            (opens && filled(&fields) > 1).then_some((separator, fields.len()))
        });
        let (Some((separator, count)), None) = (self.shape, opened) else {
            self.shape = opened;
            return false;
        };
        let fields = fields(&text, separator);
        let is_bare = cells <= 1 || cells < 4 && rows.iter().all(|row| row.skippable);
        // A label introduces a board on the lines below, and a grid's row is no record.
        let is_other = content.last() == Some(&':') || !is_bare && !is_worded && cells == count;
        if fields.len() != count || is_other {
            self.shape = None;
            return false;
        }
        is_bare && filled(&fields) > 0
    }
}

fn is_header(fields: &[&[char]]) -> bool {
    fields.iter().any(|field| BOARD_COLUMNS.iter().any(|name| spells(field, name)))
}

/// Whether a board fills one field, or has a field for each cell and a name beside them.
fn is_record(fields: &[&[char]], is_worded: bool) -> bool {
    let count = |field: &[char], kind: fn(&char) -> bool| field.iter().filter(|c| kind(c)).count();
    let is_board = |field: &&[char]| {
        count(field, char::is_ascii_digit) >= LONG_PASSAGE
            && count(field, char::is_ascii_alphabetic) <= 1
    };
    let is_cell = |field: &&&[char]| field.iter().all(char::is_ascii_digit);
    fields.iter().any(is_board)
        || is_worded && fields.iter().filter(is_cell).count() >= LONG_PASSAGE
}

fn filled(fields: &[&[char]]) -> usize {
    fields.iter().filter(|field| !field.is_empty()).count()
}

/// A separator within quotes or brackets belongs to its field.
fn fields(text: &[char], separator: char) -> Vec<&[char]> {
    let (mut is_quoted, mut depth) = (false, 0);
    let ends_field = |&character: &char| {
        match character {
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        character == separator && !is_quoted && depth == 0
    };
    text.split(ends_field).map(trimmed).collect()
}

fn trimmed(mut text: &[char]) -> &[char] {
    while let [' ' | '"' | '\u{feff}', rest @ ..] | [rest @ .., ' ' | '"'] = text {
        text = rest;
    }
    text
}
