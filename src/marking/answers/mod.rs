//! Finds each board's answer in what a program printed.
//!
//! 1. [`Finds`] gathers whatever could be part of an answer: runs of moves or of tile numbers,
//!    boards, lengths, and remarks such as `unsolvable`.
//! 2. A program prints all its answers in one way. [`Forms`] makes each guess at that way, such as
//!    "the moves after `Path:`, one step a line", and pairs its claims with the boards.
//! 3. The form that fits best is the output's. Lengths count only if there are no moves or boards.

mod anchors;
mod claim;
mod finds;
mod form;
mod forms;
mod joins;
mod numbers;
mod pairing;
mod paths;
mod runs;
mod sections;
mod unknown_moves;

use std::ops::Range;

use claim::{Claim, Content};
pub use finds::Finds;
use form::Form;
use forms::Forms;
use pairing::Slot;

use super::marker::Marker;
use super::question::{Answer, Question};
use crate::error::{Error, Fault};

/// What an output has for one board.
pub(super) enum Found {
    Answer(Answer),
    /// An answer that cannot be played, and so is wrong.
    Broken(Error),
    /// Nothing that is surely its answer.
    Nothing(Error),
}

/// What an output has for each board that is valid, and the line of any answer after the last.
pub(super) fn find_answers(finds: &Finds, marker: &Marker) -> (Vec<Option<Found>>, Option<u32>) {
    let forms = Forms::new(finds, marker);
    let (form, mut rivals) = forms.best();
    let has_ways = form.claims.iter().any(Claim::is_way);
    let unknown_moves =
        unknown_moves::beside_lengths(&finds.lists, &form.claims).filter(|_| !has_ways);
    let has_counts = counts_its_moves(finds, &form);
    rivals.retain(|rival| is_rival(rival, &form, marker));
    let choice = Choice { finds, marker, form, rivals, has_counts, forms: &forms, unknown_moves };
    let found = |(board, question): (usize, &Option<Question>)| {
        Some(choice.found(board, question.as_ref()?))
    };
    (marker.questions.iter().enumerate().map(found).collect(), choice.form.pairing.surplus)
}

/// The form that was chosen for an output, and all else that bears on its answers.
struct Choice<'a> {
    finds: &'a Finds,
    marker: &'a Marker,
    form: Form<'a>,
    rivals: Vec<Form<'a>>,
    /// Whether each answer has its length on the line above, as judges ask.
    has_counts: bool,
    forms: &'a Forms<'a>,
    /// If the form is lengths: the first line that seems to have the moves that go with them.
    unknown_moves: Option<u32>,
}

impl Choice<'_> {
    fn found(&self, board: usize, question: &Question) -> Found {
        let (claim, fits) = match self.form.pairing.slots[board] {
            Slot::Claim(claim, fits) => (&self.form.claims[claim], fits),
            Slot::Disputed(line) => {
                return Found::Nothing(Fault::AnswersDiffer { at: line }.into());
            }
            Slot::Empty if question.is_solved_by(&[]) && self.has_quiet_line(board) => {
                return Found::Answer(Answer::Moves(Vec::new()));
            }
            Slot::Empty => return Found::Nothing(Fault::NoAnswer.into()),
        };
        if let Some(at) = self.unknown_moves.filter(|_| claim.length() > 0) {
            return Found::Nothing(Fault::UnknownMoves { at }.into());
        }
        if !fits && matches!(&claim.content, Content::Steps(run) if run.is_interrupted) {
            return Found::Nothing(Fault::UnknownMoves { at: claim.first_line }.into());
        }
        if let Some(rival) = self.contradiction(board, claim).filter(|_| fits) {
            let line = rival.first_line.min(claim.first_line);
            return Found::Nothing(Fault::AnswersDiffer { at: line }.into());
        }
        if let Some(stated) =
            count_above(self.finds, claim).filter(|&stated| stated != claim.length())
        {
            let miscount = Fault::WrongLength { stated, found: claim.length() }.into();
            if self.has_counts {
                return Found::Broken(miscount);
            }
            // With nothing else to go by, the number may be a wrong length or some other count.
            if self.finds.printed_lines == claim.last_line - claim.first_line + 2
                && self.marker.questions.len() == 1
                && fits
            {
                return Found::Nothing(miscount);
            }
        }
        match (claim.answer(question, self.marker.letters), &claim.content) {
            (Ok(answer), _) => Found::Answer(answer),
            (Err(error), Content::GaveUp) => Found::Nothing(error),
            (Err(error), _) => Found::Broken(error),
        }
    }

    /// Wrong moves that the output gives for a board as well.
    fn contradiction(&self, board: usize, claim: &Claim) -> Option<&Claim<'_>> {
        let contradicts = |&(other, fits): &(&Claim, bool)| {
            let is_part = matches!(claim.content, Content::Steps(_))
                && claim.first_line <= other.first_line
                && other.last_line <= claim.last_line
                && claim.first_line < claim.last_line;
            // One word, as in `Check: right`, may be no move at all.
            let is_word = other.length() == 1 && claim.length() > 1;
            !fits && other.is_way() && !is_part && !is_word
        };
        let mut claims = self.rivals.iter().filter_map(|form| form.claim_for(board));
        claims.find(contradicts).map(|(other, _)| other)
    }

    /// Whether an empty answer stands where that of a board that is solved already should be.
    fn has_quiet_line(&self, board: usize) -> bool {
        let lines = &self.finds.quiet_lines;
        self.lines_for(board).is_some_and(|place| {
            let first = lines.get(lines.partition_point(|&line| line < place.start));
            first.is_some_and(|line| place.contains(line))
        })
    }

    /// The lines under a board's heading or echo, or else those between the answers of its neighbours.
    fn lines_for(&self, board: usize) -> Option<Range<u32>> {
        let Forms { headings, echoes, has_only_echoes, .. } = self.forms;
        let sections = if headings.is_empty() && *has_only_echoes { echoes } else { headings };
        if !sections.is_empty() {
            let index = sections.binary_search_by_key(&board, |section| section.1).ok()?;
            return Some(
                sections[index].0..sections.get(index + 1).map_or(u32::MAX, |next| next.0),
            );
        }
        let needy = &self.forms.needy_boards;
        let (earlier, later) = needy.split_at(needy.partition_point(|&other| other < board));
        let claim = |&other: &usize| self.form.claim_for(other).map(|(claim, _)| claim);
        let after = earlier.last().map_or(Some(0), |before| Some(claim(before)?.last_line))?;
        Some(after + 1..later.first().and_then(claim).map_or(u32::MAX, |claim| claim.first_line))
    }
}

/// Whether a form has other moves, as regularly as the chosen form has its answers. The same moves
/// backwards, or as the tiles' directions, are only another way to print them.
fn is_rival(other: &Form, chosen: &Form, marker: &Marker) -> bool {
    let is_other_answer = |(board, question): (usize, &Option<Question>)| {
        let (Some((claim, false)), Some(question)) = (other.claim_for(board), question) else {
            return false;
        };
        let is_misread = |answer| matches!(answer, Answer::Moves(moves) if question.misreading(&moves).is_some());
        claim.is_way() && !claim.answer(question, marker.letters).is_ok_and(is_misread)
    };
    other.is_sure
        && other.is_one_kind_of_moves()
        && other.ways() >= chosen.pairing.answered
        && marker.questions.iter().enumerate().any(is_other_answer)
}

/// The number that stands alone on the line above some moves or tiles.
fn count_above(finds: &Finds, claim: &Claim) -> Option<usize> {
    let above = claim.first_line - 1;
    let first = finds.lengths.partition_point(|length| length.line < above);
    let mut on_line = finds.lengths[first..].iter().take_while(|length| length.line == above);
    let count = on_line.find(|length| length.is_bare)?;
    matches!(claim.content, Content::Steps(_)).then_some(count.value as usize)
}

/// Whether most of the answers have their own length on the line above.
fn counts_its_moves(finds: &Finds, form: &Form) -> bool {
    let ways = || form.claims.iter().filter(|claim| claim.is_way());
    let counted = ways().filter(|claim| count_above(finds, claim) == Some(claim.length())).count();
    counted > 0 && 2 * counted >= ways().count()
}
