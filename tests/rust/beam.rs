//! Short answers on large boards.

use std::collections::HashSet;
use std::time::Duration;

use eight_solver::Algorithm::{Beam, Quick};
use eight_solver::internal::{Job, Plan};
use eight_solver::{Board, Goal, Heuristic, Options, Outcome, Scrambler, solve};

use crate::plain::{self, board, last, letters, options, solved};

pub fn beam(goal: &Board, width: u32) -> Options {
    let mut options = options(goal, Some(Beam));
    options.width = Some(width);
    options
}

/// The answer of a beam search of a 3x3 board by Manhattan distance, and the boards that it expanded.
fn plain_beam(start: &Board, width: usize, layers: usize) -> (Option<String>, u64) {
    let mut seen = HashSet::from([start.cells().to_vec()]);
    let (mut layer, mut expanded) = (vec![(start.cells().to_vec(), String::new())], 0);
    for _ in 0..layers {
        layer.sort_by_key(|(cells, _)| plain::manhattan(cells, false));
        for (cells, path) in std::mem::take(&mut layer).into_iter().take(width) {
            expanded += 1;
            for letter in "udlr".chars() {
                let Some(next) = plain::step(&cells, 3, letter) else { continue };
                if plain::manhattan(&next, false) == 0 {
                    return (Some(format!("{path}{letter}")), expanded);
                }
                if seen.insert(next.clone()) {
                    layer.push((next, format!("{path}{letter}")));
                }
            }
        }
    }
    (None, expanded)
}

#[test]
fn a_small_beam_is_the_plain_one_and_falls_back_on_row_by_row() {
    let goal = last("3x3");
    let (mut scrambler, mut lost) = (Scrambler::new(&goal, 15), 0);
    for width in [1, 2, 4, 50].repeat(15) {
        let start = scrambler.any();
        let row_by_row = letters(&solved(&start, &goal, Quick));
        let (found, expanded) = plain_beam(&start, width as usize, row_by_row.len());
        lost += u32::from(found.is_none());
        let solution = solve(&start, &beam(&goal, width)).unwrap();
        assert_eq!(
            (letters(&solution), solution.stats.expanded),
            (found.unwrap_or(row_by_row), expanded)
        );
    }
    assert!((1..45).contains(&lost), "{lost}");
}

#[test]
fn a_beam_is_near_the_shortest_and_says_shortest_only_if_it_is() {
    let goal = last("4x4");
    let (mut scrambler, mut excess) = (Scrambler::new(&goal, 15), 0);
    for _ in 0..8 {
        let start = scrambler.any();
        let least = letters(&solve(&start, &options(&goal, None)).unwrap()).len();
        let outcome = solve(&start, &beam(&goal, 2000)).unwrap().outcome;
        let Outcome::Solved { moves, shortest, .. } = outcome else { panic!("{start}") };
        assert!(!shortest || moves.len() == least, "{start}");
        excess += moves.len() - least;
    }
    assert!(excess <= 8, "{excess}");
}

#[test]
fn a_board_near_any_goal_gets_a_short_answer() {
    for goal in [Goal::First, Goal::Last, Goal::Snail] {
        let goal = goal.board("16x16".parse().unwrap()).unwrap();
        for seed in 0..5 {
            let start = Scrambler::new(&goal, seed).at_distance(10).unwrap();
            let row_by_row = letters(&solved(&start, &goal, Quick)).len();
            assert!(row_by_row < 200, "{row_by_row} moves for {start}");
            let outcome = solved(&start, &goal, Beam).outcome;
            assert!(
                matches!(outcome, Outcome::Solved { moves, shortest: true, .. } if moves.len() == 10)
            );
        }
    }
}

#[test]
fn each_answer_on_the_way_is_shorter_and_a_time_limit_gives_the_best_so_far() {
    let goal = last("6x6");
    let start = Scrambler::new(&goal, 15).any();
    let mut job = Job::new(Plan::new(&start, &beam(&goal, 2000)).unwrap(), None);
    let mut lengths = Vec::new();
    let solution = loop {
        let finished = job.run_for(0.0);
        if let Some(moves) = job.take_answer() {
            assert_eq!(start.after(&moves).unwrap(), goal);
            lengths.push(moves.len());
        }
        if let Some((solution, _)) = finished {
            break solution;
        }
    };
    assert!(lengths.len() > 1 && lengths.is_sorted_by(|one, other| one > other), "{lengths:?}");
    assert_eq!(lengths.last(), Some(&letters(&solution).len()));

    for heuristic in [None, Some(Heuristic::Manhattan)] {
        let mut options = beam(&goal, u32::MAX);
        (options.time_limit, options.heuristic) = (Some(Duration::ZERO), heuristic);
        assert_eq!(
            plain::replay(&start, &letters(&solve(&start, &options).unwrap())),
            goal.cells()
        );
    }
}

#[test]
fn a_width_is_for_beam_alone_and_is_not_zero() {
    let (start, mut options) = (board("1234567x8"), beam(&last("3x3"), 0));
    assert_eq!(solve(&start, &options).unwrap_err().code(), "bad-value");
    (options.width, options.algorithm) = (Some(3), None);
    assert_eq!(solve(&start, &options).unwrap_err().code(), "unused-rule");
}
