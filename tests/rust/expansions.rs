//! Marking a list of expanded boards. The lists come from a plain A* that has no part of the crate.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use eight_solver::Algorithm::{self, Astar, Bfs, Dfs, Greedy, HillClimbing, Idastar, Iddfs, Ucs};
use eight_solver::internal::{Job, Plan, Rule, Ruling, Slip, TraceCheck, check_trace};
use eight_solver::{Board, Duplicates, GoalTest, Options, Scrambler, Size, Ties};
use strum::VariantArray;

use crate::plain::{board, last, manhattan, options, step};

const SAMPLE: &str = "23415x768";

/// A student's search. `key` takes g, the cells and the node's number, and the lowest goes first.
pub fn student(
    start: &str,
    mut key: impl FnMut(usize, &[u8], usize) -> (usize, usize),
) -> Vec<Board> {
    let start = board(start).cells().to_vec();
    let (mut best, mut expanded, mut number) = (HashMap::from([(start.clone(), 0)]), Vec::new(), 0);
    let mut frontier = BinaryHeap::from([Reverse(((0, 0), 0, 0, start))]);
    while let Some(Reverse((_, _, g, cells))) = frontier.pop() {
        if manhattan(&cells, false) == 0 {
            break;
        }
        if g > best[&cells] {
            continue;
        }
        expanded.push(Board::new(Size::EIGHT, &cells).unwrap());
        for child in "rdlu".chars().filter_map(|letter| step(&cells, 3, letter)) {
            if best.get(&child).is_none_or(|&old| g + 1 < old) {
                number += 1;
                best.insert(child.clone(), g + 1);
                frontier.push(Reverse((key(g + 1, &child, number), number, g + 1, child)));
            }
        }
    }
    expanded
}

pub fn oldest_first(start: &str) -> Vec<Board> {
    student(start, |g, cells, _| (g + manhattan(cells, false), 0))
}

fn mark(boards: &[Board], change: impl Fn(&mut Options)) -> TraceCheck {
    let mut options = Options::default();
    change(&mut options);
    check_trace(&board(SAMPLE), boards, &options, false).unwrap()
}

#[test]
fn any_tie_passes_unless_a_rule_for_ties_is_given() {
    let f = |g, cells: &[u8]| g + manhattan(cells, false);
    let mut random = fastrand::Rng::with_seed(14);
    let searches = [
        (Some(Ties::Oldest), oldest_first(SAMPLE)),
        (
            Some(Ties::Newest),
            student(SAMPLE, |g, cells, number| (f(g, cells), usize::MAX - number)),
        ),
        (
            Some(Ties::LowestH),
            student(SAMPLE, |g, cells, _| (f(g, cells), manhattan(cells, false))),
        ),
        (None, student(SAMPLE, |g, cells, _| (f(g, cells), random.usize(..)))),
    ];
    for (own, boards) in searches {
        for list in [boards.clone(), [boards.clone(), vec![last("3x3")]].concat()] {
            let found = mark(&list, |_| {});
            assert_eq!((found.ruling, found.steps as usize), (Ruling::Solved, boards.len()));
            assert_eq!(found.taken.unwrap().g, 19);
        }
        for &ties in Ties::VARIANTS {
            let expected = if own == Some(ties) { Ruling::Solved } else { Ruling::WrongTie };
            assert_eq!(mark(&boards, |options| options.ties = Some(ties)).ruling, expected);
        }
    }
}

/// The first step at which a list takes a board with a higher f than another's, by the definition.
fn first_out_of_turn(boards: &[Board]) -> usize {
    let mut open = HashMap::from([(boards[0].cells().to_vec(), 0)]);
    for (index, board) in boards.iter().enumerate() {
        let lowest = open.iter().map(|(cells, g)| g + manhattan(cells, false)).min().unwrap();
        let g = open.remove(board.cells()).unwrap();
        if g + manhattan(board.cells(), false) > lowest {
            return index + 1;
        }
        for child in "udlr".chars().filter_map(|letter| step(board.cells(), 3, letter)) {
            if !boards[..index].iter().any(|closed| closed.cells() == child) {
                open.entry(child).and_modify(|old| *old = (g + 1).min(*old)).or_insert(g + 1);
            }
        }
    }
    panic!("every step is legal");
}

#[test]
fn a_wrong_f_is_caught_at_its_first_step_and_named() {
    let misplaced =
        |cells: &[u8]| (1..).zip(cells).filter(|&(home, &tile)| tile != 0 && tile != home).count();
    for start in [SAMPLE, "7245x6831"] {
        for (slip, boards) in [
            (Slip::ForgetsG, student(start, |_, cells, _| (manhattan(cells, false), 0))),
            (Slip::ForgetsH, student(start, |g, _, _| (g, 0))),
            (Slip::CountsBlank, student(start, |g, cells, _| (g + manhattan(cells, true), 0))),
            (Slip::UsesMisplaced, student(start, |g, cells, _| (g + misplaced(cells), 0))),
        ] {
            let found = check_trace(&board(start), &boards, &Options::default(), false).unwrap();
            assert_eq!((found.ruling, found.slip), (Ruling::OutOfTurn, Some(slip)), "{start}");
            assert_eq!(found.steps as usize + 1, first_out_of_turn(&boards));
            let [taken, waiting] = [found.taken, found.waiting].map(Option::unwrap);
            assert!(taken.f > waiting.f);
            assert!(
                [taken, waiting]
                    .iter()
                    .all(|node| found.tree.iter().any(|shown| shown.id == node.id))
            );
        }
    }
}

#[test]
fn each_other_fault_has_its_ruling_and_its_step() {
    let (right, goal) = (oldest_first(SAMPLE), last("3x3"));
    let then = |steps: usize, next: &[Board]| [&right[..steps], next].concat();
    for (boards, ruling, steps) in [
        (vec![], Ruling::StopsEarly, 0),
        (then(100, &[]), Ruling::StopsEarly, 100),
        (right[1..].to_vec(), Ruling::NotTheStart, 0),
        (then(9, &right[3..4]), Ruling::Repeated, 9),
        (then(9, std::slice::from_ref(&goal)), Ruling::NotGenerated, 9),
        (then(right.len(), &[goal.clone(), right[0].clone()]), Ruling::PastTheGoal, right.len()),
    ] {
        let found = mark(&boards, |_| {});
        assert_eq!((found.correct, found.ruling, found.steps as usize), (false, ruling, steps));
    }
    assert_eq!(mark(&right, |options| options.depth_limit = Some(1)).ruling, Ruling::Dropped);
    let unsolvable = check_trace(&board("12345687x"), &[], &Options::default(), false);
    assert_eq!(unsolvable.unwrap().ruling, Ruling::Unsolved);
    let refused = check_trace(&goal, &[], &options(&goal, Some(Algorithm::Bidirectional)), false);
    assert_eq!(refused.unwrap_err().code(), "bad-value");
}

fn expanded_by(start: &Board, options: &Options) -> Option<Vec<Board>> {
    let mut job = Job::new(Plan::new(start, options).unwrap(), Some(20_000));
    let (_, trace) = job.run_for(f64::INFINITY).filter(|(_, trace)| !trace.capped)?;
    Some(trace.expanded.iter().map(|&node| trace.board_of(node, start.size())).collect())
}

#[test]
fn another_convention_is_named_with_its_flag() {
    for (algorithm, start, slip) in
        [(Bfs, "413x25786", Slip::TestsLate), (Astar, SAMPLE, Slip::DropsOnlyParent)]
    {
        let asked = options(&last("3x3"), Some(algorithm));
        let mut used = asked.clone();
        used.goal_test = Some(GoalTest::Expanded);
        used.duplicates = (algorithm == Astar).then_some(Duplicates::Parent);
        let boards = expanded_by(&board(start), &used).unwrap();
        assert_eq!(check_trace(&board(start), &boards, &asked, false).unwrap().slip, Some(slip));
    }
}

#[test]
fn our_own_searches_pass_under_any_rules_and_fail_when_cut_short() {
    let (mut random, mut marked) = (fastrand::Rng::with_seed(1043), 0);
    for round in 0..800 {
        let algorithm = [Bfs, Dfs, Iddfs, Ucs, Greedy, Astar, Idastar, HillClimbing][round % 8];
        let takes = |rule| algorithm.profile().rules.contains(&rule);
        let goal = last(["3x3", "2x3", "2x2"][round % 3]);
        let length = random.u32(..[15, 15, 7][round % 3]);
        let start = Scrambler::new(&goal, round as u64).at_distance(length).unwrap();
        let mut options = options(&goal, Some(algorithm));
        options.order = random.choice(["udlr", "lurd", "rdlu"]).unwrap().parse().unwrap();
        options.goal_test =
            random.choice(GoalTest::VARIANTS).copied().filter(|_| takes(Rule::GoalTest));
        options.duplicates =
            random.choice(Duplicates::VARIANTS).copied().filter(|_| takes(Rule::Duplicates));
        options.ties = random.choice(Ties::VARIANTS).copied().filter(|_| takes(Rule::Ties));
        options.weight = random.choice([1.0, 1.5]).filter(|_| takes(Rule::Weight));
        // Without a limit, a search that forgets boards may never end.
        let may_circle = options.duplicates != Some(Duplicates::Seen) || algorithm == Dfs;
        let most = if options.duplicates == Some(Duplicates::None) { 7 } else { 13 };
        options.depth_limit = (may_circle || random.bool()).then(|| random.u32(..most));
        let Some(boards) = expanded_by(&start, &options) else { continue };

        let mark = |boards, options: &Options, is_ordered| {
            check_trace(&start, boards, options, is_ordered).unwrap()
        };
        let mut loose = options.clone();
        loose.ties = None;
        for found in [
            mark(&boards, &options, true),
            mark(&boards, &options, false),
            mark(&boards, &loose, false),
        ] {
            assert!(
                found.correct,
                "{start}: {:?} after {} under {options:?}",
                found.ruling, found.steps
            );
        }
        if let Some((_, fewer)) = boards.split_last() {
            assert_eq!(
                mark(fewer, &options, true).ruling,
                Ruling::StopsEarly,
                "{start} {options:?}"
            );
        }
        marked += 1;
    }
    assert!(marked > 700, "{marked}");
}
