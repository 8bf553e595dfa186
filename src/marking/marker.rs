//! Marks whole outputs against a list of boards.

use super::answers::{Finds, Found, find_answers};
use super::check::Check;
use super::question::Question;
use crate::error::Error;
use crate::puzzle::Letters;

/// The mark for one board.
pub enum Mark {
    /// The board itself could not be read.
    Invalid,
    /// No answer could be found for it. That is never counted as wrong.
    Unreadable(Error),
    /// Its answer cannot be played, and so is wrong.
    Broken(Error),
    /// Its answer was played.
    Checked(Check),
}

/// The marks for one output.
pub struct Marks {
    /// One for each board.
    pub marks: Vec<Mark>,
    /// The line of the first answer that is left over after the last board's.
    pub surplus: Option<u32>,
}

/// The boards that a class was given. It keeps what it learns of them from one output to the next.
pub struct Marker {
    /// A board that could not be read holds its place.
    pub(super) questions: Vec<Option<Question>>,
    pub(super) letters: Letters,
}

impl Marker {
    /// `letters` says what the directions in the answers describe.
    pub fn new(questions: Vec<Option<Question>>, letters: Letters) -> Self {
        Self { questions, letters }
    }

    /// A program may rightly print nothing for a board that is solved already, or is invalid.
    pub(super) fn needs_answer(&self, board: usize) -> bool {
        self.questions[board].as_ref().is_some_and(|question| question.start != question.goal)
    }

    /// Begins on one program's output, which is then given to the result line by line.
    pub fn begin(&self) -> Finds {
        Finds::new(self.questions.iter().flatten().map(|question| &question.start))
    }

    /// Marks the answers among what was found.
    pub fn mark(&self, finds: &Finds) -> Marks {
        let (found, surplus) = find_answers(finds, self);
        let marks = found.into_iter().zip(&self.questions).map(|pair| match pair {
            (Some(Found::Answer(answer)), Some(question)) => {
                Mark::Checked(Check::of(&answer, question))
            }
            (Some(Found::Broken(error)), _) => Mark::Broken(error),
            (Some(Found::Nothing(error)), _) => Mark::Unreadable(error),
            _ => Mark::Invalid,
        });
        Marks { marks: marks.collect(), surplus }
    }
}
