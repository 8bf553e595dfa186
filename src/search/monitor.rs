//! The counters and limits that every algorithm shares.
//!
//! The algorithms are `async` only so that they can be paused: a worker runs one in short slices
//! and reads its messages in between. Nothing here waits for input or output.

use std::cell::Cell;
use std::future::poll_fn;
use std::task::Poll;

use super::clock::Stopwatch;
use super::solution::{Stats, Stop};
use super::trace::Recorder;

/// Boards expanded between looks at the clock and the memory limit.
pub(crate) const BATCH: usize = 4096;

/// How far a running search has come.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The counts so far.
    pub stats: Stats,
    /// No solution is shorter than this.
    pub lower_bound: u32,
}

pub(crate) struct Monitor<'a> {
    pub stats: Stats,
    pub lower_bound: u32,
    pub trace: Option<Box<Recorder>>,
    stopwatch: Stopwatch,
    limit_millis: f64,
    next_pause: u64,
    progress: &'a Cell<Progress>,
}

impl<'a> Monitor<'a> {
    pub fn new(limit_millis: f64, progress: &'a Cell<Progress>) -> Self {
        Self {
            stats: Stats::default(),
            lower_bound: 0,
            trace: None,
            stopwatch: Stopwatch::start(),
            limit_millis,
            next_pause: BATCH as u64,
            progress,
        }
    }

    /// The recorder, while it still has room for more steps.
    #[inline]
    pub fn recorder(&mut self) -> Option<&mut Recorder> {
        // The first screen's module never records, and this spares it the code.
        self.trace.as_deref_mut().filter(|recorder| !cfg!(feature = "page") && recorder.has_room())
    }

    #[inline]
    pub fn hold(&mut self, boards: usize) {
        self.stats.stored = self.stats.stored.max(boards as u64);
    }

    pub fn raise_bound(&mut self, bound: u32) {
        self.lower_bound = self.lower_bound.max(bound);
    }

    pub fn read_clock(&mut self) {
        self.stats.millis = self.stopwatch.read();
    }

    /// Once a batch, reports progress, lets the caller in, and checks the time limit.
    pub async fn pause(&mut self) -> Result<(), Stop> {
        if self.stats.expanded < self.next_pause {
            return Ok(());
        }
        self.next_pause = self.stats.expanded + BATCH as u64;
        self.read_clock();
        self.progress.set(Progress { stats: self.stats, lower_bound: self.lower_bound });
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
