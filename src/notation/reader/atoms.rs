//! A line to its smallest pieces: numbers, blanks, words and punctuation.

use std::ops::Range;

use crate::notation::characters::{spells, starts};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Number(u32),
    Blank,
    /// The blank, or the start of a comment. Only the rest of the board can tell.
    Hash,
    /// One character that is not a tile.
    Stray,
    /// Cells with nothing between them, such as `78x`.
    Run,
    Word,
    /// Always separates cells.
    Comma,
    /// `;`, `/` or `|`: separates rows or cells.
    Divider(char),
    /// A bracket. It ends a row.
    Bracket,
    /// `:` or `=`: what comes before is a label.
    Label,
}

#[derive(Clone, Copy)]
pub(super) struct Atom {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
}

impl Atom {
    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn len(self) -> usize {
        self.span().len()
    }

    pub fn holds_cells(self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Blank | Kind::Hash | Kind::Stray | Kind::Run)
    }
}

const BLANK_SIGNS: &str = "xXbBeE_*-.?空";
const BLANK_WORDS: [&str; 14] = [
    "blank",
    "empty",
    "space",
    "gap",
    "hole",
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "undefined",
    "-1",
    "空格",
    "空白",
];

/// What a spreadsheet shows for a formula that failed. Its `#` starts no comment.
const FORMULA_ERRORS: [&str; 7] =
    ["#ref!", "#div/0!", "#value!", "#name?", "#num!", "#null!", "#spill!"];

/// What one character is, as a cell.
pub(super) fn single(character: char) -> Kind {
    match character.to_digit(10) {
        Some(digit) => Kind::Number(digit),
        None if character == '#' => Kind::Hash,
        None if BLANK_SIGNS.chars().any(|sign| sign == character) => Kind::Blank,
        None => Kind::Stray,
    }
}

fn punctuation(character: char) -> Option<Kind> {
    match character {
        ',' | '\t' | '&' => Some(Kind::Comma),
        ';' | '/' | '|' => Some(Kind::Divider(character)),
        '[' | ']' | '(' | ')' | '{' | '}' | '\\' => Some(Kind::Bracket),
        ':' | '=' => Some(Kind::Label),
        _ => None,
    }
}

pub(super) fn number(digits: &[char]) -> Option<u32> {
    let add =
        |sum: u32, digit: &char| Some(sum.saturating_mul(10).saturating_add(digit.to_digit(10)?));
    digits.iter().try_fold(0, add).filter(|_| !digits.is_empty())
}

/// `3x4` as its two numbers.
pub(super) fn dimensions(text: &[char]) -> Option<(u32, u32)> {
    let cross = text.iter().position(|c| c.eq_ignore_ascii_case(&'x'))?;
    let sides = (number(&text[..cross])?, number(&text[cross + 1..])?);
    (cross <= 2 && text.len() - cross <= 3).then_some(sides)
}

/// A whole number as floating-point arrays print it: `7.`, `7.0` or `1.200e+01`.
fn whole_float(text: &[char]) -> Option<u32> {
    let point =
        text.iter().position(|c| matches!(c, '.' | 'e' | 'E')).filter(|&point| point <= 3)?;
    let (fraction, exponent) = match &text[point..] {
        [fraction @ .., 'e' | 'E', '+', '0', exponent] => {
            (fraction, exponent.to_digit(10)? as usize)
        }
        fraction @ ['.', ..] => (fraction, 0),
        _ => return None,
    };
    let mut fraction = fraction.iter().skip(1).copied();
    let moved = (0..exponent).map(|_| fraction.next().unwrap_or('0'));
    let digits: Vec<char> = text[..point].iter().copied().chain(moved).collect();
    // `8.0` is a float, but `78.` may as well be a row that ends in the blank; `tidy` sees to that.
    number(&digits).filter(|_| point > 0 && fraction.all(|digit| digit == '0'))
}

fn classify(text: &[char]) -> Option<Kind> {
    if let [only] = text {
        return Some(single(*only));
    }
    if let Some(value) = number(text).or_else(|| whole_float(text)) {
        return Some(if text.len() > 7 && !text.contains(&'.') {
            Kind::Run
        } else {
            Kind::Number(value)
        });
    }
    if BLANK_WORDS.iter().any(|word| spells(text, word)) {
        return Some(Kind::Blank);
    }
    if text.iter().all(|&c| c == text[0]) && single(text[0]) == Kind::Blank && text.len() == 2 {
        return Some(Kind::Blank);
    }
    if text.iter().all(char::is_ascii_punctuation) {
        return None;
    }
    let digits = text.iter().filter(|c| c.is_ascii_digit()).count();
    let foreign = text.iter().filter(|&&c| single(c) == Kind::Stray).count();
    let is_run = digits >= 2 && foreign <= 1 && text.len() - digits <= 2 && !is_date(text);
    Some(if is_run || is_hexadecimal(text) { Kind::Run } else { Kind::Word })
}

fn is_date(text: &[char]) -> bool {
    matches!(
        text,
        [_, _, _, _, '-' | '.', _, _, '-' | '.', _, _]
            | [_, _, '-' | '.', _, _, '-' | '.', _, _, _, _]
    )
}

/// A 4x4 board with one character for each cell.
pub(super) fn is_hexadecimal(text: &[char]) -> bool {
    text.len() == 16
        && text.iter().filter(|c| c.is_ascii_hexdigit()).count() >= 15
        && text.iter().filter(|c| c.is_ascii_alphabetic()).count() >= 6
}

pub(super) fn scan(line: &[char]) -> Vec<Atom> {
    let mut atoms = Vec::new();
    let mut start = 0;
    while start < line.len() {
        let is_edge = |&c: &char| matches!(c, ' ' | '<' | '>') || punctuation(c).is_some();
        let length = line[start..].iter().position(is_edge).unwrap_or(line.len() - start);
        let is_name = length == 1
            && line[start].is_ascii_alphabetic()
            && matches!(line.get(start + 1), Some('(' | '[' | '{'));
        let failed = FORMULA_ERRORS.iter().find(|name| starts(&line[start..], name));
        let length = failed.map_or(length, |name| name.len());
        if is_name || failed.is_some() {
            atoms.push(Atom {
                kind: Kind::Word,
                start: start as u32,
                end: (start + length) as u32,
            });
        } else if length > 0 {
            push_cluster(&mut atoms, line, start..start + length);
        } else if let Some(kind) = punctuation(line[start]) {
            atoms.push(Atom { kind, start: start as u32, end: start as u32 + 1 });
        }
        start += length.max(1);
    }
    atoms
}

/// Adds the atoms of a stretch of text that has no spaces or punctuation in it.
fn push_cluster(atoms: &mut Vec<Atom>, line: &[char], mut span: Range<usize>) {
    if span.len() == 10 && line[span.end - 1] == '.' {
        span.end -= 1;
    }
    let text = &line[span.clone()];
    let is_short_cell = |part: &[char]| {
        (1..=3).contains(&part.len()) && part.iter().all(|&c| single(c) != Kind::Stray)
    };
    let dashed =
        text.split(|&c| c == '-').count() > 2 && text.split(|&c| c == '-').all(is_short_cell);
    let packed =
        matches!(text.len(), 3 | 9) && text.iter().all(|&c| c.is_ascii_digit() || c == '#');
    let mut push = |kind: Option<Kind>, start: usize, end: usize| {
        atoms.extend(kind.map(|kind| Atom { kind, start: start as u32, end: end as u32 }));
    };
    let mut start = span.start;
    for at in span.start..=span.end {
        let divides =
            at < span.end && ((dashed && line[at] == '-') || (!packed && line[at] == '#'));
        if (divides || at == span.end) && at > start {
            push(classify(&line[start..at]), start, at);
        }
        if divides {
            push(Some(if line[at] == '#' { Kind::Hash } else { Kind::Comma }), at, at + 1);
            start = at + 1;
        }
    }
}
