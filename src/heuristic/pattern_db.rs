//! Additive pattern databases.
//!
//! The tiles are split into groups. Each group's table counts only that group's moves, so the
//! groups' costs add up without overestimating. Several splits are consulted, and the largest sum
//! wins. Groups that are mirror images share a table, so the extra splits cost little memory.

use std::array::from_fn;
use std::sync::Arc;

use super::pattern_table;
use crate::cache::Cache;
use crate::puzzle::{Board, Size};

const SPLITS: usize = 4;

/// Tables by size and home cells. One of six tiles takes 16 MB.
static TABLES: Cache<(Size, Vec<u8>), Vec<u8>> = Cache::new(12);

pub(crate) struct PatternDb {
    /// By tile, then by split. The blank's entries are never read.
    members: [[Member; SPLITS]; 16],
}

/// A tile's part in one split.
#[derive(Clone, Default)]
struct Member {
    table: Arc<Vec<u8>>,
    /// Where the index of the tile's group lies in the split's placement.
    shift: u32,
    mask: u32,
    /// The tile's digit of the placement, for each cell that it may be in.
    digits: [u64; 16],
    /// One tile of each group has the task of counting it.
    leads: bool,
}

impl Member {
    #[inline]
    fn cost(&self, placement: u64) -> u8 {
        self.table[((placement >> self.shift) as u32 & self.mask) as usize]
    }
}

/// One board as each split sees it: the groups' indices side by side, and their total cost.
#[derive(Clone, Copy, Default)]
pub(crate) struct PatternSums {
    placements: [u64; SPLITS],
    totals: [u8; SPLITS],
}

impl PatternSums {
    #[inline]
    pub fn estimate(&self) -> u16 {
        self.totals.into_iter().fold(0, u8::max).into()
    }
}

impl PatternDb {
    /// A cell must fit in one hexadecimal digit.
    pub const MOST_CELLS: usize = 16;

    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        TABLES.retain(|(held, _)| *held == size);
        let symmetries = symmetries(size);
        let mut members: [[Member; SPLITS]; 16] = Default::default();
        for (split, turn) in symmetries.iter().take(SPLITS).enumerate() {
            let mut shift = 0;
            for group in groups(size) {
                let turned = group.iter().map(|&cell| turn[cell]);
                let cells = turned.filter(|&cell| usize::from(cell) != goal.blank());
                let cells = cells.fold(0_u16, |bits, cell| bits | 1 << cell);
                let (mirror, homes) = canonical(cells, &symmetries);
                if homes.is_empty() {
                    continue;
                }
                let table =
                    TABLES.get(&(size, homes.clone()), || pattern_table::build(size, &homes));
                for cell in (0..size.cells()).filter(|cell| cells >> cell & 1 == 1) {
                    let place = homes.iter().filter(|&&home| home < mirror[cell]).count() as u32;
                    members[usize::from(goal.cells()[cell])][split] = Member {
                        table: Arc::clone(&table),
                        shift,
                        mask: (1 << (4 * homes.len())) - 1,
                        digits: mirror.map(|image| u64::from(image) << (shift + 4 * place)),
                        leads: place == 0,
                    };
                }
                shift += 4 * homes.len() as u32;
            }
        }
        Self { members }
    }

    pub fn sums(&self, cells: &[u8]) -> PatternSums {
        let mut sums = PatternSums::default();
        for split in 0..SPLITS {
            let member = |cell: usize| &self.members[usize::from(cells[cell])][split];
            let placement = (0..cells.len()).map(|cell| member(cell).digits[cell]).sum();
            let leaders = (0..cells.len()).map(member).filter(|member| member.leads);
            sums.totals[split] = leaders.map(|member| member.cost(placement)).sum();
            sums.placements[split] = placement;
        }
        sums
    }

    /// The sums once a tile has slid.
    #[inline]
    pub fn after(&self, sums: &PatternSums, tile: u8, from: u8, to: u8) -> PatternSums {
        let mut after = *sums;
        for (split, member) in self.members[usize::from(tile & 15)].iter().enumerate() {
            let before = sums.placements[split];
            let moved = member.digits[usize::from(from & 15)] ^ member.digits[usize::from(to & 15)];
            after.placements[split] = before ^ moved;
            after.totals[split] =
                sums.totals[split] - member.cost(before) + member.cost(before ^ moved);
        }
        after
    }
}

/// One split of the cells. The others are its mirror images.
fn groups(size: Size) -> Vec<Vec<usize>> {
    let (rows, columns) = (size.rows(), size.columns());
    if (rows, columns) == (4, 4) {
        return vec![vec![0, 1, 2, 3], vec![4, 5, 8, 9, 12, 13], vec![6, 7, 10, 11, 14, 15]];
    }
    // Slices across the longer side keep each group compact, where its tiles get in each other's way.
    let across = |step| if columns > rows { step % rows * columns + step / rows } else { step };
    let cells: Vec<usize> = (0..size.cells()).map(across).collect();
    cells.chunks(if size.cells() > 9 { 6 } else { 5 }).map(<[usize]>::to_vec).collect()
}

/// Where each cell goes under each turn or reflection of the board. The first `SPLITS` of them
/// give different splits.
fn symmetries(size: Size) -> Vec<[u8; 16]> {
    let (rows, columns) = (size.rows(), size.columns());
    let mut symmetries = Vec::new();
    for (flip_rows, flip_columns) in [(false, false), (true, true), (true, false), (false, true)] {
        for transpose in [false, true].into_iter().take(if rows == columns { 2 } else { 1 }) {
            symmetries.push(from_fn(|cell| {
                let (row, column) = size.locate(cell % size.cells());
                let row = if flip_rows { rows - 1 - row } else { row };
                let column = if flip_columns { columns - 1 - column } else { column };
                (if transpose { column * columns + row } else { row * columns + column }) as u8
            }));
        }
    }
    symmetries
}

/// The symmetry that takes a set of cells to the image that all its mirror images share, and that
/// image.
fn canonical(cells: u16, symmetries: &[[u8; 16]]) -> ([u8; 16], Vec<u8>) {
    let image =
        |mirror: &[u8; 16]| (0..16).map(|cell| (cells >> cell & 1) << mirror[cell]).sum::<u16>();
    let mirror = symmetries.iter().copied().min_by_key(image).unwrap_or_default();
    (mirror, (0..16).filter(|cell| image(&mirror) >> cell & 1 == 1).collect())
}
