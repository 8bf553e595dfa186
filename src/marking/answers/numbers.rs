//! Finds the numbers in a line that may be a solution's length, or that number a puzzle.

use super::runs::label_words;
use crate::marking::output::{Item, Label};

#[rustfmt::skip]
const LENGTH_WORDS: &[&str] = &[
    "move", "step", "length", "len", "cost", "depth", "distance", "answer", "solution", "result", "output",
    "shortest", "optimal", "minimum", "长度", "深度", "代价", "步",
];

/// Words that make a number something else, as in `max depth` or `solution time`.
#[rustfmt::skip]
const OTHER_MEASURES: &[&str] = &[
    "max", "maximum", "limit", "within", "bound", "average", "mean", "time", "node", "state", "expanded",
    "explored", "visited", "generated", "estimate", "estimated", "heuristic", "manhattan", "scramble",
    "shuffle", "tile", "最大", "节点", "结点",
];

#[rustfmt::skip]
const HEADING_WORDS: &[&str] = &[
    "puzzle", "case", "board", "test", "problem", "instance", "input", "answer", "题", "组", "个",
];

/// A line with more numbers than this is no row of results.
const MOST_NUMBERS: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Length {
    pub value: u32,
    pub line: u32,
    pub label: Label,
    /// Whether it is called a length, or is all that its line says.
    pub is_sure: bool,
    /// Whether it has no label, or only a heading, as judges print it above the moves.
    pub is_bare: bool,
}

/// A word without its plural, so that `1 move` and `2 moves` have one label.
fn singular(word: &str) -> &str {
    word.strip_suffix('s').unwrap_or(word)
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|&known| if known.is_ascii() { word == known } else { word.contains(known) })
}

/// Each number of a line. Of a line that has a board, only one after the board is looked at.
pub(super) fn lengths(items: &[Item], line: u32, has_board: bool) -> Vec<Length> {
    let places = (0..items.len()).filter(|&index| items[index].is_number());
    let places: Vec<usize> = places.take(MOST_NUMBERS + 1).collect();
    if places.len() > MOST_NUMBERS {
        return Vec::new();
    }
    let length = |(column, &index): (usize, &usize)| {
        let Item::Number(value) = items[index] else { return None };
        let (before, after) = (&items[..index], &items[index + 1..]);
        let clause = before.rsplit(|item| item.is_number() || *item == Item::Sign(',')).next()?;
        let words: Vec<&str> = label_words(clause).map(singular).collect();
        let unit = after.first().and_then(Item::word).map(singular).filter(|&word| word != "x");
        let follows_sign = matches!(before, [] | [.., Item::Sign(':' | '=' | '>' | '→')]);
        if has_board && words.is_empty() && unit.is_none() && !(follows_sign && after.is_empty()) {
            return None;
        }

        // `Step 3`, `Solution 1:` and 第3步 count steps or answers.
        let is_ordinal = after.first() == Some(&Item::Sign(':'))
            || matches!(
                before,
                [.., Item::Word("solution" | "answer") | Item::Filler("step" | "move" | "第")]
            );
        let has_unit =
            unit.is_some_and(|unit| matches!(unit, "move" | "step") || unit.starts_with('步'));
        // In `expanded 514 nodes in 7 moves`, only the nearest word says what the 7 is.
        let describing = if has_unit { &words[..words.len().min(1)] } else { &words };
        let is_other = describing.iter().chain(&unit).any(|word| is_among(word, OTHER_MEASURES));
        let is_named = has_unit || words.iter().any(|word| is_among(word, LENGTH_WORDS));
        let is_bare = follows_sign
            && after.iter().all(|item| *item == Item::Sign('.'))
            && label_words(before).all(|word| is_among(word, HEADING_WORDS));

        let opens_list = matches!(before, [.., Item::Sign('[')])
            || matches!(after, [Item::Sign(','), Item::Number(_), Item::Sign(_), ..]);
        let is_sure = is_bare || is_named && !is_other && !is_ordinal && !opens_list;
        let label = words.iter().copied().chain(unit).fold(Label::BARE, Label::and);
        // In a table, only its column tells one number from another.
        let label = if is_sure { label } else { label.at(column) };
        Some(Length { value, line, label, is_sure, is_bare })
    };
    places.iter().enumerate().filter_map(length).collect()
}

/// The word and the number of a heading such as `Puzzle 3`, `Case #3:` or 第3题.
pub(super) fn heading(items: &[Item]) -> Option<(Label, u32)> {
    let heading_at = |index: usize| {
        let Item::Number(number) = items[index] else { return None };
        let word = match (&items[..index], &items[index + 1..]) {
            // The first tile of an echoed board is no heading.
            (_, [Item::Number(_) | Item::Word("x"), ..]) => return None,
            ([.., Item::Word(word)] | [.., Item::Word(word), Item::Sign('#')], _)
            | ([.., Item::Filler("第")], [Item::Word(word), ..]) => word,
            ([Item::Sign('#')], _) => "case",
            _ => return None,
        };
        is_among(word, HEADING_WORDS).then(|| (Label::BARE.and(word), number))
    };
    // A time stamp may come first.
    (0..items.len()).take(MOST_NUMBERS).find_map(heading_at)
}
