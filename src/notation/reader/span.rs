//! A piece of text that knows where it stands in the input.

use crate::error::Place;

#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub text: &'a str,
    pub place: Place,
}

impl<'a> Span<'a> {
    /// Where a slice of this text starts, in bytes.
    pub fn offset_of(self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The span of a slice of this text.
    pub fn part(self, part: &'a str) -> Self {
        Self { text: part, place: self.place.after(&self.text[..self.offset_of(part)]) }
    }

    /// The spans of slices that come in order. The text is gone through only once.
    pub fn parts(self, parts: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = Self> {
        parts.into_iter().scan(self, |rest, text| {
            *rest = rest.part(&rest.text[rest.offset_of(text)..]);
            Some(Self { text, place: rest.place })
        })
    }
}
