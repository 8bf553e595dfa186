//! Solves any board as a person would: a row at a time, then the last two rows a column at a time,
//! always from the edge towards the blank's home. The answer is seldom a shortest one.

use std::collections::VecDeque;

use crate::puzzle::{Board, Move, Size};

pub(super) fn solve(start: &Board, goal: &Board) -> Vec<Move> {
    let size = start.size();
    // Finished lines beyond the blank's home are left alone, or a repair would run on to the edge.
    let unfinished = (0..size.cells()).filter(|&cell| start.cells()[cell] != goal.cells()[cell]);
    let places = unfinished.chain([goal.blank()]).map(|cell| size.locate(cell));
    let (rows, columns) = places.fold((2, 2), |(rows, columns), (row, column)| {
        (rows.max(row + 1), columns.max(column + 1))
    });
    let is_beyond = |(row, column)| row >= rows || column >= columns;
    let fixed = (0..size.cells()).map(|cell| is_beyond(size.locate(cell))).collect();
    let mut hand =
        Hand { size, board: start.clone(), target: goal.cells(), fixed, moves: Vec::new() };
    let cell = |row: usize, column: usize| row * size.columns() + column;

    let (home_row, home_column) = size.locate(goal.blank());
    let (outer_rows, last_rows) = towards(home_row, rows);
    for inwards in outer_rows {
        for column in 0..columns - 2 {
            hand.place(cell(inwards[0], column));
        }
        hand.place_pair(&window(|depth, side| cell(inwards[depth], columns - 2 + side)));
    }
    let (outer_columns, last_columns) = towards(home_column, columns);
    for inwards in outer_columns {
        hand.place_pair(&window(|depth, side| cell(last_rows[side], inwards[depth])));
    }
    hand.turn_into_place(&[0, 1, 2, 3].map(|at| cell(last_rows[at / 2], last_columns[at % 2])));
    hand.walk_blank(&[goal.blank()], usize::MAX);
    hand.moves
}

/// The rows, or the columns, in the order in which they are finished: from each edge towards the
/// blank's home. Each comes with the two inside it. The last two are apart, with the blank's second.
pub(crate) fn towards(home: usize, lines: usize) -> (impl Iterator<Item = [usize; 3]>, [usize; 2]) {
    let first = home.min(lines - 2);
    let before = (0..first).map(|line| [line, line + 1, line + 2]);
    let after = (first + 2..lines).rev().map(|line| [line, line - 1, line - 2]);
    (before.chain(after), [if home == first { first + 1 } else { first }, home])
}

/// Six cells, three deep and two wide, from the outside in.
fn window(cell: impl Fn(usize, usize) -> usize) -> [usize; 6] {
    std::array::from_fn(|index| cell(index / 2, index % 2))
}

struct Hand<'a> {
    size: Size,
    board: Board,
    target: &'a [u8],
    /// Cells that must not be disturbed.
    fixed: Vec<bool>,
    moves: Vec<Move>,
}

impl Hand<'_> {
    fn slide(&mut self, direction: Move) {
        if self.board.slide(direction).is_some()
            && self.moves.pop_if(|last| *last == direction.opposite()).is_none()
        {
            self.moves.push(direction);
        }
    }

    /// Where the tile that belongs in `home` is now.
    fn find(&self, home: usize) -> usize {
        self.board.cells().iter().position(|&tile| tile == self.target[home]).unwrap_or(home)
    }

    fn free_neighbour(&self, cell: usize, direction: Move) -> Option<usize> {
        self.size.neighbour(cell, direction).filter(|&next| !self.fixed[next])
    }

    /// Takes the blank to one of some cells without moving the tile in `spared`.
    fn walk_blank(&mut self, cells: &[usize], spared: usize) {
        let step =
            |cell, direction| self.free_neighbour(cell, direction).filter(|&next| next != spared);
        for direction in
            route(self.size.cells(), self.board.blank(), &step, &|cell| cells.contains(&cell))
        {
            self.slide(direction);
        }
    }

    /// Takes the tile that belongs in `home` to one of some cells.
    fn carry(&mut self, home: usize, cells: &[usize]) {
        let mut tile = self.find(home);
        let step = |cell, direction| self.free_neighbour(cell, direction);
        for direction in route(self.size.cells(), tile, &step, &|cell| cells.contains(&cell)) {
            let ahead = self.size.neighbour(tile, direction).unwrap_or(tile);
            self.walk_blank(&[ahead], tile);
            self.slide(direction.opposite());
            tile = ahead;
        }
    }

    fn place(&mut self, home: usize) {
        self.carry(home, &[home]);
        self.fixed[home] = true;
    }

    /// The last two tiles of a line cannot go in one after the other, so both are brought into a
    /// window of six cells, of which their homes are the first two.
    fn place_pair(&mut self, window: &[usize]) {
        self.place(window[0]);
        self.carry(window[1], window);
        let second = self.find(window[1]);
        if second != window[1] {
            self.walk_blank(window, second);
            self.turn_into_place(window);
        }
        self.fixed[window[1]] = true;
    }

    /// Brings home the tiles of a window's first two cells, by moves within the window.
    fn turn_into_place(&mut self, window: &[usize]) {
        let slot = |cell: usize| window.iter().position(|&inside| inside == cell);
        // A state is the slots of the two tiles and of the blank, as three octal digits.
        let digits = [self.find(window[0]), self.find(window[1]), self.board.blank()];
        let from = digits.into_iter().fold(0, |state, cell| state << 3 | slot(cell).unwrap_or(0));
        let step = |state: usize, direction| {
            let blank = state & 7;
            let next = slot(self.size.neighbour(window[blank], direction)?)?;
            let slid = |tile: usize| if tile == next { blank } else { tile };
            Some(slid(state >> 6) << 6 | slid(state >> 3 & 7) << 3 | next)
        };
        for direction in route(0o1000, from, &step, &|state| state >> 3 == 0o01) {
            self.slide(direction);
        }
    }
}

/// A shortest way through a small graph whose states are the numbers below `states`.
pub(crate) fn route(
    states: usize,
    from: usize,
    step: &dyn Fn(usize, Move) -> Option<usize>,
    arrived: &dyn Fn(usize) -> bool,
) -> Vec<Move> {
    let mut came_by: Vec<Option<(usize, Move)>> = vec![None; states];
    let mut queue = VecDeque::from([from]);
    let mut moves = Vec::new();
    while let Some(mut state) = queue.pop_front() {
        if arrived(state) {
            while let Some((before, direction)) = came_by[state] {
                moves.push(direction);
                state = before;
            }
            break;
        }
        for direction in Move::ALL {
            if let Some(next) =
                step(state, direction).filter(|&next| next != from && came_by[next].is_none())
            {
                came_by[next] = Some((state, direction));
                queue.push_back(next);
            }
        }
    }
    moves.reverse();
    moves
}
