//! What the reader refuses, and how it says so.

use eight_solver::{Board, Letters, Size, read_moves};

use crate::reading::{assert_all_read, read};

#[test]
fn each_kind_of_bad_board_gets_one_error_and_reading_goes_on() {
    let bad = [
        ("11345678x", "duplicate-tile"),
        ("113456780", "duplicate-tile"),
        ("#13425788", "duplicate-tile"),
        ("1 2 3\n4 5 0\n7 8 8", "duplicate-tile"),
        ("1 2 3 4 5 6 7 8", "missing-tile"),
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14", "missing-tile"),
        ("1,2,3,4,5,6,7,8,9 10 11 12 13 15 14", "missing-tile"),
        ("1 2 3\n4 5\n6 7 8", "missing-tile"),
        ("1245678x", "missing-tile"),
        ("ann,12345678", "missing-tile"),
        ("1 2 3 4 5 6 7 9 x", "tile-out-of-range"),
        ("4\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 42", "tile-out-of-range"),
        ("1234567yx", "stray-character"),
        ("1 2 3\n4 5 0\n7 8 six", "stray-character"),
        ("1 2 3\n4 5 0\nseven 8 6", "stray-character"),
        ("1 2 3 4 5.5 6 7 8 0", "stray-character"),
        ("1 2 3 0 five 6 7", "stray-character"),
        ("1,2,3\n4,#REF!,6\n7,8,0", "stray-character"),
        ("[[1,2,3],[4,5,0],7,8,6]", "stray-character"),
        ("1 2 3 4 x", "wrong-count"),
        ("1 2 3 4 5 6 7 8 x 1", "wrong-count"),
        ("7 1 2 3 4 5 6 7 8 x 0.5", "wrong-count"),
        ("1 2 3\n4 5 6 6\n7 8 0", "uneven-rows"),
        ("4 1 2 5 0 3", "ambiguous-size"),
        ("1,,2,3\n4,,5,6\n7,,8,0", "empty-column"),
        ("1,2,3,,4,5,6,7,8,0", "empty-column"),
        ("Total,,25", "total-row"),
        ("3 -1\n1 2 3\n4 5 6\n7 0 8", "unknown-header"),
        ("2 3\n1 2 3\n4 5 6\n7 0 8", "unknown-header"),
        ("4\n1\n2\n7\n0\n3\n8\n5\n6", "single-column"),
    ];
    assert_all_read(bad);
    let between = bad.map(|(text, code)| {
        (format!("8672543x1\n{text}\n23415x768\n"), format!("8672543x1 {code} 23415x768"))
    });
    assert_all_read(between.iter().map(|(text, expected)| (text.as_str(), expected.as_str())));
}

#[test]
fn no_shape_is_changed_and_no_record_is_lost() {
    let numbers = |range: std::ops::Range<u32>, between: &str| {
        range.map(|tile| tile.to_string()).collect::<Vec<_>>().join(between)
    };
    let two_by_eight = "x,1,2,3,4,5,6,7/8,9,10,11,12,13,14,15";
    let indented =
        format!("[\n[\n{}\n],\n[\n{}\n]\n]", numbers(0..8, ",\n"), numbers(8..16, ",\n"));
    let tall = (0..18).map(|row| numbers(2 * row..2 * row + 2, " ") + "\n").collect::<String>();
    let fifteen = numbers(1..16, " ") + " 0\n";
    assert_all_read([
        (indented.as_str(), two_by_eight),
        (&format!("b = {}", indented.replace('[', "{").replace(']', "}")), two_by_eight),
        (&format!("{}, {}", numbers(0..8, " "), numbers(8..16, " ")), two_by_eight),
        (&format!("{}\n{}", numbers(0..18, " "), numbers(18..36, " ")), "bad-size"),
        (&format!("2 18\n{}\n{}", numbers(0..18, ","), numbers(18..36, ",")), "bad-size"),
        (&format!("[[{}],[{}]]", numbers(0..18, ","), numbers(18..36, ",")), "bad-size"),
        (&tall, "bad-size"),
        ("1 2 3 4\n5 6 7 8\n9 # 10 11", "1,2,3,4/5,6,7,8/9,x,10,11"),
        ("1,2,3\n4,5,6\n7,8,#", "12345678x"),
        ("1 2 3 4 5 6 # 7 8", "123456x78"),
        ("#REF!,7,8\n1,2,3\n4,5,0", "stray-character"),
        ("7 six 8\n1 2 3\n4 5 0", "stray-character"),
        ("Size 2 3\n1 2 3\n4 5 0", "1,2,3/4,5,x"),
        ("Seed 17 42\n1 2 3\n4 5 0", "1,2,3/4,5,x"),
        ("7 4 x 2 5 3 8 6\n1 7 4 2 8 3 5 x 6", "missing-tile 1742835x6"),
        ("1234567x8\n4x\n123456x78", "1234567x8 wrong-count 123456x78"),
        ("1234567x8\n1230\n123456x78", "1234567x8 unknown-header 123456x78"),
        ("[\"1234567x8\", null, \"123456x78\"]", "1234567x8 no-board 123456x78"),
        ("[[1,2,3,4,5,6,7,0,8], null, [1,2,3,4,5,6,0,7,8]]", "1234567x8 no-board 123456x78"),
        ("{\"board\":null}\n{\"id\":2}\n{\"board\":\"123456x78\"}", "no-board no-board 123456x78"),
        ("{\"board\":[1,2,\n{\"board\":\"123456x78\"}\n{\"boa", "cut-json 123456x78 cut-json"),
        ("[[1,2],[3,0]]\n[[1,2,3],[4,5,0],\n[[1,2],[0,3]]", "1,2/3,x open-bracket 1,2/x,3"),
        (
            r#"{"ann": "1134567x8", "bob": {"board": "1134567x8"}, "cy": "123456x78"}"#,
            "duplicate-tile duplicate-tile 123456x78",
        ),
        ("board: 1234567x8\nboard: null\nboard: 123456x78", "1234567x8 no-board 123456x78"),
        ("5\n12345678x\n1234567x8", "12345678x 1234567x8 wrong-board-count"),
    ]);
    let cut = read(&format!("{fifteen}1 2 3 4 5 6 7 8 9\n1 2 3 0\n{fifteen}"));
    assert_eq!(cut[1..3], ["wrong-count", "wrong-count"]);
}

#[test]
fn in_a_stack_of_grids_nothing_is_read_after_one_that_does_not_fit() {
    let good = "1 2 3\n4 5 6\n7 0 8\n";
    assert_all_read([
        (
            &*format!("{good}1 2 3\n4 5\n7 0 8\n{good}\n{good}"),
            "1234567x8 missing-tile out-of-step 1234567x8",
        ),
        (&format!("{good}{good}1 2 3"), "1234567x8 1234567x8 wrong-count"),
        ("1 2\n3 0\n4 5\n1 2\n3 0\n4 5", "out-of-step out-of-step out-of-step"),
        ("3\n1 2 3\n4 5 0", "unknown-header"),
    ]);
}

#[test]
fn the_numbers_of_the_columns_are_never_solved() {
    assert_all_read([
        ("0,1,2,3,4,5,6,7,8\n1,2,3,4,5,6,7,0,8", "column-numbers 1234567x8"),
        ("0,1,2,3,4,5,6,7,8\n\n1,2,3,4,5,6,7,0,8", "column-numbers 1234567x8"),
        ("1;2;3;4;5;6;7;8;9\n1;2;3;4;5;6;7;0;8", "column-numbers 1234567x8"),
        ("0,1,2,3,4,5,6,7,8,moves\n1,2,3,4,5,6,7,0,8,1", "wrong-count"),
        (",0,1,2,3,4,5,6,7,8\n0,1,2,3,4,5,6,7,0,8\n1,1,2,3,4,5,6,0,7,8", "1234567x8 123456x78"),
        ("x,1,2,3,4,5,6,7,8\n1,2,3,4,5,6,7,0,8", "x12345678 1234567x8"),
    ]);
}

#[test]
fn a_fault_in_the_whole_input_is_one_error() {
    assert_all_read([
        ("8\n8\n1 2 3\n4 5 6\n0 7 8", "unknown-header"),
        ("8\n1 2 3\n4 5 6\n0 7 8", "unknown-header"),
        ("2013\n1 2 3\n4 5 6\n7 8 0", "unknown-header"),
        ("[[[", "open-bracket"),
        ("{}", "no-board"),
        ("visited: 1302", "no-board"),
        ("Dear all,\nthe exam is on 12 May at 10 or 11.\nRooms 14, 15, 16.", "no-board"),
        ("PK\u{3}\u{4}\u{14}\0 1 2 3 4 5 6 7 8 0", "spreadsheet"),
        (&String::from_utf8_lossy(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), "spreadsheet"),
        (" \n\n# only a comment\n", ""),
    ]);
}

/// They stand after a good board too, where passing over them would go unnoticed.
#[test]
fn forms_that_are_not_read_give_an_error_and_no_other_board() {
    let forms = [
        "- 4\n- 1\n- 2\n- 7\n- 0\n- 3\n- 8\n- 5\n- 6",
        "start:\n- - 1\n  - 0\n- - 3\n  - 2",
        "board:\n  - 1 2 3\n  - 4 5 6\n  - 7 0 8",
        "- start: 1x2345678\n- start: 12x345678\n  goal: first",
        "<tr><td>4</td><td>1</td><td>2</td></tr>\n<tr><td>7</td><td></td><td>3</td></tr>",
        "   0  1  2\n0  4  1  2\n1  7  0  3\n2  8  5  6",
        "     [,1] [,2] [,3]\n[1,]    4    1    2\n[2,]    7    0    3\n[3,]    8    5    6",
        "[1] 4 1 2 7 0 3 8 5 6 9",
        "[Some(4), Some(1), Some(2), Some(7), None, Some(3), Some(8), Some(5), Some(6)]",
        "[np.int64(1), np.int64(2), np.int64(3), np.int64(0)]",
        "vec![4u8, 1, 2, 7, 0, 3, 8, 5, 6]",
        "c(4L, 1L, 2L, 7L, 0L, 3L, 8L, 5L, 6L)",
        "{0: 2, 1: 3, 2: 4, 3: 1, 4: 5, 5: 0, 6: 7, 7: 6, 8: 8}",
        "1 2 3 x\n4 5 6 7 8",
        "1 2 3 4 5 6 7 8 x 1 2 3 4 5 6 7 x 8",
        "1,2,3,4,5,6,7,0,8,1\n1,2,3,4,5,6,0,7,8,2",
        "1 2 3   1 2 3\n4 5 6   4 5 6\n7 0 8   7 8 0",
        "1 2 3 -> 1 2 3\n4 5 6 -> 4 5 6\n7 0 8 -> 7 8 0",
        "8\n-1\n1 2 3\n4 5 6\n0 7 8",
        "m <- matrix(c(1,4,7,2,5,0,3,6,8), nrow = 3)",
        "reshape([1 4 7 2 5 0 3 6 8], 3, 3)",
        "np.array([1,4,7,2,5,0,3,6,8]).reshape(3, 3, order='F')",
        "np.array([1,4,7,2,5,0,3,6,8]).reshape(3, 3).T",
    ];
    for text in forms.iter().flat_map(|form| [form.to_string(), format!("8672543x1\n{form}")]) {
        let mut got = read(&text);
        got.retain(|entry| entry != "8672543x1");
        let is_code = |entry: &String| !entry.contains(char::is_numeric);
        assert!(!got.is_empty() && got.iter().all(is_code), "{text:?} gave {got:?}");
    }
}

#[test]
fn a_table_row_without_its_board_keeps_its_place() {
    let unreadable = [
        "ann,1234567x8\nbob,pending\ncy,123456x78",
        "ann\t[1,2,3,4,5,6,7,0,8]\nbob\t#N/A\ncy\t123456x78",
    ];
    assert_all_read(unreadable.map(|table| (table, "1234567x8 no-board 123456x78")));
    let empty = [
        "name,board\nann,1234567x8\nbob,\ncy,123456x78",
        "id,puzzle\n102345678,1234567x8\n7,\n120345678,123456x78",
        "id;board\n1;1234567x8\n2;\n3;123456x78",
        "| who | what |\n|---|---|\n| ann | 1234567x8 |\n| bob | |\n| cy | 123456x78 |",
    ];
    assert_all_read(empty.map(|table| (table, "1234567x8 empty-column 123456x78")));
    assert_all_read([
        ("name,start,goal\nann,,12345678x", "empty-column"),
        ("name,board,moves\nann,1234567x8,1\nTOTAL,,1", "1234567x8 total-row"),
    ]);
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let message = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert_eq!(
        message("1 2 3\n4 5 5\n7 8 x"),
        "line 2, column 5: tile 5 appears twice, and tile 6 is missing"
    );
    assert!(
        message("4 1 2 5 0 3").ends_with(
            "6 cells could be 2x3 or 3x2, unless a tile is missing; put / between the rows, or give the size option"
        )
    );
    assert_eq!(
        message("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14"),
        "line 1, column 1: this looks like a 4x4 with its blank left out; write it as 0 or x"
    );
    assert!(message("name,board\nann,").starts_with("line 2, column 5: column \"board\" is empty"));
    assert!(
        message("{\n \"id\": 1,\n \"board\": [1, 2,\n 2, 0]\n}").starts_with("line 4, column 2")
    );
    assert!(!message("1234567\u{1b}x").contains('\u{1b}'));
    let size = |text: &str| text.parse::<Size>().ok();
    assert_eq!(Board::parse("4 1 2 5 0 3", size("3x2")).unwrap().to_string(), "4,1/2,5/x,3");
    assert_eq!(Board::parse("12345678x", size("4x4")).unwrap_err().code(), "wrong-size");
    assert_eq!("12345678x 12345678x".parse::<Board>().unwrap_err().code(), "several-boards");
}

#[test]
fn limits_are_refused_clearly() {
    let rows: Vec<String> = (0..17)
        .map(|row| (0..17).map(|cell| (17 * row + cell).to_string() + " ").collect())
        .collect();
    assert_eq!(read(&format!("17\n{}\n12345678x", rows.join("\n"))), ["bad-size", "12345678x"]);
    assert_eq!(
        read(&format!("12345678x\n{}\n1234567x8", "1 ".repeat(3 << 20))),
        ["12345678x", "line-too-long", "1234567x8"]
    );
    assert_eq!(
        read(&format!("[\n{}]", "[1,2,3,4,5,6,7,8,0],\n".repeat(250_000))),
        ["list-too-long"]
    );
    assert_eq!(read_moves("r1999999 l2", Letters::Blank).unwrap_err().code(), "too-many-moves");
}
