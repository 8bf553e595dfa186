//! Blanks out what is certainly not cells: comments, markup, and a program's trimmings. Everything
//! else keeps its column, so that an error can point at it.

use crate::notation::characters::{plain, span_of, spells, starts};

/// What programs write after a number to give its type.
const SUFFIXES: [&str; 10] = ["u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32", "i64", "l"];

/// The length of some text up to and with `end`, or 0 if that does not come soon.
fn through(text: &[char], end: &str) -> usize {
    (2..text.len().min(200)).find(|&at| starts(&text[at..], end)).map_or(0, |at| at + end.len())
}

pub(super) fn erase(line: &mut [char]) {
    unwrap_cells(line);
    let mut at = 0;
    let mut table_cells = 0;
    while at < line.len() {
        let (before, rest) = (at.checked_sub(1).map_or(' ', |at| line[at]), &line[at..]);
        let (length, sign) = match rest[0] {
            '%' => (rest.len(), ' '),
            '/' if starts(rest, "//") => (rest.len(), ' '),
            '/' if starts(rest, "/*") => (through(rest, "*/"), ' '),
            '<' if starts(rest, "</td") => {
                table_cells += 1;
                (through(rest, ">"), ',')
            }
            '<' if starts(rest, "</tr") => (through(rest, ">"), ']'),
            '<' if rest.get(1).is_some_and(|&c| c == '/' || c.is_ascii_alphabetic()) => {
                (through(rest, ">"), ' ')
            }
            '\\' => escape(rest),
            '$' => (1, ' '),
            // A data frame takes `123456708` for a number, and writes it with a point.
            '.' if at >= 9
                && span_of(&line[at - 9..], char::is_ascii_digit) == 9
                && starts(rest, ".0") =>
            {
                (if span_of(&rest[1..], char::is_ascii_digit) == 1 { 2 } else { 0 }, ' ')
            }
            '*' if starts(rest, "**")
                && (before.is_ascii_alphanumeric()
                    || span_of(&rest[2..], char::is_ascii_alphanumeric) > 0) =>
            {
                (2, ' ')
            }
            'd' if starts(rest, "dtype=") || starts(rest, "device=") => (rest.len(), ' '),
            '#' if starts(rest, "#2a(") => (3, ' '),
            '#' if starts(rest, "#(") => (1, ' '),
            // A spreadsheet's `N/A` is an empty cell, and its slash ends no row.
            'n' | 'N' if starts(rest, "n/a") => (3, ' '),
            '&' if starts(rest, "&nbsp;") => (6, ' '),
            'u' | 'i' | 'L' if before.is_ascii_digit() => {
                let length = span_of(rest, char::is_ascii_alphanumeric);
                let is_suffix = SUFFIXES.iter().any(|suffix| spells(&rest[..length], suffix))
                    && matches!(rest.get(length), Some(',' | ']' | ')' | '}'));
                (if is_suffix { length } else { 0 }, ' ')
            }
            _ => (0, ' '),
        };
        if length > 0 {
            line[at..at + length].fill(' ');
            line[at] = sign;
        }
        at += length.max(1);
    }
    // Where each cell of a table has a line to itself, no neighbour can show that one is empty.
    if table_cells == 1 && line.iter().all(|c| matches!(c, ' ' | '\t' | ',')) {
        line[0] = '_';
    }
}

/// Where a call starts that lays a flat list out by columns, as those of R, Julia, MATLAB and Fortran
/// do. Over several lines, the lines show the rows that are meant.
pub(super) fn fills_columns(text: &str) -> Option<usize> {
    let line: Vec<char> = text.chars().filter_map(plain).collect();
    let line = line.split(|c| matches!(c, '#' | '%' | '/')).next()?;
    let find = |text: &str| (0..line.len()).find(|&at| starts(&line[at..], text));
    let start = find("matrix(c(").or_else(|| find("array(c(")).or_else(|| find("reshape("))?;
    let count = |bracket: char| line.iter().filter(|&&c| c == bracket).count();
    let value_of = |name: &str| {
        let rest = &line[find(name)? + name.len()..];
        rest.iter().find(|c| !matches!(c, ' ' | '=')).map(char::to_ascii_lowercase)
    };
    let is_method = line[..start].ends_with(&['.']);
    let by_rows =
        if is_method { value_of("order") != Some('f') } else { value_of("byrow") == Some('t') };
    let is_transposed = line[..start].ends_with(&['t', '('])
        || find("transpose(").is_some()
        || line.windows(3).any(|end| end == [')', '.', 'T']);
    (count('(') == count(')') && by_rows == is_transposed).then_some(start)
}

/// How much to erase at a backslash, and what to leave: for LaTeX, and for a string's `\n`.
fn escape(text: &[char]) -> (usize, char) {
    let name = &text[1..][..span_of(&text[1..], char::is_ascii_alphabetic)];
    match name {
        [] if text.get(1) == Some(&'\\') => (2, ']'),
        [] => (0, ' '),
        ['n' | 'r'] | ['n', 'x' | 'X'] => (2, ']'),
        ['t'] | ['t', 'x' | 'X'] => (2, ','),
        _ if ["begin", "end", "phantom", "hspace"].iter().any(|word| spells(name, word)) => {
            (through(text, "}"), ' ')
        }
        _ => (1 + name.len(), ' '),
    }
}

/// Takes each number out of `np.int64(2)`, `Some(2)` or `\textbf{2}`. One alone may be a title.
fn unwrap_cells(line: &mut [char]) {
    let mut wrapped = Vec::new();
    for open in (1..line.len()).filter(|&at| matches!(line[at], '(' | '{')) {
        let close = open + 1 + span_of(&line[open + 1..], char::is_ascii_digit);
        let is_name = |c: &&char| c.is_ascii_alphanumeric() || matches!(c, '.' | '_');
        let name = open - line[..open].iter().rev().take(32).take_while(is_name).count();
        if close > open + 1
            && matches!(line.get(close), Some(')' | '}'))
            && line[name].is_ascii_alphabetic()
        {
            let is_command = name > 0 && line[name - 1] == '\\';
            wrapped.push((name - usize::from(is_command), open, close, is_command));
        }
    }
    let are_several = wrapped.len() > 1;
    for (start, open, close, is_command) in wrapped {
        if is_command && !starts(&line[start..], "\\phantom") || !is_command && are_several {
            line[start..=open].fill(' ');
            line[close] = ' ';
        }
    }
}
