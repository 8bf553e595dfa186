use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use eight_solver::{Algorithm, Board, Error, Goal, Heuristic, Letters, Options, Order, Size};

/// Solves sliding-tile puzzles. With no command, reads boards and prints one answer for each.
#[derive(Parser)]
#[command(name = "eight", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(after_help = "\
Examples:
  eight --board 23415x768
  eight scramble --count 10 | eight --format length
  eight boards | python my_heuristic.py | eight audit -

Exit status: 0 if all is well; 1 if a search stopped, an answer is wrong or a heuristic \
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
    /// Print random boards that can be solved
    Scramble(Scramble),
    /// Mark a file of answers against a file of boards
    Check(Check),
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
    /// Each start in the input is followed by its goal
    #[arg(long)]
    pub pairs: bool,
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
    /// bidirectional, table, bfs, dfs, iddfs, greedy, astar, idastar or quick [default: the best way
    /// to a shortest answer]
    #[arg(long)]
    pub algorithm: Option<Algorithm>,
    /// misplaced, manhattan, linear-conflict or pattern-db
    #[arg(long)]
    pub heuristic: Option<Heuristic>,
    /// The order in which moves are tried
    #[arg(long, default_value = "udlr")]
    pub order: Order,
    /// What to print for each board
    #[arg(long, value_enum, default_value = "moves")]
    pub format: Format,
    /// How many hard boards to solve at once [default: one for each core]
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
    /// A file with an answer for each board: its moves or tiles, or unsolvable
    pub answers: PathBuf,
    #[command(flatten)]
    pub search: Search,
    /// How to print each verdict
    #[arg(long, value_enum, default_value = "text")]
    pub format: Marks,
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
