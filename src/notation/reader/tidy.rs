//! Settles what one line can settle about its own atoms: comments, numbering, and what its colons,
//! brackets and runs of digits mean.

use super::atoms::{self, Atom, Kind};

/// Returns a size, such as `4x4`, that the line states.
pub(super) fn tidy(atoms: &mut Vec<Atom>, line: &[char]) -> Option<(u32, u32)> {
    drop_comment(atoms, line);
    drop_numbering(atoms, line);
    let has_words = atoms.iter().any(|atom| atom.kind == Kind::Word);
    settle_colons(atoms, has_words);
    settle_brackets(atoms, line, has_words);
    settle_runs(atoms, line, has_words)
}

/// A `#` is surely a comment if words or another `#` follow, and surely not one in `Case #1:`.
fn drop_comment(atoms: &mut Vec<Atom>, line: &[char]) {
    let Some(hash) = atoms.iter().position(|atom| line[atom.span()].contains(&'#')) else { return };
    let rest = atoms[hash].start as usize..line.len();
    if hash > 0 && atoms[hash - 1].kind == Kind::Word && atoms[hash].kind == Kind::Hash {
        atoms.remove(hash);
    } else if atoms[hash].kind == Kind::Hash
        && (line[rest].iter().filter(|&&c| c == '#').count() > 1
            || atoms[hash..]
                .iter()
                .any(|atom| matches!(atom.kind, Kind::Word | Kind::Stray | Kind::Label)))
    {
        atoms.truncate(hash);
    }
}

/// Drops `7.`, `7)`, `b)`, `(7)`, `[7,]` and bullets from the start of a line, and R's `[,1] [,2]` whole.
fn drop_numbering(atoms: &mut Vec<Atom>, line: &[char]) {
    use Kind::{Blank, Bracket, Comma, Number};
    let first = |atom: &Atom| line[atom.start as usize];
    let dotted = |atom: &Atom| line[atom.end as usize - 1] == '.';
    let kinds: Vec<Kind> = atoms.iter().take(5).map(|atom| atom.kind).collect();
    let length = match kinds[..] {
        [Bracket, Comma, Number(1), Bracket, Bracket] => atoms.len(),
        [Bracket, Number(_), Comma, Bracket, _] => 4,
        [Bracket, Number(_), Bracket, _, ..] if atoms[3].holds_cells() => 3,
        [_, Bracket, _, ..]
            if first(&atoms[1]) == ')'
                && first(&atoms[0]).is_ascii_alphanumeric()
                && (atoms[0].len() == 1 || matches!(kinds[0], Number(_))) =>
        {
            2
        }
        [Number(_), _, ..]
            if dotted(&atoms[0])
                && !atoms[1..].iter().any(|atom| atom.len() > 1 && dotted(atom)) =>
        {
            1
        }
        [Blank, Bracket | Kind::Run, ..] if matches!(first(&atoms[0]), '-' | '*' | '.') => 1,
        _ => 0,
    };
    atoms.drain(..length);
}

/// Colons between every two cells are separators, and not labels.
fn settle_colons(atoms: &mut [Atom], has_words: bool) {
    let count = |kind: fn(&Atom) -> bool| atoms.iter().filter(|atom| kind(atom)).count();
    let (labels, cells) =
        (count(|atom| atom.kind == Kind::Label), count(|atom| atom.holds_cells()));
    if !has_words && labels >= 2 && labels + 1 == cells {
        atoms
            .iter_mut()
            .filter(|atom| atom.kind == Kind::Label)
            .for_each(|atom| atom.kind = Kind::Comma);
    }
}

/// Brackets around each cell, as in `[4][1][2]`, are separators, and not the ends of rows.
fn settle_brackets(atoms: &mut Vec<Atom>, line: &[char], has_words: bool) {
    let groups = atoms.split(|atom| atom.kind == Kind::Bracket);
    let is_cell = |group: &[Atom]| {
        group.len() <= 1
            && cell_count(group) == group.len()
            && group.iter().all(|atom| atom.len() < 3)
    };
    if !has_words && groups.clone().count() >= 5 && groups.clone().all(is_cell) {
        atoms.retain(|atom| !matches!(line[atom.start as usize], '[' | '('));
        atoms
            .iter_mut()
            .filter(|atom| atom.kind == Kind::Bracket)
            .for_each(|atom| atom.kind = Kind::Comma);
    }
}

/// Decides which stretches of digits are several cells, and takes out a size such as `4x4`.
fn settle_runs(atoms: &mut Vec<Atom>, line: &[char], has_words: bool) -> Option<(u32, u32)> {
    let after_label = atoms.iter().rposition(|atom| atom.kind == Kind::Label).unwrap_or(0);
    let cells = || atoms[after_label..].iter().filter(|atom| atom.holds_cells());
    let width = cells().next().map_or(0, |atom| atom.len());
    // Tiles of three digits only occur on boards with long rows, so `123 456 780` is three rows.
    let packed = !has_words
        && (3..=9).contains(&width)
        && cells().all(|atom| atom.len() == width && atom.kind != Kind::Blank)
        && cells().count() * width <= 10
        && !cells().all(|atom| line[atom.span()].ends_with(&['.', '0']));
    let mut size = None;
    let mut index = 0;
    atoms.retain_mut(|atom| {
        index += 1;
        let sides = atoms::dimensions(&line[atom.span()]);
        if packed && index > after_label && atom.holds_cells() {
            atom.kind = Kind::Run;
        } else if sides.is_some() {
            size = sides;
            return false;
        } else if (has_words && atom.kind == Kind::Stray)
            || (atom.kind == Kind::Run
                && atom.len() < 8
                && (has_words || line[atom.span()].contains(&'.')))
        {
            atom.kind = Kind::Word;
        }
        true
    });
    size
}

pub(super) fn cell_count(atoms: &[Atom]) -> usize {
    let cells = atoms.iter().filter(|atom| atom.holds_cells());
    cells.map(|atom| if atom.kind == Kind::Run { atom.len() } else { 1 }).sum()
}
