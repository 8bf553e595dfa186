//! `eight audit`: marks a heuristic from its values.

use eight_solver::internal::{Audit, Fault, audit, excerpt};

use crate::arguments::{self, Marks};
use crate::console::{Console, Failure, Status};
use crate::input::{Source, TextLines, locate};

pub fn run(arguments: &arguments::Audit, console: &mut Console) -> Result<(), Failure> {
    let goal = arguments.puzzle.goal_board()?;
    let expected = eight_solver::Table::new(&goal)?.counts().iter().sum::<u32>() as usize;
    let mut lines = TextLines::new(Source::open(&arguments.values)?);
    let name = lines.source.name.clone();
    let (mut values, mut found) = (Vec::new(), 0);
    while let Some(line) = lines.next()? {
        let (number, text) = line.map_err(|error| locate(&name, 0, &error))?;
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            continue;
        }
        let value = text.parse().ok().filter(|value: &f64| value.is_finite());
        let not_a_number =
            || locate(&name, number, &Fault::NotANumber { text: excerpt(text) }.into());
        let value = value.ok_or_else(not_a_number)?;
        found += 1;
        values.extend((found <= expected).then_some(value));
    }
    if found != expected {
        return Err(format!("{name}: {}", Fault::WrongValueCount { found, expected }).into());
    }
    let findings = audit(&goal, &values, || {})?;
    if findings.overestimates > 0 {
        console.raise(Status::Shortfall);
    }
    match arguments.format {
        Marks::Json => console.json(&findings),
        Marks::Text => describe(&findings, console),
    }
}

fn describe(findings: &Audit, console: &mut Console) -> Result<(), Failure> {
    let Audit { boards, overestimates, inconsistencies, effort, manhattan_effort, .. } = findings;
    match overestimates {
        0 => console.line(format!("admissible: yes, on all {boards} boards"))?,
        _ => console.line(format!(
            "admissible: no, it overestimates on {overestimates} of {boards} boards"
        ))?,
    }
    for example in &findings.overestimated {
        console.line(format!(
            "  {} gets {} but needs {}",
            example.board, example.value, example.distance
        ))?;
    }
    match inconsistencies {
        0 if findings.consistent => console.line("consistent: yes")?,
        0 => console.line(format!(
            "consistent: no, since it is {} at the goal and must be 0 there",
            findings.at_goal
        ))?,
        _ => console
            .line(format!("consistent: no, {inconsistencies} moves lower it by more than 1"))?,
    }
    for (before, after) in &findings.inconsistent {
        let (board, next) = (&before.board, &after.board);
        console.line(format!(
            "  {board} gets {}, and one move on {next} gets {}",
            before.value, after.value
        ))?;
    }
    console.line(format!(
        "effort: A* expands {effort:.0} boards on average; with Manhattan, {manhattan_effort:.0}"
    ))
}
