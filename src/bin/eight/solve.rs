//! `eight solve`: one line of output for each board, in the order of the input.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use eight_solver::internal::{Fault, Report};
use eight_solver::{
    Algorithm, Board, Entry, Error, Goal, Options, Outcome, Solution, Table, solve, write_moves,
};
use indicatif::HumanCount;

use crate::arguments::{Command, Format, Solve};
use crate::console::{Console, Failure, Status};
use crate::input::{Boards, Event, Source, is_about_file, locate};
use crate::remarks::{explain_stop, unused_heuristic};
use crate::workers::{News, Ticket, Workers};

/// Boards after which the table has paid for itself. Its answers are the same.
const TABLE_PAYS_AFTER: u64 = 100;

/// Boards that may wait behind a hard one, for each thread.
const BACKLOG: usize = 64;

struct Batch<'a> {
    arguments: &'a Solve,
    options: Options,
    /// The goal that the flags give.
    goal: Option<Goal>,
    console: &'a mut Console,
    workers: Workers,
    waiting: VecDeque<(Entry, Ticket)>,
    name: String,
    answered: u64,
    suggested_goal: bool,
    explained_heuristic: bool,
}

pub fn run(arguments: &Solve, console: &mut Console) -> Result<(), Failure> {
    let options = arguments.method.options(&arguments.search);
    let mut batch = Batch {
        arguments,
        workers: Workers::new(arguments.threads),
        goal: arguments.search.puzzle.goal()?,
        options,
        console,
        waiting: VecDeque::new(),
        name: String::new(),
        answered: 0,
        suggested_goal: false,
        explained_heuristic: false,
    };
    if let Some(text) = &arguments.board {
        batch.answer_all(Source::text("--board", text))?;
        return if batch.answered == 0 {
            batch.refuse(1, &Fault::NoBoard.into(), "")
        } else {
            Ok(())
        };
    }
    let standard_input = [PathBuf::from("-")];
    for path in if arguments.files.is_empty() { &standard_input[..] } else { &arguments.files } {
        match Source::open(path) {
            Ok(source) => batch.answer_all(source)?,
            Err(message) => batch.console.complain(Status::BadInput, &(message + advice(path))),
        }
    }
    Ok(())
}

/// For a word on the command line that was taken for a file, and is none.
fn advice(path: &Path) -> &'static str {
    let word = path.to_string_lossy();
    if Command::has_subcommand(&word) {
        "; a command goes before its flags"
    } else if word.parse::<Board>().is_ok() {
        "; to give a board itself, use --board"
    } else {
        ""
    }
}

impl Batch<'_> {
    fn answer_all(&mut self, source: Source) -> Result<(), Failure> {
        self.name.clone_from(&source.name);
        let mut boards =
            Boards::new(source, &self.arguments.search, &self.arguments.layout, self.goal.as_ref());
        loop {
            let event = boards.next();
            if let Ok(Some(Event::Board(Ok(entry)))) = event {
                self.start(entry)?;
                continue;
            }
            self.settle(0)?;
            match event {
                Ok(Some(Event::Board(Err(error)))) => {
                    self.refuse(0, &error, boards.advice(&error))?;
                }
                Ok(Some(_)) => self.console.flush()?,
                Ok(None) => {
                    for remark in boards.remarks(self.goal.is_some()) {
                        self.console.complain(Status::Fine, &remark);
                    }
                    return self.console.flush();
                }
                Err(message) => {
                    self.console.complain(Status::BadInput, &message);
                    return Ok(());
                }
            }
        }
    }

    fn start(&mut self, entry: Entry) -> Result<(), Failure> {
        self.options.goal = match entry.goal_given(self.goal.as_ref()) {
            Ok(goal) => goal,
            Err(error) => return self.settle(0).and_then(|()| self.refuse(entry.line, &error, "")),
        };
        let named = self.arguments.method.algorithm;
        let is_small = entry.board.size().cells() <= Table::MOST_CELLS;
        let is_easy = is_small
            && !self.options.has_rules()
            && matches!(named, None | Some(Algorithm::Bidirectional | Algorithm::Table));
        if is_easy && self.waiting.is_empty() {
            // JSON names the algorithm and its counts, which must not change along a batch.
            let is_batch = self.answered >= TABLE_PAYS_AFTER && entry.goal.is_none();
            let use_table = is_batch && self.arguments.format != Format::Json;
            self.options.algorithm = named.or(use_table.then_some(Algorithm::Table));
            return self.print(&entry, solve(&entry.board, &self.options));
        }
        self.options.algorithm = named;
        let ticket = self.workers.submit(entry.board.clone(), self.options.clone())?;
        self.waiting.push_back((entry, ticket));
        self.settle(self.workers.threads() * BACKLOG)
    }

    /// Prints the answers that are ready, and waits until no more than `most` boards are left.
    fn settle(&mut self, most: usize) -> Result<(), Failure> {
        while let Some((entry, ticket)) = self.waiting.front() {
            let news = match ticket.peek() {
                Some(news) => news,
                None if self.waiting.len() <= most => break,
                None => {
                    self.console.flush()?;
                    ticket.wait()?
                }
            };
            match news {
                News::Progress(progress) => self.console.show_progress(format!(
                    "{} answered; line {} needs at least {} moves; {} boards searched",
                    self.answered,
                    entry.line,
                    progress.lower_bound,
                    HumanCount(progress.stats.expanded),
                )),
                News::Done(result) => {
                    if let Some((entry, _)) = self.waiting.pop_front() {
                        self.print(&entry, result)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn print(&mut self, entry: &Entry, result: Result<Solution, Error>) -> Result<(), Failure> {
        let solution = match result {
            Ok(solution) => solution,
            // That is a fault of the flags, which every later board would meet too.
            Err(error) if matches!(error.fault(), Fault::UnusedRule { .. }) => {
                return Err(error.into());
            }
            Err(error) => return self.refuse(entry.line, &error, ""),
        };
        if !self.explained_heuristic
            && let Some(remark) = unused_heuristic(&self.options, &solution)
        {
            self.explained_heuristic = true;
            self.console.complain(Status::Fine, &remark);
        }
        self.answered += 1;
        let letters = self.arguments.search.letters;
        match (self.arguments.format, solution.moves()) {
            (Format::Json, _) => self.console.json(&Report::new(&solution, letters))?,
            (Format::Moves, Some(moves)) => self.console.line(write_moves(moves, letters))?,
            (Format::Length, Some(moves)) => self.console.line(moves.len())?,
            _ if solution.outcome == Outcome::Unsolvable => self.console.line("unsolvable")?,
            _ => self.console.line("stopped")?,
        }
        let (status, remark) = match solution.outcome {
            Outcome::Stopped { .. } => (Status::Shortfall, explain_stop(&solution, &self.options)),
            Outcome::Unsolvable if entry.goal.is_none() => {
                (Status::Fine, self.suggest_goal(&entry.board))
            }
            _ => (Status::Fine, None),
        };
        if let Some(remark) = remark {
            self.console.complain(status, &format!("{}:{}: {remark}", self.name, entry.line));
        }
        Ok(())
    }

    /// A file written for another goal is a common cause of `unsolvable`, so this is said, once.
    fn suggest_goal(&mut self, board: &Board) -> Option<String> {
        let other = (!self.suggested_goal).then(|| Goal::reachable_from(board))??;
        self.suggested_goal = true;
        Some(format!(
            "this board cannot reach the goal {}, but it can reach --goal {other}",
            self.goal.clone().unwrap_or_default()
        ))
    }

    fn refuse(&mut self, line: u32, error: &Error, advice: &str) -> Result<(), Failure> {
        if !is_about_file(error) {
            self.answered += 1;
            if self.arguments.format == Format::Json {
                let line = error.place().map_or(line, |place| place.line);
                let message = format!("{}{advice}", error.fault());
                self.console.json(&serde_json::json!({ "status": "invalid", "code": error.code(), "message": message, "line": line }))?;
            } else {
                self.console.line("invalid")?;
            }
        }
        self.console.complain(Status::BadInput, &(locate(&self.name, line, error) + advice));
        Ok(())
    }
}
