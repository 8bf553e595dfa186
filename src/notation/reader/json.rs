//! JSON and JSON Lines. `serde_json` takes a value apart one level at a time, so that a large file is
//! never held as a tree.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use serde_json::value::RawValue;

use super::field;
use super::labels::{Label, label};
use super::record::{Found, Record};
use super::row::LONG;
use crate::error::{Fault, Place};
use crate::notation::exact::Sizes;
use crate::puzzle::Size;

/// Nothing deeper than this is a board.
const DEEPEST: usize = 12;

/// A longer value is read as free text.
const LONGEST: usize = 4 << 20;

/// Where a board should be in the text, where its goal is, and the size that its object states.
#[derive(Clone, Default)]
struct Slot(Range<u32>, Option<Range<u32>>, Option<Size>);

/// Gathers lines until their brackets close, and gives out the records of the value that they hold.
#[derive(Default)]
pub(super) struct Json {
    text: String,
    /// How many brackets are open in the text.
    depth: usize,
    sizes: Sizes,
    slots: VecDeque<Slot>,
    /// An offset in the text, and its place.
    cursor: (u32, Place),
    /// Where a line was cut short.
    cut: Option<Place>,
}

impl Json {
    /// Takes a line, and gives back any text that turns out not to be JSON.
    pub fn add(&mut self, line: String, place: Place, sizes: Sizes) -> Option<(String, Place)> {
        let is_next_line = self.is_open() && place.line == self.cursor.1.line + 1;
        let are_objects = line.starts_with("{\"") && self.text.starts_with('{');
        if is_next_line && are_objects && !self.text.trim_end().ends_with('[') {
            (self.depth, self.cut) = (0, Some(self.cursor.1));
        }
        if !self.is_open() {
            if !line.trim_start_matches([' ', '\t', '\u{feff}']).starts_with(['[', '{']) {
                return Some((line + "\n", place));
            }
            (self.text, self.cursor, self.sizes) = (String::new(), (0, place), sizes);
        }
        let count = |signs: [char; 3]| {
            line.split('"').step_by(2).map(|part| part.matches(signs).count()).sum::<usize>()
        };
        self.depth = (self.depth + count(['[', '{', '('])).saturating_sub(count([']', '}', ')']));
        self.text.extend([line.trim_start_matches('\u{feff}'), "\n"]);
        if self.is_open() && self.text.len() < LONGEST { None } else { self.close() }
    }

    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    pub fn close(&mut self) -> Option<(String, Place)> {
        let (place, value) = (self.cursor.1, self.text.trim().trim_end_matches(','));
        self.depth = 0;
        match is_nested(value).then(|| serde_json::from_str(value)) {
            Some(Ok(value)) => {
                let mut slots = VecDeque::new();
                self.walk(value, &Slot::default(), 0, &mut slots);
                self.slots = slots;
                None
            }
            Some(Err(error)) if error.is_eof() && value.starts_with("{\"") => {
                self.cut = Some(place);
                Some((self.text.split_once('\n')?.1.into(), place.after("\n")))
            }
            _ => Some((std::mem::take(&mut self.text), place)),
        }
    }

    fn range(&self, value: &RawValue) -> Range<u32> {
        let start = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        start as u32..(start + value.get().len()) as u32
    }

    /// Finds the places of boards in a value. `outer` has what the objects around it say.
    fn walk(&self, value: &RawValue, outer: &Slot, depth: usize, slots: &mut VecDeque<Slot>) {
        let is_board = |value: &RawValue| field::is_board(value.get(), self.sizes);
        let (mut slot, text) = (Slot(self.range(value), outer.1.clone(), outer.2), value.get());
        let mut inner = Vec::new();
        if let Ok(fields) = serde_json::from_str::<BTreeMap<String, &RawValue>>(text) {
            let side =
                |keys: &str| keys.split(' ').find_map(|key| fields.get(key)?.get().parse().ok());
            let sides = side("rows height").zip(side("columns cols width"));
            slot.2 = sides.and_then(|(rows, columns)| Size::checked(rows, columns)).or(slot.2);
            let mut named = Vec::new();
            for (key, &value) in &fields {
                // `"puzzle": 7` and `"end": true` are about something else.
                let is_long = value.get().starts_with(['[', '{'])
                    || value.get().matches(char::is_numeric).count() > 6;
                match label(&format!("{key}:")) {
                    Some(Label::Goal)
                        if is_long
                            || field::goal(value.get(), self.cursor.1, self.sizes).is_ok() =>
                    {
                        slot.1 = Some(self.range(value));
                    }
                    Some(Label::Start | Label::Board) if is_long => named.push(value),
                    _ => inner.extend((is_nested(value.get()) || is_board(value)).then_some(value)),
                }
            }
            inner = if named.is_empty() { inner } else { named };
            inner.sort_by_key(|value| value.get().as_ptr());
            slot.0.end = slot.0.start;
        } else if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(text) {
            // Its items may be boards, or the rows or cells of one.
            let is_row = |item: &&RawValue| {
                item.get().starts_with('[')
                    && field::board(item.get(), self.cursor.1, self.sizes).is_noise
            };
            let (boards, others): (Vec<_>, Vec<_>) = items
                .iter()
                .copied()
                .take(3)
                .partition(|item| is_nested(item.get()) || is_board(item));
            let is_list = boards.len() > others.into_iter().filter(is_row).count();
            inner = if is_list && (text.contains('{') || !is_board(value)) { items } else { inner };
        }
        if inner.is_empty() || depth == DEEPEST {
            return slots.push_back(slot);
        }
        inner.into_iter().for_each(|value| self.walk(value, &slot, depth + 1, slots));
    }
}

/// Whether a value is more than a plain list, which may be one row of a grid.
fn is_nested(value: &str) -> bool {
    value.starts_with('{')
        || value.starts_with('[')
            && (value[1..].contains(['[', '{'])
                || value
                    .split('"')
                    .skip(1)
                    .step_by(2)
                    .any(|item| item.len() > LONG && item.contains(char::is_numeric)))
}

impl Iterator for Json {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        if let Some(place) = self.cut.take() {
            return Some(Record::Board(Found::refused(Fault::CutJson, place)));
        }
        let Slot(board, goal, hint) = self.slots.pop_front()?;
        let text = |range: Range<u32>| &self.text[range.start as usize..range.end as usize];
        self.cursor = (board.start, self.cursor.1.after(text(self.cursor.0..board.start)));
        let (place, sizes) =
            (self.cursor.1, Sizes { hint: hint.or(self.sizes.hint), ..self.sizes });
        Some(match goal.map(|goal| field::goal(text(goal), place, sizes)) {
            Some(goal) if board.is_empty() && board.start == 0 && !self.text.contains("null") => {
                Record::Goal(goal, place)
            }
            goal => Record::Board(Found { goal, ..field::board(text(board), place, sizes) }),
        })
    }
}
