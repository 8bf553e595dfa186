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

    /// The size, if the header can be nothing else.
    pub fn shape(self) -> Option<Size> {
        self.1.and(self.size())
    }

    pub fn is_year(self) -> bool {
        matches!(self, Self(1900..2100, None))
    }

    pub fn is_closing(self) -> bool {
        matches!(self, Self(0, None | Some(0)))
    }
}
