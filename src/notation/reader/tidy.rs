//! Removes a line's comment, and rewrites its other spellings as the plain ones.

use std::borrow::Cow;

use lazy_regex::{Lazy, Regex, regex, regex_is_match};

use super::cells::{Mark, is_packed_board};
use super::labels;
use super::tokens::tokens;
use crate::notation::characters::plain;

/// The `#` of `#7: …` or `#7,ann,…`. A list of cells that was commented out does not match.
fn numbering() -> &'static Lazy<Regex> {
    regex!(r#"^#(\d+[:.)] |\d+[,;\s]+\w{9}|\d+[,;\t](["\[]|[^\s!-@]{2}))"#)
}

/// Each pattern is tried only on a line that has the sign before it, since patterns are slow.
fn rewritings() -> [(&'static str, &'static Lazy<Regex>, &'static str); 18] {
    [
        // An empty string at either end of a list is the blank, and not a spare comma.
        ("'", regex!(r"(, *)' ?'( *\])|(\[)' ?'"), "$1${3}_$2"),
        ("\"", regex!(r#"(, *)" ?"( *\])|(\[)" ?""#), "$1${3}_$2"),
        ("/*", regex!(r"/\* .*?\*/"), " "),
        ("```", regex!(r"^\s*```[a-z+]*\s*$"), "--"),
        ("**", regex!(r"\*\*(\w+)\*\*"), "  $1  "),
        // A tag, an angle bracket or an arrow that touches a board is not a part of it.
        ("<", regex!(r"<br ?/?>|</(p|li|div)>"), " ;"),
        ("<", regex!(r"</\w+>|<([bipu]|li|div|em|strong)>"), " "),
        ("<", regex!(r"<(\w[^<>]*)>"), " ($1) "),
        (">", regex!(r"[-=]?>(\w{9})"), " > $1"),
        // A dash between a name and a board is not a second blank.
        (
            " - ",
            regex!(r"([a-zA-Z]{2}) - (.*\b[0x]\b)|(\b[0x]\b.*) - ([a-zA-Z]{2})"),
            "$1$3   $2$4",
        ),
        // The rows of a table in LaTeX, or of a string in code.
        ("\\", regex!(r"\$|\\hline|\\centering|\\(begin|end)(\{[^}]*\}|\[[a-zA-Z!]+\])+"), ""),
        ("\\", regex!(r"\\\\|\\n\b|\\n(\d)"), " ;$1"),
        ("\\square", regex!(r"\\square"), "_"),
        // No comment starts in `Case #7`, in `#7:`, in a Lisp array or in a spreadsheet's `#REF!`.
        ("#", regex!(r"([a-zA-Z]{2} ?)#(\d+[:. ]|\d+$| \d+:)"), "$1 $2"),
        ("#", numbering(), " $1"),
        ("#", regex!(r"#2[aA]\("), " ("),
        ("#", regex!(r"#(N/A|[A-Z]+(/0)?[!?])"), "error"),
        // Among cells with spaces between them, a `#` is not part of a packed row.
        ("#", regex!(r"(\d \d+)#|#(\d+ \d)"), "$1 # $2"),
    ]
}

/// Removes the codes that colour a terminal's text, which stay in a log that was saved from one.
pub(super) fn without_colours(line: String) -> String {
    if line.contains('\x1b') {
        regex!(r"\x1b\[[0-9;]*[mK]").replace_all(&line, "").into()
    } else {
        line
    }
}

pub(super) fn tidy(line: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" ,\t;:|.()[]".contains(&byte);
    let may_be_joined = line.matches(':').nth(1).is_some();
    let may_be_drawn = line.contains("][") || line.contains("] [");
    if line.bytes().all(is_plain) && !may_be_joined && !may_be_drawn {
        return line.into();
    }
    let mut line = line.to_owned();
    for (sign, pattern, replacement) in rewritings() {
        if line.contains(sign) {
            line = pattern.replace_all(&line, replacement).into_owned();
        }
    }
    // Double quotes stay, since they hold the commas of one field together.
    let mut line: String =
        line.chars().filter_map(|it| if it == '"' { Some(it) } else { plain(it) }).collect();
    // Cells may be joined as in `4-1-2-7-0-3-8-5-6`, or drawn as in `[4][ ][2]`.
    if !line.trim().contains(' ') && regex_is_match!(r"^\w{1,3}([-:]\w{1,3}){2,}$", line.trim()) {
        line = line.replace(['-', ':'], ",");
    }
    if line.ends_with(']') && regex_is_match!(r"^(\s*\[[^\[\],]{1,3}\]){2,}$", &line) {
        line = line.replace('[', " ").replace(']', "|");
    }
    let Some(start) = comment_start(&line) else { return line.into() };
    let (content, comment) = line.split_at(start);
    // A comment on a line of its own is a ruled line, or a title if it is a label without a board.
    let is_label = comment.matches(char::is_numeric).count() < 5
        && (labels::role(comment).is_some() || labels::size(comment).is_some());
    match content.trim() {
        "" if is_label => comment.replace(['#', '%', '/', ';'], " ").into(),
        "" => "--".into(),
        _ => content.to_owned().into(),
    }
}

/// Whether a line is all comment. In a table, `#` may be the name of a column.
pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '%', '/']) && !line.starts_with("#,") && !numbering().is_match(line)
}

/// A comment starts at `//`, at `%`, at a `#` that is not needed as the blank, or at Lisp's `;`.
pub(super) fn comment_start(line: &str) -> Option<usize> {
    // None starts in a web address, in `95%` or in `C#`.
    let slashes = line.match_indices("//").find(|&(at, _)| !line[..at].ends_with(':'));
    let ends_word = |at: usize| line[..at].ends_with(|it: char| it.is_alphabetic() && it != 'x');
    let percent = line
        .match_indices('%')
        .find(|&(at, _)| !ends_word(at) && !line[..at].ends_with(char::is_numeric));
    let hash = line.match_indices('#').find(|&(at, _)| !ends_word(at) && !may_be_blank(line, at));
    let semicolon = line.match_indices(';').next().filter(|_| has_lisp_comment(line));
    [slashes, percent, hash, semicolon].into_iter().flatten().map(|(at, _)| at).min()
}

/// Whether words follow the only `;` of a line, which comes first or after a Lisp definition.
fn has_lisp_comment(line: &str) -> bool {
    line.trim_start().starts_with([';', '('])
        && regex_is_match!(r"^\s*(\((set|def)[^;]*)?;+ *\(?[a-zA-Z]{2,}[ :][^;]*$", line)
}

/// Whether a `#` has only cells after it, and no other blank on its line. If the other rows of its
/// grid have a blank, the paragraph takes it for a comment after all.
fn may_be_blank(line: &str, at: usize) -> bool {
    let is_blank =
        |token: &str| Mark::of(token).is_blank() || is_packed_board(token) || token.contains('#');
    let after = &line[at + 1..];
    let is_cell_next = match tokens(after).next() {
        _ if after.starts_with([',', ';', '\t', '"', ']', ')', '}']) => true,
        Some(next) if after.starts_with(' ') => Mark::of(next).may_be_tile(),
        Some(next) => {
            next.chars().all(|it| it.is_ascii_hexdigit() && it != '0')
                && next.contains(char::is_numeric)
        }
        None => !line[..at].trim().is_empty(),
    };
    is_cell_next
        && line.trim().len() > 2
        && tokens(line).filter(|token| is_blank(token)).count() == 1
}
