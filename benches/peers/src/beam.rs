//! How short `beam`'s answers are at its default width, and how long they take.

use eight_solver::{Algorithm, Board, Goal, Options, Scrambler, Size, solve};

/// The number of boards, the mean lengths of `quick` and `beam`, and `beam`'s mean milliseconds.
/// `file` replaces the seeded boards.
pub fn measure(size: Size, file: Option<String>, goal: &str) -> Vec<f64> {
    let count = if size.cells() > 49 { 5 } else { 50 };
    let mut options = Options::default();
    options.goal = goal.parse::<Goal>().unwrap();
    let mut scrambler = Scrambler::new(&options.goal.board(size).unwrap(), crate::SEED);
    let boards: Vec<Board> = file.map_or_else(
        || (0..count).map(|_| scrambler.any()).collect(),
        |text| crate::read(&text, size),
    );
    let [quick, beam] = [Algorithm::Quick, Algorithm::Beam].map(|algorithm| {
        options.algorithm = Some(algorithm);
        boards.iter().fold([0.0; 2], |[length, millis], board| {
            let solution = solve(board, &options).unwrap();
            let moves = solution.moves().unwrap();
            assert_eq!(board.after(moves), options.goal.board(size), "the answer is wrong");
            [length + moves.len() as f64, millis + solution.stats.millis]
        })
    });
    let count = boards.len() as f64;
    vec![count, quick[0] / count, beam[0] / count, beam[1] / count]
}
