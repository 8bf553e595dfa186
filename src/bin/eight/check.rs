//! `eight check`: one verdict for each board, in each file of answers.

use std::path::Path;

use eight_solver::{Board, Entry, Goal, Verdict, check};
use serde::Serialize;

use crate::answers::Answers;
use crate::arguments::{Check, Verdicts};
use crate::console::{Console, Failure, Status};
use crate::input::{Boards, Event, Source, TextLines, is_about_file, locate, name_of};
use crate::marks::{Mark, Tally};

/// A start and its goal, unless they could not be read.
type Question = Option<(Board, Goal)>;

pub fn run(arguments: &Check, console: &mut Console) -> Result<(), Failure> {
    let paths = arguments.answers.iter().chain([&arguments.boards]);
    if paths.filter(|path| path.as_os_str() == "-").count() > 1 {
        return Err("the boards and the answers cannot both come from standard input"
            .to_string()
            .into());
    }
    let goal = arguments.search.puzzle.goal()?;
    let source = Source::open(&arguments.boards)?;
    let mut boards = Boards::new(source, &arguments.search, &arguments.layout, goal.as_ref());
    let mut first = Script::open(arguments, &arguments.answers[0], console)?;

    // The first file is marked as the boards arrive, so that a program can wait for each verdict.
    let (events, is_only) = boards.start()?;
    let (mut events, mut questions) = (events.into_iter(), Vec::new());
    while let Some(event) = events.next().map_or_else(|| boards.next(), |event| Ok(Some(event)))? {
        match event {
            Event::Wait => console.flush()?,
            Event::Board(Err(error)) if is_about_file(&error) => {
                console.complain(Status::BadInput, &locate(&boards.source.name, 0, &error));
            }
            Event::Board(entry) => {
                let line = entry.as_ref().map_or(0, |entry| entry.line);
                let question = entry.and_then(|entry: Entry| {
                    let goal = entry.goal_given(goal.as_ref())?;
                    goal.board(entry.board.size()).map(|_| (entry.board, goal))
                });
                first.mark(question.as_ref().ok(), is_only, console)?;
                if let Err(error) = &question {
                    let message = locate(&boards.source.name, line, error) + boards.advice(error);
                    console.complain(Status::BadInput, &message);
                }
                questions
                    .extend((arguments.answers.len() > 1).then_some::<Question>(question.ok()));
            }
        }
    }
    for remark in boards.remarks(goal.is_some()) {
        console.complain(Status::Fine, &remark);
    }
    first.finish(true, console)?;

    for path in &arguments.answers[1..] {
        let mut script = Script::open(arguments, path, console)?;
        for question in &questions {
            script.mark(question.as_ref(), is_only, console)?;
        }
        script.finish(false, console)?;
    }
    Ok(())
}

/// One file of answers, as it is marked.
struct Script<'a> {
    arguments: &'a Check,
    /// It is named in each verdict if there are several.
    name: Option<String>,
    /// None once the file has failed.
    answers: Option<Answers>,
    failure: Option<String>,
    tally: Tally,
}

#[derive(Serialize)]
struct Named<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(flatten)]
    mark: T,
}

impl<'a> Script<'a> {
    fn open(arguments: &'a Check, path: &Path, console: &mut Console) -> Result<Self, Failure> {
        let name = name_of(path);
        let (tally, name) = (Tally::new(&name), (arguments.answers.len() > 1).then_some(name));
        let mut script = Self { arguments, name, answers: None, failure: None, tally };
        match Source::open(path) {
            Ok(source) => script.answers = Some(Answers::new(TextLines::new(source))),
            Err(message) => script.fail(message, console)?,
        }
        Ok(script)
    }

    /// One file that cannot be read must not keep the rest of a class from their marks.
    fn fail(&mut self, message: String, console: &mut Console) -> Result<(), Failure> {
        if self.name.is_none() {
            return Err(message.into());
        }
        console.complain(Status::BadInput, &message);
        (self.answers, self.failure) = (None, Some(message));
        Ok(())
    }

    fn mark(
        &mut self,
        question: Option<&(Board, Goal)>,
        is_only: bool,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let (mut options, letters) =
            (self.arguments.search.options(), self.arguments.search.letters);
        let answer = match self.answers.as_mut().map_or(Ok(None), |answers| answers.next(is_only)) {
            Ok(answer) => answer,
            Err(message) => self.fail(message, console).map(|()| None)?,
        };
        let mark = match (question, answer) {
            (None, _) => Mark::Invalid,
            (_, None) => Mark::Missing,
            (Some((board, goal)), Some(text)) => {
                options.goal = goal.clone();
                match text.and_then(|text| check(board, &text, letters, &options)) {
                    Ok(mut mark) => {
                        mark.correct &=
                            !(self.arguments.shortest && mark.verdict == Verdict::Longer);
                        Mark::Checked(mark)
                    }
                    Err(error) => Mark::Unreadable(error),
                }
            }
        };
        if !mark.is_right() {
            console.raise(Status::Shortfall);
        }
        self.tally.add(&mark, letters);
        let file = self.name.as_deref();
        match (self.arguments.format, &mark) {
            (Verdicts::Csv, _) => Ok(()),
            (Verdicts::Json, Mark::Checked(mark)) => console.json(&Named { file, mark }),
            (Verdicts::Json, _) => console.json(&Named { file, mark: mark.excuse(letters) }),
            (Verdicts::Text, _) => {
                let place = file.map(|name| format!("{name}: ")).unwrap_or_default();
                console.line(place + &mark.text(letters))
            }
        }
    }

    fn finish(mut self, is_first: bool, console: &mut Console) -> Result<(), Failure> {
        const SURPLUS: &str = "there are more answers than boards";
        while let Some(answers) = &mut self.answers {
            let line =
                answers.line().and_then(|line| line.transpose().map_err(|error| error.to_string()));
            let number = match line {
                Ok(None) => break,
                Ok(Some((_, text))) if text.trim().is_empty() => continue,
                Ok(Some((number, _))) => number,
                Err(message) => {
                    self.fail(message, console)?;
                    break;
                }
            };
            let name = &answers.lines.source.name;
            console.complain(Status::Shortfall, &format!("{name}:{number}: {SURPLUS}"));
            let first = std::mem::take(&mut self.tally.note);
            self.failure = Some(if first.is_empty() {
                SURPLUS.into()
            } else {
                format!("{first}; and {SURPLUS}")
            });
            break;
        }
        if self.arguments.format != Verdicts::Csv {
            return Ok(());
        }
        if let Some(failure) = self.failure {
            self.tally.note = failure;
        }
        console.line(self.tally.to_csv(is_first).map_err(|error| error.to_string())?)
    }
}
