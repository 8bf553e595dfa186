//! The trick for the last two tiles of a line.
//!
//! They cannot go in one after the other. Once 3 is in place, the corner can only be entered from
//! below, so the blank could not get there ahead of 4 without moving 3 or 4 away. Instead they go in
//! together. The pictures show the end of the top row of a 4x4, and `_` is the blank.
//!
//! ```text
//!   park      line up      turn
//!   . 3        . 3         _ 3      3 _      3 4
//!   . .        . 4         . 4      . 4      . _
//! ```
//!
//! The trick fails in one way: 4 gets into the dead end beside 3. It can come out only by changing
//! places with the blank, which is then shut in behind it. The cure is to take 4 two cells away from
//! the line, letting 3 move, and to begin again.
//!
//! ```text
//!   4 3        _ 3        3 .
//!   . .        4 .        4 .       These are the three ways of being stuck.
//! ```
//!
//! A column of the last two rows is the same trick, turned on its side.

use serde::Serialize;

use super::carrying::Hand;
use super::{Aim, Stage};
use crate::puzzle::{Board, Move};

/// The last two tiles of a line, and the cells that their trick uses.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pair {
    /// The tile that leads, and the one that follows it in.
    pub tiles: [u8; 2],
    /// Their places. The second one is the corner.
    pub homes: [usize; 2],
    /// The unfinished cell next to each place.
    pub beside: [usize; 2],
    /// Whether the two have swapped parts, because they happen to be lined up the other way round.
    pub is_mirrored: bool,
    /// Where a tile that is stuck is taken to.
    #[serde(skip)]
    away: usize,
}

impl Pair {
    pub(super) fn new(goal: &Board, homes: [usize; 2], inwards: Move) -> Option<Self> {
        let inside = |cell| goal.size().neighbour(cell, inwards);
        let beside = [inside(homes[0])?, inside(homes[1])?];
        let tiles = homes.map(|cell| goal.cells()[cell]);
        Some(Self { tiles, homes, beside, is_mirrored: false, away: inside(beside[0])? })
    }

    /// Some people learn the trick the other way round, and the coach lets them finish it that way.
    fn mirrored(mut self) -> Self {
        self.tiles.reverse();
        self.homes.reverse();
        self.beside.reverse();
        self.is_mirrored = true;
        self
    }

    pub(super) fn aim(self, hand: &Hand<'_>) -> Option<Aim> {
        self.turn(hand).or_else(|| self.mirrored().turn(hand)).or_else(|| self.prepare(hand))
    }

    /// The next move of the turn, if the two tiles are ready for it or half way through it.
    fn turn(self, hand: &Hand<'_>) -> Option<Aim> {
        let cells = hand.board.cells();
        let ([first, second], [home, corner]) = (self.tiles, self.homes);
        if cells[self.beside[1]] != second {
            return None;
        }
        if cells[corner] == first {
            self.carry(&hand.sparing(self.beside[1]), Stage::Turn, first, home)
        } else if cells[home] == first && hand.board.blank() == corner {
            self.carry(hand, Stage::Turn, second, corner)
        } else {
            None
        }
    }

    fn prepare(self, hand: &Hand<'_>) -> Option<Aim> {
        let ([first, second], corner) = (self.tiles, self.homes[1]);
        if self.is_stuck(hand.board) {
            self.carry(hand, Stage::Free, second, self.away)
        } else if hand.board.cells()[corner] == first {
            self.carry(&hand.sparing(corner), Stage::LineUp, second, self.beside[1])
        } else {
            self.carry(hand, Stage::Park, first, corner)
        }
    }

    fn is_stuck(self, board: &Board) -> bool {
        let [first, second] = self.tiles;
        let [at_home, in_corner] = self.homes.map(|cell| board.cells()[cell]);
        let is_at_the_mouth = board.cells()[self.beside[0]] == second;
        if in_corner == first {
            at_home == second || (at_home == 0 && is_at_the_mouth)
        } else {
            at_home == first && is_at_the_mouth
        }
    }

    fn carry(self, hand: &Hand<'_>, stage: Stage, tile: u8, target: usize) -> Option<Aim> {
        Some(Aim { pair: Some(self), ..hand.carry(stage, tile, target)? })
    }
}
