/// How many pairs of loads weigh at most `limit` together, by trying every pair.
///
/// # Limits
///
/// The loads never decrease, and each is from −10⁹ to 10⁹.
///
/// # Panics
///
/// In a debug build, if a sum overflows.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::pair_count::naive;
///
/// assert_eq!(naive(6, &[-1, 2, 4, 5]), 4);
/// ```
// ANCHOR: naive
pub fn naive(limit: i64, loads: &[i64]) -> u64 {
    let mut pairs = 0;
    for i in 0..loads.len() {
        for j in i + 1..loads.len() {
            if loads[i] + loads[j] <= limit {
                pairs += 1;
            }
        }
    }
    pairs
}
// ANCHOR_END: naive
