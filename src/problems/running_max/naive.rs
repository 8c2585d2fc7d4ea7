/// The highest score after each turn, by looking through every prefix from its beginning.
///
/// # Limits
///
/// At least one score. Any values will do.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::running_max::naive;
///
/// assert_eq!(naive(&[3, 1, 4, 1, 5]), [3, 3, 4, 4, 5]);
/// ```
// ANCHOR: naive
pub fn naive(scores: &[i64]) -> Vec<i64> {
    let mut records = Vec::new();
    for last in 0..scores.len() {
        let mut best = scores[0];
        for &score in &scores[1..=last] {
            best = best.max(score);
        }
        records.push(best);
    }
    records
}
// ANCHOR_END: naive
