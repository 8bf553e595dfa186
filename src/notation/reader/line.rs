//! Understands one line without looking at its neighbours: it is a gap, a ruled line, a title, a
//! row of cells, or whole boards, and its words are its label.

use super::Record;
use super::labels;
use super::row::Row;
use super::run::{Run, are_broken, keep_cells, runs};
use super::span::Span;
use super::tokens::{COLONS, chunks, is_numeral, is_separator};
use crate::error::Place;
use crate::puzzle::Size;

/// What a line, or a part of one, turns out to be.
pub(super) enum Part {
    Gap,
    /// A ruled line or a comment, which may stand between grids or between the rows of one.
    Rule,
    /// The start or the end of a list of lists.
    Break,
    /// No board reaches across a title, unless it is a row with a word for a cell, as `7 8 six` is.
    Title(Option<Row>),
    /// A size that a title states.
    Shape(Size),
    Row(Row),
    /// The rows of a board that needs no neighbours.
    Board(Vec<Row>),
    Record(Record),
}

/// Reads a line, or what is left of it `is_beside_list`, where short runs are other columns.
pub(super) fn read(line: Span, is_beside_list: bool, parts: &mut Vec<Part>) {
    if !line.text.contains(char::is_alphanumeric) {
        // A spreadsheet saves an empty row as `,,,`, and a drawn grid may pad its rows with bars.
        let is_empty = line.text.chars().all(is_separator);
        if !(is_beside_list || is_empty && line.text.contains('|')) {
            parts.push(if is_empty { Part::Gap } else { Part::Rule });
        }
        return;
    }
    let line = without_numbering(line, parts);
    let (mut runs, words) = runs(line);
    let count = runs.len();
    keep_cells(&mut runs, line, words > 0, is_beside_list);
    let has_colon = line.text.contains(COLONS);
    if runs.is_empty() {
        if !is_beside_list {
            let is_nearly_row = words == 1 && !has_colon && chunks(line.text).count() > 2;
            parts.push(Part::Title(is_nearly_row.then(|| Row::new(line))));
        }
        match labels::named_goal(line) {
            Some(goal) => parts.push(Part::Record(Record::Goal(goal, line.place))),
            None => read_label(line.text, line.place, parts),
        }
        // `goal = solved()` has its own value, so it does not introduce the next board.
        let value = line.text.split_once('=').map_or("", |(_, value)| value);
        if !is_beside_list && value.contains(char::is_alphanumeric) {
            parts.push(Part::Title(None));
        }
    } else if are_broken(&runs, count > 1 && !has_colon) {
        parts.push(Part::Row(Row::new(line)));
    } else {
        give(runs, line, words, parts);
    }
}

/// Passes on what a label says about the next board.
pub(super) fn read_label(label: &str, place: Place, parts: &mut Vec<Part>) {
    let role = labels::role(label);
    parts.extend(role.map(|role| Part::Record(Record::Label(role, place))));
    parts.extend(labels::size(label).map(Part::Shape));
}

/// Passes over `7.`, `7)`, `b)`, `(7)`, `A` and a bullet that is not needed as the blank. A size before a
/// colon, as in `4x4:`, is passed on as a header.
fn without_numbering<'a>(line: Span<'a>, parts: &mut Vec<Part>) -> Span<'a> {
    let text = line.text.trim_start_matches(' ');
    if let Some((size, rest)) = text.split_once(':')
        && size
            .split_once(['x', 'X'])
            .is_some_and(|(rows, columns)| is_numeral(rows) && is_numeral(columns))
    {
        parts.push(Part::Row(Row::new(line.part(size))));
        return line.part(rest);
    }
    let (first, rest) = text.split_at(text.find([' ', '\t', ',', ';']).unwrap_or(text.len()));
    let is_numbering = match first.as_bytes() {
        [b'-' | b'*' | b'.'] => rest.starts_with(' ') && Row::new(line.part(rest)).has_blank(),
        // Alone on its line, `12.` is a packed row that ends with the blank.
        [.., b'.'] => {
            is_numeral(&first[..first.len() - 1])
                && (rest.starts_with([' ', '\t']) || text.len() == 2)
        }
        [.., b')'] => {
            first.len() <= 5 && first.trim_matches(['(', ')']).chars().all(char::is_alphanumeric)
        }
        // A letter is a name if it stands alone, or before a whole board of numbers.
        [letter] if letter.is_ascii_alphabetic() && first != "x" => {
            let others = Row::new(line.part(rest));
            let has_letters = rest.contains(|it: char| it.is_alphabetic() && it != 'x');
            rest.trim().is_empty() || others.len() > 8 && others.has_blank() && !has_letters
        }
        _ => false,
    };
    if is_numbering { line.part(rest.trim_start()) } else { line }
}

/// Passes on each run after its label. A lone board may have its label after it instead.
fn give(runs: Vec<Run>, line: Span, words: usize, parts: &mut Vec<Part>) {
    let is_alone = runs.len() == 1;
    let mut label_start = 0;
    for run in runs {
        let start = line.offset_of(run.span.text);
        let end = start + run.span.text.len();
        let before = &line.text[label_start..start];
        let is_label_after = is_alone && run.is_long() && labels::role(before).is_none();
        read_label(if is_label_after { &line.text[end..] } else { before }, run.span.place, parts);
        label_start = end;
        if !run.boards.is_empty() {
            parts.extend(run.boards.into_iter().map(Part::Board));
            continue;
        }
        // The delimiter between a row and a word makes no empty field.
        let mut row = Row { words, ..run.row };
        row.empty_before = row.empty_before.saturating_sub(usize::from(start > 0));
        row.empty_after = row.empty_after.saturating_sub(usize::from(end < line.text.len()));
        parts.push(if is_alone { Part::Row(row) } else { Part::Board(vec![row]) });
    }
}
