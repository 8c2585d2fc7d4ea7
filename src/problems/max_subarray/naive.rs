/// The greatest sum of a run of one or more squares, by adding up every run.
///
/// # Limits
///
/// At least one square, each from −10⁹ to 10⁹.
///
/// # Panics
///
/// If `squares` is empty. In a debug build, also if a sum overflows.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::max_subarray::naive;
///
/// assert_eq!(naive(&[2, -5, 4, -1, 3, -2, -6, 5]), 6);
/// ```
// ANCHOR: naive
pub fn naive(squares: &[i64]) -> i64 {
    let mut best = squares[0];
    for last in 0..squares.len() {
        let mut sum = 0;
        for first in (0..=last).rev() {
            sum += squares[first];
            best = best.max(sum);
        }
    }
    best
}
// ANCHOR_END: naive
