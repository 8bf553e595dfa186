//! The depth at which a breadth-first search reached each board, in one byte a board.
//!
//! A search writes its depths on top of a floor, and takes anything up to the floor for "not
//! reached". The next search raises the floor instead of clearing the bytes, which would be a tenth
//! of its time.

use std::hint::select_unpredictable;

use super::space::lengthen;
use crate::search::solution::Stop;

#[derive(Default)]
pub(super) struct Visits {
    marks: Vec<u8>,
    floor: u8,
}

impl Visits {
    /// Memory runs out long before this on any board that has deeper layers.
    pub const DEEPEST: u8 = 62;

    pub fn slots(&self) -> usize {
        self.marks.len()
    }

    pub fn make_room(&mut self, slots: usize) -> Result<(), Stop> {
        lengthen(&mut self.marks, slots)
    }

    /// A board's depth, or a number above every depth if it is not reached.
    #[inline(always)]
    pub fn depth(&self, slot: usize) -> u8 {
        self.marks.get(slot).unwrap_or(&0).wrapping_sub(self.floor + 1)
    }

    /// A function that says whether a board is reached.
    #[inline(always)]
    pub fn reached(&self) -> impl Fn(usize) -> bool + Copy {
        let (marks, floor) = (self.marks.as_slice(), self.floor);
        move |slot| marks.get(slot).is_some_and(|&mark| mark > floor)
    }

    /// For one layer: a function that notes a board, and says whether it is new.
    #[inline(always)]
    pub fn visitor(&mut self, depth: u8) -> impl FnMut(usize) -> bool {
        let (marks, floor) = (self.marks.as_mut_slice(), self.floor);
        let fresh = floor + 1 + depth;
        move |slot| {
            let is_new = marks[slot] <= floor;
            marks[slot] = select_unpredictable(is_new, fresh, marks[slot]);
            is_new
        }
    }

    /// Forgets every board. None may be deeper than this.
    pub fn clear(&mut self, deepest: u8) {
        self.floor = self.floor.saturating_add(deepest + 1);
        if self.floor >= u8::MAX - Self::DEEPEST {
            self.marks.fill(0);
            self.floor = 0;
        }
    }
}
