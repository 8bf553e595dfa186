//! Cuts a tidied line into words, numbers, moves and signs.

use super::directions::moves_in;
use crate::notation::{MOST_MOVES, spelt_moves};
use crate::puzzle::{Move, Size};

/// Words that stand among moves and do not interrupt them, as in `Step 2: move tile 5 to the left`.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "move", "moved", "moves", "slide", "slides", "push", "swap", "go", "tile", "step", "action", "then",
    "the", "to", "with", "blank", "empty", "space", "gap",
];
const CHINESE_FILLERS: &str = "向往移动空格将把第步";
const CHINESE_MOVES: &str = "上下左右";
const OTHER_ARROWS: [char; 6] = ['↑', '↓', '←', '⬆', '⬇', '⬅'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::marking) enum Item<'a> {
    /// Any other word, or a number that is not whole.
    Word(&'a str),
    Filler(&'a str),
    Number(u32),
    /// Many judges ask for `-1` when there is no solution.
    MinusOne,
    /// A move. It `is_glued` if it follows another within one word, as the `l` of `ul` does.
    Move {
        direction: Move,
        is_glued: bool,
    },
    /// Any other character but a space.
    Sign(char),
}

impl<'a> Item<'a> {
    /// Its text, if it is a word of either kind.
    pub fn word(&self) -> Option<&'a str> {
        match *self {
            Self::Word(word) | Self::Filler(word) => Some(word),
            _ => None,
        }
    }

    pub fn is_move(&self) -> bool {
        matches!(self, Self::Move { .. })
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }
}

/// The items of a line, up to the first move that is too many.
pub(in crate::marking) fn items(line: &str) -> Vec<Item<'_>> {
    let mut scanner = Scanner { line, rest: line, items: Vec::new(), moves: 0, has_letters: false };
    while let Some(first) = scanner.rest.chars().next().filter(|_| scanner.moves <= MOST_MOVES) {
        if is_letter(first) {
            scanner.word();
        } else if first.is_ascii_digit() {
            scanner.number();
        } else if first.is_alphabetic() {
            scanner.chinese_word();
        } else {
            scanner.sign(first);
        }
    }
    scanner.settle_right_arrows();
    scanner.items
}

struct Scanner<'a> {
    line: &'a str,
    rest: &'a str,
    items: Vec<Item<'a>>,
    moves: usize,
    /// Whether any move of the line was written in letters or words.
    has_letters: bool,
}

/// Whether a character belongs to a script that puts spaces between its words.
fn is_letter(character: char) -> bool {
    const FIRST_CHINESE: char = '\u{2e80}';
    character.is_alphabetic() && character < FIRST_CHINESE
}

/// The start of a text, for as long as its characters are wanted.
fn leading(text: &str, is_wanted: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|character| !is_wanted(character)).unwrap_or(text.len())]
}

impl<'a> Scanner<'a> {
    fn take(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let taken = leading(self.rest, is_wanted);
        self.rest = &self.rest[taken.len()..];
        taken
    }

    /// The text before the next character that is to be scanned.
    fn scanned(&self) -> &'a str {
        &self.line[..self.line.len() - self.rest.len()]
    }

    fn push_moves(&mut self, moves: &[Move]) {
        let item = |(index, &direction)| Item::Move { direction, is_glued: index > 0 };
        self.items.extend(moves.iter().enumerate().map(item));
        self.moves += moves.len();
    }

    fn word(&mut self) {
        // Python prints a member of an enum as `<Move.UP: 1>`.
        let is_member = self.scanned().ends_with('.');
        let word = self.take(is_letter);
        let is_label = self.rest.trim_start().starts_with([':', '=']) && !is_member;
        let is_pointer = self.rest.trim_start().starts_with("=>");
        match moves_in(word).filter(|_| !is_label || is_pointer) {
            Some(mut moves) => {
                let count = self.count();
                moves.extend(std::iter::repeat_n(moves[moves.len() - 1], count - 1));
                self.push_moves(&moves);
                self.has_letters = true;
            }
            None if FILLERS.contains(&word) || self.is_before_member() => {
                self.items.push(Item::Filler(word));
            }
            None => self.items.push(Item::Word(word)),
        }
    }

    /// Whether the last word is the name of a type, as in `Direction.UP` or `Dir::Up`.
    fn is_before_member(&self) -> bool {
        let member = self.rest.strip_prefix('.').or_else(|| self.rest.strip_prefix("::"));
        member.is_some_and(|text| moves_in(leading(text, is_letter)).is_some())
    }

    /// Takes the count after a move, as in `r2u3` or `right x2`. In `1.u2.l` the 2 numbers a step.
    fn count(&mut self) -> usize {
        if let Some(times) = self.rest.trim_start().strip_prefix(['x', '*'])
            && times.starts_with(|character: char| character.is_ascii_digit())
        {
            self.rest = times;
        }
        let digits = leading(self.rest, |character| character.is_ascii_digit());
        let after = &self.rest[digits.len()..];
        let count = match self.items[..] {
            [.., Item::Number(step), Item::Sign(mark)] if after.starts_with(mark) => {
                digits.strip_suffix(&step.saturating_add(1).to_string()).unwrap_or(digits)
            }
            _ => digits,
        };
        let Ok(times @ 1..Size::LONGEST_SIDE) = count.parse() else { return 1 };
        self.rest = &self.rest[count.len()..];
        times
    }

    fn number(&mut self) {
        let text = self.rest;
        let digits = self.take(|character| character.is_ascii_digit());
        let is_decimal = matches!(self.rest.as_bytes(), [b'.', b'0'..=b'9', ..]);
        if is_decimal {
            self.rest = &self.rest[1..];
            let fraction = self.take(|character| character.is_ascii_digit());
            // A cost that is kept as a float is printed as `7.0`.
            if fraction != "0" {
                return self.items.push(Item::Word(&text[digits.len()..=digits.len()]));
            }
        }
        self.items.push(Item::Number(digits.parse().unwrap_or(u32::MAX)));
    }

    /// Chinese puts no spaces between its words, so each character is looked at with its neighbours.
    fn chinese_word(&mut self) {
        let is_chinese = |character: char| character.is_alphabetic() && !is_letter(character);
        let is_move = |character| CHINESE_MOVES.contains(character);
        let is_filler = |character| CHINESE_FILLERS.contains(character);
        let is_other =
            |character| is_chinese(character) && !is_move(character) && !is_filler(character);
        if self.rest.starts_with(is_other) {
            let word = self.take(is_other);
            return self.items.push(Item::Word(word));
        }
        if self.rest.starts_with(is_filler) {
            let word = self.take(is_filler);
            return self.items.push(Item::Filler(word));
        }
        let follows_word = self.scanned().ends_with(is_other);
        let word = self.take(is_move);
        match spelt_moves(word) {
            // In 如下, "as follows", and in 下一步, "the next step", 下 is no move.
            Some(moves)
                if moves.len() > 1 || !(follows_word || self.rest.starts_with(is_other)) =>
            {
                self.push_moves(&moves);
                self.has_letters = true;
            }
            _ => self.items.push(Item::Word(word)),
        }
    }

    fn sign(&mut self, sign: char) {
        let follows_value = self.scanned().ends_with(|it: char| it.is_alphanumeric() || it == '-');
        let (text, rest) = self.rest.split_at(sign.len_utf8());
        self.rest = rest;
        if sign == '-' && !follows_value && leading(rest, |it| it.is_ascii_digit()) == "1" {
            self.rest = &rest[1..];
            self.items.push(Item::MinusOne);
        } else if let Some(moves) = spelt_moves(text).filter(|_| sign != '→') {
            self.push_moves(&moves);
        } else if !sign.is_whitespace() {
            self.items.push(Item::Sign(sign));
        }
    }

    /// `→` is a move among other arrows, after a label, or where it points at nothing. In
    /// `up → left` and in `4 → 1` it only joins.
    fn settle_right_arrows(&mut self) {
        let is_among_arrows = self.line.contains(OTHER_ARROWS);
        let last_value = self.items.iter().rposition(|item| !matches!(item, Item::Sign(_)));
        for index in 0..self.items.len() {
            let follows_label =
                matches!(self.items[..index], [.., Item::Sign(':') | Item::Move { .. }]);
            let stands_alone = !self.has_letters && (follows_label || last_value < Some(index));
            if self.items[index] == Item::Sign('→') && (is_among_arrows || stands_alone) {
                self.items[index] = Item::Move { direction: Move::Right, is_glued: false };
            }
        }
    }
}
