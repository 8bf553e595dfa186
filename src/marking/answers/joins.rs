//! The ways in which runs may add up to answers.
//!
//! A line `up` may be a whole answer or one step of a longer one, and the text alone does not say
//! which. So every usual layout is tried, and the one whose answers fit the boards best is kept.

use super::claim::moves_to_goal;
use super::runs::Run;
use crate::marking::marker::Marker;
use crate::marking::output::Label;
use crate::marking::question::Question;

/// The answers that these runs make under each layout that applies to them.
pub(super) fn layouts(runs: &[&Run], marker: &Marker) -> Vec<Vec<Run>> {
    let each_line: Vec<Run> = runs.iter().map(|&run| run.clone()).collect();
    let is_one_step_a_line =
        runs.iter().all(|run| run.steps.len() == 1 && run.label == runs[0].label);
    let mut others = vec![each_word(runs), adjacent_lines(runs)];
    if is_one_step_a_line {
        let answers = steps_between_breaks(runs);
        others.push(cut_at_goals(runs, marker, answers.len()));
        others.push(answers);
    }
    let mut layouts = vec![each_line];
    for layout in others {
        let lines = |runs: &[Run]| {
            runs.iter().map(|run| (run.first_line, run.last_line)).collect::<Vec<_>>()
        };
        if !layout.is_empty() && layouts.iter().all(|known| lines(known) != lines(&layout)) {
            layouts.push(layout);
        }
    }
    layouts
}

/// Several answers share a line, as in `['ulld', 'rr']`.
fn each_word(runs: &[&Run]) -> Vec<Run> {
    const MOST_WORDS: usize = 100_000;
    let mut answers = Vec::new();
    if runs.iter().flat_map(|run| &run.steps).filter(|step| step.is_apart).count() > MOST_WORDS {
        return answers;
    }
    for &run in runs {
        for word in run.steps.chunk_by(|_, next| !next.is_apart) {
            answers.push(Run { steps: word.to_vec(), ..*run });
        }
    }
    answers
}

/// Joins each run to the answer before it, where it `continues` that.
fn joined(runs: &[&Run], continues: impl Fn(&Run, &Run) -> bool) -> Vec<Run> {
    let mut answers: Vec<Run> = Vec::new();
    for &run in runs {
        match answers.last_mut() {
            Some(answer) if continues(answer, run) => answer.append(run),
            _ => answers.push(run.clone()),
        }
    }
    answers
}

/// An answer goes on in the next line, unless that has a label of its own.
fn adjacent_lines(runs: &[&Run]) -> Vec<Run> {
    joined(runs, |answer, run| run.first_line == answer.last_line + 1 && run.label == Label::BARE)
}

/// Each step has its own line, perhaps with a board after it. An answer ends where the steps' numbers
/// begin again or, if they have none, where more lines than usual come between two steps.
fn steps_between_breaks(runs: &[&Run]) -> Vec<Run> {
    let counts_on = |before: &Run, run: &Run| {
        run.number.is_some() && run.number == before.number.map(|number| number.saturating_add(1))
    };
    let begins_again = |run: &Run| run.number.is_some_and(|number| number <= 1);
    if runs.windows(2).all(|pair| counts_on(pair[0], pair[1]) || begins_again(pair[1])) {
        return joined(runs, counts_on);
    }
    let distance = |before: &Run, run: &Run| run.first_line - before.last_line;
    let usual = runs.windows(2).map(|pair| distance(pair[0], pair[1])).min();
    joined(runs, |answer, run| Some(distance(answer, run)) == usual)
}

/// Each answer is taken to end when its board is solved. If steps are left over, they may be the end
/// of an answer that overshot, so the last cut is not trusted. A text whose own breaks make several
/// `pieces` is cut in this way only if that joins some of them and solves every board.
fn cut_at_goals(runs: &[&Run], marker: &Marker, pieces: usize) -> Vec<Run> {
    let Some(all) = joined(runs, |_, _| true).pop() else { return Vec::new() };
    let needs_moves = |question: &&Question| question.is_solvable() && !question.is_solved_by(&[]);
    let questions: Vec<&Question> = marker.questions.iter().flatten().filter(needs_moves).collect();
    if marker.questions.len() == 1 {
        return vec![all];
    }
    let (mut answers, mut used) = (Vec::new(), 0);
    for question in &questions {
        let Some(length) = moves_to_goal(&all.steps[used..], question, marker.letters) else {
            break;
        };
        answers.extend(joined(&runs[used..][..length], |_, _| true));
        used += length;
    }
    let mends_pieces =
        used == runs.len() && answers.len() == questions.len() && answers.len() < pieces;
    if pieces > 1 && !mends_pieces {
        answers.clear();
    } else if used < runs.len() {
        answers.pop();
    }
    answers
}

/// The same lists of tiles without the length that each has before it, on a line of its own.
pub(super) fn without_lengths(lists: &[Run]) -> Vec<Run> {
    let (mut answers, mut follows_length) = (Vec::new(), false);
    for list in lists {
        if list.label != Label::BARE {
            answers.push(list.clone());
            follows_length = false;
            continue;
        }
        let counts_the_rest = list.steps[0].tile.map(usize::from) == Some(list.steps.len() - 1);
        if list.steps.len() == 1 && !follows_length {
            follows_length = true;
            continue;
        }
        let mut answer = list.clone();
        if counts_the_rest && list.last_line > list.first_line && !follows_length {
            answer.steps.remove(0);
        }
        answers.push(answer);
        follows_length = false;
    }
    answers
}
