//! How each number looks in several fonts.

use super::shape::Shape;

/// A bitmap with the digits 0 to 9 across it, and a row for each font. `scripts/digit-templates.js`
/// draws it. After a short header, each bit is a pixel.
const SHEET: &[u8] = include_bytes!("digits.pbm");

/// The side of the square that each digit is drawn in.
const BOX: usize = 48;
const ROW_BYTES: usize = 10 * BOX * BOX / 8;
const FONTS: usize = SHEET.len() / ROW_BYTES;
const HEADER_BYTES: usize = SHEET.len() % ROW_BYTES;

/// The empty pixels between two digits of a number.
const SPACING: usize = 3;

/// One column of a digit's pixels, from the top down.
type Column = [bool; BOX];

/// The columns of a digit that have any ink.
fn digit(font: usize, digit: usize) -> impl Iterator<Item = Column> {
    let is_ink = move |x: usize, y: usize| {
        let pixel = (font * BOX + y) * 10 * BOX + digit * BOX + x;
        SHEET[HEADER_BYTES + pixel / 8] & (0x80 >> (pixel % 8)) != 0
    };
    let columns = (0..BOX).map(move |x| std::array::from_fn(|y| is_ink(x, y)));
    columns.filter(|column: &Column| column.contains(&true))
}

/// The shapes of a number from 1 to 99, one for each font.
pub fn shapes_of(number: usize) -> Vec<Shape> {
    let in_font = |font: usize| {
        let mut columns = Vec::new();
        if number >= 10 {
            columns.extend(digit(font, number / 10));
            columns.extend([[false; BOX]; SPACING]);
        }
        columns.extend(digit(font, number % 10));
        let rows: Vec<usize> =
            (0..BOX).filter(|&y| columns.iter().any(|column| column[y])).collect();
        Shape::new(columns.len(), rows.len(), |x, y| columns[x][rows[y]])
    };
    (0..FONTS).map(in_font).collect()
}
