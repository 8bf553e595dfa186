use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Fault, named};

/// Where the blank goes. The tile that was there slides the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `u`
    Up,
    /// `d`
    Down,
    /// `l`
    Left,
    /// `r`
    Right,
}

impl Move {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// One of `u`, `d`, `l` and `r`.
    pub fn letter(self) -> char {
        b"udlr"[self as usize].into()
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_lowercase())
    }
}

/// What the letters `u d l r` describe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Letters {
    /// Where the blank goes.
    #[default]
    Blank,
    /// Where the tile goes.
    Tile,
}

impl Letters {
    /// Converts between this convention and the blank's, in either direction.
    pub(crate) fn convert(self, direction: Move) -> Move {
        match self {
            Self::Blank => direction,
            Self::Tile => direction.opposite(),
        }
    }
}

impl FromStr for Letters {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named("letters", text)
    }
}

/// The order in which a search tries the four moves, written like the default `udlr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Move; 4]);

impl Order {
    pub(crate) fn moves(self) -> [Move; 4] {
        self.0
    }

    /// The same order of letters, taken in this convention, as moves of the blank.
    #[must_use]
    pub fn converted(self, letters: Letters) -> Self {
        Self(self.0.map(|direction| letters.convert(direction)))
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Move::ALL)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&String::from_iter(self.0.map(Move::letter)))
    }
}

impl serde::Serialize for Order {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let moves: Option<Vec<Move>> = text.chars().map(Move::from_letter).collect();
        moves
            .and_then(|moves| <[Move; 4]>::try_from(moves).ok())
            .filter(|moves| Move::ALL.iter().all(|direction| moves.contains(direction)))
            .map(Self)
            .ok_or_else(|| Fault::bad_value("order", text, "u, d, l and r once each").into())
    }
}
