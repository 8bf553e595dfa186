use std::collections::HashMap;

use eight_solver::internal::Working;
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

#[test]
fn the_working_of_an_estimate_adds_up_to_it() {
    for goal in ["12345678x", "1238x4765", "1,2,3,4/5,x,6,7"].map(board) {
        let mut scrambler = eight_solver::Scrambler::new(&goal, 6);
        for (start, heuristic) in (0..25)
            .map(|_| scrambler.any())
            .flat_map(|start| HEURISTICS.map(|used| (start.clone(), used)))
        {
            let Working { h, costs, conflicts, groups } =
                Working::new(heuristic, &start, &goal).unwrap();
            if heuristic == Heuristic::PatternDb {
                assert_eq!(groups.iter().map(|group| group.cost).sum::<u16>(), h);
                assert_eq!(
                    groups.iter().map(|group| group.tiles.len()).sum::<usize>(),
                    costs.len() - 1
                );
            } else {
                assert_eq!(
                    costs.into_iter().chain(conflicts.iter().map(|line| line.cost)).sum::<u16>(),
                    h
                );
            }
        }
    }
}

#[test]
fn the_working_names_the_tiles_in_conflict() {
    let working =
        Working::new(Heuristic::LinearConflict, &board("21345687x"), &board("12345678x")).unwrap();
    let lines: Vec<_> =
        working.conflicts.into_iter().map(|line| (line.is_row, line.tiles, line.cost)).collect();
    assert_eq!(lines, [(true, vec![2, 1], 2), (true, vec![8, 7], 2)]);
    assert_eq!(working.costs, [1, 1, 0, 0, 0, 0, 1, 1, 0]);
}
