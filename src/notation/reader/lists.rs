//! Lists and lists of rows, in any kind of bracket and over any number of lines.

use super::Record;
use super::cells::{Mark, is_packed_board};
use super::line::{self, Part};
use super::row::{Row, Style};
use super::span::Span;
use super::tokens::{
    CLOSERS, COLONS, OPENERS, is_bracket, is_cell, is_moves, is_separator, tokens,
};
use super::whole::{FEWEST_AMONG_COLUMNS, whole_boards};
use crate::error::{Fault, excerpt};

/// Reads a text that has no open bracket. Each innermost list is a row, or a board if it has rows
/// of its own, and the brackets around several lists make them a paragraph.
pub(super) fn read(text: Span, parts: &mut Vec<Part>) {
    let mut rest = text;
    let mut is_nested = false;
    let mut count = 0;
    let mut board_start = 0;
    while let Some(list) = next_list(rest, is_nested) {
        let start = rest.offset_of(list.text);
        let before = &rest.text[..start - 1];
        let after = &rest.text[start + list.text.len() + 1..];
        read_lines(Span { text: before, ..rest }, true, parts);
        if !is_nested {
            is_nested = before.trim_end().ends_with(OPENERS);
            parts.extend(is_nested.then_some(Part::Break));
            board_start = parts.len();
        }
        rest = rest.part(after);
        count += 1;
        let (between, next) = after.split_at(after.find(is_bracket).unwrap_or(0));
        let stranger = Some(rest.part(between.trim_matches(is_separator))).filter(|_| is_nested);
        read_list(list, stranger, parts);
        if is_nested && next.starts_with(CLOSERS) {
            is_nested = false;
            parts.push(Part::Break);
        }
    }
    if count == 0 || rest.text.contains([':', '=', '\n']) || tokens(rest.text).any(is_packed_board)
    {
        read_lines(rest, count > 0, parts);
    } else {
        // The words after the last board are its label too.
        let board = parts.split_off(board_start);
        line::read_label(rest.text.trim_start_matches(CLOSERS), rest.place, parts);
        parts.extend(board);
    }
    parts.extend((count > 1).then_some(Part::Break));
}

/// Reads one list. In a list of lists, `stranger` is whatever stands between it and the next.
fn read_list(list: Span, stranger: Option<Span>, parts: &mut Vec<Part>) {
    let mut row =
        Row { style: Style::Bracketed, empty_before: 0, empty_after: 0, ..Row::new(list) };
    let is_long = row.len() >= FEWEST_AMONG_COLUMNS;
    let stranger = stranger.filter(|it| it.text.contains(char::is_alphanumeric));
    if let Some(Span { text, place }) = stranger.filter(|_| !is_long) {
        row.fault = Some(Fault::StrayCharacter { text: excerpt(text) }.at(place));
    }
    match whole_boards(list, &row) {
        boards if boards.is_empty() => parts.push(Part::Row(row)),
        boards => parts.extend(boards.into_iter().map(Part::Board)),
    }
    // A `null` among boards keeps its place, so that later answers keep theirs.
    if let Some(null) =
        stranger.filter(|it| is_long && it.text.len() > 2 && Mark::of(it.text).is_blank())
    {
        parts.push(Part::Record(Record::refusal(Fault::NoBoard, null.place)));
    }
}

fn read_lines(text: Span, is_beside_list: bool, parts: &mut Vec<Part>) {
    for line in text.parts(text.text.split('\n')) {
        line::read(line, is_beside_list, parts);
    }
}

/// What is inside the next brackets that hold cells, and not a remark, an index or arguments.
fn next_list(text: Span, is_nested: bool) -> Option<Span> {
    text.text.match_indices(OPENERS).find_map(|(at, _)| {
        let (before, inside) = (&text.text[..at], &text.text[at + 1..]);
        let (inside, after) = inside.split_at(inside.find(is_bracket)?);
        let after = after.strip_prefix(CLOSERS)?.trim_start();
        let words = tokens(inside).filter(|token| !is_cell(token, "")).count();
        let cells = tokens(inside).count() - words;
        let is_first_row = before.trim_end().ends_with(OPENERS) && !after.starts_with(CLOSERS);
        let is_alone = after.is_empty() && !before.contains(char::is_alphanumeric);
        let is_list = if is_nested || is_first_row {
            cells > 0
        } else {
            let is_among_words =
                || before.trim_end_matches([' ', '=', ':']).ends_with(char::is_alphanumeric);
            let is_letters = || {
                !inside.contains(char::is_numeric)
                    && Row::new(Span { text: inside, ..text }).is_few_letters()
            };
            (words <= 1 && cells >= 3 || is_alone && cells == 2)
                && !(is_among_words() && is_letters())
        };
        (is_list
            && !is_moves(inside)
            && !inside.contains(COLONS)
            && !tokens(inside).any(is_packed_board))
        .then(|| text.part(inside))
    })
}
