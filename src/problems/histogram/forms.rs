//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;
use crate::problems::prelude::*;

/// A right program may pop a board of equal height or keep it. Without the flush, the two give different answers.
pub fn no_final_flush(way: &mut Way, case: &Case) -> Prediction {
    let (boards, pops_equal) = (case.values(), way.perhaps());
    let tallest = boards.iter().copied().fold(0, i64::max);
    let mut best = if way.perhaps() { way.one_of([boards[0], tallest]) } else { way.sentinel().min(0) };
    let mut stack = Vec::new();
    for (i, &board) in boards.iter().enumerate() {
        while let Some(top) = stack.pop_if(|top: &mut usize| boards[*top] + i64::from(pops_equal) > board) {
            best = best.max(boards[top] * (i - stack.last().map_or(0, |&wall| wall + 1)) as i64);
        }
        stack.push(i);
    }
    Prediction::number(best)
}

/// Its posters do stretch over boards of equal height.
pub fn only_rightwards(_: &mut Way, case: &Case) -> Prediction {
    let boards = case.values();
    let area = |i: usize| boards[i] * boards[i..].iter().take_while(|&&board| board >= boards[i]).count() as i64;
    Prediction::number((0..boards.len()).map(area).max())
}

pub fn thirty_two_bits(way: &mut Way, case: &Case) -> Prediction {
    Prediction::in_32_bits(way, &[fast(&case.values())], &[])
}
