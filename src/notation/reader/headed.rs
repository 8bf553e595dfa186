//! The format in which each board is under its size. The size says where the board ends, so its
//! cells may be in any layout.

use super::header::Header;
use super::record::{Found, Record};
use super::row::{self, Row};
use crate::notation::exact::{Sizes, is_whole};
use crate::puzzle::Size;

/// The records, each with the row of its header, unless too few of them are whole.
pub(super) fn cut(rows: &[Row], sizes: Sizes) -> Option<Vec<(usize, Record)>> {
    let (mut records, mut at, mut lead) = (Vec::new(), 0, 0);
    while let [first, below @ ..] = &rows[at..] {
        let header = first.header?;
        records.push((at, Record::Header(header, Found::in_rows(&rows[at..=at], sizes))));
        let (sizes, own) = (Sizes { hint: header.size(), ..sizes }, board_under(&rows[at..]));
        let heads_size = |next: &Row| {
            next.header.is_some()
                && (own.is_none() || next.len() > 1 && board_under(below).is_some())
        };
        if below.first().is_none_or(|next| at == 0 && header.count().is_some() && heads_size(next))
        {
            at += 1;
            continue;
        }
        let joined = own.map(|own| [Row::joined(own)]);
        let height = own.map(<[_]>::len).or_else(|| damaged_height(header, below))?;
        let found = Found::in_rows(joined.as_ref().map_or(&below[..height], |row| row), sizes);
        records.push((at, Record::Board(found)));
        (at, lead) = (at + 1 + height, lead + if own.is_some() { 1 } else { -1 });
    }
    (lead > 0).then_some(records)
}

/// The rows of the whole board under a size. A grid that is turned the other way is not one, and
/// neither is a board that needs the next header for its last row.
fn board_under(rows: &[Row]) -> Option<&[Row]> {
    let (size, mut cells) = (rows[0].header.and_then(Header::size)?, 0);
    let height = 1 + rows[1..].iter().position(|row| {
        cells += row.len();
        cells >= size.cells()
    })?;
    let (own, is_header) = (&rows[1..=height], |row: &Row| row.header == rows[0].header);
    let is_turned = size.rows() != size.columns() && own.iter().all(|row| row.len() == size.rows());
    let is_short = is_header(&rows[height])
        && rows.get(height + 1).is_some_and(|row| !is_header(row) && row.len() == 2);
    let tiles = row::tiles(own.iter().flat_map(Row::values).collect());
    (cells == size.cells() && !is_turned && !is_short && is_whole(&tiles)).then_some(own)
}

/// A damaged board ends at the next size. In a column, that cannot be told from a cell.
fn damaged_height(header: Header, rows: &[Row]) -> Option<usize> {
    let usual = header.size().filter(|_| header.1.is_some() || rows[0].len() > 1)?.rows();
    let is_again = |at: usize| at >= usual && rows[at].header == Some(header);
    (1..=Size::LONGEST_SIDE)
        .find(|&at| at == rows.len() || is_again(at) || board_under(&rows[at..]).is_some())
}
