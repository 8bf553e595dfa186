//! Gives each different board a number, so that a million of them take little memory.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::{Board, Size};

pub(crate) type BoardId = u32;

pub(crate) struct BoardTable {
    size: Size,
    /// The cells of each board, one board after another.
    cells: Vec<u8>,
    ids: HashTable<BoardId>,
}

impl BoardTable {
    pub fn new(size: Size) -> Self {
        Self { size, cells: Vec::new(), ids: HashTable::new() }
    }

    /// The number of a board, which is added if it is new.
    pub fn id(&mut self, board: &Board) -> BoardId {
        let Self { size, cells, ids } = self;
        let cells_of = |id: &BoardId| &cells[*id as usize * size.cells()..][..size.cells()];
        let hash = FxBuildHasher.hash_one(board.cells());
        if let Some(&id) = ids.find(hash, |id| cells_of(id) == board.cells()) {
            return id;
        }
        let id = ids.len() as BoardId;
        ids.insert_unique(hash, id, |id| FxBuildHasher.hash_one(cells_of(id)));
        cells.extend_from_slice(board.cells());
        id
    }

    /// Makes room for this many more boards.
    pub fn reserve(&mut self, more: usize) {
        self.cells.reserve_exact(more * self.size.cells());
    }

    /// The cells of each board, in the order of their numbers.
    pub fn into_cells(self) -> Vec<u8> {
        self.cells
    }

    pub fn board(&self, id: BoardId) -> Board {
        let count = self.size.cells();
        Board::trusted(self.size, self.cells[id as usize * count..][..count].to_vec())
    }
}

/// A value for each board, which is the default until it is set.
#[derive(Default)]
pub(crate) struct ByBoard<T>(Vec<T>);

impl<T: Copy + Default> ByBoard<T> {
    pub fn get(&self, board: BoardId) -> T {
        self.0.get(board as usize).copied().unwrap_or_default()
    }

    pub fn set(&mut self, board: BoardId, value: T) {
        if self.0.len() <= board as usize {
            self.0.resize(board as usize + 1, T::default());
        }
        self.0[board as usize] = value;
    }
}
