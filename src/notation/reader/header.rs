//! A line of one or two numbers, which may be a size, a board's number, or the number of boards.

use lazy_regex::regex_captures;

use crate::puzzle::Size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Header(pub i32, pub Option<i32>);

impl Header {
    /// Reads `3`, `-1`, `2 3` or `2 x 3`.
    pub fn read(line: &str) -> Option<Self> {
        // So many different digits are the start of a packed board.
        let is_packed = ('0'..='8').filter(|&digit| line.contains(digit)).count() > 4;
        (!is_packed || line.contains('#')).then_some(())?;
        let (_, one, other) = regex_captures!(
            r"^\s*(-?\d{1,7})(?:[\s,;xX*]+(\d\d?))?[\s,;]*(?:#.*)?$",
            line.get(..60).unwrap_or(line)
        )?;
        Some(Self(one.parse().ok()?, other.parse().ok()))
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
