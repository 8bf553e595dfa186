//! A priority queue for small whole numbers: constant time, and first in, first out on a tie.

/// Holds the numbers 0, 1, 2 and so on, which must be pushed in that order.
///
/// Each bucket is a ring of links, and all that is kept of it is its last item, whose link leads to
/// its first. Whether a bucket is empty cannot be predicted, and this way nothing branches on it.
#[derive(Default)]
pub(super) struct Buckets {
    /// By key: the bucket's last item.
    last: Vec<u32>,
    /// One bit for each key: whether its bucket holds anything.
    filled: Vec<u64>,
    /// No word of `filled` below this one has a bit set.
    lowest: usize,
    /// By item: the next in its ring.
    links: Vec<u32>,
}

impl Buckets {
    /// Items come out by their key, and then in order of arrival.
    #[inline(always)]
    pub fn push(&mut self, key: usize) {
        let (word, bit) = (key / 64, 1 << (key % 64));
        if word >= self.filled.len() {
            self.widen(word);
        }
        let item = self.links.len() as u32;
        self.links.push(item);
        let before =
            std::hint::select_unpredictable(self.filled[word] & bit != 0, self.last[key], item);
        self.links.swap(before as usize, item as usize);
        self.last[key] = item;
        self.filled[word] |= bit;
        self.lowest = self.lowest.min(word);
    }

    #[cold]
    fn widen(&mut self, word: usize) {
        self.filled.resize(word + 16, 0);
        self.last.resize(self.filled.len() * 64, 0);
        self.links.reserve(2048);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        while *self.filled.get(self.lowest)? == 0 {
            self.lowest += 1;
        }
        let word = &mut self.filled[self.lowest];
        let bit = word.trailing_zeros();
        let last = self.last[self.lowest * 64 + bit as usize];
        let first = self.links[last as usize];
        self.links[last as usize] = self.links[first as usize];
        *word ^= u64::from(first == last) << bit;
        Some(first)
    }
}
