use std::collections::HashMap;

use eight_solver::{Board, Goal, Heuristic};

use crate::plain::{self, board};

pub const HEURISTICS: [Heuristic; 4] =
    [Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::LinearConflict, Heuristic::PatternDb];

fn check_every_board(goal: &str) {
    let goal = board(goal);
    let (truth, target) = (plain::distances(&goal), Goal::Board(goal.clone()));
    assert_eq!(truth.len(), 181_440);
    for heuristic in HEURISTICS {
        let estimate = |cells: &Vec<u8>| {
            heuristic.estimate(&Board::new(goal.size(), cells).unwrap(), &target).unwrap()
        };
        let estimates: HashMap<&Vec<u8>, u32> =
            truth.keys().map(|cells| (cells, estimate(cells))).collect();
        for (cells, &distance) in &truth {
            assert!(estimates[cells] <= distance, "{heuristic} overestimates {cells:?}");
            assert_eq!(estimates[cells] == 0, distance == 0);
            // Pattern databases take the best case for the blank, which one move can spoil.
            let neighbours = "udlr".chars().filter(|_| heuristic != Heuristic::PatternDb);
            for next in neighbours.filter_map(|letter| plain::step(cells, 3, letter)) {
                assert!(
                    estimates[cells] <= estimates[&next] + 1,
                    "{heuristic} is inconsistent at {cells:?}"
                );
            }
        }
    }
}

#[test]
fn admissible_and_consistent_with_the_blank_in_a_corner() {
    check_every_board("12345678x");
}

#[test]
fn admissible_and_consistent_with_the_blank_on_an_edge() {
    check_every_board("21345x678");
}

#[test]
fn admissible_and_consistent_with_the_blank_in_the_centre() {
    check_every_board("1238x4765");
}

#[test]
fn values_match_worked_examples() {
    // Russell and Norvig give 8 and 18 for this board.
    let textbook =
        |heuristic: Heuristic| heuristic.estimate(&board("7245x6831"), &Goal::First).unwrap();
    assert_eq!([textbook(Heuristic::Misplaced), textbook(Heuristic::Manhattan)], [8, 18]);
    // Three reversed tiles: 4 by Manhattan distance, and two of them must leave the row.
    assert_eq!(Heuristic::LinearConflict.estimate(&board("32145678x"), &Goal::Last).unwrap(), 8);
}
