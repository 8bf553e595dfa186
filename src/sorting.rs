//! Sorting, with one copy of the sort itself.
//!
//! The standard library compiles a whole new sort for every type and key, and each copy adds several
//! kilobytes to the wasm module. Here one copy sorts the items' places, whatever the items are.

use std::cmp::Ordering;

/// Sorts the items. Those with equal keys stay in the order that they had.
pub(crate) fn sort_by_key<T, Key: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> Key) {
    let compare = |one: usize, other: usize| key(&items[one]).cmp(&key(&items[other]));
    let places = sorted_places(items.len(), &compare);
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    for place in places {
        items.extend(unsorted[place].take());
    }
}

/// The numbers below `count`, in the order that `compare` gives them. On a tie the lower goes first.
#[inline(never)]
pub(crate) fn sorted_places(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

/// Gathers the items that have the same key. The groups come in the order of their keys.
pub(crate) fn grouped<'a, T, Key: Ord>(
    items: &'a [T],
    key: impl Fn(&'a T) -> Key,
) -> Vec<Vec<&'a T>> {
    let compare = |one: usize, other: usize| key(&items[one]).cmp(&key(&items[other]));
    let places = sorted_places(items.len(), &compare);
    let groups = places.chunk_by(|&one, &other| compare(one, other).is_eq());
    groups.map(|group| group.iter().map(|&place| &items[place]).collect()).collect()
}
