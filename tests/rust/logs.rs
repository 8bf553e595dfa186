//! Finding a search among everything else that a program prints.

use eight_solver::internal::{Ruling, TraceCheck};
use eight_solver::{Algorithm, Board, Goal, Options, Scrambler, solve};

use crate::expansions::{check_log, expanded_by, oldest_first};
use crate::plain::{board, last, options};
use crate::printing::{BOARD_STYLES, grid};

const SAMPLE: &str = "23415x768";

type Print<'a> = &'a dyn Fn(usize, &Board) -> String;

fn mark(text: &str) -> TraceCheck {
    check_log(&board(SAMPLE), text, &Options::default(), false).unwrap()
}

fn lines(boards: &[Board], print: impl Fn(usize, &Board) -> String) -> String {
    boards.iter().enumerate().map(|(step, board)| print(step, board) + "\n").collect()
}

fn solution() -> Vec<Board> {
    let moves = solve(&board(SAMPLE), &Options::default()).unwrap().moves().unwrap().to_vec();
    (0..=moves.len()).map(|count| board(SAMPLE).after(&moves[..count]).unwrap()).collect()
}

#[test]
fn boards_are_found_in_any_style_among_any_numbers() {
    let frames: [fn(usize, String) -> String; 6] = [
        |_, board| board,
        |step, board| format!("Step {step}\n{board}\n"),
        |step, board| format!("Taking\n{board}\ng(x) = {}, h(x) = {}\n", step % 9, step % 7),
        |step, board| format!("({}, {}, {step})\n{board}", step % 9, step % 8),
        |step, board| format!("\x1b[32m{board}\x1b[0m   f={}\n-----", step % 9),
        |step, board| format!("第{step}步：\n{board}"),
    ];
    for start in [board(SAMPLE), Scrambler::new(&last("4x4"), 1).at_distance(24).unwrap()] {
        let mut options = options(&Goal::Last.board(start.size()).unwrap(), Some(Algorithm::Astar));

        options.heuristic = Some(eight_solver::Heuristic::Manhattan);
        let boards = expanded_by(&start, &options).unwrap();
        for (style, frame) in
            BOARD_STYLES.iter().flat_map(|style| frames.map(|frame| (style, frame)))
        {
            let text = lines(&boards, |step, board| frame(step, style(board)));
            let found = check_log(&start, &text, &options, false).unwrap();
            assert_eq!(
                (found.ruling, found.steps as usize),
                (Ruling::Solved, boards.len()),
                "{text:.200}"
            );
        }
    }
}

#[test]
fn numbers_on_a_boards_own_line_are_passed_over() {
    let spaced = |board: &Board| grid(board, " ", "0").replace('\n', " ");
    let prints: [Print; 5] = [
        &|step, board| format!("{step}\t{}\t{}\t{}", spaced(board), step % 7, step % 13),
        &|step, board| format!("({}, {}, {:?})", step % 9, step % 8, board.cells()),
        &|step, board| format!("{} {} {}", step % 9, step % 8, spaced(board)),
        &|step, board| format!("{step}: {} {}", spaced(board), step % 9),
        &|step, board| format!("[{step}] expanding <{board}> from {SAMPLE}"),
    ];
    let boards = oldest_first(SAMPLE);
    for print in prints {
        let found = mark(&lines(&boards, print));
        assert_eq!(
            (found.ruling, found.steps as usize),
            (Ruling::Solved, boards.len()),
            "{}",
            print(0, &boards[0])
        );
    }
}

#[test]
fn an_echo_and_a_printed_solution_are_not_steps() {
    let (boards, goal) = (oldest_first(SAMPLE), last("3x3"));
    let print = |boards: &[Board]| lines(boards, |_, board| board.to_string());
    let backwards = solution().into_iter().rev().collect::<Vec<_>>();
    for top in [String::new(), format!("{SAMPLE}\n"), format!("Goal {goal}\nStart {SAMPLE}\n")] {
        for end in [
            format!("{goal}\nFound {goal}"),
            print(&solution()),
            print(&backwards),
            format!("{goal}\nPath\n{}", print(&solution())),
            format!("{goal}\nPath\n{}", print(&solution()[1..])),
        ] {
            let found = mark(&[&top, &*print(&boards), &end].concat());
            assert_eq!((found.ruling, found.steps as usize), (Ruling::Solved, boards.len()));
            // A right solution does not make up for the steps that a search left out.
            let found = mark(&[&top, &*print(&boards[..50]), &end].concat());
            assert!(found.ruling.is_wrong() && found.steps == 50, "{top}{end}");
        }
    }
}

#[test]
fn successors_under_another_label_are_not_steps_and_a_fault_has_its_line() {
    let mut boards = oldest_first(SAMPLE);
    let print = |_, board: &Board| format!("Expanding {board}\n  new: {SAMPLE}\n  new: {board}");
    assert_eq!(mark(&lines(&boards, print)).ruling, Ruling::Solved);
    boards[20] = boards[3].clone();
    let found = mark(&lines(&boards, print));
    assert_eq!((found.ruling, found.steps, found.line), (Ruling::Repeated, 20, Some(61)));
}

#[test]
fn a_students_number_and_successors_without_a_label_are_not_steps() {
    for (start, text) in [
        ("123456x78", "Student 862104537\nExpanding 123456078\nExpanding 123456708"),
        ("123456x78", "123456078\n  123056478\n  123456708\n123456708\n  123406758\n  123456780"),
        ("1234567x8", "current = 123/456/7_8, children: 123/4_6/758, 123/456/78_"),
    ] {
        let found = check_log(&board(start), text, &Options::default(), false).unwrap();
        assert_eq!(found.ruling, Ruling::Solved, "{text}");
    }
}

#[test]
fn a_log_without_boards_is_right_only_if_it_says_unsolvable_and_that_is_so() {
    for (start, text, ruling) in [
        ("12345687x", "", Ruling::Unreadable),
        ("12345687x", "12345687x\nThis puzzle is not solvable.", Ruling::Parity),
        (SAMPLE, "unsolvable", Ruling::Unreadable),
        ("12345678x", "", Ruling::Unreadable),
        ("12345678x", "12345678x", Ruling::Solved),
    ] {
        let found = check_log(&board(start), text, &Options::default(), false).unwrap();
        assert_eq!(found.ruling, ruling, "{start}: {text}");
    }
}

/// Worked on paper: each round lists the start, and then its successors, even those at the limit.
#[test]
fn a_log_may_also_list_every_board_that_it_skips() {
    let rounds = "123456x78\n123456x78\n123x56478\n1234567x8\n123456x78\n123x56478\n";
    let options = options(&last("3x3"), Some(Algorithm::Iddfs));
    let is_correct = |end| {
        check_log(&board("123456x78"), &[rounds, end].concat(), &options, false).unwrap().correct
    };
    assert!(is_correct("x23156478\n1235x6478\n1234567x8"));
    assert!(!is_correct("x23156478\n1234567x8"));
}
