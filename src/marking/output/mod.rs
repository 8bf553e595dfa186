//! Searches the text that a program printed for what could be its work on a known puzzle.
//!
//! Nothing here parses a file. Each part looks for one kind of thing in a line, and passes over
//! everything else. Whether a find really is an answer is settled later, by playing it.

mod boards;
mod directions;
mod remarks;
mod words;

use std::borrow::Cow;
use std::hash::BuildHasher;

use lazy_regex::regex_replace_all;
use rustc_hash::FxBuildHasher;

pub(super) use boards::{BoardFinder, FoundBoard};
pub(super) use remarks::Remark;
pub(super) use words::{Item, items};

use crate::notation::characters::plain_text;
use crate::platform::lowercase;

/// A line in plain, small characters, without the codes that colour it on a terminal.
pub(super) fn tidy(line: &str) -> String {
    let uncoloured = if line.contains('\x1b') {
        regex_replace_all!(r"\x1b\[[0-9;?]*[A-Za-z]", line, "")
    } else {
        Cow::Borrowed(line)
    };
    lowercase(&plain_text(&uncoloured))
}

/// Stands for the words that introduce a find. One `print` statement always gives the same words,
/// so finds with equal labels are of one kind. Only a hash is kept, since there may be millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Label {
    hash: u64,
    /// Whether one of its words is `goal`, or means that.
    pub names_goal: bool,
}

impl Label {
    /// The label of a find that has no words before it.
    pub const BARE: Self = Self { hash: 0, names_goal: false };

    /// This label with one more word.
    pub fn and(self, word: &str) -> Self {
        let names_goal =
            self.names_goal || matches!(word, "goal" | "target") || word.contains("目标");
        Self { hash: FxBuildHasher.hash_one((self.hash, word)), names_goal }
    }

    /// This label for the find that has some position on its line.
    pub fn at(self, position: usize) -> Self {
        Self { hash: FxBuildHasher.hash_one((self.hash, position, "position")), ..self }
    }
}
