//! `eight check-trace`: the first illegal step of someone else's search.

use eight_solver::internal::{
    Evaluation, Frontier, MOST_EXPANSIONS, Ruling, Slip, TraceCheck, TracedNode, check_trace,
};
use eight_solver::{Board, Reader};

use crate::arguments::CheckTrace;
use crate::console::{Console, Failure, Status};
use crate::input::{Boards, Event, Source, locate};

pub fn run(arguments: &CheckTrace, console: &mut Console) -> Result<(), Failure> {
    let (start, options) = arguments.subject.read()?;
    let mut list = Boards::read_by(Source::open(&arguments.file)?, Reader::new(Some(start.size())));
    let mut boards = Vec::new();
    while let Some(event) = list.next()? {
        if let Event::Board(entry) = event {
            boards.push(entry.map_err(|error| locate(&list.source.name, 1, &error))?.board);
        }
        if boards.len() > MOST_EXPANSIONS {
            let name = list.source.name;
            return Err(format!("{name}: there are more than {MOST_EXPANSIONS} boards").into());
        }
    }
    let mark = check_trace(&start, &boards, &options, arguments.subject.method.order.is_some())?;
    if !mark.correct {
        console.raise(Status::Shortfall);
    }
    let verdict = if mark.correct { "ok" } else { "wrong" };
    console.line(format!("{verdict}: {}", finding(&mark)))?;
    for (name, node) in [("taken", &mark.taken), ("waiting", &mark.waiting)] {
        let is_named = matches!(mark.ruling, Ruling::OutOfTurn | Ruling::WrongTie);
        if let Some(node) = node.as_ref().filter(|_| is_named) {
            console.line(format!("  {name:<8} {}", describe(&mark, node)))?;
        }
    }
    if let Some(slip) = mark.slip {
        console.line(format!("cause: the list fits a search that {}", cause(slip)))?;
    }
    if !mark.correct && options.algorithm.is_none() {
        console.complain(Status::Fine, "marked as astar; for another search, give --algorithm");
    }
    Ok(())
}

fn finding(mark: &TraceCheck) -> String {
    let (steps, step) = (mark.steps, mark.steps + 1);
    let count = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let board = mark.board.as_ref().map(Board::to_string).unwrap_or_default();
    let [taken, waiting] = [&mark.taken, &mark.waiting]
        .map(|node| node.as_ref().map(|node| value(mark, node)).unwrap_or_default());
    match mark.ruling {
        Ruling::Solved => {
            let moves = count(mark.taken.as_ref().map_or(0, |goal| goal.g), "move");
            format!("{}, which reach the goal in {moves}", count(steps, "legal step"))
        }
        Ruling::Unsolved => {
            format!("{}, and this search cannot reach the goal", count(steps, "legal step"))
        }
        Ruling::NotTheStart => {
            format!("step {step} takes {board}, but must take the start, {}", mark.plan.start)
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
            format!("step {step} takes {board}, which the rules keep out of the frontier")
        }
        Ruling::PastTheGoal => format!("step {step} comes after the goal was found"),
        Ruling::StopsEarly => format!(
            "stops early: step {step} is missing, and a board with {waiting} waits ahead of the goal"
        ),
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

fn cause(slip: Slip) -> &'static str {
    match slip {
        Slip::KeepsFirstPath => "ignores a shorter path to a board that it has seen",
        Slip::TestsLate => {
            "tests for the goal on expansion; to allow that, add --goal-test expanded"
        }
        Slip::DropsOnlyParent => "drops only the parent; to allow that, add --duplicates parent",
        Slip::ForgetsG => "forgets g, and goes by h alone",
        Slip::ForgetsH => "forgets h, and goes by g alone",
        Slip::CountsBlank => "counts the blank in h",
        Slip::UsesMisplaced => "uses --heuristic misplaced",
        Slip::UsesManhattan => "uses --heuristic manhattan",
        Slip::UsesLinearConflict => "uses --heuristic linear-conflict",
    }
}
