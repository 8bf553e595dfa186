//! Any output is marked without a panic, and moves that are called right do solve their board.
#![no_main]

use eight_solver::internal::{Mark, Marker, Question, SearchLog, check_trace};
use eight_solver::{Board, Goal, Letters, Options, read_moves};

const STARTS: [&str; 5] = ["123x56478", "12345687x", "1234567x8", "12345678x", "1,2/x,3"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let options = Options::default();
    let starts: Vec<Board> = STARTS.iter().map(|start| start.parse().unwrap()).collect();
    for starts in [&starts[..1], &starts] {
        let questions = starts.iter().map(|start| Question::new(start.clone(), &options).ok());
        let marker = Marker::new(questions.collect(), Letters::Blank);
        let mut finds = marker.begin();
        for (number, line) in (1..).zip(text.lines()) {
            finds.read_line(number, line).unwrap();
        }
        for (mark, start) in marker.mark(&finds).marks.iter().zip(starts) {
            if let Mark::Checked(check) = mark
                && check.correct
                && !check.moves.is_empty()
            {
                let end = start.after(&read_moves(&check.moves, Letters::Blank).unwrap());
                assert_eq!(end, Goal::Last.board(start.size()));
            }
        }
    }
    let mut log = SearchLog::new(&starts[0]);
    for (number, line) in (1..).zip(text.lines()) {
        log.read_line(number, line).unwrap();
    }
    check_trace(log, &options, false).unwrap();
});
