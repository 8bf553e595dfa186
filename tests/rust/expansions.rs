//! Marking a list of expanded boards. The lists come from a plain A* that has no part of the crate.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use eight_solver::Algorithm::{self, Astar, Bfs, Dfs, Greedy, HillClimbing, Idastar, Iddfs, Ucs};
use eight_solver::internal::{Cause, Job, Plan, Rule, Ruling, SearchLog, Slip, TraceCheck};
use eight_solver::{Board, Duplicates, Error, GoalTest, Heuristic, Options, Scrambler, Size, Ties};
use strum::VariantArray;

use crate::plain::{board, last, manhattan, options, step};
use crate::plain_referee::{Cells, Search, judge};
use crate::plain_search::PlainRules;

const SAMPLE: &str = "23415x768";

pub fn check_log(
    start: &Board,
    text: &str,
    options: &Options,
    is_ordered: bool,
) -> Result<TraceCheck, Error> {
    let mut log = SearchLog::new(start);
    for (number, line) in (1..).zip(text.lines()) {
        log.read_line(number, line)?;
    }
    eight_solver::internal::check_trace(log, options, is_ordered)
}

fn check_trace(
    start: &Board,
    boards: &[Board],
    options: &Options,
    is_ordered: bool,
) -> Result<TraceCheck, Error> {
    let lines: Vec<String> = boards.iter().map(Board::to_string).collect();
    check_log(start, &lines.join("\n"), options, is_ordered)
}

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
            assert_eq!(found.length, Some(19));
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
    let slip = |slip| Cause { slip: Some(slip), ..Cause::default() };
    let uses_misplaced = Cause { heuristic: Some(Heuristic::Misplaced), ..Cause::default() };
    for start in [SAMPLE, "7245x6831"] {
        for (cause, boards) in [
            (slip(Slip::ForgetsG), student(start, |_, cells, _| (manhattan(cells, false), 0))),
            (slip(Slip::ForgetsH), student(start, |g, _, _| (g, 0))),
            (
                slip(Slip::CountsBlank),
                student(start, |g, cells, _| (g + manhattan(cells, true), 0)),
            ),
            (uses_misplaced, student(start, |g, cells, _| (g + misplaced(cells), 0))),
        ] {
            let found = check_trace(&board(start), &boards, &Options::default(), false).unwrap();
            assert_eq!((found.ruling, found.cause), (Ruling::OutOfTurn, Some(cause)), "{start}");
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
        (vec![], Ruling::Unreadable, 0),
        (then(100, &[]), Ruling::StopsEarly, 100),
        (right[1..].to_vec(), Ruling::NotTheStart, 0),
        (then(9, &right[3..4]), Ruling::Repeated, 9),
        (then(9, std::slice::from_ref(&goal)), Ruling::NotGenerated, 9),
        (then(right.len(), &[goal.clone(), right[1].clone()]), Ruling::PastTheGoal, right.len()),
    ] {
        let found = mark(&boards, |_| {});
        assert_eq!((found.correct, found.ruling, found.steps as usize), (false, ruling, steps));
    }
    assert_eq!(mark(&right, |options| options.depth_limit = Some(1)).ruling, Ruling::Dropped);
    let unsolvable = check_trace(&board("12345687x"), &[], &Options::default(), false);
    assert_eq!(unsolvable.unwrap().ruling, Ruling::Unreadable);
    let refused = check_trace(&goal, &[], &options(&goal, Some(Algorithm::Bidirectional)), false);
    assert_eq!(refused.unwrap_err().code(), "bad-value");
}

pub fn expanded_by(start: &Board, options: &Options) -> Option<Vec<Board>> {
    let mut job = Job::new(Plan::new(start, options).unwrap(), Some(20_000));
    let (_, trace) = job.run_for(f64::INFINITY).filter(|(_, trace)| !trace.capped)?;
    Some(trace.expanded.iter().map(|&node| trace.board_of(node, start.size())).collect())
}

#[test]
fn the_rules_that_are_named_for_a_list_accept_it() {
    let mut named = 0;
    for (algorithm, start) in [(Bfs, "x52183476"), (Astar, SAMPLE), (Dfs, "3,5,4/x,2,1")] {
        let start = board(start);
        let asked = options(&last(&start.size().to_string()), Some(algorithm));
        for (&duplicates, &goal_test) in Duplicates::VARIANTS
            .iter()
            .flat_map(|rule| GoalTest::VARIANTS.iter().map(move |test| (rule, test)))
        {
            let mut used = asked.clone();
            (used.duplicates, used.goal_test) = (Some(duplicates), Some(goal_test));
            let Some(boards) = expanded_by(&start, &used) else { continue };
            let found = check_trace(&start, &boards, &asked, false).unwrap();
            if found.correct {
                continue;
            }
            let cause = found.cause.unwrap();
            assert_eq!((cause.slip, cause.algorithm, cause.heuristic), (None, None, None));
            (used.duplicates, used.goal_test) = (cause.duplicates, cause.goal_test);
            assert!(check_trace(&start, &boards, &used, false).unwrap().correct, "{used:?}");
            named += 1;
        }
    }
    assert!(named > 15, "{named}");
}

#[test]
fn a_greedy_tree_search_that_lacks_its_last_step_stops_early() {
    let (start, mut options) = (board("41325x786"), options(&last("3x3"), Some(Greedy)));
    options.heuristic = Some(Heuristic::Misplaced);
    (options.duplicates, options.depth_limit) = (Some(Duplicates::None), Some(7));
    let boards = expanded_by(&start, &options).unwrap();
    let ruling = |boards| check_trace(&start, boards, &options, false).unwrap().ruling;
    assert_eq!(ruling(&boards), Ruling::Solved);
    assert_eq!(ruling(&boards[..boards.len() - 1]), Ruling::StopsEarly);
}

/// A legal search that breaks its ties at random, and perhaps one fault in it.
fn drawn_list(start: &Cells, rules: &PlainRules, random: &mut fastrand::Rng) -> Vec<Cells> {
    let (mut search, mut list) = (Search::new(start, rules), Vec::new());
    while !search.is_over(rules) && list.len() < 70 {
        let path = random.choice(search.due(rules)).unwrap();
        search = search.after(&path, rules);
        list.extend(path.last().cloned());
    }
    if list.len() > 3 {
        let (one, other) = (random.usize(2..list.len()), random.usize(2..list.len()));
        match random.u8(..7) {
            0 => drop(list.pop()),
            1 => drop(list.remove(one)),
            2 => list.swap(one - 1, one),
            3 => list.insert(one, list[other].clone()),
            4 => list.push(list[one].clone()),
            _ => {}
        }
    }
    list
}

#[test]
fn the_marks_are_those_of_a_plain_referee_that_tries_every_reading() {
    let mut random = fastrand::Rng::with_seed(25);
    let (mut right, mut wrong, mut doubtful) = (0, 0, 0);
    // Only the best-first searches can have several readings, so they get more of the turns.
    let algorithms = [Bfs, Dfs, Iddfs, Ucs, Idastar, HillClimbing, Greedy, Greedy, Astar, Astar];
    for (algorithm, &duplicates) in algorithms.repeat(40).into_iter().flat_map(|algorithm| {
        Duplicates::VARIANTS.iter().map(move |duplicates| (algorithm, duplicates))
    }) {
        let takes = |rule| algorithm.profile().rules.contains(&rule);
        let goal = last(random.choice(["2x3", "2x3", "3x3"]).unwrap());
        let start = Scrambler::new(&goal, random.u64(..)).at_distance(random.u32(2..19)).unwrap();
        let mut options = options(&goal, Some(algorithm));
        options.duplicates = takes(Rule::Duplicates).then_some(duplicates);
        options.goal_test =
            random.choice(GoalTest::VARIANTS).copied().filter(|_| takes(Rule::GoalTest));
        options.depth_limit = random.bool().then(|| random.u32(2..12));
        options.weight = random.choice([1.0, 1.0, 2.5]).filter(|_| takes(Rule::Weight));
        let rules = PlainRules {
            algorithm,
            duplicates: options.duplicates.unwrap_or(Duplicates::Parent),
            goal_test: options.goal_test.unwrap_or(GoalTest::Generated),
            depth_limit: options.depth_limit,
            weight: options.weight.unwrap_or(1.0),
            ..PlainRules::ASTAR
        };
        let cells = start.cells().to_vec();
        let list = drawn_list(&cells, &rules, &mut random);
        // A start at the top may be an echo of the puzzle, and so may one at the end.
        let starts = list.iter().take_while(|&board| *board == cells).count();
        let Some(plain) = (0..starts)
            .map(|echoes| judge(&cells, &list[echoes..], &rules))
            .collect::<Option<Vec<_>>>()
            .and_then(|all| all.into_iter().max_by_key(|plain| (plain.correct, plain.legal_steps)))
            .filter(|_| list.last() != Some(&cells))
        else {
            continue;
        };
        let boards: Vec<Board> =
            list.iter().map(|cells| Board::new(goal.size(), cells).unwrap()).collect();
        let found = check_trace(&start, &boards, &options, false).unwrap();
        assert_eq!(
            (found.correct, found.ruling.is_wrong(), found.steps as usize),
            (plain.correct, !plain.correct, plain.legal_steps),
            "{start} {rules:?} {list:?}"
        );
        *(if plain.correct { &mut right } else { &mut wrong }) += 1;
        doubtful += usize::from(plain.most_readings > 1);
    }
    assert!(right > 500 && wrong > 500 && doubtful > 200, "{right} {wrong} {doubtful}");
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
        let Some(boards) = expanded_by(&start, &options).filter(|boards| boards.len() > 1) else {
            continue;
        };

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
    assert!(marked > 500, "{marked}");
}
