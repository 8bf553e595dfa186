//! What the readers of boards and of moves both ask of a line's characters.

/// The plain character behind what a Chinese keyboard, a word processor or a web page produces, or
/// `None` for one that cannot be seen.
pub(super) fn plain(character: char) -> Option<char> {
    let shifted = |by: u32| char::from_u32(character as u32 - by);
    match character {
        '\0'
        | '\u{1a}'
        | '\u{ad}'
        | '\u{feff}'
        | '\u{fe0f}'
        | '\u{20e3}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' => None,
        '\u{ff01}'..='\u{ff5e}' => shifted(0xfee0).and_then(plain),
        '①'..='⑨' => shifted('①' as u32 - '1' as u32),
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '\u{b}' | '\u{c}' | '\u{a0}' => {
            Some(' ')
        }
        '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        '、' => Some(','),
        '。' | '·' | '•' => Some('.'),
        '【' | '「' | '《' | '⎡' | '⎢' | '⎣' => Some('['),
        '】' | '」' | '》' | '⎤' | '⎥' | '⎦' => Some(']'),
        '│' | '┃' | '║' | '┆' | '¦' => Some('|'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '\u{2500}'..='\u{257f}' => Some('='),
        '×' | '✕' => Some('x'),
        '〇' | '⓪' => Some('0'),
        '□' | '■' | '▢' | '⬜' | '⬛' | '☐' | '○' | '∅' | '␣' | '█' => Some('_'),
        _ => Some(character),
    }
}

pub(crate) fn plain_text(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}

pub(super) fn spells(text: &[char], word: &str) -> bool {
    text.iter().map(char::to_ascii_lowercase).eq(word.chars())
}

pub(super) fn starts(text: &[char], prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|head| spells(head, prefix))
}

/// How many characters of one kind the text starts with, up to more than any that matters.
pub(super) fn span_of(text: &[char], is_wanted: impl Fn(&char) -> bool) -> usize {
    text.iter().take(32).take_while(|&c| is_wanted(c)).count()
}
