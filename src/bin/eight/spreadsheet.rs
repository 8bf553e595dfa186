//! Rows of CSV that a spreadsheet opens as they are meant.

use serde::Serialize;

use crate::console::{Console, Failure};

/// Prints a row. The first comes after the header, and after a byte-order mark, without which Excel
/// does not read the file as UTF-8.
pub fn print_row(
    row: &impl Serialize,
    is_first: bool,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut bytes = Vec::from(if is_first { "\u{feff}" } else { "" });
    let written =
        csv::WriterBuilder::new().has_headers(is_first).from_writer(&mut bytes).serialize(row);
    written.map_err(|error| error.to_string())?;
    console.line(String::from_utf8_lossy(&bytes).trim_end_matches('\n'))
}

/// Text that may begin with a file's name, as a cell. A spreadsheet would run a name
/// such as `=1+1` as a formula.
pub fn text_cell(name: &str) -> String {
    let folder = if name.starts_with(['=', '+', '-', '@']) { "./" } else { "" };
    [folder, name].concat()
}
