//! What a line says in words about a board that it gives no moves for.

use super::Item;

#[rustfmt::skip]
const NO_SOLUTION: &[&str] = &[
    " unsolvable ", " unsolveable ", " insoluble ", " not solvable ", " non solvable ", " nonsolvable ",
    " isn t solvable ", " impossible ", " unreachable ", " not reachable ", " no solution", " no path ",
    " no answer ", " cannot be solved ", " can not be solved ", " can t be solved ", " cannot be reached ",
    " cannot reach ", " solution not found ", " solution does not exist ", " solvable false ",
    " solvable no ", " goal not found ", " path not found ", " failure ", " sin solución ", " no tiene solución ",
    " no hay solución ", " sem solução ", " pas de solution ", " keine lösung ", " unlösbar ", " nicht lösbar ",
    "无解", "無解", "不可解", "没有解", "不可达", "无法到达",
];

#[rustfmt::skip]
const GAVE_UP: &[&str] = &[
    " timeout ", " timed out ", " time out ", " gave ", " giving ", " limit exceeded ", " limit reached ",
    " stopped ", " invalid ", " skipped ", " failed ", " aborted ", " out of memory ", "超时",
];

const CRASHED: &[&str] = &["error ", "exception ", " traceback ", " panicked ", " segmentation "];

/// Words of a sentence that speaks of what may happen, as in `prints -1 if there is no solution`.
const CONDITIONS: &[&str] = &[" if ", " whether ", " or ", " means ", " checking ", "如果", "是否"];

/// Labels after which `-1` or `None` stands for a missing solution.
#[rustfmt::skip]
const ANSWER_WORDS: &[&str] = &[
    "answer", "result", "output", "solution", "path", "route", "plan", "moves", "steps", "actions",
    "length", "cost", "depth", "distance", "case", "puzzle", "board", "test", "步", "路径", "结果",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::marking) enum Remark {
    /// It says that the board cannot be solved.
    NoSolution,
    /// It says that the program found no answer, which is no claim about the board.
    GaveUp,
    /// It is part of an error message.
    Crashed,
}

impl Remark {
    pub fn of(items: &[Item]) -> Option<Self> {
        const LONGEST: usize = 300;
        if items.len() > LONGEST {
            return None;
        }
        let sentence = sentence(items);
        if NO_SOLUTION.iter().any(|phrase| asserts(&sentence, phrase)) || is_null_answer(items) {
            Some(Self::NoSolution)
        } else if GAVE_UP.iter().any(|phrase| asserts(&sentence, phrase)) {
            Some(Self::GaveUp)
        } else {
            CRASHED.iter().any(|word| asserts(&sentence, word)).then_some(Self::Crashed)
        }
    }
}

/// The words of a line with a space around each, `#` for each number, and its colons.
fn sentence(items: &[Item]) -> String {
    let mut sentence = String::from(" ");
    for item in items {
        match item {
            Item::Word(".") | Item::Number(_) => sentence.push_str("# "),
            Item::Word(word) | Item::Filler(word) => sentence.extend([word, " "]),
            // The colon of `Solvable: false` belongs to the phrase.
            Item::Sign(':' | '=') if !sentence.ends_with(" solvable ") => sentence.push_str(": "),
            _ => {}
        }
    }
    sentence
}

/// Whether a sentence has a phrase, and means it of one board. It does not if it counts such
/// boards, denies the phrase or only supposes it.
fn asserts(sentence: &str, phrase: &str) -> bool {
    let Some((before, after)) = sentence.rsplit_once(phrase) else { return false };
    let clause = format!("{} {after}", before.rsplit(':').next().unwrap_or(before));
    let is_supposed = CONDITIONS.iter().any(|word| clause.contains(word));
    let value = after.split_once(": ").map(|(_, value)| value);
    let is_denied = value.is_some_and(|value| ["false ", "no ", "none "].contains(&value));
    let is_count = value
        .is_some_and(|value| value.starts_with('#') && !value.contains("inversion"))
        || sentence.contains("# solved ")
        || sentence.contains(" solved # ");
    !is_supposed && !is_denied && !is_count
}

/// Whether a line ends in `-1` or `None` where an answer should be.
fn is_null_answer(items: &[Item]) -> bool {
    // In a row of a table, with a packed board before it, -1 may be in any column.
    let is_packed_board = |item: &Item| matches!(item, Item::Number(12_345_678..=876_543_210));
    if items.iter().skip_while(|item| !is_packed_board(item)).any(|item| *item == Item::MinusOne) {
        return true;
    }
    let is_value = |item: &Item| !matches!(item, Item::Sign(_));
    let Some(last) = items.iter().rposition(is_value) else { return false };
    let label = items[..last].iter().rev().find_map(Item::word).filter(|&word| word != "x");
    let has_answer_label = label.is_some_and(|word| ANSWER_WORDS.contains(&word));
    // After other numbers and no colon, -1 is the blank of a board.
    let follows_number =
        items[..last].iter().rfind(|item| **item != Item::Sign(',')).is_some_and(Item::is_number);
    match items[last] {
        Item::MinusOne | Item::Word("none" | "null") => {
            !follows_number && (label.is_none() || has_answer_label)
        }
        Item::Word("no" | "false") => last == 0,
        _ => false,
    }
}
