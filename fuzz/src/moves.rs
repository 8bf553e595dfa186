//! The move reader gives a placed error, or moves that read back as they are written.
#![no_main]

use eight_solver::{Letters, read_moves, write_moves};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match read_moves(text, Letters::Tile) {
        Ok(moves) => {
            let moves = &moves[..moves.len().min(1000)];
            assert_eq!(
                read_moves(&write_moves(moves, Letters::Blank), Letters::Blank).unwrap(),
                moves
            );
        }
        Err(error) => assert!(error.place().is_some()),
    }
});
