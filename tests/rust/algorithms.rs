use std::time::Duration;

use eight_solver::Algorithm::{
    Astar, Bfs, Bidirectional, Dfs, Greedy, HillClimbing, Idastar, Iddfs, Mm, Quick, Table, Ucs,
};
use eight_solver::internal::repair;
use eight_solver::{Board, Goal, Heuristic, Options, Outcome, Scrambler, Stop, Trap, solve};

use crate::heuristics::HEURISTICS;
use crate::plain::{self, board, counts, last, letters, options, solved};

#[test]
fn published_boards_get_their_published_answers() {
    for (start, goal, order, answer) in [
        ("23415x768", "last", "udlr", "ullddrurdllurdruldr"),
        ("8672543x1", "last", "udlr", "uulddrruuldldrruuldldrruullddrr"),
        ("64785x321", "last", "udlr", "uldldrurdluulddrurulldrrulldrdr"),
        ("2831647x5", "snail", "udlr", "uuldr"),
        ("564178x23", "7568x4123", "dlru", "urrulldr"),
    ] {
        for algorithm in [None, Some(Table), Some(Bfs)] {
            let mut options = Options::default();
            (options.goal, options.order, options.algorithm) =
                (goal.parse().unwrap(), order.parse().unwrap(), algorithm);
            assert_eq!(letters(&solve(&board(start), &options).unwrap()), answer);
        }
    }
    assert_eq!(letters(&solved(&board("7245x6831"), &board("x12345678"), Astar)).len(), 26);
    assert_eq!(Goal::reachable_from(&board("2831647x5")), Some(Goal::Snail));
}

#[test]
fn the_one_answer_is_first_in_any_order_for_any_goal() {
    for (goal, order) in [("1238x4765", "rldu"), ("2x1345678", "lurd"), ("4,x,2,7/1,3,6,5", "drul")]
    {
        let goal = board(goal);
        let (truth, mut scrambler) = (plain::distances(&goal), Scrambler::new(&goal, 1));
        for (start, algorithm) in (0..40)
            .map(|_| scrambler.any())
            .flat_map(|start| [Bidirectional, Table, Bfs, Idastar].map(|way| (start.clone(), way)))
        {
            let mut options = options(&goal, Some(algorithm));
            options.order = order.parse().unwrap();
            let answer = letters(&solve(&start, &options).unwrap());
            assert_eq!(
                answer,
                plain::first_shortest(&truth, &start, order),
                "{algorithm} on {start}"
            );
        }
    }
}

#[test]
fn every_algorithm_reaches_the_goal_and_is_honest_about_shortest() {
    for goal in ["12345678x", "1x2345678", "1238x4765", "1,2,3/4,5,x", "1,2/3,x"].map(board) {
        let (truth, mut scrambler) = (plain::distances(&goal), Scrambler::new(&goal, 2));
        for start in (0..25).map(|_| scrambler.any()).chain([goal.clone()]) {
            let least = truth[start.cells()] as usize;
            let informed = [Greedy, Astar, Idastar, Mm]
                .into_iter()
                .flat_map(|way| HEURISTICS.map(|guess| (way, Some(guess))));
            let blind =
                [Bfs, Dfs, Quick, Iddfs, Ucs].into_iter().filter(|&way| way != Iddfs || least < 24);
            for (algorithm, heuristic) in informed.chain(blind.map(|way| (way, None))) {
                let mut options = options(&goal, Some(algorithm));
                options.heuristic = heuristic;
                let solution = solve(&start, &options).unwrap();
                let Outcome::Solved { moves, shortest, .. } = &solution.outcome else {
                    panic!("{algorithm} on {start}")
                };
                assert_eq!(plain::replay(&start, &letters(&solution)), goal.cells());
                assert!(*shortest || [Dfs, Greedy, Quick].contains(&algorithm));
                assert!(
                    !shortest || moves.len() == least,
                    "{algorithm} with {heuristic:?} on {start}"
                );
            }
        }
    }
}

#[test]
fn larger_boards_agree_with_bidirectional_search() {
    for goal in ["2x5", "5x2", "3x4", "2x8", "5x3", "4x4", "5x5"].map(last).into_iter().chain([
        Goal::Snail.board("4x4".parse().unwrap()).unwrap(),
        board("1,x,2,3/4,5,6,7/8,9,10,11/12,13,15,14"),
    ]) {
        for seed in 0..6 {
            // A walk that ignores every heuristic, so that none of them finds it easy.
            let (mut start, mut random) = (goal.cells().to_vec(), fastrand::Rng::with_seed(seed));
            for _ in 0..48 {
                start = plain::step(
                    &start,
                    goal.size().columns(),
                    random.choice("udlr".as_bytes()).map(|&c| c as char).unwrap(),
                )
                .unwrap_or(start);
            }
            let start = Board::new(goal.size(), &start).unwrap();
            let answer = letters(&solved(&start, &goal, Bidirectional));
            assert_eq!(plain::replay(&start, &answer), goal.cells());
            assert_eq!(letters(&solve(&start, &options(&goal, None)).unwrap()), answer);
            for heuristic in
                HEURISTICS.into_iter().skip(1).take(if goal.size().cells() > 16 { 2 } else { 3 })
            {
                let mut options = options(&goal, Some(Idastar));
                options.heuristic = Some(heuristic);
                assert_eq!(
                    letters(&solve(&start, &options).unwrap()),
                    answer,
                    "{heuristic} on {start}"
                );
                // MM would make new pattern tables for each start.
                let has_tables = heuristic == Heuristic::PatternDb;
                for algorithm in [Astar, Mm].into_iter().take(if has_tables { 1 } else { 2 }) {
                    options.algorithm = Some(algorithm);
                    let moves = letters(&solve(&start, &options).unwrap());
                    assert_eq!(moves.len(), answer.len(), "{algorithm}, {heuristic} on {start}");
                    assert_eq!(plain::replay(&start, &moves), goal.cells());
                }
            }
        }
    }
}

/// The Rosetta Code task, whose shortest solutions have 52 moves.
const DEEP: &str = "15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2";

#[test]
fn a_deep_fifteen_puzzle_is_solved_by_pattern_databases() {
    let solution = solve(&board(DEEP), &Options::default()).unwrap();
    assert_eq!((letters(&solution).len(), solution.heuristic), (52, Some(Heuristic::PatternDb)));
    assert_eq!(plain::replay(&board(DEEP), &letters(&solution)), last("4x4").cells());
}

#[test]
fn a_search_that_meets_a_limit_says_which_and_gives_a_true_bound() {
    for (algorithm, limit, expected) in [
        (Bidirectional, None, Stop::MemoryLimit),
        (Bfs, None, Stop::MemoryLimit),
        (Dfs, None, Stop::MemoryLimit),
        (Ucs, None, Stop::MemoryLimit),
        (Iddfs, Some(Duration::from_millis(1)), Stop::TimeLimit),
    ] {
        let mut options = options(&last("4x4"), Some(algorithm));
        options.time_limit = limit;
        let Outcome::Stopped { reason, lower_bound, .. } =
            solve(&board(DEEP), &options).unwrap().outcome
        else {
            panic!()
        };
        assert_eq!(reason, expected);
        assert!((36..=52).contains(&lower_bound), "{algorithm}: {lower_bound}");
    }
}

#[test]
fn options_that_do_not_fit_the_board_are_errors() {
    assert_eq!(
        solve(&board(DEEP), &options(&last("4x4"), Some(Table))).unwrap_err().code(),
        "too-large"
    );
    assert_eq!(solve(&board(DEEP), &options(&last("3x3"), None)).unwrap_err().code(), "goal-size");
    let mut options = Options::default();
    options.heuristic = Some(Heuristic::PatternDb);
    assert_eq!(solve(&last("5x5"), &options).unwrap_err().code(), "too-large");
}

/// Worked on paper: the blank is at the foot of the left column, two moves from home.
#[test]
fn counts_follow_the_stated_rules() {
    let run = |algorithm| counts(solved(&board("123456x78"), &last("3x3"), algorithm).stats);
    assert_eq!(run(Bfs), [3, 6, 7, 4], "the start, then u, then r");
    assert_eq!(run(Bidirectional), [2, 4, 6, 4], "the start, then the goal");
    assert_eq!(run(Astar), [2, 4, 5, 3], "the start, then r");
    assert_eq!(run(Iddfs), [4, 8, 3, 2], "the start; then the start, u and r");
}

#[test]
fn hill_climbing_ends_at_the_goal_or_says_where_it_is_stuck() {
    let mut traps = Vec::new();
    let mut scrambler = Scrambler::new(&last("3x3"), 5);
    for (length, heuristic) in
        (0..20).flat_map(|length| [(length, Heuristic::Misplaced), (length, Heuristic::Manhattan)])
    {
        let start = scrambler.at_distance(length).unwrap();
        let mut options = options(&last("3x3"), Some(HillClimbing));
        options.heuristic = Some(heuristic);
        let h = |cells: &[u8]| match heuristic {
            Heuristic::Manhattan => plain::manhattan(cells, false),
            _ => (1..9).filter(|&tile| cells[usize::from(tile) - 1] != tile).count(),
        };
        let solution = solve(&start, &options).unwrap();
        let Outcome::Stopped { reason, stuck: Some(stuck), lower_bound, .. } = &solution.outcome
        else {
            assert_eq!(plain::replay(&start, &letters(&solution)), last("3x3").cells());
            continue;
        };
        let around =
            "udlr".chars().filter_map(|letter| plain::step(stuck.board.cells(), 3, letter));
        let (here, best) = (h(stuck.board.cells()), around.map(|cells| h(&cells)).min().unwrap());
        assert!(*reason == Stop::Exhausted && *lower_bound <= length && best >= here);
        assert_eq!((stuck.h as usize, stuck.at == Trap::Plateau), (here, best == here));
        assert_eq!(stuck.g as usize, h(start.cells()) - here);
        traps.push(stuck.at);
    }
    assert!(traps.contains(&Trap::Plateau) && traps.contains(&Trap::LocalMinimum));
}

#[test]
fn the_repair_undoes_a_swap_of_two_tiles() {
    assert_eq!(repair(&board("12345687x"), &last("3x3")), [6, 7]);
    assert_eq!(repair(&board("52341678x"), &last("3x3")), [0, 4]);
}

#[test]
fn scrambles_are_uniform_and_exact() {
    let goal = last("2x2");
    let mut tally = std::collections::HashMap::new();
    let mut scrambler = Scrambler::new(&goal, 3);
    for _ in 0..12_000 {
        *tally.entry(scrambler.any()).or_insert(0) += 1;
    }
    assert!(
        tally.len() == 12 && tally.values().all(|count| (880..1120).contains(count)),
        "{tally:?}"
    );

    for (size, lengths) in
        [("3x3", 0..32), ("2x4", 30..37), ("2x5", 40..42), ("4x4", 38..42), ("7x7", 20..24)]
    {
        let goal = last(size);
        for length in lengths {
            let start = Scrambler::new(&goal, 4).at_distance(length).unwrap();
            assert_eq!(
                letters(&solve(&start, &options(&goal, None)).unwrap()).len(),
                length as usize
            );
        }
    }
    assert_eq!(Scrambler::new(&last("3x3"), 0).at_distance(32).unwrap_err().code(), "too-far");
    assert_eq!(
        Scrambler::new(&last("4x4"), 0).at_distance(81).unwrap_err().code(),
        "scramble-too-long"
    );
}
