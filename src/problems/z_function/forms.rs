//! Other ways in which people write the same mistakes, so that `check` can name those too.

use crate::problems::prelude::*;

/// Inside a match, it copies up to `excess` letters more than there is room for, and may or may not then compare.
fn scan(way: &mut Way, case: &Case, excess: usize, extends: bool) -> Prediction {
    let word = case.values();
    let (takes_an_equal_match, stop_is_inside, minds_the_end) = (way.perhaps(), way.perhaps(), way.perhaps());
    let (mut z, mut left, mut stop) = (vec![word.len()], 0, 0);
    for i in 1..word.len() {
        let is_inside = i < stop + usize::from(stop_is_inside);
        let known = if is_inside { z[i - left].min((stop - i).saturating_add(excess)) } else { 0 };
        let known = if minds_the_end { known.min(word.len() - i) } else { known };
        let pairs = word.iter().skip(i + known).zip(word.iter().skip(known));
        z.push(known + pairs.take_while(|(one, other)| one == other && (extends || !is_inside)).count());
        if z[i] > 0 && i + z[i] + usize::from(takes_an_equal_match) > stop && (extends || !is_inside || excess == 0) {
            (left, stop) = (i, i + z[i]);
        }
    }
    Prediction::list(z.into_iter().map(|length| length as i64))
}

pub fn copies_too_much(way: &mut Way, case: &Case) -> Prediction {
    let (excess, extends) = way.one_of([(usize::MAX, true), (1, true), (usize::MAX, false)]);
    scan(way, case, excess, extends)
}

pub fn never_extends(way: &mut Way, case: &Case) -> Prediction {
    scan(way, case, 0, false)
}
