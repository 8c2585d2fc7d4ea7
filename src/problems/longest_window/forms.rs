//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;
use crate::problems::prelude::*;

pub fn starts_afresh(way: &mut Way, case: &Case) -> Prediction {
    let budget = case.parameters[0];
    // The song that did not fit may open the new window or be lost, and that window may count at once or not.
    let (keeps_the_song, counts_at_once) = way.one_of([(true, true), (true, false), (false, false)]);
    let (mut length, mut sum, mut best) = (0, 0, 0);
    for song in case.values() {
        let fits = sum + song <= budget;
        (length, sum) = match (fits, keeps_the_song) {
            (true, _) => (length + 1, sum + song),
            (false, true) => (1, song),
            (false, false) => (0, 0),
        };
        best = if fits || counts_at_once { best.max(length) } else { best };
    }
    Prediction::number(best)
}

/// It also rejects a single song that lasts exactly as long as the budget, unless its window is never empty.
pub fn strict_budget(way: &mut Way, case: &Case) -> Prediction {
    let shortest = way.one_of([0, 1]);
    match case.parameters[0] {
        // No window is short enough, so the loop may run off the end.
        0 => Prediction::Anything,
        budget => Prediction::number(shortest.max(fast(budget - 1, &case.values()) as i64)),
    }
}

/// The budget is read into 32 bits, and the sum may be kept in them too.
pub fn thirty_two_bits(way: &mut Way, case: &Case) -> Prediction {
    let (budget, songs) = (case.parameters[0], case.values());
    let wrap = |number: i64, is_narrow: bool| if is_narrow { i64::from(number as i32) } else { number };
    let has_narrow_sum = way.perhaps();
    // A reader may cut a number that is too large, crash, or give up and leave every song at 0.
    let refusal = way.one_of([None, Some(Prediction::Wrong), Some(Prediction::number(songs.len() as i64))]);
    if let Some(refusal) = refusal.filter(|_| budget > i32::MAX.into()) {
        return refusal;
    }
    let budget = wrap(budget, true);
    if budget < 0 {
        return Prediction::Wrong;
    }
    let (mut left, mut sum, mut best) = (0, 0, 0);
    for (i, song) in songs.iter().enumerate() {
        sum += song;
        while wrap(sum, has_narrow_sum) > budget {
            (left, sum) = (left + 1, sum - songs[left]);
        }
        best = best.max(i + 1 - left);
    }
    Prediction::number(best as i64)
}
