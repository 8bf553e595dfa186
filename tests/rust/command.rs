use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::plain;

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_eight"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Standard output, standard error and the exit status.
pub fn run(arguments: &[&str], input: &str) -> (String, String, i32) {
    let mut child = spawn(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    (
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
        output.status.code().unwrap(),
    )
}

pub fn file(name: &str, contents: &(impl AsRef<[u8]> + ?Sized)) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, contents).unwrap();
    path
}

#[test]
fn it_answers_the_judge() {
    let (out, _, status) =
        run(&[], "2  3  4  1  5  x  7  6  8\n1 2 3 4 5 6 8 7 x\n1 2 3 4 5 6 7 8 x");
    assert_eq!((out.as_str(), status), ("ullddrurdllurdruldr\nunsolvable\n\n", 0));
}

#[test]
fn a_stream_is_answered_line_by_line() {
    let mut child = spawn(&["--stream"]);
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (board, answer) in
        [("1 2 3 4 5 6 7 x 8\n", "r"), ("1 2 3\n", "invalid"), ("1,2,3,4/5,6,7,8/9,10,x,11\n", "r")]
    {
        stdin.write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(errors.contains("standard input:2:1:") && errors.contains("put / between"), "{errors}");
}

#[test]
fn check_gives_a_verdict_for_each_line_of_a_stream() {
    let mut child = spawn(&["check", "--stream", "-", &file("streamed.txt", "r\nrr\n")]);
    let (mut stdin, mut verdicts) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (board, verdict) in [
        ("1234567x8\n", "ok: 1 move, the shortest"),
        ("1,2,3,4/5,x,6,7\n", "ok: 2 moves, the shortest"),
    ] {
        stdin.write_all(board.as_bytes()).unwrap();
        assert_eq!(verdicts.next().unwrap().unwrap(), verdict);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

/// The pauses only let each piece arrive alone. No result depends on how long they are.
#[test]
fn a_pipe_that_pauses_gives_what_a_file_gives() {
    let text = "2 8 3\n1 6 4\n7 x 5\r\n目标: 1238x4765\n".as_bytes();
    for split in 1..text.len() {
        let mut child = spawn(&[]);
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(&text[..split]).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(50));
        stdin.write_all(&text[split..]).unwrap();
        drop(stdin);
        assert_eq!(child.wait_with_output().unwrap().stdout, b"uuldr\n", "split at {split}");
    }
}

#[test]
fn a_file_may_be_utf_16_and_words_in_another_encoding_are_reported() {
    let run_on = |bytes: Vec<u8>| run(&[&file("encoded.txt", &bytes)], "");
    let text = "\u{feff}２831647x5\r\n目标：1238x4765".encode_utf16();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            run_on(text.clone().flat_map(order).collect()),
            ("uuldr\n".into(), String::new(), 0)
        );
    }
    let (out, errors, status) = run_on(b"1234567x8\n\xc6\xe5\xc5\xcc\xa3\xba1,2/x,3\n".to_vec());
    assert_eq!((out.as_str(), status), ("r\nr\n", 0));
    assert!(errors.contains("encoded.txt:2: the words") && errors.contains("UTF-8"), "{errors}");
}

#[test]
fn numbers_beside_the_board_are_refused_until_its_columns_are_given() {
    let lines = "3 1 0 2 3 4 5 6 7 8 0 1 2 3 4 5 6 7 8\n3 3 1 2 0 4 5 6 7 8 0 1 2 3 4 5 6 7 8\n";
    let (out, errors, status) = run(&["--pairs"], lines);
    assert_eq!((out.as_str(), status), ("invalid\n", 2));
    assert!(errors.contains("standard input:1:1:") && errors.contains("--columns"), "{errors}");
    assert_eq!(run(&["--pairs", "--columns", "2-"], lines), ("l\nu\n".into(), String::new(), 0));
    assert_eq!(run(&["--columns", "2-10", "--goal", "first"], lines).0, "l\nu\n");
    assert_eq!(run(&["--columns", "0-"], lines).2, 2);
}

#[test]
fn it_ends_quietly_on_a_closed_pipe() {
    let boards = file("many.txt", &"8672543x1\n".repeat(50_000));
    for arguments in [&["boards"][..], &["scramble", "--count", "1000000"], &[&boards]] {
        let mut child = spawn(arguments);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn a_bad_board_is_placed_and_the_rest_are_answered() {
    let path = file("bad.txt", "1234567x8\n11345678x\n12345x786\n");
    let (out, errors, status) = run(&["solve", &path, "missing.txt", "-"], "1234567x8");
    assert_eq!((out.as_str(), status), ("r\ninvalid\nd\nr\n", 2));
    assert!(
        errors.contains("bad.txt:2:2: tile 1 appears twice")
            && errors.contains("cannot open missing.txt"),
        "{errors}"
    );
    assert_eq!(run(&["--board", ""], "").2, 2);
    assert_eq!(run(&["--algorithm", "magic"], "").2, 2);
}

#[test]
fn another_goal_is_suggested_once() {
    let (out, errors, status) = run(&[], "2831647x5\n2831647x5\n");
    assert_eq!(
        (out.as_str(), errors.matches("--goal snail").count(), status),
        ("unsolvable\nunsolvable\n", 1, 0)
    );
}

#[test]
fn a_slip_on_the_command_line_gets_advice() {
    assert!(run(&["23415x768"], "").1.contains("use --board"));
    assert!(run(&["--goal", "snail", "check"], "").1.contains("a command goes before its flags"));
    let (out, errors, status) = run(&["--heuristic", "misplaced"], "1234567x8\n1234567x8\n");
    assert_eq!((out.as_str(), errors.matches("is not used").count(), status), ("r\nr\n", 1, 0));
    assert_eq!(run(&["--heuristic", "misplaced", "--algorithm", "astar"], "1234567x8").1, "");
}

#[test]
fn flags_change_the_answer() {
    let out = |arguments: &[&str]| run(arguments, "").0;
    assert_eq!(out(&["--board", "2831647x5", "--goal", "snail", "--letters", "tile"]), "ddrul\n");
    assert_eq!(
        out(&["--board", "564178x23", "--goal", "7568x4123", "--order", "dlru"]),
        "urrulldr\n"
    );
    assert_eq!(out(&["--board", "4 1 2 5 0 3", "--size", "2x3", "--format", "length"]), "5\n");
    let json: serde_json::Value =
        serde_json::from_str(&out(&["--board", "1234567x8", "--format", "json"])).unwrap();
    assert_eq!(
        [&json["status"], &json["moves"], &json["algorithm"]],
        ["solved", "r", "bidirectional"]
    );

    let (out, errors, status) =
        run(&["--algorithm", "iddfs", "--time-limit", "0.001"], "8672543x1");
    assert_eq!((out.as_str(), status), ("stopped\n", 1));
    assert!(errors.contains("time limit"));
}

#[test]
fn hard_and_easy_boards_come_out_in_order() {
    let lengths = [30, 1, 25, 2, 40, 3, 7, 20];
    let scramble = |(length, size): (&u32, &str)| {
        run(&["scramble", "--length", &length.to_string(), "--size", size, "--seed", "5"], "").0
    };
    let boards: String =
        lengths.iter().zip(["4x4", "3x3"].into_iter().cycle()).map(scramble).collect();
    let (out, ..) = run(&["--format", "length", "--threads", "3"], &boards.repeat(30));
    assert_eq!(out, lengths.map(|length| format!("{length}\n")).concat().repeat(30));
}

#[test]
fn check_accepts_any_solution_and_explains_the_rest() {
    let boards = file("boards.txt", "1234567x8\n1234567x8\n12345687x\n12345678x\n");
    let (out, _, status) = run(&["check", &boards, "-"], "r\r\nl r r\r\nunsolvable\r\n\r\n");
    let expected = "ok: 1 move, the shortest\nok: 3 moves, not shortest: 1 would do; move 1 is the first that loses ground\nok: unsolvable\nok: 0 moves, the shortest\n";
    assert_eq!((out.as_str(), status), (expected, 0));

    let (out, _, status) = run(&["check", &boards, "-"], "l\nunsolvable\nunsolvable\n");
    let verdicts: Vec<&str> = out.lines().collect();
    let expected = [
        ("wrong", "--letters tile"),
        ("wrong", "can be solved"),
        ("ok", "unsolvable"),
        ("unreadable", "looked for moves"),
    ];
    for (verdict, (grade, words)) in verdicts.iter().zip(expected) {
        assert!(verdict.starts_with(grade) && verdict.contains(words), "{verdict}");
    }
    assert_eq!((verdicts.len(), status), (4, 1));
}

#[test]
fn after_a_length_of_one_a_number_is_a_tile() {
    let boards = file("counted.txt", "123x56478\n2134567x8\n1234567x8\n");
    let (out, _, status) = run(&["check", &boards, "-"], "3\n4 7 8\n-1\n1\n8\n");
    assert_eq!((out.matches("ok").count(), status), (3, 0));
}

#[test]
fn boards_and_audit_mark_a_program() {
    let listing = run(&["boards", "--distances"], "").0;
    let rows: Vec<Vec<u8>> = listing
        .lines()
        .map(|line| line.split(' ').map(|cell| cell.parse().unwrap()).collect())
        .collect();
    assert!(rows.len() == 181_440 && rows.is_sorted());
    assert_eq!(rows.iter().map(|row| u32::from(row[9])).sum::<u32>(), 3_986_672);

    let values = |count_blank| {
        rows.iter()
            .map(|row| plain::manhattan(&row[..9], count_blank).to_string() + "\n")
            .collect::<String>()
    };
    let (out, _, status) = run(&["audit", "-"], &values(false));
    assert!(out.starts_with("admissible: yes") && status == 0, "{out}");
    let (out, _, status) = run(&["audit", "-"], &values(true));
    assert!(out.contains("gets 2 but needs 1") && status == 1, "{out}");
    let (_, errors, status) = run(&["audit", "-"], "1\nNone\n");
    assert!(
        errors.contains("standard input:2: \"None\" is not a number") && status == 2,
        "{errors}"
    );
}

#[test]
fn a_goal_comes_from_the_input_a_pair_or_a_file() {
    // The sample of HDU 3567, whose judge wants the alphabetically first answer.
    let judge = "2\n12X453786\n12345678X\n564178X23\n7568X4123\n";
    assert_eq!(
        run(&["--pairs", "--order", "dlru"], judge),
        ("dd\nurrulldr\n".into(), String::new(), 0)
    );
    let answers = file("pair-answers", "Case 1: 2\ndd\nCase 2: 8\nurrulldr\n");
    let (out, _, status) = run(&["check", "--pairs", "-", &answers], judge);
    assert_eq!(
        (out.as_str(), status),
        ("ok: 2 moves, the shortest\nok: 8 moves, the shortest\n", 0)
    );

    let labelled = "start: 1x2345678\ngoal: x12345678\nstart: 1,x/3,2\ngoal: 1,2/3,x\n";
    assert_eq!(run(&[], labelled), ("l\nd\n".into(), String::new(), 0));
    assert_eq!(run(&["--algorithm", "astar"], labelled).0, "l\nd\n");
    let (out, error, status) = run(&["--goal", "first"], labelled);
    assert_eq!((out.as_str(), status), ("l\ninvalid\n", 2));
    assert!(error.contains("gives the goal 1,2/3,x, but the options give first"), "{error}");

    let goal = file("goal", "Goal:\r\n0 1 2\r\n3 4 5\r\n6 7 8\r\n");
    assert_eq!(run(&["--goal-file", &goal], "1x2345678").0, "l\n");
    assert_eq!(run(&["--goal-file", &goal, "--goal", "last"], "").2, 2);
    let (_, error, status) = run(&["--goal-file", &file("bad-goal", "\n112345678")], "1x2345678");
    assert!(status == 2 && error.contains("bad-goal:2:2: tile 1 appears twice"), "{error}");
}

#[test]
fn two_unlabelled_boards_of_one_size_bring_a_word_about_pairs() {
    let mentions = |input| run(&[], input).1.contains("--pairs");
    assert!(mentions("1234567x8\n123456x78"));
    assert_eq!(run(&[], "1234567x8\n123456x78").2, 0);
    for input in [
        "1234567x8",
        "1234567x8\n1,2/x,3",
        "1234567x8 1234567x8 1234567x8",
        "start 1234567x8\nstart 123456x78",
    ] {
        assert!(!mentions(input), "{input}");
    }
}

#[test]
fn an_answer_may_take_several_lines() {
    let verdicts = |boards: &str, answers: &str| {
        let out = run(&["check", &file("several-line-boards", boards), "-"], answers).0;
        out.lines().map(|line| &line[..2]).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(verdicts("123456x78", "RIGHT\nRIGHT\n"), "ok");
    assert_eq!(verdicts("123456x78", "2\n7\n8\n"), "ok");
    let four = "123456x78\n12345687x\n12345678x\n1234567x8";
    assert_eq!(verdicts(four, "2\nrr\n-1\n0\n\n1\nr\n"), "ok ok ok ok");
    assert_eq!(verdicts(four, "3\nrr\n-1\n0\n1\nr\n"), "wr ok ok ok");
    assert_eq!(verdicts(four, "7 8\nno solution\n\n8\n"), "ok ok ok ok");
    assert_eq!(verdicts(four, "rr\nul\nul\nr\n"), "ok wr wr ok");
}

#[test]
fn rules_are_flags_and_one_that_cannot_be_used_ends_the_run() {
    let boards = "23415x768\n".repeat(2);
    let json = |flags: &str| {
        run(&["--format", "json"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>(), &boards)
    };
    assert!(
        json("--algorithm astar --ties oldest").0.contains(r#""expanded":643,"generated":1085"#)
    );
    assert!(json("--algorithm astar --count-undo").0.contains(r#""expanded":314,"generated":845"#));

    let (out, errors, status) =
        json("--algorithm bfs --goal-test expanded --duplicates path --depth-limit 5");
    assert!(
        out.contains(r#""reason":"exhausted""#)
            && errors.contains("--depth-limit 5")
            && status == 1
    );
    let (out, errors, status) = json("--algorithm hill-climbing");
    assert!(
        out.contains(r#""at":"local-minimum""#)
            && errors.contains("stuck at a local minimum")
            && status == 1
    );

    let (out, errors, status) = json("--weight 2");
    assert_eq!((out.as_str(), status), ("", 2));
    assert_eq!(errors, "eight: bidirectional cannot use --weight; choose --algorithm from astar\n");
    assert_eq!(json("--algorithm astar --weight 0.5").2, 2);
}

/// Worked on paper: the blank is at the foot of the left column, two moves from home.
#[test]
fn trace_prints_open_and_closed_after_each_step() {
    let trace = |format| {
        run(&["trace", "--board", "123456x78", "--algorithm", "astar", "--format", format], "")
    };
    let table = "\
astar with manhattan, from 123456x78 to 12345678x
rules: --order udlr --goal-test expanded --duplicates seen --ties lowest-h --weight 1

step 0
  OPEN    #1    123456x78  g=0 h=2 f=2
  CLOSED  empty

step 1: expand #1
  OPEN    #3    1234567x8  g=1 h=1 f=2
          #2    123x56478  g=1 h=3 f=4
  CLOSED  #1    123456x78  g=0 h=2 f=2

step 2: expand #3
  OPEN    #5    12345678x  g=2 h=0 f=2
          #4    1234x6758  g=2 h=2 f=4
          #2    123x56478  g=1 h=3 f=4
  CLOSED  #1    123456x78  g=0 h=2 f=2
          #3    1234567x8  g=1 h=1 f=2

solved by rr, of length 2: 2 expanded, 4 generated, 5 stored
";
    assert_eq!(trace("table"), (table.into(), String::new(), 0));
    assert_eq!(trace("boards").0, "123456x78\n1234567x8\n");
    let whole: serde_json::Value = serde_json::from_str(&trace("json").0).unwrap();
    assert_eq!(whole["result"]["moves"], "rr");
    let goal = serde_json::json!({ "node": 5, "board": "12345678x", "g": 2, "h": 0, "f": 2.0 });
    assert_eq!(whole["steps"][2]["open"][0], goal);
}

#[test]
fn trace_says_what_it_leaves_out() {
    let trace = |flags: &str| {
        run(&["trace", "--board"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>(), "")
    };
    let (out, errors, status) = trace("8672543x1 --algorithm bfs");
    assert!(out.is_empty() && errors.contains("--steps") && status == 2);
    assert_eq!(trace("8672543x1 --algorithm bfs --steps 3").0.matches("expand #").count(), 3);
    let (_, errors, status) = trace("8672543x1 --algorithm iddfs --depth-limit 22 --format boards");
    assert!(errors.contains("steps were recorded") && status == 1);
    assert_eq!(trace("12345687x --format boards").0, "");
    assert_eq!(trace("23415x768 --algorithm quick").2, 2);
}
