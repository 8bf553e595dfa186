//! `eight check-trace`: the first illegal step of each of some searches.

use std::path::Path;

use eight_solver::Board;
use eight_solver::internal::{
    Cause, Evaluation, Frontier, Ruling, SearchLog, Slip, TraceCheck, TracedNode, check_trace,
};
use serde::Serialize;

use crate::arguments::{CheckTrace, Findings};
use crate::console::{Console, Failure, Status};
use crate::input::{Source, TextLines, check_one_standard_input, locate, name_of};
use crate::marks::counted;
use crate::spreadsheet::{print_row, text_cell};

/// One file's row. The fields are the columns.
#[derive(Serialize)]
struct Row {
    file: String,
    verdict: &'static str,
    /// The first faulty step.
    step: Option<u32>,
    cause: String,
}

pub fn run(arguments: &CheckTrace, console: &mut Console) -> Result<(), Failure> {
    check_one_standard_input(&arguments.files)?;
    let (start, options) = arguments.subject.read()?;
    let mark = |log| check_trace(log, &options, arguments.subject.method.order.is_some());
    // A search that cannot be marked is refused before any file is read.
    mark(SearchLog::new(&start))?;

    let mut has_unexplained_fault = false;
    for (index, path) in arguments.files.iter().enumerate() {
        let name = name_of(path);
        let marked = match read_log(path, &start) {
            Ok(log) => Ok(mark(log)?),
            Err(message) => {
                console.complain(Status::BadInput, &message);
                Err(message)
            }
        };
        if let Some(mark) = marked.as_ref().ok().filter(|mark| !mark.correct) {
            console.raise(Status::Shortfall);
            has_unexplained_fault |= mark.ruling.is_wrong() && mark.cause.is_none();
        }
        match (arguments.format, marked) {
            (Findings::Csv, marked) => print_row(&Row::new(&name, marked), index == 0, console)?,
            (Findings::Text, Ok(mark)) if arguments.files.len() == 1 => print(&mark, "", console)?,
            (Findings::Text, Ok(mark)) => print(&mark, &format!("{name}: "), console)?,
            (Findings::Text, Err(_)) if arguments.files.len() == 1 => {}
            (Findings::Text, Err(message)) => {
                console.line(format!("{name}: unreadable: {message}"))?;
            }
        }
    }
    if has_unexplained_fault && options.algorithm.is_none() {
        console.complain(Status::Fine, "marked as astar; for another search, give --algorithm");
    }
    Ok(())
}

fn read_log(path: &Path, start: &Board) -> Result<SearchLog, String> {
    let (mut lines, mut log) = (TextLines::new(Source::open(path)?), SearchLog::new(start));
    while let Some(line) = lines.next()? {
        let name = &lines.source.name;
        let (number, text) = line.map_err(|error| locate(name, 1, &error))?;
        log.read_line(number, &text).map_err(|error| locate(name, number, &error))?;
    }
    Ok(log)
}

impl Row {
    fn new(name: &str, marked: Result<TraceCheck, String>) -> Self {
        let file = text_cell(name);
        let mark = match marked {
            Ok(mark) => mark,
            Err(message) => {
                return Self {
                    file,
                    verdict: "unreadable",
                    step: None,
                    cause: text_cell(&message),
                };
            }
        };
        let fault = (!mark.correct).then(|| finding(&mark));
        let sentences: Vec<String> = fault.into_iter().chain(explain(&mark)).collect();
        let step = mark.ruling.is_wrong().then_some(mark.steps + 1);
        Self { file, verdict: verdict(&mark), step, cause: sentences.join("; ") }
    }
}

fn print(mark: &TraceCheck, prefix: &str, console: &mut Console) -> Result<(), Failure> {
    console.line(format!("{prefix}{}: {}", verdict(mark), finding(mark)))?;
    for (name, node) in [("taken", &mark.taken), ("waiting", &mark.waiting)] {
        let is_named = matches!(mark.ruling, Ruling::OutOfTurn | Ruling::WrongTie);
        if let Some(node) = node.as_ref().filter(|_| is_named) {
            console.line(format!("{prefix}  {name:<8} {}", describe(mark, node)))?;
        }
    }
    explain(mark).map_or(Ok(()), |cause| console.line(format!("{prefix}cause: {cause}")))
}

fn verdict(mark: &TraceCheck) -> &'static str {
    match mark.ruling {
        _ if mark.correct => "ok",
        Ruling::Unreadable => "unreadable",
        Ruling::Unproved => "unproved",
        _ => "wrong",
    }
}

fn finding(mark: &TraceCheck) -> String {
    let (legal_steps, step) = (counted(mark.steps as usize, "legal step"), mark.steps + 1);
    let board = mark.board.as_ref().map(Board::to_string).unwrap_or_default();
    let [taken, waiting] = [&mark.taken, &mark.waiting]
        .map(|node| node.as_ref().map(|node| value(mark, node)).unwrap_or_default());
    let start = &mark.plan.start;
    let sentence = match mark.ruling {
        Ruling::Solved => {
            let length =
                mark.length.map(|length| format!(" in {}", counted(length as usize, "move")));
            let verb = if mark.steps == 1 { "reaches" } else { "reach" };
            format!("{legal_steps}, which {verb} the goal{}", length.unwrap_or_default())
        }
        Ruling::Unsolved => format!("{legal_steps}, and this search cannot reach the goal"),
        Ruling::Parity => {
            "it says without a search that the board is unsolvable, and that is so".into()
        }
        Ruling::Unreadable => format!(
            "no board with the tiles of {start} was found; looked for boards on one line, in lists and in grids"
        ),
        Ruling::Unproved => format!(
            "the search holds too many copies of its boards to tell which it took by step {step}; give its --ties"
        ),
        Ruling::NotTheStart => {
            format!("step {step} takes {board}, but must take the start, {start}")
        }
        Ruling::OutOfTurn => {
            format!("step {step} takes {taken} while a board with {waiting} waits")
        }
        Ruling::WrongTie => {
            format!("step {step} breaks a tie at {taken} against the given --ties or --order")
        }
        Ruling::Repeated => {
            let earlier = mark.taken.as_ref().and_then(|node| node.step).unwrap_or(0);
            format!("step {step} takes {board}, which step {earlier} has expanded already")
        }
        Ruling::NotGenerated => {
            format!("step {step} takes {board}, which no expanded board leads to")
        }
        Ruling::Dropped => {
            format!(
                "step {step} takes {board}, which is past a limit or was dropped as a duplicate"
            )
        }
        Ruling::PastTheGoal => format!("step {step} comes after the goal was found"),
        Ruling::StopsEarly => format!(
            "stops early: step {step} is missing, and a board with {waiting} waits ahead of the goal"
        ),
    };
    match (mark.line, &mark.board) {
        (Some(line), Some(_)) => format!("{sentence} (line {line})"),
        (Some(line), None) => format!("{sentence} (after line {line})"),
        (None, _) => sentence,
    }
}

/// The value that the search goes by.
fn value(mark: &TraceCheck, node: &TracedNode) -> String {
    let profile = mark.plan.profile;
    match profile.evaluation.filter(|_| profile.frontier != Frontier::Rounds) {
        None => format!("depth {}", node.g),
        Some(Evaluation::G) => format!("g = {}", node.g),
        Some(Evaluation::H) => format!("h = {}", node.h),
        Some(_) => format!("f = {}", node.f),
    }
}

fn describe(mark: &TraceCheck, TracedNode { board, g, h, f, made, .. }: &TracedNode) -> String {
    let estimate = if mark.plan.profile.informed { format!(" h={h} f={f}") } else { String::new() };
    format!("{board}  g={g}{estimate}  generated at step {made}")
}

fn flags(cause: Cause) -> String {
    let flags = [
        cause.algorithm.map(|algorithm| format!("--algorithm {algorithm}")),
        cause.heuristic.map(|heuristic| format!("--heuristic {heuristic}")),
        cause.duplicates.map(|duplicates| format!("--duplicates {duplicates}")),
        cause.goal_test.map(|goal_test| format!("--goal-test {goal_test}")),
    ];
    flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn explain(mark: &TraceCheck) -> Option<String> {
    let cause = mark.cause?;
    let Some(slip) = cause.slip else {
        return Some(format!("the list fits other rules; to accept it, give {}", flags(cause)));
    };
    let mistake = match slip {
        Slip::KeepsFirstPath => "ignores a shorter path to a board that it has seen",

        Slip::ForgetsG => "forgets g, and goes by h alone",
        Slip::ForgetsH => "forgets h, and goes by g alone",
        Slip::CountsBlank => "counts the blank in h",
    };
    let mut sentence = format!("the list fits a search that {mistake}");
    if let Some(other) = mark.other_algorithm {
        sentence.extend(["; if that is meant, give ", &flags(other)]);
    } else if !flags(cause).is_empty() {
        sentence.extend([", under ", &flags(cause)]);
    }
    Some(sentence)
}
