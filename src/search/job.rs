//! A search that runs a slice at a time, so that its caller can show progress and cancel it.

use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use super::monitor::{Caller, Monitor, Progress, resume};
use super::textbook::Recorder;
use super::{Plan, Solution, Trace, clock, run};
use crate::puzzle::Move;

/// The solution, and the trace, which is empty unless one was asked for.
pub type Finished = (Solution, Trace);

/// The same search as [`solve`](crate::solve). Dropping it cancels it.
pub struct Job {
    search: Option<Pin<Box<dyn Future<Output = Finished>>>>,
    caller: Rc<Caller>,
}

impl Job {
    /// `trace_nodes` caps the trace; with `None` nothing is recorded.
    pub fn new(plan: Plan, trace_nodes: Option<usize>) -> Self {
        let caller = Rc::default();
        let shared = Rc::clone(&caller);
        let search = async move {
            let mut monitor = Monitor::new(plan.time_limit);
            monitor.caller = Some(shared);
            let mut recorder = trace_nodes.map(|nodes| Recorder::new(plan.start.size(), nodes));
            let solution = run(&plan, &mut monitor, recorder.as_mut()).await;
            let trace =
                recorder.map(|recorder| recorder.finish(&plan, &solution, monitor.layers()));
            (solution, trace.unwrap_or_default())
        };
        Self { search: Some(Box::pin(search)), caller }
    }

    /// Searches for about this long. The result is returned once, by the slice that ends the search.
    pub fn run_for(&mut self, millis: f64) -> Option<Finished> {
        let until = clock::now() + millis;
        loop {
            if let Poll::Ready(finished) = resume(self.search.as_mut()?.as_mut()) {
                self.search = None;
                return Some(finished);
            }
            if clock::now() >= until {
                return None;
            }
        }
    }

    /// From now on, a search with pattern tables uses every thread of the present `rayon` pool.
    #[cfg(feature = "cli")]
    pub fn use_all_threads(&self) {
        self.caller.lends_threads.set(rayon::current_num_threads() > 1);
    }

    /// A beam's best answer so far, if it has changed since the last call.
    pub fn take_answer(&self) -> Option<Vec<Move>> {
        self.caller.answer.take()
    }

    /// How far the search had come at its last pause, or at its end.
    pub fn progress(&self) -> Progress {
        self.caller.progress.get()
    }
}
