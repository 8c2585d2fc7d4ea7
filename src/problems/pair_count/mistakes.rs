//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// Only the pair at the two pointers is counted.
pub fn counts_one_pair(limit: i64, loads: &[i64]) -> u64 {
    let (mut left, mut right) = (0, loads.len() - 1);
    let mut pairs = 0;
    while left < right {
        if loads[left] + loads[right] <= limit {
            // ANCHOR: counts-one-pair
            pairs += 1;
            // ANCHOR_END: counts-one-pair
            left += 1;
        } else {
            right -= 1;
        }
        invariant!(are_counted(limit, loads, left, right, pairs));
    }
    pairs
}

/// The left load is counted among its own partners.
pub fn pairs_with_itself(limit: i64, loads: &[i64]) -> u64 {
    let (mut left, mut right) = (0, loads.len() - 1);
    let mut pairs = 0;
    while left < right {
        if loads[left] + loads[right] <= limit {
            // ANCHOR: pairs-with-itself
            pairs += (right - left + 1) as u64;
            // ANCHOR_END: pairs-with-itself
            left += 1;
        } else {
            right -= 1;
        }
        invariant!(are_counted(limit, loads, left, right, pairs));
    }
    pairs
}

/// A pair that weighs exactly the limit is turned away.
pub fn strict_limit(limit: i64, loads: &[i64]) -> u64 {
    let (mut left, mut right) = (0, loads.len() - 1);
    let mut pairs = 0;
    while left < right {
        // ANCHOR: strict-limit
        if loads[left] + loads[right] < limit {
            // ANCHOR_END: strict-limit
            pairs += (right - left) as u64;
            left += 1;
        } else {
            right -= 1;
        }
        invariant!(are_counted(limit, loads, left, right, pairs));
    }
    pairs
}
