//! What standard error says about a search.

use eight_solver::{Algorithm, Options, Outcome, Solution, Stop, Stuck, Trap};
use strum::VariantArray;

pub fn unused_heuristic(options: &Options, solution: &Solution) -> Option<String> {
    (solution.heuristic.is_none() && options.heuristic.is_some()).then(|| {
        let informed = Algorithm::VARIANTS.iter().filter(|algorithm| algorithm.profile().informed);
        let names: Vec<String> = informed.map(Algorithm::to_string).collect();
        format!("--heuristic is not used; add --algorithm {}", names.join(", "))
    })
}

/// Why a search has no answer, if it stopped.
pub fn explain_stop(solution: &Solution, options: &Options) -> Option<String> {
    let Outcome::Stopped { reason, lower_bound, stuck, .. } = &solution.outcome else {
        return None;
    };
    let bound = format!("a solution needs at least {lower_bound} moves");
    let at_limit = |limit: &str, advice: &str| {
        format!(
            "stopped at the {limit} limit; {bound}; {advice}, or use --algorithm beam for a short answer that may not be the shortest"
        )
    };
    Some(match (reason, stuck, options.depth_limit) {
        (_, Some(stuck), _) => explain_stuck(stuck),
        (Stop::TimeLimit, ..) => at_limit("time", "raise --time-limit"),
        (Stop::MemoryLimit, ..) => at_limit("memory", "try --algorithm idastar"),
        (_, _, Some(limit)) => format!("found no answer within --depth-limit {limit}; {bound}"),
        _ => format!("no board was left to expand; {bound}"),
    })
}

fn explain_stuck(Stuck { at, board, g, h, .. }: &Stuck) -> String {
    let (place, reason) = match at {
        Trap::Plateau => ("on a plateau", "no successor's is lower"),
        _ => ("at a local minimum", "every successor's is higher"),
    };
    format!("stuck {place} at depth {g}: {board} has h = {h}, and {reason}")
}
