//! The commands that mark a class.

use std::collections::HashSet;

use eight_solver::Board;

use crate::command::{file, run};
use crate::expansions::{oldest_first, student};
use crate::plain::manhattan;

fn check_trace(flags: &[&str], boards: &[Board]) -> (String, i32) {
    let list = boards.iter().map(|board| format!("{:?}", board.cells())).collect::<Vec<_>>();
    let arguments = [&["check-trace", "--board", "23415x768", "-"], flags].concat();
    let (out, _, status) = run(&arguments, &list.join("\n"));
    (out, status)
}

#[test]
fn check_trace_names_the_step_and_the_cause() {
    let right = oldest_first("23415x768");
    let passed = format!("ok: {} legal steps, which reach the goal in 19 moves\n", right.len());
    assert_eq!(check_trace(&[], &right), (passed.clone(), 0));
    assert_eq!(check_trace(&["--ties", "oldest", "--order", "rdlu"], &right), (passed, 0));
    let forgets_g = student("23415x768", |_, cells, _| (manhattan(cells, false), 0));
    let counts_blank = student("23415x768", |g, cells, _| (g + manhattan(cells, true), 0));
    for (flags, boards, words) in [
        (&[][..], &forgets_g[..], [" while a board with f = ", "forgets g"]),
        (&[], &forgets_g, ["forgets g", "give --algorithm greedy"]),
        (&[], &counts_blank, [" while a board with f = ", "counts the blank"]),
        (&[], &right[..6], ["stops early", "step 7 is missing"]),
        (&["--ties", "oldest", "--order", "udlr"], &right, ["breaks a tie", "waiting"]),
    ] {
        let (out, status) = check_trace(flags, boards);
        assert!(out.starts_with("wrong: ") && words.iter().all(|word| out.contains(word)), "{out}");
        assert_eq!(status, 1);
    }
}

#[test]
fn check_trace_marks_a_class_in_one_call() {
    let right = file("张三.txt", "Start\n123456x78\n1234567x8\n");
    let wrong = file("trace-wrong.txt", "Searching\n\n123456x78\n123x56478\n");
    let crash = file("trace-crash.txt", "KeyError: 4\n");
    let check = ["check-trace", "--board", "123456x78", &right, &wrong, &crash];
    let fault = "step 2 takes f = 4 while a board with f = 2 waits (line 4)";

    let (out, _, status) = run(&check, "");
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(lines[0], format!("{right}: ok: 2 legal steps, which reach the goal in 2 moves"));
    assert_eq!(lines[1], format!("{wrong}: wrong: {fault}"));
    assert!(
        lines[4].starts_with(&format!("{crash}: unreadable: no board with the tiles")),
        "{out}"
    );
    assert_eq!(status, 1);

    let (out, _, status) = run(&[&check[..], &["absent", "--format", "csv"]].concat(), "");
    let rows: Vec<&str> = out.lines().collect();
    let expected =
        format!("\u{feff}file,verdict,step,cause\n{right},ok,,\n{wrong},wrong,2,{fault}");
    assert_eq!(rows[..3].join("\n"), expected);
    assert!(rows[4].starts_with("absent,unreadable,,cannot open absent"), "{out}");
    assert_eq!((rows.len(), status), (5, 2));
}

#[test]
fn check_trace_names_the_flags_that_accept_a_recursive_search() {
    let search = ["--board", "3,5,4/x,2,1", "--algorithm", "dfs"];
    let flags = ["--duplicates", "visited", "--goal-test", "expanded"];
    let log = run(&[&["trace", "--format", "boards"], &search[..], &flags].concat(), "").0;
    let check = [&["check-trace", "-"], &search[..]].concat();
    let (out, _, status) = run(&check, &log);
    assert!(out.contains("to accept it, give --duplicates visited") && status == 1, "{out}");
    assert_eq!(run(&[&check[..], &flags].concat(), &log).2, 0);
}

#[test]
fn check_trace_refuses_a_search_that_is_not_one_tree_from_the_start() {
    for name in ["bidirectional", "table", "quick", "mm", "beam"] {
        let arguments = ["check-trace", "--board", "23415x768", "--algorithm", name, "-"];
        let (out, err, status) = run(&arguments, "23415x768\n");
        assert!(
            err.contains("bfs, dfs, iddfs, greedy, astar, idastar, ucs, hill-climbing"),
            "{err}"
        );
        assert_eq!((out.as_str(), status), ("", 2));
    }
}

#[test]
fn a_class_is_marked_in_one_table() {
    let boards = file("class-boards.txt", "1234567x8\n123456x78\n12345687x\n");
    let good = file("class-good.txt", "r\nrr\nunsolvable\n");
    let long = file("class, long.txt", "r\nrlrr\nunsolvable\n");
    assert_eq!(run(&["check", &boards, &long], "").2, 0);
    let (out, _, status) = run(&["check", "--shortest", &boards, &good, &long], "");
    let fault = "wrong: 4 moves, not shortest: 2 would do; move 2 is the first that loses ground";
    assert_eq!((out.lines().nth(4).unwrap(), status), (&*format!("{long}: {fault}"), 1));

    let (out, _, status) =
        run(&["check", "--shortest", "--format", "csv", &boards, "=absent", &good, &long], "");
    let rows: Vec<&str> = out.lines().collect();
    let columns = "file,boards,right,wrong,longer,first_wrong,note,unreadable,unproved";
    assert_eq!(rows[0], format!("\u{feff}{columns}"));
    assert!(rows[1].starts_with("./=absent,3,0,0,0,,\"cannot open =absent"), "{out}");
    assert!(rows[1].ends_with(",3,0"), "{out}");
    assert_eq!(
        rows[2..],
        [format!("{good},3,3,0,0,,,0,0"), format!("\"{long}\",3,2,1,1,2,\"{fault}\",0,0")]
    );
    assert_eq!(status, 2);
}

/// No search proves a shortest answer to this board within the limit.
#[test]
fn under_shortest_a_large_boards_answer_is_proved_longer_or_left_unproved() {
    let boards =
        file("large-board.txt", "8,7,4,22,23/x,17,16,6,20/11,10,5,15,9/2,19,14,12,1/21,3,18,24,13");
    let [long, short] =
        ["quick", "beam"].map(|name| file(name, &run(&[&boards, "--algorithm", name], "").0));
    let check = ["check", "--time-limit", "3", &boards, &long, &short];
    let (out, _, status) = run(&[&check[..], &["--shortest", "--format", "csv"]].concat(), "");
    let rows: Vec<&str> = out.lines().collect();
    assert!(
        rows[1].starts_with(&format!("{long},1,0,1,1,1,")) && rows[1].contains("would do"),
        "{out}"
    );
    assert!(rows[2].starts_with(&format!("{short},1,0,0,0,,board 1 is unproved")), "{out}");
    assert!(rows[2].ends_with(",0,1") && status == 1, "{out}");
}

#[test]
fn a_stream_passes_over_prompts_and_lengths() {
    let boards = file("stream-boards.txt", "123456x78\n1234567x8\n123x56478\n");
    let answers = "Enter a board:\n2\nrr\nEnter a board:\nq\n\nEnter a board:\n3\ndrr\n";
    let out = run(&["check", "--stream", &boards, "-"], answers).0;
    assert_eq!(out.lines().map(|line| &line[..2]).collect::<Vec<_>>(), ["ok", "un", "ok"]);
}

/// Eight boards are three moves from the goal (OEIS A089473).
#[test]
fn distinct_boards_are_the_seeds_own_less_the_repeats() {
    let scramble =
        |flags: &[&str]| run(&[&["scramble", "--length", "3", "--seed", "5"], flags].concat(), "");
    let (all, mut seen) = (scramble(&["--count", "200"]).0, HashSet::new());
    let firsts: Vec<&str> = all.lines().filter(|board| seen.insert(*board)).collect();
    assert_eq!(scramble(&["--distinct", "--count", "8"]).0.lines().collect::<Vec<_>>(), firsts);
    let (out, err, status) = scramble(&["--distinct", "--count", "9"]);
    assert!(out.is_empty() && err.contains("only 8 different boards") && status == 2, "{err}");
    let (out, err, status) = scramble(&["--distinct", "--count", "100000000"]);
    assert!(out.is_empty() && err.contains("at most 1000000 boards") && status == 2, "{err}");
}

#[test]
fn an_unreadable_line_after_the_answers_is_bad_input() {
    let boards = file("surplus-boards.txt", "123456x78\n123456x78\n");
    let (_, err, status) =
        run(&["check", &boards, "-"], &format!("rr\nrr\n{}\n", "r".repeat(9 << 20)));
    assert!(err.contains("this line is longer than") && status == 2, "{err}");
}
