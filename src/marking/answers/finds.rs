//! Gathers, line by line, everything in a program's output that could be part of an answer.

use super::numbers::{Length, heading, lengths};
use super::runs::{Run, move_runs, tile_runs};
use super::unknown_moves::{List, list};
use crate::error::{Error, Fault};
use crate::marking::output::{BoardFinder, FoundBoard, Item, Label, Remark, items, tidy};
use crate::notation::MOST_MOVES;
use crate::puzzle::Board;

/// How many finds are kept of one output. A browser has less memory to spare.
const MOST_FINDS: usize = if cfg!(target_arch = "wasm32") { 100_000 } else { 5_000_000 };

/// How many moves are kept of one output, in all its answers together.
const MOST_STEPS: usize = if cfg!(target_arch = "wasm32") { MOST_MOVES } else { 50 * MOST_MOVES };

/// What could be an answer in the text that one program printed.
#[derive(Default)]
pub struct Finds {
    pub(super) moves: Vec<Run>,
    pub(super) tiles: Vec<Run>,
    pub(super) lengths: Vec<Length>,
    pub(super) boards: Vec<FoundBoard>,
    pub(super) lists: Vec<List>,
    /// Each line that has a remark in place of an answer, and the label of all its words.
    pub(super) remarks: Vec<(u32, Remark, Label)>,
    /// By their word: the line and the number of each heading.
    pub(super) headings: Vec<(Label, u32, u32)>,
    /// The lines that could be the answer for a board that is solved already, such as empty ones.
    pub(super) quiet_lines: Vec<u32>,
    /// The lines that are not empty.
    pub(super) printed_lines: u32,
    finders: Vec<BoardFinder>,
    /// The most cells that any of the boards has.
    cells: usize,
    steps: usize,
}

impl Finds {
    /// Looks for answers to these boards.
    pub(in crate::marking) fn new<'a>(starts: impl Iterator<Item = &'a Board>) -> Self {
        let (mut finds, mut sizes) = (Self::default(), Vec::new());
        for start in starts {
            if !sizes.contains(&start.size()) {
                sizes.push(start.size());
                finds.finders.push(BoardFinder::new(start));
                finds.cells = finds.cells.max(start.size().cells());
            }
        }
        finds
    }

    /// Takes the next line of the output.
    ///
    /// # Errors
    /// If there is too much to keep. What was found before can still be marked.
    pub fn read_line(&mut self, line: u32, text: &str) -> Result<(), Error> {
        let text = tidy(text);
        let has_board = self.read_boards(line, &text);
        let items = items(&text);
        if items.iter().filter(|item| item.is_move()).count() > MOST_MOVES {
            return Err(Fault::TooManyMoves { limit: MOST_MOVES }.into());
        }
        self.printed_lines += u32::from(!items.is_empty());
        if let Some((word, number)) = heading(&items) {
            self.headings.push((word, line, number));
        }

        let remark = Remark::of(&items);
        let mut moves: Vec<Run> = move_runs(&items, line).take(MOST_FINDS + 1).collect();
        // The `'u'` in `KeyError: 'u'` is no answer.
        moves.retain(|run| remark.is_none() || run.steps.len() > 1);
        if let Some(remark) = remark.filter(|_| !moves.iter().any(|run| run.is_sure)) {
            let words = items.iter().filter_map(Item::word).filter(|&word| word != "x");
            self.remarks.push((line, remark, words.fold(Label::BARE, Label::and)));
        } else {
            let room = if has_board { 0 } else { MOST_FINDS + 1 };
            let tiles: Vec<Run> = tile_runs(&items, line, self.cells).take(room).collect();
            if moves.is_empty() && is_quiet(&items) {
                self.quiet_lines.push(line);
            }
            self.lists.extend(list(&items, line).filter(|_| !has_board));
            self.steps += moves.iter().chain(&tiles).map(|run| run.steps.len()).sum::<usize>();
            self.moves.extend(moves);
            self.tiles.extend(tiles);
            self.lengths.extend(lengths(&items, line, has_board));
        }
        let count = self.moves.len()
            + self.tiles.len()
            + self.lengths.len()
            + self.boards.len()
            + self.remarks.len();
        if count > MOST_FINDS || self.steps > MOST_STEPS {
            return Err(Fault::TooMuchOutput.into());
        }
        Ok(())
    }

    /// Returns whether a board ends on this line.
    fn read_boards(&mut self, line: u32, text: &str) -> bool {
        let known = self.boards.len();
        for finder in &mut self.finders {
            self.boards.extend(finder.read_line(line, text));
        }
        let Some(board) = self.boards.get(known) else { return false };
        // The earlier rows of a grid looked like numbers of their own.
        while self.tiles.pop_if(|run| run.first_line >= board.first_line).is_some() {}
        while self.lengths.pop_if(|length| length.line >= board.first_line).is_some() {}
        while self.lists.pop_if(|list| list.line >= board.first_line).is_some() {}
        true
    }
}

/// Whether a line is empty, is a label with nothing after it, or says that there is nothing to do.
fn is_quiet(items: &[Item]) -> bool {
    let says_nothing_to_do = |item: &Item| match item {
        Item::Word(word) => *word == "already" || word.contains('已'),
        item => *item == Item::Number(0),
    };
    matches!(items, [] | [.., Item::Sign(':' | '=')] | [.., Item::Sign('['), Item::Sign(']')])
        || items.iter().any(says_nothing_to_do)
}
