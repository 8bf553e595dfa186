//! The words for the four directions, beyond those that any list of moves may use.

use crate::notation::spelt_moves;
use crate::puzzle::Move;

/// Up, down, left and right: by the compass, and in Spanish, Portuguese, French and German.
const NAMES: [[&str; 4]; 6] = [
    ["north", "south", "west", "east"],
    ["arriba", "abajo", "izquierda", "derecha"],
    ["cima", "baixo", "esquerda", "direita"],
    ["haut", "bas", "gauche", "droite"],
    ["oben", "unten", "links", "rechts"],
    ["hoch", "runter", "links", "rechts"],
];

/// The moves that a word stands for, as `ulld`, `moveleft` and `north` do.
pub(super) fn moves_in(word: &str) -> Option<Vec<Move>> {
    let word = word.strip_prefix("move").unwrap_or(word);
    let named = NAMES.iter().find_map(|names| names.iter().position(|&name| name == word));
    named.map(|index| vec![Move::ALL[index]]).or_else(|| spelt_moves(word))
}
