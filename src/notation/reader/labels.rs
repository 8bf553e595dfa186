//! What a title, a variable, a key or a column's name says of the board that it introduces.

use lazy_regex::{regex, regex_captures};

use super::record::Record;
use crate::error::Place;
use crate::notation::characters::digits;
use crate::puzzle::Goal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    /// `board`, `tiles`: there is a board here.
    Board,
    Start,
    Goal,
    /// `The end`, `Final exam`: a goal only if a start has just been named.
    MaybeGoal,
}

const GOAL: &[&str] =
    &["goal", "target", "final", "end", "目标", "目標", "最终", "终止", "终态", "结束"];
const START: &[&str] =
    &["start", "starting", "initial", "init", "begin", "source", "初始", "起始", "初态", "开始"];
const BOARD: &[&str] =
    &["board", "puzzle", "state", "tiles", "boards", "puzzles", "棋盘", "状态", "狀態"];

/// Words that may stand in a label without changing it.
const FILLER: &str = "a arr arrangement array as below case cells config configuration data \
    define desired enter example follows for given grid here input is layout list mat matrix node of order \
    our please pos position problem s setq str string test the to tuple val values your \
    为 是 请 输入 布局 矩阵 节点 结点 局面 如下 的";

pub(super) fn label(text: &str) -> Option<Label> {
    let lower = text.contains(char::is_alphabetic).then(|| text.to_lowercase())?;
    // Most titles have no such word, and a first letter is much quicker to look for.
    let mut known = [GOAL, START, BOARD].into_iter().flatten();
    known.find(|&word| {
        lower.bytes().any(|byte| byte == word.as_bytes()[0]) && lower.contains(word)
    })?;
    // In `static final int[][] board =` and `goal: List[int] =`, only the variable's name counts.
    let variable = regex_captures!(r"(\w*[a-zA-Z]\w*)(?:\[\d*\])* *(?:: [^=]*|:)?=", text);
    let name =
        variable.map(|(_, name)| name).or(text.split('(').find(|part| !part.trim().is_empty()));
    // `goalState` and `goal_state` are two words, and so is 目标状态.
    let words = regex!("[A-Z]?[a-z]+|[A-Z]+|[为是请的]|[^ -~]{1,2}").find_iter(name?);
    let words: Vec<String> = words.map(|word| word.as_str().to_lowercase()).collect();
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    let is_all = |list: &[&str]| {
        let is_in = |word| {
            list.contains(&word) || BOARD.contains(&word) || FILLER.split(' ').any(|it| it == word)
        };
        words.iter().map(String::as_str).all(is_in)
    };
    // Alone on its line, `END` more often closes a board than opens one.
    let is_closing = has(&["end", "结束"]) && !has(BOARD) && !text.contains([':', '=']);
    let opens =
        words.first().is_some_and(|word| ["goal", "target", "目标"].contains(&word.as_str()));
    let is_named = variable.is_some() || opens && text.trim_end().ends_with(':');
    match (has(START), has(GOAL)) {
        (false, true) if (is_named || is_all(GOAL)) && !is_closing => Some(Label::Goal),
        (false, true) => Some(Label::MaybeGoal),
        (true, false) => Some(Label::Start),
        (false, false) if has(BOARD) && is_all(BOARD) => Some(Label::Board),
        _ => None,
    }
}

/// What a key or a column's name says.
pub(super) fn name(name: &str) -> Option<Label> {
    if BOARD.contains(&name) { Some(Label::Board) } else { label(&format!("{name}:")) }
}

/// What a line without cells says. A board in a comment takes its label with it.
pub(super) fn title(line: &str, place: Place) -> Record {
    let value =
        line.split_once([':', '=']).map(|(_, value)| value.trim_matches([' ', ',', ';', '.']));
    match (
        label(line.trim_end_matches(|c: char| value.is_some() && c != ':' && c != '=')),
        value.and_then(Goal::preset),
    ) {
        (Some(Label::Goal), Some(goal)) if !line.starts_with(['#', '/', '%']) => {
            Record::Goal(Ok(goal), place)
        }
        _ => Record::Title(label(line).filter(|_| digits(line) < 5)),
    }
}
