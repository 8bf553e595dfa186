//! Free text, from its lines to its records.

use std::borrow::Cow;

use super::cells::looks_like_board;
use super::labels::{Role, bad_goal};
use super::line::Part;
use super::paragraph::Paragraphs;
use super::row::Row;
use super::span::Span;
use super::tidy::tidy;
use super::tokens::is_numeral;
use super::{Record, Settings, lists};
use crate::error::{Error, Fault};
use crate::notation::characters::plain_text;
use crate::notation::exact;
use crate::puzzle::{Board, Goal};

/// Reads a line, or the lines of a list, into the paragraphs.
pub(super) fn read(span: Span, settings: Settings, paragraphs: &mut Paragraphs) {
    if settings.columns.is_none() && is_plain_row(span.text) {
        return paragraphs.take(Part::Row(Row::new(span)), settings);
    }
    let mut text = span.text.lines().map(tidy).collect::<Vec<Cow<str>>>().join("\n");
    if let Some(columns) = settings.columns.filter(|_| !text.contains('\n')) {
        text = columns.select(&text);
    }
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

/// Whether a line has only short cells and one kind of separator. Most large files have nothing
/// else, and skipping the search for words and brackets halves their time.
fn is_plain_row(line: &str) -> bool {
    let separator = if line.contains(',') { ',' } else { ' ' };
    let mut cells = line.split(separator).filter(|cell| !cell.is_empty()).peekable();
    cells.peek().is_some() && cells.all(|cell| cell == "x" || cell.len() <= 2 && is_numeral(cell))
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
        all @ [Record::Board(first), ..] => Err(first
            .board
            .clone()
            .err()
            .unwrap_or(Fault::SeveralBoards { count: all.len() }.at(field.place))),
        _ => Err(Fault::NoBoard.at(field.place)),
    }
}

/// The goal in a field whose name has this role. A field that is empty, or holds a small number,
/// gives none. Under a doubtful name such as `path to goal`, only one board is a goal.
pub(super) fn goal_in(field: Span, role: Role, settings: Settings) -> Option<Result<Goal, Error>> {
    let is_one_board = || looks_like_board(field.text) && boards_in(field, settings).len() == 1;
    if role != Role::Goal && !is_one_board() {
        return None;
    }
    if field.text.len() < 4 && !field.text.contains(char::is_alphabetic)
        || ["null", "true", "false"].contains(&field.text)
    {
        return None;
    }
    if let Some(preset) = Goal::preset(plain_text(field.text).trim()) {
        return Some(Ok(preset));
    }
    Some(match board_in(field, settings) {
        Err(error) if *error.fault() == Fault::NoBoard => Err(bad_goal(field.text).at(field.place)),
        board => board.map(Goal::Board),
    })
}
