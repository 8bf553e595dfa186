//! The board reader ends, gives only valid boards, and reads the same however the bytes arrive.
#![no_main]

use eight_solver::{Board, Entry, Error, Reader, Size};

fn read(bytes: &[u8], size: Option<Size>, piece: usize, pauses: bool) -> Vec<Result<Entry, Error>> {
    let (mut reader, mut read) = (Reader::new(size), Vec::new());
    for chunk in bytes.chunks(piece) {
        reader.push(chunk);
        if pauses {
            reader.pause();
        }
        read.extend(reader.by_ref().take(bytes.len() + 2));
    }
    reader.finish();
    read.extend(reader.take(bytes.len() + 2));
    assert!(read.len() <= bytes.len() + 1, "the reader does not advance");
    read
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let size = Size::new(bytes.len() % 5, 3).ok();
    let whole = read(bytes, size, usize::MAX, false);
    assert_eq!(whole, read(bytes, size, 3, false));
    for Entry { board, .. } in whole.into_iter().chain(read(bytes, size, 16, true)).flatten() {
        assert_eq!(Board::new(board.size(), board.cells()).as_ref(), Ok(&board));
        assert_eq!(board.to_string().parse(), Ok(board));
    }
});
