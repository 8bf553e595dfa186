//! Notices moves that are written in a way that Eight does not know, such as `N E E S` or the cells
//! of the blank. A length that stands beside such moves must not be marked in their place.

use std::collections::HashSet;

use super::claim::Claim;
use crate::marking::output::Item;

/// A shorter list says nothing about what it is.
const SHORTEST: usize = 3;

/// How many lines may come between a list and its length.
const NEARBY: u32 = 6;

/// A line that ends in a list, and how many entries that has.
#[derive(Clone, Copy)]
pub(super) struct List {
    pub line: u32,
    entries: usize,
}

/// The list after a line's last colon, if it could be moves: numbers, cells, or only four different
/// words or letters.
pub(super) fn list(items: &[Item], line: u32) -> Option<List> {
    let value = items.rsplit(|item| matches!(item, Item::Sign(':' | '='))).next()?;
    let parts = || value.iter().filter(|item| !matches!(item, Item::Sign(_)));
    let is_repetitive = |different: usize, entries: usize| different <= 4 && different < entries;
    let entries = if parts().all(Item::is_number) {
        let cells = value
            .windows(2)
            .filter(|pair| pair[0].is_number() && matches!(pair[1], Item::Sign(')' | ']')));
        Some(cells.count()).filter(|&cells| cells >= SHORTEST).unwrap_or_else(|| parts().count())
    } else if let (Some(Item::Word(word)), 1) = (parts().next(), parts().count()) {
        let (letters, count) = (word.chars().collect::<HashSet<_>>(), word.chars().count());
        is_repetitive(letters.len(), count).then_some(count)?
    } else if parts().any(Item::is_number)
        || 2 * parts().filter(|item| item.is_move()).count() > parts().count()
    {
        return None;
    } else {
        let words: HashSet<Option<&str>> = parts().map(Item::word).take(1000).collect();
        let count = parts().count();
        is_repetitive(words.len(), count).then_some(count)?
    };
    (entries >= SHORTEST).then_some(List { line, entries })
}

/// The line of the first such list, if most of the lengths are the lengths of lists beside them.
pub(super) fn beside_lengths(lists: &[List], claims: &[Claim]) -> Option<u32> {
    let list_beside = |claim: &&Claim| {
        let first = lists.partition_point(|list| list.line + NEARBY < claim.first_line);
        let mut near =
            lists[first..].iter().take_while(|list| list.line <= claim.first_line + NEARBY);
        // A list of cells has the blank's first cell too.
        near.find(|list| list.entries == claim.length() || list.entries == claim.length() + 1)
    };

    let lengths: Vec<&Claim> = claims.iter().filter(|claim| claim.length() >= SHORTEST).collect();
    let matches: Vec<&List> = lengths.iter().filter_map(list_beside).collect();
    matches.first().map(|list| list.line).filter(|_| 2 * matches.len() > lengths.len())
}
