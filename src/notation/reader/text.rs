//! Lines of free text to titles and rows of cells.

use lazy_regex::regex_is_match;

use super::header::Header;
use super::record::{Found, Record};
use super::row::{self, LONG, Row};
use super::tokens::{Kind, Token, tokens};
use super::{labels, markup};
use crate::error::{Fault, Place};
use crate::notation::characters::plain_text;
use crate::notation::exact::is_whole;
use crate::puzzle::Size;

#[derive(Default)]
pub(super) struct Text {
    pub records: Vec<Record>,
    /// The first line that is more than a comment.
    pub first: Option<Place>,
    after_empty_line: bool,
    /// How many brackets are open, and whether the last one opened.
    pub depth: usize,
    in_bracket: bool,
    in_yaml: bool,
    /// The lines so far of a list that goes on.
    list: Vec<Row>,
}

fn count(tokens: &[Token]) -> usize {
    tokens.iter().filter_map(Token::value).count()
}

fn has(tokens: &[Token], kind: Kind) -> bool {
    tokens.iter().any(|token| token.kind == kind)
}

impl Text {
    /// Takes a line that starts at `place`.
    pub fn add(&mut self, text: &str, place: Place) {
        let is_ringed = |c: char| ('①'..='⑨').contains(&c);
        let numbered = text.strip_prefix(is_ringed).filter(|rest| !rest.contains(is_ringed));
        let written = plain_text(numbered.unwrap_or(text));
        if let Some(fault) = markup::refusal(&written) {
            return self.give(Record::Board(Found::refused(fault, place)));
        }
        let line = markup::erase(written.clone());
        let tokens = tokens(&line, !self.list.is_empty());
        let is_rule = !line.contains(char::is_alphanumeric) && count(&tokens) > 1;
        if is_rule || self.add_yaml(&tokens, &line, place) {
            return;
        }
        self.first = self.first.or(tokens.first().and(Some(place)));
        self.after_empty_line |= written.trim_matches([' ', '\t', ',', ';']).is_empty();
        let mut words = tokens.iter().filter(|token| token.kind == Kind::Word);
        if let Some(size) = words.find_map(|word| word.text.parse().ok()) {
            self.give(Record::Hint(size));
        }
        // Inside a list, a word is a stray cell.
        let in_list = self.depth > 0 || line.starts_with("[[");
        let has_stray = tokens.iter().filter(|token| token.is_wording()).count() == 1;
        let is_item = in_list && has_stray && (count(&tokens) > 0 || self.in_bracket);
        let passages = if is_item { vec![(&tokens[..], false)] } else { passages(&tokens) };
        if passages.is_empty() {
            self.add_title(labels::title(&written, place), &tokens);
        }
        let mut letters = written.chars().zip(0..);
        for (passage, is_aside) in passages {
            let start = passage.iter().find(|it| it.value().is_some()).map_or(0, |it| it.column);
            let before = letters.by_ref().take_while(|(_, column)| *column < start);
            let label = labels::label(&before.map(|(letter, _)| letter).collect::<String>());
            letters.find(|(_, column)| passage.last().is_none_or(|last| *column >= last.column));
            if label.is_some() {
                self.give(Record::Title(label));
            }
            match passage {
                // After `board:`, a `null` stands in a board's place.
                [Token { kind: Kind::Cell(0), .. }] if label.is_some() => {
                    self.give(Record::Board(Found::refused(Fault::NoBoard, place)));
                }
                _ => self.add_passage(passage, &line, place, is_aside),
            }
        }
    }

    fn add_title(&mut self, title: Record, tokens: &[Token]) {
        if has(tokens, Kind::Word) || !matches!(title, Record::Title(None)) {
            self.give(title);
            (self.depth, self.in_bracket) = (0, false);
        }
        self.follow_brackets(tokens);
    }

    /// Takes a line such as `- 4`, or `- - 4` or `-`, which start a row.
    fn add_yaml(&mut self, tokens: &[Token], line: &str, place: Place) -> bool {
        let is_item = line.contains("- ") && regex_is_match!(r"^ *(- +)+\w+ *$", line);
        let is_item = is_item && count(tokens) + usize::from(self.in_yaml) >= tokens.len();
        let is_item = is_item && tokens.len() < 5;
        let starts_row = is_item && tokens.len() > 2 || self.in_yaml && line.trim() == "-";
        if is_item != self.in_yaml || starts_row {
            self.end_list();
        }
        self.in_yaml = is_item;
        if is_item {
            self.push(Row::new(&tokens[tokens.len() - 1..], place, 0), true);
        }
        is_item || starts_row
    }

    fn add_passage(&mut self, passage: &[Token], line: &str, place: Place, is_aside: bool) {
        // In `1 2 3;4 5 6` the sign is between rows, and in `1;2;3` it is between cells.
        let divides_rows = |sign: &&str| {
            let mut parts = passage.split(|token| token.text == *sign);
            line.contains(sign) && parts.any(|part| count(part) > 1 && !has(part, Kind::Divider))
        };
        let row_sign =
            has(passage, Kind::Divider).then(|| [";", "/", "|"].into_iter().find(divides_rows));
        let is_row_end =
            |token: &Token| token.kind == Kind::RowEnd || row_sign == Some(Some(token.text));
        let ends_row = |token: &Token| is_row_end(token) || token.is_bracket();
        // Rows on one line are a record of their own.
        let is_record = passage.split(is_row_end).filter(|row| count(row) > 1).count() > 1;
        let is_record = is_record && self.depth == 0 && !passage.last().is_some_and(is_row_end);
        let has_brackets = has(passage, Kind::Open) && has(passage, Kind::Close) && !is_record;
        let reach = if line.ends_with(' ') { line.len() as u32 } else { 0 };
        self.end_block_if(is_record);
        for group in passage.split_inclusive(ends_row) {
            let (cells, end) =
                group.split_at(group.len() - usize::from(group.last().is_some_and(ends_row)));
            // Outside a board's brackets, a few numbers are other columns.
            let is_few = count(cells) < LONG && cells.iter().all(|token| token.text != "x");
            let is_column = has_brackets && !self.in_bracket && is_few && !has(end, Kind::Close);
            if !is_column && cells.iter().any(|it| it.value().is_some() || it.is_wording()) {
                let mut row = Row::new(cells, place, end.first().map_or(reach, |end| end.column));
                row.is_aside |= is_aside;
                row.is_sealed = is_record || !end.is_empty();
                let is_short = count(passage) < LONG
                    && (row.len() < 3 || row.is_sealed || line.contains(['x', 'X', '*', '#']));
                row.header = is_short.then(|| Header::read(line)).flatten();
                self.push(row, self.in_bracket && end.is_empty());
            }
            self.follow_brackets(end);
        }
        self.end_block_if(is_record && self.depth == 0);
    }

    /// Two brackets that open or close together are the edge of a list of rows.
    fn follow_brackets(&mut self, tokens: &[Token]) {
        for bracket in tokens.iter().filter(|token| token.is_bracket()) {
            let (opens, is_empty) = (bracket.kind == Kind::Open, self.list.is_empty());
            self.end_list();
            self.end_block_if(self.depth > 0 && opens == self.in_bracket && (is_empty || !opens));
            self.depth = if opens { self.depth + 1 } else { self.depth.saturating_sub(1) };
            self.in_bracket = opens;
        }
    }

    fn push(&mut self, mut row: Row, goes_on: bool) {
        row.after_empty_line = std::mem::take(&mut self.after_empty_line);
        let is_short = row.len() * (self.list.len() + 1) <= 2 * Size::MOST_CELLS;
        self.list.push(row);
        if !goes_on || !is_short {
            self.end_list();
        }
    }

    /// Gives out the lines of a list as one row, unless they are the even rows of a matrix.
    fn end_list(&mut self) {
        let (total, lines) = (self.list.iter().map(Row::len).sum(), self.list.len());
        let is_even = total > lines && self.list.iter().all(|line| line.len() * lines == total);
        let is_board =
            |line: &Row| line.len() > LONG && is_whole(&row::tiles(line.values().collect()));
        match &mut self.list[..] {
            [first, .., last] if is_board(first) && is_board(last) => {}
            // Alone, `- 1` is a row that starts with the blank.
            [only] if self.in_yaml => only.cells = only.with_blank(0),
            [first, _, ..] if !is_even || first.has_fields && Size::square(total).is_some() => {
                self.list = vec![Row::joined(&self.list)];
            }
            _ => {}
        }
        self.records.extend(self.list.drain(..).map(Record::Row));
    }

    fn end_block_if(&mut self, is_edge: bool) {
        if is_edge {
            self.give(Record::Title(None));
        }
    }

    pub fn give(&mut self, record: Record) {
        self.end_list();
        self.records.push(record);
    }
}

/// The stretches of a line that hold cells, and whether each may be only a title.
fn passages<'a, 'b>(tokens: &'a [Token<'b>]) -> Vec<(&'a [Token<'b>], bool)> {
    let is_marked = |part: &[Token]| part.iter().any(|t| t.is_bracket() || t.kind == Kind::Divider);
    let is_long = |part: &&[Token]| count(part) >= if is_marked(part) { 4 } else { LONG };
    let is_board = |part: &[Token]| {
        let rows: Vec<usize> = part.split(|token| token.kind == Kind::Divider).map(count).collect();
        let is_even = rows.iter().all(|&row| row == rows[0]) || rows.iter().all(|&row| row < 2);
        let values: Vec<u32> = part.iter().filter_map(Token::value).collect();
        is_long(&part) && is_even && is_whole(&values)
    };
    let boards: Vec<_> = tokens.split(Token::is_wording).filter(is_long).collect();
    let own = tokens.rsplit(|token| token.kind == Kind::Colon).next().unwrap_or(tokens);
    let is_one = |parts: [&[Token]; 2]| {
        let is_square = Size::square(count(own) + 1).is_some();
        parts.iter().all(|part| count(part) > 0 && (is_square || !is_board(part)))
    };
    match own.split(Token::is_wording).collect::<Vec<_>>()[..] {
        // One word among the cells of one board is a stray.
        [one, other] if is_one([one, other]) => vec![(own, count(own) < 3)],
        _ if !boards.is_empty() => boards.into_iter().map(|part| (part, false)).collect(),
        _ if (1..=LONG as u32).all(|tile| has(tokens, Kind::Cell(tile))) => vec![(tokens, false)],
        [_] if count(own) > 0 => vec![(own, count(own) < 3 && own.len() < tokens.len())],
        [.., last] if has(last, Kind::Open) && count(last) > 1 => vec![(last, false)],
        [row, other] | [other, row] if count(row) > 2 && count(other) == 0 => vec![(row, false)],
        [_, _] if count(own) > 1 => vec![(own, true)],
        _ => vec![],
    }
}
