//! Finds runs of moves and runs of tile numbers within one line.

use crate::marking::output::{Item, Label};
use crate::puzzle::{Move, Size};

/// Labels after which numbers are tiles to slide.
#[rustfmt::skip]
const TILE_WORDS: &[&str] = &[
    "tile", "tiles", "move", "moves", "slide", "path", "route", "solution", "sequence", "answer", "移动", "路径",
];

/// Labels after which even the four directions, once each, are an answer and not a legend.
const ANSWER_WORDS: &[&str] = &["path", "route", "solution", "answer"];

/// One move of an answer, as its direction, the tile that slides, or both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step {
    pub direction: Option<Move>,
    pub tile: Option<u8>,
    /// Whether it begins a new word or list, and so might begin another board's answer.
    pub is_apart: bool,
}

#[derive(Clone)]
pub(super) struct Run {
    pub steps: Vec<Step>,
    pub first_line: u32,
    pub last_line: u32,
    pub label: Label,
    /// Whether it is surely meant as an answer. The `up` in `time is up` is not, so such a run
    /// counts only among others of its label, of which some solve their boards.
    pub is_sure: bool,
    /// Whether the words before its numbers suggest that they are tiles.
    pub names_tiles: bool,
    /// Whether only a word or two keep it from more moves, so that it may be a part of an answer.
    pub is_interrupted: bool,
    /// The first number of its line, if that comes before it. It may count the steps.
    pub number: Option<u32>,
}

impl Run {
    /// A run that has these items before and after it on its line.
    fn new(steps: Vec<Step>, before: &[Item], after: &[Item], line: u32) -> Self {
        // With no words before it, the next word says what it is, as in `3 boards expanded`.
        let next_word = after.iter().take(3).find_map(Item::word);
        let mut words = label_words(before).peekable();
        let unit = next_word.filter(|_| words.peek().is_none());
        let number =
            |item: &Item| if let Item::Number(number) = item { Some(*number) } else { None };
        Self {
            steps,
            first_line: line,
            last_line: line,
            label: words.chain(unit).fold(Label::BARE, Label::and),
            is_sure: false,
            names_tiles: false,
            is_interrupted: false,
            number: nearby(before).iter().find_map(number),
        }
    }

    /// Adds the steps of a run on a later line.
    pub fn append(&mut self, next: &Self) {
        self.steps.extend(&next.steps);
        self.last_line = next.last_line;
        self.number = next.number;
        self.is_interrupted |= next.is_interrupted;
        let are_moves = next.steps[0].direction.is_some() && next.label == self.label;
        self.is_sure |= are_moves && is_unmistakable(&self.steps);
    }
}

/// The last few of the items before a find. A line may have millions.
fn nearby<'a, 'text>(before: &'a [Item<'text>]) -> &'a [Item<'text>] {
    &before[before.len().saturating_sub(60)..]
}

/// The words of the label that ends these items, last first. In `Puzzle 1: Moves:` that is `Moves`.
pub(super) fn label_words<'text>(before: &[Item<'text>]) -> impl Iterator<Item = &'text str> {
    // The x is the blank of a board that is echoed, and may be anywhere in it.
    let is_word = |item: &Item| item.word().is_some_and(|word| word != "x");
    let label = nearby(before).iter().rev().skip_while(move |item| !is_word(item));
    let label = label.take_while(|item| !item.is_move() && **item != Item::Sign(':'));
    label.filter(move |item| is_word(item)).filter_map(Item::word)
}

/// The runs of moves in a line. Only a word that is no filler ends one, or a `?` for a lost move.
pub(super) fn move_runs(items: &[Item], line: u32) -> impl Iterator<Item = Run> {
    stretches(items, |item| matches!(item, Item::Word(_) | Item::Sign('?'))).filter_map(
        move |(begin, stretch)| {
            let first = stretch.iter().position(Item::is_move)?;
            let last = stretch.iter().rposition(Item::is_move)?;
            let (before, after) = (&items[..begin + first], &items[begin + last + 1..]);
            let mut run = Run::new(steps_in(stretch), before, after, line);
            run.names_tiles =
                stretch.iter().any(|item| matches!(item, Item::Filler("tile" | "slide")));
            run.is_interrupted = has_move_soon(before.iter().rev()) || has_move_soon(after.iter());
            let is_called_answer = label_words(before).any(|word| ANSWER_WORDS.contains(&word));
            run.is_sure = is_unmistakable(&run.steps)
                || is_no_word(&run.steps)
                || (is_called_answer || !is_legend(&run.steps)) && stands_alone(before, after);
            Some(run)
        },
    )
}

/// The stretches of a line between its breaks, each with the index of its first item.
fn stretches<'a, 'text>(
    items: &'a [Item<'text>],
    is_break: fn(&Item) -> bool,
) -> impl Iterator<Item = (usize, &'a [Item<'text>])> {
    items.split(is_break).scan(0, |next, stretch| {
        let begin = *next;
        *next += stretch.len() + 1;
        Some((begin, stretch))
    })
}

/// Whether a move is among the next few items, with no label's colon before it.
fn has_move_soon<'a>(items: impl Iterator<Item = &'a Item<'a>>) -> bool {
    items.take(5).take_while(|item| !matches!(item, Item::Sign(':' | '=' | '|'))).any(Item::is_move)
}

fn steps_in(stretch: &[Item]) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut gap_begin = 0;
    for (index, item) in stretch.iter().enumerate() {
        let Item::Move { direction, is_glued } = *item else { continue };
        let gap = &stretch[gap_begin..index];
        let has_glued_move = |index: Option<usize>| {
            matches!(index.and_then(|at| stretch.get(at)), Some(Item::Move { is_glued: true, .. }))
        };
        let is_apart = !is_glued
            && (has_glued_move(Some(index + 1))
                || has_glued_move(gap_begin.checked_sub(1))
                || gap.contains(&Item::Sign(']')));
        steps.push(Step { direction: Some(direction), tile: tile_before(gap), is_apart });
        gap_begin = index + 1;
    }
    steps
}

/// The number just before a direction, as in `slide 5 to the left` or `(5, 'left')`.
fn tile_before(gap: &[Item]) -> Option<u8> {
    let is_between =
        |item: &&Item| matches!(item, Item::Filler(_) | Item::Sign(',' | '-' | '>' | '→'));
    match gap.iter().rev().find(|item| !is_between(item))? {
        Item::Number(tile) => u8::try_from(*tile).ok(),
        _ => None,
    }
}

/// No word is spelt with this many moves. A column of `↓` between boards, or a legend, may have them.
fn is_unmistakable(steps: &[Step]) -> bool {
    const FEWEST: usize = 5;
    let has_turn =
        || steps.iter().take(Size::LONGEST_SIDE).any(|step| step.direction != steps[0].direction);
    steps.len() >= FEWEST && !is_legend(steps) && has_turn()
}

/// Whether three or four moves are neither a word, nor two short words, nor a legend.
fn is_no_word(steps: &[Step]) -> bool {
    const WORDS: [&str; 12] =
        ["dll", "dud", "dull", "dur", "lru", "lud", "lull", "lulu", "rud", "rudd", "urdu", "url"];
    let letters =
        || steps.iter().filter_map(|step| step.direction).map(Move::letter).collect::<String>();
    (3..=4).contains(&steps.len())
        && !steps[1..].iter().any(|step| step.is_apart)
        && !is_legend(steps)
        && !WORDS.contains(&letters().as_str())
}

/// Whether these moves only list the four directions, as in `UDLR` or `U (up), D (down), …`.
fn is_legend(steps: &[Step]) -> bool {
    let count = |way: Move| steps.iter().filter(|step| step.direction == Some(way)).count();
    let is_paired = || steps.chunks(2).all(|pair| pair[0].direction == pair[1].direction);
    let times = match steps.len() {
        4 => 1,
        8 if is_paired() => 2,
        _ => return false,
    };
    Move::ALL.into_iter().all(|way| count(way) == times)
}

/// Whether a run is all that its part of the line says, so that it is no word of a sentence.
fn stands_alone(before: &[Item], after: &[Item]) -> bool {
    let is_word = |item: &Item| matches!(item, Item::Word(_));
    let is_opening = |item: &&Item| matches!(item, Item::Sign(':' | '=' | '>' | '|' | '→'));
    let is_closing = |item: &&Item| matches!(item, Item::Sign('(' | '|'));
    // In `U = up` the letter is a label, and the line is a legend.
    let explains_letter = matches!(before, [.., Item::Word("u" | "d" | "l" | "r"), Item::Sign(_)]);
    !explains_letter
        && !nearby(before).iter().rev().take_while(|item| !is_opening(item)).any(is_word)
        && !after.iter().take_while(|item| !is_closing(item)).any(is_word)
}

/// The runs of numbers in a line that could all be tiles of a board with this many cells.
pub(super) fn tile_runs(items: &[Item], line: u32, cells: usize) -> impl Iterator<Item = Run> {
    let is_break =
        |item: &Item| matches!(item, Item::Word(_) | Item::Sign(':' | '=') | Item::Move { .. });
    stretches(items, is_break).filter_map(move |(begin, stretch)| {
        let after = &items[begin + stretch.len()..];
        // A number before a colon is part of a label, and one before a move belongs to that.
        if matches!(after, [Item::Sign(':') | Item::Move { .. }, ..]) {
            return None;
        }
        let (first, steps) = tiles_in(stretch, cells)?;
        let before = &items[..begin + first];
        let mut run = Run::new(steps, before, after, line);
        run.names_tiles = label_words(before).next().is_some_and(|word| TILE_WORDS.contains(&word));
        // One number may be a length. Numbers with no name may be anything, until they are played.
        run.is_sure = match before {
            [.., Item::Filler("move" | "push" | "slide" | "swap"), Item::Filler("tile")]
            | [.., Item::Filler("slide")] => true,
            _ => run.names_tiles && run.steps.len() > 1,
        };
        Some(run)
    })
}

/// The tiles in a stretch of a line, and the index of the first, if all its numbers can be tiles.
fn tiles_in(stretch: &[Item], cells: usize) -> Option<(usize, Vec<Step>)> {
    let (mut first, mut steps) = (None, Vec::new());
    for (index, item) in stretch.iter().enumerate() {
        let Item::Number(number) = *item else { continue };
        // In `1. 4` and in `Step 1 move 4`, the first number counts the steps.
        let is_step_number = matches!(
            stretch[index..],
            [_, Item::Sign('.' | ')'), Item::Number(_) | Item::Filler(_), ..]
        ) || matches!(stretch[..index], [.., Item::Filler("step")]);
        if !is_step_number {
            let tile =
                u8::try_from(number).ok().filter(|&tile| (1..cells).contains(&tile.into()))?;
            steps.push(Step { direction: None, tile: Some(tile), is_apart: false });
            first.get_or_insert(index);
        }
    }
    Some((first?, steps))
}
