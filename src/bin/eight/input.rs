//! Files and standard input, as boards or as lines.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use eight_solver::internal::{Fault, Lines};
use eight_solver::{Entry, Error, Goal, Reader, Size};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::arguments::{Layout, Search};

/// Text from a file, a pipe or the command line.
pub struct Source {
    pub name: String,
    input: Box<dyn Read>,
    is_terminal: bool,
    buffer: Vec<u8>,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self, String> {
        let name = name_of(path);
        if path == Path::new("-") {
            return Ok(Self {
                is_terminal: io::stdin().is_terminal(),
                ..Self::new(name, io::stdin())
            });
        }
        let file = File::open(path).map_err(|error| format!("cannot open {name}: {error}"))?;
        Ok(Self::new(name, file))
    }

    pub fn text(name: &str, text: &str) -> Self {
        Self::new(name.into(), io::Cursor::new(text.to_owned()))
    }

    /// The bytes are UTF-8, unless a byte-order mark says that they are UTF-16.
    fn new(name: String, bytes: impl Read + 'static) -> Self {
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .strip_bom(true)
            .build_with_buffer(bytes, vec![0; BUFFER_SIZE])
            .expect("the buffer is long enough");
        Self { name, input: Box::new(decoder), is_terminal: false, buffer: vec![0; BUFFER_SIZE] }
    }

    /// The next piece of text, or `None` at the end. The decoder gives whole characters.
    fn next(&mut self) -> Result<Option<&str>, String> {
        let failure = |error: &dyn std::error::Error| format!("cannot read {}: {error}", self.name);
        let length = self.input.read(&mut self.buffer).map_err(|error| failure(&error))?;
        let text = str::from_utf8(&self.buffer[..length]).map_err(|error| failure(&error))?;
        Ok((length > 0).then_some(text))
    }
}

const BUFFER_SIZE: usize = 1 << 16;

/// A path as it is safe to print.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") {
        return "standard input".into();
    }
    path.display().to_string().replace(char::is_control, "?")
}

pub fn check_one_standard_input<'a>(
    paths: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), String> {
    if paths.into_iter().filter(|path| path.as_os_str() == "-").count() > 1 {
        return Err("only one of the files can come from standard input".into());
    }
    Ok(())
}

pub enum Event {
    Board(Result<Entry, Error>),
    /// More input must be read, which may take any time, so the answers so far should be printed.
    Wait,
}

pub struct Boards {
    pub source: Source,
    reader: Reader,
    pub is_stream: bool,
    /// The sizes of the first three boards.
    first: Vec<Option<Size>>,
    /// Whether a board has been given out since the last `Event::Wait`.
    has_given_board: bool,
    has_ended: bool,
}

impl Boards {
    pub fn new(source: Source, search: &Search, layout: &Layout, goal: Option<&Goal>) -> Self {
        let is_stream = layout.stream || source.is_terminal;
        let mut reader = Reader::new(search.puzzle.size).suggest(goal.and_then(Goal::size));
        if layout.pairs {
            reader = reader.pairs();
        }
        if let Some(columns) = layout.columns {
            reader = reader.columns(columns);
        }
        if is_stream {
            reader = reader.stream();
        }
        Self {
            source,
            reader,
            is_stream,
            first: Vec::new(),
            has_given_board: false,
            has_ended: false,
        }
    }

    pub fn next(&mut self) -> Result<Option<Event>, String> {
        loop {
            if let Some(entry) = self.reader.next() {
                let size = entry.as_ref().ok().map(|entry| entry.board.size());
                self.first.extend((self.first.len() < 3).then_some(size));
                self.has_given_board = true;
                return Ok(Some(Event::Board(entry)));
            }
            if self.has_ended {
                return Ok(None);
            }
            if std::mem::take(&mut self.has_given_board) {
                return Ok(Some(Event::Wait));
            }
            if let Some(text) = self.source.next()? {
                self.reader.push(text);
            } else {
                self.reader.finish();
                self.has_ended = true;
            }
        }
    }

    /// Once all is read: what to say if a goal in the input may have been missed.
    pub fn remarks(&self, has_goal: bool) -> Vec<String> {
        let name = &self.source.name;
        let mut remarks = Vec::new();
        if let Some(line) = self.reader.undecoded_line() {
            remarks.push(format!(
                "{name}:{line}: the words on this line could not be decoded and were not read, so a label such as \"goal\" would be missed; save the file as UTF-8"
            ));
        }
        if !has_goal && !self.is_stream && self.reader.may_be_pair(&self.first) {
            remarks.push(format!(
                "{name}: read as two puzzles; if the second board is the goal, add --pairs"
            ));
        }
        remarks
    }

    /// The flag that may cure an error, as words to put after its message.
    pub fn advice(&self, error: &Error) -> &'static str {
        match error.fault() {
            Fault::WrongCount { found: 10.., .. } | Fault::AmbiguousSize { cells: 10, .. } => {
                "; if other numbers stand beside the board, say where it is, as in --columns 2-10 for a 3x3 after one number"
            }
            Fault::WrongCount { .. } | Fault::UnknownHeader { .. } if self.is_stream => {
                "; with --stream or at a terminal each line is one board, so put / between its rows"
            }
            _ => "",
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
            let line = self.lines.next();
            if line.is_some() || self.lines.has_ended() {
                return Ok(line);
            }
            match self.source.next()? {
                Some(text) => self.lines.push(text),
                None => self.lines.finish(),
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
