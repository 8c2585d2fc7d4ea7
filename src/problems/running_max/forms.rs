//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;
use crate::problems::prelude::*;

pub fn starts_at_zero(way: &mut Way, case: &Case) -> Prediction {
    let (start, mut scores) = (way.sentinel().min(0), case.values());
    let first = scores[0];
    // The loop may still begin at the second score, as it did when the record started at the first.
    scores[0] = way.one_of([first.max(start), start]);
    let mut records = fast(&scores);
    records[0] = way.one_of([records[0], first]);
    Prediction::list(records)
}

pub fn thirty_two_bits(way: &mut Way, case: &Case) -> Prediction {
    Prediction::in_32_bits(way, &fast(&case.values()), &case.values())
}
