//! The marks that `eight check` gives, as text, as JSON, and added up for a row of CSV.

use eight_solver::internal::Mark;
use eight_solver::{Check, Letters, Verdict};
use serde::Serialize;
use serde_json::{Value, json};

use crate::spreadsheet::text_cell;

/// The word that a verdict starts with.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Ok,
    Wrong,
    Invalid,
    Unreadable,
    Unproved,
}

impl Grade {
    pub fn of(mark: &Mark) -> Self {
        match mark {
            Mark::Invalid => Self::Invalid,
            Mark::Unreadable(_) => Self::Unreadable,
            Mark::Checked(Check { correct: true, .. }) => Self::Ok,
            Mark::Checked(Check { verdict: Verdict::Unproved, .. }) => Self::Unproved,
            Mark::Checked(_) | Mark::Broken(_) => Self::Wrong,
        }
    }
}

pub fn text(mark: &Mark, letters: Letters) -> String {
    let grade = Grade::of(mark);
    match mark {
        Mark::Invalid => grade.to_string(),
        Mark::Unreadable(error) | Mark::Broken(error) => format!("{grade}: {error}"),
        Mark::Checked(check) => format!("{grade}: {}", describe(check, letters)),
    }
}

/// What JSON gives where there is no `Check`.
pub fn excuse(mark: &Mark, letters: Letters) -> Value {
    json!({ "correct": false, "verdict": Grade::of(mark).to_string(), "message": text(mark, letters) })
}

/// One file's row. The fields are the columns.
#[derive(Default, Serialize)]
pub struct Tally {
    file: String,
    boards: u32,
    right: u32,
    wrong: u32,
    /// Answers that reach the goal by a longer way than they need, whether or not that is wrong.
    longer: u32,
    /// The number of the first board with a wrong answer.
    first_wrong: Option<u32>,
    /// Why that answer is wrong, or else the first other thing that a teacher should look at.
    note: String,
    unreadable: u32,
    unproved: u32,
    #[serde(skip)]
    has_lengths_alone: bool,
}

impl Tally {
    pub fn new(file: &str) -> Self {
        Self { file: text_cell(file), ..Self::default() }
    }

    pub fn add(&mut self, mark: &Mark, letters: Letters) {
        self.boards += 1;
        if let Mark::Checked(check) = mark {
            self.longer += u32::from(check.verdict == Verdict::Longer);
            self.has_lengths_alone |= check.verdict == Verdict::RightLength;
        }
        let grade = Grade::of(mark);
        match grade {
            Grade::Ok => self.right += 1,
            Grade::Wrong => self.wrong += 1,
            Grade::Unreadable => self.unreadable += 1,
            Grade::Unproved => self.unproved += 1,
            Grade::Invalid => {}
        }
        if grade == Grade::Wrong && self.first_wrong.is_none() {
            self.first_wrong = Some(self.boards);
            self.note = text(mark, letters);
        } else if matches!(grade, Grade::Unreadable | Grade::Unproved) && self.note.is_empty() {
            self.note = format!("board {} is {}", self.boards, text(mark, letters));
        }
    }

    /// Completes the note, with what is wrong with the file itself if anything is.
    pub fn finish(&mut self, fault: Option<&str>) {
        let lengths = self.has_lengths_alone.then_some("it gives lengths, and no moves");
        let first = Some(self.note.as_str()).filter(|note| !note.is_empty());
        let notes: Vec<&str> = [fault, first, lengths].into_iter().flatten().collect();
        self.note = text_cell(&notes.join("; "));
    }
}

/// A number with its noun, as in `1 move` or `7 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn describe(check: &Check, letters: Letters) -> String {
    let moves = counted(check.moves.len(), "move");
    let stated = format!("gives the length {} and no moves", check.stated_length.unwrap_or(0));
    let astray =
        check.first_wasted.map(|number| format!("; move {number} is the first that loses ground"));
    let astray = astray.unwrap_or_default();
    match check.verdict {
        Verdict::Shortest => format!("{moves}, the shortest"),
        Verdict::Longer => {
            let fewer = check.shortest_length.or(check.shorter_length).unwrap_or(0);
            format!("{moves}, not shortest: {fewer} would do{astray}")
        }
        Verdict::Unproved if check.stated_length.is_some() => {
            format!("{stated}, and the search for the shortest met its limit")
        }
        Verdict::Solves | Verdict::Unproved => {
            format!("{moves}; the search for a shorter answer met its limit")
        }
        Verdict::RightLength => {
            format!(
                "the length {} is the shortest, but no moves were given",
                check.stated_length.unwrap_or(0)
            )
        }
        Verdict::WrongLength => match check.shortest_length {
            Some(shortest) => format!("{stated}, but the shortest is {shortest}"),
            None => format!("{stated}, but the shortest cannot have that length"),
        },
        Verdict::Unsolvable => "unsolvable".into(),
        Verdict::WronglyUnsolvable => "says unsolvable, but the board can be solved".into(),
        Verdict::NoSolution => "the board is unsolvable".into(),
        Verdict::OppositeLetters if letters == Letters::Blank => {
            "only works with the letters read as the tile's direction (--letters tile)".into()
        }
        Verdict::OppositeLetters => {
            "only works with the letters read as the blank's direction (--letters blank)".into()
        }
        Verdict::Backwards => "only works read backwards".into(),
        Verdict::FromGoal => "backwards: it leads from the goal to the start".into(),
        Verdict::Illegal => {
            format!("move {} takes the blank off the board", check.first_illegal.unwrap_or(0))
        }
        _ => format!("does not end at the goal{astray}"),
    }
}
