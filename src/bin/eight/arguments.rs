use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use eight_solver::{
    Algorithm, Board, Columns, Duplicates, Error, Goal, GoalTest, Heuristic, Letters, Options,
    Order, Reader, Size, Ties,
};
use strum::VariantNames;

use crate::console::Failure;
use crate::input::locate;

/// Solves sliding-tile puzzles. With no command, reads boards and prints one answer for each.
#[derive(Parser)]
#[command(name = "eight", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(after_help = "\
Examples:
  eight --board 23415x768
  eight scramble --count 10 | eight --format length
  eight trace --board 2831647x5 --goal snail --algorithm astar --ties oldest
  eight boards | python my_heuristic.py | eight audit -

Exit status: 0 if all is well; 1 if a search stopped, an answer or a trace is not ok, or a heuristic \
overestimates; 2 for bad input or usage.")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: Solve,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print one answer for each board (the default)
    Solve(Solve),
    /// Print the OPEN and CLOSED lists after each step of a search
    Trace(Trace),
    /// Print random boards that can be solved
    Scramble(Scramble),
    /// Mark files of answers against a file of boards
    Check(Check),
    /// Find the first illegal step in a list of the boards that a search expanded
    CheckTrace(CheckTrace),
    /// Print every solvable board of a size of up to nine cells
    Boards(Boards),
    /// Mark a heuristic from its value for each line of `eight boards`
    Audit(Audit),
}

#[derive(Args)]
pub struct Puzzle {
    /// last, first, snail or a board [default: the goal that the input gives, or last]
    #[arg(long, allow_hyphen_values = true)]
    goal: Option<String>,
    /// A file that holds the goal
    #[arg(long, value_name = "FILE", conflicts_with = "goal")]
    goal_file: Option<PathBuf>,
    /// The size of the boards, from 2x2 to 16x16
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    pub size: Option<Size>,
}

impl Puzzle {
    pub fn goal(&self) -> Result<Option<Goal>, String> {
        if let Some(path) = &self.goal_file {
            return crate::input::goal_in(path, self.size).map(Some);
        }
        let goal = self.goal.as_ref().map(|goal| Goal::parse(goal, self.size));
        goal.transpose().map_err(|error| format!("--goal: {error}"))
    }

    /// The goal for a command that reads no boards to take a size from.
    pub fn goal_board(&self) -> Result<Board, String> {
        let goal = self.goal()?.unwrap_or_default();
        let size = self.size.or(goal.size()).unwrap_or(Size::EIGHT);
        goal.board(size).map_err(|error: Error| format!("--goal: {error}"))
    }
}

#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    pub puzzle: Puzzle,
    /// What u, d, l and r describe: blank or tile
    #[arg(long, default_value = "blank")]
    pub letters: Letters,
    /// Give up on a board after this long; 0 means never
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    time_limit: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("use a number of seconds, or 0 for no limit")
}

impl Search {
    /// The options but for the goal, which each board may have of its own.
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.time_limit = Some(self.time_limit).filter(|limit| !limit.is_zero());
        options
    }
}

/// Which search runs, and under which rules.
#[derive(Args)]
pub struct Method {
    #[arg(long, help = one_of(Algorithm::VARIANTS) + " [default: the best way to a shortest answer]")]
    pub algorithm: Option<Algorithm>,
    #[arg(long, help = one_of(Heuristic::VARIANTS))]
    heuristic: Option<Heuristic>,
    /// The order in which moves are tried [default: udlr]
    #[arg(long)]
    pub order: Option<Order>,
    /// Test for the goal when a board is generated, or when it is about to be expanded
    #[arg(long, value_name = "generated|expanded", help_heading = "Rules")]
    goal_test: Option<GoalTest>,
    /// Which successors are dropped: any seen before (seen), any expanded before (closed), an
    /// ancestor (path), only the parent (parent), or none. visited is closed, and also skips a board
    /// that was expanded while it waited
    #[arg(long, value_name = "RULE", help_heading = "Rules")]
    duplicates: Option<Duplicates>,
    /// Which board goes first among equal priorities [default: lowest-h]
    #[arg(long, value_name = "lowest-h|oldest|newest", help_heading = "Rules")]
    ties: Option<Ties>,
    /// Count the move that undoes the last as generated
    #[arg(long, help_heading = "Rules")]
    count_undo: bool,
    /// Do not expand boards at this depth
    #[arg(long, value_name = "N", help_heading = "Rules", allow_negative_numbers = true)]
    depth_limit: Option<u32>,
    /// Order astar by g + W x h
    #[arg(long, value_name = "W", help_heading = "Rules", allow_negative_numbers = true, value_parser = weight)]
    weight: Option<f64>,
    /// The boards that beam keeps in each layer [default: by the size, for about a second's work]
    #[arg(long, value_name = "N", help_heading = "Rules", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..))]
    width: Option<u32>,
}

fn one_of(names: &[&str]) -> String {
    format!("One of {}", names.join(", "))
}

fn weight(text: &str) -> Result<f64, &'static str> {
    let weight = text.parse().ok().filter(|weight| Options::WEIGHTS.contains(weight));
    weight.ok_or("use a number, 1 or more")
}

impl Method {
    /// The options but for the goal.
    pub fn options(&self, search: &Search) -> Options {
        let mut options = search.options();
        options.algorithm = self.algorithm;
        options.heuristic = self.heuristic;
        options.order = self.order.unwrap_or_default().converted(search.letters);
        options.goal_test = self.goal_test;
        options.duplicates = self.duplicates;
        options.ties = self.ties;
        options.count_undo = self.count_undo;
        options.depth_limit = self.depth_limit;
        options.weight = self.weight;
        options.width = self.width;
        options
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Listing {
    /// OPEN and CLOSED after each step
    Table,
    /// Each expanded board, one a line
    Boards,
    /// The table and the result, as one object
    Json,
}

/// One search of one board.
#[derive(Args)]
pub struct Subject {
    /// The board to search from
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    board: String,
    #[command(flatten)]
    pub search: Search,
    #[command(flatten)]
    pub method: Method,
}

impl Subject {
    pub fn read(&self) -> Result<(Board, Options), Failure> {
        let given = self.search.puzzle.goal()?;
        let reader =
            Reader::new(self.search.puzzle.size).suggest(given.as_ref().and_then(Goal::size));
        let entry = reader.one(&self.board).map_err(|error| locate("--board", 1, &error))?;
        let mut options = self.method.options(&self.search);
        options.goal = entry.goal_given(given.as_ref())?;
        Ok((entry.board, options))
    }
}

#[derive(Args)]
#[command(
    mut_arg("algorithm", |flag| flag.help("A search from the start alone [default: astar]")),
    mut_arg("heuristic", |flag| flag.help(one_of(Heuristic::VARIANTS) + " [default: manhattan]")),
    mut_arg("order", |flag| flag.help("The order in which moves must be tried [default: any]")),
    mut_arg("ties", |flag| flag.help("Which board must go first among equal priorities [default: any]"))
)]
pub struct CheckTrace {
    /// What each program printed, with the boards in the order of their expansion; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub subject: Subject,
    /// How to print the verdicts
    #[arg(long, value_enum, default_value = "text")]
    pub format: Findings,
}

#[derive(Args)]
pub struct Trace {
    #[command(flatten)]
    pub subject: Subject,
    /// What to print
    #[arg(long, value_enum, default_value = "table")]
    pub format: Listing,
    /// Print only the first N expansions
    #[arg(long, value_name = "N")]
    pub steps: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Moves,
    Length,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Marks {
    Text,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Verdicts {
    /// A line for each board
    Text,
    /// An object for each board
    Json,
    /// A row for each file of answers
    Csv,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Findings {
    /// The verdict on each file, with its fault and its cause
    Text,
    /// A row for each file
    Csv,
}

/// How the boards stand in the input.
#[derive(Args)]
pub struct Layout {
    /// Each start in the input is followed by its goal
    #[arg(long)]
    pub pairs: bool,
    /// The board is in these columns of each line, counted from 1, such as 2-10 or 2-
    #[arg(long, value_name = "A-B")]
    pub columns: Option<Columns>,
    /// Each line is one board, and is answered at once [default: only at a terminal]
    #[arg(long)]
    pub stream: bool,
}

#[derive(Args)]
pub struct Solve {
    /// Files of boards; - or none is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// One board, in place of a file
    #[arg(long, value_name = "TEXT", conflicts_with = "files", allow_hyphen_values = true)]
    pub board: Option<String>,
    #[command(flatten)]
    pub search: Search,
    #[command(flatten)]
    pub layout: Layout,
    #[command(flatten)]
    pub method: Method,
    /// What to print for each board
    #[arg(long, value_enum, default_value = "moves")]
    pub format: Format,
    /// How many threads to use on hard boards [default, and most: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct Scramble {
    /// Make each board exactly N moves from the goal
    #[arg(long, value_name = "N")]
    pub length: Option<u32>,
    /// How many boards
    #[arg(long, value_name = "K", default_value = "1")]
    pub count: u64,
    /// Print no board twice
    #[arg(long)]
    pub distinct: bool,
    /// The same seed gives the same boards
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub puzzle: Puzzle,
}

#[derive(Args)]
pub struct Check {
    /// A file of boards, or - for standard input
    pub boards: PathBuf,
    /// What each program printed for those boards
    #[arg(required = true)]
    pub answers: Vec<PathBuf>,
    /// Accept only an answer that is shown to be a shortest one
    #[arg(long)]
    pub shortest: bool,
    #[command(flatten)]
    pub search: Search,
    #[command(flatten)]
    pub layout: Layout,
    /// How to print the verdicts
    #[arg(long, value_enum, default_value = "text")]
    pub format: Verdicts,
}

#[derive(Args)]
pub struct Boards {
    /// End each line with the board's distance from the goal
    #[arg(long)]
    pub distances: bool,
    #[command(flatten)]
    pub puzzle: Puzzle,
}

#[derive(Args)]
pub struct Audit {
    /// A file with one number a line, or - for standard input
    pub values: PathBuf,
    #[command(flatten)]
    pub puzzle: Puzzle,
    /// How to print the findings
    #[arg(long, value_enum, default_value = "text")]
    pub format: Marks,
}
