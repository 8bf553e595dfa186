//! The board reader ends, gives only valid boards, and reads the same however the text arrives.
#![no_main]

use eight_solver::{Board, Entry, Error, Reader, Size};

/// The length of the text picks the settings, so that the fuzzer reaches them all.
fn reader_for(text: &str) -> Reader {
    let reader = Reader::new(Size::new(text.len() % 5, 3).ok());
    match text.len() % 7 {
        0 => reader.pairs(),
        1 => reader.stream(),
        2 => reader.columns("2-".parse().unwrap()),
        _ => reader,
    }
}

fn read<'a>(text: &str, pieces: impl Iterator<Item = &'a str>) -> Vec<Result<Entry, Error>> {
    let mut reader = reader_for(text);
    let mut read = Vec::new();
    for piece in pieces {
        reader.push(piece);
        read.extend(reader.by_ref().take(text.len() + 2));
    }
    reader.finish();
    read.extend(reader.take(text.len() + 2));
    assert!(read.len() <= text.len() + 1, "the reader does not advance");
    read
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let whole = read(&text, [text.as_ref()].into_iter());
    assert_eq!(whole, read(&text, text.split_inclusive(|_| true)));
    for Entry { board, .. } in whole.into_iter().flatten() {
        assert_eq!(Board::new(board.size(), board.cells()).as_ref(), Ok(&board));
        assert_eq!(board.to_string().parse(), Ok(board));
    }
});
