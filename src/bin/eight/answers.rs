//! Cuts a file of answers into one text for each board.

use eight_solver::Error;
use eight_solver::internal::{AnswerLine, Fault, MOST_MOVES};

use crate::input::{Line, TextLines};

pub struct Answers {
    pub lines: TextLines,
    /// A line that was looked at, and belongs to the next board.
    held: Option<Line>,
    /// Whether moves have come without a length before them, so that a number is no length.
    lacks_lengths: bool,
    /// Whether they have come with one, so that after a length of 1, a number is a tile.
    has_lengths: bool,
}

impl Answers {
    pub fn new(lines: TextLines) -> Self {
        Self { lines, held: None, lacks_lengths: false, has_lengths: false }
    }

    pub fn line(&mut self) -> Result<Option<Line>, String> {
        self.held.take().map_or_else(|| self.lines.next(), |line| Ok(Some(line)))
    }

    /// The next line, with the one after it if it is that one's length. For the `only` board of a
    /// file, the moves may have a line each.
    pub fn next(&mut self, only: bool) -> Result<Option<Result<String, Error>>, String> {
        let mut text = match self.line()? {
            Some(Ok((_, text))) => text,
            other => return Ok(other.map(|line| line.map(|(_, text)| text))),
        };
        let first = AnswerLine::of(&text);
        let may_go_on = matches!(first, AnswerLine::Moves(0 | 1) | AnswerLine::Tiles(1));
        if only && (may_go_on || matches!(first, AnswerLine::Number(_))) {
            while let Some(line) = self.line()? {
                match line {
                    Ok((_, line)) if text.len() < 8 * MOST_MOVES => text.extend(["\n", &line]),
                    Ok(_) => {
                        return Ok(Some(Err(Fault::TooManyMoves { limit: MOST_MOVES }.into())));
                    }
                    Err(error) => return Ok(Some(Err(error))),
                }
            }
        } else if let (AnswerLine::Number(length), false) = (first, self.lacks_lengths) {
            let has_lengths = self.has_lengths;
            let is_counted = |line: &str| match AnswerLine::of(line) {
                AnswerLine::Moves(count) => count > 0 || length == 0,
                AnswerLine::Tiles(count) => count == length,
                AnswerLine::Number(_) => length == 1 && has_lengths,
                AnswerLine::Other => false,
            };
            match self.line()? {
                Some(Ok((_, line))) if is_counted(&line) => {
                    text.extend(["\n", &line]);
                    self.has_lengths = true;
                }
                other => self.held = other,
            }
        }
        self.lacks_lengths |= matches!(first, AnswerLine::Moves(1..) | AnswerLine::Tiles(_));
        Ok(Some(Ok(text)))
    }
}
