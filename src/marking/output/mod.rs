//! Searches the text that a program printed for what could be its work on a known puzzle.
//!
//! Nothing here parses a file. Each part looks for one kind of thing in a line, and passes over
//! everything else. Whether a find really is an answer is settled later, by playing it.

mod boards;
mod remarks;
mod words;

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use lazy_regex::regex_replace_all;
use rustc_hash::FxHasher;

pub(super) use boards::{BoardFinder, FoundBoard};
pub(super) use remarks::Remark;
pub(super) use words::{Item, items};

use crate::notation::characters::plain_text;

/// A line in plain, small characters, without the codes that colour it on a terminal.
pub(super) fn tidy(line: &str) -> String {
    let uncoloured = if line.contains('\x1b') {
        regex_replace_all!(r"\x1b\[[0-9;?]*[A-Za-z]", line, "")
    } else {
        Cow::Borrowed(line)
    };
    plain_text(&uncoloured).to_ascii_lowercase()
}

/// Stands for the words that introduce a find. One `print` statement always gives the same words,
/// so finds with equal labels are of one kind. Only a hash is kept, since there may be millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Label(u64);

impl Label {
    /// The label of a find that has no words before it.
    pub const BARE: Self = Self(0);

    /// This label with one more word, or any other value that tells finds apart.
    pub fn and(self, word: impl Hash) -> Self {
        let mut hasher = FxHasher::default();
        (self.0, word, "label").hash(&mut hasher);
        Self(hasher.finish())
    }
}
