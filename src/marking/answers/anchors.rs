//! Pairs claims with boards when nothing in the output says which is whose.
//!
//! The right answers show the way. Each solves one board, and so anchors its place, as equal lines
//! do when two files are compared. The claims between two anchors go to the boards between them.

use std::ops::Range;

use super::claim::{Content, moves_to_goal};
use super::pairing::{Pairer, Pairing, Shares};

/// About how many claims may be tried on boards to find the anchors of one output.
const MOST_TRIALS: usize = 2_000_000;

/// Fewer lengths than this may fit their boards in a row by luck.
const LUCKY_STREAK: usize = 4;

/// Fewer moves than this may solve a board by luck.
const LUCKY_LENGTH: usize = 8;

impl Pairer<'_> {
    pub fn by_anchors(&self) -> Pairing {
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
                self.claims[next].is_way()
                    && self.fits(next, board)
                    && !self.fits_one_of(next, board + 1..self.boards())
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
        let slack = boards.len() - claims.len();
        for (claim, board) in claims.zip(boards.filter(|&board| self.marker.needs_answer(board))) {
            let may_hold_several =
                match (&self.claims[claim].content, &self.marker.questions[board]) {
                    (Content::Steps(run), Some(question)) if run.last_line > run.first_line => {
                        moves_to_goal(&run.steps, question, self.marker.letters).is_some()
                    }
                    _ => false,
                };
            let may_be_later = self.fits_one_of(claim, board + 1..board + 1 + slack);
            if !self.fits(claim, board) && (may_hold_several || may_be_later) {
                return;
            }
            shares[board] = claim..claim + 1;
        }
    }
}
