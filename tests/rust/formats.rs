//! Seeded files in every format that `docs/input.md` names, whole and with one record damaged.

use eight_solver::{Board, Size};
use fastrand::Rng;

use crate::reading::read;

/// A board's rows of cells, as text so that damage can put anything there.
type Rows = Vec<Vec<String>>;

struct Format {
    name: &'static str,
    sizes: &'static [&'static str],
    /// What comes before the records, between them and after them.
    frame: [&'static str; 3],
    write: fn(&Rows, usize) -> String,
}

const SQUARE: &[&str] = &["3x3", "4x4", "5x5"];
const ANY: &[&str] = &["3x3", "4x4", "2x3", "3x4", "4x3", "2x8", "5x2", "6x6"];
/// Stands for the size that a board had before any damage.
const SIZE: &str = "ROWS COLUMNS";
const LINES: [&str; 3] = ["", "\n", "\n"];

fn flat(rows: &Rows, between: &str) -> String {
    rows.concat().join(between)
}

fn by_rows(rows: &Rows, cells: &str, between: &str) -> String {
    rows.iter().map(|row| row.join(cells)).collect::<Vec<_>>().join(between)
}

fn json(rows: &Rows, space: &str) -> String {
    let quoted = by_rows(rows, &format!(",{space}"), &format!("{space}],{space}[{space}"));
    format!("[{space}[{space}{quoted}{space}]{space}]").replace("oops", "\"oops\"")
}

/// Lines of two, five and three cells, over and over.
fn ragged(rows: &Rows) -> String {
    let breaks = " \n    \n  \n".chars().cycle();
    rows.concat()
        .iter()
        .zip(breaks)
        .flat_map(|(cell, after)| [cell.clone(), after.into()])
        .collect()
}

#[rustfmt::skip]
const FORMATS: &[Format] = &[
    Format { name: "packed", sizes: &["3x3"], frame: LINES, write: |rows, _| flat(rows, "").replace('0', "x").replace("oops", "y") },
    Format { name: "line", sizes: SQUARE, frame: LINES, write: |rows, _| flat(rows, " ") },
    Format { name: "line of fields", sizes: SQUARE, frame: LINES, write: |rows, _| flat(rows, ",") },
    Format { name: "numbered line", sizes: SQUARE, frame: LINES, write: |rows, n| format!("Case {n}: {}", flat(rows, " ")) },
    Format { name: "line among columns", sizes: SQUARE, frame: ["id tiles nodes\n", "\n", "\n"], write: |rows, n| format!("{n} {} {}", flat(rows, " "), 1000 + n) },
    Format { name: "rows on a line", sizes: ANY, frame: LINES, write: |rows, _| by_rows(rows, " ", " / ") },
    Format { name: "grid", sizes: ANY, frame: LINES, write: |rows, _| by_rows(rows, " ", "\n") },
    Format { name: "grid in paragraphs", sizes: ANY, frame: ["", "\n\n", "\n"], write: |rows, _| by_rows(rows, "\t", "\n") },
    Format { name: "grid under a title", sizes: ANY, frame: LINES, write: |rows, n| format!("Puzzle {n}\n{}", by_rows(rows, " ", "\n")) },
    Format { name: "grid under its size", sizes: ANY, frame: LINES, write: |rows, _| format!("{SIZE}\n{}", by_rows(rows, " ", "\n")) },
    Format { name: "drawn grid", sizes: ANY, frame: ["", "\n\n", "\n"], write: |rows, _| format!("+--+\n| {} |\n+--+", by_rows(rows, " | ", " |\n+--+\n| ")) },
    Format { name: "stream", sizes: &["3x3", "4x4"], frame: ["", "", "\n"], write: |rows, _| ragged(rows) },
    Format { name: "stream in a column", sizes: &["3x3", "4x4"], frame: LINES, write: |rows, _| flat(rows, "\n") },
    Format { name: "list", sizes: SQUARE, frame: LINES, write: |rows, _| format!("({})", flat(rows, ", ")) },
    Format { name: "wrapped list", sizes: SQUARE, frame: LINES, write: |rows, n| format!("b{n} = {{{}}};", ragged(rows).trim().replace('\n', ",\n").replace(' ', ", ")) },
    Format { name: "list of rows", sizes: ANY, frame: LINES, write: |rows, _| format!("[[{}]]", by_rows(rows, " ", "]\n [")) },
    Format { name: "YAML", sizes: SQUARE, frame: LINES, write: |rows, n| format!("b{n}:\n  - {}", flat(rows, "\n  - ")) },
    Format { name: "YAML mappings", sizes: ANY, frame: LINES, write: |rows, n| format!("- id: {n}\n  board:\n    - [{}]", by_rows(rows, ", ", "]\n    - [")) },
    Format { name: "Eight's own", sizes: ANY, frame: LINES, write: |rows, _| by_rows(rows, ",", "/") },
    Format { name: "JSON", sizes: ANY, frame: ["[\n", ",\n", "\n]"], write: |rows, _| json(rows, "\n") },
    Format { name: "JSON Lines", sizes: ANY, frame: LINES, write: |rows, n| format!("{{\"id\": {n}, \"board\": {}}}", json(rows, "")) },
    Format { name: "CSV", sizes: ANY, frame: ["name,board,moves\n", "\n", "\n"], write: |rows, n| format!("p{n},\"{}\",{n}", by_rows(rows, ",", "/")) },
];

const DAMAGES: [&str; 7] = ["none", "repeat", "too large", "word", "lose", "add", "cut"];

fn damage(rows: &mut Rows, kind: &str, random: &mut Rng) {
    let (row, column) = (random.usize(..rows.len()), random.usize(..rows[0].len()));
    let other = rows[(row + 1) % rows.len()][column].clone();
    match kind {
        "repeat" => rows[row][column] = other,
        "too large" => rows[row][column] = "99".into(),
        "word" => rows[row][column] = "oops".into(),
        "lose" => drop(rows[row].remove(column)),
        "add" => rows[row].insert(column, other),
        "cut" => drop(rows.pop()),
        _ => {}
    }
}

/// Whether damage has left what is a board by any reading. In a stream, it may have a stray beside it.
fn is_still_a_board(rows: &Rows, is_stream: bool) -> bool {
    let tiles: Vec<usize> = rows.concat().iter().map(|cell| cell.parse().unwrap_or(999)).collect();
    let is_board = |tiles: &[usize]| {
        let has = |tile| tiles.contains(&tile);
        (0..tiles.len()).all(has) || tiles.len() == 9 && (1..=9).all(has)
    };
    is_board(&tiles) || is_stream && tiles.windows(tiles.len() - 1).any(is_board)
}

/// What is wrong with the reading of one random file, if anything.
fn try_file(format: &Format, kind: &str, count: usize, random: &mut Rng) -> Option<String> {
    let size: Size = random.choice(format.sizes)?.parse().unwrap();
    let is_stream = format.name.starts_with("stream");
    // A word with at most one number beside it is a title.
    let is_narrow = is_stream || format.name.contains("grid") && size.columns() == 2;
    (kind != "word" || !is_narrow).then_some(())?;
    let (damaged, mut records, mut expected) = (random.usize(..count), Vec::new(), Vec::new());
    for index in 0..count {
        let mut cells: Vec<u8> = (0..size.cells()).map(|tile| tile as u8).collect();
        random.shuffle(&mut cells);
        let row = |row: &[u8]| row.iter().map(u8::to_string).collect();
        let mut rows: Rows = cells.chunks(size.columns()).map(row).collect();
        expected.push(Some(Board::new(size, &cells).unwrap().to_string()));
        if index == damaged && kind != "none" {
            damage(&mut rows, kind, random);
            expected[index] = None;
            (!is_still_a_board(&rows, is_stream && kind == "add")).then_some(())?;
        }
        records.push(
            (format.write)(&rows, index + 1).replace(SIZE, &size.to_string().replace('x', " ")),
        );
    }
    let text = [format.frame[0], &records.join(format.frame[1]), format.frame[2]].concat();
    let got = read(text.as_bytes());
    // Where nothing marks a record's end, a lost part may belong to its neighbour just as well.
    let is_unmarked = is_stream && ["lose", "add", "cut"].contains(&kind)
        || format.name == "grid" && kind == "cut";
    let is_right = |(got, expected): (&String, &Option<String>)| match expected {
        Some(board) => got == board || is_unmarked && got == "out-of-step",
        None => got.parse::<Board>().is_err(),
    };
    let is_right = got.len() == count && got.iter().zip(&expected).all(is_right);
    (!is_right).then(|| format!("{}, {kind} in {damaged}: {text:?} gave {got:?}", format.name))
}

/// Such boards are as whole when read from any row, so only the format keeps them in step.
#[test]
fn in_every_format_one_board_may_come_again_and_again() {
    let rows: Rows =
        ["412", "703", "856"].map(|row| row.chars().map(String::from).collect()).into();
    for Format { name, frame, write, .. } in FORMATS {
        let records: Vec<String> =
            (1..=2000).map(|number| write(&rows, number).replace(SIZE, "3 3")).collect();
        let got = read([frame[0], &records.join(frame[1]), frame[2]].concat().as_bytes());
        assert!(
            got == vec!["4127x3856"; 2000],
            "{name}: {:?}",
            got.iter().find(|it| *it != "4127x3856")
        );
    }
}

#[test]
fn in_every_format_a_damaged_record_alone_is_refused() {
    let rounds = std::env::var("DAMAGE_ROUNDS").map_or(200, |rounds| rounds.parse().unwrap());
    let (mut random, mut failures) = (Rng::with_seed(3567), Vec::new());
    for format in FORMATS {
        for kind in DAMAGES {
            // The first file is longer than the reader holds at once.
            let counts = (0..rounds)
                .map(|round| if round % 200 == 0 { 1100 + round } else { 3 + round % 5 });
            let mut failed: Vec<String> =
                counts.filter_map(|count| try_file(format, kind, count, &mut random)).collect();
            failed.sort_by_key(String::len);
            failures.extend(failed.first().map(|first| format!("{} like {first}", failed.len())));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
