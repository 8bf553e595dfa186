use eight_solver::Algorithm::{Astar, Bidirectional, HillClimbing, Mm, Quick};
use eight_solver::internal::{Job, NONE, Plan, Rule, Trace};
use eight_solver::{
    Algorithm, Board, Duplicates, Goal, Heuristic, Options, Scrambler, Solution, Ties, solve,
};
use strum::VariantArray;

use crate::plain::{self, board, counts, last, letters, options};

fn traced(start: &Board, options: &Options, nodes: usize) -> (Solution, Trace) {
    let mut job = Job::new(Plan::new(start, options).unwrap(), Some(nodes));
    std::iter::repeat_with(|| job.run_for(0.0)).flatten().next().unwrap()
}

/// The most nodes that the two OPEN lists hold together, before the first step or after any.
fn longest_open(trace: &Trace) -> u64 {
    let mut changes = vec![0_i64; trace.expanded.len() + 2];
    for (&made, &left) in trace.made.iter().zip(&trace.left) {
        changes[made as usize] += 1;
        if left != NONE {
            changes[left as usize] -= 1;
        }
    }
    let (mut open, mut longest) = (0, 0);
    for change in changes {
        open += change;
        longest = longest.max(open);
    }
    longest.unsigned_abs()
}

/// Every search under its default rules, and under each other rule that it takes.
fn searches(goal: &Board) -> Vec<Options> {
    let mut searches = Vec::new();
    for &algorithm in Algorithm::VARIANTS.iter().filter(|&&algorithm| algorithm != Quick) {
        let usual = options(goal, Some(algorithm));
        for rule in algorithm.profile().rules {
            let mut options = usual.clone();
            match rule {
                Rule::GoalTest => options.goal_test = Some(eight_solver::GoalTest::Expanded),
                Rule::Duplicates => {
                    (options.duplicates, options.depth_limit) = (Some(Duplicates::Path), Some(14));
                }
                Rule::Ties => options.ties = Some(Ties::Newest),
                Rule::CountUndo => options.count_undo = true,
                Rule::DepthLimit => options.depth_limit = Some(4),
                Rule::Weight => options.weight = Some(1.7),
                Rule::Width => options.width = Some(4),
            }
            searches.push(options);
        }
        searches.push(usual);
    }
    searches
}

#[test]
fn a_trace_has_the_counts_of_solve_and_predicts_its_own_order() {
    for start in ["2831647x5", "23415x768", "4,1,2/5,x,3"].map(board) {
        let goal = Goal::reachable_from(&start).unwrap().board(start.size()).unwrap();
        for options in searches(&goal) {
            let expected = solve(&start, &options).unwrap();
            let (solution, trace) = traced(&start, &options, usize::MAX);
            assert_eq!(
                (&solution.outcome, counts(solution.stats)),
                (&expected.outcome, counts(expected.stats))
            );
            for (step, &node) in (0..)
                .zip(&trace.expanded)
                .take(200)
                .filter(|&(_, &node)| trace.g[node as usize] > 0)
            {
                let open = trace.lists_at(step, trace.side[node as usize]).open;
                if options.algorithm == Some(Algorithm::Beam) {
                    assert_eq!(open[0], node);
                    continue;
                }
                // Any that stand before it are at the limit, and leave with it.
                let (leaving, staying): (Vec<u32>, _) = open.iter().partition(|&&other| {
                    trace.left[other as usize] == step + 1
                        && trace.replaced[other as usize] != step + 1
                });
                assert_eq!(
                    (leaving.last(), open),
                    (Some(&node), [&leaving[..], &staying].concat()),
                    "{options:?}"
                );
            }
            if trace.capped {
                assert!(options.count_undo, "{options:?}");
                continue;
            }
            let generated = trace.parent.iter().filter(|&&parent| parent != NONE).count();
            let stored = *trace.stored.last().unwrap();
            let recorded = [
                trace.expanded.len() as u64,
                generated as u64,
                stored.into(),
                longest_open(&trace),
            ];
            assert_eq!(recorded, counts(expected.stats), "{options:?}");

            let Some(moves) = solution.moves() else { continue };
            let mut boards: Vec<Board> =
                trace.path.iter().map(|&node| trace.board_of(node, start.size())).collect();
            let meets = matches!(solution.algorithm, Bidirectional | Mm);
            assert_eq!(boards.len(), moves.len() + 1 + usize::from(meets), "{options:?}");
            boards.dedup();
            assert_eq!(boards[0], start);
            for (pair, letter) in boards.windows(2).zip(letters(&solution).chars()) {
                assert_eq!(plain::replay(&pair[0], &letter.to_string()), pair[1].cells());
            }
        }
    }
}

#[test]
fn a_capped_trace_keeps_full_counts_and_true_estimates() {
    let start = board("23415x768");
    for options in searches(&last("3x3"))
        .into_iter()
        .filter(|options| options.algorithm != Some(HillClimbing) && options.depth_limit.is_none())
    {
        let (solution, trace) = traced(&start, &options, 20);
        assert!(trace.capped && trace.expanded.len() < 20);
        assert_eq!(counts(solution.stats), counts(solve(&start, &options).unwrap().stats));
        for &node in trace.path.iter().filter(|_| solution.heuristic.is_some()) {
            let manhattan = plain::manhattan(trace.board_of(node, start.size()).cells(), false);
            assert_eq!(usize::from(trace.h[node as usize]), manhattan);
        }
    }
}

#[test]
fn open_and_closed_hold_each_stored_board_once_though_boards_are_reopened() {
    let mut options = options(&last("3x3"), Some(Astar));
    options.weight = Some(3.0);
    let (solution, trace) = traced(&board("8672543x1"), &options, usize::MAX);
    let last_step = trace.expanded.len() as u32;
    let lists = trace.lists_at(last_step, 0);
    assert!(lists.closed.len() < trace.expanded.len());
    assert_eq!((lists.open.len() + lists.closed.len()) as u64, solution.stats.stored);
}

/// Worked on paper: the start, then u, whose three successors are at the limit.
#[test]
fn boards_at_the_depth_limit_wait_to_be_tested_if_the_rules_test_on_expansion() {
    let mut options = options(&board("1238x4765"), Some(Algorithm::Dfs));
    options.depth_limit = Some(2);
    let open_at =
        |options: &Options, step| traced(&board("2831647x5"), options, 99).1.lists_at(step, 0).open;
    assert_eq!(open_at(&options, 2), [2, 3]);
    options.goal_test = Some(eight_solver::GoalTest::Expanded);
    assert_eq!((open_at(&options, 2), open_at(&options, 3)), (vec![4, 5, 6, 2, 3], vec![7, 3]));
}

#[test]
fn mm_expands_no_board_past_the_middle() {
    let (goal, mut scrambler) = (last("3x3"), Scrambler::new(&last("3x3"), 10));
    for (length, heuristic) in (1..32)
        .zip([Heuristic::Manhattan, Heuristic::PatternDb, Heuristic::Misplaced].into_iter().cycle())
    {
        let mut options = options(&goal, Some(Mm));
        options.heuristic = Some(heuristic);
        let (solution, trace) =
            traced(&scrambler.at_distance(length).unwrap(), &options, usize::MAX);
        assert_eq!(letters(&solution).len(), length as usize);
        assert!(trace.expanded.iter().all(|&node| 2 * trace.g[node as usize] <= length));
    }
}
