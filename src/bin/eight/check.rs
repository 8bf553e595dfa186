//! `eight check`: one verdict for each board.

use eight_solver::{Check, Entry, Error, Letters, Verdict, check};

use crate::answers::Answers;
use crate::arguments::{self, Marks};
use crate::console::{Console, Failure, Status};
use crate::input::{Boards, Event, Source, TextLines, is_about_file, locate};

pub fn run(arguments: &arguments::Check, console: &mut Console) -> Result<(), Failure> {
    if arguments.boards.as_os_str() == "-" && arguments.answers.as_os_str() == "-" {
        return Err("the boards and the answers cannot both come from standard input"
            .to_string()
            .into());
    }
    let (mut options, letters) = (arguments.search.options(), arguments.search.letters);
    let goal = arguments.search.puzzle.goal()?;
    let mut boards = Boards::new(
        Source::open(&arguments.boards)?,
        &arguments.search,
        arguments.pairs,
        goal.as_ref(),
    );
    let mut answers = Answers::new(TextLines::new(Source::open(&arguments.answers)?));
    let say = |console: &mut Console, verdict: &str, text: &str| match arguments.format {
        Marks::Text => console.line(text),
        Marks::Json => console
            .json(&serde_json::json!({ "correct": false, "verdict": verdict, "message": text })),
    };

    let (events, is_only) = boards.start()?;
    let mut events = events.into_iter();
    while let Some(event) = events.next().map_or_else(|| boards.next(), |event| Ok(Some(event)))? {
        let entry = match event {
            Event::Pause => {
                console.flush()?;
                continue;
            }
            Event::Board(Err(error)) if is_about_file(&error) => {
                console.complain(Status::BadInput, &locate(&boards.source.name, 0, &error));
                continue;
            }
            Event::Board(entry) => entry,
        };
        let answer = answers.next(is_only)?;
        let line = entry.as_ref().map_or(0, |entry| entry.line);
        let fitting = |entry: Entry| {
            options.goal = entry.goal_given(goal.as_ref())?;
            options.goal.board(entry.board.size()).map(|_| entry.board)
        };
        let board = match entry.and_then(fitting) {
            Ok(board) => board,
            Err(error) => {
                say(console, "invalid", "invalid")?;
                console.complain(Status::BadInput, &locate(&boards.source.name, line, &error));
                continue;
            }
        };
        let marked =
            answer.map(|text| text.and_then(|text| check(&board, &text, letters, &options)));
        if !matches!(marked, Some(Ok(Check { correct: true, .. }))) {
            console.raise(Status::Shortfall);
        }
        match marked {
            None => say(console, "missing", "wrong: there is no answer for this board")?,
            Some(Err(error)) => say(console, "unreadable", &unreadable(&error))?,
            Some(Ok(mark)) if arguments.format == Marks::Json => console.json(&mark)?,
            Some(Ok(mark)) => console.line(describe(&mark, letters))?,
        }
    }
    if let Some(remark) = boards.pair_remark().filter(|_| goal.is_none()) {
        console.complain(Status::Fine, &remark);
    }
    while let Some(line) = answers.line()? {
        let (number, text) = line?;
        if !text.trim().is_empty() {
            let message = format!(
                "{}:{number}: there are more answers than boards",
                answers.lines.source.name
            );
            console.complain(Status::Shortfall, &message);
            break;
        }
    }
    Ok(())
}

fn unreadable(error: &Error) -> String {
    match error.place() {
        Some(place) if place.line == 1 => {
            format!("wrong: column {}: {}", place.column, error.fault())
        }
        _ => format!("wrong: {error}"),
    }
}

fn describe(mark: &Check, letters: Letters) -> String {
    let length = mark.moves.len();
    let moves = if length == 1 { "1 move".into() } else { format!("{length} moves") };
    let astray =
        mark.first_wasted.map(|number| format!("; move {number} is the first that loses ground"));
    let astray = astray.unwrap_or_default();
    match mark.verdict {
        Verdict::Shortest => format!("ok: {moves}, the shortest"),
        Verdict::Longer => {
            format!(
                "ok: {moves}, not shortest: {} would do{astray}",
                mark.shortest_length.unwrap_or(0)
            )
        }
        Verdict::Solves => format!("ok: {moves}; the search for a shorter answer met its limit"),
        Verdict::Unsolvable => "ok: unsolvable".into(),
        Verdict::WronglyUnsolvable => "wrong: says unsolvable, but the board can be solved".into(),
        Verdict::NoSolution => "wrong: the board is unsolvable".into(),
        Verdict::OppositeLetters if letters == Letters::Blank => {
            "wrong: only works with the letters read as the tile's direction (--letters tile)"
                .into()
        }
        Verdict::OppositeLetters => {
            "wrong: only works with the letters read as the blank's direction (--letters blank)"
                .into()
        }
        Verdict::Backwards => "wrong: only works read backwards".into(),
        Verdict::FromGoal => "wrong: backwards: it leads from the goal to the start".into(),
        Verdict::Illegal => {
            format!("wrong: move {} takes the blank off the board", mark.first_illegal.unwrap_or(0))
        }
        _ => format!("wrong: does not end at the goal{astray}"),
    }
}
