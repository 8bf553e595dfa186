//! The forms in which an output may give its answers, each paired with the boards.

use std::cmp::Reverse;

use super::Finds;
use super::claim::{Claim, Content, slide};
use super::form::Form;
use super::joins::{layouts, without_lengths};
use super::pairing::{Pairer, Pairing, Section};
use super::paths::paths;
use super::runs::Run;
use super::sections;
use crate::marking::marker::Marker;
use crate::marking::output::{Label, Remark};
use crate::puzzle::{Board, Letters};
use crate::sorting::{grouped, sort_by_key};

/// How many labels are tried for each kind of find. Those with the most to say come first.
const MOST_LABELS: usize = 12;

/// So many tiles in a row are hardly ever beside the blank by luck.
const CONVINCING_TILES: usize = 4;

pub(super) struct Forms<'a> {
    finds: &'a Finds,
    marker: &'a Marker,
    pub headings: Vec<Section>,
    pub echoes: Vec<Section>,
    /// Whether every board in the output is such an echo.
    pub has_only_echoes: bool,
    /// The boards that are valid and not solved already.
    pub needy_boards: Vec<usize>,
}

impl<'a> Forms<'a> {
    pub fn new(finds: &'a Finds, marker: &'a Marker) -> Self {
        let headings = sections::by_headings(finds, marker.questions.len());
        let alone = sections::by_echoes_alone(finds, &marker.questions);
        let has_only_echoes = alone.is_some();
        let echoes = alone.unwrap_or_else(|| sections::by_echoes(finds, &marker.questions));
        let needy_boards =
            (0..marker.questions.len()).filter(|&board| marker.needs_answer(board)).collect();
        Self { finds, marker, headings, echoes, has_only_echoes, needy_boards }
    }

    /// The form of the output, and the other forms that were tried.
    pub fn best(&self) -> (Form<'a>, Vec<Form<'a>>) {
        let mut forms = self.of_moves();
        forms.extend(self.of_tiles());
        forms.extend((!self.has_only_echoes).then(|| self.of_boards()).flatten());
        if !forms.iter().any(|form| form.is_convincing() && form.pairing.proved > 0) {
            forms.extend(self.of_lengths());
            forms.push(self.paired(Vec::new(), false));
        }
        // Moves and boards count before lengths, unless they solve nothing and are too few to be
        // what the program prints for each board.
        let most_answered = forms.iter().map(|form| form.pairing.answered).max().unwrap_or(0);
        let comes_first = |form: &Form| {
            let ways = form.ways();
            let is_regular = form.pairing.proved > 0 || 2 * ways + 1 >= most_answered;
            form.is_convincing() && ways > 0 && is_regular
        };
        // Of equals the first is kept, so moves come before the other forms.
        let best = (0..forms.len())
            .rev()
            .max_by_key(|&index| (comes_first(&forms[index]), forms[index].merit()));
        (forms.remove(best.unwrap_or(0)), forms)
    }

    /// For each label, the best way to take its moves as the answers. One more form has all moves.
    fn of_moves(&self) -> Vec<Form<'a>> {
        let best = |(label, runs): (Option<Label>, Vec<&Run>)| {
            let forms = layouts(&runs, self.marker).into_iter().map(|mut answers| {
                if label.is_none() {
                    answers.retain(|run| run.is_sure);
                }
                let is_sure = answers.iter().any(|run| run.is_sure) && !are_pointers(&answers);
                Form {
                    has_one_label: label.is_some(),
                    ..self.paired(answers.into_iter().map(Claim::from).collect(), is_sure)
                }
            });
            forms.filter(Form::is_credible).max_by_key(Form::merit)
        };
        groups(&self.finds.moves).into_iter().filter_map(best).collect()
    }

    fn of_tiles(&self) -> Vec<Form<'a>> {
        let mut forms = Vec::new();
        for (label, runs) in groups(&self.finds.tiles) {
            let may_be_tiles = label == Some(Label::BARE) || runs.iter().all(|run| run.names_tiles);
            let layouts = layouts(&runs, self.marker).into_iter();
            let options =
                layouts.flat_map(|lists| [without_lengths(&lists), lists]).map(|mut lists| {
                    if label.is_none() {
                        lists.retain(|run| run.is_sure);
                    }
                    let is_whole_text = self.finds.printed_lines == 1
                        && lists.iter().any(|run| run.steps.len() > 1);
                    let is_sure =
                        may_be_tiles && is_whole_text || lists.iter().any(|run| run.is_sure);
                    let mut form =
                        self.paired(lists.into_iter().map(Claim::from).collect(), is_sure);
                    form.has_one_label = label.is_some();
                    let solves_all =
                        form.pairing.solved >= self.needy_boards.len().max(form.ways()).max(1);
                    form.is_sure |=
                        self.slides_tiles(&form, may_be_tiles) || may_be_tiles && solves_all;
                    form
                });
            let credible =
                options.filter(|form| form.is_sure || may_be_tiles && form.is_mostly_right());
            forms.extend(credible.max_by_key(Form::merit));
        }
        forms
    }

    /// Whether some list of numbers slides too many tiles of its board for that to be luck.
    fn slides_tiles(&self, form: &Form, may_span_lines: bool) -> bool {
        self.marker.questions.iter().enumerate().any(|(board, question)| {
            let (Some((claim, fits)), Some(question)) = (form.claim_for(board), question) else {
                return false;
            };
            let Content::Steps(run) = &claim.content else { return false };
            let is_one_line = run.first_line == run.last_line;
            let opening =
                run.steps.get(..CONVINCING_TILES).filter(|_| is_one_line || may_span_lines);
            fits && run.steps.len() > 1 && is_one_line
                || opening.is_some_and(|steps| slide(&question.start, steps, Letters::Tile).is_ok())
        })
    }

    fn of_boards(&self) -> Option<Form<'a>> {
        let paths = paths(&self.finds.boards, &self.marker.questions, &self.headings);
        // Two boards may be only an echo of a start and its goal, unless that is all that is needed.
        let is_sure = paths.iter().any(|path| path.len() > 2 || !self.is_goal(&path[1].board))
            || !paths.is_empty()
                && paths.len() + self.finds.remarks.len() >= self.needy_boards.len();
        let claims = paths.into_iter().map(|path| Claim {
            first_line: path[0].first_line,
            last_line: path[path.len() - 1].last_line,
            content: Content::Boards(path),
        });
        Some(self.paired(claims.collect(), is_sure)).filter(Form::is_credible)
    }

    fn is_goal(&self, board: &Board) -> bool {
        self.marker.questions.iter().flatten().any(|question| question.goal == *board)
    }

    /// For each label, its numbers taken as the lengths.
    fn of_lengths(&self) -> Vec<Form<'a>> {
        let boards = self.marker.questions.len();
        let mut groups = grouped(&self.finds.lengths, |length| (length.is_sure, length.label));
        // With more numbers than boards, some would fit by luck.
        groups.retain(|lengths| lengths.len() <= boards);
        sort_by_key(&mut groups, |lengths| Reverse((lengths[0].is_sure, lengths.len())));
        let forms = groups.iter().take(MOST_LABELS).map(|lengths| {
            let claims = lengths.iter().map(|length| Claim {
                content: Content::Length(length.value),
                first_line: length.line,
                last_line: length.line,
            });
            self.paired(claims.collect(), lengths[0].is_sure)
        });
        // Numbers with no name are lengths only if they are right far too often for luck.
        let is_beyond_luck =
            |Pairing { solved, answered, .. }: &Pairing| *solved >= 3 && 3 * solved >= 2 * answered;
        forms.filter(|form| form.is_sure || is_beyond_luck(&form.pairing)).collect()
    }

    /// Pairs some answers with the boards, together with the remarks that stand in for others.
    fn paired(&self, mut claims: Vec<Claim<'a>>, is_sure: bool) -> Form<'a> {
        let is_crowded = claims.len() + self.finds.remarks.len() > self.needy_boards.len();
        let place = |line: u32| {
            let section =
                |sections: &[Section]| sections.partition_point(|section| section.0 <= line);
            (
                claims.partition_point(|claim| claim.first_line < line),
                section(&self.headings),
                section(&self.echoes),
            )
        };
        let mut remarks: Vec<Claim> = Vec::new();
        // One board may get several remarks, as in `Path: None` and then `Length: -1`.
        let mut labels = Vec::new();
        for &(line, remark, label) in &self.finds.remarks {
            let follows_remark =
                remarks.last().is_some_and(|last| place(last.last_line) == place(line));
            let adds_to_last =
                is_crowded && follows_remark && !labels.contains(&label) && labels.len() < 5;
            if !adds_to_last {
                labels.clear();
                remarks.push(Claim { content: Content::GaveUp, first_line: line, last_line: line });
            }
            labels.push(label);
            match (remarks.last_mut().map(|last| &mut last.content), remark) {
                (Some(content), Remark::NoSolution) => *content = Content::NoSolution,
                (Some(content @ Content::GaveUp), Remark::Null) => *content = Content::Null,
                _ => {}
            }
        }
        claims.extend(remarks);
        sort_by_key(&mut claims, |claim| claim.first_line);
        let pairing =
            Pairer { claims: &claims, marker: self.marker }.best(&self.headings, &self.echoes);
        Form { claims, pairing, is_sure, has_one_label: false }
    }
}

/// The runs of each of the main labels and, if there are several labels, all the runs together.
fn groups<'a>(runs: &'a [Run]) -> Vec<(Option<Label>, Vec<&'a Run>)> {
    let weigh = |runs: Vec<&'a Run>| {
        let is_sure = runs.iter().any(|run| run.is_sure);
        let steps: usize = runs.iter().map(|run| run.steps.len()).sum();
        (Reverse((is_sure, steps)), runs)
    };
    let mut weighed: Vec<_> = grouped(runs, |run| run.label).into_iter().map(weigh).collect();
    sort_by_key(&mut weighed, |&(weight, _)| weight);
    let main = weighed.into_iter().take(MOST_LABELS);
    let mut groups: Vec<_> = main.map(|(_, runs)| (Some(runs[0].label), runs)).collect();
    if groups.len() > 1 {
        groups.push((None, runs.iter().collect()));
    }
    groups
}

/// Whether many moves are all the same, as when `↓` points from each board to the next.
fn are_pointers(answers: &[Run]) -> bool {
    let mut steps = answers.iter().flat_map(|run| &run.steps);
    let has_lines =
        answers.len() > 3 || answers.iter().any(|run| run.last_line > run.first_line + 3);
    has_lines
        && answers[0].label == Label::BARE
        && steps.next().is_some_and(|first| steps.all(|step| step.direction == first.direction))
}
