//! Lists and lists of rows, in any kind of bracket and over any number of lines.

use super::Record;
use super::cells::{Mark, is_packed_board};
use super::line::{self, Part, is_cell, tokens};
use super::row::{FEWEST_AMONG_COLUMNS, Row, Style, is_separator, whole_boards};
use super::span::Span;
use super::tidy::comment_start;
use crate::error::{Fault, Place, excerpt};

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

pub(super) fn is_bracket(character: char) -> bool {
    OPENERS.contains(&character) || CLOSERS.contains(&character)
}

/// The lines of a list, of a JSON value or of a quoted field, gathered until it closes.
#[derive(Default)]
pub(super) struct Gathered {
    pub text: String,
    pub place: Place,
    depth: usize,
    is_quoted: bool,
}

impl Gathered {
    pub fn is_open(&self) -> bool {
        self.depth > 0 || self.is_quoted
    }

    /// Whether a line starts just as the first one did, which shows that the first was cut short.
    pub fn is_cut_by(&self, line: &str) -> bool {
        let rest = self.text.trim_start_matches(OPENERS);
        let opening = &self.text[..self.text.len() - rest.len()];
        !opening.is_empty()
            && !rest.starts_with('\n')
            && line.starts_with(opening)
            && !self.text.trim_end().ends_with('[')
    }

    /// Takes a line, unless nothing is open before it or after it. Quotes stay open only `in_table`.
    pub fn take(&mut self, line: Span, in_table: bool) -> bool {
        if !self.is_open() && !line.text.contains(['[', '(', '{', '"']) {
            return false;
        }
        let was_open = self.is_open();
        let unescaped = line.text.replace("\\\"", "");
        let unquoted: String =
            unescaped.split('"').skip(self.is_quoted.into()).step_by(2).collect();
        let code = &unquoted[..comment_start(&unquoted).unwrap_or(unquoted.len())];
        self.is_quoted ^= in_table && unescaped.matches('"').count() % 2 == 1;
        for character in code.chars() {
            self.depth += usize::from(OPENERS.contains(&character));
            self.depth = self.depth.saturating_sub(CLOSERS.contains(&character).into());
        }
        // A bracket that is followed by words only opens a remark.
        let last_list = code.rsplit(OPENERS).next().unwrap_or("");
        if !was_open
            && !code.trim_start().starts_with(['[', '{'])
            && count_words(last_list.split(CLOSERS).next().unwrap_or("")) > 0
        {
            self.depth = 0;
        }
        if !was_open {
            self.place = line.place;
        }
        if was_open || self.is_open() {
            self.text.extend([line.text, "\n"]);
        }
        was_open || self.is_open()
    }
}

fn count_words(text: &str) -> usize {
    tokens(text).filter(|token| !is_cell(token, "")).count()
}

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
            parts.extend(is_nested.then_some(Part::Title(None)));
            board_start = parts.len();
        }
        rest = rest.part(after);
        count += 1;
        let (between, next) = after.split_at(after.find(is_bracket).unwrap_or(0));
        let stranger = Some(rest.part(between.trim_matches(is_separator))).filter(|_| is_nested);
        read_list(list, stranger, parts);
        if is_nested && next.starts_with(CLOSERS) {
            is_nested = false;
            parts.push(Part::Title(None));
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
    parts.extend((count > 1).then_some(Part::Title(None)));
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
    match whole_boards(list) {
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
        let words = count_words(inside);
        let cells = tokens(inside).count() - words;
        let is_first_row = before.trim_end().ends_with(OPENERS) && !after.starts_with(CLOSERS);
        let is_alone = !before.contains(char::is_alphanumeric) && after.is_empty();
        let is_list = if is_nested || is_first_row {
            cells > 0
        } else {
            words <= 1 && cells >= 3 || is_alone && cells == 2
        };
        (is_list && !inside.contains([':', '=']) && !tokens(inside).any(is_packed_board))
            .then(|| text.part(inside))
    })
}
