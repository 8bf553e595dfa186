//! Decides which claim answers which board.
//!
//! The claims come in the order of the boards, but some may be missing and some may be extra. If the
//! output numbers or echoes its puzzles, that settles it. Otherwise the right answers show the way:
//! each solves one board, and so anchors its place, as equal lines do when two files are compared.

use std::ops::Range;

use super::claim::{Claim, Content, moves_to_goal};
use crate::marking::marker::Marker;

/// About how many claims may be tried on boards to find the anchors of one output.
const MOST_TRIALS: usize = 2_000_000;

/// Fewer lengths than this may fit their boards in a row by luck.
const LUCKY_STREAK: usize = 4;

/// Fewer moves than this may solve a board by luck.
const LUCKY_LENGTH: usize = 8;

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
type Shares = Vec<Range<usize>>;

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

    fn boards(&self) -> usize {
        self.marker.questions.len()
    }

    fn fits(&self, claim: usize, board: usize) -> bool {
        match (self.claims.get(claim), self.marker.questions.get(board)) {
            (Some(claim), Some(Some(question))) => claim.fits(question, self.marker.letters),
            _ => false,
        }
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
        // A section may also hold the answer to the next board, if that has no section of its own.
        let is_crowded = |&(_, board): &Section| {
            let is_for_next = |claim| self.fits(claim, board + 1) && !self.fits(claim, board);
            let is_next_empty = shares.get(board + 1).is_some_and(Range::is_empty);
            is_next_empty && shares[board].clone().skip(1).any(is_for_next)
        };
        (!sections.iter().any(is_crowded)).then_some(shares)
    }

    fn by_anchors(&self) -> Pairing {
        let mut shares = vec![0..0; self.boards()];
        let reach = (MOST_TRIALS / self.claims.len().min(self.boards()).max(1)).isqrt().max(3);
        // The claims and the boards from these on have no partner yet.
        let (mut first_claim, mut first_board) = (0, 0);
        let mut skipped = 0;
        while first_claim + skipped < self.claims.len() && first_board + skipped < self.boards() {
            let Some((claim, board)) =
                self.next_anchor(first_claim + skipped, first_board + skipped, reach)
            else {
                if reach >= self.claims.len().max(self.boards()) {
                    break;
                }
                skipped += 1;
                continue;
            };
            // The same answer may be printed twice, or found by two algorithms.
            let is_repeat = |&next: &usize| {
                self.claims[next].is_way() && self.fits(next, board) && !self.fits(next, board + 1)
            };
            let end = claim + 1 + (claim + 1..self.claims.len()).take_while(is_repeat).count();
            shares[board] = claim..end;
            self.fill(&mut shares, first_claim..claim, first_board..board);
            (first_claim, first_board, skipped) = (end, board + 1, 0);
        }

        let (claims, boards) = (first_claim..self.claims.len(), first_board..self.boards());
        let mut surplus = None;
        if claims.len() < boards.len() {
            self.fill_until_stop(&mut shares, claims, boards);
        } else if boards.is_empty() && self.boards() > 1 {
            surplus = self.claims[claims].iter().find(|claim| !claim.is_remark());
        } else {
            self.fill(&mut shares, claims, boards);
        }
        self.settle(&shares, surplus.map(|claim| claim.first_line))
    }

    /// The nearest claim and board that fit each other, from these on.
    fn next_anchor(&self, claim: usize, board: usize, reach: usize) -> Option<(usize, usize)> {
        let (claims_left, boards_left) = (self.claims.len() - claim, self.boards() - board);
        let is_anchor = |&(claims, boards): &(usize, usize)| {
            let fits_on = |further| self.fits(claim + claims + further, board + boards + further);
            let is_credible = || {
                let anchor = &self.claims[claim + claims];
                // A short wrong answer may solve another board by luck.
                if anchor.is_way() {
                    let skips_one_kind = claims == 0 || boards == 0;
                    let is_lucky = anchor.length() < LUCKY_LENGTH && !skips_one_kind
                        || anchor.length() == 1 && claims + 1 < claims_left;
                    return !is_lucky || fits_on(1);
                }
                // So may a length or a remark. The next few must fit too, and whichever of the claims
                // and the boards are skipped must indeed be too many.
                let (claims_after, boards_after) = (claims_left - claims, boards_left - boards);
                let is_needed = if claims > boards {
                    claims_after >= boards_after
                } else {
                    boards_after >= claims_after
                };
                is_needed && (1..LUCKY_STREAK).all(fits_on)
            };
            fits_on(0) && (claims == boards || is_credible())
        };
        let at_distance = |far: usize| {
            let skips_boards = (0..far.min(claims_left))
                .rev()
                .map(move |near| (near, far))
                .take_while(move |_| far < boards_left);
            let skips_claims = (0..far.min(boards_left))
                .rev()
                .map(move |near| (far, near))
                .take_while(move |_| far < claims_left);
            std::iter::once((far, far)).chain(skips_boards).chain(skips_claims)
        };
        let distances = 0..reach.min(claims_left.max(boards_left));
        let (claims, boards) = distances.flat_map(at_distance).find(is_anchor)?;
        Some((claim + claims, board + boards))
    }

    /// Shares out the claims between two anchors, if it is clear how.
    fn fill(&self, shares: &mut Shares, claims: Range<usize>, boards: Range<usize>) {
        let needy: Vec<usize> =
            boards.clone().filter(|&board| self.marker.needs_answer(board)).collect();
        if claims.len() == boards.len() || claims.len() == needy.len() {
            let takers = if claims.len() == boards.len() { boards.collect() } else { needy };
            for (claim, board) in claims.zip(takers) {
                shares[board] = claim..claim + 1;
            }
        } else if boards.len() == 1 {
            shares[boards.start] = claims;
        } else if self.claims[claims.clone()].iter().filter(|claim| !claim.is_remark()).count()
            > boards.len()
        {
            // Those too many may belong to the board before or to the one after, so both must
            // answer for them. Otherwise an answer that fits by luck would be picked from a crowd.
            if let Some(before) = boards.start.checked_sub(1) {
                shares[before].end = claims.end;
            }
            if let Some(after) = shares.get_mut(boards.end) {
                after.start = claims.start;
            }
        }
    }

    /// Shares out the last claims of a program that stopped early, for as long as it is clear how.
    fn fill_until_stop(&self, shares: &mut Shares, claims: Range<usize>, boards: Range<usize>) {
        const LOOK_AHEAD: usize = 20;
        let slack = (boards.len() - claims.len()).min(LOOK_AHEAD);
        for (claim, board) in claims.zip(boards.filter(|&board| self.marker.needs_answer(board))) {
            let may_hold_several =
                match (&self.claims[claim].content, &self.marker.questions[board]) {
                    (Content::Steps(run), Some(question)) if run.last_line > run.first_line => {
                        moves_to_goal(&run.steps, question, self.marker.letters).is_some()
                    }
                    _ => false,
                };
            let may_be_later = (1..=slack).any(|skipped| self.fits(claim, board + skipped));
            if !self.fits(claim, board) && (may_hold_several || may_be_later) {
                return;
            }
            shares[board] = claim..claim + 1;
        }
    }

    fn settle(&self, shares: &Shares, surplus: Option<u32>) -> Pairing {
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
            (claim.length(), !claim.is_remark(), matches!(claim.content, Content::NoSolution))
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
