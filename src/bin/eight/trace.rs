//! `eight trace`: one search, step by step.

use eight_solver::internal::{Frontier, Job, Lists, Plan, Report, Roots, Rule, Trace};
use eight_solver::{Board, Letters, Solution, write_moves};
use serde::{Serialize, Serializer};

use crate::arguments::{self, Listing};
use crate::console::{Console, Failure, Status};
use crate::remarks::{explain_stop, unused_heuristic};

/// The lists grow with the square of the steps, and a long search's would fill a disk.
const MOST_ENTRIES: usize = 5_000_000;

pub fn run(arguments: &arguments::Trace, console: &mut Console) -> Result<(), Failure> {
    let ((start, options), letters) = (arguments.subject.read()?, arguments.subject.search.letters);
    let plan = Plan::new(&start, &options)?;
    if plan.profile.frontier == Frontier::Absent {
        return Err(format!("{} does not search, so it has no trace", plan.algorithm).into());
    }
    if !plan.has_steps() {
        return Err("to trace beam on a board of this size, add --heuristic".to_string().into());
    }
    let mut job = Job::new(plan.clone(), Some(usize::MAX));
    let (solution, trace) =
        job.run_for(f64::INFINITY).ok_or("the search did not end".to_string())?;

    let recorded = trace.expanded.len() as u32;
    let last_step = recorded.min(arguments.steps.unwrap_or(u32::MAX));
    let steps = Steps { plan: &plan, trace: &trace, letters, last_step };
    let entries = || (0..=last_step).map(|step| trace.nodes_at(step).len()).sum::<usize>();
    match arguments.format {
        Listing::Boards => {
            for &node in &trace.expanded[..last_step as usize] {
                console.line(trace.board_of(node, plan.start.size()))?;
            }
        }
        _ if arguments.steps.is_none() && entries() > MOST_ENTRIES => {
            let advice = "add --steps N for the first N, or use --format boards";
            let expanded = solution.stats.expanded;
            return Err(
                format!("the lists of {expanded} steps are too long to print; {advice}").into()
            );
        }
        Listing::Json => console.json(&Whole {
            steps,
            result: Report::new(&solution, letters),
            capped: trace.capped,
        })?,
        Listing::Table => {
            steps.print(&solution, console)?;
            let answer = solution.moves().map(|moves| write_moves(moves, letters));
            console.line(summary(&solution, answer))?;
        }
    }

    if let Some(remark) = unused_heuristic(&options, &solution) {
        console.complain(Status::Fine, &remark);
    }
    if trace.capped && arguments.steps.is_none_or(|steps| steps > recorded) {
        let remark =
            format!("only the first {recorded} of {} steps were recorded", solution.stats.expanded);
        console.complain(Status::Shortfall, &remark);
    }
    if let Some(remark) = explain_stop(&solution, &options) {
        console.complain(Status::Shortfall, &remark);
    } else if solution.moves().is_none() {
        console.complain(Status::Fine, "this board cannot reach the goal, so there was no search");
    }
    Ok(())
}

fn summary(solution: &Solution, answer: Option<String>) -> String {
    let outcome = match answer {
        Some(moves) if moves.is_empty() => "solved with no moves".into(),
        Some(moves) => format!("solved by {moves}, of length {}", moves.len()),
        None => "not solved".into(),
    };
    let stats = solution.stats;
    format!(
        "\n{outcome}: {} expanded, {} generated, {} stored",
        stats.expanded, stats.generated, stats.stored
    )
}

#[derive(Serialize)]
struct Whole<'a> {
    result: Report,
    capped: bool,
    steps: Steps<'a>,
}

/// The lists after one expansion.
#[derive(Serialize)]
struct Step {
    #[serde(rename = "step")]
    number: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<u32>,
    expanded: Option<Entry>,
    open: Vec<Entry>,
    closed: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    /// From 1, in order of generation within a round, as on the page.
    node: u32,
    board: Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
    g: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    f: Option<f64>,
}

impl std::fmt::Display for Entry {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:<5} {}  g={}", format!("#{}", self.node), self.board, self.g)?;
        self.h.map_or(Ok(()), |h| write!(out, " h={h}"))?;
        self.f.map_or(Ok(()), |f| write!(out, " f={f}"))?;
        self.side.map_or(Ok(()), |side| write!(out, "  from the {side}"))
    }
}

/// Each step is worked out as it is written, since together they may not fit in memory.
struct Steps<'a> {
    plan: &'a Plan,
    trace: &'a Trace,
    letters: Letters,
    last_step: u32,
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl Steps<'_> {
    fn iter(&self) -> impl Iterator<Item = Step> {
        (0..=self.last_step).filter(|_| !self.trace.board.is_empty()).map(|step| self.at(step))
    }

    fn at(&self, step: u32) -> Step {
        let (trace, profile) = (self.trace, self.plan.profile);
        let first = trace.nodes_at(step).start;
        let entry = |node: u32| {
            let index = node as usize;
            Entry {
                node: node - first + 1,
                board: trace.board_of(node, self.plan.start.size()),
                side: (profile.roots == Roots::Both)
                    .then(|| ["start", "goal"][usize::from(trace.side[index])]),
                g: trace.g[index],
                h: profile.informed.then(|| trace.h[index]),
                f: profile.evaluation.map(|_| trace.f[index]),
            }
        };
        let [near, far]: [Lists; 2] = [0, 1].map(|side| trace.lists_at(step, side));
        Step {
            number: step,
            bound: (profile.frontier == Frontier::Rounds)
                .then(|| trace.bounds[trace.round_at(step)]),
            expanded: step.checked_sub(1).map(|before| entry(trace.expanded[before as usize])),
            open: near.open.into_iter().chain(far.open).map(entry).collect(),
            closed: near.closed.into_iter().chain(far.closed).map(entry).collect(),
        }
    }

    fn print(&self, solution: &Solution, console: &mut Console) -> Result<(), Failure> {
        let Plan { algorithm, start, goal, .. } = self.plan;
        let heuristic = solution.heuristic.map(|used| format!(" with {used}")).unwrap_or_default();
        console.line(format!("{algorithm}{heuristic}, from {start} to {goal}"))?;
        console.line(self.rules())?;
        for Step { number, bound, expanded, open, closed } in self.iter() {
            let bound = bound.map(|bound| format!(", bound {bound}")).unwrap_or_default();
            let action =
                expanded.map(|entry| format!(": expand #{}", entry.node)).unwrap_or_default();
            console.line(format!("\nstep {number}{bound}{action}"))?;
            for (name, entries) in [("OPEN", open), ("CLOSED", closed)] {
                if entries.is_empty() {
                    console.line(format!("  {name:<7} empty"))?;
                }
                for (index, entry) in entries.iter().enumerate() {
                    console.line(format!("  {:<7} {entry}", if index == 0 { name } else { "" }))?;
                }
            }
        }
        Ok(())
    }

    /// The rules in force, as flags.
    fn rules(&self) -> String {
        let Plan { profile, rules, order, .. } = self.plan;
        let flags = profile.rules.iter().filter_map(|&rule| {
            let value = match rule {
                Rule::GoalTest => format!(" {}", rules.goal_test),
                Rule::Duplicates => format!(" {}", rules.duplicates),
                Rule::Ties => format!(" {}", rules.ties),
                Rule::CountUndo => rules.count_undo.then(String::new)?,
                Rule::DepthLimit => format!(" {}", rules.depth_limit?),
                Rule::Weight => format!(" {}", rules.weight),
                Rule::Width => format!(" {}", rules.width?),
            };
            Some(format!(" --{}{value}", rule.flag()))
        });
        format!("rules: --order {}{}", order.converted(self.letters), flags.collect::<String>())
    }
}
