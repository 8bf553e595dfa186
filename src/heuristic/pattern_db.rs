//! Additive pattern databases.
//!
//! The tiles are split into groups. Each group's table counts only that group's moves, so the
//! groups' costs add up without overestimating. Several splits are consulted, and the largest sum
//! wins. Groups that are mirror images share a table, so the extra splits cost little memory.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::pattern_table::{self, Table};
use super::working;
use crate::cache::Cache;
use crate::puzzle::{Board, Size};
use crate::sorting::grouped;

const SPLITS: usize = 4;

/// Tables by size and home cells.
type Tables = Cache<(Size, Vec<u8>), Table>;

/// Those of six tiles take 4 MB each, and a size needs one or two. A browser has less to spare.
static LARGE: Tables = Cache::new(if cfg!(target_arch = "wasm32") { 3 } else { 20 });

/// The others take 256 KB at most.
static SMALL: Tables = Cache::new(32);

pub(crate) struct PatternDb {
    /// By tile. The blank's entry is left empty.
    members: Box<[Member; 16]>,
}

/// A tile's part in each split.
#[derive(Default)]
struct Member {
    groups: [Group; SPLITS],
    /// The tile's digit of each split's placement, for each cell that it may be in.
    digits: [[u64; SPLITS]; 16],
    /// Its Manhattan distance from each cell.
    distances: [u8; 16],
    /// Where its groups' detours are kept.
    slots: u32,
}

#[derive(Clone, Default)]
struct Group {
    table: Table,
    /// Where the group's index lies in its split's placement.
    shift: u32,
    mask: u32,
    /// Where its detours are kept, and those two bits.
    slot: u32,
    bits: u32,
}

/// One board as the splits see it.
#[derive(Clone, Copy, Default)]
pub(crate) struct PatternSums {
    /// For each split, its groups' indices side by side.
    placements: [u64; SPLITS],
    /// A byte for each split, with two bits for each of its three groups.
    detours: u32,
    manhattan: u16,
}

impl PatternSums {
    #[inline(always)]
    pub fn estimate(&self) -> u16 {
        let groups = |slot: u32| self.detours >> slot & 0x0303_0303;
        let totals = groups(0) + groups(2) + groups(4);
        // Left to `max`, the compiler makes a branch of this, and it is often mispredicted.
        let larger = |one: u8, other: u8| select_unpredictable(one > other, one, other);
        let [a, b, c, d] = totals.to_le_bytes();
        self.manhattan + 2 * u16::from(larger(larger(a, b), larger(c, d)))
    }
}

impl Group {
    /// The group's detours, moved to where they are kept.
    #[inline(always)]
    fn detours(&self, placement: u64) -> u32 {
        let index = (placement >> self.shift) as u32 & self.mask;
        pattern_table::turned_to(&self.table, index, self.slot) & self.bits
    }
}

impl PatternDb {
    /// A cell must fit in one hexadecimal digit.
    pub const MOST_CELLS: usize = 16;

    /// Whether the large tables have been made for this size.
    pub fn has_tables(size: Size) -> bool {
        LARGE.any(|(held, _)| *held == size)
    }

    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        let symmetries = symmetries(size);
        let mut members = Box::<[Member; 16]>::default();
        for (split, turn) in symmetries.iter().take(SPLITS).enumerate() {
            let mut shift = 0;
            for (number, group) in groups(size).into_iter().enumerate() {
                let turned = group.iter().map(|&cell| turn[cell]);
                let cells = turned.filter(|&cell| usize::from(cell) != goal.blank());
                let cells = cells.fold(0_u16, |bits, cell| bits | 1 << cell);
                let (mirror, mut homes) = canonical(cells, &symmetries);
                pattern_table::put_in_order(size, &mut homes);
                if homes.is_empty() {
                    continue;
                }
                let kept = if homes.len() == 6 { &LARGE } else { &SMALL };
                let table = Table::clone(
                    &kept.get(&(size, homes.clone()), || pattern_table::build(size, &homes)),
                );
                let slot = (8 * split + 2 * number) as u32;
                let group = Group {
                    table,
                    shift,
                    mask: (1 << (4 * homes.len())) - 1,
                    slot,
                    bits: 3 << slot,
                };
                for cell in (0..size.cells()).filter(|cell| cells >> cell & 1 == 1) {
                    let place =
                        homes.iter().take_while(|&&home| home != mirror[cell]).count() as u32;
                    let member = &mut members[usize::from(goal.cells()[cell])];
                    member.groups[split] = group.clone();
                    member.slots |= group.bits;
                    member.distances = from_fn(|from| size.manhattan(from, cell) as u8);
                    for (digits, image) in member.digits.iter_mut().zip(mirror) {
                        digits[split] = u64::from(image) << (shift + 4 * place);
                    }
                }
                shift += 4 * homes.len() as u32;
            }
        }
        Self { members }
    }

    fn distances(&self, cells: &[u8]) -> impl Iterator<Item = u16> {
        let distance =
            |(cell, &tile): (usize, &u8)| self.members[usize::from(tile)].distances[cell];
        cells.iter().enumerate().map(distance).map(u16::from)
    }

    pub fn sums(&self, cells: &[u8]) -> PatternSums {
        let digit =
            |cell: usize, split: usize| self.members[usize::from(cells[cell])].digits[cell][split];
        let placements = from_fn(|split| (0..cells.len()).map(|cell| digit(cell, split)).sum());
        let mut sums =
            PatternSums { placements, detours: 0, manhattan: self.distances(cells).sum() };
        for tile in 1..cells.len() as u8 {
            self.refresh(&mut sums, tile);
        }
        sums
    }

    /// The groups of the split that gives the estimate.
    pub fn best_split(&self, cells: &[u8]) -> Vec<working::Group> {
        let detours = self.sums(cells).detours;
        let tiles: Vec<(u8, u16)> = cells
            .iter()
            .copied()
            .zip(self.distances(cells))
            .filter(|&(tile, _)| tile != 0)
            .collect();
        let groups_of = |split: usize| {
            let slot_of =
                |&(tile, _): &(u8, u16)| self.members[usize::from(tile)].groups[split].slot;
            let group = |members: Vec<&(u8, u16)>| {
                let manhattan: u16 = members.iter().map(|(_, distance)| distance).sum();
                working::Group {
                    tiles: members.iter().map(|&&(tile, _)| tile).collect(),
                    cost: manhattan + 2 * (detours >> slot_of(members[0]) & 3) as u16,
                }
            };
            grouped(&tiles, slot_of).into_iter().map(group).collect::<Vec<_>>()
        };
        let total =
            |groups: &Vec<working::Group>| groups.iter().map(|group| group.cost).sum::<u16>();
        (0..SPLITS).rev().map(groups_of).max_by_key(total).unwrap_or_default()
    }

    /// The sums once a tile has slid, but for the look-ups, which [`PatternDb::refresh`] makes.
    /// Both spell out the four splits, because a build for size would not unroll a loop over them.
    #[inline(always)]
    pub fn moved(&self, sums: &PatternSums, tile: u8, from: u8, to: u8) -> PatternSums {
        let member = &self.members[usize::from(tile & 15)];
        let (from, to) = (usize::from(from & 15), usize::from(to & 15));
        let (old, new) = (&member.digits[from], &member.digits[to]);
        let moved = |split: usize| sums.placements[split] ^ old[split] ^ new[split];
        let (was, is) = (member.distances[from], member.distances[to]);
        PatternSums {
            placements: [moved(0), moved(1), moved(2), moved(3)],
            manhattan: sums.manhattan + u16::from(is) - u16::from(was),
            ..*sums
        }
    }

    /// Looks up the groups that a tile belongs to.
    #[inline(always)]
    pub fn refresh(&self, sums: &mut PatternSums, tile: u8) {
        let member = &self.members[usize::from(tile & 15)];
        let (groups, placements) = (&member.groups, &sums.placements);
        let fresh = groups[0].detours(placements[0])
            | groups[1].detours(placements[1])
            | groups[2].detours(placements[2])
            | groups[3].detours(placements[3]);
        sums.detours = sums.detours & !member.slots | fresh;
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
