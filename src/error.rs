//! What can be wrong with an input, and where.
//!
//! Every other module builds on this one, so a fault holds only numbers and text. A size is held
//! as it is written, such as `3x3`.

use std::fmt;

use serde::Serialize;

/// Where in a text a fault lies. Both numbers count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The line.
    pub line: u32,
    /// The character within the line.
    pub column: u32,
}

impl Place {
    /// The place that is reached by reading a text from here.
    pub(crate) fn after(self, text: &str) -> Self {
        text.chars().fold(self, |Self { line, column }, character| match character {
            '\n' => Self { line: line.saturating_add(1), column: 1 },
            _ => Self { line, column: column + 1 },
        })
    }
}

/// The cause of an [`Error`]. Its fields let a front end word the message in any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "SolverFault"))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("there is no board here; write one such as 23415x768")]
    NoBoard,
    #[error("there are {count} boards here, and one is wanted")]
    SeveralBoards { count: usize },
    #[error("\"{text}\" is not a tile; use numbers, and x or 0 for the blank")]
    StrayCharacter { text: String },
    #[error("{} appears twice, and {} is missing", tile_name(*tile), tile_name(*missing))]
    DuplicateTile { tile: u32, missing: u32 },
    #[error("{}", missing_tile(*tile, size))]
    MissingTile { tile: u32, size: String },
    #[error("tile {tile} is too big: the tiles of a {size} board go up to {largest}, and {} is missing", tile_name(*missing))]
    TileOutOfRange { tile: u32, size: String, largest: u32, missing: u32 },
    #[error("this code fills the board by columns; give what it prints, or list the cells by rows")]
    ColumnOrder,
    #[error("a {size} board has {cells} cells, but this has {found}")]
    WrongCount { found: usize, size: String, cells: usize },
    #[error("this row has a length of {found}, but the others have {expected}")]
    UnevenRows { found: usize, expected: usize },
    #[error(
        "{cells} cells could be {sizes}, unless a tile is missing; put / between the rows, or give the size option"
    )]
    AmbiguousSize { cells: usize, sizes: String },
    #[error("this board is {found}, but {expected} is wanted")]
    WrongSize { found: String, expected: String },
    #[error("the first number counts the boards as {stated}, but the input has {found}")]
    WrongBoardCount { stated: u32, found: u32 },
    #[error("the header \"{text}\" is not the size of a board or the number of boards; remove it")]
    UnknownHeader { text: String },
    #[error(
        "the rows above or below do not fit, so it is not clear where this board starts and ends; put an empty line between boards"
    )]
    OutOfStep,
    #[error(
        "each of these cells has a line to itself; put each row, or the whole board, on one line"
    )]
    SingleColumn,
    #[error(
        "this line could be a board or the numbers of the columns; remove it, or write its blank as x if it is a board"
    )]
    ColumnNumbers,
    #[error("column {column} is empty; fill it in or remove it")]
    EmptyColumn { column: String },
    #[error("this row has {found} fields, but the header has {expected}")]
    UnevenFields { found: usize, expected: usize },
    #[error(
        "this may or may not say that the next board is a goal; write \"Goal:\" or \"Start:\" just above that board"
    )]
    DoubtfulLabel,
    #[error("this is a total row, which holds no board; remove it")]
    TotalRow,
    #[error("a bracket or a quote on this line is never closed")]
    OpenBracket,
    #[error(
        "this form ({format}) is not read; write the boards as lines, grids, plain lists, CSV or JSON"
    )]
    UnsupportedFormat { format: &'static str },
    #[error(
        "this list or JSON value goes on for more than {limit} bytes; close it, or write one board on each line"
    )]
    ListTooLong { limit: usize },
    #[error("this line of JSON is cut short")]
    CutJson,
    #[error("this is a spreadsheet or a document, not text; save it as CSV")]
    Spreadsheet,
    #[error("this goal has no start to go with it")]
    GoalWithoutStart,
    #[error("this start has no goal after it")]
    StartWithoutGoal,
    #[error("this goal came after its boards were answered without it; put it before them")]
    LateGoal,
    #[error("the last label has no board under it; put each label above its board")]
    LabelWithoutBoard,
    #[error("the input gives the goal {found}, but the options give {expected}; leave one out")]
    GoalConflict { found: String, expected: String },
    #[error("\"{text}\" is not a size from 2x2 to 16x16")]
    BadSize { text: String },
    #[error("the goal is {goal}, but the board is {board}")]
    GoalSize { goal: String, board: String },
    #[error("this line is longer than {limit} bytes")]
    LineTooLong { limit: usize },
    #[error("there are more than {limit} moves")]
    TooManyMoves { limit: usize },
    #[error("there are more than {limit} boards")]
    TooManyBoards { limit: usize },
    #[error("\"{text}\" is not a move; use u, d, l and r")]
    BadMove { text: String },
    #[error("move {number} is tile {tile}, which is not beside the blank")]
    TileCannotMove { number: usize, tile: u32 },
    #[error("move {number} is tile {tile}, which cannot go in the direction that is given")]
    TileGoesElsewhere { number: usize, tile: u32 },
    #[error("the board on line {at} is not one move on from the board before it")]
    BoardJumps { at: u32 },
    #[error(
        "no answer was found; looked for moves, tile numbers, the boards along the way, a length, and words such as \"unsolvable\""
    )]
    NoAnswer,
    #[error(
        "there are several answers from line {at} on, such as moves and boards, and only some of them are right"
    )]
    AnswersDiffer { at: u32 },
    #[error(
        "line {at} seems to have moves in a form that is not known; write them as u, d, l and r"
    )]
    UnknownMoves { at: u32 },
    #[error("line {at} says that the program failed or gave up")]
    GaveUp { at: u32 },
    #[error("there are too many moves, boards and numbers here to search for answers")]
    TooMuchOutput,
    #[error("the answer gives its length as {stated}, but lists {found}")]
    WrongLength { stated: usize, found: usize },
    #[error("move {number} ({letter}) would take the blank off the board")]
    IllegalMove { number: usize, letter: char },
    #[error("\"{name}\" is not an option; the options are {known}")]
    UnknownOption { name: String, known: String },
    #[error("\"{value}\" is not a valid {name}; use {expected}")]
    BadValue { name: String, value: String, expected: String },
    #[error("{what} works on boards of up to {limit} cells, and this one is {size}")]
    TooLarge { what: &'static str, size: String, limit: usize },
    #[error("{algorithm} cannot use {rule}, which is for {takers}")]
    UnusedRule {
        rule: String,
        /// The rule's name on the command line.
        #[serde(skip)]
        flag: &'static str,
        algorithm: String,
        takers: String,
    },
    #[error("there is not enough memory for the table of distances")]
    OutOfMemory,
    #[error("no board is {length} moves from this goal; the farthest is {farthest}")]
    TooFar { length: u32, farthest: u32 },
    #[error("found no {size} board provably {length} moves from the goal; ask for fewer moves")]
    ScrambleTooLong { length: u32, size: String },
    #[error("found {found} values, but there are {expected} boards")]
    WrongValueCount { found: usize, expected: usize },
    #[error("\"{text}\" is not a number")]
    NotANumber { text: String },
}

fn tile_name(tile: u32) -> String {
    if tile == 0 { "the blank".into() } else { format!("tile {tile}") }
}

fn missing_tile(tile: u32, size: &str) -> String {
    match tile {
        0 => format!("this looks like a {size} with its blank left out; write it as 0 or x"),
        _ => format!("tile {tile} is missing"),
    }
}

impl Fault {
    pub(crate) fn at(self, place: Place) -> Error {
        Error { place: Some(place), ..self.into() }
    }

    pub(crate) fn bad_value(name: &str, value: &str, expected: &str) -> Self {
        Self::BadValue { name: name.into(), value: excerpt(value), expected: expected.into() }
    }
}

/// A user's text, cut short and rid of control characters so that it is safe to quote.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = String::new();
    for (count, character) in text.chars().enumerate() {
        if count == LONGEST {
            shown.push('…');
            break;
        }
        shown.push(if character.is_control() { char::REPLACEMENT_CHARACTER } else { character });
    }
    shown
}

/// An input that cannot be used.
///
/// ```
/// let error = "11345678x".parse::<eight_solver::Board>().unwrap_err();
/// assert_eq!(error.code(), "duplicate-tile");
/// assert_eq!(error.place().unwrap().column, 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    fault: Box<Fault>,
    place: Option<Place>,
    is_in_goal: bool,
}

impl Error {
    /// A stable name for the cause, such as `duplicate-tile`.
    pub fn code(&self) -> &'static str {
        self.fault().into()
    }

    /// The cause.
    #[doc(hidden)]
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// Says that the fault is in the goal, where a call takes a board too.
    #[doc(hidden)]
    #[must_use]
    pub fn in_goal(self) -> Self {
        Self { is_in_goal: true, ..self }
    }

    /// Where the fault lies, if the input was text.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { fault: Box::new(fault), place: None, is_in_goal: false }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_in_goal {
            out.write_str("goal: ")?;
        }
        if let Some(Place { line, column }) = self.place {
            write!(out, "line {line}, column {column}: ")?;
        }
        self.fault.fmt(out)
    }
}

impl std::error::Error for Error {}

/// Reads one of an enum's names, or says which names there are.
pub(crate) fn named<T: strum::VariantArray + strum::VariantNames + Copy>(
    option: &str,
    text: &str,
) -> Result<T, Error> {
    let names = <T as strum::VariantNames>::VARIANTS;
    match names.iter().position(|name| name.eq_ignore_ascii_case(text)) {
        Some(index) => Ok(<T as strum::VariantArray>::VARIANTS[index]),
        None => Err(Fault::bad_value(option, text, &names.join(", ")).into()),
    }
}
