//! The counters and limits that every algorithm shares.
//!
//! The algorithms are `async` only so that they can be paused: a worker runs one in short slices
//! and reads its messages in between. Nothing here waits for input or output.

use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use super::clock::Stopwatch;
use super::solution::{Stats, Stop};
use super::trace::Side;
use crate::puzzle::Move;

/// Boards expanded between looks at the clock and the memory limit.
pub(crate) const BATCH: usize = 4096;

/// How far a running search has come.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The counts so far.
    pub stats: Stats,
    /// The search itself has proved that no solution is shorter than this.
    pub lower_bound: u32,
}

/// What a search and its caller tell each other between slices.
#[derive(Default)]
pub(super) struct Caller {
    pub progress: Cell<Progress>,
    /// An answer that the search may yet improve on, until the caller takes it.
    pub answer: Cell<Option<Vec<Move>>>,
    pub lends_threads: Cell<bool>,
}

/// No breadth-first search gets this deep before its memory runs out.
const MOST_LAYERS: usize = 64;

pub(super) struct Monitor {
    pub stats: Stats,
    pub lower_bound: u32,
    /// For a search that is run in slices.
    pub caller: Option<Rc<Caller>>,
    /// For a breadth-first search: the boards at each depth, by side.
    layers: [[u32; MOST_LAYERS]; 2],
    stopwatch: Stopwatch,
    limit_millis: f64,
    /// The boards that had been expanded at the last pause.
    last_pause: u64,
}

impl Monitor {
    pub fn new(time_limit: Option<Duration>) -> Self {
        Self {
            stats: Stats::default(),
            lower_bound: 0,
            caller: None,
            layers: [[0; MOST_LAYERS]; 2],
            stopwatch: Stopwatch::start(),
            limit_millis: time_limit.map_or(f64::INFINITY, |limit| limit.as_secs_f64() * 1000.0),
            last_pause: 0,
        }
    }

    /// Clears the counts for another run of the same search. The clock goes on.
    pub fn count_again(&mut self) {
        (self.stats, self.lower_bound, self.last_pause) = (Stats::default(), 0, 0);
        self.layers = [[0; MOST_LAYERS]; 2];
    }

    pub fn add_to_layer(&mut self, side: Side, depth: usize, boards: usize) {
        if let Some(layer) = self.layers[side as usize].get_mut(depth) {
            *layer += boards as u32;
        }
    }

    pub fn layers(&self) -> [Vec<u32>; 2] {
        self.layers.map(|layers| layers.into_iter().take_while(|&boards| boards > 0).collect())
    }

    /// Notes how many boards wait in the frontier, and how many the search holds in all.
    #[inline]
    pub fn hold(&mut self, waiting: usize, stored: usize) {
        self.stats.frontier = self.stats.frontier.max(waiting as u64);
        self.stats.stored = self.stats.stored.max(stored as u64);
    }

    pub fn raise_bound(&mut self, bound: u32) {
        self.lower_bound = self.lower_bound.max(bound);
    }

    pub fn has_all_threads(&self) -> bool {
        self.caller.as_ref().is_some_and(|caller| caller.lends_threads.get())
    }

    /// Tells the caller of the best answer so far.
    pub fn offer(&self, moves: &[Move]) {
        if let Some(caller) = &self.caller {
            caller.answer.set(Some(moves.to_vec()));
        }
    }

    /// Reads the clock, and tells the caller.
    pub fn report(&mut self) {
        self.stats.millis = self.stopwatch.read();
        if let Some(caller) = &self.caller {
            caller.progress.set(Progress { stats: self.stats, lower_bound: self.lower_bound });
        }
    }

    /// Once a batch, reports progress, lets the caller in, and checks the time limit.
    pub async fn pause(&mut self) -> Result<(), Stop> {
        // The count falls when a search takes back work that lay beyond its answer.
        if self.stats.expanded.abs_diff(self.last_pause) < BATCH as u64 {
            return Ok(());
        }
        self.last_pause = self.stats.expanded;
        self.report();
        let mut paused = false;
        poll_fn(
            |_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending },
        )
        .await;
        if self.stats.millis > self.limit_millis { Err(Stop::TimeLimit) } else { Ok(()) }
    }
}

/// Runs a search to its end without giving way.
pub(crate) fn finish<T>(search: impl Future<Output = T>) -> T {
    let mut search = std::pin::pin!(search);
    loop {
        if let Poll::Ready(result) = resume(search.as_mut()) {
            return result;
        }
    }
}

/// Runs a search up to its next pause.
pub(crate) fn resume<F: Future + ?Sized>(search: std::pin::Pin<&mut F>) -> Poll<F::Output> {
    search.poll(&mut std::task::Context::from_waker(std::task::Waker::noop()))
}
