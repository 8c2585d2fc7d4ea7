//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;
use crate::problems::prelude::*;

pub fn sentinel(way: &mut Way, case: &Case) -> Prediction {
    let maximum = case.values().into_iter().fold(way.sentinel().min(1), i64::max);
    Prediction::list(case.values().into_iter().map(|level| level * maximum))
}

pub fn maximum_so_far(way: &mut Way, case: &Case) -> Prediction {
    let levels = case.values();
    // It may multiply a level before it has taken that level in.
    let (start, lag) = if way.perhaps() { (levels[0], 1) } else { (way.sentinel().min(0), 0) };
    Prediction::list((0..levels.len()).map(|i| levels[i] * levels[..i + 1 - lag].iter().copied().fold(start, i64::max)))
}

pub fn thirty_two_bits(way: &mut Way, case: &Case) -> Prediction {
    Prediction::in_32_bits(way, &fast(&case.values()), &[])
}
