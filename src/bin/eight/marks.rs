//! The marks that `eight check` gives, as text, as JSON, and added up for a row of CSV.

use eight_solver::{Check, Error, Letters, Verdict};
use serde::Serialize;
use serde_json::{Value, json};

/// The mark for one board.
pub enum Mark {
    /// The board itself could not be read.
    Invalid,
    Missing,
    Unreadable(Error),
    Checked(Check),
}

impl Mark {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Checked(Check { correct: true, .. }))
    }

    pub fn text(&self, letters: Letters) -> String {
        match self {
            Self::Invalid => "invalid".into(),
            Self::Missing => "wrong: there is no answer for this board".into(),
            Self::Unreadable(error) => unreadable(error),
            Self::Checked(mark) => describe(mark, letters),
        }
    }

    /// What JSON gives where there is no `Check`.
    pub fn excuse(&self, letters: Letters) -> Value {
        let verdict = match self {
            Self::Invalid => "invalid",
            Self::Missing => "missing",
            _ => "unreadable",
        };
        json!({ "correct": false, "verdict": verdict, "message": self.text(letters) })
    }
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
    /// Why that answer is wrong, or what is wrong with the file.
    pub note: String,
}

impl Tally {
    pub fn new(file: &str) -> Self {
        // A spreadsheet would run a name such as `=1+1` as a formula.
        let folder = if file.starts_with(['=', '+', '-', '@']) { "./" } else { "" };
        Self { file: [folder, file].concat(), ..Self::default() }
    }

    pub fn add(&mut self, mark: &Mark, letters: Letters) {
        self.boards += 1;
        self.longer +=
            u32::from(matches!(mark, Mark::Checked(Check { verdict: Verdict::Longer, .. })));
        if mark.is_right() {
            self.right += 1;
        } else if !matches!(mark, Mark::Invalid) {
            self.wrong += 1;
            if self.first_wrong.is_none() {
                (self.first_wrong, self.note) = (Some(self.boards), mark.text(letters));
            }
        }
    }

    pub fn to_csv(&self, with_header: bool) -> Result<String, csv::Error> {
        let mut row = Vec::new();
        csv::WriterBuilder::new().has_headers(with_header).from_writer(&mut row).serialize(self)?;
        Ok(String::from_utf8_lossy(&row).trim_end_matches('\n').into())
    }
}

fn unreadable(error: &Error) -> String {
    match error.place() {
        Some(place) if place.line == 1 => {
            format!("wrong: column {}: {}", place.column, error.fault())
        }
        _ => format!("wrong: {error}"),
    }
}

fn describe(mark: &Check, letters: Letters) -> String {
    let length = mark.moves.len();
    let moves = if length == 1 { "1 move".into() } else { format!("{length} moves") };
    let astray =
        mark.first_wasted.map(|number| format!("; move {number} is the first that loses ground"));
    let astray = astray.unwrap_or_default();
    match mark.verdict {
        Verdict::Shortest => format!("ok: {moves}, the shortest"),
        Verdict::Longer => {
            let verdict = if mark.correct { "ok" } else { "wrong" };
            format!(
                "{verdict}: {moves}, not shortest: {} would do{astray}",
                mark.shortest_length.unwrap_or(0)
            )
        }
        Verdict::Solves => format!("ok: {moves}; the search for a shorter answer met its limit"),
        Verdict::Unsolvable => "ok: unsolvable".into(),
        Verdict::WronglyUnsolvable => "wrong: says unsolvable, but the board can be solved".into(),
        Verdict::NoSolution => "wrong: the board is unsolvable".into(),
        Verdict::OppositeLetters if letters == Letters::Blank => {
            "wrong: only works with the letters read as the tile's direction (--letters tile)"
                .into()
        }
        Verdict::OppositeLetters => {
            "wrong: only works with the letters read as the blank's direction (--letters blank)"
                .into()
        }
        Verdict::Backwards => "wrong: only works read backwards".into(),
        Verdict::FromGoal => "wrong: backwards: it leads from the goal to the start".into(),
        Verdict::Illegal => {
            format!("wrong: move {} takes the blank off the board", mark.first_illegal.unwrap_or(0))
        }
        _ => format!("wrong: does not end at the goal{astray}"),
    }
}
