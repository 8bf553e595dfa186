//! Finds the runs of cells on a line, and tells them from the numbers of its label.

use super::cells::{is_packed_board, is_packed_row, repeats};
use super::labels;
use super::row::{Row, Style, tiles_of};
use super::span::Span;
use super::tokens::{
    COLONS, chunks, is_bracket, is_cell, is_moves, is_numeral, is_separator, tokens,
};
use super::whole::{FEWEST_AMONG_COLUMNS, whole_boards};
use crate::notation::exact::is_whole;

/// Among words, fewer cells than this are only part of a title.
const FEWEST_AMONG_WORDS: usize = 3;
/// In bytes. Without a limit, a long line would be read again for each number in it.
const LONGEST_LABEL: usize = 200;

/// Cells with nothing between them but separators, or one packed board.
pub(super) struct Run<'a> {
    pub span: Span<'a>,
    /// All of its cells as one row, and the rows of each whole board, if it holds any.
    pub row: Row,
    pub boards: Vec<Vec<Row>>,
}

impl<'a> Run<'a> {
    fn new(span: Span<'a>) -> Self {
        if is_packed_board(span.text) && !span.text.contains(is_separator) {
            // A sentence may end after the board, and a spreadsheet may add `.0`.
            let text = span.text.strip_suffix(".0").or(span.text.strip_suffix(['.', '?', '!']));
            let row = Row::new(span.part(text.filter(|text| text.len() >= 9).unwrap_or(span.text)));
            return Self { span, boards: vec![vec![row.clone()]], row };
        }
        let row = Row::new(span);
        Self { span, boards: whole_boards(span, &row), row }
    }

    /// How many of its cells could be tiles. A dash does not count, since titles have them too.
    fn tile_count(&self) -> usize {
        let cells = self.row.cells.iter().filter(|cell| cell.mark.may_be_tile());
        let dashes = chunks(self.span.text).filter(|&chunk| chunk == "-").count();
        if self.row.style == Style::Packed || self.row.is_few_letters() {
            1
        } else {
            cells.count() - dashes
        }
    }

    /// Whether it has the cells of a whole board, and not only those of a short row.
    pub fn is_long(&self) -> bool {
        !self.boards.is_empty() || self.tile_count() >= FEWEST_AMONG_COLUMNS
    }

    /// Whether it is the size in a title such as `Solve a 3 x 3 puzzle`.
    fn is_size(&self) -> bool {
        let chunks: Vec<&str> = chunks(self.span.text).collect();
        matches!(chunks[..], [.., rows, "x", columns] if rows == columns)
    }
}

/// The runs of a line, and the number of words between them. A colon counts as a word.
pub(super) fn runs(line: Span) -> (Vec<Run>, usize) {
    // `CDEF` is no word if it stands alone or among other packed rows.
    let after_label = line.text.rsplit(COLONS).next().unwrap_or(line.text);
    let is_row = |token: &str| token.len() > 2 && is_packed_row(token);
    let has_only_rows = chunks(after_label).all(is_row);
    let mut texts = Vec::new();
    let mut start = 0;
    let mut words = 0;
    for token in tokens(line.text) {
        let offset = line.offset_of(token);
        let end = offset + token.len();
        if is_packed_board(token) {
            texts.extend([&line.text[start..offset], token]);
            start = end;
        } else if !(is_cell(token, &line.text[end..]) || has_only_rows && is_row(token)) {
            texts.push(&line.text[start..offset]);
            words += usize::from(!token.starts_with(is_bracket));
            start = end;
        }
    }
    texts.push(&line.text[start..]);
    texts.retain(|text| chunks(text).next().is_some() && !is_moves(text));
    (line.parts(texts).map(Run::new).collect(), words)
}

/// Keeps the runs that are rows or boards, and drops the numbers of labels and of other columns.
pub(super) fn keep_cells(runs: &mut Vec<Run>, line: Span, has_words: bool, is_beside_list: bool) {
    let is_number = |run: &Run| is_numeral(run.span.text);
    if is_beside_list || runs.iter().any(|run| run.is_long() && !is_number(run)) {
        // Beside a board that is written in another way, a long number is no damaged board.
        let is_board = |run: &Run| is_whole(&run.row.tiles());
        runs.retain(|run| run.is_long() && (!is_number(run) || is_board(run)));
    } else if runs.iter().any(Run::is_long) {
        runs.retain(Run::is_long);
    } else if has_words {
        runs.retain(|run| {
            let label = &line.text[..line.offset_of(run.span.text)];
            run.tile_count() >= FEWEST_AMONG_WORDS && !run.is_size()
                || label.len() <= LONGEST_LABEL && labels::expects_board(label, run.span.text)
        });
    }
}

/// Whether the runs that were kept are pieces of one run that a word has broken. They must not
/// pass as smaller boards.
pub(super) fn are_broken(runs: &[Run], has_stray_numbers: bool) -> bool {
    let plain: Vec<&Run> = runs.iter().filter(|run| run.boards.is_empty()).collect();
    match plain[..] {
        [] => false,
        [only] => has_stray_numbers && only.row.len() == 4,
        _ => {
            let rows: Vec<Row> = plain.iter().map(|run| run.row.clone()).collect();
            !plain.iter().all(|run| run.is_long()) || repeats(&tiles_of(&rows)) <= 2
        }
    }
}
