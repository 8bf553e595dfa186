//! Knows the formats that would be misread as free text, so that they are refused by name.

use lazy_regex::regex_is_match;

use crate::error::Fault;

/// How `.xlsx` and `.ods` files start, and how `.xls` files do once they are decoded.
const SPREADSHEETS: [&str; 2] = ["PK\u{3}\u{4}", "\u{fffd}\u{fffd}\u{11}"];

/// Why the whole input must be refused, if a line shows that it must. The tests with `contains`
/// spare most lines the slower patterns.
pub(super) fn check(line: &str, previous: &str) -> Option<Fault> {
    let unsupported = |format| Some(Fault::UnsupportedFormat { format });
    let is_call = ["c(", "reshape", ").T", ").t"].iter().any(|sign| line.contains(sign))
        && !line.contains("byrow = T");
    if SPREADSHEETS.iter().any(|start| line.starts_with(start)) {
        Some(Fault::Spreadsheet)
    } else if line.contains("<t") && regex_is_match!(r"<t[rd]\b", line) {
        unsupported("HTML")
    } else if previous.contains("- ")
        && regex_is_match!(r"^\s*- [a-z_]+:", previous)
        && regex_is_match!(r"^\s+[a-z_]+:", line)
    {
        // In YAML a goal belongs to its own item, which labels in free text cannot tell.
        unsupported("YAML")
    } else if line.contains("), ") && regex_is_match!(r"(\w\(\d+\), [\w.]+){3}", line) {
        unsupported("Some(4), np.int64(4)")
    } else if line.contains('{')
        && !line.contains('"')
        && regex_is_match!(r"\{(\d+: *\w+, *){3}", line)
    {
        unsupported("{0: 4, 1: 7}")
    } else if is_call
        && regex_is_match!(
            r"(matrix|array)\(c\(|(^|[^.])reshape\(\[|order *= *.F|\)\.(T\b|transpose)",
            line
        )
    {
        Some(Fault::ColumnOrder)
    } else {
        None
    }
}
