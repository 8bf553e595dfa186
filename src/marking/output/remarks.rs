//! What a line says in words about a board that it gives no moves for.

use super::Item;

#[rustfmt::skip]
const NO_SOLUTION: &[&str] = &[
    " unsolvable ", " unsolveable ", " insoluble ", " not solvable ", " non solvable ", " nonsolvable ",
    " isn t solvable ", " impossible ", " unreachable ", " not reachable ", " no solution", " no path ",
    " no answer ", " cannot be solved ", " can not be solved ", " can t be solved ", " cannot be reached ",
    " cannot reach ", " solution not found ", " solution does not exist ", " solvable false ",
    " solvable no ", " solved false ", " not find a solution ", " t find a solution ",
    " goal not found ", " path not found ", " failure ", " sin solución ", " no tiene solución ",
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
    /// It gives `None` for the moves.
    Null,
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
        if NO_SOLUTION.iter().any(|phrase| asserts(&sentence, phrase)) {
            Some(Self::NoSolution)
        } else if let Some(remark) = null_answer(items) {
            Some(remark)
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
            Item::Sign(':' | '=')
                if ![" solvable ", " solved "].iter().any(|word| sentence.ends_with(word)) =>
            {
                sentence.push_str(": ");
            }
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

/// The remark that a line makes by `-1` or `None` where an answer should be.
fn null_answer(items: &[Item]) -> Option<Remark> {
    // In a row of a table, with a packed board before it, -1 may be in any column.
    let is_packed_board = |item: &Item| matches!(item, Item::Number(12_345_678..=876_543_210));
    if items.iter().skip_while(|item| !is_packed_board(item)).any(|item| *item == Item::MinusOne) {
        return Some(Remark::NoSolution);
    }
    // In a dictionary, the path may be any of the fields.
    let is_null_path = |field: &[Item]| matches!(field, [name, Item::Sign(':' | '='), Item::Word("none" | "null")] if matches!(name.word(), Some("path" | "solution" | "moves")));
    if items.windows(3).any(is_null_path) {
        return Some(Remark::Null);
    }
    let last = items.iter().rposition(|item| !matches!(item, Item::Sign(_)))?;
    let label = items[..last].iter().rev().find_map(Item::word).filter(|&word| word != "x");
    // After other numbers and no colon, the value is the blank of a board.
    let previous = items[..last].iter().rfind(|item| **item != Item::Sign(','));
    let is_answer = !previous.is_some_and(Item::is_number)
        && label.is_none_or(|word| ANSWER_WORDS.contains(&word));
    match items[last] {
        Item::MinusOne if is_answer => Some(Remark::NoSolution),
        Item::Word("none" | "null") if is_answer => Some(Remark::Null),
        Item::Word("no" | "false") if last == 0 => Some(Remark::NoSolution),
        _ => None,
    }
}
