//! Blanks out what is certainly not cells. The rest keeps its column, so that an error can point at it.

use lazy_regex::{Captures, regex, regex_is_match};

use crate::error::{Fault, excerpt};
use crate::notation::characters::digits;

/// A line without its comments, markup and numbering.
pub(super) fn erase(mut line: String) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" ,\t".contains(&byte);
    if line.splitn(2, ':').flat_map(str::bytes).all(is_plain) {
        return line;
    }
    // Each rule has a sign without which it is not worth trying, a pattern, and a character to leave
    // in the pattern's place. What the pattern captures stays.
    let rules = [
        // Comments. A `#` before nothing but cells may be the blank, and stays.
        ('%', regex!("%.*"), ' '),
        ('/', regex!(r"//.*|/\*.*?\*/|#?\b[nN]/[aA]\b"), ' '),
        ('#', regex!(r"#([A-Z]+)(?:/0)?[!?]|#(?:2[aA])?(\()|([a-zA-Z]{2} ?)#\d+"), ' '),
        ('#', regex!(r"#.*(?:[#:]|[a-zA-Z]{2}|[^ -~\t]).*"), ' '),
        // A Chinese sentence has no space before its board.
        ('为', regex!(r"为(\d)"), ':'),
        // HTML, LaTeX, a string's escapes, and Markdown.
        ('<', regex!("<td[^<>]*>(?: |&nbsp;)*(</td>)"), '_'),
        ('<', regex!("</td>"), ','),
        ('<', regex!("<tr[^<>]*>"), '['),
        ('<', regex!("</tr>"), ']'),
        ('<', regex!("</?[a-zA-Z][^<>]*>|&nbsp;"), ' '),
        ('\\', regex!(r"\\\\|\\[nr]([^a-wyz]|$)"), '\n'),
        ('\\', regex!(r"\\t([^a-wyz])"), ','),
        ('\\', regex!(r"\\(?:text|math)\w*\{(\d+)\}"), ' '),
        ('\\', regex!(r"\\(?:begin|end|phantom|hspace)(?:\{[^{}]*\})+|\\[a-zA-Z]*"), ' '),
        ('*', regex!(r"\*\*(\w+)\*\*"), ' '),
        // Code: `dtype=int8`, `Some(4)`, the name in `c(` and the size in `cells[3][3]`.
        ('=', regex!("(?:dtype|device)=.*"), ' '),
        ('(', regex!(r"[a-zA-Z][\w.]*\((\d+)\)|\b[a-zA-Z](\()"), ' '),
        ('{', regex!(r"\b[a-zA-Z](\{)"), ' '),
        ('[', regex!(r"(\w)(?:\[\d*\])+"), ' '),
        // Numbering: `7)`, `b)`, `7.`, a bullet, and R's `[7]`, `[7,]` and `[,1] [,2]`.
        (')', regex!(r"^ *\(?(?:\d+|[a-zA-Z])\)(\s*[\w\[])"), ' '),
        ('.', regex!(r"^ *\d+\.(\s[^.]*\w[^.]*\.?$)"), ' '),
        (' ', regex!(r"^ *[-*.]( +(?:[\[(]|\w{7}))"), ' '),
        ('[', regex!(r"^ *\[\d+,?\]( +\w)|^ *\[,1\].*"), ' '),
        // A box around each cell, as in `[7][ ][3]`.
        ('[', regex!(r"\[ +\]"), '_'),
        ('[', regex!(r"([,\[] *\[\w+\],?)|\[ *(\d\d?|[xX_*]) *\]"), ' '),
    ];
    // The rules for brackets are for those around one item, and would slow down every list.
    let is_box = |inner: &str| inner.split([' ', ',']).filter(|item| !item.is_empty()).count() < 2;
    let has_box = line
        .split('[')
        .skip(1)
        .any(|rest| rest.split_once(']').is_some_and(|(inner, _)| is_box(inner)));
    for (sign, pattern, left) in rules {
        if line.contains(sign) && (sign != '[' || has_box) {
            line = pattern.replace_all(&line, |found: &Captures| blank_out(found, left)).into();
        }
    }
    // Between every two cells, a dash or a colon is a comma.
    let joined =
        regex!(r"\b\w\w?(?:[-:]\w\w?){8,}|\b[\dx]{3}(?:-[\dx]{3}){2}\b|^\d+(?:-[\dx]+){2,3}$");
    if line.matches(['-', ':']).nth(1).is_some() && !regex_is_match!(r"\d{4}-", &line) {
        line = joined.replace_all(&line, |all: &Captures| all[0].replace(['-', ':'], ",")).into();
    }
    line
}

fn blank_out(found: &Captures, left: char) -> String {
    let start = found.get(0).map_or(0, |all| all.start());
    let kept = found.iter().skip(1).flatten().next().map_or(0..0, |kept| kept.range());
    let blank = |(at, character)| match at {
        _ if kept.contains(&(start + at)) => character,
        0 => left,
        _ => ' ',
    };
    found[0].char_indices().map(blank).collect()
}

/// Why a line is no board, whatever its cells: it is a spreadsheet's failed formula, or a call that
/// fills a matrix by columns, as those of R, Julia, MATLAB and Fortran do.
pub(super) fn refusal(line: &str) -> Option<Fault> {
    if line.starts_with('#') && regex_is_match!("^#[A-Z/0]+[!?]$", line) {
        return Some(Fault::StrayCharacter { text: excerpt(line) });
    }
    // Over several lines, the lines show the rows that are meant.
    let is_closed = line.contains('(') && line.matches('(').count() == line.matches(')').count();
    let is_call = || regex_is_match!(r"^[^#%/]*((matrix|array)\(c|reshape)\(", line);
    let by_rows = || regex_is_match!(r"byrow *= *T|\.reshape", line);
    let is_turned = || regex_is_match!(r"\bt\(|transpose\(|\)\.T|order *= *F", line);
    let has_cells = || digits(line) > 7;
    (is_closed && is_call() && by_rows() == is_turned() && has_cells())
        .then_some(Fault::ColumnOrder)
}
