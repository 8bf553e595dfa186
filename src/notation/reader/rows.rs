//! A line's atoms to rows of cells. What one line cannot settle is kept as a possibility.

use std::ops::Range;

use super::atoms::{self, Atom, Kind};
use super::markup;
use super::tidy::{cell_count, tidy};
use crate::error::{Error, Fault, Place, excerpt};
use crate::notation::characters::plain;

/// Stands for the value of a character that is not a tile.
pub(super) const STRAY: u32 = u32::MAX;

/// This many cells in a row are no part of a sentence.
pub(super) const LONG_PASSAGE: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub value: u32,
    /// Three ways to say where in its row a cell stands, for finding a cell that was left empty:
    /// the separators before it, its first column, and the column after its last.
    pub slots: [u32; 3],
}

/// What a row means if it is not part of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    Number(u32),
    Size(u32, u32),
}

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent facts about a line")]
pub(super) struct Row {
    pub line: u32,
    pub cells: Vec<Cell>,
    /// The cells before a `#`, which are all that is left if it starts a comment.
    pub before_hash: usize,
    /// The last slot of each kind that the row's text reaches.
    pub reach: [u32; 3],
    pub header: Option<Header>,
    /// Whether an empty line or a title comes before.
    pub after_break: bool,
    /// Whether the line has words or a label too.
    pub worded: bool,
    /// Whether the row may be passed over, as a title, when no board uses it.
    pub skippable: bool,
    /// Whether its cells were written with nothing between them.
    pub packed: bool,
    /// Whether the first cell stands apart from the rest, as a line number does.
    pub set_off: bool,
    /// The first thing on the line that is not a tile, to quote in an error.
    pub oddity: Option<(String, Place)>,
}

impl Row {
    pub fn place(&self, index: usize) -> Place {
        Place { line: self.line, column: self.cells.get(index).map_or(0, |cell| cell.slots[1]) + 1 }
    }
}

pub(super) enum Line {
    /// Nothing, or words alone.
    Break(Option<(String, Place)>),
    /// A table's rule, or brackets alone.
    Rule,
    Rows(Vec<Row>),
    /// A board's tiles in a form that cannot be read, such as a dictionary.
    Refused(Error),
}

pub(super) fn split(number: u32, text: &str) -> Line {
    let mut line: Vec<char> = text.chars().filter_map(plain).collect();
    // One ringed digit before plain ones numbers the line.
    let is_ringed = |c: char| ('①'..='⑨').contains(&c);
    if text.strip_prefix(is_ringed).is_some_and(|rest| !rest.contains(is_ringed))
        && line.len() > LONG_PASSAGE
    {
        line[0] = ' ';
    }
    markup::erase(&mut line);
    let mut atoms = atoms::scan(&line);
    let size = tidy(&mut atoms, &line);
    let has_words = atoms.iter().any(|atom| atom.kind == Kind::Word);

    let after_label =
        atoms.iter().rposition(|atom| atom.kind == Kind::Label).map_or(0, |at| at + 1);
    let oddity = atoms[after_label..].iter().find_map(|atom| {
        let stray = |&at: &usize| atoms::single(line[at]) == Kind::Stray;
        let span = match atom.kind {
            Kind::Word => atom.span(),
            Kind::Stray | Kind::Run => atom.span().find(stray).map(|at| at..at + 1)?,
            _ => return None,
        };
        Some(quote(&line, number, span))
    });

    let cells = || atoms.iter().filter(|atom| atom.holds_cells());
    let has_tiles = cells().any(|atom| matches!(atom.kind, Kind::Number(_) | Kind::Run));
    let only_x = cells().all(|atom| line[atom.start as usize].eq_ignore_ascii_case(&'x'));
    let is_lone_blank = cells().count() == 1 && cells().all(|atom| atom.kind != Kind::Stray);
    let worded = has_words || after_label > 0;
    let mut rows = Vec::new();
    if let Some((height, width)) = size {
        let header = Some(Header::Size(height, width));
        rows.push(Row {
            line: number,
            header,
            worded: true,
            skippable: has_words,
            ..Row::default()
        });
    }
    if has_tiles || (!worded && cells().count() > 0 && (only_x || is_lone_blank)) {
        let skippable =
            if worded { is_title(&atoms[after_label..]) } else { !has_tiles && !only_x };
        let passages = passages(&atoms);
        let used: usize = passages.iter().map(|passage| cell_count(passage)).sum();
        if used < LONG_PASSAGE
            && let Some(error) = scattered(&atoms, &line, number)
        {
            return Line::Refused(error);
        }
        if has_words
            && used >= LONG_PASSAGE
            && let Some(at) = markup::fills_columns(text)
        {
            let place = Place { line: number, column: at as u32 + 1 };
            return Line::Refused(Fault::ColumnOrder.at(place));
        }
        for passage in passages {
            push_rows(&mut rows, passage, &line, || Row {
                line: number,
                worded,
                skippable,
                oddity: oddity.clone(),
                ..Row::default()
            });
        }
        // A word in the midst of a row must not leave half of it to pass for a small board.
        let is_cut = !skippable && used < LONG_PASSAGE && used < cell_count(&atoms[after_label..]);
        if let Some(row) = rows.last_mut().filter(|_| is_cut) {
            row.cells.insert(0, Cell { value: STRAY, slots: [0; 3] });
            row.before_hash += 1;
        }
    }
    if !rows.is_empty() {
        Line::Rows(rows)
    } else if let Some((text, place)) = oddity.clone().filter(|(text, _)| text.starts_with('#')) {
        // A failed formula stands where a board should, and is no title.
        Line::Refused(Fault::StrayCharacter { text }.at(place))
    } else if has_words
        || line.iter().all(|c| matches!(c, ' ' | '\t' | ',' | ';'))
        || oddity.is_some()
    {
        Line::Break(oddity)
    } else {
        Line::Rule
    }
}

/// The fault of a line that has every tile of a board, but with words or labels among them. It
/// must not pass for a title.
fn scattered(atoms: &[Atom], line: &[char], number: u32) -> Option<Error> {
    let has_tile = |tile| atoms.iter().any(|atom| atom.kind == Kind::Number(tile));
    if !(1..=LONG_PASSAGE as u32).all(has_tile) {
        return None;
    }
    let mut among = atoms.iter().skip_while(|atom| !atom.holds_cells());
    let odd = among.find(|atom| matches!(atom.kind, Kind::Word | Kind::Label))?;
    let (text, place) = quote(line, number, odd.span());
    Some(Fault::StrayCharacter { text }.at(place))
}

fn quote(line: &[char], number: u32, span: Range<usize>) -> (String, Place) {
    let place = Place { line: number, column: span.start as u32 + 1 };
    (excerpt(&String::from_iter(&line[span])), place)
}

/// Tells `Puzzle 2 of 3` from a row with a slip in it, which must not be passed over.
fn is_title(atoms: &[Atom]) -> bool {
    let (cells, words) =
        (cell_count(atoms), atoms.iter().filter(|atom| atom.kind == Kind::Word).count());
    let opens_with_cell = atoms.first().is_some_and(|atom| atom.holds_cells());
    let looks_like_row = match words {
        0 => cells >= 3,
        1 if opens_with_cell || atoms.get(1).is_some_and(|atom| atom.kind == Kind::Comma) => {
            cells >= 2
        }
        _ => cells >= 4 && cells > 2 * words,
    };
    !looks_like_row || atoms.iter().any(|atom| matches!(atom.kind, Kind::Number(256..)))
}

/// The stretches between words and labels that may be boards: any long one, or else the longest.
fn passages(atoms: &[Atom]) -> Vec<&[Atom]> {
    let all = atoms.split(|atom| matches!(atom.kind, Kind::Word | Kind::Label));
    let long: Vec<&[Atom]> =
        all.clone().filter(|passage| cell_count(passage) >= LONG_PASSAGE).collect();
    if !long.is_empty() {
        return long;
    }
    let content = atoms.rsplit(|atom| atom.kind == Kind::Label).next().unwrap_or(atoms);
    let last =
        content.split(|atom| atom.kind == Kind::Word).max_by_key(|passage| cell_count(passage));
    let nested = all.filter(|passage| {
        passage.iter().any(|atom| atom.kind == Kind::Bracket) && cell_count(passage) >= 4
    });
    nested.max_by_key(|passage| cell_count(passage)).or(last).into_iter().collect()
}

/// In `1 2 3;4 5 6` the sign separates rows, and in `1;2;3` it separates cells.
fn separates_rows(passage: &[Atom], sign: Kind) -> bool {
    let groups = passage.split(|atom| atom.kind == sign || atom.kind == Kind::Bracket);
    // `1;2;3/4;5;6` has `3/4` between two semicolons, but never three cells.
    let is_row = |group: &[Atom]| {
        let divided = group.iter().any(|atom| matches!(atom.kind, Kind::Divider(_)));
        cell_count(group) >= if divided { 3 } else { 2 }
    };
    passage.iter().any(|atom| atom.kind == sign) && groups.into_iter().any(is_row)
}

fn push_rows(rows: &mut Vec<Row>, passage: &[Atom], line: &[char], new_row: impl Fn() -> Row) {
    let dividers = [';', '/', '|'].map(Kind::Divider);
    let row_signs = dividers.map(|sign| separates_rows(passage, sign).then_some(sign));
    let packed =
        passage.iter().filter(|atom| atom.holds_cells()).all(|atom| atom.kind == Kind::Run);
    let mut commented = false;
    for group in
        passage.split(|atom| atom.kind == Kind::Bracket || row_signs.contains(&Some(atom.kind)))
    {
        let pieces = group.split_inclusive(|atom| packed && atom.kind == Kind::Run);
        for piece in pieces.filter(|piece| cell_count(piece) > 0) {
            let mut row = Row { packed, ..new_row() };
            fill(&mut row, piece, line, &mut commented);
            rows.push(row);
        }
    }
}

fn fill(row: &mut Row, mut piece: &[Atom], line: &[char], commented: &mut bool) {
    if let [first, inner @ .., last] = piece
        && [first.kind, last.kind] == [Kind::Divider('|'); 2]
    {
        piece = inner;
    }
    let mut field = 0;
    for atom in piece {
        let mut push = |kind: Kind, start: usize, end: usize| {
            // In a run as long as `23415#768`, it can only be the blank.
            *commented |= kind == Kind::Hash && atom.len() <= LONG_PASSAGE;
            row.before_hash += usize::from(!*commented);
            let value = match kind {
                Kind::Number(value) => value.min(STRAY - 1),
                Kind::Stray => STRAY,
                _ => 0,
            };
            row.cells.push(Cell { value, slots: [field, start as u32, end as u32] });
        };
        match atom.kind {
            Kind::Run => {
                let radix = if atoms::is_hexadecimal(&line[atom.span()]) { 16 } else { 10 };
                for at in atom.span() {
                    push(
                        line[at].to_digit(radix).map_or(atoms::single(line[at]), Kind::Number),
                        at,
                        at + 1,
                    );
                }
            }
            kind if atom.holds_cells() => push(kind, atom.start as usize, atom.end as usize),
            _ => field += 1,
        }
    }
    row.reach = [field, line.len() as u32 - 1, line.len() as u32];

    let cells: Vec<&Atom> = piece.iter().filter(|atom| atom.holds_cells()).take(4).collect();
    let text = |atom: &Atom| &line[atom.span()];
    row.set_off = match cells[..] {
        [number, run, ..] if run.kind == Kind::Run => number.kind != Kind::Run,
        [number, first, second, ..] => {
            let (gap, usual) = (
                &line[number.span().end..first.span().start],
                &line[first.span().end..second.span().start],
            );
            gap.len() > usual.len() + 1 || (gap.contains(&'\t') && !usual.contains(&'\t'))
        }
        _ => false,
    };
    row.header = match (&cells[..], &row.cells[..row.before_hash]) {
        ([_], cells) if cells.len() >= LONG_PASSAGE => None,
        ([run], [_, _, ..]) => atoms::number(text(run))
            .map(Header::Number)
            .or(atoms::dimensions(text(run)).map(|(height, width)| Header::Size(height, width))),
        (_, [only]) if only.value != STRAY => Some(Header::Number(only.value)),
        (_, [height, width]) => Some(Header::Size(height.value, width.value)),
        ([_, cross, ..], [height, _, width]) if matches!(text(cross), ['x' | 'X' | '*']) => {
            Some(Header::Size(height.value, width.value))
        }
        _ => None,
    };
}
