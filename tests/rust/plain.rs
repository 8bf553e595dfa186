//! Plain methods that share no code with the crate's searches, to take expected values from.

use std::collections::{HashMap, VecDeque};

use eight_solver::{
    Algorithm, Board, Goal, Letters, Options, Size, Solution, Stats, solve, write_moves,
};

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn last(size: &str) -> Board {
    Goal::Last.board(size.parse::<Size>().unwrap()).unwrap()
}

pub fn options(goal: &Board, algorithm: Option<Algorithm>) -> Options {
    let mut options = Options::default();
    options.goal = Goal::Board(goal.clone());
    options.algorithm = algorithm;
    options.time_limit = None;
    options
}

pub fn solved(start: &Board, goal: &Board, algorithm: Algorithm) -> Solution {
    solve(start, &options(goal, Some(algorithm))).unwrap()
}

pub fn letters(solution: &Solution) -> String {
    write_moves(solution.moves().unwrap(), Letters::Blank)
}

pub fn counts(stats: Stats) -> [u64; 4] {
    [stats.expanded, stats.generated, stats.stored, stats.frontier]
}

pub fn step(cells: &[u8], columns: usize, letter: char) -> Option<Vec<u8>> {
    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    let target = match letter {
        'u' => blank.checked_sub(columns)?,
        'd' => Some(blank + columns).filter(|&cell| cell < cells.len())?,
        'l' => (blank % columns > 0).then(|| blank - 1)?,
        _ => (blank % columns + 1 < columns).then_some(blank + 1)?,
    };
    let mut next = cells.to_vec();
    next.swap(blank, target);
    Some(next)
}

pub fn replay(start: &Board, letters: &str) -> Vec<u8> {
    letters.chars().fold(start.cells().to_vec(), |cells, letter| {
        step(&cells, start.size().columns(), letter).unwrap()
    })
}

pub type Distances = HashMap<Vec<u8>, u32>;

pub fn distances(goal: &Board) -> Distances {
    let mut distances = HashMap::from([(goal.cells().to_vec(), 0)]);
    let mut queue = VecDeque::from([goal.cells().to_vec()]);
    while let Some(cells) = queue.pop_front() {
        for next in "udlr".chars().filter_map(|letter| step(&cells, goal.size().columns(), letter))
        {
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distances[&cells] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

/// The shortest solution that comes first in the order.
pub fn first_shortest(distances: &Distances, start: &Board, order: &str) -> String {
    let mut cells = start.cells().to_vec();
    let downhill = |left: u32| {
        let moves = order
            .chars()
            .filter_map(|letter| Some((letter, step(&cells, start.size().columns(), letter)?)));
        let (letter, next) = moves.into_iter().find(|(_, next)| distances[next] == left).unwrap();
        cells = next;
        letter
    };
    (0..distances[start.cells()]).rev().map(downhill).collect()
}

/// Manhattan distance for the goal `last`, with the blank counted or not.
pub fn manhattan(cells: &[u8], count_blank: bool) -> usize {
    let tiles = cells.iter().enumerate().filter(|(_, tile)| count_blank || **tile != 0);
    let away =
        |cell: usize, home: usize| (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3);
    tiles.map(|(cell, &tile)| away(cell, (usize::from(tile) + 8) % 9)).sum()
}
