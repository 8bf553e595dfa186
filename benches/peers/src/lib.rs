//! Times Eight and another solver on the same boards. The same code runs natively and as wasm.

mod beam;
mod packed;

use std::hint::black_box;

use eight_solver::{Algorithm, Board, Goal, Options, Order, Reader, Scrambler, Size, Table, solve};
use slidy::puzzle::puzzle::Puzzle;
use slidy::solver::solver::Solver;
use slidy::solver::{Solver3x3Stm, Solver4x4Stm};
use wasm_bindgen::prelude::wasm_bindgen;
use web_time::Instant;

const SEED: u64 = 1043;

/// Milliseconds for Eight and for the peer, and the number of boards. `file` replaces the seeded
/// 4x4 boards. Work that is named by a size is that of `beam`, which has no peer.
#[wasm_bindgen]
pub fn measure(work: &str, goal: &str, file: Option<String>) -> Vec<f64> {
    match work {
        "bidirectional" => against_pathfinding(Algorithm::Bidirectional, packed::bidirectional),
        "astar" => against_pathfinding(Algorithm::Astar, packed::a_star),
        "idastar" => against_pathfinding(Algorithm::Idastar, packed::ida_star),
        "make-table" => make_table(),
        "look-up" => look_up(),
        "fifteen" => fifteen(file, goal),
        size => beam::measure(size.parse().unwrap(), file, goal),
    }
}

fn last(side: usize) -> Board {
    Goal::Last.board(Size::new(side, side).unwrap()).unwrap()
}

fn seeded(side: usize, count: usize) -> Vec<Board> {
    let mut scrambler = Scrambler::new(&last(side), SEED);
    (0..count).map(|_| scrambler.any()).collect()
}

fn read(text: &str, size: Size) -> Vec<Board> {
    let mut reader = Reader::new(Some(size));
    reader.push(text);
    reader.finish();
    reader.map(|entry| entry.unwrap().board).collect()
}

/// Each side returns its solutions' lengths, which must agree. They take turns, and each keeps its
/// best round, which is the one least disturbed by the rest of the machine.
fn race(rounds: usize, ours: &dyn Fn() -> Vec<usize>, theirs: &dyn Fn() -> Vec<usize>) -> Vec<f64> {
    let mut best = vec![f64::INFINITY, f64::INFINITY, 0.0];
    for _ in 0..rounds {
        let [our_lengths, their_lengths] = [(0, ours), (1, theirs)].map(|(side, run)| {
            let started = Instant::now();
            let lengths = black_box(run());
            best[side] = best[side].min(started.elapsed().as_secs_f64() * 1000.0);
            lengths
        });
        assert_eq!(our_lengths, their_lengths, "the solvers disagree");
        best[2] = our_lengths.len() as f64;
    }
    best
}

fn our_lengths(boards: &[Board], options: &Options) -> Vec<usize> {
    boards.iter().map(|board| solve(board, options).unwrap().moves().unwrap().len()).collect()
}

fn against_pathfinding(algorithm: Algorithm, peer: fn(&u64) -> usize) -> Vec<f64> {
    let boards = seeded(3, 1000);
    let states: Vec<u64> = boards.iter().map(packed::pack).collect();
    let mut options = Options::default();
    options.algorithm = Some(algorithm);
    race(30, &|| our_lengths(&boards, &options), &|| states.iter().map(peer).collect())
}

fn puzzle(board: &Board) -> Puzzle {
    let size =
        slidy::puzzle::size::Size::new(board.size().columns() as u64, board.size().rows() as u64);
    Puzzle::with_pieces(board.cells().iter().map(|&tile| tile.into()).collect(), size.unwrap())
        .unwrap()
}

/// One round only: the table is kept, so only a process's first is cold. It includes the move table.
fn make_table() -> Vec<f64> {
    let board = &seeded(3, 1)[0];
    let ours = || vec![Table::new(&last(3)).unwrap().moves(board, Order::default()).unwrap().len()];
    race(1, &ours, &|| {
        vec![Solver3x3Stm::new().solve(&puzzle(board)).unwrap().len_stm::<u64>() as usize]
    })
}

fn look_up() -> Vec<f64> {
    let boards = seeded(3, 1000);
    let puzzles: Vec<Puzzle> = boards.iter().map(puzzle).collect();
    let (table, solver) = (Table::new(&last(3)).unwrap(), Solver3x3Stm::new());
    let ours =
        || boards.iter().map(|board| table.moves(board, Order::default()).unwrap().len()).collect();
    let length = |puzzle| solver.solve(puzzle).unwrap().len_stm::<u64>() as usize;
    race(1000, &ours, &|| puzzles.iter().map(length).collect())
}

fn fifteen(file: Option<String>, goal: &str) -> Vec<f64> {
    let boards = file.map_or_else(|| seeded(4, 100), |text| read(&text, last(4).size()));
    // `slidy` has one goal. Turning a board half round and renumbering makes `first` into it.
    let turned = |board: &Board| {
        let cells: Vec<u8> = board.cells().iter().rev().map(|tile| (16 - tile) % 16).collect();
        Board::new(board.size(), &cells).unwrap()
    };
    let puzzles: Vec<Puzzle> = boards
        .iter()
        .map(|board| if goal == "first" { puzzle(&turned(board)) } else { puzzle(board) })
        .collect();
    let mut options = Options::default();
    options.goal = goal.parse().unwrap();
    options.time_limit = None;
    race(1, &|| our_lengths(&boards, &options), &|| {
        let solver = Solver4x4Stm::new();
        puzzles
            .iter()
            .map(|puzzle| solver.solve(puzzle).unwrap().len_stm::<u64>() as usize)
            .collect()
    })
}
