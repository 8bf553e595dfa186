//! Seeded property tests over every size and any goal.

use eight_solver::internal::repair;
use eight_solver::{
    Algorithm, Board, Entry, Error, Letters, Outcome, Reader, Size, read_moves, solve,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::beam::beam;
use crate::plain::{self, letters, solved};

pub fn boards_of(size: Size) -> impl Strategy<Value = Board> {
    let cells: Vec<u8> = (0..size.cells()).map(|tile| tile as u8).collect();
    Just(cells).prop_shuffle().prop_map(move |cells| Board::new(size, &cells).unwrap())
}

fn sizes() -> impl Strategy<Value = Size> {
    let side = || prop_oneof![2..=4_usize, 2..=16_usize];
    (side(), side()).prop_map(|(rows, columns)| Size::new(rows, columns).unwrap())
}

fn puzzles() -> impl Strategy<Value = (Board, Board)> {
    sizes().prop_flat_map(|size| (boards_of(size), boards_of(size)))
}

/// The other classic rule: the permutation, blank included, is as odd as the blank's distance.
fn reachable_by_cycles(start: &Board, goal: &Board) -> bool {
    let (mut cells, mut swaps, columns) = (start.cells().to_vec(), 0, start.size().columns());
    for cell in 0..cells.len() {
        let found = cells.iter().position(|&tile| tile == goal.cells()[cell]).unwrap();
        swaps += usize::from(found != cell);
        cells.swap(cell, found);
    }
    let (from, to) = (start.blank(), goal.blank());
    (swaps + (from / columns).abs_diff(to / columns) + (from % columns).abs_diff(to % columns)) % 2
        == 0
}

/// The start, with two tiles swapped if it takes that to reach the goal.
pub fn solvable(start: &Board, goal: &Board) -> Board {
    let mut cells = start.cells().to_vec();
    if !start.can_reach(goal) {
        let [one, other] = repair(start, goal);
        cells.swap(one, other);
    }
    Board::new(start.size(), &cells).unwrap()
}

fn written(board: &Board, [open, between, close]: [&str; 3], blank: &str) -> String {
    let cell = |&tile: &u8| if tile == 0 { blank.to_string() } else { tile.to_string() };
    let rows = board.cells().chunks(board.size().columns());
    rows.flat_map(|row| {
        [open.into(), row.iter().map(cell).collect::<Vec<_>>().join(between), close.into()]
    })
    .collect()
}

/// What is read when the text arrives so many characters at a time, and is asked for after each.
fn read_in_pieces(mut reader: Reader, text: &str, piece: usize) -> Vec<Result<Entry, Error>> {
    let mut read = Vec::new();
    for chunk in text.chars().collect::<Vec<_>>().chunks(piece) {
        reader.push(&String::from_iter(chunk));
        read.extend(&mut reader);
    }
    reader.finish();
    read.extend(reader);
    read
}

fn read_all(text: &str, piece: usize) -> Vec<Result<Board, &'static str>> {
    let entries = read_in_pieces(Reader::new(None), text, piece).into_iter();
    entries.map(|entry| entry.map(|entry| entry.board).map_err(|error| error.code())).collect()
}

/// Parts of real files, so that random text reaches every stage of the reader.
#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "\n", "\n", "\n", "\r\n", "\r", " ", ",", ";", "/", "|", "\t", "#", "[", "]", "(", ")", "{", "}",
    "\"", ":", "x", "3", "2x3", "1 2 3\n", "4 5 0\n", "7 8 6\n", "2831647x5", "1 2 3 4 5 6 7 0 8",
    "[[1,2],[3,0]]", "Goal: ", "Start\n", "snail", "name,start,goal\n", "{\"board\": ", "目标", "１", "→",
];

const STYLES: [[&str; 3]; 7] = [
    ["", " ", "\n"],
    ["", ",", "\r\n"],
    ["", "\t", "\n"],
    ["", ";", "\n"],
    ["[", ", ", "],\n"],
    ["| ", " | ", " |\n"],
    ["", "，", "；"],
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1043), failure_persistence: None, cases: 400, ..ProptestConfig::default() })]

    #[test]
    fn parity_agrees_with_cycles_and_quick_solves_all_that_it_allows((start, goal) in puzzles()) {
        prop_assert_eq!(start.can_reach(&goal), reachable_by_cycles(&start, &goal));
        if !start.can_reach(&goal) {
            prop_assert_eq!(solved(&start, &goal, Algorithm::Quick).outcome, Outcome::Unsolvable);
        }
        let start = solvable(&start, &goal);
        prop_assert_eq!(plain::replay(&start, &letters(&solved(&start, &goal, Algorithm::Quick))), goal.cells());
    }

    #[test]
    fn a_beam_reaches_any_goal_the_same_way_twice_and_in_no_more_moves_than_quick(
        (start, goal) in puzzles(),
        width in prop_oneof![1..4_u32, 1..60_u32],
        order in "udlr|rldu|lurd",
    ) {
        let (start, mut options) = (solvable(&start, &goal), beam(&goal, width));
        options.order = order.parse().unwrap();
        let [moves, again] = [(); 2].map(|()| letters(&solve(&start, &options).unwrap()));
        prop_assert_eq!(plain::replay(&start, &moves), goal.cells());
        prop_assert!(moves.len() <= letters(&solved(&start, &goal, Algorithm::Quick)).len());
        prop_assert_eq!(moves, again);
    }

    #[test]
    fn what_is_written_reads_back((start, _) in puzzles(), style in 0..STYLES.len(), blank in "[0xX_*.#-]|None") {
        prop_assert_eq!(start.to_string().parse::<Board>(), Ok(start.clone()));
        let text = written(&start, STYLES[style], &blank);
        prop_assert_eq!(text.parse::<Board>(), Ok(start.clone()), "{}", text);
    }

    #[test]
    fn a_file_of_one_size_reads_back_in_pieces_of_any_length(
        boards in sizes().prop_flat_map(|size| prop::collection::vec(boards_of(size), 1..6)),
        style in 0..STYLES.len() - 1,
        gap in "\n?",
        piece in 1..200_usize,
    ) {
        // Only square grids may follow each other directly.
        let gap = if boards[0].size().rows() == boards[0].size().columns() { &gap } else { "\n" };
        let text: String = boards.iter().map(|board| written(board, STYLES[style], "0") + gap).collect();
        prop_assert_eq!(read_all(&text, piece), boards.into_iter().map(Ok).collect::<Vec<_>>(), "{}", text);
    }

    #[test]
    fn boards_that_begin_alike_stay_in_step(
        board in boards_of(Size::EIGHT),
        count in 1..8_usize,
        style in prop::sample::select(vec![["", "", ""], ["", "", "\n"], ["", ",", "\n"], ["", " ", " "]]),
        blank in "[0x]",
    ) {
        let text = format!("{}\n", written(&board, style, &blank).trim_end()).repeat(count);
        prop_assert_eq!(read_all(&text, 4096), vec![Ok(board); count], "{}", text);
    }

    #[test]
    fn one_spoiled_board_costs_one_error(
        boards in prop_oneof![Just(Size::EIGHT), Just(Size::new(4, 4).unwrap())].prop_flat_map(|size| prop::collection::vec(boards_of(size), 3)),
        spoiled in 0..3_usize,
        (one, other) in (1..5_u8, 5..9_u8),
        style in prop_oneof![Just(["", " ", "\n"]), Just(["", " ", " "])],
    ) {
        let spoil = |text: String| text.split_inclusive([' ', '\n']).map(|token| {
            if token.trim() == one.to_string() { token.replace(&one.to_string(), &other.to_string()) } else { token.into() }
        }).collect::<String>();
        let mut texts: Vec<String> = boards.iter().map(|board| written(board, style, "x").trim_end().to_string() + "\n\n").collect();
        texts[spoiled] = spoil(texts[spoiled].clone());
        let mut expected: Vec<_> = boards.into_iter().map(Ok).collect();
        expected[spoiled] = Err("duplicate-tile");
        prop_assert_eq!(read_all(&texts.concat(), 4096), expected, "{}", texts.concat());
    }

    #[test]
    fn any_text_is_read_or_refused_alike_however_it_is_split(
        pieces in prop::collection::vec(prop::sample::select(FRAGMENTS), 0..30),
        piece in 1..12_usize,
        mode in 0..4_usize,
    ) {
        let text = pieces.concat();
        let read = |piece| {
            let reader = match mode {
                0 => Reader::new(None),
                1 => Reader::new(None).pairs(),
                2 => Reader::new(None).stream(),
                _ => Reader::new(None).columns("2-".parse().unwrap()),
            };
            read_in_pieces(reader, &text, piece)
        };
        let whole = read(usize::MAX);
        prop_assert_eq!(&read(piece), &whole, "{:?}", text);
        for entry in whole {
            match entry {
                Ok(Entry { board, .. }) => prop_assert_eq!(Board::new(board.size(), board.cells()), Ok(board)),
                Err(error) => prop_assert!(error.place().is_some_and(|place| place.line > 0), "{:?}", text),
            }
        }
        if let Err(error) = read_moves(&text, Letters::Blank) {
            prop_assert!(error.place().is_some());
        }
    }
}
