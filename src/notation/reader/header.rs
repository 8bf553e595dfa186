//! A line of one or two numbers, which may be a size, a board's number, or the number of boards.

use crate::puzzle::Size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Header(pub i32, pub Option<i32>);

impl Header {
    /// Reads `3`, `-1`, `2 3` or `2 x 3`.
    pub fn read(line: &str) -> Option<Self> {
        let text = line.split('#').next()?.trim_matches([' ', '\t', ',', ';']);
        // So many different digits are the start of a packed board.
        let is_packed = ('0'..='8').filter(|&digit| text.contains(digit)).count() > 4;
        let is_sign = |character| " \t,;xX*".contains(character);
        let (one, other) =
            text.split_once(is_sign).map_or((text, None), |(one, other)| (one, Some(other)));
        let other =
            other.map(|other| other.trim_start_matches(is_sign).parse::<u8>()).transpose().ok()?;
        (!is_packed && one.len() < 8).then_some(Self(one.parse().ok()?, other.map(i32::from)))
    }

    pub fn size(self) -> Option<Size> {
        Size::checked(self.0.try_into().ok()?, self.1.unwrap_or(self.0).try_into().ok()?)
    }

    pub fn count(self) -> Option<usize> {
        usize::try_from(self.0).ok().filter(|_| self.1.is_none())
    }

    /// The shape of plain lists from here on. One number may be a count, and only ends a rival hint.
    pub fn hint(self, before: Option<Size>) -> Option<Size> {
        let is_rival = |size: &Size| before.is_some_and(|before| before.cells() == size.cells());
        self.size().filter(|size| self.1.is_some() || is_rival(size)).or(before)
    }

    pub fn is_year(self) -> bool {
        matches!(self, Self(1900..2100, None))
    }

    pub fn is_closing(self) -> bool {
        matches!(self, Self(0, None | Some(0)))
    }
}
