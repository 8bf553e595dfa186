use serde::Serialize;

use crate::error::{Error, Fault};
use crate::heuristic::{Heuristic, TileCosts};
use crate::puzzle::rank::factorial;
use crate::puzzle::{BlankRank, Board, Move};
use crate::scramble::Scrambler;
use crate::search::{Ranked, Table, astar_effort};

/// Sums of floats may miss a whole number by this much without being wrong.
pub(super) const ROUNDING: f64 = 1e-9;
const EXAMPLES: usize = 3;
const EFFORT_BOARDS: u32 = 100;
const EFFORT_SEED: u64 = 1043;

/// What a heuristic's values on every board show.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Audit {
    /// The number of boards.
    pub boards: u32,
    /// Boards whose value is above their distance. None means admissible.
    pub overestimates: u32,
    /// Whether the value is 0 at the goal, and no move lowers it by more than 1.
    pub consistent: bool,
    /// The value at the goal.
    pub at_goal: f64,
    /// Moves that lower the value by more than 1.
    pub inconsistencies: u32,
    /// The overestimated boards nearest to the goal.
    pub overestimated: Vec<Valued>,
    /// The inconsistent moves nearest to the goal, each as the boards before and after.
    pub inconsistent: Vec<(Valued, Valued)>,
    /// The lowest, mean and highest value at each distance.
    pub by_distance: Vec<(f64, f64, f64)>,
    /// The boards that A* expands with these values, on average over 100 seeded boards. Each is
    /// rounded up, and to 0 if it is negative.
    pub effort: f64,
    /// The same with Manhattan distance.
    pub manhattan_effort: f64,
}

/// A board with the heuristic's value and the truth.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Valued {
    /// The board.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub board: Board,
    /// What the heuristic says.
    pub value: f64,
    /// The length of a shortest solution.
    pub distance: u32,
}

/// Every board that can reach the goal, sorted by its cells with the blank as 0.
///
/// # Errors
/// If the goal has more than nine cells.
pub fn boards(goal: &Board) -> Result<impl Iterator<Item = Board>, Error> {
    let size = goal.size();
    size.within(Ranked::MOST_CELLS, "listing every board")?;
    let all = (0..factorial(size.cells()))
        .filter_map(move |rank| Board::unrank(rank, size, BlankRank::First).ok());
    Ok(all.filter(|board| board.can_reach(goal)))
}

/// Marks a heuristic, given its value for each of [`boards`].
///
/// A poor heuristic makes this take seconds, so it calls `still_working` before each of its searches.
///
/// # Errors
/// If the goal has more than nine cells, or there is not one finite value for each board.
pub fn audit(goal: &Board, values: &[f64], still_working: impl Fn()) -> Result<Audit, Error> {
    let (table, ranked) = (Table::new(goal)?, Ranked::new(goal));
    if values.len() != ranked.count() {
        return Err(Fault::WrongValueCount { found: values.len(), expected: ranked.count() }.into());
    }
    if let Some(value) = values.iter().find(|value| !value.is_finite()) {
        return Err(Fault::NotANumber {
            text: if value.is_nan() { "NaN" } else { "Infinity" }.into(),
        }
        .into());
    }
    let slot = |board: &Board| ranked.slot_of(board);
    let costs = TileCosts::manhattan(goal);
    let (mut by_slot, mut manhattan) = (vec![0.0; values.len()], vec![0.0; values.len()]);
    for (board, &value) in boards(goal)?.zip(values) {
        by_slot[slot(&board)] = value;
        manhattan[slot(&board)] = costs.estimate(board.cells()).into();
    }

    let appraise = |board: Board| Valued {
        value: by_slot[slot(&board)],
        distance: table.distance(&board).unwrap_or(0),
        board,
    };
    let by_distance = vec![(f64::INFINITY, 0.0, f64::NEG_INFINITY); table.counts().len()];
    let mut audit = Audit { boards: values.len() as u32, by_distance, ..Audit::default() };
    for here in boards(goal)?.map(appraise) {
        let (lowest, mean, highest) = &mut audit.by_distance[here.distance as usize];
        *lowest = lowest.min(here.value);
        *highest = highest.max(here.value);
        *mean += here.value / f64::from(table.counts()[here.distance as usize]);
        for direction in Move::ALL {
            if let Some(next) = here.board.slid(direction)
                && here.value > by_slot[slot(&next)] + 1.0 + ROUNDING
            {
                audit.inconsistencies += 1;
                keep_nearest(&mut audit.inconsistent, (here.clone(), appraise(next)), |pair| {
                    pair.0.distance
                });
            }
        }
        if here.value > f64::from(here.distance) + ROUNDING {
            audit.overestimates += 1;
            keep_nearest(&mut audit.overestimated, here, |example| example.distance);
        }
    }

    audit.at_goal = by_slot[slot(goal)];
    audit.consistent = audit.inconsistencies == 0 && audit.at_goal.abs() <= ROUNDING;

    // Distances are whole, so rounding up keeps a heuristic admissible and consistent.
    let round_up = |&value: &f64| if value > ROUNDING { (value - ROUNDING).ceil() } else { 0.0 };
    let whole: Vec<f64> = by_slot.iter().map(round_up).collect();
    let effort = |estimates: &[f64]| {
        let mut scrambler = Scrambler::new(goal, EFFORT_SEED);
        let mut total = 0;
        for _ in 0..EFFORT_BOARDS {
            still_working();
            total += astar_effort(&scrambler.any(), goal, estimates);
        }
        total as f64 / f64::from(EFFORT_BOARDS)
    };
    Ok(Audit { effort: effort(&whole), manhattan_effort: effort(&manhattan), ..audit })
}

/// What a heuristic adds to its estimate if it makes the mistake of counting the blank as a tile.
pub(super) fn blank_cost(heuristic: Heuristic, board: &Board, goal: &Board) -> u32 {
    match heuristic {
        Heuristic::Misplaced => u32::from(board.blank() != goal.blank()),
        _ => board.size().manhattan(board.blank(), goal.blank()) as u32,
    }
}

fn keep_nearest<T>(kept: &mut Vec<T>, example: T, distance: impl Fn(&T) -> u32) {
    let place = kept.iter().take_while(|held| distance(held) <= distance(&example)).count();
    kept.insert(place, example);
    kept.truncate(EXAMPLES);
}
