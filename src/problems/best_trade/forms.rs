//! Other ways in which people write the same mistakes, so that `check` can name those too.

use itertools::Itertools;

use super::fast;
use crate::problems::prelude::*;

pub fn buys_at_the_lowest(way: &mut Way, case: &Case) -> Prediction {
    let prices = case.values();
    let lowest_days = prices.iter().positions(|price| Some(price) == prices.iter().min()).collect_vec();
    let day = way.one_of([lowest_days[0], lowest_days[lowest_days.len() - 1]]);
    let needs_a_later_day = way.perhaps();
    if needs_a_later_day && day + 1 == prices.len() {
        Prediction::Wrong
    } else {
        Prediction::number(fast(&prices[day..]))
    }
}

pub fn starts_at_zero(way: &mut Way, case: &Case) -> Prediction {
    let mut prices = case.values();
    let start = way.sentinel().max(-1);
    // The loop may still begin on the second day, as it did when the lowest price started at the first.
    let skipped = usize::from(start <= 0 && way.perhaps());
    prices.splice(..skipped, [start]);
    Prediction::number(fast(&prices))
}
