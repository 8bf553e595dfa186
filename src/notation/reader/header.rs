//! The rows above a board that are not its cells: a count, a size, or the names of the columns.

use super::Settings;
use super::cells::{Mark, repeats};
use super::layout::stack_size;
use super::row::{Row, Style, tiles_of};
use super::tokens::{is_numeral, is_separator};
use crate::error::{Error, Fault, Place, excerpt};
use crate::notation::exact::{Sizes, is_whole};
use crate::puzzle::Size;

/// `3`, `2 3` or `2x3`. It waits for the board under it, and is checked against that board.
pub(super) struct Header {
    /// A lone number, which is the side of the board or else the count of the boards.
    pub number: Option<u32>,
    pub size: Option<Size>,
    /// Whether it has rows under it in its paragraph, which must be refused with it if it is wrong.
    pub has_rows: bool,
    pub place: Place,
    text: String,
}

impl Header {
    /// The header in the first of a paragraph's rows, if that is one. Where boards have come under
    /// their size, the same size is `expected` again.
    pub fn of(rows: &[Row], sizes: Sizes, expected: Option<Size>) -> Option<Self> {
        let first = &rows[0];
        let text = first.text.split('#').next()?.trim_matches(is_separator);
        let (one, other) =
            text.split_once(['x', 'X']).or(text.split_once(is_separator)).unwrap_or((text, ""));
        let one = one.trim_end();
        let other = other.trim_start_matches(is_separator);
        let is_one_or_two =
            is_numeral(one) && (one == text || is_numeral(other.trim_start_matches('-')));
        if !is_one_or_two || first.style == Style::Bracketed {
            return None;
        }
        let size = format!("{one}x{}", if other.is_empty() { one } else { other }).parse().ok();
        let number = one.parse().ok().filter(|_| other.is_empty());
        // Two numbers that are no size, such as `3 -1`, are a bad header only above longer rows.
        let is_above_longer = rows.get(1).is_some_and(|second| second.len() > first.len());
        let may_be_header =
            size.is_some() || number.is_some() || is_above_longer || other.starts_with('-');
        let fits =
            size.is_some_and(|size| Some(size) == expected || starts_with_grid(&rows[1..], size));
        let is_header = fits || may_be_header && !is_top_row(rows, sizes);
        let has_rows = rows.len() > 1;
        is_header.then(|| Self { number, size, has_rows, place: first.place, text: excerpt(text) })
    }

    pub fn refusal(&self) -> Error {
        Fault::UnknownHeader { text: self.text.clone() }.at(self.place)
    }
}

/// Whether what looks like a header is cells, as `2 3` is above `1 0`, and `123` above `456`.
fn is_top_row(rows: &[Row], sizes: Sizes) -> bool {
    let first = &rows[0];
    let is_packed_board = first.len() > 4 || sizes.required.is_some();
    if is_packed_board && is_whole(&first.tiles()) {
        return true;
    }
    let Some(second) = rows.get(1).filter(|second| second.len() <= first.len() + 1) else {
        return false;
    };
    let tiles = tiles_of(rows);
    let is_packed = |row: &Row| row.style == Style::Packed && !row.text.contains('x');
    let starts_stack = |size: Size| {
        starts_with_grid(rows, size) && tiles.iter().all(|&tile| (tile as usize) < size.cells())
    };
    // A header's numbers are tiles of its board too, so they repeat more than one slip would.
    let slips = usize::from(first.len() == second.len());
    repeats(&tiles) <= slips && (rows.len() > 2 || first.len() > 1)
        || is_packed(first) && first.len() > 2 && second.style == Style::Packed
        || stack_size(first.len(), sizes).is_some_and(starts_stack)
}

fn starts_with_grid(rows: &[Row], size: Size) -> bool {
    let tiles = tiles_of(&rows[..size.rows().min(rows.len())]);
    tiles.len() == size.cells() && is_whole(&tiles)
}

/// Whether the first row names the columns, as `A,B,C` and `0,1,2,…` may. It is an error if the
/// row could just as well be a board.
pub(super) fn column_names(rows: &[Row], settings: Settings) -> Option<Result<(), Error>> {
    let [first, second, ..] = rows else { return None };
    let names = first.tiles();
    let counts_up = names.iter().zip(names[0].min(1)..).all(|(&name, number)| name == number);
    if !counts_up || first.style == Style::Bracketed || first.text.contains('x') {
        return None;
    }
    let has_letters =
        |row: &Row| row.cells.iter().any(|cell| matches!(cell.mark, Mark::Letter(b'a'..=b'w')));
    if names.len() > 1
        && !first.text.contains(char::is_numeric)
        && !rows[1..].iter().any(has_letters)
    {
        return Some(Ok(()));
    }
    if first.len() < 9 {
        let is_above_grid = second.len() == first.len() && is_whole(&tiles_of(&rows[1..]));
        return (is_above_grid && first.style == Style::Delimited).then_some(Ok(()));
    }
    // Under the names of other columns, such as `moves`, the next row has numbers.
    let has_other_names = first.words + first.empty_before > second.words + second.empty_before;
    let has_other_columns =
        second.len() > first.len() && settings.sizes.of_list(second.len()).is_none();
    if has_other_names && (has_other_columns || settings.columns.is_some()) {
        return Some(Ok(()));
    }
    let is_doubtful = (first.style == Style::Delimited || has_other_columns)
        && repeats(&tiles_of(&rows[..2])) > 1;
    is_doubtful.then(|| Err(Fault::ColumnNumbers.at(first.place)))
}
