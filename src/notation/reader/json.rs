//! JSON and JSON Lines. `serde_json` takes a value apart one level at a time, so that a large file
//! is never held as a tree.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use serde_json::value::RawValue;

use super::field;
use super::labels::{Label, name};
use super::record::{Found, Record};
use super::row::LONG;
use crate::error::{Fault, Place};
use crate::notation::characters::digits;
use crate::notation::exact::Sizes;
use crate::puzzle::Size;

/// Nothing deeper than this is a board.
const DEEPEST: usize = 12;

/// A longer value is read as free text.
const LONGEST: usize = 4 << 20;

/// Where in the text a board should be and where its goal is, and the size that its object states.
#[derive(Clone, Default)]
struct Slot {
    board: Range<u32>,
    goal: Option<Range<u32>>,
    size: Option<Size>,
}

/// Gathers lines until their brackets close, and gives out the records of the value that they hold.
#[derive(Default)]
pub(super) struct Json {
    text: String,
    /// How many brackets are open in the text.
    depth: usize,
    sizes: Sizes,
    slots: VecDeque<Slot>,
    /// The place of an offset in the text.
    place: Place,
    offset: u32,
    /// Where a line was cut short.
    cut: Option<Place>,
}

impl Json {
    /// Takes a line, and gives back any text that turns out not to be JSON.
    pub fn add(&mut self, text: String, line: u32, sizes: Sizes) -> Option<(String, Place)> {
        let is_next_object = line == self.place.line + 1 && text.starts_with("{\"");
        if self.is_open()
            && is_next_object
            && self.text.starts_with('{')
            && !self.text.trim_end().ends_with('[')
        {
            (self.depth, self.cut) = (0, Some(self.place));
        }
        if !self.is_open() {
            (self.place, self.offset, self.sizes) = (Place { line, column: 1 }, 0, sizes);
            if !text.trim_start_matches([' ', '\t', '\u{feff}']).starts_with(['[', '{']) {
                return Some((text + "\n", self.place));
            }
            self.text.clear();
        }
        for byte in text.split('"').step_by(2).flat_map(str::bytes) {
            self.depth += usize::from(b"[{(".contains(&byte));
            self.depth = self.depth.saturating_sub(b"]})".contains(&byte).into());
        }
        self.text.extend([text.trim_start_matches('\u{feff}'), "\n"]);
        if self.is_open() && self.text.len() < LONGEST { None } else { self.close() }
    }

    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    pub fn close(&mut self) -> Option<(String, Place)> {
        let (value, mut slots) = (self.text.trim().trim_end_matches(','), VecDeque::new());
        self.depth = 0;
        // A plain list may be one row of a grid.
        match is_nested(value).then(|| serde_json::from_str(value)) {
            Some(Ok(value)) => self.walk(value, Slot::default(), 0, &mut slots),
            Some(Err(error)) if error.is_eof() && value.starts_with("{\"") => {
                self.cut = Some(self.place);
                return Some((self.text.split_once('\n')?.1.into(), self.place.after("\n")));
            }
            _ => return Some((std::mem::take(&mut self.text), self.place)),
        }
        self.slots = slots;
        None
    }

    fn range(&self, value: &RawValue) -> Range<u32> {
        let start = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        start as u32..(start + value.get().len()) as u32
    }

    /// Finds the places of boards in a value. The `slot` has what the objects around it say.
    fn walk(&self, value: &RawValue, mut slot: Slot, depth: usize, slots: &mut VecDeque<Slot>) {
        slot.board = self.range(value);
        let inner = self.members(value.get(), &mut slot).or_else(|| self.items(value.get()));
        let Some(inner) = inner.filter(|inner| !inner.is_empty() && depth < DEEPEST) else {
            return slots.push_back(slot);
        };
        slots.reserve(inner.len());
        for value in inner {
            self.walk(value, slot.clone(), depth + 1, slots);
        }
    }

    /// Of an object's members, those that are named as boards, or else those that may hold some.
    fn members<'a>(&self, text: &'a str, slot: &mut Slot) -> Option<Vec<&'a RawValue>> {
        let members: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
        let side =
            |keys: &[&str]| keys.iter().find_map(|&key| members.get(key)?.get().parse().ok());
        let sides = side(&["rows", "height"]).zip(side(&["columns", "cols", "width"]));
        slot.size = sides.and_then(|(rows, columns)| Size::checked(rows, columns)).or(slot.size);
        slot.board.end = slot.board.start;
        let mut members: Vec<_> = members.into_iter().collect();
        members.sort_by_key(|(_, value)| value.get().as_ptr());
        let (mut named, mut others) = (Vec::new(), Vec::new());
        for (key, value) in members {
            // `"puzzle": 7` and `"end": true` are about something else.
            let text = value.get();
            let is_long = text.starts_with(['[', '{']) || digits(text) > 6;
            let is_goal = || field::goal(text, self.place, self.sizes).is_ok();
            match name(&key) {
                Some(Label::Goal) if is_long || is_goal() => slot.goal = Some(self.range(value)),
                Some(Label::Start | Label::Board) if is_long => named.push(value),
                _ if is_long || !text.starts_with(char::is_numeric) => others.push(value),
                _ => {}
            }
        }
        if !named.is_empty() {
            return Some(named);
        }
        // Whatever stands between two boards stands in a board's place.
        let holds_board = |value: &&RawValue| self.holds_board(value.get());
        let ends = others.iter().position(holds_board).zip(others.iter().rposition(holds_board));
        Some(ends.map_or(Vec::new(), |(first, last)| others[first..=last].to_vec()))
    }

    /// An array's items, if they are boards and not the rows or cells of one.
    fn items<'a>(&self, text: &'a str) -> Option<Vec<&'a RawValue>> {
        if !is_nested(text) || !text.contains('{') && field::is_board(text, self.sizes) {
            return None;
        }
        let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let first = items.iter().take(3).map(|item| item.get());
        let (boards, others): (Vec<_>, Vec<_>) = first.partition(|item| self.holds_board(item));
        let is_row = |item: &&str| {
            item.starts_with('[') && field::board(item, self.place, self.sizes).is_noise
        };
        (boards.len() > others.into_iter().filter(is_row).count()).then_some(items)
    }

    fn holds_board(&self, text: &str) -> bool {
        is_nested(text) || field::is_board(text, self.sizes)
    }
}

/// Whether a value is more than a plain list.
fn is_nested(value: &str) -> bool {
    let mut strings = value.split('"').skip(1).step_by(2);
    let has_text = strings.any(|text| text.len() > LONG && digits(text) > 0);
    value.starts_with('{')
        || value.starts_with('[') && (value[1..].contains(['[', '{']) || has_text)
}

impl Iterator for Json {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        if let Some(place) = self.cut.take() {
            return Some(Record::Board(Found::refused(Fault::CutJson, place)));
        }
        let Slot { board, goal, size } = self.slots.pop_front()?;
        let text = |range: Range<u32>| &self.text[range.start as usize..range.end as usize];
        (self.place, self.offset) = (self.place.after(text(self.offset..board.start)), board.start);
        let (place, sizes) = (self.place, Sizes { hint: size.or(self.sizes.hint), ..self.sizes });
        Some(match goal.map(|goal| field::goal(text(goal), place, sizes)) {
            Some(goal) if board == (0..0) && !self.text.contains("null") => {
                Record::Goal(goal, place)
            }
            goal => Record::Board(Found { goal, ..field::board(text(board), place, sizes) }),
        })
    }
}
