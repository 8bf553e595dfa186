//! A search under any rules, for 3x3 boards, the goal `last` and Manhattan distance. It follows the
//! rules' definitions word for word, and shares nothing with the crate's searches.

use std::collections::{BTreeMap, HashMap, HashSet};

use eight_solver::{Algorithm, Board, Duplicates, GoalTest, Ties};

use crate::plain::{manhattan, step};

#[derive(Clone, Copy, Debug)]
pub struct PlainRules {
    pub algorithm: Algorithm,
    pub goal_test: GoalTest,
    pub duplicates: Duplicates,
    pub ties: Ties,
    pub count_undo: bool,
    pub depth_limit: Option<u32>,
    pub weight: f64,
}

impl PlainRules {
    pub const ASTAR: Self = Self {
        algorithm: Algorithm::Astar,
        goal_test: GoalTest::Expanded,
        duplicates: Duplicates::Seen,
        ties: Ties::LowestH,
        count_undo: false,
        depth_limit: None,
        weight: 1.0,
    };

    /// The lowest goes first.
    fn key(&self, path: &[Vec<u8>], number: i64) -> [i64; 3] {
        let g = i64::try_from(path.len()).unwrap() - 1;
        let h = i64::try_from(manhattan(path.last().unwrap(), false)).unwrap();
        let (f, h) = match self.algorithm {
            Algorithm::Bfs => return [0, 0, number],
            Algorithm::Dfs => return [-g, 0, number],
            Algorithm::Ucs => (g, 0),
            Algorithm::Greedy => (h, h),
            _ => (10 * g + (10.0 * self.weight) as i64 * h, h),
        };
        match self.ties {
            Ties::Oldest => [f, 0, number],
            Ties::Newest => [f, 0, -number],
            _ => [f, h, number],
        }
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Found {
    pub moves: Option<String>,
    pub expanded: u64,
    pub generated: u64,
    pub frontier: u64,
}

pub fn plain_search(start: &Board, rules: &PlainRules) -> Found {
    let is_goal = |cells: &[u8]| cells == [1, 2, 3, 4, 5, 6, 7, 8, 0];
    let reopens = matches!(rules.algorithm, Algorithm::Astar | Algorithm::Ucs);
    let mut frontier = BTreeMap::from([([0; 3], (vec![start.cells().to_vec()], String::new()))]);
    let mut lowest_g = HashMap::from([(start.cells().to_vec(), 0)]);
    let mut closed = HashSet::new();
    let mut found = Found { frontier: 1, ..Found::default() };
    while let (None, Some((_, (path, moves)))) = (&found.moves, frontier.pop_first()) {
        let (cells, g) = (path.last().unwrap(), moves.len() as u32);
        if is_goal(cells) {
            found.moves = Some(moves);
            break;
        }
        let is_stale = match rules.duplicates {
            Duplicates::Seen => lowest_g[cells] < g,
            Duplicates::Visited => closed.contains(cells),
            _ => false,
        };
        if is_stale || Some(g) == rules.depth_limit {
            continue;
        }
        found.expanded += 1;
        closed.insert(cells.clone());
        for (letter, next) in
            "udlr".chars().filter_map(|letter| Some((letter, step(cells, 3, letter)?)))
        {
            let undoes = path.iter().rev().nth(1) == Some(&next);
            found.generated +=
                u64::from(!undoes || rules.count_undo || rules.duplicates == Duplicates::None);
            let is_dropped = match rules.duplicates {
                Duplicates::Seen => {
                    lowest_g.get(&next).is_some_and(|&old| !reopens || old <= g + 1)
                }
                Duplicates::Closed | Duplicates::Visited => closed.contains(&next),
                Duplicates::Path => path.contains(&next),
                Duplicates::Parent => undoes,
                _ => false,
            };
            if is_dropped {
                continue;
            }
            let moves = format!("{moves}{letter}");
            if rules.goal_test == GoalTest::Generated && is_goal(&next) {
                found.moves = Some(moves.clone());
            }
            lowest_g.insert(next.clone(), g + 1);
            let path = [path.clone(), vec![next]].concat();
            frontier.insert(rules.key(&path, found.generated.try_into().unwrap()), (path, moves));
        }
        let is_waiting = |(path, moves): &&(Vec<Vec<u8>>, String)| {
            let (cells, g) = (path.last().unwrap(), moves.len() as u32);
            let is_replaced = rules.duplicates == Duplicates::Seen && lowest_g[cells] < g;
            let is_finished = rules.goal_test == GoalTest::Generated
                && Some(g) == rules.depth_limit
                && !is_goal(cells);
            !is_replaced && !is_finished
        };
        found.frontier = found.frontier.max(frontier.values().filter(is_waiting).count() as u64);
    }
    found
}
