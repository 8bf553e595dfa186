//! The coach: that following it always ends at the goal, and that its moves are a person's.

use std::collections::HashSet;

use eight_solver::internal::{Advice, Line, Setback, Stage, advise};
use eight_solver::{Board, Letters, Move, Size, read_moves};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::plain::{self, board, last};
use crate::properties::{boards_of, solvable};

fn distance(board: &Board, tile: u8, target: usize) -> usize {
    let cell = board.cells().iter().position(|&other| other == tile).unwrap();
    let columns = board.size().columns();
    (cell / columns).abs_diff(target / columns) + (cell % columns).abs_diff(target % columns)
}

/// Makes the advised move, and checks that it does what the coach says that it does.
fn take_advice(board: &mut Board, goal: &Board) -> Option<Advice> {
    let advice = advise(board, goal, &[])?;
    let (aim, before) = (advice.aim, board.clone());
    let slid = board.slide(aim.next).unwrap();
    assert!(!advice.finished.contains(&slid), "{before}: a finished tile moved");
    if aim.stage == Stage::Circle {
        assert_eq!(advice.finished.len() + 4, board.cells().len(), "{before}");
    } else if aim.blank_target.is_some() {
        assert_ne!(slid, aim.tile, "{before}: the blank must go round the tile");
    } else {
        let [from, to] = [&before, board].map(|board| distance(board, aim.tile, aim.target));
        assert_eq!(to + 1, from, "{before}: the tile must go nearer");
    }
    Some(advice)
}

/// Each aim on the way to the goal, as its stage, its tile and its target.
fn aims(start: &str) -> Vec<(Stage, u8, usize)> {
    let mut board = board(start);
    let goal = last(&board.size().to_string());
    let advice = std::iter::from_fn(|| take_advice(&mut board, &goal));
    let mut aims: Vec<_> =
        advice.map(|one| (one.aim.stage, one.aim.tile, one.aim.target)).collect();
    aims.dedup();
    aims
}

#[test]
fn every_small_board_is_led_to_its_goal() {
    let goals =
        ["12345678x", "1238x4765", "x,1,2/3,4,5", "1,2/3,x", "1,2,3,4/5,x,6,7", "1,2/x,3/4,5/6,7"];
    for goal in goals.map(board) {
        // The advice depends only on the board, so a walk may stop at a board that is known to arrive.
        let mut arrives = HashSet::from([goal.clone()]);
        for cells in plain::distances(&goal).keys() {
            let (mut board, mut walk) = (Board::new(goal.size(), cells).unwrap(), Vec::new());
            while !arrives.contains(&board) {
                assert!(!walk.contains(&board), "{board}: the coach goes in a circle");
                walk.push(board.clone());
                take_advice(&mut board, &goal).unwrap();
            }
            arrives.extend(walk);
        }
    }
}

#[test]
fn the_last_two_tiles_of_a_row_are_parked_lined_up_and_turned() {
    let aims = aims("1,2,7,6/5,3,x,8/9,10,11,12/13,4,15,14");
    let trick =
        [(Stage::Park, 3, 3), (Stage::LineUp, 4, 7), (Stage::Turn, 3, 2), (Stage::Turn, 4, 3)];
    assert_eq!(aims[..4], trick);
    let parked = aims.iter().filter(|(stage, ..)| *stage == Stage::Park).map(|(_, tile, _)| tile);
    assert!(parked.is_sorted(), "the rows come from the top, and then the columns from the left");
}

#[test]
fn a_tile_that_is_stuck_is_taken_two_rows_down_and_the_trick_begins_again() {
    let aims = aims("1,2,4,3/5,6,7,8/9,10,11,12/13,15,14,x");
    assert_eq!(aims[..3], [(Stage::Free, 4, 10), (Stage::Park, 3, 3), (Stage::LineUp, 4, 7)]);
}

#[test]
fn the_trick_may_be_finished_the_other_way_round() {
    assert_eq!(aims("13x426758")[..2], [(Stage::Turn, 3, 2), (Stage::Turn, 2, 1)]);
}

#[test]
fn the_last_three_tiles_go_round_the_shorter_way() {
    let goal = last("2x2");
    for (cells, &shortest) in &plain::distances(&goal) {
        let mut board = Board::new(goal.size(), cells).unwrap();
        assert_eq!(
            std::iter::from_fn(|| take_advice(&mut board, &goal)).count(),
            shortest as usize
        );
    }
}

#[test]
fn spoilt_work_is_pointed_out_for_a_few_moves_or_until_it_is_mended() {
    let noticed = |start: &str, letters: &str| {
        let moves = read_moves(letters, Letters::Blank).unwrap();
        let advice = advise(&board(start), &last("3x3"), &moves).unwrap();
        (advice.line, advice.setback)
    };
    assert_eq!(noticed("123x65874", "r"), (Some(Line::Column(0)), None));
    assert_eq!(noticed("123x65874", "u"), (Some(Line::Row(0)), Some(Setback::Line)));
    assert_eq!(noticed("123x65874", "ud"), (Some(Line::Column(0)), None));
    assert_eq!(noticed("123x65874", "urlrlrlr"), (Some(Line::Row(0)), Some(Setback::Line)));
    assert_eq!(noticed("123x65874", "urlrlrlrl"), (Some(Line::Row(0)), None));
    assert_eq!(noticed("1x5432786", "l"), (Some(Line::Row(0)), Some(Setback::Tile)));
}

#[test]
fn there_is_no_advice_at_the_goal_or_out_of_its_reach() {
    for start in ["12345678x", "12345687x"] {
        assert!(advise(&board(start), &last("3x3"), &[]).is_none());
    }
}

fn puzzles() -> impl Strategy<Value = (Board, Board)> {
    let side = || prop_oneof![4 => 2..=6_usize, 1 => 2..=16_usize];
    let sizes = (side(), side()).prop_map(|(rows, columns)| Size::new(rows, columns).unwrap());
    sizes.prop_flat_map(|size| (boards_of(size), boards_of(size)))
}

/// A slip is some advice that is taken, and then some moves that the coach did not ask for.
fn slips() -> impl Strategy<Value = Vec<(usize, Vec<Move>)>> {
    let any_move = prop::sample::select(vec![Move::Up, Move::Down, Move::Left, Move::Right]);
    prop::collection::vec((0..40_usize, prop::collection::vec(any_move, 1..6)), 0..20)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1043), failure_persistence: None, cases: 300, ..ProptestConfig::default() })]

    #[test]
    fn a_player_who_slips_is_still_led_to_any_goal((start, goal) in puzzles(), slips in slips()) {
        let mut board = solvable(&start, &goal);
        for (taken, wrong_moves) in slips {
            for _ in 0..taken {
                take_advice(&mut board, &goal);
            }
            for direction in wrong_moves {
                board.slide(direction);
            }
        }
        // A tile crosses the board at five moves for each cell at most, after the blank has come to it.
        let size = goal.size();
        let enough = size.cells() * 6 * (size.rows() + size.columns());
        for _ in 0..enough {
            if take_advice(&mut board, &goal).is_none() {
                break;
            }
        }
        prop_assert_eq!(board, goal);
    }
}
