/// How many runs of one or more rides add up to `rise`, by adding up every run.
///
/// # Limits
///
/// The rise and each ride are from −10⁹ to 10⁹.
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
/// use linear_lab::subarray_count::naive;
///
/// assert_eq!(naive(3, &[2, 1, -1, 1, 3]), 4);
/// ```
// ANCHOR: naive
pub fn naive(rise: i64, rides: &[i64]) -> u64 {
    let mut runs = 0;
    for last in 0..rides.len() {
        let mut sum = 0;
        for first in (0..=last).rev() {
            sum += rides[first];
            if sum == rise {
                runs += 1;
            }
        }
    }
    runs
}
// ANCHOR_END: naive
