use eight_solver::Algorithm::{Astar, Bfs, Dfs, Greedy, Idastar, Iddfs, Ucs};
use eight_solver::internal::{Job, Plan, Rule, solve_by_the_book};
use eight_solver::{
    Algorithm, Duplicates, Goal, GoalTest, Letters, Options, Outcome, Scrambler, Stop, Ties, check,
    solve,
};
use strum::VariantArray;

use crate::heuristics::HEURISTICS;
use crate::plain::{self, board, counts, last, letters, options};
use crate::plain_search::{Found, PlainRules, plain_search};

fn with(algorithm: Algorithm, change: impl Fn(&mut Options)) -> Options {
    let mut options = options(&last("3x3"), Some(algorithm));
    change(&mut options);
    options
}

#[test]
fn textbook_and_tuned_searches_give_the_same_moves_and_counts() {
    for (goal, order, farthest) in [
        ("12345678x", "udlr", 21),
        ("1238x4765", "rldu", 18),
        ("1,2/3,x", "lurd", 6),
        ("4,x,2,7/1,3,6,5", "drul", 24),
        ("1,2,3,4,5/6,7,8,9,x", "udlr", 15),
        ("1,2,3,4/5,6,7,8/9,10,11,x", "ldru", 12),
        ("1,2,3,4,5/6,7,8,9,10/11,12,x,13,14/15,16,17,18,19", "udlr", 9),
    ] {
        let goal = board(goal);
        let (mut scrambler, cells) = (Scrambler::new(&goal, 7), goal.size().cells());
        for start in (0..=farthest).step_by(3).map(|length| scrambler.at_distance(length).unwrap())
        {
            for &algorithm in Algorithm::VARIANTS {
                // Above nine cells the table is refused, and depth-first search runs out of memory.
                if cells > 9 && matches!(algorithm, Algorithm::Table | Dfs) {
                    continue;
                }
                let named = HEURISTICS.into_iter().take(if cells > 16 { 3 } else { 4 });
                for heuristic in
                    named.filter(|_| algorithm.profile().informed).map(Some).chain([None])
                {
                    let mut options = options(&goal, Some(algorithm));
                    (options.heuristic, options.order) = (heuristic, order.parse().unwrap());
                    let [tuned, textbook] = [solve, solve_by_the_book].map(|solve| {
                        let solution = solve(&start, &options).unwrap();
                        (solution.outcome, solution.heuristic, counts(solution.stats))
                    });
                    assert_eq!(tuned, textbook, "{algorithm} with {heuristic:?} on {start}");
                }
            }
        }
    }
}

#[test]
fn both_kinds_warm_up_alike() {
    let start = board("3,5,10,8/9,1,6,x/2,12,15,7/13,11,4,14");
    let textbook = solve_by_the_book(&start, &Options::default()).unwrap();
    // A full trace leaves the totals to the tuned search, which then prunes no more than the textbook.
    let mut job = Job::new(Plan::new(&start, &Options::default()).unwrap(), Some(2));
    let (tuned, _) = job.run_for(f64::INFINITY).unwrap();
    let pruned = solve(&start, &Options::default()).unwrap();
    assert!(
        pruned.outcome == textbook.outcome && pruned.stats.generated < textbook.stats.generated
    );
    assert_eq!(textbook.heuristic, Some(eight_solver::Heuristic::PatternDb));
    assert_eq!((tuned.outcome, counts(tuned.stats)), (textbook.outcome, counts(textbook.stats)));
}

/// Columbia's CSMM.101 publishes these.
#[test]
fn testing_the_goal_on_expansion_gives_columbias_counts() {
    for (algorithm, expanded) in [(Bfs, 10), (Dfs, 181_437)] {
        let mut options = with(algorithm, |options| options.goal_test = Some(GoalTest::Expanded));
        options.goal = Goal::First;
        assert_eq!(solve(&board("12534x678"), &options).unwrap().stats.expanded, expanded);
    }
}

/// The counts are from a plain Python search.
#[test]
fn each_rule_gives_its_known_counts_on_the_judges_sample() {
    for (options, expected) in [
        (with(Astar, |_| {}), [314, 532]),
        (with(Astar, |options| options.ties = Some(Ties::Oldest)), [643, 1085]),
        (with(Astar, |options| options.ties = Some(Ties::Newest)), [374, 631]),
        (with(Astar, |options| options.duplicates = Some(Duplicates::Parent)), [435, 746]),
        (with(Astar, |options| options.duplicates = Some(Duplicates::Path)), [435, 746]),
        (with(Astar, |options| options.duplicates = Some(Duplicates::None)), [44_717, 124_796]),
        (with(Astar, |options| options.count_undo = true), [314, 845]),
        (with(Astar, |options| options.weight = Some(2.0)), [139, 239]),
        (with(Ucs, |_| {}), [31_872, 55_124]),
    ] {
        let solution = solve(&board("23415x768"), &options).unwrap();
        assert_eq!(letters(&solution).len(), 19);
        assert_eq!(counts(solution.stats)[..2], expected, "{options:?}");
    }
}

/// Nilsson's figure has 14 nodes. Six of them are expanded.
#[test]
fn nilssons_figure_has_its_published_size() {
    let mut options = with(Astar, |options| options.goal = Goal::Snail);
    (options.heuristic, options.order) = (Some(HEURISTICS[0]), "lurd".parse().unwrap());
    let stats = solve(&board("2831647x5"), &options).unwrap().stats;
    assert_eq!((stats.stored, stats.expanded), (14, 6));
}

/// Seeded rules, with only those set that the algorithm takes.
fn drawn(random: &mut fastrand::Rng, algorithm: Algorithm) -> (PlainRules, Options) {
    let takes = |rule| algorithm.profile().rules.contains(&rule);
    let mut rules = PlainRules {
        algorithm,
        goal_test: *random.choice(GoalTest::VARIANTS).unwrap(),
        duplicates: *random.choice(Duplicates::VARIANTS).unwrap(),
        ties: *random.choice(Ties::VARIANTS).unwrap(),
        count_undo: random.bool(),
        depth_limit: random.bool().then(|| random.u32(0..10)),
        weight: random
            .choice([1.0, 1.0, 1.1, 2.5, 30.0])
            .filter(|_| takes(Rule::Weight))
            .unwrap_or(1.0),
    };
    // Without a limit these may never end.
    if algorithm == Dfs || algorithm == Greedy || rules.weight > 2.0 {
        rules.depth_limit = rules.depth_limit.or(Some(10));
    }
    let options = with(algorithm, |options| {
        options.goal_test = Some(rules.goal_test);
        options.duplicates = Some(rules.duplicates);
        options.ties = takes(Rule::Ties).then_some(rules.ties);
        options.count_undo = rules.count_undo;
        options.depth_limit = rules.depth_limit;
        options.weight = takes(Rule::Weight).then_some(rules.weight);
    });
    (rules, options)
}

#[test]
fn any_mix_of_rules_gives_the_counts_of_a_plain_search() {
    let (mut random, mut scrambler) =
        (fastrand::Rng::with_seed(8), Scrambler::new(&last("3x3"), 8));
    for algorithm in [Bfs, Dfs, Ucs, Greedy, Astar].repeat(120) {
        let start = scrambler.at_distance(random.u32(0..9)).unwrap();
        let (rules, options) = drawn(&mut random, algorithm);
        let solution = solve(&start, &options).unwrap();
        let moves = solution.moves().map(|_| letters(&solution));
        let [expanded, generated, _, frontier] = counts(solution.stats);
        assert_eq!(
            Found { moves, expanded, generated, frontier },
            plain_search(&start, &rules),
            "{start} {rules:?}"
        );
    }
}

#[test]
fn under_any_rules_shortest_and_the_lower_bound_are_true() {
    let (mut random, mut scrambler) =
        (fastrand::Rng::with_seed(9), Scrambler::new(&last("3x3"), 9));
    let mut longer = 0;
    for algorithm in [Bfs, Dfs, Iddfs, Ucs, Greedy, Astar, Idastar].repeat(150) {
        let least = random.u32(0..11);
        let start = scrambler.at_distance(least).unwrap();
        let (rules, options) = drawn(&mut random, algorithm);
        let remembers = [Duplicates::Seen, Duplicates::Closed, Duplicates::Visited];
        let remembers = remembers.contains(&rules.duplicates);
        let is_sure = match algorithm {
            Iddfs | Idastar => !remembers,
            _ => !matches!(algorithm, Dfs | Greedy) && rules.weight <= 1.0,
        };
        let solution = solve(&start, &options).unwrap();
        match &solution.outcome {
            Outcome::Solved { moves, shortest, .. } => {
                let length = moves.len() as u32;
                assert_eq!(plain::replay(&start, &letters(&solution)), last("3x3").cells());
                assert!(length <= rules.depth_limit.unwrap_or(length), "{start} {rules:?}");
                assert!(if *shortest { length == least } else { !is_sure }, "{start} {rules:?}");
                longer += u32::from(length > least);
            }
            Outcome::Stopped { reason, lower_bound, .. } => {
                assert!(*reason == Stop::Exhausted && *lower_bound <= least, "{start} {rules:?}");
                assert!(
                    (!is_sure && remembers) || *lower_bound > rules.depth_limit.unwrap(),
                    "{start} {rules:?}"
                );
            }
            _ => panic!("{start} can be solved"),
        }
    }
    assert!(longer > 0);
}

#[test]
fn a_closed_set_loses_the_guarantee_only_under_an_inconsistent_heuristic() {
    for duplicates in [Duplicates::Closed, Duplicates::Visited] {
        for heuristic in HEURISTICS {
            let mut options = with(Astar, |options| options.duplicates = Some(duplicates));
            options.heuristic = Some(heuristic);
            let outcome = solve(&board("8672543x1"), &options).unwrap().outcome;
            let Outcome::Solved { shortest, .. } = outcome else { panic!("it can be solved") };
            assert_eq!(shortest, heuristic != eight_solver::Heuristic::PatternDb);
        }
    }
}

#[test]
fn depth_first_search_that_circles_stops_at_the_memory_limit() {
    for duplicates in [Duplicates::None, Duplicates::Parent] {
        let options = with(Dfs, |options| options.duplicates = Some(duplicates));
        let outcome = solve(&board("23415x768"), &options).unwrap().outcome;
        assert!(matches!(outcome, Outcome::Stopped { reason: Stop::MemoryLimit, .. }));
    }
}

#[test]
fn a_rule_that_the_algorithm_cannot_use_is_an_error() {
    let start = board("1234567x8");
    for options in [
        with(Bfs, |options| options.ties = Some(Ties::LowestH)),
        with(Greedy, |options| options.weight = Some(1.0)),
        with(Algorithm::Table, |options| options.depth_limit = Some(3)),
        with(Algorithm::Bidirectional, |options| options.goal_test = Some(GoalTest::Expanded)),
        with(Algorithm::Mm, |options| options.duplicates = Some(Duplicates::Path)),
        with(Algorithm::Quick, |options| options.count_undo = true),
    ] {
        assert_eq!(solve(&start, &options).unwrap_err().code(), "unused-rule");
    }
    for weight in [0.99, f64::NAN, f64::INFINITY] {
        let options = with(Astar, |options| options.weight = Some(weight));
        assert_eq!(solve(&start, &options).unwrap_err().code(), "bad-value");
    }
}

#[test]
fn rules_do_not_change_how_an_answer_is_marked() {
    let mut options =
        with(Astar, |options| (options.weight, options.depth_limit) = (Some(3.0), Some(0)));
    options.goal = Goal::Last;
    let mark = check(&board("1,2,3,4/5,6,7,8/9,10,x,11"), "lrr", Letters::Blank, &options);
    assert_eq!(mark.unwrap().shortest_length, Some(1));
}
