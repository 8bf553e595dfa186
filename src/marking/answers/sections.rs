//! Finds where an output turns from one board to the next, if it shows that.

use std::collections::HashSet;

use super::Finds;
use super::pairing::Section;
use crate::marking::output::FoundBoard;
use crate::marking::output::Label;
use crate::marking::question::Question;
use crate::puzzle::Board;
use crate::sorting::grouped;

/// The sections that begin at headings such as `Puzzle 3`, if some kind of heading counts the boards.
pub(super) fn by_headings(finds: &Finds, boards: usize) -> Vec<Section> {
    let sections = |headings: Vec<&(Label, u32, u32)>| {
        let first = Some(headings[0].2).filter(|&number| number <= 1)?;
        let index = |number: u32| number.checked_sub(first).map(|index| index as usize);
        let sections = headings.iter().map(|&&(_, line, number)| Some((line, index(number)?)));
        let mut sections: Vec<Section> = sections.collect::<Option<_>>()?;
        sections.dedup_by_key(|section| section.1);
        let is_count = sections.is_sorted_by_key(|section| section.1)
            && sections[sections.len() - 1].1 < boards;
        (is_count && sections.len() > 1).then_some(sections)
    };
    let kinds = grouped(&finds.headings, |&(word, ..)| word);
    kinds.into_iter().filter_map(sections).max_by_key(Vec::len).unwrap_or_default()
}

/// The sections of an output that has no boards but the puzzles' own, in their order. Those are no
/// path, even if each is one move from the last.
pub(super) fn by_echoes_alone(
    finds: &Finds,
    questions: &[Option<Question>],
) -> Option<Vec<Section>> {
    let mut coming = questions.iter().enumerate();
    let section = |found: &FoundBoard| {
        let (index, _) = coming
            .find(|(_, question)| question.as_ref().is_some_and(|it| it.start == found.board))?;
        Some((found.first_line, index))
    };
    let goals: HashSet<&Board> =
        questions.iter().flatten().map(|question| &question.goal).collect();
    let is_goal_echo = |found: &FoundBoard| found.label.names_goal && goals.contains(&found.board);
    let echoes = finds.boards.iter().filter(|found| !is_goal_echo(found)).map(section);
    echoes.collect::<Option<Vec<Section>>>().filter(|sections| sections.len() > 1)
}

/// The sections that begin where the output repeats the next board, if it repeats several.
pub(super) fn by_echoes(finds: &Finds, questions: &[Option<Question>]) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    for (index, found) in finds.boards.iter().enumerate() {
        // A path may lead through the next board.
        let before = index.checked_sub(1).map(|before| &finds.boards[before]);
        if before.is_some_and(|before| {
            !before.label.names_goal && before.board.move_to(&found.board).is_some()
        }) {
            continue;
        }
        let next = sections.len();
        if questions.get(next).and_then(Option::as_ref).is_some_and(|it| it.start == found.board) {
            sections.push((found.first_line, next));
        }
    }
    if sections.len() > 1 { sections } else { Vec::new() }
}
