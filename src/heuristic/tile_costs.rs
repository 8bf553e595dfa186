use crate::puzzle::Board;

/// A heuristic that is a sum over tiles, so that a move changes one term: misplaced or Manhattan.
pub(crate) struct TileCosts {
    cells: usize,
    /// By tile, then by cell.
    costs: Vec<u8>,
}

impl TileCosts {
    pub fn misplaced(goal: &Board) -> Self {
        Self::capped(goal, 1)
    }

    pub fn manhattan(goal: &Board) -> Self {
        Self::capped(goal, usize::MAX)
    }

    fn capped(goal: &Board, most: usize) -> Self {
        let size = goal.size();
        let mut costs = vec![0; size.cells() * size.cells()];
        for (home, &tile) in goal.cells().iter().enumerate().filter(|(_, tile)| **tile != 0) {
            for cell in 0..size.cells() {
                costs[usize::from(tile) * size.cells() + cell] =
                    size.manhattan(cell, home).min(most) as u8;
            }
        }
        Self { cells: size.cells(), costs }
    }

    #[inline(always)]
    fn cost(&self, tile: u8, cell: u8) -> u16 {
        self.costs[usize::from(tile) * self.cells + usize::from(cell)].into()
    }

    pub fn by_cell(&self, cells: &[u8]) -> impl Iterator<Item = u16> {
        cells.iter().enumerate().map(|(cell, &tile)| self.cost(tile, cell as u8))
    }

    pub fn estimate(&self, cells: &[u8]) -> u16 {
        self.by_cell(cells).sum()
    }

    /// The estimate once a tile has slid.
    #[inline(always)]
    pub fn after(&self, estimate: u16, tile: u8, from: u8, to: u8) -> u16 {
        estimate + self.cost(tile, to) - self.cost(tile, from)
    }
}
