use std::rc::Rc;

use super::node::{Node, Priority};
use super::{Halt, Reached, Recorder, Side};
use crate::heuristic::Estimator;
use crate::puzzle::{Board, Move};
use crate::search::algorithm::{Frontier, Roots};
use crate::search::monitor::Monitor;
use crate::search::plan::{Plan, Stage};
use crate::search::rules::GoalTest;
use crate::search::solution::Stop;
use crate::search::trace::Fate;

/// What the stored nodes may take. With a trace and pattern tables, wasm stays within 128 MB.
const MEMORY_LIMIT: usize = 52 << 20;

/// What a node takes beside its cells, with its share of the collections.
const NODE_BYTES: usize = 150;

/// The puzzle as a search sees it: roots, successors and a goal test. It also keeps the counts,
/// the limits and the trace, so that no search has to.
pub(in crate::search) struct Problem<'a> {
    pub plan: &'a Plan,
    /// Nodes at this depth are not expanded.
    pub depth_limit: u32,
    /// By side: the estimate of the moves to the other end.
    estimators: [Option<Estimator>; 2],
    patience: u64,
    /// The bound of the present round, in a deepening search.
    bound: u32,
    next_number: u64,
    monitor: &'a mut Monitor,
    recorder: Option<&'a mut Recorder>,
}

impl<'a> Problem<'a> {
    pub fn new(
        plan: &'a Plan,
        stage: Stage,
        monitor: &'a mut Monitor,
        recorder: Option<&'a mut Recorder>,
    ) -> Self {
        let towards = |end| plan.profile.informed.then(|| Estimator::new(stage.heuristic, end));
        let backward = if plan.profile.roots == Roots::Start { None } else { towards(&plan.start) };
        Self {
            plan,
            depth_limit: plan.rules.depth_limit.unwrap_or(u32::MAX),
            estimators: [towards(&plan.goal), backward],
            patience: stage.patience,
            bound: 0,
            next_number: recorder.as_ref().map_or(0, |recorder| recorder.nodes() as u64),
            monitor,
            recorder,
        }
    }

    /// The node that one side of a search begins with.
    pub fn root(&mut self, side: Side) -> Rc<Node> {
        let board = if side == Side::Start { &self.plan.start } else { &self.plan.goal };
        let root = self.node(board.clone(), side, None);
        self.count_in_layer(&root);
        let roots = if self.plan.profile.roots == Roots::Both { 2 } else { 1 };
        self.monitor.hold(roots, roots);
        if let Some(recorder) = self.recorder.as_mut().filter(|recorder| !recorder.is_full()) {
            recorder.root(&root, self.bound);
        }
        root
    }

    /// Generates a node's successors, in move order.
    pub async fn expand(&mut self, node: &Rc<Node>) -> Result<Vec<Rc<Node>>, Halt> {
        self.check_limits(node).await?;
        let mut successors = Vec::with_capacity(4);
        for direction in self.plan.order.moves() {
            if node.is_undone_by(direction) && !self.plan.rules.count_undo {
                continue;
            }
            if let Some(board) = node.board.slid(direction) {
                successors.push(self.node(board, node.side, Some((node, direction))));
            }
        }
        self.monitor.stats.expanded += 1;
        self.monitor.stats.generated += successors.len() as u64;
        self.record(|recorder| recorder.expansion(node, &successors));
        Ok(successors)
    }

    pub fn is_goal(&self, node: &Node) -> bool {
        *node.board == self.plan.goal
    }

    /// The goal, if it is one of these new nodes and the rules test nodes as they are generated.
    pub fn early_goal<'n>(&self, successors: &'n [Rc<Node>]) -> Option<&'n Rc<Node>> {
        let tests_now = self.plan.rules.goal_test == GoalTest::Generated;
        successors.iter().find(|child| tests_now && self.is_goal(child))
    }

    /// Whether a node taken from the frontier is left unexpanded, because it is at the depth limit
    /// or because the rule for duplicates forbids a second visit.
    pub fn skips(&mut self, node: &Rc<Node>, reached: &mut Reached) -> bool {
        let is_skipped = node.g >= self.depth_limit || !reached.visit(node);
        if is_skipped {
            self.note_passed_over(node);
        }
        is_skipped
    }

    /// Whether a new node joins the frontier. If nodes are tested as they are generated, one at the
    /// depth limit has nothing to wait for.
    pub fn admit(&mut self, child: &Node) -> bool {
        let is_tested = self.plan.rules.goal_test == GoalTest::Generated;
        let joins = child.g < self.depth_limit || !is_tested || self.is_goal(child);
        self.count_in_layer(child);
        self.record(|recorder| {
            recorder.decide(child, if joins { Fate::Kept } else { Fate::CutOff });
        });
        joins
    }

    pub fn priority(&self, node: &Node) -> Priority {
        Priority::new(self.plan.f(node.g, node.h), node.h.into(), node.number, self.plan.rules.ties)
    }

    /// The bound for a deepening search to begin with. A warm-up may have ruled out the lowest.
    pub fn first_bound(&self) -> u32 {
        self.estimate(&self.plan.start, Side::Start).max(self.monitor.lower_bound)
    }

    pub fn begin_round(&mut self, bound: u32) -> Result<(), Halt> {
        self.note_bound(bound);
        self.bound = bound;
        if self.monitor.stats.expanded < self.patience { Ok(()) } else { Err(Halt::OutOfPatience) }
    }

    /// Notes that no solution is shorter than this, if the rules let the search prove such things.
    /// Of paths beyond a depth limit it can know nothing.
    pub fn note_bound(&mut self, bound: u32) {
        if self.plan.shortest {
            let beyond = self.plan.rules.depth_limit.unwrap_or(u32::MAX).saturating_add(1);
            self.monitor.raise_bound(bound.min(beyond));
        }
    }

    /// Notes how many nodes wait in the frontier as a step ends, and how many are held in all.
    pub fn note_sizes(&mut self, waiting: usize, stored: usize) {
        self.monitor.hold(waiting, stored);
        let most = self.monitor.stats.stored;
        self.record(|recorder| recorder.end_step(most));
    }

    /// Notes that a node was dropped for its value, and not as a duplicate.
    pub fn note_cut_off(&mut self, child: &Node) {
        self.record(|recorder| recorder.decide(child, Fate::CutOff));
    }

    /// Notes that a node leaves the frontier without being expanded.
    pub fn note_passed_over(&mut self, node: &Node) {
        self.record(|recorder| recorder.skip(node));
    }

    pub fn note_replaced(&mut self, longer: &Node, shorter: &Node) {
        self.record(|recorder| recorder.replace(longer, shorter));
    }

    fn node(&mut self, board: Board, side: Side, origin: Option<(&Rc<Node>, Move)>) -> Rc<Node> {
        let (parent, direction) = origin.unzip();
        self.next_number += 1;
        Rc::new(Node {
            g: parent.map_or(0, |parent| parent.g + 1),
            h: self.estimate(&board, side),
            board: Rc::new(board),
            parent: parent.cloned(),
            direction,
            number: self.next_number - 1,
            side,
        })
    }

    fn estimate(&self, board: &Board, side: Side) -> u32 {
        let estimator = self.estimators[side as usize].as_ref();
        estimator.map_or(0, |estimator| estimator.estimate(board.cells()).into())
    }

    async fn check_limits(&mut self, node: &Node) -> Result<(), Halt> {
        if self.recorder.take_if(|recorder| recorder.is_full()).is_some() && self.plan.is_tuned() {
            return Err(Halt::TraceFull);
        }
        let most_nodes = MEMORY_LIMIT / (NODE_BYTES + node.board.cells().len());
        if self.monitor.stats.stored > most_nodes as u64 {
            return Err(Stop::MemoryLimit.into());
        }
        Ok(self.monitor.pause().await?)
    }

    fn count_in_layer(&mut self, node: &Node) {
        if self.plan.profile.frontier == Frontier::Queue {
            self.monitor.add_to_layer(node.side, node.g as usize, 1);
        }
    }

    fn record(&mut self, write: impl FnOnce(&mut Recorder)) {
        if let Some(recorder) = &mut self.recorder {
            write(recorder);
        }
    }
}
