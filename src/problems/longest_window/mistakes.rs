//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// When a song does not fit, all the earlier ones are dropped at once.
pub fn starts_afresh(budget: i64, songs: &[i64]) -> usize {
    let (mut left, mut sum, mut best) = (0, 0, 0);
    for i in 0..songs.len() {
        sum += songs[i];
        // ANCHOR: starts-afresh
        while sum > budget {
            // Keep only the newest song, or not even that.
            if left < i {
                (left, sum) = (i, songs[i]);
            } else {
                (left, sum) = (i + 1, 0);
            }
        }
        // ANCHOR_END: starts-afresh
        best = best.max(i + 1 - left);
        invariant!(is_window(budget, &songs[..=i], left, sum) && sum <= budget);
        invariant!(statement(budget, &songs[..=i], best));
    }
    best
}

/// The window always keeps the newest song, however long it is.
pub fn never_empty(budget: i64, songs: &[i64]) -> usize {
    let (mut left, mut sum, mut best) = (0, 0, 0);
    for i in 0..songs.len() {
        sum += songs[i];
        // ANCHOR: never-empty
        while left < i && sum > budget {
            // ANCHOR_END: never-empty
            invariant!(is_window(budget, &songs[..=i], left, sum));
            sum -= songs[left];
            left += 1;
        }
        best = best.max(i + 1 - left);
        invariant!(is_window(budget, &songs[..=i], left, sum) && sum <= budget);
        invariant!(statement(budget, &songs[..=i], best));
    }
    best
}

/// A run that lasts exactly as long as the budget is cut short.
pub fn strict_budget(budget: i64, songs: &[i64]) -> usize {
    let (mut left, mut sum, mut best) = (0, 0, 0);
    for i in 0..songs.len() {
        sum += songs[i];
        // ANCHOR: strict-budget
        while left < i && sum >= budget {
            invariant!(is_window(budget, &songs[..=i], left, sum));
            sum -= songs[left];
            left += 1;
        }
        if sum <= budget {
            best = best.max(i + 1 - left);
        }
        // ANCHOR_END: strict-budget
        invariant!(is_window(budget, &songs[..=i], left, sum) && sum <= budget);
        invariant!(statement(budget, &songs[..=i], best));
    }
    best
}

/// The sum is kept in 32 bits.
pub fn thirty_two_bits(budget: i64, songs: &[i64]) -> usize {
    let (mut left, mut sum, mut best) = (0, 0_i64, 0);
    for i in 0..songs.len() {
        sum += songs[i];
        // ANCHOR: thirty-two-bits
        while i64::from(sum as i32) > budget {
            // ANCHOR_END: thirty-two-bits
            invariant!(is_window(budget, &songs[..=i], left, sum));
            sum -= songs[left];
            left += 1;
        }
        best = best.max(i + 1 - left);
        invariant!(is_window(budget, &songs[..=i], left, sum) && sum <= budget);
        invariant!(statement(budget, &songs[..=i], best));
    }
    best
}
