//! Every board of the small sizes, against published counts.

use eight_solver::{Algorithm, BlankRank, Board, Outcome, Size, Table};

use crate::plain::{self, board, last, letters, solved};

/// OEIS A089473.
const AT_EACH_DISTANCE: [u32; 32] = [
    1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878,
    16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
];

/// Solves every arrangement by both methods, and counts the answers by length.
fn survey(goal: &Board) -> Vec<u32> {
    let (size, truth) = (goal.size(), plain::distances(goal));
    let mut counts = vec![0; 64];
    for rank in 0..(1..=size.cells() as u64).product() {
        let start = Board::unrank(rank, size, BlankRank::Last).unwrap();
        assert_eq!(start.rank(BlankRank::Last).unwrap(), rank);
        let [searched, looked_up] =
            [Algorithm::Bidirectional, Algorithm::Table].map(|way| solved(&start, goal, way));
        assert_eq!(searched.outcome, looked_up.outcome, "{start}");
        if truth.contains_key(start.cells()) {
            let answer = letters(&searched);
            assert_eq!(plain::replay(&start, &answer), goal.cells(), "{start}");
            assert_eq!(answer, plain::first_shortest(&truth, &start, "udlr"), "{start}");
            counts[answer.len()] += 1;
        } else {
            assert_eq!(
                (searched.outcome, searched.stats.expanded),
                (Outcome::Unsolvable, 0),
                "{start}"
            );
        }
    }
    counts.retain(|&count| count > 0);
    counts
}

#[test]
fn both_methods_are_right_on_all_362_880_boards() {
    let counts = survey(&last("3x3"));
    assert_eq!(counts, AT_EACH_DISTANCE);
    assert_eq!(
        counts.iter().zip(0..).map(|(count, length)| count * length).sum::<u32>(),
        3_986_672
    );
    assert_eq!(Table::new(&last("3x3")).unwrap().counts(), AT_EACH_DISTANCE);
}

#[test]
fn the_other_small_sizes_match_their_published_counts() {
    for (size, boards, longest) in [
        ("2x2", 12, 6),
        ("2x3", 360, 21),
        ("3x2", 360, 21),
        ("2x4", 20_160, 36),
        ("4x2", 20_160, 36),
    ] {
        let counts = survey(&last(size));
        assert_eq!((counts.iter().sum::<u32>(), counts.len() - 1), (boards, longest), "{size}");
    }
}

#[test]
fn an_odd_goal_with_the_blank_inside_works_on_an_even_width() {
    assert_eq!(survey(&board("2,1/3,x/4,5/6,7")).iter().sum::<u32>(), 20_160);
}

#[test]
fn with_the_blank_in_the_centre_148_boards_are_farthest() {
    let table = Table::new(&board("1238x4765")).unwrap();
    assert_eq!(table.counts()[30..], [148]);
}

#[test]
fn ranks_match_the_worked_examples() {
    for (text, blank_last, blank_first) in [("12345678x", 0, 46_233), ("23415x768", 46_100, 92_306)]
    {
        assert_eq!(board(text).rank(BlankRank::Last).unwrap(), blank_last);
        assert_eq!(board(text).rank(BlankRank::First).unwrap(), blank_first);
        assert_eq!(Board::unrank(blank_first, Size::EIGHT, BlankRank::First).unwrap(), board(text));
    }
    assert_eq!(board("x,2/3,1").rank(BlankRank::Last).unwrap(), 21, "4231");
    assert_eq!(
        Board::unrank(362_880, Size::EIGHT, BlankRank::Last).unwrap_err().code(),
        "bad-value"
    );
    assert_eq!(last("5x5").rank(BlankRank::Last).unwrap_err().code(), "too-large");
}
