//! What a title, a variable, a key or the name of a column says about the board that it introduces.

use lazy_regex::{regex, regex_is_match};

use super::span::Span;
use super::tokens::COLONS;
use crate::error::{Error, Fault};
use crate::puzzle::{Goal, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// `board` and `tiles` say only that there is a board here.
    Board,
    Start,
    Goal,
    /// `The end` and `Final exam` name a goal just after a labelled start, and are titles elsewhere.
    MaybeGoal,
    /// `Reach this goal:` names a goal just after a labelled start, and is an error elsewhere.
    Doubtful,
    /// `Find a path to the goal.` is an error just after a labelled start, and a title elsewhere.
    Sentence,
    /// A goal's label with a title under it may or may not be meant for the next board.
    DistantGoal,
}

impl Role {
    /// What is left of a label once a title has come between it and the next board.
    pub fn after_title(self) -> Option<Self> {
        match self {
            Self::Goal | Self::DistantGoal => Some(Self::DistantGoal),
            Self::Start => Some(Self::Start),
            _ => None,
        }
    }
}

#[rustfmt::skip]
const GOAL: &[&str] = &[
    "goal", "target", "desired", "destination", "final", "end", "sg", "s_g",
    "目标", "目標", "最终", "终止", "终态", "结束",
];
/// The words that mean a goal wherever they stand, and those that mean more than one.
const SURE_GOAL: &[&str] = &["goal", "target", "目标", "目標"];
const GOALS: &[&str] = &["goals", "targets"];
/// `Solved state:` may introduce the goal, or a board that has been dealt with.
const SOLVED: &[&str] = &["solved"];
const START: &[&str] = &[
    "start", "starting", "initial", "init", "begin", "source", "s0", "s_0", "初始", "起始", "初态",
    "开始",
];
const BOARD: &[&str] =
    &["board", "boards", "puzzle", "puzzles", "state", "tiles", "棋盘", "状态", "狀態"];

/// Words that may stand in a label without changing what it means.
#[rustfmt::skip]
const FILLER: &[&str] = &[
    "a", "arr", "arrangement", "array", "as", "below", "case", "cells", "config", "configuration",
    "data", "define", "enter", "example", "follows", "for", "given", "grid", "here",
    "input", "is", "layout", "list", "mat", "matrix", "node", "of", "order", "our", "please", "pos",
    "position", "problem", "s", "setq", "str", "string", "test", "the", "to", "tuple", "val",
    "values", "your", "为", "是", "请", "输入", "布局", "矩阵", "节点", "结点", "局面", "如下", "的",
];

const KNOWN: [&[&str]; 5] = [GOAL, SOLVED, START, BOARD, FILLER];

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// `goalState` and `goal_state` are two words each, and so is 目标状态. Chinese has no spaces, so each
/// character that starts no known word is a word of its own.
fn words(text: &str) -> Vec<&str> {
    let pattern = regex!(r"\b[Ss]_?[0gG]\b|[A-Z]?[a-z]+|[A-Z]+|[^\s!-~]");
    let mut words = Vec::new();
    let mut position = 0;
    while let Some(found) = pattern.find_at(text, position) {
        let mut word = found.as_str();
        if !word.is_ascii() {
            let mut known = KNOWN.into_iter().flatten();
            word = known.find(|&it| text[found.start()..].starts_with(it)).unwrap_or(&word);
        }
        position = found.start() + word.len();
        words.push(word);
    }
    words
}

/// Whether a label has nothing to say but that a board, a start or a goal comes next.
fn is_plain(words: &[&str]) -> bool {
    words.iter().all(|word| KNOWN.iter().any(|list| is_among(word, list)))
}

/// A quick test that spares most lines the search for words.
fn may_have_role(text: &str) -> bool {
    let starts_word = |(at, letter): (usize, &str)| {
        let first_byte = letter.as_bytes()[0].to_ascii_lowercase();
        let is_at = |word: &&str| {
            word.as_bytes()[0] == first_byte
                && text.get(at..at + word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word))
        };
        [GOAL, SOLVED, START].iter().any(|list| list.iter().any(is_at))
    };
    text.match_indices(char::is_alphabetic).any(starts_word)
}

/// Whether a label names a start or a goal.
pub(super) fn role(label: &str) -> Option<Role> {
    if !may_have_role(label) {
        return None;
    }
    // In `static final int[][] board =` and `goal: List[int] =`, only the variable's name counts.
    let pattern = regex!(r"(\w*[a-zA-Z]\w*)(?:\[\d*\])* *(?:: [^=]*|:)?=[^=\d]*$");
    let variable = label.contains('=').then(|| pattern.captures(label)).flatten();
    let variable = variable.and_then(|captures| captures.get(1)).map(|name| name.as_str());
    let before_remark = label.split('(').find(|part| part.contains(char::is_alphabetic))?;
    let words = words(variable.unwrap_or(before_remark));
    let has = |list: &[&str]| words.iter().any(|word| is_among(word, list));

    // `Goal to be reached:` announces a board, but `goal depth: 14` and a lone `END` do not.
    let ending = label.trim_end_matches([' ', '"', '*']);
    let has_value =
        label.contains(COLONS) && ending.ends_with(|last: char| last.is_ascii_alphanumeric());
    let subject = words.iter().find(|word| !is_among(word, FILLER));
    let opens_with_goal = subject.is_some_and(|word| is_among(word, SURE_GOAL));
    let is_announced = variable.is_some() || opens_with_goal && ending.ends_with(':');
    let is_closing = has(&["end", "结束"]) && !has(BOARD) && !label.contains(COLONS);
    let is_code = regex_is_match!(r"\w\(|==", label);
    let is_leading = [":", " is", "为", "是"].iter().any(|it| ending.ends_with(it)) && !is_code;
    let is_sentence = ending.ends_with(['.', '?', '!']) || label.contains(char::is_numeric);
    match (has(START), has(GOAL)) {
        _ if has_value && !is_plain(&self::words(label)) => None,
        (false, true) if (is_announced || is_plain(&words)) && !is_closing => Some(Role::Goal),
        (false, true) if has(SURE_GOAL) && is_leading => Some(Role::Doubtful),
        (false, true) if is_sentence => Some(Role::Sentence),
        (false, true) => Some(Role::MaybeGoal),
        (false, false) if has(GOALS) && label.contains(COLONS) => Some(Role::Doubtful),
        (false, false) if has(SOLVED) && is_plain(&words) && (is_announced || is_leading) => {
            Some(Role::Doubtful)
        }
        (true, false) => Some(Role::Start),
        _ => None,
    }
}

/// What a key of JSON or the name of a column says.
pub(super) fn role_of_name(name: &str) -> Option<Role> {
    let names_board = || {
        let words = words(name);
        words.iter().any(|word| is_among(word, BOARD)) && is_plain(&words)
    };
    if is_among(name, BOARD) {
        return Some(Role::Board);
    }
    if is_among(name, GOALS) {
        return Some(Role::Goal);
    }
    role(&format!("{name}:")).or_else(|| (name.len() > 5 && names_board()).then_some(Role::Board))
}

/// Whether what follows a label must be a board, however short it is, as in `goal: 123` and
/// `board: null`. But `Puzzle: 7` is only a title.
pub(super) fn expects_board(label: &str, value: &str) -> bool {
    let Some(name) = label.trim_end_matches([' ', '"']).strip_suffix(COLONS) else { return false };
    match role(label) {
        Some(Role::Start | Role::Goal) => !name.contains(':') && is_plain(&words(name)),
        _ => is_among(name.trim(), BOARD) && !value.contains(char::is_numeric),
    }
}

/// The goal in a line such as `Goal: snail`.
pub(super) fn named_goal(line: Span) -> Option<Result<Goal, Error>> {
    let (label, value) = line.text.split_at(line.text.find(COLONS)? + 1);
    let name = value.trim_matches([' ', '"', ',', ';', '.', '*', '}', ')']);
    if role(label) != Some(Role::Goal) {
        return None;
    }
    let is_one_word = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_misspelt = is_one_word && !is_plain(&[name]) && is_plain(&words(label));
    // Code is never run, and the usual goal must not be taken in place of `list(range(9))`.
    let is_bad = is_misspelt || value.contains("range(") && is_plain(&words(label));
    Goal::preset(name).map(Ok).or_else(|| is_bad.then(|| Err(bad_goal(name).at(line.place))))
}

pub(in crate::notation) fn bad_goal(text: &str) -> Fault {
    Fault::bad_value("goal", text, "last, first, snail or a board")
}

/// The size that a label states, as in `2x3 puzzles`, `int b[2][3] =` or `.reshape(2, 3)`.
pub(super) fn size(label: &str) -> Option<Size> {
    if !label.contains(['x', 'X', '[', '(']) || label.matches(char::is_numeric).nth(1).is_none() {
        return None;
    }
    let pattern = regex!(r"\b(\d+) ?[xX] ?(\d+)\b|\[(\d+)\]\[(\d+)\]|reshape\(+(\d+), *(\d+)");
    let (_, [rows, columns]) = pattern.captures(label)?.extract();
    Size::checked(rows.parse().ok()?, columns.parse().ok()?)
}
