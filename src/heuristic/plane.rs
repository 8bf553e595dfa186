//! 256 bits that are worked on together, for the making of pattern tables.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// Sixteen rows of sixteen bits. A row stands for a cell of a pattern's second tile, and a bit for a
/// cell of its first. They are kept as bytes, so that they can be read as rows or as long words.
#[derive(Clone, Copy, Default)]
pub(super) struct Plane([[u8; 8]; 4]);

impl Plane {
    pub const EMPTY: Self = Self([[0; 8]; 4]);
    pub const FULL: Self = Self([[u8::MAX; 8]; 4]);

    /// The placements that pass a test, which is given the cells of the first and second tiles.
    pub fn of(is_wanted: &dyn Fn(usize, usize) -> bool) -> Self {
        let mut plane = Self::EMPTY;
        for bit in 0..256 {
            plane.add_to_row(bit / 16, u16::from(is_wanted(bit % 16, bit / 16)) << (bit % 16));
        }
        plane
    }

    #[inline(always)]
    pub fn all_if(condition: bool) -> Self {
        let word = u64::from(condition).wrapping_neg().to_le_bytes();
        Self([word, word, word, word])
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.word(0) | self.word(1) | self.word(2) | self.word(3) == 0
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> u16 {
        let (rows, _) = self.0.as_flattened().as_chunks();
        u16::from_le_bytes(rows[row])
    }

    #[inline(always)]
    pub fn add_to_row(&mut self, row: usize, bits: u16) {
        let (rows, _) = self.0.as_flattened_mut().as_chunks_mut();
        rows[row] = (u16::from_le_bytes(rows[row]) | bits).to_le_bytes();
    }

    /// Four rows.
    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        u64::from_le_bytes(self.0[index])
    }

    /// The four words are spelt out, because a build for size would not unroll a loop over them, and
    /// so would not use SIMD.
    #[inline(always)]
    fn zip(self, other: Self, each: impl Fn(u64, u64) -> u64) -> Self {
        let word = |index: usize| each(self.word(index), other.word(index)).to_le_bytes();
        Self([word(0), word(1), word(2), word(3)])
    }
}

impl BitAnd for Plane {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl BitOr for Plane {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl BitXor for Plane {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, u64::bitxor)
    }
}

impl Not for Plane {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::FULL
    }
}

/// No bit may be shifted out of its row.
impl Shl<usize> for Plane {
    type Output = Self;

    #[inline(always)]
    fn shl(self, places: usize) -> Self {
        self.zip(self, |word, _| word << places)
    }
}

/// No bit may be shifted out of its row.
impl Shr<usize> for Plane {
    type Output = Self;

    #[inline(always)]
    fn shr(self, places: usize) -> Self {
        self.zip(self, |word, _| word >> places)
    }
}
