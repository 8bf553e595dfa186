//! The columns of a line, and a choice among them.

use std::str::FromStr;

use super::cells::looks_like_board;
use super::tokens::is_cell;
use crate::error::{Error, Fault};

/// The columns of each line that hold the board, counted from 1: `2-10`, `2-` or `2`.
///
/// Tabs, commas, semicolons or bars separate the columns. In a line with none of those, spaces do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    first: usize,
    last: usize,
}

impl FromStr for Columns {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let last = if last.is_empty() { Ok(usize::MAX) } else { last.parse() };
        match (first.parse(), last) {
            (Ok(first @ 1..), Ok(last)) if first <= last => Ok(Self { first, last }),
            _ => Err(Fault::bad_value(
                "range of columns",
                text,
                "2-10, or 2- for all from the second on",
            )
            .into()),
        }
    }
}

impl Columns {
    /// The line with spaces in place of its other columns, so that each cell keeps its place. Words
    /// stay, since they may be a label. A line that is too short to have these columns stays whole.
    pub(super) fn select(self, line: &str) -> String {
        let delimiter = delimiter(line).unwrap_or(' ');
        let mut selected = Vec::new();
        let mut column = 0;
        for field in fields(line, delimiter) {
            let is_edge = selected.is_empty() && delimiter == '|';
            column += usize::from(!field.trim().is_empty() || delimiter != ' ' && !is_edge);
            let name = field.trim_matches([' ', '"']);
            let is_word = !is_cell(name, "")
                && name.starts_with(char::is_alphabetic)
                && !looks_like_board(name);
            let is_chosen = (self.first..=self.last).contains(&column);
            selected.push(if is_chosen || is_word {
                field.into()
            } else {
                " ".repeat(field.chars().count())
            });
            selected.push(if is_chosen && column < self.last {
                delimiter.into()
            } else {
                String::from(" ")
            });
        }
        selected.pop();
        if column < self.first { line.into() } else { selected.concat() }
    }
}

/// What stands between the fields of a line: a tab, or else its first comma, semicolon or bar.
pub(super) fn delimiter(line: &str) -> Option<char> {
    let first_field = |delimiter: &char| fields(line, *delimiter)[0].len();
    let delimiters = [',', ';', '|'].into_iter().filter(|&delimiter| line.contains(delimiter));
    let first = delimiters.min_by_key(first_field).filter(|it| first_field(it) < line.len());
    line.trim().contains('\t').then_some('\t').or(first)
}

/// The fields of a line. A delimiter inside double quotes or square brackets does not count, unless
/// they are never closed, as in `5" ruler`.
pub(super) fn fields(line: &str, delimiter: char) -> Vec<&str> {
    let mut is_quoted = false;
    let mut depth: usize = 0;
    let is_end = |character: char| {
        match character {
            '"' => is_quoted = !is_quoted,
            '[' if !is_quoted => depth += 1,
            ']' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        character == delimiter && !is_quoted && depth == 0
    };
    let fields = line.split(is_end).collect();
    if is_quoted || depth > 0 { line.split(delimiter).collect() } else { fields }
}
