//! Finds the whole boards in a run of cells that has two kinds of separator. One kind then stands
//! between cells, and the other between rows or between the columns of a table.

use super::cells::{is_packed_row, repeats};
use super::columns::fields;
use super::row::{Row, Style, tiles_of};
use super::span::Span;
use super::tokens::chunks;
use crate::notation::exact::is_whole;
use crate::puzzle::Size;

/// The fewest cells that are taken for a board when other numbers stand beside them.
pub(super) const FEWEST_AMONG_COLUMNS: usize = 6;

/// The rows of each whole board in a run, whose cells are `all`. A plain row has none.
pub(super) fn whole_boards(run: Span, all: &Row) -> Vec<Vec<Row>> {
    if !all.has_mixed_separators {
        return Vec::from_iter(packed_rows(run, all.len()));
    }
    let mut delimiters = ['\t', '|', ';', ',', ' '].into_iter().filter(|&it| run.text.contains(it));
    let among_columns = delimiters.find_map(|delimiter| boards_among_columns(run, all, delimiter));
    among_columns.unwrap_or_else(|| Vec::from_iter(rows_on_one_line(run)))
}

/// The rows of `123/456/78x` or `123 456 780`, if they make a board or would but for a slip.
fn packed_rows(run: Span, count: usize) -> Option<Vec<Row>> {
    let are_packed =
        || chunks(run.text).all(is_packed_row) && chunks(run.text).any(|row| row.len() > 2);
    if !(2..=4).contains(&count) || !are_packed() {
        return None;
    }
    let rows: Vec<Row> = run.parts(chunks(run.text)).map(Row::new).collect();
    let tiles = tiles_of(&rows);
    let is_board = is_whole(&tiles) || tiles.len() >= 8 && repeats(&tiles) <= 1;
    (rows.len() > 1 && is_board).then_some(rows)
}

/// The rows of `1 2 3/4 5 6/7 8 0` or `1,2,3;4,5,6;7,8,0`. Bars, line breaks and commas have other
/// uses, such as wrapping a long list, so they separate rows only if those are all equally long.
fn rows_on_one_line(run: Span) -> Option<Vec<Row>> {
    let split_at = |separator: char| {
        let parts = run.text.split(separator).filter(|part| chunks(part).next().is_some());
        let rows: Vec<Row> = run.parts(parts).map(Row::new).collect();
        let has_rows =
            rows.len() > 1 && rows.iter().any(|row| row.len() > 1 && row.style != Style::Packed);
        let is_even = rows.iter().all(|row| row.len() == rows[0].len() && row.empty_after == 0);
        (has_rows && (is_even || ['/', ';'].contains(&separator))).then_some(rows)
    };
    let mut separators = ['/', ';', '|', '\n', ','].into_iter().filter(|&it| run.text.contains(it));
    packed_rows(run, chunks(run.text).count()).or_else(|| separators.find_map(split_at))
}

/// The boards in the columns of a run, if each of its other columns holds a single number.
fn boards_among_columns(run: Span, all: &Row, delimiter: char) -> Option<Vec<Vec<Row>>> {
    let mut columns = fields(run.text, delimiter);
    columns.retain(|column| chunks(column).next().is_some());
    if columns.len() < 2 {
        return None;
    }
    columns.retain(|column| chunks(column).nth(1).is_some());
    let board_in = |column: Span| {
        let is_list = |row: &Row| row.len() >= FEWEST_AMONG_COLUMNS && row.has_blank();
        let rows = rows_on_one_line(column).filter(|rows| rows.iter().all(|row| row.len() > 1));
        rows.or_else(|| Some(Row::new(column)).filter(is_list).map(|list| vec![list]))
    };
    let boards: Vec<Vec<Row>> = run.parts(columns).map(board_in).collect::<Option<_>>()?;
    let are_boards = if boards.len() == 1 {
        // A run that is a square board as it stands has only a slip in its separators.
        Size::square(all.len()).is_none() || !is_whole(&all.tiles())
    } else {
        // Columns whose tiles do not repeat are the rows of one wide board.
        repeats(&tiles_of(&boards.concat())) > 2
    };
    are_boards.then_some(boards)
}
