//! Finds the boards that have exactly the tiles of one puzzle.
//!
//! A line is cut into *runs* of cells, which words, colons and brackets keep apart. A run may be a
//! whole board, or one row of a grid. Either counts only if each tile is there once.

use super::Label;
use crate::notation::cells::{Mark, tiles};
use crate::notation::tokens::{CLOSERS, OPENERS, is_cell, tokens};
use crate::puzzle::{Board, Size};

/// How many other numbers, such as f and g, may share a run with a board.
const MOST_EXTRA_CELLS: usize = 4;

/// This bounds the memory for one line. It is room for the longest depth-first path on a 3x3.
const MOST_RUNS: usize = 400_000;

/// Signs that programs put right against a board, as in `<123456780>` or `123456780->`.
const POINTERS: [char; 7] = ['<', '>', '→', '←', '↑', '↓', '!'];

pub(in crate::marking) struct FoundBoard {
    pub board: Board,
    pub first_line: u32,
    pub last_line: u32,
    pub label: Label,
    /// Whether it follows another board on its line, after further words such as `children:`.
    pub is_aside: bool,
}

#[derive(Default)]
struct Run {
    marks: Vec<Mark>,
    /// The width of the space before each cell, which shows where a blank was printed as a space.
    gaps: Vec<usize>,
    style: Style,
    line: u32,
    label: Label,
    follows_word: bool,
    /// How many tokens of its line come before it.
    first_token: usize,
}

/// The rows of one grid are all printed alike, which tells them from the numbers around it.
#[derive(Clone, Copy, Default, PartialEq)]
enum Style {
    #[default]
    Spaced,
    Bracketed(char),
    Packed,
}

pub(in crate::marking) struct BoardFinder {
    start: Board,
    /// The latest runs that could be the rows of a grid.
    rows: Vec<Run>,
    /// The cells of the latest lines that could each be one row of several grids, side by side.
    wide_rows: Vec<Run>,
    /// How many tokens came before the last board that shared its run with other numbers.
    usual_place: Option<usize>,
    /// The words of the latest line that had any. They label the next board, if it has none.
    title: Label,
}

impl BoardFinder {
    pub fn new(start: &Board) -> Self {
        Self {
            start: start.clone(),
            rows: Vec::new(),
            wide_rows: Vec::new(),
            usual_place: None,
            title: Label::BARE,
        }
    }

    fn size(&self) -> Size {
        self.start.size()
    }

    /// The boards that end on this line, which must have been tidied.
    pub fn read_line(&mut self, number: u32, line: &str) -> Vec<FoundBoard> {
        let line = line.replace("->", "::").replace(POINTERS, ":");
        let (runs, words) = self.runs(number, &line);
        if runs.iter().filter(|run| self.is_row(run)).count() >= self.size().rows() {
            // This line has rows enough for a board of its own, so it continues no grid.
            self.rows.clear();
        }
        let mut found = self.side_by_side(&runs);
        if !found.is_empty() {
            self.rows.clear();
            return found;
        }
        let mut has_row = false;
        for run in runs {
            let boards = self.whole_boards(&run);
            if !boards.is_empty() {
                self.rows.clear();
                let place = |board| FoundBoard {
                    board,
                    first_line: number,
                    last_line: number,
                    label: run.label,
                    is_aside: false,
                };
                found.extend(boards.into_iter().map(place));
            } else if self.is_row(&run) {
                has_row = true;
                found.extend(self.add_row(run));
            }
        }
        if words != Label::BARE {
            // In `Step 123` the digits are a number, and not the first row of a packed grid.
            self.rows.retain(|row| has_row && row.style != Style::Packed);
            if found.is_empty() && self.rows.is_empty() {
                self.title = words;
            }
        }
        if !found.is_empty() {
            self.title = Label::BARE;
        }
        let first_label = found.first().map(|first| first.label);
        // With no words to tell them by, successors are often indented under their parent.
        let is_indented = words == Label::BARE && line.starts_with([' ', '\t']);
        for (position, board) in found.iter_mut().enumerate() {
            board.is_aside = Some(board.label) != first_label;
            board.label =
                board.label.at(position + usize::from(is_indented && board.first_line == number));
        }
        found
    }

    /// The runs of a line that are long enough to matter, and the label of all its words.
    fn runs(&self, number: u32, line: &str) -> (Vec<Run>, Label) {
        let tokens = without_boxes(tokens(line));
        let (mut runs, mut run) = (Vec::new(), Run::default());
        let (mut words, mut style, mut end) = (Label::BARE, Style::Spaced, 0);
        let mut close = |run: Run| {
            if run.marks.len() + 1 >= self.size().columns() && runs.len() < MOST_RUNS {
                runs.push(run);
            }
        };
        for (first_token, token) in tokens.into_iter().enumerate() {
            let begin = token.as_ptr().addr() - line.as_ptr().addr();
            let gap = &line[end..begin];
            end = begin + token.len();
            let follows_word = words != Label::BARE;
            let label = if follows_word { words } else { self.title };
            let fresh = |style| Run {
                style,
                line: number,
                label,
                follows_word,
                first_token,
                ..Run::default()
            };
            if run.marks.is_empty() {
                run = fresh(style);
            }
            if has_empty_field(gap, &run, token) {
                run.push(Mark::Empty, gap);
            }
            if let Some(marks) = self.packed(token) {
                close(std::mem::take(&mut run));
                close(Run { marks, ..fresh(Style::Packed) });
            } else if let Some(mark) = self.cell(token, &line[end..]) {
                run.push(mark, gap);
            } else {
                close(std::mem::take(&mut run));
                let opener = OPENERS.into_iter().find(|&opener| token.starts_with(opener));
                style = opener.map_or(Style::Spaced, Style::Bracketed);
                if token.starts_with(char::is_alphabetic) {
                    words = words.and(token.trim_end_matches(|it: char| !it.is_alphabetic()));
                }
            }
        }
        close(run);
        (runs, words)
    }

    /// What a token holds, if it can be a cell of this puzzle.
    fn cell(&self, token: &str, after: &str) -> Option<Mark> {
        let mark = Mark::of(token);
        let fits = match mark {
            Mark::Number(tile) => tile as usize <= self.size().cells(),
            Mark::Letter(b'x' | b'b' | b'e') | Mark::Hash => true,
            Mark::Letter(letter) => letter <= b'f' && self.size().cells() > 10,
            Mark::Empty | Mark::Stray => false,
        };
        (fits && is_cell(token, after)).then_some(mark)
    }

    /// The cells of a token that has one character for each cell of a board or of a row.
    fn packed(&self, token: &str) -> Option<Vec<Mark>> {
        let (cells, columns) = (self.size().cells(), self.size().columns());
        let token = if token.len() > cells { token.trim_end_matches('.') } else { token };
        // A board that is kept as an integer loses its first digit when that is the blank.
        let has_lost_zero = cells == 9 && token.len() == 8 && token.parse::<u32>().is_ok();
        let is_row = token.len() == columns && cells <= 10;
        if token.len() != cells && !has_lost_zero && !is_row {
            return None;
        }
        let marks = (0..token.len()).map(|at| self.cell(token.get(at..=at)?, ""));
        has_lost_zero.then_some(Some(Mark::Number(0))).into_iter().chain(marks).collect()
    }

    /// The board that has these cells, if each tile is among them once.
    fn board(&self, marks: &[Mark]) -> Option<Board> {
        // The blank may be written as the number after the last tile.
        let blank = self.size().cells() as u32;
        let values: Vec<u32> =
            tiles(marks).into_iter().map(|tile| if tile == blank { 0 } else { tile }).collect();
        Board::from_values(self.size(), &values).ok()
    }

    /// The boards in a run: one or several in a row, or one with a few other numbers beside it.
    fn whole_boards(&mut self, Run { marks, first_token, .. }: &Run) -> Vec<Board> {
        let cells = self.size().cells();
        if marks.len().is_multiple_of(cells) {
            return marks.chunks(cells).filter_map(|marks| self.board(marks)).collect();
        }
        if !(cells..=cells + MOST_EXTRA_CELLS).contains(&marks.len()) {
            return Vec::new();
        }
        // If the number before a board equals its last tile, two stretches have every tile. The
        // board is then where it stood last time, and the first board of all is the start.
        let stretches = (*first_token..).zip(marks.windows(cells));
        let boards = stretches.filter_map(|(place, marks)| Some((place, self.board(marks)?)));
        let merit = |(place, board): &(usize, Board)| {
            (Some(*place) == self.usual_place, *board == self.start)
        };
        let Some((place, board)) = boards.max_by_key(merit) else { return Vec::new() };
        self.usual_place = Some(place);
        vec![board]
    }

    /// The grids that stand side by side, if these runs are their last rows.
    fn side_by_side(&mut self, runs: &[Run]) -> Vec<FoundBoard> {
        let (height, columns) = (self.size().rows(), self.size().columns());
        let Some(&Run { line, label, .. }) = runs.first() else { return Vec::new() };
        let marks: Vec<Mark> = runs.iter().flat_map(|run| &run.marks).copied().collect();
        self.wide_rows.retain(|row| row.marks.len() == marks.len());
        if marks.len() < 2 * columns || !marks.len().is_multiple_of(columns) {
            return Vec::new();
        }
        self.wide_rows.push(Run { marks, line, label, ..Run::default() });
        if self.wide_rows.len() < height {
            return Vec::new();
        }
        let rows = &self.wide_rows;
        let grid = |first: usize| {
            let marks: Vec<Mark> =
                rows.iter().flat_map(|row| &row.marks[first..][..columns]).copied().collect();
            let board = self.board(&marks)?;
            Some(FoundBoard {
                board,
                first_line: rows[0].line,
                last_line: line,
                label: rows[0].label,
                is_aside: false,
            })
        };
        // Whole boards on lines of their own may happen to make grids too.
        let is_whole =
            |row: &Run| row.marks.len() == self.size().cells() && self.board(&row.marks).is_some();
        let grids: Option<Vec<FoundBoard>> =
            (0..rows[0].marks.len()).step_by(columns).map(grid).collect();
        let grids = grids.filter(|_| !rows.iter().any(is_whole));
        self.wide_rows.drain(..if grids.is_some() { height } else { 1 });
        grids.unwrap_or_default()
    }

    fn is_row(&self, run: &Run) -> bool {
        let missing = self.size().columns().checked_sub(run.marks.len());
        let may_lack_blank = run.style == Style::Spaced && !run.follows_word;
        let is_ruled_line = run.marks.iter().filter(|mark| mark.is_blank()).count() > 1;
        (missing == Some(0) || missing == Some(1) && may_lack_blank) && !is_ruled_line
    }

    /// Adds a row, and returns the board that it completes.
    fn add_row(&mut self, row: Run) -> Option<FoundBoard> {
        let (height, style, last_line) = (self.size().rows(), row.style, row.line);
        if self.rows.len() == 3 * height {
            self.rows.remove(0);
        }
        self.rows.push(row);
        let alike: Vec<&Run> = self.rows.iter().filter(|row| row.style == style).collect();
        let grid = &alike[alike.len().checked_sub(height)?..];
        let board = self.board(&cells_of(grid, self.size())?)?;
        let found = FoundBoard {
            board,
            first_line: grid[0].line,
            last_line,
            label: grid[0].label,
            is_aside: false,
        };
        self.rows.clear();
        Some(found)
    }
}

impl Run {
    fn push(&mut self, mark: Mark, gap: &str) {
        const TAB_WIDTH: usize = 4;
        self.marks.push(mark);
        self.gaps.push(gap.len() + gap.matches('\t').count() * (TAB_WIDTH - 1));
    }
}

/// Drops the brackets around a single cell, as in `[1][2][3]` or `1 [0] 3`.
fn without_boxes<'a>(tokens: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut kept: Vec<&str> = Vec::new();
    for token in tokens {
        match kept[..] {
            [.., "[", _] if token == "]" => drop(kept.remove(kept.len() - 2)),
            [.., "["] if token == "]" => drop(kept.pop()),
            _ => kept.push(token),
        }
    }
    kept
}

/// Whether the text before a token holds a blank that was printed as a space in a list, as in
/// `[7, ' ', 8]`. Tidying has turned its quotes into spaces too.
fn has_empty_field(gap: &str, run: &Run, token: &str) -> bool {
    let commas = gap.matches(',').count();
    if !matches!(run.style, Style::Bracketed(_)) || commas == 0 {
        return false;
    }
    let is_last = token.starts_with(CLOSERS) && gap.trim_end_matches(' ').len() + 2 < gap.len();
    commas > 1 || run.marks.is_empty() || is_last
}

/// The cells of a grid, with the blank put in where one row is a cell short.
fn cells_of(grid: &[&Run], size: Size) -> Option<Vec<Mark>> {
    let is_full = |row: &&&Run| row.marks.len() == size.columns();
    let full: Vec<&Run> = grid.iter().filter(is_full).copied().collect();
    if full.len() + 1 < grid.len() {
        return None;
    }
    let mut marks = Vec::new();
    for row in grid {
        let first = marks.len();
        marks.extend(&row.marks);
        if !is_full(&row) {
            marks.insert(first + blank_column(row, &full, size), Mark::Empty);
        }
    }
    Some(marks)
}

/// The blank of a short row is in the gap that is wider than the full rows' gaps, or else last.
fn blank_column(row: &Run, full: &[&Run], size: Size) -> usize {
    // Where tiles have one digit or two, lining them up widens some gaps by one.
    let slack = usize::from(size.cells() > 10);
    let margin = full.iter().map(|row| row.gaps[0]).min().unwrap_or(0);
    let spacing = full.iter().flat_map(|row| &row.gaps[1..]).copied().max().unwrap_or(0);
    let is_wide = |&column: &usize| match column {
        0 => row.gaps[0] > margin + slack,
        _ => row.gaps[column] > spacing + slack,
    };
    (0..row.gaps.len()).rev().find(is_wide).unwrap_or(row.gaps.len())
}
