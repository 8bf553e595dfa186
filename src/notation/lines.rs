//! Splits a stream of text into lines, whichever line ending an editor saved.

use crate::error::{Error, Fault, Place};

/// The longest line that is read, in bytes.
pub const LONGEST_LINE: usize = 4 << 20;

/// Splits a stream into numbered lines. Memory is bounded by the longest line allowed.
#[derive(Default)]
pub struct Lines {
    /// The text that has been pushed. What comes before `position` has been dealt with.
    text: String,
    position: usize,
    /// The start of a line whose end has not come yet.
    line: String,
    count: u32,
    /// Whether the last line ended in `\r`, which a `\n` may still follow.
    is_after_return: bool,
    /// Whether the rest of a line that was too long is being passed over.
    is_skipping: bool,
    has_ended: bool,
}

impl Lines {
    /// The lines of a whole text.
    pub fn of(text: &str) -> Self {
        Self { text: text.into(), has_ended: true, ..Self::default() }
    }

    /// Takes the next piece of the stream.
    pub fn push(&mut self, text: &str) {
        self.text.drain(..self.position);
        self.position = 0;
        self.text.push_str(text);
    }

    /// Ends the stream, so that a last line needs no line ending.
    pub fn finish(&mut self) {
        self.has_ended = true;
    }

    /// Whether the stream has ended.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }
}

impl Iterator for Lines {
    type Item = Result<(u32, String), Error>;

    /// The next complete line and its number. More may follow another [`Lines::push`].
    fn next(&mut self) -> Option<Self::Item> {
        while self.position < self.text.len() {
            let rest = &self.text[self.position..];
            if std::mem::take(&mut self.is_after_return) && rest.starts_with('\n') {
                self.position += 1;
                continue;
            }
            let end = rest.find(['\n', '\r']);
            let piece = &rest[..end.unwrap_or(rest.len())];
            let number = self.count.saturating_add(1);
            if !self.is_skipping && self.line.len() + piece.len() > LONGEST_LINE {
                self.is_skipping = true;
                self.line.clear();
                let place = Place { line: number, column: 1 };
                return Some(Err(Fault::LineTooLong { limit: LONGEST_LINE }.at(place)));
            }
            if !self.is_skipping {
                self.line.push_str(piece);
            }
            self.position += piece.len();
            if let Some(end) = end {
                self.position += 1;
                self.count = number;
                self.is_after_return = rest[end..].starts_with('\r');
                if !std::mem::take(&mut self.is_skipping) {
                    return Some(Ok((number, std::mem::take(&mut self.line))));
                }
            }
        }
        let has_last_line = self.has_ended && !self.line.is_empty();
        has_last_line.then(|| Ok((self.count.saturating_add(1), std::mem::take(&mut self.line))))
    }
}
