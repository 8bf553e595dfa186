//! Understands one line without looking at its neighbours: it is a gap, a ruled line, a title, a
//! row of cells, or whole boards, and its words are its label.

use lazy_regex::regex_find;

use super::Record;
use super::cells::{Mark, is_packed_board, is_packed_row, repeats};
use super::labels::{self, Role};
use super::lists::is_bracket;
use super::row::{FEWEST_AMONG_COLUMNS, Row, chunks, is_separator, tiles_of, whole_boards};
use super::span::Span;
use crate::error::Place;
use crate::notation::exact::is_whole;
use crate::puzzle::Size;

/// What a line, or a part of one, turns out to be.
pub(super) enum Part {
    Gap,
    /// A ruled line or a comment, which may stand between grids or between the rows of one.
    Rule,
    /// No board reaches across a title, unless it is a row with a word for a cell, as `7 8 six` is.
    Title(Option<Row>),
    /// A size that a title states.
    Shape(Size),
    Row(Row),
    /// The rows of a board that needs no neighbours.
    Board(Vec<Row>),
    Record(Record),
}

/// Cells with nothing between them but separators, or one packed board.
struct Run<'a> {
    span: Span<'a>,
    boards: Vec<Vec<Row>>,
    /// How many of its cells could be tiles. A dash does not count, since titles have them too.
    tiles: usize,
}

impl<'a> Run<'a> {
    fn new(span: Span<'a>) -> Self {
        if !span.text.contains(is_separator) && is_packed_board(span.text) {
            return Self { span, boards: vec![vec![Row::new(without_point(span))]], tiles: 0 };
        }
        let is_tile = |&cell: &&str| Mark::of(cell).may_be_tile() && cell != "-";
        Self { span, boards: whole_boards(span), tiles: chunks(span.text).filter(is_tile).count() }
    }

    fn is_long(&self) -> bool {
        !self.boards.is_empty() || self.tiles >= FEWEST_AMONG_COLUMNS
    }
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
    let (all_runs, words) = runs(line);
    let count = all_runs.len();
    let runs = sift(all_runs, line, words, is_beside_list);
    let has_colon = line.text.contains([':', '=']);
    if runs.is_empty() {
        let is_near_row = words == 1 && !has_colon && chunks(line.text).count() > 2;
        parts.extend((!is_beside_list).then(|| Part::Title(is_near_row.then(|| Row::new(line)))));
        match labels::named_goal(line) {
            Some(goal) => parts.push(Part::Record(Record::Goal(goal, line.place))),
            None => read_label(line.text, line.place, parts),
        }
    } else if is_broken(&runs, count, has_colon) {
        parts.push(Part::Row(Row::new(line)));
    } else {
        give(runs, line, words, parts);
    }
}

/// Passes on what a label says about the next board.
pub(super) fn read_label(label: &str, place: Place, parts: &mut Vec<Part>) {
    let role = labels::role(label).filter(|&role| role != Role::Board);
    parts.extend(role.map(|role| Part::Record(Record::Label(role, place))));
    parts.extend(labels::size(label).map(Part::Shape));
}

/// Passes over `7.`, `7)`, `b)`, `(7)` and a bullet that is not needed as the blank. A size before a
/// colon, as in `4x4:`, is passed on as a header.
fn without_numbering<'a>(line: Span<'a>, parts: &mut Vec<Part>) -> Span<'a> {
    if !line.text.contains(['.', ')', ':', '-', '*']) {
        return line;
    }
    let pattern =
        regex_find!(r"^ *(\d+[xX]\d+:|\d\.\s*$|\d+\.\s|\(?\w{1,3}\)\s|[-*.] )", line.text);
    let Some(start) = pattern else { return line };
    let rest = line.part(&line.text[start.len()..]);
    if let Some(size) = start.strip_suffix(':') {
        parts.push(Part::Row(Row::new(line.part(size))));
    } else if Mark::of(start.trim()).is_blank() && !Row::new(rest).has_blank() {
        return line;
    }
    rest
}

/// The runs of a line, and the number of words between them. A colon counts as a word.
fn runs(line: Span) -> (Vec<Run>, usize) {
    let after_label = line.text.rsplit([':', '=']).next().unwrap_or(line.text);
    let has_packed_rows = chunks(after_label).all(|chunk| chunk.len() > 2 && is_packed_row(chunk));
    let mut texts = Vec::new();
    let (mut start, mut words) = (0, 0);
    for token in tokens(line.text) {
        let offset = line.offset_of(token);
        let end = offset + token.len();
        if is_packed_board(token) {
            texts.extend([&line.text[start..offset], token]);
        } else if is_cell(token, &line.text[end..])
            || has_packed_rows && is_packed_row(token) && token.len() > 2
        {
            continue;
        } else {
            texts.push(&line.text[start..offset]);
            words += usize::from(!token.starts_with(is_bracket));
        }
        start = end;
    }
    texts.push(&line.text[start..]);
    texts.retain(|text| chunks(text).next().is_some());
    (line.parts(texts).map(Run::new).collect(), words)
}

/// The chunks of a line, cut again around colons and brackets. Chinese puts no space between a word
/// and a number, so they are also cut where the script changes.
pub(super) fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let is_mark = |character: char| [':', '='].contains(&character) || is_bracket(character);
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let first = rest.chars().next()?;
        let is_end =
            |next: char| is_separator(next) || is_mark(next) || next.is_ascii() != first.is_ascii();
        let token;
        (token, rest) =
            rest.split_at(if is_mark(first) { 1 } else { rest.find(is_end).unwrap_or(rest.len()) });
        Some(token)
    })
}

/// Whether a token is a cell, good or bad. `7x3`, `-2` and `5.5` are, but `p9` and `8-puzzle` are
/// words, and so is the letter in `b = …` or `h(x)`.
pub(super) fn is_cell(token: &str, after: &str) -> bool {
    match Mark::of(token) {
        Mark::Letter(_) => {
            !after.trim_start().starts_with([':', '=']) && !after.starts_with(['(', '['])
        }
        Mark::Stray => {
            let is_name =
                token.starts_with(|first: char| first.is_alphabetic() && !"xX".contains(first));
            !is_name
                && token.contains(char::is_numeric)
                && (is_packed_row(token) || token.matches(char::is_alphabetic).count() < 2)
        }
        _ => true,
    }
}

/// A packed board without the full stop of a sentence, or the `.0` that a spreadsheet adds.
fn without_point(board: Span) -> Span {
    let text = board.text.strip_suffix(".0").or(board.text.strip_suffix('.'));
    Span { text: text.filter(|text| text.len() >= 9).unwrap_or(board.text), ..board }
}

/// Keeps the runs that are rows or boards, and drops the numbers of labels and other columns.
fn sift<'a>(
    mut runs: Vec<Run<'a>>,
    line: Span,
    words: usize,
    is_beside_list: bool,
) -> Vec<Run<'a>> {
    let is_numeral = |run: &Run| run.span.text.bytes().all(|byte| byte.is_ascii_digit());
    let has_other_board =
        is_beside_list || runs.iter().any(|run| run.is_long() && !is_numeral(run));
    if has_other_board {
        // Beside a board that is written in another way, a long number is no damaged board.
        runs.retain(|run| {
            run.is_long() && (!is_numeral(run) || is_whole(&tiles_of(&run.boards[0])))
        });
    } else if runs.iter().any(Run::is_long) {
        runs.retain(Run::is_long);
    } else if words > 0 {
        let label = |run: &Run| &line.text[..line.offset_of(run.span.text)];
        let is_size = |run: &Run| matches!(Vec::from_iter(chunks(run.span.text))[..], [.., rows, "x", columns] if rows == columns);
        runs.retain(|run| {
            run.tiles >= 3 && !is_size(run) || labels::expects_board(label(run), run.span.text)
        });
    }
    runs
}

/// Whether the line is one run of cells that a word has broken into `count` pieces. The pieces must
/// not pass as smaller boards.
fn is_broken(runs: &[Run], count: usize, has_colon: bool) -> bool {
    let plain: Vec<&Run> = runs.iter().filter(|run| run.boards.is_empty()).collect();
    match plain[..] {
        [] => false,
        [only] => only.tiles == 4 && count > 1 && !has_colon,
        _ => {
            let rows: Vec<Row> = plain.iter().map(|run| Row::new(run.span)).collect();
            !plain.iter().all(|run| run.is_long()) || repeats(&tiles_of(&rows)) <= 2
        }
    }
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
        let mut row = Row { words, ..Row::new(run.span) };
        row.empty_before = row.empty_before.saturating_sub(usize::from(start > 0));
        row.empty_after = row.empty_after.saturating_sub(usize::from(end < line.text.len()));
        parts.push(if is_alone { Part::Row(row) } else { Part::Board(vec![row]) });
    }
}
