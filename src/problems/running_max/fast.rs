/// The highest score after each turn, by comparing each score with the record alone.
///
/// # Limits
///
/// At least one score. Any values will do.
///
/// # Panics
///
/// If `scores` is empty.
///
/// # Complexity
///
/// O(n) time, and O(1) memory besides the answers.
///
/// # Example
///
/// ```
/// use linear_lab::running_max::fast;
///
/// assert_eq!(fast(&[3, 1, 4, 1, 5]), [3, 3, 4, 4, 5]);
/// ```
// ANCHOR: fast
pub fn fast(scores: &[i64]) -> Vec<i64> {
    let mut best = scores[0];
    let mut records = vec![best];
    for i in 1..scores.len() {
        best = best.max(scores[i]);
        records.push(best);
        invariant!(is_greatest(&scores[..=i], best) && statement(&scores[..=i], &records));
    }
    records
}
// ANCHOR_END: fast
