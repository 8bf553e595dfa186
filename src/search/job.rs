//! A search that runs a slice at a time, and may be recorded.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use super::monitor::{Progress, resume};
use super::trace::{Recorder, Trace};
use super::{Options, Solution, clock, monitor_for, prepare, run};
use crate::error::Error;
use crate::puzzle::Board;

/// A finished search. The trace is empty unless one was asked for.
pub type Finished = (Solution, Trace);

/// The same search as [`solve`](crate::solve). Dropping it cancels it.
pub struct Job {
    search: Option<Pin<Box<dyn Future<Output = Finished>>>>,
    progress: Rc<Cell<Progress>>,
}

impl Job {
    /// `trace_nodes` caps the trace; with `None` nothing is recorded.
    ///
    /// # Errors
    /// As for [`solve`](crate::solve).
    pub fn new(board: Board, options: Options, trace_nodes: Option<usize>) -> Result<Self, Error> {
        let goal = prepare(&board, &options)?;
        let progress = Rc::new(Cell::default());
        let shared = Rc::clone(&progress);
        let search = async move {
            let mut monitor = monitor_for(&options, &shared);
            monitor.trace = trace_nodes.map(|nodes| Box::new(Recorder::new(board.size(), nodes)));
            let solution = run(&board, &goal, &options, &mut monitor).await;
            let finish = |recorder: Box<Recorder>| {
                recorder.finish(&board, solution.moves(), solution.stats.expanded)
            };
            let trace = monitor.trace.map(finish).unwrap_or_default();
            (solution, trace)
        };
        Ok(Self { search: Some(Box::pin(search)), progress })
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

    /// How far the search had come at its last pause.
    pub fn progress(&self) -> Progress {
        self.progress.get()
    }
}
