//! Decides which claim answers which board.
//!
//! The claims come in the order of the boards, but some may be missing and some may be extra. If the
//! output numbers or echoes its puzzles, that settles it. Otherwise see [`anchors`](super::anchors).

use std::ops::Range;

use super::claim::{Claim, Content};
use crate::marking::marker::Marker;

/// A line from which the output is about one board, and that board's index.
pub(super) type Section = (u32, usize);

/// What one board has been given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Empty,
    /// A claim's index, and whether it fits the board.
    Claim(usize, bool),
    /// Claims of which some are right and some wrong, with the line of the first.
    Disputed(u32),
}

pub(super) struct Pairing {
    pub slots: Vec<Slot>,
    /// The line of the first answer that comes after the last board's.
    pub surplus: Option<u32>,
    /// How many boards have a right answer, not counting those that a remark answers.
    pub solved: usize,
    /// The same without the answers of one move, since a stray word or number may be such a move.
    pub proved: usize,
    /// How many have an answer at all. One wrong move does not count, and may count against the
    /// others, since it suggests that a longer answer has been cut up.
    pub answered: usize,
}

pub(super) struct Pairer<'a> {
    pub claims: &'a [Claim<'a>],
    pub marker: &'a Marker,
}

/// By board: the claims that are taken to be about it.
pub(super) type Shares = Vec<Range<usize>>;

impl Pairer<'_> {
    pub fn best(&self, headings: &[Section], echoes: &[Section]) -> Pairing {
        let in_order = (self.claims.len() == self.boards())
            .then(|| (0..self.boards()).map(|at| at..at + 1).collect());
        let by_headings = self.by_sections(headings);
        // Lengths fit by luck too often to overrule their order.
        let is_settled =
            by_headings.is_some() || in_order.is_some() && !self.claims.iter().any(Claim::is_way);
        let plain = [self.by_sections(echoes), in_order, by_headings].into_iter().flatten();
        let plain = plain.map(|shares| self.settle(&shares, None));
        match plain.max_by_key(|pairing| (pairing.solved, pairing.answered)) {
            Some(plain) if is_settled || plain.solved == self.boards() => plain,
            // With an answer for each board, it takes more than a few anchors to overrule their order.
            Some(plain) => Some(self.by_anchors())
                .filter(|other| {
                    other.solved > plain.solved + 1
                        && 2 * other.solved >= self.claims.len().min(self.boards())
                })
                .unwrap_or(plain),
            None => self.by_anchors(),
        }
    }

    pub fn boards(&self) -> usize {
        self.marker.questions.len()
    }

    pub fn fits(&self, claim: usize, board: usize) -> bool {
        match (self.claims.get(claim), self.marker.questions.get(board)) {
            (Some(claim), Some(Some(question))) => claim.fits(question, self.marker.letters),
            _ => false,
        }
    }

    /// Whether a claim fits one of the first few of some boards.
    pub fn fits_one_of(&self, claim: usize, boards: Range<usize>) -> bool {
        const LOOK_AHEAD: usize = 20;
        boards.take(LOOK_AHEAD).any(|board| self.fits(claim, board))
    }

    /// Gives each board the claims in its section, unless the sections follow their answers.
    fn by_sections(&self, sections: &[Section]) -> Option<Shares> {
        let first_claim =
            |&(line, _): &Section| self.claims.partition_point(|claim| claim.first_line < line);
        let before_first = &self.claims[..first_claim(sections.first()?)];
        if before_first.iter().any(|claim| !claim.is_remark()) {
            return None;
        }
        let mut shares = vec![0..0; self.boards()];
        for (index, section) in sections.iter().enumerate() {
            let end = sections.get(index + 1).map_or(self.claims.len(), first_claim);
            shares[section.1] = first_claim(section)..end;
        }
        // A section may also hold the answers to later boards, if those have no sections.
        let is_crowded = |(index, &(_, board)): (usize, &Section)| {
            let next = sections.get(index + 1).map_or(self.boards(), |section| section.1);
            let is_for_later =
                |claim| self.fits_one_of(claim, board + 1..next) && !self.fits(claim, board);
            shares[board].clone().skip(1).any(is_for_later)
        };
        (!sections.iter().enumerate().any(is_crowded)).then_some(shares)
    }

    pub fn settle(&self, shares: &Shares, surplus: Option<u32>) -> Pairing {
        let slots: Vec<Slot> = shares
            .iter()
            .enumerate()
            .map(|(board, share)| self.slot(share.clone(), board))
            .collect();
        let (mut solved, mut proved, mut answered, mut strays) = (0, 0, 0_usize, 0);
        for slot in &slots {
            if let Slot::Claim(claim, fits) = *slot
                && !self.claims[claim].is_remark()
            {
                let is_one_move = self.claims[claim].is_way() && self.claims[claim].length() == 1;
                solved += usize::from(fits);
                proved += usize::from(fits && !is_one_move);
                answered += usize::from(fits || !is_one_move);
                strays += usize::from(!fits && is_one_move);
            }
        }
        if self.claims.len() != self.boards() {
            answered = answered.saturating_sub(strays);
        }
        Pairing { slots, surplus, solved, proved, answered }
    }

    /// The claim that counts for a board. Of several right ones, that is the shortest.
    fn slot(&self, share: Range<usize>, board: usize) -> Slot {
        let (right, wrong): (Vec<usize>, Vec<usize>) =
            share.partition(|&claim| self.fits(claim, board));
        let right = right.into_iter().min_by_key(|&claim| self.claims[claim].length());
        let weight = |&claim: &usize| {
            let claim = &self.claims[claim];
            (claim.length(), !claim.is_remark(), !matches!(claim.content, Content::GaveUp))
        };
        match (right, wrong.into_iter().max_by_key(weight)) {
            (Some(right), Some(wrong)) if !self.claims[wrong].is_remark() => {
                Slot::Disputed(self.claims[right.min(wrong)].first_line)
            }
            (Some(right), _) => Slot::Claim(right, true),
            (None, Some(wrong)) => Slot::Claim(wrong, false),
            (None, None) => Slot::Empty,
        }
    }
}
