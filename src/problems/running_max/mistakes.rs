//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// The record starts at 0, a score that nobody made.
pub fn starts_at_zero(scores: &[i64]) -> Vec<i64> {
    // ANCHOR: starts-at-zero
    let mut best = 0;
    let mut records = Vec::new();
    for i in 0..scores.len() {
        best = best.max(scores[i]);
        // ANCHOR_END: starts-at-zero
        records.push(best);
        invariant!(is_greatest(&scores[..=i], best) && statement(&scores[..=i], &records));
    }
    records
}

/// Scores are kept in 32 bits.
pub fn thirty_two_bits(scores: &[i64]) -> Vec<i64> {
    // ANCHOR: thirty-two-bits
    let mut best = i64::from(scores[0] as i32);
    let mut records = vec![best];
    for i in 1..scores.len() {
        best = best.max(i64::from(scores[i] as i32));
        // ANCHOR_END: thirty-two-bits
        records.push(best);
        invariant!(is_greatest(&scores[..=i], best) && statement(&scores[..=i], &records));
    }
    records
}
