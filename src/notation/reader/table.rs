//! CSV and other tables that have a board in one field of each row.
//!
//! Free text finds such boards by itself. A table adds what only its columns can tell: which field
//! is the goal, and that a row has lost its board.

use super::cells::looks_like_board;
use super::columns::{delimiter, fields};
use super::labels::{Role, role, role_of_name};
use super::span::Span;
use super::text::{board_in, boards_in, goal_in};
use super::tokens::{chunks, is_numeral};
use super::{Found, Record, Settings};
use crate::error::{Fault, excerpt};

const TOTALS: [&str; 7] = ["total", "totals", "subtotal", "grand total", "sum", "合计", "总计"];

pub(super) struct Table {
    delimiter: char,
    names: Vec<String>,
    /// The columns that may hold the board, and the one for the goal with the role of its name.
    boards: Vec<usize>,
    goal: Option<(usize, Role)>,
}

fn unquoted(field: &str) -> &str {
    field.trim().trim_matches('"').trim()
}

fn columns_where(fields: &[&str], is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..fields.len()).filter(|&column| is_wanted(fields[column])).collect()
}

/// Whether a row adds up the others, as the last one of a spreadsheet often does.
pub(super) fn is_total(line: &str) -> bool {
    let Some((first, _)) =
        line.trim_start_matches(['|', ',', ';', '\t']).split_once([',', ';', '\t', '|'])
    else {
        return false;
    };
    TOTALS.iter().any(|name| name.eq_ignore_ascii_case(unquoted(first).trim_end_matches(':')))
}

impl Table {
    /// The table under a header that names the column of the boards or of the goals.
    pub fn named_by(line: &str) -> Option<Self> {
        let has_cells =
            looks_like_board(line) || chunks(line).any(|it| it.len() < 3 && is_numeral(it));
        if has_cells || line.contains([':', '=', '{']) {
            return None;
        }
        let delimiter = delimiter(line)?;
        let names: Vec<&str> = fields(line, delimiter).into_iter().map(unquoted).collect();
        let with_role = |role: Role| columns_where(&names, |name| role_of_name(name) == Some(role));
        let first_with = |role: Role| with_role(role).first().map(|&column| (column, role));
        let mut goal = first_with(Role::Goal);
        let mut boards = [with_role(Role::Start), with_role(Role::Board)].concat();
        if boards.is_empty() && goal.is_some() {
            boards = columns_where(&names, |name| role_of_name(name) != Some(Role::Goal));
        } else if goal.is_none() {
            // Several words after a comma and a space are more likely a sentence than a column's name.
            let is_prose = |column: usize| line.contains(", ") && names[column].contains(' ');
            goal = first_with(Role::Doubtful).filter(|&(column, _)| !is_prose(column));
        }
        let is_header =
            !boards.is_empty() && columns_where(&names, |name| !name.is_empty()).len() > 1;
        let names = names.iter().map(|name| format!("\"{}\"", excerpt(name))).collect();
        is_header.then_some(Self { delimiter, names, boards, goal })
    }

    /// The table whose first row has a name in one field and a board in another.
    pub fn starting_at(line: &str) -> Option<Self> {
        let is_named = line.contains(char::is_alphabetic) && !line.contains([':', '=', '{']);
        if !is_named || line.contains(", ") {
            return None;
        }
        let delimiter = delimiter(line)?;
        let fields = fields(line, delimiter);
        let boards = columns_where(&fields, looks_like_board);
        let names = (1..=fields.len()).map(|number| number.to_string()).collect();
        // Free text knows what to do with a row that is labelled as a start or as a goal.
        (boards.len() == 1 && role(line).is_none()).then_some(Self {
            delimiter,
            names,
            boards,
            goal: None,
        })
    }

    /// Whether a line is a whole row, so that a bracket in it, as in `Ann :(`, opens no list.
    pub fn is_whole_row(&self, line: &str) -> bool {
        looks_like_board(line)
            && line.matches('"').count().is_multiple_of(2)
            && fields(line, self.delimiter).len() == self.names.len()
    }

    /// The board in a row and its goal, unless the line is no row of this table.
    pub fn read(&self, line: Span, settings: Settings) -> Option<Record> {
        let fields = fields(line.text, self.delimiter);
        // No row may be left to free text if that would take its goal for another start.
        let has_goal = self.goal.is_some() && fields.len() > 1 && looks_like_board(line.text);
        if fields.len() != self.names.len() && !has_goal {
            return None;
        }
        let field = |column: usize| {
            line.part(unquoted(fields.get(column).copied().unwrap_or(&line.text[..0])))
        };
        let is_filled = |&column: &usize| {
            let text = field(column).text;
            looks_like_board(text)
                || text.contains('/') && text.contains(',')
                || board_in(field(column), settings).is_ok()
        };
        let filled = self.boards.iter().copied().find(is_filled);
        let column = filled.unwrap_or(self.boards[0]);
        let Span { text, place } = field(column);
        // If a field was lost or added, the start and the goal may have moved to other columns.
        let has_moved = |other: usize| {
            other != column
                && self.goal.is_none_or(|(goal, _)| other != goal)
                && looks_like_board(fields[other])
        };
        if fields.len() != self.names.len() && (0..fields.len()).any(has_moved) {
            let fault = Fault::UnevenFields { found: fields.len(), expected: self.names.len() };
            return Some(Record::refusal(fault, line.place));
        }
        // The line may be a sentence, or the column may only number the boards or name them.
        let is_free_text = || line.text.contains(", ") || !boards_in(line, settings).is_empty();
        let board = match text {
            "" => Err(Fault::EmptyColumn { column: self.names[column].clone() }.at(place)),
            _ if filled.is_none() && self.goal.is_none() && is_free_text() => return None,
            _ => board_in(field(column), settings),
        };
        let goal = self.goal.and_then(|(column, role)| goal_in(field(column), role, settings));
        Some(Record::Board(Found { board, goal, place }))
    }
}
