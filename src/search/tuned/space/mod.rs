//! Boards as small numbers, so that "have I seen this one?" is a look in an array.

mod interned;
mod ranked;

pub(crate) use interned::Interned;
pub(crate) use ranked::Ranked;

use super::move_table::Edge;
use crate::search::solution::Stop;

/// A board's number within one [`Space`].
pub(crate) type Id = u32;

/// No space numbers more boards than this.
pub(crate) const MOST_IDS: usize = interned::MEMORY_LIMIT / interned::OVERHEAD;

pub(crate) trait Space {
    /// The board's place in an array of one entry for each board.
    fn slot(id: Id) -> usize;

    /// Numbers a board that can reach the goal.
    fn id(&mut self, cells: &[u8]) -> Id;

    /// The board one move on.
    #[inline(always)]
    fn step(&mut self, id: Id, edge: &Edge) -> Id {
        self.stepper()(id, edge)
    }

    /// [`Space::step`] with its tables in hand, for an inner loop.
    fn stepper(&mut self) -> impl FnMut(Id, &Edge) -> Id;

    /// The tile that this move would slide.
    fn tile(&self, id: Id, edge: &Edge) -> u8;

    fn write_cells(&self, id: Id, cells: &mut [u8]);

    /// Makes room for this many more boards, and returns a number above all their slots.
    fn reserve(&mut self, boards: usize) -> Result<usize, Stop>;
}

/// Lengthens a buffer. A failed allocation would leave a wasm module unusable, so it is caught.
pub(crate) fn lengthen<T: Copy + Default>(buffer: &mut Vec<T>, length: usize) -> Result<(), Stop> {
    if length > buffer.len() {
        buffer.try_reserve(length - buffer.len()).map_err(|_| Stop::MemoryLimit)?;
        buffer.resize(length, T::default());
    }
    Ok(())
}
