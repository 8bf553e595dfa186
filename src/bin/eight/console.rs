//! Standard output, standard error, the progress line and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use eight_solver::internal::Fault;
use indicatif::{ProgressBar, ProgressStyle};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    /// A search stopped, an answer was wrong, or a heuristic overestimates.
    Shortfall = 1,
    BadInput = 2,
}

/// What ends a command early.
pub enum Failure {
    /// Whoever was reading has seen enough, which is no error.
    ClosedPipe,
    Message(String),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("cannot write the output: {error}")),
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<eight_solver::Error> for Failure {
    fn from(error: eight_solver::Error) -> Self {
        Self::Message(match error.fault() {
            Fault::UnusedRule { flag, algorithm, takers, .. } => {
                format!("{algorithm} cannot use --{flag}; choose --algorithm from {takers}")
            }
            _ => error.to_string(),
        })
    }
}

pub struct Console {
    out: BufWriter<StdoutLock<'static>>,
    progress: Option<ProgressBar>,
    pub status: Status,
}

impl Console {
    pub fn new() -> Self {
        Self { out: BufWriter::new(io::stdout().lock()), progress: None, status: Status::Fine }
    }

    pub fn line(&mut self, line: impl Display) -> Result<(), Failure> {
        self.hide_progress();
        Ok(writeln!(self.out, "{line}")?)
    }

    pub fn json(&mut self, value: &impl serde::Serialize) -> Result<(), Failure> {
        self.hide_progress();
        serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
        self.line("")
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        Ok(self.out.flush()?)
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn complain(&mut self, status: Status, message: &str) {
        self.raise(status);
        self.hide_progress();
        // Flushing keeps a reason beside its answer on a terminal. A failure shows at the next
        // answer, and there is nowhere to report one on standard error.
        let _ = self.out.flush();
        let _ = writeln!(io::stderr(), "eight: {message}");
    }

    /// Shows a line on a terminal until the next output.
    pub fn show_progress(&mut self, message: String) {
        if io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{spinner} {wide_msg}");
            let new = || {
                ProgressBar::new_spinner()
                    .with_style(style.unwrap_or(ProgressStyle::default_spinner()))
            };
            let bar = self.progress.get_or_insert_with(new);
            bar.set_message(message);
            bar.tick();
        }
    }

    fn hide_progress(&mut self) {
        if let Some(bar) = self.progress.take() {
            bar.finish_and_clear();
        }
    }
}
