//! Files and standard input, as boards or as lines.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use eight_solver::internal::{Fault, Lines};
use eight_solver::{Entry, Error, Goal, Reader, Size};

use crate::arguments::Search;

/// Input that is silent for this long has paused, and whoever sends it may be waiting for answers.
const PAUSE: Duration = Duration::from_millis(20);

enum Chunk {
    Bytes(Vec<u8>),
    Pause,
    End,
}

/// Bytes from a thread of their own, so that a pause can be noticed.
pub struct Source {
    pub name: String,
    chunks: Receiver<io::Result<Vec<u8>>>,
    /// A file on disk never pauses, however slow the disk, so it always reads the same way.
    can_pause: bool,
    paused: bool,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self, String> {
        let name = name_of(path);
        if path == Path::new("-") {
            return Ok(Self::new(name, io::stdin(), !is_file(Path::new("/dev/stdin"))));
        }
        let file = File::open(path).map_err(|error| format!("cannot open {name}: {error}"))?;
        Ok(Self::new(name, file, !is_file(path)))
    }

    pub fn text(name: &str, text: &str) -> Self {
        Self::new(name.into(), io::Cursor::new(text.to_owned()), false)
    }

    fn new(name: String, mut input: impl Read + Send + 'static, can_pause: bool) -> Self {
        let (sender, chunks) = sync_channel(2);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let chunk = match input.read(&mut buffer) {
                    Ok(0) => break,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                let failed = chunk.is_err();
                if sender.send(chunk).is_err() || failed {
                    break;
                }
            }
        });
        Self { name, chunks, can_pause, paused: false }
    }

    fn next(&mut self) -> Result<Chunk, String> {
        let chunk = if self.can_pause && !self.paused {
            self.chunks.recv_timeout(PAUSE)
        } else {
            self.chunks.recv().map_err(RecvTimeoutError::from)
        };
        self.paused = matches!(chunk, Err(RecvTimeoutError::Timeout));
        match chunk {
            Ok(bytes) => bytes
                .map(Chunk::Bytes)
                .map_err(|error| format!("cannot read {}: {error}", self.name)),
            Err(RecvTimeoutError::Timeout) => Ok(Chunk::Pause),
            Err(RecvTimeoutError::Disconnected) => Ok(Chunk::End),
        }
    }
}

/// A path as it is safe to print.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") {
        return "standard input".into();
    }
    path.display().to_string().replace(char::is_control, "?")
}

fn is_file(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.is_file())
}

pub enum Event {
    Board(Result<Entry, Error>),
    /// Everything that has come so far has been given out.
    Pause,
}

pub struct Boards {
    pub source: Source,
    reader: Reader,
    /// The sizes of the first three boards.
    first: Vec<Option<Size>>,
    owes_pause: bool,
    ended: bool,
}

impl Boards {
    pub fn new(source: Source, search: &Search, pairs: bool, goal: Option<&Goal>) -> Self {
        let reader = Reader::new(search.puzzle.size).suggest(goal.and_then(Goal::size));
        Self::read_by(source, if pairs { reader.pairs() } else { reader })
    }

    pub fn read_by(source: Source, reader: Reader) -> Self {
        Self { source, reader, first: Vec::new(), owes_pause: false, ended: false }
    }

    /// The first board and what follows it, and whether the input ended there. A pause is not waited
    /// out, since whoever sends the boards may want a verdict first.
    pub fn start(&mut self) -> Result<(Vec<Event>, bool), String> {
        let mut events = Vec::new();
        while events.len() < 2 {
            match self.next()? {
                Some(Event::Pause) if events.is_empty() => {}
                Some(event) => events.push(event),
                None => return Ok((events, true)),
            }
        }
        Ok((events, false))
    }

    /// Once all is read: what to say if the input may have been a start and its goal.
    pub fn pair_remark(&self) -> Option<String> {
        let remark = "read as two puzzles; if the second board is the goal, add --pairs";
        self.reader.may_be_pair(&self.first).then(|| format!("{}: {remark}", self.source.name))
    }

    pub fn next(&mut self) -> Result<Option<Event>, String> {
        loop {
            if let Some(entry) = self.reader.next() {
                let size = entry.as_ref().ok().map(|entry| entry.board.size());
                self.first.extend((self.first.len() < 3).then_some(size));
                return Ok(Some(Event::Board(entry)));
            }
            if std::mem::take(&mut self.owes_pause) {
                return Ok(Some(Event::Pause));
            }
            if self.ended {
                return Ok(None);
            }
            match self.source.next()? {
                Chunk::Bytes(bytes) => self.reader.push(&bytes),
                Chunk::Pause => {
                    self.reader.pause();
                    self.owes_pause = true;
                }
                Chunk::End => {
                    self.reader.finish();
                    self.ended = true;
                }
            }
        }
    }
}

pub struct TextLines {
    pub source: Source,
    lines: Lines,
}

/// A line's number and text, unless it was too long.
pub type Line = Result<(u32, String), Error>;

impl TextLines {
    pub fn new(source: Source) -> Self {
        Self { source, lines: Lines::default() }
    }

    pub fn next(&mut self) -> Result<Option<Line>, String> {
        loop {
            if let Some(line) = self.lines.next() {
                return Ok(Some(line));
            }
            match self.source.next()? {
                Chunk::Bytes(bytes) => self.lines.push(&bytes),
                Chunk::Pause => {}
                Chunk::End => {
                    self.lines.finish();
                    return Ok(self.lines.next());
                }
            }
        }
    }
}

/// The goal in a file: a board, or a preset's name.
pub fn goal_in(path: &Path, size: Option<Size>) -> Result<Goal, String> {
    const LONGEST: usize = 4 << 20;
    if path == Path::new("-") {
        return Err("--goal-file needs a file, and not standard input".into());
    }
    let (mut lines, mut text) = (TextLines::new(Source::open(path)?), String::new());
    while let Some(line) = lines.next()? {
        let too_long = || Fault::LineTooLong { limit: LONGEST }.into();
        let line =
            line.and_then(|line| (text.len() < LONGEST).then_some(line).ok_or_else(too_long));
        text.extend([&line.map_err(|error| locate(&lines.source.name, 1, &error))?.1, "\n"]);
    }
    Goal::parse(&text, size).map_err(|error| locate(&lines.source.name, 1, &error))
}

/// Whether an error is about the input as a whole, and takes no board's place in the output.
pub fn is_about_file(error: &Error) -> bool {
    matches!(error.fault(), Fault::WrongBoardCount { .. } | Fault::LateGoal)
}

/// `file:line:column: cause`, as editors expect it. `line` stands in for an error that has no place.
pub fn locate(name: &str, line: u32, error: &Error) -> String {
    match error.place() {
        Some(place) => format!("{name}:{}:{}: {}", place.line, place.column, error.fault()),
        None => format!("{name}:{line}: {error}"),
    }
}
