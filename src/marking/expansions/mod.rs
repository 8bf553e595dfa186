//! Marks the boards that someone else's search expanded, step by step.
//!
//! The list cannot be compared with our own, because a right search may break its ties in another
//! way and expand twice as many boards. So a [`Referee`] keeps the frontier that the list implies,
//! and asks only whether each board could have been next.

mod cause;
mod frontier;
mod log;
mod picture;
mod referee;
mod rulebook;
mod tree;

use serde::Serialize;
use strum::VariantArray;

pub use cause::{Cause, Slip};
use log::Excerpt;
pub use log::SearchLog;
use picture::Picture;
pub use picture::TracedNode;
use referee::{Finding, Referee};
use rulebook::Rulebook;

use crate::error::Error;
use crate::puzzle::Board;
use crate::search::{Duplicates, Evaluation, Frontier, Options, Plan, Ties};

/// How many nodes may be copied to follow the readings of a list, besides a few for each step.
const EFFORT: usize = 20_000_000;

/// The same for each of the many causes that are tried.
const EFFORT_FOR_CAUSE: usize = 100_000;

/// What is found of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    /// Every step is legal, and the search has its answer.
    Solved,
    /// Every step is legal, and no answer can be found.
    Unsolved,
    /// It rightly says that there is no solution, without a search.
    Parity,
    /// The output has no board with this puzzle's tiles.
    Unreadable,
    /// The list has too many readings to follow, and none of those that were followed is legal.
    Unproved,
    /// The first board of a search, or of a round, is not the start.
    NotTheStart,
    /// A board is taken while a better one waits.
    OutOfTurn,
    /// The board is as good as any, but the ties or the move order that were given put another first.
    WrongTie,
    /// The board has been expanded already.
    Repeated,
    /// No expanded board leads to this one.
    NotGenerated,
    /// The board was generated, but the rules keep it out of the frontier.
    Dropped,
    /// The search should have ended before this step.
    PastTheGoal,
    /// The list ends before the search does.
    StopsEarly,
}

impl Ruling {
    fn is_correct(self) -> bool {
        matches!(self, Self::Solved | Self::Unsolved | Self::Parity)
    }

    /// Whether the list is known to break the rules.
    pub fn is_wrong(self) -> bool {
        !self.is_correct() && !matches!(self, Self::Unreadable | Self::Unproved)
    }
}

/// What [`check_trace`] found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TraceCheck {
    /// Whether the list is legal and complete.
    pub correct: bool,
    /// The mark.
    pub ruling: Ruling,
    /// The legal expansions. A fault is in the step after these.
    pub steps: u32,
    /// The board of the faulty step.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | null"))]
    pub board: Option<Board>,
    /// The line on which that board begins or, if the list stops early, that of its last board.
    pub line: Option<u32>,
    /// The moves of the solution that the search found, if the list shows how many they are.
    pub length: Option<u32>,
    /// The node of the faulty step, if its board is in the tree, or else the goal that was found.
    pub taken: Option<TracedNode>,
    /// A node that the rules would have taken instead.
    pub waiting: Option<TracedNode>,
    /// Other rules, or a common mistake, that would explain the list.
    pub cause: Option<Cause>,
    /// If that is a mistake and no algorithm was named: one for which the list would be right.
    pub other_algorithm: Option<Cause>,
    /// The tree before the faulty step or, if that is large, its part around those two nodes.
    pub tree: Vec<TracedNode>,
    /// Whether that is the whole tree.
    pub is_whole_tree: bool,
    /// The search that the list was held to.
    pub plan: Plan,
}

/// Marks the search in a log. It is A* with Manhattan distance unless the options name another. Ties
/// are judged only if the options have a rule for them, and the move order only if it `is_ordered`.
///
/// # Errors
/// If the options do not fit the board, or the search does not grow one tree from the start.
pub fn check_trace(
    mut log: SearchLog,
    options: &Options,
    is_ordered: bool,
) -> Result<TraceCheck, Error> {
    let book = Rulebook::new(&log.start, options, is_ordered)?;
    let excerpts = Excerpt::all(&mut log, &book.plan.goal);
    let Attempt { excerpt, finding, picture } = best_attempt(&mut log, &excerpts, &book, EFFORT);
    let (plan, listed) = (&book.plan, || excerpt.of(&log.entries));

    let ruling =
        if log.says_unsolvable && !plan.start.can_reach(&plan.goal) && listed().count() <= 1 {
            Ruling::Parity
        } else if log.entries.is_empty() {
            Ruling::Unreadable
        } else {
            finding.ruling
        };
    let mut unfollowed = listed().skip(finding.steps as usize);
    let faulty = match ruling {
        Ruling::PastTheGoal => unfollowed.find(|entry| log.boards.board(entry.board) != plan.goal),
        _ => unfollowed.next(),
    };
    let faulty = faulty.filter(|_| !ruling.is_correct()).copied();
    let line = faulty.or(listed().last().copied()).map(|entry| entry.line);
    drop(unfollowed);

    // Greedy search may hold a board at several depths, and the list need not show which it took.
    let hides_length = plan.profile.evaluation == Some(Evaluation::H)
        && plan.profile.frontier == Frontier::Priority
        && plan.rules.duplicates != Duplicates::Seen
        && book.ties.is_none();
    let has_length = ruling == Ruling::Solved && !hides_length;
    let mut mark_again =
        |other: &Rulebook| best_attempt(&mut log, &excerpts, other, EFFORT_FOR_CAUSE).finding;
    let cause =
        ruling.is_wrong().then(|| Cause::of(&finding, &book, options, &mut mark_again)).flatten();
    let may_be_other =
        options.algorithm.is_none() && cause.is_some_and(|cause| cause.slip.is_some());
    let other_algorithm =
        may_be_other.then(|| Cause::other_algorithm(&book, options, mark_again)).flatten();
    Ok(TraceCheck {
        correct: ruling.is_correct(),
        ruling,
        steps: finding.steps,
        board: faulty.map(|entry| log.boards.board(entry.board)),
        line: line.filter(|_| !ruling.is_correct()),
        length: picture.taken.as_ref().filter(|_| has_length).map(|goal| goal.g),
        taken: picture.taken,
        waiting: picture.waiting,
        cause,
        other_algorithm,
        tree: picture.nodes,
        is_whole_tree: picture.is_whole,
        plan: book.plan,
    })
}

/// One excerpt of a log, marked.
struct Attempt<'a> {
    excerpt: &'a Excerpt,
    finding: Finding,
    picture: Picture,
}

/// A program may print each board as it takes it, before the tests that make it skip some. Its
/// search is no worse for that, so a log is also right if it has every skipped board in its turn.
fn best_attempt<'a>(
    log: &mut SearchLog,
    excerpts: &'a [Excerpt],
    book: &Rulebook,
    effort: usize,
) -> Attempt<'a> {
    let plain = best_excerpt(log, excerpts, book, effort);
    if plain.finding.ruling.is_correct() || !book.may_skip() {
        return plain;
    }
    let mut other = book.clone();
    other.lists_skipped = true;
    let with_skipped = best_excerpt(log, excerpts, &other, effort);
    let is_better = with_skipped.finding.ruling.is_correct()
        || with_skipped.finding.steps >= plain.finding.steps + cause::CONVINCING;
    // Boards that are listed twice may as well have been expanded twice, which is another rule.
    let mut closed = book.clone();
    closed.plan.rules.duplicates = Duplicates::Closed;
    let mut expands_twice = || {
        plain.finding.ruling == Ruling::Repeated
            && best_excerpt(log, excerpts, &closed, effort).finding.ruling.is_correct()
    };
    // One extra board is as likely a fault as a habit.
    if is_better && with_skipped.finding.skipped > 1 && !expands_twice() {
        with_skipped
    } else {
        plain
    }
}

/// The first excerpt that is right or, failing that, the one that is legal for the most steps.
fn best_excerpt<'a>(
    log: &mut SearchLog,
    excerpts: &'a [Excerpt],
    book: &Rulebook,
    effort: usize,
) -> Attempt<'a> {
    let merit =
        |Attempt { finding, .. }: &Attempt| (finding.ruling == Ruling::Unproved, finding.steps);
    let mut best: Option<Attempt> = None;
    for excerpt in excerpts {
        let attempt = attempt(log, excerpt, book, effort);
        if attempt.finding.ruling.is_correct() {
            return attempt;
        }
        if best.as_ref().is_none_or(|best| merit(&attempt) > merit(best)) {
            best = Some(attempt);
        }
    }
    best.expect("the whole log is always an excerpt")
}

fn attempt<'a>(
    log: &mut SearchLog,
    excerpt: &'a Excerpt,
    book: &Rulebook,
    effort: usize,
) -> Attempt<'a> {
    let mut follow = |book: &Rulebook| {
        let mut referee = Referee::new(book, &mut log.boards, effort);
        let mut finding = referee.follow(excerpt.of(&log.entries).map(|entry| entry.board));
        if referee.frontier.has_lost_readings && finding.ruling.is_wrong() {
            finding.ruling = Ruling::Unproved;
        }
        Attempt { excerpt, finding, picture: Picture::new(&referee, &finding) }
    };
    let loose = follow(book);
    if loose.finding.ruling != Ruling::Unproved {
        return loose;
    }
    // A rule for ties leaves only one reading, and most programs follow one of these rules.
    let mut strict = Ties::VARIANTS.iter().map(|&ties| {
        let mut book = book.clone();
        book.ties = Some(ties);
        follow(&book)
    });
    strict.find(|attempt| attempt.finding.ruling.is_correct()).unwrap_or(loose)
}
