//! Puts the pieces together with no finished picture, as one does a jigsaw.
//!
//! Two pieces belong side by side if the colours along their facing edges go on from one to the
//! other. A beam search then lays the pieces in reading order, and keeps the best part-made pictures.

use super::piece::{Colour, Piece, RIM, SIDE, brightness, difference};
use crate::statistics::{best_by, least, mean, median};

/// About how many times the search may try a piece in a place. A smaller puzzle gets a wider beam.
const MOST_TRIES: usize = 1_500_000;

/// What it costs to leave the gap anywhere but last, which few puzzles do.
const GAP_IN_OTHER_CORNER: f32 = 0.35;
const GAP_ELSEWHERE: f32 = 0.8;

const MOST_GUESSES: usize = 6;

/// The way to read a pixel of a piece, given how far it is along one edge and how deep inside it.
type Edge = fn(&Piece, u32, u32) -> Colour;

const LEFT: Edge = |piece, along, depth| piece.at(depth, along);
const RIGHT: Edge = |piece, along, depth| piece.at(SIDE - 1 - depth, along);
const TOP: Edge = |piece, along, depth| piece.at(along, depth);
const BOTTOM: Edge = |piece, along, depth| piece.at(along, SIDE - 1 - depth);

/// The colours along an edge of a piece, at some depth.
fn line(piece: &Piece, edge: Edge, depth: u32) -> Vec<Colour> {
    (2..SIDE - 2).map(|along| edge(piece, along, depth)).collect()
}

/// How deep the picture begins inside one edge of the pieces. A line or a bevel changes the colour
/// sharply all along that edge on most of the pieces, and the picture itself does not.
fn picture_depth(pieces: &[Piece], edge: Edge) -> u32 {
    let change = |depth: u32| {
        median(pieces.iter().map(|piece| {
            let steps = line(piece, edge, depth).into_iter().zip(line(piece, edge, depth + 1));
            median(steps.map(|(outer, inner)| difference(outer, inner)))
        }))
    };
    let in_picture = mean((RIM..2 * RIM).map(change));
    let last_change = (0..RIM).rev().find(|&depth| change(depth) > 2.0 * in_picture + 1.0);
    last_change.unwrap_or(0) + 1
}

/// How badly two lines of colours go together. One piece may be in more shadow than the other, so
/// most of a difference in their brightness is forgiven. The logarithm lets a seam be good even if a
/// few of its pixels are far out.
fn mismatch(first: &[Colour], second: &[Colour]) -> f32 {
    let gain = (brightness(second) / brightness(first)).clamp(0.6, 1.6).powf(0.4);
    // The eye sees a small change in a dark colour as it does a larger change in a light one.
    let as_seen = |colour: Colour, gain: f32| colour.map(|value| 16.0 * (value * gain).sqrt());
    let steps = first
        .iter()
        .zip(second)
        .map(|(&one, &other)| difference(as_seen(one, gain), as_seen(other, 1.0 / gain)));
    mean(steps.map(|step| (step + 6.0).ln()))
}

/// The second lowest of some costs.
fn runner_up(costs: impl Iterator<Item = f32>) -> f32 {
    let mut costs: Vec<f32> = costs.collect();
    *costs.select_nth_unstable_by(1, f32::total_cmp).1
}

/// The cost of putting each piece before each other one, so that these two edges meet. The gap comes
/// after the pieces, in the last row and column.
fn seam_costs(pieces: &[Piece], first_edge: Edge, second_edge: Edge) -> Vec<Vec<f32>> {
    let lines = |edge: Edge| {
        let depth = picture_depth(pieces, edge);
        pieces.iter().map(|piece| line(piece, edge, depth)).collect::<Vec<_>>()
    };
    let seconds = lines(second_edge);
    let mismatches: Vec<Vec<f32>> = lines(first_edge)
        .iter()
        .map(|first| seconds.iter().map(|second| mismatch(first, second)).collect())
        .collect();

    // A busy edge fits nothing closely, and a plain one fits many. So each seam is measured against
    // the rival partners that its two edges have.
    let against_rivals = |row: &Vec<f32>, second: usize| {
        let rival_second = runner_up(row.iter().copied());
        let rival_first = runner_up(mismatches.iter().map(|other_row| other_row[second]));
        row[second] - f32::midpoint(rival_first, rival_second)
    };
    let mut costs: Vec<Vec<f32>> = mismatches
        .iter()
        .map(|row| (0..pieces.len()).map(|second| against_rivals(row, second)).collect())
        .collect();

    // A seam with the gap costs a little more than a true seam, so the gap is neither sought nor shunned.
    let best_seams = costs.iter().map(|row| least(row.iter().copied()));
    let beside_gap = median(best_seams) + 0.2;
    for row in &mut costs {
        row.push(beside_gap);
    }
    costs.push(vec![beside_gap; pieces.len() + 1]);
    costs
}

/// The piece at each of a picture's first few places, in reading order.
struct Layout {
    pieces: Vec<u8>,
    cost: f32,
}

impl Layout {
    fn place_of(&self, piece: usize) -> usize {
        self.pieces.iter().take_while(|&&other| usize::from(other) != piece).count()
    }

    /// A person can mend a swap or two, so a guess is only worth showing if it differs by more.
    fn is_like(&self, other: &Self) -> bool {
        let same = self.pieces.iter().zip(&other.pieces).filter(|(one, other)| one == other);
        2 * same.count() > self.pieces.len()
    }
}

/// The whole pictures that a beam search finds. The gap is laid as one more piece, after the others.
fn layouts(pieces: &[Piece], columns: usize) -> Vec<Layout> {
    let across = seam_costs(pieces, RIGHT, LEFT);
    let down = seam_costs(pieces, BOTTOM, TOP);
    let cells = pieces.len() + 1;
    let cost_of_adding = |laid: &[u8], piece: usize| {
        let place = laid.len();
        let mut cost = 0.0;
        if !place.is_multiple_of(columns) {
            cost += across[usize::from(laid[place - 1])][piece];
        }
        if place >= columns {
            cost += down[usize::from(laid[place - columns])][piece];
        }
        if piece == pieces.len() && place != pieces.len() {
            let is_corner = [0, columns - 1, cells - columns].contains(&place);
            cost += if is_corner { GAP_IN_OTHER_CORNER } else { GAP_ELSEWHERE };
        }
        cost
    };

    let beam_width = 2 * MOST_TRIES / cells.pow(2);
    let mut beam = vec![Layout { pieces: Vec::new(), cost: 0.0 }];
    for _ in 0..cells {
        let mut steps: Vec<(&Layout, u8, f32)> = Vec::new();
        for layout in &beam {
            for piece in (0..cells as u8).filter(|piece| !layout.pieces.contains(piece)) {
                let cost = layout.cost + cost_of_adding(&layout.pieces, piece.into());
                steps.push((layout, piece, cost));
            }
        }
        let last_kept = steps.len().min(beam_width) - 1;
        steps.select_nth_unstable_by(last_kept, |one, other| one.2.total_cmp(&other.2));
        let longer = |(layout, piece, cost): (&Layout, u8, f32)| Layout {
            pieces: [&layout.pieces[..], &[piece]].concat(),
            cost,
        };
        beam = steps.into_iter().take(beam_width).map(longer).collect();
    }
    beam
}

/// A few quite different pictures whose seams fit well, with the best first. Each gives every piece's place.
pub fn guesses(pieces: &[Piece], columns: usize) -> Vec<Vec<usize>> {
    let mut layouts = layouts(pieces, columns);
    let mut guesses = Vec::new();
    while guesses.len() < MOST_GUESSES
        && let Some(best) = best_by(0..layouts.len(), |&index| -layouts[index].cost)
    {
        let best = layouts.swap_remove(best);
        layouts.retain(|other| !other.is_like(&best));
        guesses.push((0..pieces.len()).map(|piece| best.place_of(piece)).collect());
    }
    guesses
}
