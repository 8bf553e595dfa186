//! A table's field or a JSON value. All of it is one board, so there is no format to choose.

use super::formats::Format;
use super::record::{Found, Record};
use super::row;
use super::text::Text;
use crate::error::{Error, Fault, Place};
use crate::notation::characters::digits;
use crate::notation::exact::Sizes;
use crate::puzzle::Goal;

pub(super) fn board(field: &str, place: Place, mut sizes: Sizes) -> Found {
    let unquoted: Option<String> =
        if field.starts_with('"') { serde_json::from_str(field).ok() } else { None };
    let field = unquoted.as_deref().unwrap_or(field);
    if let Some(found) = Found::exactly(field, place, sizes) {
        return found;
    }
    if field.len() > super::LONGEST_PIECE {
        return Found::refused(Fault::BadSize { text: format!("{} bytes", field.len()) }, place);
    }
    let (mut text, mut rows, mut start) = (Text::default(), Vec::new(), place);
    text.depth = 1;
    for line in field.split('\n') {
        text.add(line, start);
        start = start.after("\n");
    }
    text.give(Record::Title(None));
    for record in text.records {
        match record {
            Record::Row(row) => rows.push(row),
            Record::Hint(size) => sizes.hint = Some(size),
            _ => {}
        }
    }
    let width = row::usual_width(&rows);
    let whole = [width, width + 1].into_iter().find_map(|width| {
        Format { height: rows.len(), width, others: [0, 0] }.board(&rows, 0, sizes)
    });
    match whole {
        Some(found) => found,
        None if rows.len() < 2 && width < 2 => Found::refused(Fault::NoBoard, place),
        None => Found::in_rows(&rows, sizes),
    }
}

/// Whether a field has each tile of a board once. Four alone may be a year or a row, and do not count.
pub(super) fn is_board(field: &str, sizes: Sizes) -> bool {
    digits(field) > 2
        && match board(field, Place::default(), sizes) {
            Found { board: Ok(board), is_grid, .. } => is_grid || board.size().cells() > 4,
            Found { board: Err(error), .. } => {
                ["ambiguous-size", "wrong-size"].contains(&error.code())
            }
        }
}

pub(super) fn goal(field: &str, place: Place, sizes: Sizes) -> Result<Goal, Error> {
    let preset = Goal::preset(field.trim_matches(['"', ' ']));
    preset.map_or_else(|| board(field, place, sizes).board.map(Goal::Board), Ok)
}
