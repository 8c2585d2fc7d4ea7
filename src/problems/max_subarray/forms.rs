//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;
use crate::problems::prelude::*;

pub fn allows_empty(way: &mut Way, case: &Case) -> Prediction {
    let (start, mut squares) = (way.sentinel().min(0), case.values());
    // The loop may still begin at the second square, as it did when the sums started at the first.
    if way.perhaps() {
        squares[0] = start.max(i64::MIN / 2);
    }
    Prediction::number(fast(&squares).max(start))
}

/// The best starts at the first square, but a run that has been emptied counts.
pub fn allows_empty_later(_: &mut Way, case: &Case) -> Prediction {
    Prediction::number(if case.n() == 1 { case.values()[0] } else { fast(&case.values()).max(0) })
}

pub fn stops_at_a_loss(way: &mut Way, case: &Case) -> Prediction {
    let squares = case.values();
    let (least_gain, carries_the_loss, a_loss_is_a_run) = (way.one_of([0, 1]), way.perhaps(), way.perhaps());
    let (mut run, mut best) = (0, way.one_of([squares[0], 0, i64::MIN]));
    for square in squares {
        if square >= least_gain {
            run += square;
            best = best.max(run);
        } else {
            run = if carries_the_loss { square } else { 0 };
            best = if a_loss_is_a_run { best.max(square) } else { best };
        }
    }
    Prediction::number(best)
}

pub fn prints_last_run(way: &mut Way, case: &Case) -> Prediction {
    let squares = case.values();
    let last_run = squares.iter().fold(0, |run: i64, square| run.max(0) + square);
    Prediction::number(last_run.max(way.one_of([0, squares[0]])))
}

pub fn thirty_two_bits(way: &mut Way, case: &Case) -> Prediction {
    let losses = case.values().into_iter().filter(|&square| square < 0).sum();
    Prediction::in_32_bits(way, &[fast(&case.values())], &[losses])
}
