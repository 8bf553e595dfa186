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
const ANY: &[&str] = &["3x3", "4x4", "2x3", "3x4", "4x3", "2x2", "3x2", "2x8", "2x9", "5x2", "6x6"];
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
    format!("[{space}[{space}{quoted}{space}]{space}]")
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
    Format { name: "packed", sizes: &["3x3"], frame: LINES, write: |rows, _| flat(rows, "").replace('0', "x") },
    Format { name: "line", sizes: SQUARE, frame: LINES, write: |rows, _| flat(rows, " ") },
    Format { name: "line of fields", sizes: SQUARE, frame: LINES, write: |rows, _| flat(rows, ",") },
    Format { name: "numbered line", sizes: SQUARE, frame: LINES, write: |rows, n| format!("Case {n}: {}", flat(rows, " ")) },
    Format { name: "counted line", sizes: SQUARE, frame: ["id tiles\n", "\n", "\n"], write: |rows, n| format!("{n} {}", flat(rows, " ")) },
    Format { name: "list among columns", sizes: SQUARE, frame: LINES, write: |rows, n| format!("{n}  {}  {}", flat(rows, ","), 1000 + n) },
    Format { name: "packed grid", sizes: &["3x3"], frame: ["", "\n\n", "\n"], write: |rows, _| by_rows(rows, "", "\n") },
    Format { name: "rows on a line", sizes: ANY, frame: LINES, write: |rows, _| by_rows(rows, " ", " / ") },
    Format { name: "stacked grids", sizes: &["2x2", "3x3", "4x4", "5x5"], frame: LINES, write: |rows, _| by_rows(rows, " ", "\n") },
    Format { name: "grid in paragraphs", sizes: ANY, frame: ["", "\n\n", "\n"], write: |rows, _| by_rows(rows, "\t", "\n") },
    Format { name: "grid under a title", sizes: ANY, frame: LINES, write: |rows, n| format!("Puzzle {n}\n{}", by_rows(rows, " ", "\n")) },
    Format { name: "stack under sizes", sizes: ANY, frame: LINES, write: |rows, _| format!("{SIZE}\n{}", by_rows(rows, " ", "\n")) },
    Format { name: "drawn grid", sizes: ANY, frame: ["", "\n\n", "\n"], write: |rows, _| format!("+--+\n| {} |\n+--+", by_rows(rows, " | ", " |\n+--+\n| ")) },
    Format { name: "list", sizes: SQUARE, frame: LINES, write: |rows, _| format!("({})", flat(rows, ", ")) },
    Format { name: "wrapped list", sizes: SQUARE, frame: LINES, write: |rows, n| format!("b{n} = {{{}}};", ragged(rows).trim().replace('\n', ",\n").replace(' ', ", ")) },
    Format { name: "list of rows", sizes: ANY, frame: LINES, write: |rows, _| format!("[[{}]]", by_rows(rows, " ", "]\n [")) },
    Format { name: "Eight's own", sizes: ANY, frame: LINES, write: |rows, _| by_rows(rows, ",", "/") },
    Format { name: "JSON", sizes: ANY, frame: ["[\n", ",\n", "\n]"], write: |rows, _| json(rows, "\n") },
    Format { name: "JSON Lines", sizes: ANY, frame: LINES, write: |rows, n| format!("{{\"id\": {n}, \"board\": {}}}", json(rows, "")) },
    Format { name: "CSV", sizes: ANY, frame: ["name,board,moves\n", "\n", "\n"], write: |rows, n| format!("p{n},\"{}\",{n}", by_rows(rows, ",", "/")) },
];

const DAMAGES: [&str; 7] = ["none", "lose", "add", "double", "add the next", "repeat", "too large"];

fn damage(rows: &mut Rows, kind: &str, random: &mut Rng) {
    let row = random.usize(..rows.len());
    let column = random.usize(..rows[0].len());
    let same = rows[row][column].clone();
    let other = rows[(row + 1) % rows.len()][column].clone();
    let next = (rows.len() * rows[0].len()).to_string();
    match kind {
        "lose" => drop(rows[row].remove(column)),
        "add" => rows[row].insert(column, other),
        "double" => rows[row].insert(column, same),
        "add the next" => rows[row].insert(column, next),
        "repeat" => rows[row][column] = other,
        "too large" => rows[row][column] = "99".into(),
        _ => {}
    }
}

/// Half of the boards are nearly in order, since the first rows of those are a smaller board.
fn random_board(size: Size, random: &mut Rng) -> Board {
    let mut cells: Vec<u8> = (0..size.cells()).map(|tile| tile as u8).collect();
    let (top, rest) = cells.split_at_mut(if random.bool() {
        0
    } else {
        size.columns() * random.usize(1..size.rows())
    });
    random.shuffle(top);
    random.shuffle(rest);
    Board::new(size, &cells).unwrap()
}

/// What is wrong with the reading of one random file, if anything.
fn try_file(format: &Format, kind: &str, count: usize, random: &mut Rng) -> Option<String> {
    let size: Size = random.choice(format.sizes)?.parse().unwrap();
    // A first column is not seen to count until it has a few lines.
    let count = if format.name == "counted line" { count + 2 } else { count };
    let damaged = if kind == "none" { count } else { random.usize(..count) };
    // A first row that is left with one cell cannot be told from a count of the boards.
    let is_count =
        format.name == "stacked grids" && size.columns() == 2 && damaged == 0 && kind == "lose";
    (!is_count).then_some(())?;
    let boards: Vec<Board> = (0..count).map(|_| random_board(size, random)).collect();
    let mut records = Vec::new();
    for (index, board) in boards.iter().enumerate() {
        let row = |row: &[u8]| row.iter().map(u8::to_string).collect();
        let mut rows: Rows = board.cells().chunks(size.columns()).map(row).collect();
        if index == damaged {
            damage(&mut rows, kind, random);
        }
        let record = (format.write)(&rows, index + 1);
        records.push(record.replace(SIZE, &size.to_string().replace('x', " ")));
    }
    let text = [format.frame[0], &records.join(format.frame[1]), format.frame[2]].concat();
    let got = read(&text);

    // In a stack the damage takes later grids with it, and a row of two cells may pass as a header.
    // Even then, whatever is read must be one of the boards, whole and in its turn.
    let may_spread = kind != "none" && (format.name.starts_with("stack") || size.columns() == 2);
    let is_refused = |entry: &String| !entry.contains(char::is_numeric);
    let mut written = boards.iter().map(Board::to_string);
    let is_right = if may_spread {
        let mut read = got.iter().filter(|entry| !is_refused(entry));
        read.all(|entry| written.any(|board| board == *entry))
            && (got.len() == count || got.iter().any(is_refused))
    } else {
        let mut both = got.iter().zip(written).enumerate();
        got.len() == count
            && both
                .all(|(index, (got, board))| *got == board || index == damaged && is_refused(got))
    };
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
        let got = read(&[frame[0], &records.join(frame[1]), frame[2]].concat());
        assert!(
            got == vec!["4127x3856"; 2000],
            "{name}: {:?}",
            got.iter().find(|it| *it != "4127x3856")
        );
    }
}

#[test]
fn in_every_format_a_damaged_record_is_refused_or_read_whole() {
    let rounds = std::env::var("DAMAGE_ROUNDS").map_or(200, |rounds| rounds.parse().unwrap());
    let (mut random, mut failures) = (Rng::with_seed(3567), Vec::new());
    for format in FORMATS {
        for kind in DAMAGES {
            // The first file is longer than the reader holds at once.
            let counts = (0..rounds)
                .map(|round| if round % 200 == 0 { 1100 + round } else { 1 + round % 7 });
            let mut failed: Vec<String> =
                counts.filter_map(|count| try_file(format, kind, count, &mut random)).collect();
            failed.sort_by_key(String::len);
            failures.extend(failed.first().map(|first| format!("{} like {first}", failed.len())));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
