//! The page's state as a link. `docs/links.md` lists the keys.

use std::fmt::Write;

use percent_encoding::percent_decode_str;
use serde::Serialize;

use crate::error::{Error, Fault, excerpt};
use crate::heuristic::Heuristic;
use crate::notation::{exact, read_moves, write_moves};
use crate::puzzle::{Board, Goal, Letters, Move, Order, Size};
use crate::search::{Algorithm, Duplicates, GoalTest, Ties};

/// The longest link that is read, in bytes.
pub const LONGEST_LINK: usize = 200_000;

/// The most boards on a worksheet.
pub(crate) const MOST_SHEET_BOARDS: usize = 60;

/// The most expansions that a worksheet asks for. A larger tree could not be read on one page.
pub(crate) const MOST_SHEET_EXPANSIONS: u32 = 15;

/// The board that the page opens on: the judge's sample.
const SAMPLE: [u8; 9] = [2, 3, 4, 1, 5, 0, 7, 6, 8];

const VIEWS: &[&str] = &["solve", "search", "compare", "learn", "why", "exercises"];
const CHAPTERS: &[&str] = &[
    "start",
    "graph",
    "parity",
    "bfs",
    "rank",
    "bidirectional",
    "table",
    "greedy",
    "astar",
    "idastar",
];
const EXERCISES: &[&str] = &["check", "worksheet", "predict", "heuristic", "trace"];
const QUESTIONS: &[&str] = &["solve", "tree", "lists"];
const SCALES: &[&str] = &["close", "far", "map"];
const LANGUAGES: &[&str] = &["en", "zh"];

/// Every key, valid and in agreement with the others, with defaults filled in.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the fields are the keys")]
#[allow(clippy::struct_excessive_bools, reason = "the fields are the keys")]
pub struct Link {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub board: Board,
    pub goal: String,
    pub moves: String,
    pub at: u32,
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "'solve' | 'search' | 'compare' | 'learn' | 'why' | 'exercises'")
    )]
    pub view: &'static str,
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub order: String,
    pub goal_test: Option<GoalTest>,
    pub duplicates: Option<Duplicates>,
    pub ties: Option<Ties>,
    pub count_undo: bool,
    pub depth_limit: Option<u32>,
    /// A decimal. It stays text, which spares the first screen the code that reads and writes floats.
    pub weight: Option<String>,
    pub width: Option<u32>,
    pub step: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'close' | 'far' | 'map'"))]
    pub scale: &'static str,
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "'check' | 'worksheet' | 'predict' | 'heuristic' | 'trace'")
    )]
    pub exercise: &'static str,
    /// The goal of the worksheet's boards, if it is not `goal`.
    pub sheet_goal: String,
    pub sheet: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'solve' | 'tree' | 'lists'"))]
    pub question: &'static str,
    pub expansions: u32,
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(
            type = "'start' | 'graph' | 'parity' | 'bfs' | 'rank' | 'bidirectional' | 'table' | 'greedy' | 'astar' | 'idastar'"
        )
    )]
    pub chapter: &'static str,
    pub slide: u32,
    /// The board of the chapter's figures, if the reader has changed it.
    pub example: String,
    pub challenge: bool,
    pub present: bool,
    pub figure: bool,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'' | 'en' | 'zh'"))]
    pub lang: &'static str,
}

impl Default for Link {
    fn default() -> Self {
        Self {
            board: Board::trusted(Size::EIGHT, SAMPLE.to_vec()),
            goal: Goal::default().to_string(),
            moves: String::new(),
            at: 0,
            view: VIEWS[0],
            algorithm: Algorithm::Bidirectional,
            heuristic: Heuristic::Manhattan,
            order: Order::default().to_string(),
            goal_test: None,
            duplicates: None,
            ties: None,
            count_undo: false,
            depth_limit: None,
            weight: None,
            width: None,
            step: 0,
            scale: SCALES[0],
            exercise: EXERCISES[0],
            sheet_goal: String::new(),
            sheet: String::new(),
            question: QUESTIONS[0],
            expansions: 5,
            chapter: CHAPTERS[0],
            slide: 1,
            example: String::new(),
            challenge: false,
            present: false,
            figure: false,
            lang: "",
        }
    }
}

/// How a link's boards and moves may be written. The first screen's module only has the exact way.
struct Notation {
    board: fn(&str, Option<Size>) -> Result<Board, Error>,
    goal: fn(&str, Option<Size>) -> Result<Goal, Error>,
    moves: fn(&str) -> Result<Vec<Move>, Error>,
}

/// A key whose value was set aside, and why.
pub type Problem = (&'static str, Error);

/// What a weight or a width may be.
const FROM_ONE: &str = "1 to 4294967295";

impl Link {
    /// In the order in which they are read and written: later keys are checked against earlier ones.
    pub const KEYS: [&'static str; 29] = [
        "board",
        "goal",
        "moves",
        "at",
        "view",
        "algorithm",
        "heuristic",
        "order",
        "goal-test",
        "duplicates",
        "ties",
        "count-undo",
        "depth-limit",
        "weight",
        "width",
        "step",
        "scale",
        "exercise",
        "sheet-goal",
        "sheet",
        "question",
        "expansions",
        "chapter",
        "slide",
        "example",
        "challenge",
        "present",
        "figure",
        "lang",
    ];

    /// Reads an address, or only its query and fragment. Whatever is wrong, the result is usable.
    pub fn read(address: &str) -> (Self, Vec<Problem>) {
        let moves = |text: &str| read_moves(text, Letters::Blank);
        Self::read_in(address, &Notation { board: Board::parse, goal: Goal::parse, moves })
    }

    /// As [`Link::read`], but any board or moves that are not as Eight writes them are a problem.
    pub fn read_exact(address: &str) -> (Self, Vec<Problem>) {
        let board = |text: &str, size| exact::sized(text, size).ok_or(Fault::NoBoard.into());
        let goal = |text: &str, _| exact::goal(text);
        Self::read_in(address, &Notation { board, goal, moves: exact::moves })
    }

    fn read_in(address: &str, notation: &Notation) -> (Self, Vec<Problem>) {
        let (mut link, mut problems) = (Self::default(), Vec::new());
        if address.len() > LONGEST_LINK {
            return (link, vec![("link", Fault::LinkTooLong { limit: LONGEST_LINK }.into())]);
        }
        let text = unwrap(address);
        let pairs = text.split(['#', '?', '&']).filter_map(|pair| pair.split_once('='));
        let pairs: Vec<_> =
            pairs.map(|(key, value)| (key.strip_prefix("amp;").unwrap_or(key), value)).collect();
        for key in Self::KEYS {
            // The last one wins, so the fragment overrides the query.
            let Some((_, value)) = pairs.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(key))
            else {
                continue;
            };
            // Without the moves there is nothing to count, and one message is enough.
            if key == "at" && problems.iter().any(|(refused, _)| *refused == "moves") {
                continue;
            }
            let value: String = value.chars().map(|c| if c == '+' { ' ' } else { c }).collect();
            // Chat apps take in the punctuation that follows a link, but a board may end in some.
            let trimmed = value.trim_end_matches(|c| {
                " .,;:!)]}>*_~'\"。，；：！？）、”’…".chars().any(|sign| sign == c)
            });
            if let Err(error) = link.set(key, trimmed, notation)
                && link.set(key, &value, notation).is_err()
            {
                problems.push((key, error));
            }
        }
        (link, problems)
    }

    fn set(&mut self, key: &str, value: &str, notation: &Notation) -> Result<(), Error> {
        let choice = |names: &[&'static str]| {
            let found = names.iter().copied().find(|name| name.eq_ignore_ascii_case(value));
            found.ok_or_else(|| Fault::bad_value(key, value, &names.join(", ")))
        };
        let between = |least: u32, most: u32| {
            let expected = || Fault::bad_value(key, value, &format!("{least} to {most}"));
            value.parse().ok().filter(|number| (least..=most).contains(number)).ok_or_else(expected)
        };
        let number = |most| between(0, most);
        let size = self.board.size();
        match key {
            "board" => self.board = (notation.board)(value, None)?,
            "goal" => {
                let goal = (notation.goal)(value, Some(size))?;
                goal.board(size)?;
                self.goal = goal.to_string();
            }
            "moves" => {
                let moves = (notation.moves)(value)?;
                self.board.after(&moves)?;
                self.moves = write_moves(&moves, Letters::Blank);
            }
            "at" => self.at = number(self.moves.len() as u32)?,
            "view" => self.view = choice(VIEWS)?,
            "algorithm" => self.algorithm = value.parse()?,
            "heuristic" => self.heuristic = value.parse()?,
            "order" => self.order = value.parse::<Order>()?.to_string(),
            "goal-test" => self.goal_test = Some(value.parse()?),
            "duplicates" => self.duplicates = Some(value.parse()?),
            "ties" => self.ties = Some(value.parse()?),
            "count-undo" => self.count_undo = number(1)? == 1,
            "depth-limit" => self.depth_limit = Some(number(u32::MAX)?),
            "weight" => self.weight = Some(read_weight(value)?),
            "width" => {
                let width = number(u32::MAX).ok().filter(|&width| width > 0);
                self.width = Some(width.ok_or_else(|| Fault::bad_value(key, value, FROM_ONE))?);
            }
            // Any step beyond the last is the end, however many digits it has.
            "step" if is_digits(value) => self.step = value.parse().unwrap_or(u32::MAX),
            "step" => self.step = number(u32::MAX)?,
            "scale" => self.scale = choice(SCALES)?,
            "exercise" => self.exercise = choice(EXERCISES)?,
            "sheet-goal" => self.sheet_goal = (notation.board)(value, None)?.to_string(),
            "sheet" => {
                let size = exact::board(&self.sheet_goal).map_or(size, |goal| goal.size());
                self.sheet = read_sheet(value, size, notation)?;
            }
            "question" => self.question = choice(QUESTIONS)?,
            "expansions" => self.expansions = between(1, MOST_SHEET_EXPANSIONS)?,
            "chapter" => self.chapter = choice(CHAPTERS)?,
            "slide" => self.slide = number(u32::MAX)?,
            "example" => self.example = (notation.board)(value, None)?.to_string(),
            "challenge" => self.challenge = number(1)? == 1,
            "present" => self.present = number(1)? == 1,
            "figure" => self.figure = number(1)? == 1,
            _ => self.lang = choice(LANGUAGES)?,
        }
        Ok(())
    }

    /// Each key's value as text, in the order of [`Link::KEYS`].
    pub fn values(&self) -> [String; 29] {
        let flag = |on: bool| u32::from(on).to_string();
        [
            self.board.to_string(),
            self.goal.clone(),
            self.moves.clone(),
            self.at.to_string(),
            self.view.into(),
            self.algorithm.to_string(),
            self.heuristic.to_string(),
            self.order.clone(),
            or_nothing(self.goal_test),
            or_nothing(self.duplicates),
            or_nothing(self.ties),
            flag(self.count_undo),
            or_nothing(self.depth_limit),
            or_nothing(self.weight.as_ref()),
            or_nothing(self.width),
            self.step.to_string(),
            self.scale.into(),
            self.exercise.into(),
            self.sheet_goal.clone(),
            self.sheet.clone(),
            self.question.into(),
            self.expansions.to_string(),
            self.chapter.into(),
            self.slide.to_string(),
            self.example.clone(),
            flag(self.challenge),
            flag(self.present),
            flag(self.figure),
            self.lang.into(),
        ]
    }

    /// The fragment for these values, without its `#`. Defaults are left out, except the board.
    ///
    /// # Errors
    /// If it would be too long to read back.
    pub fn write(values: &[String; 29]) -> Result<String, Error> {
        let mut fragment = format!("board={}", values[0]);
        for ((key, value), default) in
            Self::KEYS.iter().zip(values).zip(Self::default().values()).skip(1)
        {
            if *value != default && !value.is_empty() {
                let _ = write!(fragment, "&{key}={value}");
            }
        }
        // The site's own address needs room too.
        if fragment.len() + 2000 > LONGEST_LINK {
            return Err(Fault::LinkTooLong { limit: LONGEST_LINK }.into());
        }
        Ok(fragment)
    }
}

fn or_nothing(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn read_weight(value: &str) -> Result<String, Fault> {
    let (whole, fraction) = value.split_once('.').unwrap_or((value, "0"));
    let is_valid = whole.parse::<u32>().is_ok_and(|whole| whole >= 1) && is_digits(fraction);
    let refusal = || Fault::bad_value("weight", value, FROM_ONE);
    is_valid.then(|| value.into()).ok_or_else(refusal)
}

/// Undoes percent-encoding, which apps apply to whole links, sometimes more than once. No value
/// contains a separator, so decoding before splitting loses nothing.
fn unwrap(address: &str) -> String {
    (0..3).fold(address.to_string(), |text, _| {
        percent_decode_str(&text).decode_utf8_lossy().into_owned()
    })
}

/// A worksheet is its boards themselves, so that no change to the shuffler can ever alter it.
fn read_sheet(value: &str, size: Size, notation: &Notation) -> Result<String, Error> {
    if value.split('-').count() > MOST_SHEET_BOARDS {
        let expected = format!("at most {MOST_SHEET_BOARDS} boards");
        return Err(
            Fault::BadValue { name: "sheet".into(), value: excerpt(value), expected }.into()
        );
    }
    let mut boards = Vec::new();
    for board in value.split('-') {
        boards.push((notation.board)(board, Some(size))?.to_string());
    }
    Ok(boards.join("-"))
}
