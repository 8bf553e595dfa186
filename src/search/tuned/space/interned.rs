use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::{Id, Space};
use crate::puzzle::Size;
use crate::search::solution::Stop;
use crate::search::tuned::move_table::Edge;

/// What the stored boards of one search may take. Buffers grow by doubling and pattern databases
/// may be held too, and all of that must stay within 128 MB.
pub(super) const MEMORY_LIMIT: usize = 40 << 20;

/// A board's share of the hash table and of a search's queue and visits.
pub(super) const OVERHEAD: usize = 32;

/// Boards of any size, numbered in the order in which they are met.
pub(crate) struct Interned {
    width: usize,
    cells: Vec<u8>,
    ids: HashTable<Id>,
}

fn hash(cells: &[u8]) -> u64 {
    let mut hasher = FxHasher::default();
    hasher.write(cells);
    hasher.finish()
}

fn slice(cells: &[u8], width: usize, id: Id) -> &[u8] {
    &cells[id as usize * width..][..width]
}

impl Interned {
    pub fn new(size: Size) -> Self {
        Self { width: size.cells(), cells: Vec::new(), ids: HashTable::new() }
    }

    fn cells(&self, id: Id) -> &[u8] {
        slice(&self.cells, self.width, id)
    }

    /// Keeps the board just appended if it is new, and drops it if not.
    fn settle(&mut self) -> Id {
        let (cells, width, fresh) = (&self.cells, self.width, self.ids.len() as Id);
        let board = slice(cells, width, fresh);
        let same = |&id: &Id| slice(cells, width, id) == board;
        let entry = self.ids.entry(hash(board), same, |&id| hash(slice(cells, width, id)));
        let id = *entry.or_insert(fresh).get();
        self.cells.truncate(self.ids.len() * width);
        id
    }
}

impl Space for Interned {
    #[inline(always)]
    fn slot(id: Id) -> usize {
        id as usize
    }

    fn id(&mut self, cells: &[u8]) -> Id {
        self.cells.extend_from_slice(cells);
        self.settle()
    }

    fn stepper(&mut self) -> impl FnMut(Id, &Edge) -> Id {
        |id, edge| {
            let (parent, child) = (id as usize * self.width, self.cells.len());
            self.cells.extend_from_within(parent..parent + self.width);
            self.cells.swap(child + usize::from(edge.from), child + usize::from(edge.to));
            self.settle()
        }
    }

    fn tile(&self, id: Id, edge: &Edge) -> u8 {
        self.cells(id)[usize::from(edge.to)]
    }

    fn write_cells(&self, id: Id, cells: &mut [u8]) {
        cells.copy_from_slice(self.cells(id));
    }

    fn reserve(&mut self, boards: usize) -> Result<usize, Stop> {
        let (width, wanted) = (self.width, self.ids.len() + boards);
        let limit = MEMORY_LIMIT / (width + OVERHEAD);
        if wanted > limit {
            return Err(Stop::MemoryLimit);
        }
        if wanted * width > self.cells.capacity() {
            // A deep search goes straight to its full size: wasm never gives back the buffers
            // that doubling leaves behind.
            let room = if wanted > limit / 16 { limit } else { wanted * 2 };
            let more = (room + 1) * width - self.cells.len();
            self.cells.try_reserve_exact(more).map_err(|_| Stop::MemoryLimit)?;
        }
        Ok(wanted)
    }
}
