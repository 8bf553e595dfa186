//! `eight check`: one verdict for each board, in each file of answers.

use std::path::Path;

use eight_solver::internal::{Fault, Finds, Mark, Marker, Marks, Question};
use eight_solver::{Entry, Goal};
use serde::Serialize;

use crate::arguments::{Check, Verdicts};
use crate::console::{Console, Failure, Status};
use crate::input::{
    Boards, Event, Source, TextLines, check_one_standard_input, is_about_file, locate, name_of,
};
use crate::marks::{Grade, Tally, excuse, text};
use crate::spreadsheet::print_row;

pub fn run(arguments: &Check, console: &mut Console) -> Result<(), Failure> {
    check_one_standard_input(arguments.answers.iter().chain([&arguments.boards]))?;
    let goal = arguments.search.puzzle.goal()?;
    let source = Source::open(&arguments.boards)?;
    let boards = Boards::new(source, &arguments.search, &arguments.layout, goal.as_ref());
    let mut questions = Questions { arguments, boards, goal };
    if let ([path], true) = (arguments.answers.as_slice(), questions.boards.is_stream) {
        return mark_as_they_come(path, &mut questions, console);
    }
    let mut all = Vec::new();
    while let Some(question) = questions.next(console)? {
        all.push(question.ok());
    }
    let marker = Marker::new(all, arguments.search.letters);
    for (index, path) in arguments.answers.iter().enumerate() {
        let mut report = Report::new(arguments, path);
        let mut finds = marker.begin();
        // A file that fails keeps the marks that it has earned, and the rest of the class gets theirs.
        let failure = match Source::open(path) {
            Ok(source) => search(TextLines::new(source), &mut finds).err(),
            Err(message) if arguments.answers.len() == 1 => return Err(message.into()),
            Err(message) => Some(message),
        };
        let Marks { marks, surplus } = marker.mark(&finds);
        for mark in marks {
            report.add(mark, console)?;
        }
        report.finish(failure.as_deref(), surplus, index == 0, console)?;
    }
    Ok(())
}

fn search(mut lines: TextLines, finds: &mut Finds) -> Result<(), String> {
    while let Some(line) = lines.next()? {
        let name = &lines.source.name;
        let (number, text) = line.map_err(|error| locate(name, 1, &error))?;
        finds.read_line(number, &text).map_err(|error| locate(name, number, &error))?;
    }
    Ok(())
}

/// Gives each verdict before the next board is read, so that a program can wait for it.
fn mark_as_they_come(
    path: &Path,
    questions: &mut Questions,
    console: &mut Console,
) -> Result<(), Failure> {
    let arguments = questions.arguments;
    let (mut lines, mut report) =
        (TextLines::new(Source::open(path)?), Report::new(arguments, path));
    while let Some(question) = questions.next(console)? {
        let marker = Marker::new(vec![question.ok()], arguments.search.letters);
        report.add(next_mark(&mut lines, &marker)?, console)?;
    }
    report.finish(None, None, true, console)
}

/// The mark for the next line that has an answer. A length is passed over, since moves may follow it.
fn next_mark(lines: &mut TextLines, marker: &Marker) -> Result<Mark, String> {
    while let Some(line) = lines.next()? {
        let (name, mut finds) = (&lines.source.name, marker.begin());
        let (number, text) = line.map_err(|error| locate(name, 1, &error))?;
        finds.read_line(number, &text).map_err(|error| locate(name, number, &error))?;
        let mark = marker.mark(&finds).marks.remove(0);
        // One word on its own is a garbled answer, and not a prompt or a heading.
        let is_one_word = !text.trim().is_empty() && text.trim().chars().all(char::is_alphabetic);
        match &mark {
            Mark::Unreadable(error) if *error.fault() == Fault::NoAnswer && !is_one_word => {}
            Mark::Checked(check) if check.stated_length.is_some() => {}
            _ => return Ok(mark),
        }
    }
    Ok(Mark::Unreadable(Fault::NoAnswer.into()))
}

/// The boards of the input, with their goals.
struct Questions<'a> {
    arguments: &'a Check,
    boards: Boards,
    goal: Option<Goal>,
}

/// A board that could not be read. Standard error has said why.
struct InvalidBoard;

impl Questions<'_> {
    fn next(
        &mut self,
        console: &mut Console,
    ) -> Result<Option<Result<Question, InvalidBoard>>, Failure> {
        while let Some(event) = self.boards.next()? {
            let name = &self.boards.source.name;
            match event {
                Event::Wait => console.flush()?,
                Event::Board(Err(error)) if is_about_file(&error) => {
                    console.complain(Status::BadInput, &locate(name, 0, &error));
                }
                Event::Board(entry) => {
                    let line = entry.as_ref().map_or(0, |entry| entry.line);
                    let question = entry.and_then(|entry: Entry| {
                        let mut options = self.arguments.search.options();
                        options.goal = entry.goal_given(self.goal.as_ref())?;
                        Question::new(entry.board, &options)
                    });
                    if let Err(error) = &question {
                        let message = locate(name, line, error) + self.boards.advice(error);
                        console.complain(Status::BadInput, &message);
                    }
                    return Ok(Some(question.map_err(|_| InvalidBoard)));
                }
            }
        }
        for remark in self.boards.remarks(self.goal.is_some()) {
            console.complain(Status::Fine, &remark);
        }
        Ok(None)
    }
}

/// Prints the marks of one file of answers.
struct Report<'a> {
    arguments: &'a Check,
    name: String,
    tally: Tally,
}

#[derive(Serialize)]
struct Named<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(flatten)]
    mark: T,
}

impl<'a> Report<'a> {
    fn new(arguments: &'a Check, path: &Path) -> Self {
        let name = name_of(path);
        Self { arguments, tally: Tally::new(&name), name }
    }

    fn add(&mut self, mark: Mark, console: &mut Console) -> Result<(), Failure> {
        let mark = match mark {
            Mark::Checked(check) if self.arguments.shortest => {
                Mark::Checked(check.demanding_shortest())
            }
            other => other,
        };
        if Grade::of(&mark) != Grade::Ok {
            console.raise(Status::Shortfall);
        }
        let letters = self.arguments.search.letters;
        self.tally.add(&mark, letters);
        let file = Some(self.name.as_str()).filter(|_| self.arguments.answers.len() > 1);
        match (self.arguments.format, &mark) {
            (Verdicts::Csv, _) => Ok(()),
            (Verdicts::Json, Mark::Checked(mark)) => console.json(&Named { file, mark }),
            (Verdicts::Json, _) => console.json(&Named { file, mark: excuse(&mark, letters) }),
            (Verdicts::Text, _) => {
                let place = file.map(|name| format!("{name}: ")).unwrap_or_default();
                console.line(place + &text(&mark, letters))
            }
        }
    }

    fn finish(
        mut self,
        failure: Option<&str>,
        surplus: Option<u32>,
        is_first: bool,
        console: &mut Console,
    ) -> Result<(), Failure> {
        const SURPLUS: &str = "there are more answers than boards";
        if let Some(message) = failure {
            console.complain(Status::BadInput, message);
        }
        if let Some(line) = surplus {
            console.complain(Status::Shortfall, &format!("{}:{line}: {SURPLUS}", self.name));
        }
        self.tally.finish(failure.or(surplus.map(|_| SURPLUS)));
        if self.arguments.format == Verdicts::Csv {
            print_row(&self.tally, is_first, console)?;
        }
        Ok(())
    }
}
