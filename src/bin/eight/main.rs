//! The `eight` command.

mod arguments;
mod audit;
mod check;
mod check_trace;
mod console;
mod input;
mod listing;
mod marks;
mod remarks;
mod solve;
mod spreadsheet;
mod trace;
mod workers;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use console::{Console, Failure, Status};

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut console = Console::new();
    let done = match arguments.command.unwrap_or(Command::Solve(arguments.solve)) {
        Command::Solve(arguments) => solve::run(&arguments, &mut console),
        Command::Trace(arguments) => trace::run(&arguments, &mut console),
        Command::Scramble(arguments) => listing::scramble(&arguments, &mut console),
        Command::Boards(arguments) => listing::boards(&arguments, &mut console),
        Command::Check(arguments) => check::run(&arguments, &mut console),
        Command::CheckTrace(arguments) => check_trace::run(&arguments, &mut console),
        Command::Audit(arguments) => audit::run(&arguments, &mut console),
    };
    match done.and_then(|()| console.flush()) {
        Ok(()) => {}
        Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Message(message)) => console.complain(Status::BadInput, &message),
    }
    ExitCode::from(console.status as u8)
}
