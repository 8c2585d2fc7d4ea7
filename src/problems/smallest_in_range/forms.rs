//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;
use crate::problems::prelude::*;

/// Many add a test at the end, which hides some of the wrong answers and makes others.
pub fn starts_at_first(way: &mut Way, case: &Case) -> Prediction {
    let (low, high, boxes) = (case.parameters[0], case.parameters[1], case.values());
    let (first, right) = (boxes[0], fast(low, high, &boxes));
    let any_will_do = right != 0;
    let smallest = if any_will_do { first.min(right) } else { first };
    let is_found = way.one_of([(low..=high).contains(&smallest), any_will_do, smallest < first]);
    Prediction::number(if is_found { smallest } else { 0 })
}

pub fn prints_sentinel(way: &mut Way, case: &Case) -> Prediction {
    let (low, high, boxes) = (case.parameters[0], case.parameters[1], case.values());
    let largest = boxes.iter().copied().fold(0, i64::max);
    let start = if way.perhaps() { way.one_of([high + 1, high, largest, largest + 1]) } else { way.sentinel() };
    Prediction::number(match fast(low, high, &boxes) {
        0 => start,
        smallest if start > 0 => smallest.min(start),
        smallest => smallest,
    })
}
