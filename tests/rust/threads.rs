//! One board on several threads.

use eight_solver::internal::{Job, Plan};
use eight_solver::{Algorithm, Board, Heuristic, Options, Scrambler, Solution, solve};
use rayon::ThreadPoolBuilder;

use crate::plain::{board, counts, last, options};

/// Searches alone for some slices, and from then on with every thread.
fn shared(start: &Board, options: &Options, threads: usize, alone: usize) -> Solution {
    ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
        let mut job = Job::new(Plan::new(start, options).unwrap(), None);
        let slice = |number| {
            if number == alone {
                job.use_all_threads();
            }
            job.run_for(0.0)
        };
        (0..).find_map(slice).unwrap().0
    })
}

#[test]
fn a_fifteen_puzzles_answer_and_counts_do_not_depend_on_the_threads() {
    let mut random = fastrand::Rng::with_seed(15);
    for (goal, order) in
        [(last("4x4"), "udlr"), (board("1,2,3,4/5,x,6,7/8,9,10,11/12,13,14,15"), "rdlu")]
    {
        let mut scrambler = Scrambler::new(&goal, 15);
        let mut starts: Vec<Board> = (0..6).map(|_| scrambler.any()).collect();
        starts.extend([0, 5, 13].map(|length| scrambler.at_distance(length).unwrap()));
        for start in starts {
            let mut pruned = options(&goal, None);
            pruned.order = order.parse().unwrap();
            let mut named = pruned.clone();
            (named.algorithm, named.heuristic) =
                (Some(Algorithm::Idastar), Some(Heuristic::PatternDb));
            let [one, other] = [pruned, named].map(|options| {
                let alone = solve(&start, &options).unwrap();
                let together = shared(&start, &options, random.usize(2..6), random.usize(..2) * 9);
                assert_eq!(
                    (&together.outcome, counts(together.stats)),
                    (&alone.outcome, counts(alone.stats)),
                    "{start}"
                );
                alone.outcome
            });
            assert_eq!(one, other, "pruning changed the answer for {start}");
        }
    }
}
