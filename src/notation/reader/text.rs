//! Free text, from its lines to its records.

use std::borrow::Cow;

use super::labels::Role;
use super::line::Part;
use super::paragraph::Paragraphs;
use super::span::Span;
use super::tidy::tidy;
use super::{Record, Settings, lists};
use crate::error::{Error, Fault};
use crate::notation::exact;
use crate::puzzle::{Board, Goal};

/// Reads a line, or the lines of a list, into the paragraphs.
pub(super) fn read(span: Span, settings: Settings, paragraphs: &mut Paragraphs) {
    let text = match span.text.lines().map(tidy).collect::<Vec<Cow<str>>>()[..] {
        [ref line] if settings.columns.is_some() => {
            settings.columns.map(|it| it.select(line)).unwrap_or_default()
        }
        ref lines => lines.join("\n"),
    };
    let mut parts = Vec::new();
    lists::read(Span { text: &text, ..span }, &mut parts);
    // With `pairs`, a line with two boards is a pair, even if a line above it has lost one.
    if settings.is_paired && matches!(parts[..], [Part::Board(_), Part::Board(_)]) {
        paragraphs.take(Part::Record(Record::Label(Role::Start, span.place)), settings);
    }
    for part in parts {
        paragraphs.take(part, settings);
    }
}

/// The boards in a field of a table or a value of JSON.
pub(super) fn boards_in(field: Span, settings: Settings) -> Vec<Record> {
    let settings = Settings { sizes: settings.sizes, ..Settings::default() };
    if let Some(board) = exact::sized(field.text, settings.sizes.required) {
        return vec![Record::board(Ok(board), field.place)];
    }
    let mut paragraphs = Paragraphs::default();
    if field.text.matches(char::is_alphanumeric).count() >= 3 {
        read(field, settings, &mut paragraphs);
        paragraphs.finish();
    }
    paragraphs.records.retain(|record| matches!(record, Record::Board(_)));
    paragraphs.records
}

/// The one board in a field.
pub(super) fn board_in(field: Span, settings: Settings) -> Result<Board, Error> {
    match &boards_in(field, settings)[..] {
        [Record::Board(only)] => only.board.clone(),
        [Record::Board(first), ..] => Err(first
            .board
            .clone()
            .err()
            .unwrap_or(Fault::SeveralBoards { count: 2 }.at(field.place))),
        _ => Err(Fault::NoBoard.at(field.place)),
    }
}

/// The goal in a field. A field that is empty, or holds a small number, gives none.
pub(super) fn goal_in(field: Span, settings: Settings) -> Option<Result<Goal, Error>> {
    if field.text.len() < 4 && !field.text.contains(char::is_alphabetic)
        || ["null", "true", "false"].contains(&field.text)
    {
        return None;
    }
    Some(Goal::preset(field.text).map_or_else(|| board_in(field, settings).map(Goal::Board), Ok))
}

/// Whether a text has so many of the first tiles that it must be meant as a board, good or bad.
pub(super) fn looks_like_board(text: &str) -> bool {
    ('1'..='8').filter(|&tile| text.contains(tile)).count() >= 7
}
