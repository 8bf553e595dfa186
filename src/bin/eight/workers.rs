//! Hard boards are solved on a `rayon` pool: side by side while there are several, and with every
//! thread on one board when the command has nothing else to wait for.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{Receiver, channel};

use eight_solver::internal::{Job, Plan, Progress};
use eight_solver::{Board, Error, Options, Solution};
use rayon::{ThreadPool, ThreadPoolBuilder};

const PROGRESS_MILLIS: f64 = 200.0;

pub enum News {
    Progress(Progress),
    Done(Result<Solution, Error>),
}

/// One board that has been handed in.
pub struct Ticket {
    news: Receiver<News>,
    is_awaited: Arc<AtomicBool>,
}

impl Ticket {
    pub fn peek(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    /// From the first call until the board is done, the caller must hand in no other.
    pub fn wait(&self) -> Result<News, String> {
        self.is_awaited.store(true, SeqCst);
        self.news.recv().map_err(|_| "a search ended without an answer".to_string())
    }
}

pub struct Workers {
    threads: usize,
    /// It is made for the first hard board, so that easy input starts no thread.
    pool: Option<ThreadPool>,
    unstarted: Arc<AtomicUsize>,
}

impl Workers {
    /// More threads than cores would only take turns.
    pub fn new(wanted: Option<NonZeroUsize>) -> Self {
        let cores = std::thread::available_parallelism().ok();
        let threads = wanted.into_iter().chain(cores).min().map_or(1, usize::from);
        Self { threads, pool: None, unstarted: Arc::default() }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn submit(&mut self, board: Board, options: Options) -> Result<Ticket, String> {
        let pool = self.pool.take().map_or_else(|| self.start(), Ok)?;
        let (sender, news) = channel();
        let ticket = Ticket { news, is_awaited: Arc::default() };
        let (is_awaited, unstarted) = (ticket.is_awaited.clone(), self.unstarted.clone());
        unstarted.fetch_add(1, SeqCst);
        self.pool.insert(pool).spawn(move || {
            unstarted.fetch_sub(1, SeqCst);
            // The command may have ended on a closed pipe, and then nobody is listening.
            let tell = |news| drop(sender.send(news));
            // A thread that shares out its work takes up any other in the pool while it waits. A
            // whole board would then run on this one's time limit, so none may be left.
            let is_alone = || is_awaited.load(SeqCst) && unstarted.load(SeqCst) == 0;
            tell(News::Done(work(&board, &options, is_alone, tell)));
        });
        Ok(ticket)
    }

    fn start(&self) -> Result<ThreadPool, String> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads).build();
        pool.map_err(|error| format!("cannot start {} threads: {error}", self.threads))
    }
}

fn work(
    board: &Board,
    options: &Options,
    is_alone: impl Fn() -> bool,
    tell: impl Fn(News),
) -> Result<Solution, Error> {
    let mut job = Job::new(Plan::new(board, options)?, None);
    loop {
        if let Some((solution, _)) = job.run_for(PROGRESS_MILLIS) {
            return Ok(solution);
        }
        tell(News::Progress(job.progress()));
        if is_alone() {
            job.use_all_threads();
        }
    }
}
