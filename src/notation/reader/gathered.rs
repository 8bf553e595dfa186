//! Holds the lines of a list, of a JSON value or of a quoted field together until it closes.

use super::span::Span;
use super::table::Table;
use super::tidy::comment_start;
use super::tokens::{CLOSERS, OPENERS, is_cell, tokens};
use crate::error::Place;

#[derive(Default)]
pub(super) struct Gathered {
    pub text: String,
    pub place: Place,
    /// How many brackets the text starts with, and how many are open.
    opening_length: usize,
    depth: usize,
    is_quoted: bool,
}

impl Gathered {
    pub fn is_open(&self) -> bool {
        self.depth > 0 || self.is_quoted
    }

    /// Whether a line starts with the brackets that the first one did, as the next record of a file
    /// would. The first was then cut short.
    pub fn is_cut_by(&self, line: &str) -> bool {
        let (opening, rest) = self.text.split_at(self.opening_length);
        let awaits_list = || rest.starts_with('\n') || self.text.trim_end().ends_with('[');
        !opening.is_empty() && line.starts_with(opening) && !awaits_list()
    }

    /// Takes a line, unless nothing is open before it or after it. Quotes stay open only in a table.
    pub fn take(&mut self, line: Span, table: Option<&Table>) -> bool {
        let was_open = self.is_open();
        let may_open = line.text.contains(['[', '(', '{', '"']);
        if !was_open && (!may_open || table.is_some_and(|table| table.is_whole_row(line.text))) {
            return false;
        }
        let unescaped = line.text.replace("\\\"", "");
        let unquoted: String =
            unescaped.split('"').skip(self.is_quoted.into()).step_by(2).collect();
        let code = &unquoted[..comment_start(&unquoted).unwrap_or(unquoted.len())];
        let starts_field = || {
            line.text.starts_with('"')
                || [",\"", ";\"", "\t\""].iter().any(|it| line.text.contains(it))
        };
        self.is_quoted ^= (self.is_quoted || table.is_some() && starts_field())
            && unescaped.matches('"').count() % 2 == 1;
        for character in code.chars() {
            self.depth += usize::from(OPENERS.contains(&character));
            self.depth = self.depth.saturating_sub(CLOSERS.contains(&character).into());
        }
        if !was_open && self.depth > 0 && opens_remark(code) {
            self.depth = 0;
        }
        if !was_open && self.is_open() {
            self.place = line.place;
            self.opening_length = line.text.chars().take_while(|it| OPENERS.contains(it)).count();
        }
        let is_taken = was_open || self.is_open();
        if is_taken {
            self.text.extend([line.text, "\n"]);
        }
        is_taken
    }
}

/// Whether the last bracket of a line has words after it, as in `Results (see below`.
fn opens_remark(line: &str) -> bool {
    let last =
        line.rsplit(OPENERS).next().and_then(|rest| rest.split(CLOSERS).next()).unwrap_or("");
    !line.trim_start().starts_with(['[', '{']) && tokens(last).any(|token| !is_cell(token, ""))
}
