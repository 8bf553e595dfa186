//! Threads that solve hard boards.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use eight_solver::internal::{Job, Plan, Progress};
use eight_solver::{Board, Error, Options, Solution};

const PROGRESS_MILLIS: f64 = 200.0;

pub enum News {
    Progress(Progress),
    Done(Result<Solution, Error>),
}

type Order = (Board, Options, Sender<News>);

/// Each thread is started by the first board that could use it, so easy input starts none.
pub struct Pool {
    orders: Sender<Order>,
    queue: Arc<Mutex<Receiver<Order>>>,
    unstarted: usize,
}

impl Pool {
    pub fn new(threads: usize) -> Self {
        let (orders, queue) = channel();
        Self { orders, queue: Arc::new(Mutex::new(queue)), unstarted: threads }
    }

    pub fn submit(&mut self, board: Board, options: Options) -> Receiver<News> {
        if self.unstarted > 0 {
            self.unstarted -= 1;
            let queue = Arc::clone(&self.queue);
            std::thread::spawn(move || {
                let take = || queue.lock().ok()?.recv().ok();
                while let Some((board, options, news)) = take() {
                    let done = work(&board, &options, &news);
                    // The command may have ended on a closed pipe, and then nobody is listening.
                    let _ = news.send(News::Done(done));
                }
            });
        }
        let (news, receiver) = channel();
        let _ = self.orders.send((board, options, news));
        receiver
    }
}

fn work(board: &Board, options: &Options, news: &Sender<News>) -> Result<Solution, Error> {
    let mut job = Job::new(Plan::new(board, options)?, None);
    loop {
        if let Some((solution, _)) = job.run_for(PROGRESS_MILLIS) {
            return Ok(solution);
        }
        let _ = news.send(News::Progress(job.progress()));
    }
}
