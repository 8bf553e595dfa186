//! Marking the lab's searches. The runs come from a plain search that has no part of the crate.
//! `tests/node/lab.test.js` marks whole programs in Python.

use std::collections::{BTreeMap, HashMap, HashSet};

use eight_solver::Algorithm::{self, Astar, Bfs};
use eight_solver::internal::{Estimates, Flaw, Mistake, Run, check_boards};
use eight_solver::{Board, Duplicates, Scrambler, Size};

use crate::plain::{board, last, manhattan, step};

type Estimate = fn(&[u8]) -> f64;

const MANHATTAN: Estimate = |cells| manhattan(cells, false) as f64;

/// Its values are not whole, so sums that should tie are not always equal.
const STRAIGHT_LINE: Estimate = |cells| {
    let tiles = (0_u8..).zip(cells).filter(|(_, tile)| **tile != 0);
    let apart = |one: u8, other: u8| f64::from(one.abs_diff(other));
    tiles
        .map(|(cell, tile)| apart(cell / 3, (tile - 1) / 3).hypot(apart(cell % 3, (tile - 1) % 3)))
        .sum()
};

struct Habits {
    search: Algorithm,
    estimate: Estimate,
    duplicates: Duplicates,
    /// Under the rule `seen`: whether a shorter path replaces a longer one.
    improves: bool,
    /// It decides the ties and the order of the moves.
    seed: u64,
}

impl Habits {
    fn new(search: Algorithm, duplicates: Duplicates, seed: u64) -> Self {
        let estimate = match (search, seed % 2) {
            (Bfs, _) => |_: &[u8]| 0.0,
            (_, 0) => MANHATTAN,
            _ => STRAIGHT_LINE,
        };
        Self { search, estimate, duplicates, improves: true, seed }
    }

    fn run(&self, start: &Board) -> Run {
        let mut random = fastrand::Rng::with_seed(self.seed);
        let root = (vec![start.cells().to_vec()], String::new());
        let mut frontier = BTreeMap::from([((0, 0), root)]);
        let mut best = HashMap::from([(start.cells().to_vec(), 0)]);
        let (mut closed, mut expanded) = (HashSet::new(), Vec::new());
        let answer = loop {
            let (_, (path, moves)) = frontier.pop_first().unwrap();
            let cells = path.last().unwrap();
            if manhattan(cells, false) == 0 {
                break moves;
            }
            let is_skipped = match self.duplicates {
                Duplicates::Seen => moves.len() > best[cells],
                Duplicates::Visited => closed.contains(cells),
                _ => false,
            };
            if is_skipped {
                continue;
            }
            closed.insert(cells.clone());
            expanded.push(Board::new(Size::EIGHT, cells).unwrap());
            for letter in "udlr".chars() {
                let Some(child) = step(cells, 3, letter) else { continue };
                let g = path.len();
                let is_dropped = match self.duplicates {
                    Duplicates::Seen => {
                        best.get(&child).is_some_and(|&old| old <= g || !self.improves)
                    }
                    Duplicates::Closed | Duplicates::Visited => closed.contains(&child),
                    Duplicates::Path => path.contains(&child),
                    Duplicates::Parent => g > 1 && path[g - 2] == child,
                    _ => false,
                };
                if !is_dropped {
                    best.insert(child.clone(), g);
                    let f = g as f64 + (self.estimate)(&child);
                    let node = ([path.clone(), vec![child]].concat(), format!("{moves}{letter}"));
                    frontier.insert((f.to_bits(), random.u64(..)), node);
                }
            }
        };
        let mut run = Run {
            search: self.search,
            start: start.clone(),
            goal: last("3x3"),
            expanded,
            estimates: Estimates::default(),
            answer: Some(answer),
        };
        if self.search == Astar {
            let met = run.boards_met();
            let values: Vec<f64> = met.iter().map(|board| (self.estimate)(board.cells())).collect();
            run.estimates = Estimates::new(met, &values);
        }
        run
    }

    /// The mistake that is named on the first of the lab's boards that shows a flaw.
    fn first_mistake(&self) -> Option<Mistake> {
        let boards = check_boards(self.search, &last("3x3")).unwrap();
        boards.iter().find_map(|start| self.run(start).mark().unwrap().diagnosis)?.mistake
    }
}

#[test]
fn any_ties_and_any_rule_for_duplicates_pass() {
    use Duplicates::{Closed, Parent, Path, Seen, Visited};
    for seed in 0..24 {
        for (search, longest) in [(Bfs, 13), (Astar, 20)] {
            let length = longest - seed as u32 % 8;
            let start = Scrambler::new(&last("3x3"), seed).at_distance(length).unwrap();
            for duplicates in [Seen, Visited, Closed, Path, Parent] {
                let run = Habits::new(search, duplicates, seed).run(&start);
                let mark = run.mark().unwrap();
                assert!(mark.diagnosis.is_none(), "{search} {duplicates} {seed}: {mark:?}");

                let trace = run.trace(usize::MAX);
                let drawn = trace.expanded.iter().map(|&node| trace.board_of(node, Size::EIGHT));
                assert_eq!(drawn.collect::<Vec<_>>(), run.expanded);
                assert_eq!(trace.path.len() as u32, length + 1);
            }
        }
    }
}

#[test]
fn the_boards_of_the_lab_show_up_quiet_mistakes_whatever_the_ties() {
    for seed in 0..12 {
        for search in [Bfs, Astar] {
            let forgetful = Habits::new(search, Duplicates::None, seed);
            assert_eq!(forgetful.first_mistake(), Some(Mistake::NoVisitedSet), "{search} {seed}");
        }
        let stubborn = Habits { improves: false, ..Habits::new(Astar, Duplicates::Seen, 2 * seed) };
        assert_eq!(stubborn.first_mistake(), Some(Mistake::KeepsFirstPath), "{seed}");
    }
}

#[test]
fn the_first_wrong_step_is_named_with_both_boards() {
    let mut run = Habits::new(Bfs, Duplicates::Seen, 0).run(&board("413x25786"));
    run.expanded = ["413x25786", "x13425786", "1x3425786"].map(board).to_vec();
    let flaw = run.mark().unwrap().diagnosis.unwrap().flaw;
    let Flaw::OutOfTurn { step: 3, taken, waiting } = flaw else { panic!("{flaw:?}") };
    assert_eq!((taken.board, taken.g), (board("1x3425786"), 2));
    assert_eq!((waiting.board, waiting.g), (board("413725x86"), 1));

    run.expanded = ["413x25786", "1x3425786"].map(board).to_vec();
    let flaw = run.mark().unwrap().diagnosis.unwrap().flaw;
    assert!(matches!(flaw, Flaw::NotGenerated { step: 2, .. }), "{flaw:?}");
}
