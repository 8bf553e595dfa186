//! Finding answers among everything else that a program prints.

use eight_solver::internal::{Mark, Marker, Question};
use eight_solver::{Board, Letters, Options, Scrambler, Size, Verdict};
use fastrand::Rng;

use crate::plain::{Distances, board, distances, first_shortest, last, step};
use crate::printing::BOARD_STYLES;

/// The first word of each board's verdict.
fn grades(starts: &[Board], output: &str) -> Vec<&'static str> {
    let question = |start: &Board| Question::new(start.clone(), &Options::default()).ok();
    let marker = Marker::new(starts.iter().map(question).collect(), Letters::Blank);
    let mut finds = marker.begin();
    for (number, line) in (1..).zip(output.lines()) {
        finds.read_line(number, line).unwrap();
    }
    let grade = |mark| match mark {
        Mark::Checked(check) if check.correct => "ok",
        Mark::Checked(check) if check.verdict == Verdict::Unproved => "unproved",
        Mark::Checked(_) | Mark::Broken(_) => "wrong",
        Mark::Unreadable(_) | Mark::Invalid => "unreadable",
    };
    marker.mark(&finds).marks.into_iter().map(grade).collect()
}

/// Checks outputs for some boards, which have spaces between them.
fn assert_grades(boards: &str, cases: &[(&str, &str)]) {
    let starts: Vec<Board> = boards.split(' ').map(board).collect();
    for (output, expected) in cases {
        assert_eq!(grades(&starts, output).join(" "), *expected, "{output}");
    }
}

/// The only shortest answers are `urdrd` (tiles 4 1 2 5 6), `rr` (7 8) and `drr` (4 7 8).
const THREE: &str = "413x25786 123456x78 123x56478";

#[test]
fn a_file_has_one_form_and_a_length_excuses_no_moves() {
    assert_grades(
        THREE,
        &[
            ("5\n2\n3", "ok ok ok"),
            ("5\n4\n3", "ok wrong ok"),
            ("Length: 5\nurdrd\nLength: 2\nru\nLength: 3\ndrr", "ok wrong ok"),
            ("Length: 5\nurdrd\nLength: 2\nLength: 3\ndrr", "ok unreadable ok"),
            ("5 moves: 4 1 2 5 3\n2 moves: 8 7\n3 moves: 4 8 7", "wrong wrong wrong"),
            ("5\nurdrd\n3\nrr\n3\ndrr", "ok wrong ok"),
            ("Steps: 6\nurdrd\nSteps: 3\nrr\nSteps: 4\ndrr", "ok ok ok"),
            ("id length nodes\n1 5 514\n2 2 9\n3 3 17", "ok ok ok"),
            ("5\n514\n2\n9\n3\n17", "unreadable unreadable unreadable"),
            ("Nodes: 5\nNodes: 9\nNodes: 17", "unreadable unreadable unreadable"),
        ],
    );
}

#[test]
fn a_missing_answer_costs_only_its_own_board() {
    assert_grades(
        THREE,
        &[
            ("urdrd\nrr", "ok ok unreadable"),
            ("urdrd\nru\nKeyError: 'u'", "ok wrong unreadable"),
            ("urdrd\ndrr", "ok unreadable ok"),
            ("urdrd\n\ndrr", "ok unreadable ok"),
            ("5\nTimeout\n3", "ok unreadable ok"),
            ("Case 1: 5\nCase 3: 3", "ok unreadable ok"),
            ("Puzzle 1\nPuzzle 2\nrl\nPuzzle 3\ndrr", "unreadable wrong ok"),
            ("", "unreadable unreadable unreadable"),
            (
                "File \"/home/lu/dl/a.py\"\n  r, c = divmod(i, 3)",
                "unreadable unreadable unreadable",
            ),
        ],
    );
}

#[test]
fn answers_may_share_a_line_or_take_many() {
    assert_grades(
        THREE,
        &[
            ("['urdrd', 'rr', 'drr']", "ok ok ok"),
            ("[[u, r, d, r, d], [r, l], [d, r, r]]", "ok wrong ok"),
            ("u\nr\nd\nr\nd\nr\nr\nd\nr\nr", "ok ok ok"),
            ("Moves: u\nr\nd\nr\nd\nMoves: r\nr\nMoves: d\nr\nr", "ok ok ok"),
            ("urd\nrd\n\nrr\n\ndr\nr", "ok ok ok"),
            ("1. u\n2. r\n3. d\n4. r\n5. d\n1. r\n1. d\n2. r\n3. r", "ok wrong ok"),
            ("The answer is urdrd.\nThe answer is ru.\nThe answer is drr.", "ok wrong ok"),
            ("rr\nurdrd\ndrr", "wrong wrong ok"),
        ],
    );
}

#[test]
fn answers_that_disagree_are_not_chosen_between() {
    assert_grades(
        "123x56478",
        &[
            ("BFS: drr\nDFS: udrrdlur", "unreadable"),
            ("BFS: drr\nDFS: dudrr", "ok"),
            ("try: d\ntry: dr\ntry: drr\nAnswer: dru", "wrong"),
            ("From the goal: llu\nMoves: drr", "ok"),
            ("Use U (up), D (down), L (left), R (right)\nMoves: drr\nCheck: right", "ok"),
            ("4\ndrr", "unreadable"),
        ],
    );
}

#[test]
fn a_tile_with_its_direction_needs_no_flag() {
    assert_grades(
        "123x56478",
        &[
            ("Slide 4 Up\nSlide 7 Left\nSlide 8 Left", "ok"),
            ("[(4, 'down'), (7, 'right'), (8, 'right')]", "ok"),
            ("4U 7L 8L", "ok"),
            ("Slide 4 Up\nSlide 7 Left\nSlide 6 Left", "wrong"),
            ("Slide 4 Up\nSlide 7 Right\nSlide 8 Left", "wrong"),
            ("Move 1 Down\nMove 2 Right\nMove 3 Right", "ok"),
            ("[<Move.DOWN: 2>, <Move.RIGHT: 4>, <Move.RIGHT: 4>]", "ok"),
        ],
    );
}

#[test]
fn boards_are_an_answer_only_if_they_are_meant_as_a_path() {
    assert_grades(
        "123x56478",
        &[
            ("123x56478\n↓\n123456x78\n↓\n1234567x8\n↓\n12345678x", "ok"),
            ("Start 123x56478\nGoal 12345678x\n123456x78\n1234567x8\n12345678x", "ok"),
            ("123x56478\nUp\n123456x78\nLeft\n1234567x8\nLeft\n12345678x", "ok"),
            ("123x56478\n123456x78\n1234567x8", "wrong"),
            ("123x56478\n1234567x8\n12345678x\n3 moves", "wrong"),
            ("12345678x\n1234567x8\n123456x78\n123x56478", "wrong"),
            ("123x56478\nx23156478\n123456x78\n1234567x8\n12345678x\n3 moves", "ok"),
            ("Start 123x56478\nGoal 12345678x", "unreadable"),
            (
                "1 2 3    1 2 3    1 2 3    1 2 3\n0 5 6 -> 4 5 6 -> 4 5 6 -> 4 5 6\n4 7 8    0 7 8    7 0 8    7 8 0",
                "ok",
            ),
        ],
    );
}

#[test]
fn a_length_does_not_stand_in_for_moves_that_are_not_understood() {
    assert_grades(
        "413x25786",
        &[
            ("Actions: N E S E S\nLength: 5", "unreadable"),
            ("Keys: wdsds\nLength: 5", "unreadable"),
            (
                "Blank: (1, 0) -> (0, 0) -> (0, 1) -> (1, 1) -> (1, 2) -> (2, 2)\n5 moves",
                "unreadable",
            ),
            ("5\n7 1 2 5 6", "unreadable"),
            ("Solución: arriba, derecha, abajo, derecha, abajo\nNúmero: 5", "ok"),
            ("Rätsel 1\nZüge: oben rechts unten rechts links\nLänge: 5", "wrong"),
            ("Rätsel 1\nLänge: 5", "unreadable"),
            ("A search from the start\nSolved it in 5 moves", "ok"),
        ],
    );
}

#[test]
fn a_path_ends_where_the_next_puzzle_begins_and_no_sooner() {
    assert_grades(
        "123x56478 12345678x 12345x786 123456x78",
        &[
            (
                "Puzzle 1\n123x56478\n123456x78\n1234567x8\nPuzzle 2\nStep 0\n12345678x",
                "wrong ok unreadable unreadable",
            ),
            ("Puzzle 1\ndrr\n\nPuzzle 3\nd", "ok unreadable ok unreadable"),
        ],
    );
    let detour = "Path\n123456x78\n1234567x8\n12345678x\n12345x786\n\n";
    let others = "Path\n12345x786\n12345678x\n\nPath\n123x56478\n123456x78\n1234567x8\n12345678x";
    assert_grades("123456x78 12345x786 123x56478", &[(&[detour, others].concat(), "wrong ok ok")]);
}

#[test]
fn echoes_of_boards_that_are_one_move_apart_are_no_path() {
    assert_grades(
        "123x56478 123456x78 1234567x8 12345678x 12345687x",
        &[(
            "{'start': 123x56478, 'path': [d, r, r]}\n{'start': 123456x78, 'path': [r]}\n\
             {'start': 1234567x8, 'path': [r]}\n{'start': 12345678x, 'path': None}\n\
             {'start': 12345687x, 'path': None, 'nodes': 9}",
            "ok wrong ok ok ok",
        )],
    );
}

#[test]
fn a_part_of_an_answer_is_not_marked_as_the_whole() {
    assert_grades(
        "123456x78 123x56478",
        &[
            ("Puzzle 1: Right x2, Left, Right\nPuzzle 2: Down, Right*2", "ok ok"),
            ("Puzzle 1: → → (2 steps)\nPuzzle 2: ↓ → → (3 steps)", "ok ok"),
            ("Puzzle 1: Right, Right\nPuzzle 2: Down once, Right, Right", "ok unreadable"),
            ("10:20:57 Case 1\n10:20:58 Case 2\nrr", "unreadable wrong"),
        ],
    );
}

#[test]
fn no_solution_and_no_moves_are_said_in_many_ways() {
    assert_grades(
        "12345687x 12345678x 123456x78",
        &[
            ("unsolvable\n\nrr", "ok ok ok"),
            ("Path: None\nLength: -1\nPath: []\nLength: 0\nPath: [r, r]\nLength: 2", "ok ok ok"),
            ("Solvable: False\nSolvable: True\nAlready solved\nSolvable: True\nrr", "ok ok ok"),
            ("Prints -1 if unsolvable\n-1\n0\n2\nSolved: 2, unsolvable: 1", "ok ok ok"),
            ("ul\nunsolvable\nunsolvable", "wrong wrong wrong"),
            ("Segmentation fault\n", "unreadable unreadable unreadable"),
        ],
    );
}

/// One way in which a program prints all its answers.
struct Style {
    answer: usize,
    board: fn(&Board) -> String,
    before: Vec<&'static str>,
    after: Vec<&'static str>,
    no_solution: &'static str,
}

#[rustfmt::skip]
const BANNERS: &[&str] = &[
    "8-puzzle solver by Lu Ru, 2026", "Enter the puzzle: ", "Moves are U, D, L, R", "Order: UDLR", "",
    "Reading boards.txt ... all right", "=== A* with the L1 distance ===", "Time limit: 30 s", "请输入初始状态：",
];
#[rustfmt::skip]
const BEFORE: &[&str] = &[
    "Puzzle {n}", "Case #{n}:", "Enter a board:", "{start}", "Start:\n{start}\nGoal:\n{goal}", "", "Searching...",
    "h(start) = {small}", "----------", "第{n}题",
];
#[rustfmt::skip]
const AFTER: &[&str] = &[
    "Nodes expanded: {large}", "Time: 0.{large} s", "Max depth: {small}", "{small} boards left in the queue", "",
    "expanded={small} generated={large}", "Took {small} ms", "Done, give it up for A*", "扩展节点数：{large}",
    "Frontier size: {small}, d = {small}",
];
const FOOTERS: &[&str] =
    &["Bye", "Solved: 3, unsolvable: 1", "Total time: 1.25 s", "", "Failed: 0"];
const NO_SOLUTIONS: &[&str] =
    &["unsolvable", "No solution.", "-1", "Path: None", "无解", "This puzzle is not solvable"];

const ANSWER_STYLES: usize = 17;

fn some(random: &mut Rng, lines: &[&'static str]) -> Vec<&'static str> {
    let count = random.usize(..4);
    let mut chosen = random.choose_multiple(lines.iter().copied(), count);
    random.shuffle(&mut chosen);
    chosen
}

impl Style {
    fn drawn(random: &mut Rng) -> Self {
        Self {
            answer: random.usize(..ANSWER_STYLES),
            board: random.choice(BOARD_STYLES).unwrap(),
            before: some(random, BEFORE),
            after: some(random, AFTER),
            no_solution: random.choice(NO_SOLUTIONS).unwrap(),
        }
    }

    /// Prints some legal moves.
    fn answer(&self, start: &Board, moves: &str) -> String {
        let (mut boards, mut tiles) = (vec![start.clone()], Vec::new());
        for letter in moves.chars() {
            let here = boards.last().unwrap();
            let next = step(here.cells(), 3, letter).unwrap();
            tiles.push(next[here.blank()]);
            boards.push(Board::new(Size::EIGHT, &next).unwrap());
        }
        let spell = |names: [&'static str; 4]| {
            moves.chars().map(|letter| names["udlr".find(letter).unwrap()]).collect::<Vec<_>>()
        };
        let (words, length) = (spell(["Up", "Down", "Left", "Right"]), moves.len());
        let each =
            |print: &dyn Fn(usize) -> String| (0..length).map(print).collect::<Vec<_>>().join("\n");
        let picture = |index: usize| (self.board)(&boards[index]);
        match self.answer {
            0 => length.to_string(),
            1 => format!("Solved in {length} moves"),
            2 => format!("Path cost: {length}"),
            3 => moves.into(),
            4 => format!("{length}\n{}", moves.to_uppercase()),
            5 => format!("path: {words:?}\ncost: {length}"),
            6 => format!("Solution ({length} steps): {}", words.join(" -> ")),
            7 => format!("Moves: {}", spell(["↑", "↓", "←", "→"]).join(" ")),
            8 => format!("共{length}步，路径如下：{}", spell(["上", "下", "左", "右"]).concat()),
            9 => format!("Solution:\n{}", words.join("\n")),
            10 => each(&|at| format!("Step {}: move {}\n{}\n", at + 1, words[at], picture(at + 1))),
            11 => format!("Tiles to move: {tiles:?}"),
            12 => format!(
                "Minimum number of moves = {length}\n{}",
                each(&|at| format!("Move tile {}", tiles[at]))
            ),
            13 => {
                let ways = spell(["down", "up", "right", "left"]);
                format!("Found it\n{}", each(&|at| format!("Slide {} {}", tiles[at], ways[at])))
            }
            14 => format!("{}\n\n{}", picture(0), each(&|at| format!("{}\n", picture(at + 1)))),
            15 => format!(
                "Step 0\n{}\n{}",
                picture(0),
                each(&|at| format!("Step {}\n{}", at + 1, picture(at + 1)))
            ),
            _ => format!("Found {moves} after a search of length {length}"),
        }
    }

    fn frame(&self, lines: &[&str], number: usize, start: &Board, random: &mut Rng) -> String {
        let fill = |line: &&str| {
            line.replace("{n}", &number.to_string())
                .replace("{small}", &random.u32(..12).to_string())
                .replace("{large}", &random.u32(..3000).to_string())
                .replace("{start}", &(self.board)(start))
                .replace("{goal}", &(self.board)(&last("3x3")))
                + "\n"
        };
        lines.iter().map(fill).collect()
    }
}

/// Legal moves that do not solve the board, and are not as many as a shortest solution has.
fn spoilt(start: &Board, moves: &str, random: &mut Rng) -> String {
    loop {
        let mut spoilt =
            moves[..random.usize(moves.len().saturating_sub(2)..=moves.len())].to_string();
        let mut cells = crate::plain::replay(start, &spoilt);
        for letter in random.choose_multiple("udlr".chars(), 3) {
            if let Some(next) = step(&cells, 3, letter).filter(|_| random.bool()) {
                spoilt.push(letter);
                cells = next;
            }
        }
        if spoilt.len() > 1 && spoilt.len() != moves.len() && cells != last("3x3").cells() {
            return spoilt;
        }
    }
}

/// Some boards, what a program printed for them, and the true grade of each.
fn drawn_output(
    random: &mut Rng,
    distances: &Distances,
) -> (Vec<Board>, String, Vec<&'static str>) {
    let (style, mut scrambler) =
        (Style::drawn(random), Scrambler::new(&last("3x3"), random.u64(..)));
    let (count, error_rate) = (random.usize(1..7), random.choice([0.0, 0.3, 1.0]).unwrap());
    let answered = if random.u8(..4) == 0 { random.usize(..=count) } else { count };
    let (mut starts, mut truth) = (Vec::new(), Vec::new());
    let mut output: String = some(random, BANNERS).iter().flat_map(|line| [line, "\n"]).collect();
    // With no headings, the text cannot show whether two short answers are one longer answer.
    let nearest = if style.before.iter().any(|line| line.contains("{n}")) { 1 } else { 6 };
    for number in 1..=count {
        let mut start = scrambler.at_distance(random.u32(nearest..24)).unwrap();
        let moves = first_shortest(distances, &start, "udlr");
        let (is_solvable, is_wrong) = (random.u8(..6) > 0, random.f64() < error_rate);
        if !is_solvable {
            let swap = |&tile: &u8| if tile == 1 || tile == 2 { 3 - tile } else { tile };
            start = Board::new(Size::EIGHT, &start.cells().iter().map(swap).collect::<Vec<_>>())
                .unwrap();
        }
        let answer = match (is_solvable, is_wrong) {
            (true, false) | (false, true) => style.answer(&start, &moves),
            (true, true) if random.u8(..5) > 0 => {
                style.answer(&start, &spoilt(&start, &moves, random))
            }
            _ => style.no_solution.into(),
        };
        if number <= answered {
            output += &style.frame(&style.before, number, &start, random);
            output += &(answer + "\n");
            output += &style.frame(&style.after, number, &start, random);
        }
        truth.push(if number > answered {
            "unreadable"
        } else if is_wrong {
            "wrong"
        } else {
            "ok"
        });
        starts.push(start);
    }
    output += &some(random, FOOTERS).join("\n");
    (starts, output, truth)
}

#[test]
fn among_any_prompts_and_statistics_no_mark_is_false() {
    let (mut random, distances) = (Rng::with_seed(1043), distances(&last("3x3")));
    // How many right and how many wrong answers there were, and how many of each were found.
    let (mut right, mut wrong) = ([0, 0], [0, 0]);
    for _ in 0..4000 {
        let (starts, output, truth) = drawn_output(&mut random, &distances);
        let found = grades(&starts, &output);
        for (&grade, &true_grade) in found.iter().zip(&truth) {
            assert!(
                [true_grade, "unreadable"].contains(&grade),
                "{found:?} for {truth:?}:\n{output}"
            );
            let counts = match true_grade {
                "ok" => &mut right,
                "wrong" => &mut wrong,
                _ => continue,
            };
            counts[0] += 1;
            counts[1] += usize::from(grade == true_grade);
        }
    }
    // To call everything unreadable would never be false.
    assert!(
        1000 * right[1] >= 998 * right[0] && 100 * wrong[1] >= 98 * wrong[0],
        "{right:?} {wrong:?}"
    );
}
