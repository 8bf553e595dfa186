//! An answer as a program prints it: moves or tiles, perhaps after their number, or a word for none.

use lazy_regex::{regex, regex_captures, regex_is_match};

use crate::error::{Error, Fault};
use crate::notation::characters::plain_text;
use crate::notation::{MOST_MOVES, read_moves};
use crate::puzzle::{Board, Letters, Move};

/// What one line of a file of answers holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerLine {
    /// A length, or the one tile to move.
    Number(usize),
    /// So many moves, as letters or words.
    Moves(usize),
    /// So many tiles.
    Tiles(usize),
    /// Anything else.
    Other,
}

impl AnswerLine {
    /// Says what a line holds, without a board to try it on.
    pub fn of(line: &str) -> Self {
        let line = plain_text(line);
        let number = length(&line).map(Self::Number);
        let moves = || read_moves(&line, Letters::Blank).ok().map(|moves| Self::Moves(moves.len()));
        let tiles = || tiles(&line).map(|tiles| Self::Tiles(tiles.len()));
        number.or_else(tiles).or_else(moves).filter(|_| !gives_up(&line)).unwrap_or(Self::Other)
    }
}

fn gives_up(text: &str) -> bool {
    text.len() < 200
        && regex_is_match!(
            r"(?ix) ^\s* (?: [^:=\n]* [:=] )? \s*
              (?: -1 | 无解 | 無解 | impossible | no\ solutions? (?:\ (?:possible|found|exists))?
                | (?:this\ puzzle\ is\ )? (?:unsolvable|not\ solvable) (?:\ puzzle)? )
              [\s.!]* $",
            text
        )
}

/// The number on a line such as `7`, `Case 1: 7` or `Solved in 7 moves`.
fn length(line: &str) -> Option<usize> {
    (line.len() < 200 && line.contains(char::is_numeric)).then_some(())?;
    let bare = regex_captures!(r"^(?:[^:=]*[:=])?\s*(\d+)\s*$", line);
    let worded = || regex_captures!(r"(?i)^\D*(\d+) *(?:moves?|steps?|步)[\s.:]*$", line);
    bare.or_else(worded)?.1.parse().ok()
}

/// The numbers in a text that has nothing else but labels, the numbers of its lines, and punctuation.
fn tiles(text: &str) -> Option<Vec<u32>> {
    let is_sign = |c: char| c.is_whitespace() || ",;.|/>→[](){}".contains(c);
    let mut tiles = Vec::new();
    for line in text.lines() {
        let head = line.get(..80).unwrap_or(line);
        let label = regex!(r"^[^:=]*[:=]|^\s*\d+[.)] ").find(head).map_or(0, |label| label.end());
        let is_filler = |word: &&str| ["", "move", "tile", "移动"].contains(&&*word.to_lowercase());
        let words = line[label..].split(is_sign).filter(|word| !is_filler(word));
        for word in words.filter(|word| *word != "-") {
            let is_number = word.starts_with(char::is_numeric) && tiles.len() < MOST_MOVES;
            for tile in word.split_terminator('-') {
                tiles.push(tile.parse().ok().filter(|_| is_number)?);
            }
        }
    }
    Some(tiles).filter(|tiles| !tiles.is_empty())
}

/// The blank's moves that slide these tiles in turn.
fn slide(board: &Board, tiles: &[u32]) -> Result<Vec<Move>, Error> {
    let mut board = board.clone();
    let step = |(number, &tile): (usize, &u32)| {
        let beside = |direction| board.size().neighbour(board.blank(), direction);
        let holds_tile = |cell: usize| u32::from(board.cells()[cell]) == tile;
        let direction = Move::ALL.into_iter().find(|&way| beside(way).is_some_and(holds_tile));
        let direction = direction.ok_or(Fault::TileCannotMove { number, tile })?;
        board.slide(direction);
        Ok(direction)
    };
    (1..).zip(tiles).map(step).collect()
}

/// The blank's moves, or `None` if the answer says that there is no solution.
pub(super) fn read(
    text: &str,
    board: &Board,
    letters: Letters,
    solves: impl Fn(&[Move]) -> bool,
) -> Result<Option<Vec<Move>>, Error> {
    let text = plain_text(text);
    if gives_up(&text) {
        return Ok(None);
    }
    let steps = |text: &str| match tiles(text) {
        Some(tiles) => slide(board, &tiles),
        None => read_moves(text, letters),
    };
    let first = text.lines().find(|line| !line.trim().is_empty()).unwrap_or("");
    let Some(stated) = length(first) else { return steps(&text).map(Some) };
    // The line stays, empty, so that an error names the right one.
    let rest = text.replacen(first, "", 1);
    let counted = steps(&rest).and_then(|moves| match moves.len() {
        found if found == stated => Ok(moves),
        found => Err(Fault::WrongLength { stated, found }.into()),
    });
    // With one tile a line, the first number is a tile too. The board shows which is meant.
    let as_tiles = tiles(&text).and_then(|tiles| slide(board, &tiles).ok());
    match (counted, as_tiles) {
        (Ok(moves), _) if solves(&moves) => Ok(Some(moves)),
        (counted, Some(moves)) if solves(&moves) || counted.is_err() && moves.len() > 1 => {
            Ok(Some(moves))
        }
        (counted, _) => counted.map(Some),
    }
}
