//! Makes a board of the rows that belong to it, or says what is wrong with them.

use super::cells::{Mark, STRAY, repeats};
use super::row::{Cell, Row, Style, tiles_of, usual_length};
use crate::error::{Error, Fault};
use crate::notation::exact::{Sizes, is_whole};
use crate::puzzle::Board;

/// The board in these rows. One row alone is a plain list of all the cells.
pub(super) fn board(mut rows: Vec<Row>, sizes: Sizes) -> Result<Board, Error> {
    fill_empty_cell(&mut rows, sizes);
    let tiles = tiles_of(&rows);
    let width = usual_length(&rows);
    let cell = |index: usize| rows.iter().flat_map(|row| &row.cells).nth(index);
    let place = |index: usize| cell(index).map_or(rows[0].place, |cell| cell.place);
    if width == 1 && rows.len() > 2 {
        return Err(Fault::SingleColumn.at(place(0)));
    }
    let is_empty =
        |row: &Row, column: usize| row.cells.get(column).is_some_and(|it| it.mark == Mark::Empty);
    let empty_column = (0..width).find(|&column| rows.iter().all(|row| is_empty(row, column)));
    if let Some(column) =
        empty_column.filter(|_| tiles.iter().filter(|&&tile| tile == 0).count() > 1)
    {
        let number = rows[0].empty_before + rows[0].words.min(1) + column + 1;
        return Err(Fault::EmptyColumn { column: number.to_string() }.at(place(column)));
    }

    let result = sizes.board(&tiles, width);
    // If a line has too many numbers, that matters more than what is written in them.
    let has_other_columns =
        rows.len() == 1 && matches!(result, Err((Fault::WrongCount { found: 10.., .. }, _)));
    if let Some(fault) =
        rows.iter().find_map(|row| row.fault.clone()).filter(|_| !has_other_columns)
    {
        return Err(fault);
    }
    if let Some(index) = tiles.iter().position(|&tile| tile == STRAY)
        && let Some(Cell { mark: Mark::Letter(letter), place, .. }) = cell(index)
    {
        return Err(Fault::StrayCharacter { text: char::from(*letter).into() }.at(*place));
    }
    if tiles == [0] || tiles.iter().all(|&tile| tile > 9) {
        return Err(Fault::NoBoard.at(place(0)));
    }
    match (rows.iter().find(|row| row.len() != width), result) {
        (Some(short), Err((fault @ Fault::MissingTile { .. }, _)))
            if !is_whole(&tiles) && repeats(&tiles) == 0 =>
        {
            Err(fault.at(short.place))
        }
        (Some(row), _) => {
            Err(Fault::UnevenRows { found: row.len(), expected: width }.at(row.place))
        }
        (None, result) => result.map_err(|(fault, index)| fault.at(place(index))),
    }
}

/// Puts in the blank, if none is written and the layout shows where a cell was left empty.
fn fill_empty_cell(rows: &mut [Row], sizes: Sizes) {
    if rows.iter().any(Row::has_blank) {
        return;
    }
    let width = usual_length(rows);
    let short = rows.iter().position(|row| row.len() + 1 == width).unwrap_or(0);
    let full: Vec<&Row> = rows.iter().filter(|row| row.len() == width).collect();
    let index = match full.len() {
        1 if rows.len() == 1 => sizes.of_list(width + 1).and(empty_end(&rows[0], &Row::default())),
        count if count + 1 != rows.len() || rows[short].len() + 1 != width => None,
        _ if full[0].style == Style::Spaced => empty_among_spaces(&rows[short], &full),
        _ => empty_end(&rows[short], full[0]),
    };
    if let Some(index) = index {
        let place = rows[short].place;
        rows[short].cells.insert(index, Cell { mark: Mark::Empty, place, width: 1 });
    }
}

/// The end at which a short row has more empty fields than a full one, if just one end does.
fn empty_end(short: &Row, full: &Row) -> Option<usize> {
    match (short.empty_before > full.empty_before, short.empty_after > full.empty_after) {
        (true, false) => Some(0),
        (false, true) => Some(short.len()),
        _ => None,
    }
}

/// The column that a short row leaves out, if all the rows line up by their left or right edges.
/// A row that only stops short does not count, since it may have lost any of its cells.
fn empty_among_spaces(short: &Row, full: &[&Row]) -> Option<usize> {
    let left_edge = |cell: &Cell| cell.place.column;
    let right_edge = |cell: &Cell| cell.place.column + cell.width - 1;
    let end = short.place.column as usize + short.text.trim_start().len();
    [left_edge, right_edge].into_iter().find_map(|edge| {
        let edges = |row: &Row| row.cells.iter().map(edge).collect::<Vec<u32>>();
        let columns = edges(full[0]);
        let filled = edges(short);
        let empty = columns.iter().position(|column| !filled.contains(column))?;
        let lines_up = full.iter().all(|row| edges(row) == columns)
            && filled.iter().all(|it| columns.contains(it));
        (lines_up && (columns[empty] as usize) < end).then_some(empty)
    })
}
