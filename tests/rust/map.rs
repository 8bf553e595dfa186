//! The map and the shortest solutions, against plain methods and known counts.

use std::collections::HashSet;

use eight_solver::internal::{Map, Point, shortest_solutions};
use eight_solver::{Board, Letters, Table, write_moves};

use crate::plain::{Distances, board, distances, last, replay, step};

const PUZZLES: [(&str, &str); 4] = [
    ("23415x768", "12345678x"),
    ("2831647x5", "1238x4765"),
    ("4,5,x/1,2,3", "1,2,3/4,5,x"),
    ("x,3/2,1", "1,2/3,x"),
];

/// Every board that a walk down the distances can pass through.
fn boards_on_shortest_solutions(start: &Board, to_goal: &Distances) -> HashSet<Vec<u8>> {
    let (mut passed, mut waiting) = (HashSet::new(), vec![start.cells().to_vec()]);
    while let Some(cells) = waiting.pop() {
        let next = "udlr".chars().filter_map(|letter| step(&cells, start.size().columns(), letter));
        waiting.extend(next.filter(|next| to_goal[next] < to_goal[&cells]));
        passed.insert(cells);
    }
    passed
}

#[test]
fn the_floor_is_the_shortest_solutions_and_each_move_is_one_step() {
    for (start, goal) in PUZZLES.map(|(start, goal)| (board(start), board(goal))) {
        let (map, to_goal) = (Map::new(&start, &goal).unwrap(), distances(&goal));
        let point = |cells: &[u8]| map.point(&Board::new(goal.size(), cells).unwrap()).unwrap();
        assert_eq!(point(start.cells()), Point { x: 0, y: 0 });
        assert_eq!(point(goal.cells()), Point { x: to_goal[start.cells()], y: 0 });

        let floor = to_goal.keys().filter(|cells| point(cells).y == 0).cloned().collect();
        assert_eq!(boards_on_shortest_solutions(&start, &to_goal), floor, "{start}");

        for cells in to_goal.keys() {
            // Every move is one of these two, or undoes one.
            for next in "dr".chars().filter_map(|letter| step(cells, goal.size().columns(), letter))
            {
                let (from, to) = (point(cells), point(&next));
                assert_eq!(from.x.abs_diff(to.x) + from.y.abs_diff(to.y), 1, "{cells:?}");
            }
        }
    }
}

#[test]
fn a_board_out_of_reach_is_not_on_the_map() {
    let (goal, stuck) = (last("3x3"), board("12345687x"));
    assert_eq!(Map::new(&board("23415x768"), &goal).unwrap().point(&stuck), None);
    assert_eq!(Map::new(&stuck, &goal).unwrap().point(&goal), None);
    assert!(shortest_solutions(&Table::new(&goal).unwrap(), &stuck).is_empty());
    assert!(Map::new(&last("2x5"), &last("2x5")).is_err());
}

#[test]
fn boards_have_their_known_numbers_of_shortest_solutions() {
    let goal = last("3x3");
    let table = Table::new(&goal).unwrap();
    for (start, length, count) in [
        ("23415x768", 19, 4),
        ("7245x6831", 20, 1),
        ("8672543x1", 31, 40),
        ("64785x321", 31, 40),
        ("x87632541", 30, 64),
    ] {
        let start = board(start);
        let solutions = shortest_solutions(&table, &start);
        let different: HashSet<_> =
            solutions.iter().map(|moves| write_moves(moves, Letters::Blank)).collect();
        assert_eq!((solutions.len(), different.len()), (count, count), "{start}");
        for letters in different {
            assert_eq!((letters.len(), &replay(&start, &letters)[..]), (length, goal.cells()));
        }
    }
    let counts: Vec<_> =
        table.boards().map(|start| shortest_solutions(&table, &start).len()).collect();
    assert_eq!(counts.iter().max(), Some(&64));
    assert_eq!(counts.iter().sum::<usize>(), 500_881);
}
