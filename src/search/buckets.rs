//! A priority queue for small whole numbers: constant time, and first in, first out on a tie.

const NONE: u32 = u32::MAX;

/// Holds the numbers 0, 1, 2 and so on, which must be pushed in that order.
#[derive(Default)]
pub(super) struct Buckets {
    levels: Vec<Level>,
    /// No level below this one holds anything.
    lowest: usize,
    /// The item behind each item in its bucket.
    behind: Vec<u32>,
}

#[derive(Default)]
struct Level {
    /// Each bucket's first and last item.
    ends: Vec<[u32; 2]>,
    lowest: usize,
}

impl Buckets {
    /// Items come out by `major`, then by `minor`, then in order of arrival.
    #[inline]
    pub fn push(&mut self, major: usize, minor: usize) {
        if major >= self.levels.len() {
            self.levels.resize_with(major + 8, Level::default);
        }
        let level = &mut self.levels[major];
        if minor >= level.ends.len() {
            level.ends.resize(minor + 16, [NONE; 2]);
        }
        let item = self.behind.len() as u32;
        self.behind.push(NONE);
        let [first, last] = &mut level.ends[minor];
        if *first == NONE {
            *first = item;
        } else {
            self.behind[*last as usize] = item;
        }
        *last = item;
        level.lowest = level.lowest.min(minor);
        self.lowest = self.lowest.min(major);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        loop {
            let level = self.levels.get_mut(self.lowest)?;
            while let Some([first, _]) = level.ends.get_mut(level.lowest) {
                if *first != NONE {
                    return Some(std::mem::replace(first, self.behind[*first as usize]));
                }
                level.lowest += 1;
            }
            self.lowest += 1;
        }
    }
}
