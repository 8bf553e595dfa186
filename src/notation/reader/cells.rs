//! How a cell may be written, and which tile it then stands for.

use crate::puzzle::Size;
use crate::sorting::sort_by_key;

const BLANK_SIGNS: &str = "_*-.?";
#[rustfmt::skip]
const BLANK_WORDS: &[&str] = &[
    "blank", "empty", "space", "gap", "hole", "none", "null", "nil", "nan", "na", "undefined", "-1",
    "空", "空格", "空白", "x.", "xx", "__", "--", "**", "..", "??",
];

/// The number that stands for a cell which is no tile at all.
pub(super) const STRAY: u32 = u32::MAX;

/// What is written in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A tile's number, or 0 for any spelling of the blank.
    Number(u32),
    /// A small ASCII letter. What it means depends on the rest of the board.
    Letter(u8),
    /// Nothing between two delimiters, which is the blank.
    Empty,
    /// A `#`, which is the blank unless it starts a comment.
    Hash,
    Stray,
}

impl Mark {
    pub fn of(text: &str) -> Self {
        let is_blank_word = || BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text));
        match text.as_bytes() {
            [] => Self::Empty,
            [b'#'] => Self::Hash,
            [b'0'..=b'9', ..] => whole_number(text).map_or(Self::Stray, Self::Number),
            [letter] if letter.is_ascii_alphabetic() => Self::Letter(letter.to_ascii_lowercase()),
            [_] if BLANK_SIGNS.contains(text) => Self::Number(0),
            _ if is_blank_word() => Self::Number(0),
            _ => Self::Stray,
        }
    }

    fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Number(0) | Self::Letter(b'x') | Self::Empty | Self::Hash)
    }

    /// Whether some board has such a cell. None has `2026` or `0.5`.
    pub fn may_be_tile(self) -> bool {
        self != Self::Stray
            && !matches!(self, Self::Number(tile) if tile as usize > Size::MOST_CELLS)
    }
}

/// Reads `7` and `07`, and what programs print for it: `7.`, `7.0` and `7.0e+00`.
///
/// It works on the digits, because the standard parser of floats would add 14 KB to the download.
fn whole_number(text: &str) -> Option<u32> {
    if !text.contains(['.', '+']) {
        return text.parse().ok();
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let point = whole.len().checked_add_signed(exponent.parse().ok()?).unwrap_or(0);
    let mut number: u32 = 0;
    for (place, digit) in whole.chars().chain(fraction.chars()).enumerate() {
        let digit = digit.to_digit(10)?;
        if place < point {
            number = number.saturating_mul(10).saturating_add(digit);
        } else if digit != 0 {
            return None;
        }
    }
    let missing_zeros = point.saturating_sub(whole.len() + fraction.len()).min(10);
    Some(number.saturating_mul(10_u32.saturating_pow(missing_zeros as u32)))
}

/// Whether each character could be a cell, as in `7x3`, `9ABC` or `GH*`, but not in `Dec`.
pub(super) fn is_packed_row(text: &str) -> bool {
    let is_spelt_with = |letters: &str| {
        text.chars()
            .all(|it| it.is_ascii_digit() || BLANK_SIGNS.contains(it) || letters.contains(it))
    };
    text.len() > 1 && (is_spelt_with("abcdefghxX#") || is_spelt_with("ABCDEFGHxX#"))
}

/// Whether the text is the 9 or 16 cells of a board, or would be but for a slip. The digits of an
/// ordinary long number repeat too often to pass.
pub(super) fn is_packed_board(text: &str) -> bool {
    let is_present = |tile: &u8| text.bytes().any(|byte| byte.eq_ignore_ascii_case(tile));
    let count_of = |tiles: &str| tiles.bytes().filter(is_present).count();
    match text.len() {
        7..=11 if text.contains('.') => count_of("12345678") == 8,
        8..=10 if text.bytes().all(|byte| byte.is_ascii_digit()) => count_of("012345678") >= 7,
        7..=11 => {
            count_of("12345678") >= 6 && text.parse::<u64>().is_err() || count_of("abcdefgh") >= 7
        }
        15..=17 => count_of("123456789abcdef") >= 13 || count_of("abcdefghijklmno") >= 13,
        _ => false,
    }
}

/// Whether a text has so many of the first tiles that it must be meant as a board, good or bad.
pub(super) fn looks_like_board(text: &str) -> bool {
    ('1'..='8').filter(|&tile| text.contains(tile)).count() >= 7
}

/// The tile that each mark of a board stands for, with 0 for the blank.
///
/// Letters alone count from A as 1, and among digits they are hexadecimal. If there is only one
/// letter, `b` or `e` is the blank. So is `x`, unless the alphabet is used that far.
pub(crate) fn tiles(marks: &[Mark]) -> Vec<u32> {
    let largest_number = marks.iter().filter_map(|mark| mark.number()).max().unwrap_or(0);
    let x_is_blank = !marks.contains(&Mark::Letter(b'w'));
    let mut letters = marks.iter().filter(|mark| matches!(mark, Mark::Letter(it) if *it != b'x'));
    let has_several_letters = letters.next().is_some_and(|first| letters.any(|it| it != first));
    let is_hexadecimal = has_several_letters && largest_number < 10;
    let tile = |&mark: &Mark| match mark {
        Mark::Number(number) => number,
        Mark::Letter(b'x') if x_is_blank => 0,
        Mark::Letter(letter) if largest_number == 0 => u32::from(letter - b'a') + 1,
        Mark::Letter(letter) if is_hexadecimal => u32::from(letter - b'a') + 10,
        Mark::Letter(b'b' | b'e') | Mark::Empty | Mark::Hash => 0,
        Mark::Letter(_) | Mark::Stray => STRAY,
    };
    marks.iter().map(tile).collect()
}

/// How many of these tiles have come before. In one board, none has.
pub(super) fn repeats(tiles: &[u32]) -> usize {
    let mut sorted = tiles.to_vec();
    sort_by_key(&mut sorted, |&tile| tile);
    sorted.windows(2).filter(|pair| pair[0] == pair[1] && pair[0] != STRAY).count()
}
