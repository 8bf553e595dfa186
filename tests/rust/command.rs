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
fn run(arguments: &[&str], input: &str) -> (String, String, i32) {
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

fn file(name: &str, contents: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, contents).unwrap();
    path
}

#[test]
fn it_answers_the_judge() {
    let (out, _, status) =
        run(&[], "2  3  4  1  5  x  7  6  8\n1 2 3 4 5 6\n8 7 x 1 2 3 4 5 6 7 8 x");
    assert_eq!((out.as_str(), status), ("ullddrurdllurdruldr\nunsolvable\n\n", 0));
}

#[test]
fn it_answers_when_input_pauses() {
    let mut child = spawn(&[]);
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (board, answer) in [
        ("1 2 3 4 5 6 7 x 8\n", "r"),
        ("1 2 3\n4 5 x\n7 8 6\n", "d"),
        ("1,2,3,4/5,6,7,8/9,10,x,11\n", "r"),
    ] {
        stdin.write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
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

    let (out, _, status) = run(&["check", &boards, "-"], "l\nunsolvable\nq\n");
    let verdicts: Vec<&str> = out.lines().collect();
    for (verdict, words) in
        verdicts.iter().zip(["--letters tile", "can be solved", "\"q\" is not a move", "no answer"])
    {
        assert!(verdict.starts_with("wrong") && verdict.contains(words), "{verdict}");
    }
    assert_eq!((verdicts.len(), status), (4, 1));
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
