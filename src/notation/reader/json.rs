//! JSON objects, and lists of strings. Lists that hold only numbers are left to free text, which
//! reads them in every language's spelling.
//!
//! `serde_json` only checks the text and finds where each value ends. Asking it for a map, a list or
//! a string would bring in its error messages and its printing of floats, which are a large download.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::cells::{is_packed_board, looks_like_board};
use super::labels::{Role, role_of_name};
use super::span::Span;
use super::text::{board_in, boards_in, goal_in};
use super::{Found, Record, Settings};
use crate::error::Fault;
use crate::puzzle::Size;
use crate::sorting::{grouped, sort_by_key};

/// Nothing deeper than this is looked at.
const DEEPEST: usize = 12;

/// The records in a text, unless it is not JSON.
pub(super) fn read(text: Span, settings: Settings) -> Option<Vec<Record>> {
    let value = text.text.trim().trim_end_matches(',');
    let is_wanted = value.starts_with(['[', '{']) && value.contains('"');
    let value: &RawValue = is_wanted.then(|| serde_json::from_str(value).ok())??;
    Some(read_value(text.part(value.get()), settings, 0))
}

fn read_value(value: Span, settings: Settings, depth: usize) -> Vec<Record> {
    let records = match value.text.as_bytes()[0] {
        _ if depth == DEEPEST => Vec::new(),
        b'{' => read_object(value, settings, depth),
        b'[' => read_list(value, settings, depth),
        _ => boards_in(Span { text: &unquoted(value.text), ..value }, settings),
    };
    if records.is_empty() { vec![Record::refusal(Fault::NoBoard, value.place)] } else { records }
}

/// A list holds boards if it has objects, or strings that are boards. Otherwise it holds cells.
fn read_list(list: Span, settings: Settings, depth: usize) -> Vec<Record> {
    // Most lists have only short numbers, and are read sooner without being parsed again.
    if !list.text.contains('"') && list.text.split(',').all(|item| item.len() < 7) {
        return boards_in(list, settings);
    }
    let items = values_in(list.text).into_iter();
    let is_board = |text: &str| board_in(Span { text, ..list }, settings).is_ok();
    let is_written_board = |item: &str| {
        !item.starts_with('[')
            && (item.contains('/') || looks_like_board(item))
            && is_board(&unquoted(item))
    };
    if list.text.contains('{') || items.clone().any(is_written_board) && !is_board(list.text) {
        return list.parts(items).flat_map(|item| read_value(item, settings, depth + 1)).collect();
    }
    boards_in(list, settings)
}

/// The boards under keys such as `board`, or else under any key, each with the object's goal.
fn read_object(object: Span, mut settings: Settings, depth: usize) -> Vec<Record> {
    let members = members_of(object);
    let member =
        |wanted: &str| members.iter().find(|(key, _)| key == wanted).map(|&(_, value)| value);
    let number = |keys: &[&str]| keys.iter().find_map(|&key| member(key)?.parse().ok());
    let lengths = number(&["rows", "height"]).zip(number(&["columns", "cols", "width"]));
    let size = member("size").and_then(|size| unquoted(size).parse().ok());
    let stated = lengths.and_then(|(rows, columns)| Size::checked(rows, columns)).or(size);
    settings.sizes.hint = stated.or(settings.sizes.hint);
    let values = object.parts(members.iter().map(|&(_, value)| value));

    let mut goal = None;
    let mut named = Vec::new();
    let mut others = Vec::new();
    for ((key, _), value) in members.iter().zip(values) {
        let role = role_of_name(key);
        if let Some(role @ (Role::Goal | Role::Doubtful)) = role {
            goal = goal.or(goal_in(Span { text: &unquoted(value.text), ..value }, role, settings));
            continue;
        }
        let is_named = matches!(role, Some(Role::Start | Role::Board));
        let found = if is_named { &mut named } else { &mut others };
        found.extend(read_member(value, is_named, settings, depth));
    }
    let mut records = if named.is_empty() { others } else { named };
    if records.is_empty()
        && depth == 0
        && let Some(goal) = goal
    {
        return vec![Record::Goal(goal, object.place)];
    }
    for record in &mut records {
        if let Record::Board(Found { goal: own @ None, .. }) = record {
            own.clone_from(&goal);
        }
    }
    records
}

/// The boards in the value of a key. It has none if it is about something else, as `"puzzle": 7` and
/// `"name": "Ann"` are, so a bad board counts only if it was clearly meant as one.
fn read_member(value: Span, is_named: bool, settings: Settings, depth: usize) -> Vec<Record> {
    let is_meant = match value.text.as_bytes()[0] {
        b'[' => is_named || looks_like_board(value.text),
        b'"' if !is_named => is_packed_board(value.text.trim_matches('"')),
        _ => is_named && (value.text == "null" || looks_like_board(value.text)),
    };
    if !is_meant && value.text.len() < 9 {
        return Vec::new();
    }
    let is_object = value.text.starts_with('{');
    let is_board = |record: &Record| match record {
        Record::Board(Found { board: Err(error), .. }) => {
            is_object && *error.fault() != Fault::NoBoard
        }
        _ => true,
    };
    let records = read_value(value, settings, depth + 1);
    if is_meant || records.iter().any(is_board) { records } else { Vec::new() }
}

/// What a string says, on one line so that a fault in it is placed on the right one. Any other
/// value stays as it is written.
fn unquoted(value: &str) -> String {
    string(value).map_or_else(|| value.into(), |text| text.trim().replace('\n', ";"))
}

/// The items of a valid list, or the keys and values of a valid object in turn.
fn values_in(container: &str) -> Vec<&str> {
    let mut values = Vec::new();
    let mut rest = &container[1..];
    while let Ok(value) = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest)) {
        values.push(value.get());
        rest = rest.trim_start()[value.get().len()..].trim_start();
        rest = rest.strip_prefix([',', ':']).unwrap_or(rest);
    }
    values
}

/// A valid object's keys and values, in order. If a key is repeated, only its last value counts.
fn members_of(object: Span<'_>) -> Vec<(String, &str)> {
    let values = values_in(object.text);
    let pairs = values.chunks_exact(2).map(|pair| Some((string(pair[0])?, pair[1])));
    let all: Vec<(String, &str)> = pairs.collect::<Option<_>>().unwrap_or_default();
    let by_key = grouped(&all, |(key, _)| key);
    let mut members: Vec<_> = by_key.iter().map(|same| same[same.len() - 1].clone()).collect();
    sort_by_key(&mut members, |&(_, value)| object.offset_of(value));
    members
}

/// What a valid value says if it is a string, with its escapes worked out.
fn string(value: &str) -> Option<String> {
    let mut rest = value.strip_prefix('"')?.strip_suffix('"')?;
    // An escape such as `\ud83d` may be half of a character, so the text is gathered as UTF-16.
    let mut units: Vec<u16> = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let (unit, length) = match escape.as_bytes()[0] {
            b'u' => (u16::from_str_radix(&escape[1..5], 16).ok()?, 5),
            b'b' => (0x08, 1),
            b't' => (0x09, 1),
            b'n' => (0x0A, 1),
            b'f' => (0x0C, 1),
            b'r' => (0x0D, 1),
            itself => (itself.into(), 1),
        };
        units.push(unit);
        rest = &escape[length..];
    }
    units.extend(rest.encode_utf16());
    String::from_utf16(&units).ok()
}
