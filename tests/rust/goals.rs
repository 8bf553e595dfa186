//! A start that comes with its goal.

use eight_solver::Reader;

use crate::reading::{assert_all_read, read, read_by};

const PUZZLE: &str = "4127x3856>x12345678";

/// The forms, with `S` and `G` as each of these spellings of a start and a goal.
fn spelled(forms: &[&str], spellings: &[[&str; 2]]) -> Vec<String> {
    let spell = |form: &&str| {
        let each =
            spellings.iter().map(|[start, goal]| form.replace("$S", start).replace("$G", goal));
        each.collect::<Vec<_>>()
    };
    forms.iter().flat_map(spell).collect()
}

const ON_LINES: [[&str; 2]; 5] = [
    ["4127x3856", "x12345678"],
    ["4 1 2 7 0 3 8 5 6", "0 1 2 3 4 5 6 7 8"],
    ["4 1 2\n7 0 3\n8 5 6", "0 1 2\n3 4 5\n6 7 8"],
    ["[[4, 1, 2], [7, 0, 3], [8, 5, 6]]", "[[0, 1, 2], [3, 4, 5], [6, 7, 8]]"],
    ["((4, 1, 2), (7, 0, 3),\n (8, 5, 6))", "(0, 1, 2, 3,\n 4, 5, 6, 7, 8)"],
];

#[test]
fn a_title_or_a_variable_says_which_board_is_the_goal() {
    let forms = [
        "Start:\n$S\nGoal:\n$G",
        "Goal:\n$G\nStart:\n$S",
        "INITIAL STATE\n$S\n\nFINAL STATE\n$G",
        "$S\n\nTarget configuration:\n\n$G",
        "start: $S\nend: $G",
        "$S\nGoal to be reached:\n$G",
        "Start\n$S\nEnd\n$G",
        "# start\n$S\n# goal\n$G",
        "## Initial board\n$S\n\n**Goal state**\n$G",
        "--- start ---\n$S\n--- goal ---\n$G",
        "[start]\n$S\n[goal]\n$G",
        "初始状态：\n$S\n目标状态：\n$G",
        "请输入目标状态\n$G\n请输入初始状态\n$S",
        "目標狀態：\n$G\n初始狀態：\n$S",
        "goal_state = $G\ninitial_state = $S",
        "static final int[][] board = $S;\nstatic final int[][] goalState = $G;",
        "int s[3][3] = $S;\nint target[3][3] = $G;",
        "start: List[int] = $S\nGOAL: List[int] = $G",
        "Start state (0 is the blank):\n$S\nGoal state (0 is the blank):\n$G",
        "S0:\n$S\nSg:\n$G",
        "S_0: $S\nS_g: $G",
        "SG = $G\nS0 = $S",
        "int main() {\n  int start[] = $S;\n  // the goal\n  int other[] = $G;\n}",
        "Start from\n$S\nand the goal to reach is\n$G",
    ];
    assert_all_read(spelled(&forms, &ON_LINES).iter().map(|text| (text.as_str(), PUZZLE)));
}

#[test]
fn a_key_or_a_column_says_which_board_is_the_goal() {
    let forms = [
        r#"{"start": $S, "goal": $G}"#,
        "{\n  \"target\": $G,\n  \"name\": \"one\",\n  \"initial\": $S\n}",
        r#"{"goal": $G, "puzzles": [{"board": $S}]}"#,
        "{\"goalState\": $G}\n{\"board\": $S}",
        "{'start': $S, 'goal': $G}",
        "{'board': $S, 'end': $G}",
        "solve(start=$S, goal=$G)",
        "S0: $S  Sg: $G",
        "$S  start\n$G  goal",
        "start: $S\ngoal: $G",
    ];
    let in_json = [
        [r#""4127x3856""#, r#""x12345678""#],
        ["[4,1,2,7,0,3,8,5,6]", "[0,1,2,3,4,5,6,7,8]"],
        ON_LINES[3],
    ];
    let tables =
        ["name,start,goal\nann,\"$S\",\"$G\"", "goal\t2026\tboard\n$G\t1\t$S", "start;$S\ngoal;$G"];
    let texts =
        [spelled(&forms, &in_json), spelled(&tables, &[ON_LINES[0], ON_LINES[1], ON_LINES[3]])];
    assert_all_read(texts.concat().iter().map(|text| (text.as_str(), PUZZLE)).collect::<Vec<_>>());
    assert_all_read([
        (r#"{"board": "4127x3856", "goal": "first"}"#, PUZZLE),
        ("Goal: first\n4127x3856", PUZZLE),
        ("{'start': [4, 1, 2, 7, 0, 3, 8, 5, 6], 'goal': 'first'}", PUZZLE),
        ("s0 4 1 2 7 0 3 8 5 6 sg 0 1 2 3 4 5 6 7 8", PUZZLE),
        ("start,goal\n\"4 1 2\n7 0 3\n8 5 6\",first", PUZZLE),
        ("scramble;goal\n4127x3856;first\n;\n4127x3856;", "4127x3856>x12345678 4127x3856"),
        ("Goal: spiral\n4127x3856", "bad-value"),
        ("(setq goal '(0 1 2 3 4 5 6 7 8))\n(setq start '(4 1 2 7 0 3 8 5 6))", PUZZLE),
    ]);
}

#[test]
fn whatever_a_name_holds_its_row_keeps_its_goal() {
    let names = ["5\" ruler", "ann[", "\"bob [\"", "cy :(", "di :)", "{ed", "\"Fox, G\""];
    let rows = names.map(|name| format!("{name},4127x3856,x12345678\n")).concat();
    assert_eq!(read(&format!("name,start,goal\n{rows}")), [PUZZLE; 7]);
}

#[test]
fn a_row_that_lost_or_gained_a_field_does_not_take_its_goal_for_its_start() {
    assert_all_read([
        ("id,name,start,goal\nann,4127x3856,x12345678", "uneven-fields"),
        ("name,start,goal\nFox, G,4127x3856,x12345678", "uneven-fields"),
        ("name,goal,start\nFox,G,x12345678,4127x3856", "uneven-fields"),
        ("name,start,goal,remark\nann,4127x3856,x12345678", PUZZLE),
        ("name,start,goal\nann,4127x3856,x12345678,late", PUZZLE),
        ("name,start,goal\nann,4127x3856", "4127x3856"),
        ("name,start,goal\nann,4127x3856,ｆｉｒｓｔ", PUZZLE),
        ("name,start,goal\nann,4127x3856,spiral", "bad-value"),
    ]);
}

#[test]
fn one_goal_may_serve_several_starts_and_none_is_lost() {
    assert_all_read([
        ("Goal: x12345678\n1x2345678\n12x345678", "1x2345678>x12345678 12x345678>x12345678"),
        ("1x2345678\n12x345678\nGoal: x12345678", "1x2345678>x12345678 12x345678>x12345678"),
        (
            "start 1x2345678\ngoal x12345678\nstart 12x345678\ngoal 12345678x",
            "1x2345678>x12345678 12x345678>12345678x",
        ),
        (
            "start 1x2345678\ngoal x12345678\nstart 12x345678",
            "1x2345678>x12345678 start-without-goal",
        ),
        (
            "{'board': 1x2345678}\n{'board': 12x345678, 'goal': x12345678}",
            "start-without-goal 12x345678>x12345678",
        ),
        ("start,goal,\n1x2345678,x12345678,", "1x2345678>x12345678"),
        ("x12345678\nGoal State\n\n1x2345678\nStart State", "label-without-board"),
        ("Start:\n1x2345678\nGoal:", "label-without-board"),
        ("初始状态为412703856，目标状态为012345678。", PUZZLE),
        ("start 1x2345678\ngoal 112345678", "duplicate-tile"),
        ("start 1x2345678\ngoal: null", "no-board"),
        ("start 1x2345678\ngoal 1,2/3,x", "goal-size"),
        ("goal x12345678", "goal-without-start"),
    ]);
    let late = "1x2345678\n".repeat(1500) + "goal x12345678";
    assert_eq!(crate::reading::read(&late).last().unwrap(), "late-goal");
}

#[test]
fn a_word_that_only_looks_like_a_label_makes_no_goal() {
    let forms = [
        "Final exam\n$S\n\n$G",
        "$S\nEND\n$G\nEND",
        "Our goal is to solve these quickly.\n$S\n\n$G",
        "# goal: 1 2 3 4 5 6 7 8 0\n$S\n\n$G",
        "goal_depth = 14\n$S\nGoal depth: 14\n$G",
        "final int[] one = $S;\nfinal int[] other = $G;",
    ];
    let texts = spelled(&forms, &ON_LINES);
    assert_all_read(texts.iter().map(|text| (text.as_str(), "4127x3856 x12345678")));
}

#[test]
fn a_label_that_may_name_a_goal_is_never_passed_over() {
    assert_all_read([
        ("The goal state is shown below:\nx12345678\nStart: 4127x3856", PUZZLE),
        (r#"{"start": "4127x3856", "desired": "x12345678"}"#, PUZZLE),
        ("Start:\n4127x3856\nNow reach this goal:\nx12345678", PUZZLE),
        ("4127x3856\nNow reach this goal:\nx12345678", "doubtful-label"),
        ("请将下图\n4127x3856\n移动到如下目标状态：\nx12345678", "doubtful-label"),
        ("goals = [[0,1,2,3,4,5,6,7,8]]\nstarts = [[4,1,2,7,0,3,8,5,6]]", "doubtful-label"),
        (r#"{"starts": ["4127x3856"], "goals": ["x12345678", "12345678x"]}"#, "several-boards"),
        ("For all questions the goal is x12345678.\n1. Solve 4127x3856.", "doubtful-label"),
        ("board,steps to goal\n4127x3856,9", "4127x3856"),
        ("board,path to goal\n4127x3856,uldr", "4127x3856"),
        ("What is your start?,What is your goal?\n4127x3856,x12345678", PUZZLE),
        (r#"{"board": "4127x3856", "chosen_goal": "x12345678", "path_to_goal": "ul"}"#, PUZZLE),
    ]);
}

#[test]
fn a_board_that_is_called_solved_is_never_passed_over() {
    assert_all_read([
        (r#"{"start": "4127x3856", "solved": "x12345678"}"#, PUZZLE),
        ("name,start,solved\nann,4127x3856,x12345678", PUZZLE),
        ("name, start, solved\nann, 4127x3856, x12345678", PUZZLE),
        ("Start:\n4127x3856\nSolved state:\nx12345678", PUZZLE),
        ("start = [4,1,2,7,0,3,8,5,6]\nsolved_board = [0,1,2,3,4,5,6,7,8]", PUZZLE),
        ("Solved state:\nx12345678\nA:\n4127x3856", "doubtful-label"),
        (r#"{"board": "4127x3856", "solved": true}"#, "4127x3856"),
        ("board,solved\n4127x3856,yes", "4127x3856"),
        ("solved: no\n4127x3856\nSolved in 9 moves\nx12345678", "4127x3856 x12345678"),
        ("solved = False\nboard = [4,1,2,7,0,3,8,5,6]", "4127x3856"),
    ]);
}

#[test]
fn a_label_does_not_reach_past_other_words_to_make_a_goal() {
    let both = "4127x3856 x12345678";
    assert_all_read([
        ("## Goal\n\nLearn A*.\n\n## Puzzles\n\n- x12345678\n- 4127x3856", "doubtful-label"),
        ("## Goal\n\nLearn A*.\n\nStart: 4127x3856\nStart: x12345678", both),
        ("Start: 4127x3856\nGoal found in 2 moves\nPuzzle 2\nx12345678", both),
        ("Start: 4127x3856\nFind a path to the goal.\n\nNow try this:\nx12345678", both),
        ("Start: 4127x3856\nFind a path to the goal.\n2. x12345678", "doubtful-label"),
        ("goal = solved()\neasy = x12345678\nhard = 4127x3856", "doubtful-label"),
        ("goal = list(range(9))\nstart = 4127x3856", "bad-value"),
        ("def test_goal():\n  one = 4127x3856\nif one == goal:\n  two = x12345678", both),
        ("<start>4127x3856</start>\n<goal>x12345678</goal>", PUZZLE),
        ("Goal\n```text\nx12345678\n```\nStart\n```text\n4127x3856\n```", PUZZLE),
    ]);
}

#[test]
fn pairs_need_no_labels() {
    let paired = |text: &str| read_by(Reader::new(None).pairs(), text).join(" ");
    for text in spelled(&["$S\n$G", "1\n$S\n\n$G", "Start:\n$S\nGoal:\n$G"], &ON_LINES) {
        assert_eq!(paired(&text), PUZZLE, "{text}");
    }
    assert_eq!(paired("4127x3856 x12345678"), PUZZLE);
    assert_eq!(paired("ann,4127x3856,x12345678"), PUZZLE);
    assert_eq!(paired("4 1 2 7 0 3 8 5 6 0 1 2 3 4 5 6 7 8"), PUZZLE);
    assert_eq!(paired("Goal: x12345678\nStart: 4127x3856"), PUZZLE);
    assert_eq!(paired("2\n4127x3856\nx12345678"), "unknown-header");
    // A line that has lost a board must not put the later lines out of step.
    assert_eq!(paired("12345678x\n4127x3856 x12345678"), format!("start-without-goal {PUZZLE}"));
    assert_eq!(
        paired("1 2 3 4 5 6 7 8 0 1 2\n4 1 2 7 0 3 8 5 6 0 1 2 3 4 5 6 7 8"),
        format!("wrong-count {PUZZLE}")
    );
    assert_eq!(paired("4127x3856\nx12345678\n12345678x"), format!("{PUZZLE} start-without-goal"));
    assert_eq!(paired("12345678x\n1234x\n4127x3856\nx12345678"), format!("wrong-count {PUZZLE}"));
}
