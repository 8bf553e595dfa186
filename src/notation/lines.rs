//! Bytes to lines, in whatever encoding and line ending an editor saved.

use std::collections::VecDeque;

use crate::error::{Error, Fault, Place};

/// The longest line that is read, in bytes.
const LONGEST_LINE: usize = 4 << 20;

#[derive(Clone, Copy, Default, PartialEq)]
enum Encoding {
    #[default]
    Unknown,
    Bytes,
    Utf16 {
        big_endian: bool,
    },
}

/// Splits a stream into numbered lines. Memory is bounded by the longest line allowed.
#[derive(Default)]
pub struct Lines {
    encoding: Encoding,
    /// The first byte of a pair.
    held: Option<u8>,
    line: Vec<u8>,
    after_return: bool,
    /// Whether the rest of a line that was refused is being passed over.
    overflowed: bool,
    count: u32,
    ready: VecDeque<Result<(u32, String), Error>>,
}

impl Lines {
    /// Takes the next piece of the stream.
    pub fn push(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            match (self.encoding, self.held.take()) {
                (Encoding::Bytes, _) => self.push_byte(byte),
                (_, None) => self.held = Some(byte),
                (Encoding::Unknown, Some(first)) => {
                    self.encoding = match [first, byte] {
                        [0xff, 0xfe] | [1..=255, 0] => Encoding::Utf16 { big_endian: false },
                        [0xfe, 0xff] | [0, 1..=255] => Encoding::Utf16 { big_endian: true },
                        _ => Encoding::Bytes,
                    };
                    self.push(&[first, byte]);
                }
                (Encoding::Utf16 { big_endian }, Some(first)) => {
                    let unit =
                        u16::from_be_bytes(if big_endian { [first, byte] } else { [byte, first] });
                    // Nothing beyond the basic plane is part of a board, so halves need no pairing.
                    let character =
                        char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
                    for byte in character.encode_utf8(&mut [0; 4]).bytes() {
                        self.push_byte(byte);
                    }
                }
            }
        }
    }

    /// Ends the stream.
    pub fn finish(&mut self) {
        if let (Encoding::Unknown, Some(only)) = (self.encoding, self.held.take()) {
            self.push_byte(only);
        }
        if !self.line.is_empty() {
            self.push_byte(b'\n');
        }
    }

    fn push_byte(&mut self, byte: u8) {
        let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
        match byte {
            b'\n' if after_return => {}
            b'\n' | b'\r' => {
                self.count = self.count.saturating_add(1);
                if !std::mem::take(&mut self.overflowed) {
                    self.ready.push_back(Ok((self.count, decode(&self.line))));
                }
                self.line.clear();
            }
            _ if self.overflowed => {}
            _ if self.line.len() < LONGEST_LINE => self.line.push(byte),
            _ => {
                let place = Place { line: self.count.saturating_add(1), column: 1 };
                self.ready.push_back(Err(Fault::LineTooLong { limit: LONGEST_LINE }.at(place)));
                (self.overflowed, self.line) = (true, Vec::new());
            }
        }
    }
}

impl Iterator for Lines {
    type Item = Result<(u32, String), Error>;

    /// The next complete line and its number. More may follow another [`Lines::push`].
    fn next(&mut self) -> Option<Self::Item> {
        self.ready.pop_front()
    }
}

/// Text that is not UTF-8 is GBK or Windows-1252. Only their punctuation and digits can be part of
/// a board, so only those are decoded, which spares the page a hundred kilobytes of tables.
fn decode(mut bytes: &[u8]) -> String {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    while !bytes.is_empty() {
        let (character, length) = match *bytes {
            [byte @ ..0x80, ..] => (byte.into(), 1),
            [0xa3, byte @ 0xa1..=0xfe, ..] => ((byte - 0x80).into(), 2),
            [0xa1, 0xa1 | 0xae..=0xb1, ..] => (' ', 2),
            [0xa1, 0xa2, ..] => (',', 2),
            [0xa1, 0xc1, ..] => ('x', 2),
            [0xa1, 0xf5 | 0xf6, ..] | [0xbf, 0xd5, ..] => ('_', 2),
            [0xa9, 0xa6 | 0xa7, ..] => ('|', 2),
            [0xa9, 0xa4..=0xef, ..] => ('=', 2),
            [0xa1..=0xfe, 0xa1..=0xfe, ..] => (char::REPLACEMENT_CHARACTER, 2),
            [0xa0 | 0x91..=0x94, ..] => (' ', 1),
            [0x96 | 0x97, ..] => ('-', 1),
            [0xd7, ..] => ('x', 1),
            _ => (char::REPLACEMENT_CHARACTER, 1),
        };
        text.push(character);
        bytes = &bytes[length..];
    }
    text
}
