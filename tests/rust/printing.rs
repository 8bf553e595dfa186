//! The ways in which students' programs print a board.

use eight_solver::Board;

fn rows(board: &Board, print: impl Fn(u8) -> String) -> Vec<Vec<String>> {
    let row = |tiles: &[u8]| tiles.iter().map(|&tile| print(tile)).collect();
    board.cells().chunks(board.size().columns()).map(row).collect()
}

fn cell(tile: u8, blank: &str) -> String {
    if tile == 0 { blank.into() } else { tile.to_string() }
}

fn joined(rows: &[Vec<String>], between: &str, frame: impl Fn(String) -> String) -> String {
    rows.iter().map(|row| frame(row.join(between))).collect::<Vec<_>>().join("\n")
}

pub fn grid(board: &Board, between: &str, blank: &str) -> String {
    joined(&rows(board, |tile| cell(tile, blank)), between, |row| row)
}

pub const BOARD_STYLES: [fn(&Board) -> String; 13] = [
    Board::to_string,
    |board| format!("{:?}", board.cells()),
    |board| format!("{:?}", board.cells().chunks(board.size().columns()).collect::<Vec<_>>()),
    |board| format!("{:?}", rows(board, |tile| cell(tile, " ")).concat()),
    |board| grid(board, " ", "0"),
    |board| grid(board, " ", "_"),
    |board| grid(board, " ", " "),
    |board| grid(board, "\t", ""),
    |board| grid(board, ", ", &board.cells().len().to_string()),
    |board| joined(&rows(board, |tile| format!("{:>3}", cell(tile, ""))), "", |row| row),
    |board| {
        let cells = rows(board, |tile| format!("{:>2}", cell(tile, "")));
        joined(&cells, " │ ", |row| format!("│ {row} │\n├────┼────┼────┤"))
    },
    |board| joined(&rows(board, |tile| cell(tile, "0")), " ", |row| format!(" [{row}]")),
    |board| joined(&rows(board, |tile| format!("[{}]", cell(tile, "*"))), "", |row| row),
];
